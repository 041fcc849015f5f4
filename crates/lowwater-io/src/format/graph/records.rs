//! An edge list's lines as CSV records, in which a quoted field may hold delimiters, quotes and
//! line ends.
//!
//! `csv_core` is given one field at a time. That lets comments lie between records and spaces
//! before a quote, and it gives each field its place for a refusal.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder, Terminator};
use lowwater_base::Error;

use crate::fold::fold;
use crate::format::table::line::{Lines, Style};
use crate::options::range::cell_name;
use crate::text::BYTE_ORDER_MARK;
use crate::{Delimiter, Options};

const NOT_IN_UTF_8: u8 = 0xff;

#[derive(Clone, Default)]
pub(super) struct Record {
    /// The number of its first line.
    number: usize,
    /// Its lines as they were written.
    pub(super) raw: String,
    /// The values of its fields, one after another.
    values: String,
    fields: Vec<Field>,
}

#[derive(Clone)]
struct Field {
    in_raw: Range<usize>,
    in_values: Range<usize>,
}

impl Record {
    /// Makes this the record that begins with `line`. It has no fields until it is split.
    pub(super) fn begin(&mut self, number: usize, line: &str) -> Result<(), Error> {
        self.number = number;
        self.raw.clear();
        self.append(line)
    }

    fn append(&mut self, text: &str) -> Result<(), Error> {
        self.raw
            .try_reserve(text.len())
            .map_err(|_| lowwater::Error::OutOfMemory {
                bytes: self.raw.len(),
            })?;
        self.raw.push_str(text);
        Ok(())
    }

    pub(super) fn len(&self) -> usize {
        self.fields.len()
    }

    /// A field without its quotes and padding. Past the last, it is empty.
    pub(super) fn field(&self, col: usize) -> &str {
        self.fields
            .get(col)
            .map_or("", |field| self.values[field.in_values.clone()].trim())
    }

    pub(super) fn is_quoted(&self, col: usize) -> bool {
        self.fields
            .get(col)
            .is_some_and(|field| self.raw.as_bytes().get(field.in_raw.start) == Some(&b'"'))
    }

    /// Whether a field is a value that a worksheet stores, and not text. Only those are quoted there.
    pub(super) fn is_stored(&self, col: usize, style: Style) -> bool {
        style == Style::Worksheet && self.is_quoted(col)
    }

    /// Places `error` at the record as a whole.
    pub(super) fn error(&self, error: Error, style: Style) -> Error {
        self.error_at(0..self.raw.len(), error, style)
    }

    pub(super) fn error_in_field(&self, col: usize, error: Error, style: Style) -> Error {
        match self.fields.get(col) {
            Some(field) => self.error_at(field.in_raw.clone(), error, style),
            // Only a worksheet's line may end early.
            None => error.in_part(format!("cell {}", cell_name(self.number, col))),
        }
    }

    fn error_at(&self, span: Range<usize>, error: Error, style: Style) -> Error {
        let before = &self.raw[..span.start];
        let start = before.rfind('\n').map_or(0, |end| end + 1);
        let line = self.raw[start..].split('\n').next().unwrap_or_default();
        let number = self.number + before.matches('\n').count();
        style.place(
            error,
            number,
            line,
            span.start - start..line.len().min(span.end - start),
        )
    }
}

/// Splits records into fields.
pub(super) struct Splitter<'o> {
    csv: csv_core::Reader,
    delimiter: Delimiter,
    /// The other byte that ends a field. Lines come without their ends, so where spaces part the
    /// fields this can be the tab. Elsewhere it is a byte that no text holds.
    terminator: u8,
    /// The list was typed with full-width punctuation, as in `a，b，3`.
    is_full_width: bool,
    /// Where `csv` writes, and how much of that belongs to the present record.
    output: Vec<u8>,
    written: usize,
    options: &'o Options,
}

impl<'o> Splitter<'o> {
    pub(super) fn new(delimiter: Delimiter, is_full_width: bool, options: &'o Options) -> Self {
        let terminator = if delimiter == Delimiter::Space {
            b'\t'
        } else {
            NOT_IN_UTF_8
        };
        let csv = ReaderBuilder::new()
            .delimiter(delimiter.byte())
            .terminator(Terminator::Any(terminator))
            .build();
        Self {
            csv,
            delimiter,
            terminator,
            is_full_width,
            output: Vec::new(),
            written: 0,
            options,
        }
    }

    /// Reads the next record. Returns `false` if there is none.
    pub(super) fn read(
        &mut self,
        source: &mut dyn Lines,
        record: &mut Record,
    ) -> Result<bool, Error> {
        let Some((number, line)) = source.next()? else {
            return Ok(false);
        };
        record.begin(number, line)?;
        self.split(source, record)?;
        Ok(true)
    }

    /// Finds the fields of a record that has its first line, taking more lines while a quote is open.
    pub(super) fn split(
        &mut self,
        source: &mut dyn Lines,
        record: &mut Record,
    ) -> Result<(), Error> {
        if self.is_full_width {
            record.raw = fold(&record.raw).into_owned();
        }
        record.fields.clear();
        self.written = 0;
        self.csv.reset();
        let collapses = self.delimiter == Delimiter::Space;
        // `csv` would pass over a mark by itself, and might then find no field where there is one.
        let is_padding = |c: char| c == ' ' || c == BYTE_ORDER_MARK || (collapses && c == '\t');
        let mut start = 0;
        while start <= record.raw.len() {
            start = record.raw.len() - record.raw[start..].trim_start_matches(is_padding).len();
            let is_at_end = start == record.raw.len();
            if is_at_end && collapses {
                break;
            }
            let first_value = self.written;
            let end = if is_at_end {
                start
            } else {
                self.read_field(start, source, record)?
            };
            self.options.reserve(&mut record.fields, 1)?;
            record.fields.push(Field {
                in_raw: start..end,
                in_values: first_value..self.written,
            });
            start = end + 1;
        }
        record.values.clear();
        let values =
            str::from_utf8(&self.output[..self.written]).expect("only ASCII bytes were taken out");
        record
            .values
            .try_reserve(values.len())
            .map_err(|_| lowwater::Error::OutOfMemory {
                bytes: values.len(),
            })?;
        record.values.push_str(values);
        Ok(())
    }

    /// Reads the field at `start`, and returns where it ends.
    fn read_field(
        &mut self,
        start: usize,
        source: &mut dyn Lines,
        record: &mut Record,
    ) -> Result<usize, Error> {
        let mut from = start;
        let end = loop {
            if let Some(len) = self.feed(&record.raw.as_bytes()[from..])? {
                break from + len;
            }
            if self.feed(&[self.terminator])?.is_some() {
                break record.raw.len();
            }
            // The terminator was taken as text, so a quote is open and the line end is in the field.
            self.output[self.written - 1] = b'\n';
            let Some(line) = source.continuation()? else {
                return Err(unclosed_quote(start, record));
            };
            record.append("\n")?;
            from = record.raw.len();
            record.append(&if self.is_full_width {
                fold(line)
            } else {
                line.into()
            })?;
        };
        // A stray quote would take in every arc up to the next quote, such as the first of `"b",c,1`.
        if from > start && !is_well_quoted(record.raw[start..end].trim_end()) {
            return Err(unclosed_quote(start, record));
        }
        Ok(end)
    }

    /// Gives `input` to the CSV reader. If the field ends in it, returns how many bytes precede the end.
    fn feed(&mut self, input: &[u8]) -> Result<Option<usize>, Error> {
        // To the reader, an empty input means the end of the file.
        if input.is_empty() {
            return Ok(None);
        }
        let room = self.written + input.len() + 1;
        if self.output.len() < room {
            let more = room - self.output.len();
            self.options.reserve(&mut self.output, more)?;
            self.output.resize(room, 0);
        }
        let (result, taken, written) = self.csv.read_field(input, &mut self.output[self.written..]);
        self.written += written;
        Ok(matches!(result, ReadFieldResult::Field { .. }).then(|| taken - 1))
    }
}

/// Whether a field lies between two quotes, and doubles every quote inside.
fn is_well_quoted(field: &str) -> bool {
    let inside = field
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    inside.is_some_and(|inside| !inside.replace("\"\"", "").contains('"'))
}

fn unclosed_quote(at: usize, record: &Record) -> Error {
    let error = Error::bad("this quote is not closed")
        .help("end the field with a quote; inside a quoted field, write a quote twice");
    record.error_at(at..at + 1, error, Style::Text)
}
