//! An edge list in a text or a worksheet, with a line for each row.

use lowwater::Node;
use lowwater_base::number::{Fault, MAX_CELL, Syntax};
use lowwater_base::{DecimalMark, Error, counted, quoted};

use super::edges::EdgeList;
use super::opening::Opening;
use super::plain::{Layout, PlainLines, Value};
use super::records::{Record, Splitter};
use super::row::{Cell, Line, Row};
use super::{scanner, similar};
use crate::cells::graph::Names;
use crate::format::table::line::{Lines, Style, TextLines, is_all_cells, is_lost_value};
use crate::text::{Text, UNDECODED, undecoded};
use crate::{Name, NamedGraph, NodeNames, Options};

#[cfg(feature = "archives")]
pub(super) fn read_sheet(sheet: &mut dyn Lines, options: &Options) -> Result<NamedGraph, Error> {
    let opening = Opening::read(sheet, options)?;
    let mut reader = Reader::begin(&opening, sheet, options)?;
    while reader.add_next_record(sheet)? {}
    reader.finish(sheet)
}

pub(super) fn read_text(text: &mut Text<'_>) -> Result<NamedGraph, Error> {
    let options = text.options;
    let mut source = TextLines::new(text);
    let opening = Opening::read(&mut source, options)?;
    let mut reader = Reader::begin(&opening, &source, options)?;

    let head = &opening.head;
    let width = head.record.len();
    let is_row = |line: &str, values: &[Value]| {
        let is_only_numbers = values.len() == width && values.iter().all(Value::is_number);
        !head.is_full_width && (is_only_numbers || is_all_cells(line, options))
    };
    let numbers = head.columns.values();
    let texts: Vec<usize> = reader
        .ends
        .into_iter()
        .chain(head.columns.texts())
        .collect();
    let layout = Layout::new(
        head.delimiter,
        width,
        &texts,
        numbers,
        opening.syntax,
        &is_row,
    );
    scanner::run(&layout, options, |scanner| -> Result<(), Error> {
        loop {
            if let Some(plain) = scanner.take(source.text, &mut source.number) {
                reader.add_plain_lines(&plain, source.had_undecoded())?;
            } else if !reader.add_next_record(&mut source)? {
                return Ok(());
            }
        }
    })?;
    reader.finish(&source)
}

struct Reader<'o> {
    opening: &'o Opening,
    options: &'o Options,
    ends: [usize; 2],
    /// How many fields a line must have.
    least_width: usize,
    splitter: Splitter<'o>,
    /// Kept for its memory.
    record: Record,
    names: NodeNames,
    list: EdgeList<'o>,
}

impl<'o> Reader<'o> {
    /// Starts with the records of the opening.
    fn begin(
        opening: &'o Opening,
        source: &dyn Lines,
        options: &'o Options,
    ) -> Result<Self, Error> {
        let columns = opening.head.columns;
        let last_used = columns
            .values()
            .chain(columns.texts())
            .fold(columns.from.max(columns.to), usize::max);
        let least_width = match source.style() {
            Style::Text => last_used + 1,
            // It does not store the empty cells at the end of a row.
            Style::Worksheet => 0,
        };
        let mut reader = Self {
            opening,
            options,
            ends: [columns.from, columns.to],
            least_width,
            splitter: opening.head.splitter(options),
            record: Record::default(),
            names: NodeNames::default(),
            list: EdgeList::new(columns, &opening.number_options),
        };
        for record in &opening.records {
            reader.add_record(record, source)?;
        }
        Ok(reader)
    }

    /// Returns `false` if there is none.
    fn add_next_record(&mut self, source: &mut dyn Lines) -> Result<bool, Error> {
        let mut record = std::mem::take(&mut self.record);
        let is_there = self.splitter.read(source, &mut record)?;
        if is_there {
            self.add_record(&record, source)?;
        }
        self.record = record;
        Ok(is_there)
    }

    fn add_record(&mut self, record: &Record, source: &dyn Lines) -> Result<(), Error> {
        let head = &self.opening.head;
        let width = head.record.len();
        let style = source.style();
        // A name with an unquoted delimiter in it would shift the columns after it.
        if record.len() < self.least_width || !record.field(width).is_empty() {
            let first = if head.is_header {
                "the header"
            } else {
                "the first"
            };
            let fields = counted(record.len(), "field");
            let cause = format!("this line has {fields} where {first} has {width}");
            return Err(record.error(Error::bad(cause), style));
        }
        let line = RecordLine {
            record,
            syntax: self.opening.syntax,
            style,
        };
        self.add(&line, source.had_undecoded())
    }

    fn add_plain_lines(
        &mut self,
        lines: &PlainLines<'_>,
        had_undecoded: bool,
    ) -> Result<(), Error> {
        let [from, to] = self.ends;
        let names = lines
            .iter()
            .map(|line| [line.name_in_block(from), line.name_in_block(to)]);
        self.names.prefetch(names);
        for line in lines.iter() {
            self.add(&line, had_undecoded)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn add(&mut self, line: &impl Line, had_undecoded: bool) -> Result<(), Error> {
        let from = self.node(line, self.ends[0], had_undecoded)?;
        let to = self.node(line, self.ends[1], had_undecoded)?;
        self.list.add(from, to, line, self.names.bytes)
    }

    #[inline(always)]
    fn node(&mut self, line: &impl Line, col: usize, had_undecoded: bool) -> Result<Node, Error> {
        let name = line.name(col);
        let in_field = |error| line.place(col, error);
        if let Name::Text(text) = name {
            check_name(text, line.is_quoted(col), had_undecoded).map_err(in_field)?;
        }
        self.names.node(name).map_err(in_field)
    }

    fn finish(self, source: &dyn Lines) -> Result<NamedGraph, Error> {
        let names = self.names;
        if source.passed().comments
            && let Some(name) = names
                .texts()
                .find(|name| name.starts_with(['#', '%']) || name.starts_with("//"))
        {
            let cause = format!(
                "the node {} begins as a comment does, so a line skipped as one may be an arc",
                quoted(name)
            );
            return Err(Error::bad(cause).help("put such names in quotes, and remove the comments"));
        }
        names.refuse_floats_with_a_comma()?;
        let similar_names = similar::note(&names, self.options)?;
        let mut skipped = self.opening.skipped(self.options);
        skipped.extend(source.passed().names());
        let mut graph = self
            .list
            .finish(names.count(), Names::Listed(names), skipped)?;
        graph.notes.extend(similar_names);
        Ok(graph)
    }
}

/// `had_undecoded` says whether some bytes so far did not decode.
#[inline]
fn check_name(name: &str, is_quoted: bool, had_undecoded: bool) -> Result<(), Error> {
    // Under the last two, names that differ would become one node.
    if name.is_empty() {
        Err(Error::bad("a node's name is empty"))
    } else if name.len() > MAX_CELL {
        Err(Fault::TooLong.error(name))
    } else if had_undecoded && name.contains(UNDECODED) {
        Err(undecoded(name))
    } else if !is_quoted && is_lost_value(name) {
        Err(Error::bad(format!(
            "{} is what a spreadsheet shows in place of a node's name",
            quoted(name)
        ))
        .help("write the name as text; if this is the name, put it in quotes"))
    } else {
        Ok(())
    }
}

struct RecordLine<'r> {
    record: &'r Record,
    syntax: Syntax,
    style: Style,
}

impl Row for RecordLine<'_> {
    #[inline]
    fn cell(&self, col: usize) -> Cell<'_> {
        let syntax = if self.record.is_stored(col, self.style) {
            Syntax::Plain(DecimalMark::Point)
        } else {
            self.syntax
        };
        Cell::Text(self.record.field(col), syntax)
    }

    fn place(&self, col: usize, error: Error) -> Error {
        self.record.error_in_field(col, error, self.style)
    }
}

impl Line for RecordLine<'_> {
    fn name(&self, col: usize) -> Name<'_> {
        Name::of(self.record.field(col))
    }

    fn is_quoted(&self, col: usize) -> bool {
        self.record.is_quoted(col)
    }
}
