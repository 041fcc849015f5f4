//! Taking apart the plain lines of a block of text, on any thread.
//!
//! A line is plain if it has the expected number of fields, and each is either bare or lies between
//! two quotes with none inside. Such a line has the fields that `records` would find, whatever the
//! lines around it are. Nothing here refuses a line: those that are not plain are just left out.

use std::ops::Range;

use lowwater_base::number::Syntax;
use lowwater_base::{DecimalMark, Error};

use super::row::{Cell, Line, Row};
use crate::cells::names::is_digits;
use crate::format::table::line::Style;
use crate::text::{span_of, word};
use crate::{Delimiter, Name};

/// How many lines are handed over at once: enough that their waits for memory overlap.
const BATCH: usize = 64;

/// Whether a plain line, with the values of the columns that are read, is a row of this format.
type IsRow<'a> = dyn Fn(&str, &[Value]) -> bool + Sync + 'a;

/// What the plain lines of one input look like.
pub(super) struct Layout<'a> {
    /// Either ends a field. They differ only where spaces and tabs part the fields, in any number.
    delimiters: [u8; 2],
    columns: Vec<Column>,
    /// How many of the columns are read.
    values_in_a_line: usize,
    syntax: Syntax,
    is_row: &'a IsRow<'a>,
}

#[derive(Clone, Copy, Default)]
struct Column {
    is_read: bool,
    may_be_float: bool,
    /// How many of the columns before it are read.
    rank: usize,
}

/// A field, converted where that cannot change its meaning.
#[derive(Clone, Copy)]
pub(super) enum Value {
    Whole(i64),
    Float(f64),
    /// Where it lies in the block, without its quotes and padding.
    Text {
        start: u32,
        end: u32,
        is_quoted: bool,
    },
}

impl Value {
    #[inline]
    pub(super) fn is_number(&self) -> bool {
        !matches!(self, Self::Text { .. })
    }
}

struct Field {
    /// Where it lies in the block, with its quotes.
    span: Range<usize>,
    whole: Option<i64>,
}

/// The plain lines of a block.
#[derive(Default)]
pub(super) struct Scanned {
    /// Where each lies, without its end.
    lines: Vec<Range<u32>>,
    /// Line after line, those of the columns that are read.
    values: Vec<Value>,
}

impl<'a> Layout<'a> {
    /// Of the `width` columns, those at `names` and `numbers` are read.
    pub(super) fn new(
        delimiter: Delimiter,
        width: usize,
        names: &[usize],
        numbers: impl IntoIterator<Item = usize>,
        syntax: Syntax,
        is_row: &'a IsRow<'a>,
    ) -> Self {
        let mut columns = vec![Column::default(); width];
        for &col in names {
            columns[col].is_read = true;
        }
        for col in numbers {
            columns[col].is_read = true;
            columns[col].may_be_float = true;
        }
        let mut values_in_a_line = 0;
        for column in &mut columns {
            column.rank = values_in_a_line;
            values_in_a_line += usize::from(column.is_read);
        }
        Self {
            delimiters: match delimiter {
                Delimiter::Space => [b' ', b'\t'],
                _ => [delimiter.byte(); 2],
            },
            columns,
            values_in_a_line,
            syntax,
            is_row,
        }
    }

    /// The block's first and last lines may run on in its neighbours, and are left out.
    pub(super) fn scan(&self, block: &str) -> Scanned {
        if u32::try_from(block.len()).is_err() {
            return Scanned::default();
        }
        let mut line_ends = memchr::memchr_iter(b'\n', block.as_bytes());
        let most_lines = line_ends
            .clone()
            .count()
            .min(block.len() / self.columns.len());
        let mut lines = Vec::with_capacity(most_lines);
        let mut values = Vec::with_capacity(most_lines * self.values_in_a_line);
        let mut start = line_ends.next().map_or(0, |end| end + 1);
        for end in line_ends {
            let before = values.len();
            let split = self.split(block.as_bytes(), start..end, |column, field| {
                if column.is_read {
                    values.push(match field.whole {
                        Some(whole) => Value::Whole(whole),
                        None => self.value(block, field.span, column),
                    });
                }
            });
            if split.is_some() && (self.is_row)(&block[start..end], &values[before..]) {
                lines.push(start as u32..end as u32);
            } else {
                values.truncate(before);
            }
            start = end + 1;
        }
        Scanned { lines, values }
    }

    /// Visits each field of a line, or gives up with `None` if the line is not plain.
    #[inline(always)]
    fn split(
        &self,
        block: &[u8],
        line: Range<usize>,
        mut visit: impl FnMut(Column, Field),
    ) -> Option<()> {
        let collapses = self.delimiters[0] == b' ';
        let is_padding = |byte: u8| byte == b' ' || (collapses && byte == b'\t');
        let mut start = line.start;
        for &column in &self.columns {
            while start < line.end && is_padding(block[start]) {
                start += 1;
            }
            if start > line.end || (collapses && start == line.end) {
                return None;
            }
            let field = self.field(block, start, line.end)?;
            start = field.span.end + 1;
            visit(column, field);
        }
        let is_over = start > line.end
            || (collapses && block[start..line.end].iter().all(|&byte| is_padding(byte)));
        is_over.then_some(())
    }

    #[inline(always)]
    fn field(&self, block: &[u8], start: usize, line_end: usize) -> Option<Field> {
        let [first, second] = self.delimiters;
        let ends_at = |end: usize| block[end] == first || block[end] == second || end == line_end;
        let rest = &block[start..];
        if let Some((whole, len)) = word::leading_whole(rest)
            && ends_at(start + len)
        {
            return Some(Field {
                span: start..start + len,
                whole: Some(whole),
            });
        }
        let len = match rest {
            [b'"', ..] => memchr::memchr(b'"', &block[start + 1..line_end])? + 2,
            // The byte order mark of a file that was joined on.
            [0xef, 0xbb, 0xbf, ..] => return None,
            _ => memchr::memchr3(first, second, b'\n', rest)?,
        };
        ends_at(start + len).then_some(Field {
            span: start..start + len,
            whole: None,
        })
    }

    fn value(&self, block: &str, span: Range<usize>, column: Column) -> Value {
        let field = &block[span];
        let text = unquoted(field);
        if column.may_be_float
            && let Syntax::Sheet(mark) = self.syntax
            && let Some(float) = float_of(text, mark)
        {
            return Value::Float(float);
        }
        let span = span_of(text, block);
        Value::Text {
            start: span.start as u32,
            end: span.end as u32,
            is_quoted: field.starts_with('"'),
        }
    }
}

#[inline]
fn unquoted(field: &str) -> &str {
    match field.strip_prefix('"') {
        Some(rest) => rest[..rest.len() - 1].trim(),
        None => field.trim(),
    }
}

/// The float of a decimal such as `-12.5`, if every rule reads the two alike.
///
/// A float is read as its shortest decimal. Up to 15 digits that is the text, and a text with more
/// is read by way of its float anyway.
fn float_of(text: &str, mark: DecimalMark) -> Option<f64> {
    const MOST_WHOLE_DIGITS: usize = 8;
    const MOST_PLACES: usize = 24;
    let at = text.bytes().position(|byte| byte == mark.byte())?;
    let whole = text[..at].strip_prefix('-').unwrap_or(&text[..at]);
    let fraction = &text[at + 1..];
    if whole.len() > MOST_WHOLE_DIGITS || fraction.len() > MOST_PLACES {
        return None;
    }
    if !is_digits(whole) || !is_digits(fraction) {
        return None;
    }
    let float: f64 = match mark {
        DecimalMark::Point => text.parse().ok()?,
        DecimalMark::Comma => text.replace(',', ".").parse().ok()?,
    };
    // In a column of flags these depend on their spelling: `1.0` is true, and `1.00` is refused.
    (float != 0.0 && float.abs() != 1.0).then_some(float)
}

impl Scanned {
    /// Some plain lines that follow one another, if one begins at `start`. The first has this `number`.
    pub(super) fn lines_at<'a>(
        &'a self,
        start: u64,
        number: usize,
        block: &'a str,
        layout: &'a Layout<'a>,
    ) -> Option<PlainLines<'a>> {
        let first = self
            .lines
            .binary_search_by_key(&start, |line| line.start.into())
            .ok()?;
        let pairs = self.lines[first..].windows(2).take(BATCH - 1);
        let count = 1 + pairs
            .take_while(|pair| pair[0].end + 1 == pair[1].start)
            .count();
        Some(PlainLines {
            layout,
            block,
            number,
            lines: &self.lines[first..first + count],
            values: &self.values[first * layout.values_in_a_line..],
        })
    }
}

/// One or more plain lines that follow one another.
pub(super) struct PlainLines<'a> {
    layout: &'a Layout<'a>,
    block: &'a str,
    /// That of the first.
    number: usize,
    lines: &'a [Range<u32>],
    values: &'a [Value],
}

impl PlainLines<'_> {
    pub(super) fn len(&self) -> usize {
        self.lines.len()
    }

    /// Their length, with their ends.
    pub(super) fn bytes(&self) -> usize {
        (self.lines[self.len() - 1].end + 1 - self.lines[0].start) as usize
    }

    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = PlainLine<'_>> {
        let width = self.layout.values_in_a_line;
        (0..self.len()).map(move |index| PlainLine {
            among: self,
            index,
            values: &self.values[index * width..][..width],
        })
    }
}

pub(super) struct PlainLine<'a> {
    among: &'a PlainLines<'a>,
    index: usize,
    /// Those of the columns that are read.
    pub(super) values: &'a [Value],
}

impl<'a> PlainLine<'a> {
    #[inline(always)]
    fn value(&self, col: usize) -> Value {
        self.values[self.among.layout.columns[col].rank]
    }

    /// As `name`, for as long as the block lasts.
    #[inline(always)]
    pub(super) fn name_in_block(&self, col: usize) -> Name<'a> {
        match self.value(col) {
            Value::Whole(whole) => Name::Whole(whole),
            Value::Text { start, end, .. } => {
                Name::of(&self.among.block[start as usize..end as usize])
            }
            Value::Float(_) => unreachable!("a column of names is not one of numbers too"),
        }
    }

    /// The line as it is written, and where a field lies in it. Only a refusal needs that, so it is not kept.
    #[cold]
    fn written(&self, col: usize) -> (&str, Range<usize>) {
        let PlainLines {
            layout,
            block,
            lines,
            ..
        } = self.among;
        let line = lines[self.index].start as usize..lines[self.index].end as usize;
        let mut spans = Vec::new();
        layout.split(block.as_bytes(), line.clone(), |_, field| {
            spans.push(field.span)
        });
        let field = &block[spans.swap_remove(col)];
        let line = &block[line];
        (line, span_of(field, line))
    }
}

impl Row for PlainLine<'_> {
    #[inline(always)]
    fn cell(&self, col: usize) -> Cell<'_> {
        match self.value(col) {
            Value::Whole(whole) => Cell::Whole(whole),
            Value::Float(float) => Cell::Float(float),
            Value::Text { start, end, .. } => {
                let text = &self.among.block[start as usize..end as usize];
                Cell::Text(text, self.among.layout.syntax)
            }
        }
    }

    fn place(&self, col: usize, error: Error) -> Error {
        let (line, span) = self.written(col);
        Style::Text.place(error, self.among.number + self.index, line, span)
    }

    fn shown(&self, col: usize) -> String {
        let (line, span) = self.written(col);
        unquoted(&line[span]).to_owned()
    }
}

impl Line for PlainLine<'_> {
    #[inline(always)]
    fn name(&self, col: usize) -> Name<'_> {
        self.name_in_block(col)
    }

    #[inline]
    fn is_quoted(&self, col: usize) -> bool {
        matches!(
            self.value(col),
            Value::Text {
                is_quoted: true,
                ..
            }
        )
    }
}
