//! An edge list in a text or a worksheet, with a line for each row.

use lowwater::Node;
use lowwater_base::number::{Fault, MAX_CELL, Syntax};
use lowwater_base::{DecimalMark, Error, counted, quoted};

use super::edges::{EdgeList, NumberOptions};
use super::head::{Head, is_by_position};
use super::records::Record;
use super::row::{Cell, Row};
use super::similar;
use super::units::split_unit;
use crate::cells::graph::Names;
use crate::cells::names::NodeNames;
use crate::format::table::head::{MAX_BYTES, MAX_LINES, syntax_of};
use crate::format::table::line::{Lines, Style, is_lost_value};
use crate::text::{UNDECODED, undecoded};
use crate::{NamedGraph, Options};

pub(super) fn read(source: &mut dyn Lines, options: &Options) -> Result<NamedGraph, Error> {
    let mut head = Head::find(source, options)?;
    let columns = head.columns;
    let style = source.style();

    // The first records settle the decimal mark.
    let mut first_records = Vec::from_iter((!head.is_header).then(|| head.record.clone()));
    let mut bytes = 0;
    let mut record = Record::default();
    while first_records.len() < MAX_LINES
        && bytes < MAX_BYTES
        && head.splitter.read(source, &mut record)?
    {
        bytes += record.raw.len();
        first_records.push(record.clone());
    }
    if first_records.is_empty() {
        return Err(head
            .record
            .error(Error::bad("no arcs follow the header"), style));
    }
    let value_cols: Vec<usize> = columns.values().collect();
    let written = first_records.iter().flat_map(|record| {
        value_cols
            .iter()
            .filter(move |&&col| !is_stored(record, col, style))
            .map(|&col| record.field(col))
    });
    let numbers = written
        .filter(|field| field.contains(['.', ',']))
        .map(|field| split_unit(field).0);
    let syntax = syntax_of(numbers, head.delimiter, options);

    let last_used = value_cols
        .iter()
        .copied()
        .fold(columns.from.max(columns.to), usize::max);
    let number_options = NumberOptions::new(&columns, options);
    let mut reader = Reader {
        ends: [columns.from, columns.to],
        width: head.record.len(),
        // A worksheet does not store the empty cells at the end of a row.
        least_width: if style == Style::Worksheet {
            0
        } else {
            last_used + 1
        },
        has_header: head.is_header,
        syntax,
        style,
        names: NodeNames::default(),
        list: EdgeList::new(columns, &number_options),
    };
    for record in first_records {
        reader.add(&record, source)?;
    }
    while head.splitter.read(source, &mut record)? {
        reader.add(&record, source)?;
    }
    reader.finish(skipped(&head, source, options), source, options)
}

/// The lines that were not read.
fn skipped(head: &Head<'_>, source: &dyn Lines, options: &Options) -> Vec<String> {
    let mut parts = Vec::new();
    if head.titles > 0 {
        parts.push(format!("{} above the header", counted(head.titles, "line")));
    }
    if head.is_header && is_by_position(options) {
        parts.push("the header".to_owned());
    }
    parts.extend(source.passed().names());
    parts
}

/// Whether a field is a value that a worksheet stores, and not text. Only those are quoted there.
fn is_stored(record: &Record, col: usize, style: Style) -> bool {
    style == Style::Worksheet && record.is_quoted(col)
}

struct Line<'r> {
    record: &'r Record,
    syntax: Syntax,
    style: Style,
}

impl Row for Line<'_> {
    #[inline]
    fn cell(&self, col: usize) -> Cell<'_> {
        let syntax = if is_stored(self.record, col, self.style) {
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

struct Reader<'o> {
    ends: [usize; 2],
    /// How many fields the first line has, and how many a line must have.
    width: usize,
    least_width: usize,
    has_header: bool,
    syntax: Syntax,
    style: Style,
    names: NodeNames,
    list: EdgeList<'o>,
}

impl Reader<'_> {
    fn add(&mut self, record: &Record, source: &dyn Lines) -> Result<(), Error> {
        // A name with an unquoted delimiter in it would shift the columns after it.
        if record.len() < self.least_width || !record.field(self.width).is_empty() {
            let first = if self.has_header {
                "the header"
            } else {
                "the first"
            };
            let cause = format!(
                "this line has {} where {first} has {}",
                counted(record.len(), "field"),
                self.width
            );
            return Err(record.error(Error::bad(cause), self.style));
        }
        let from = self.node(record, self.ends[0], source)?;
        let to = self.node(record, self.ends[1], source)?;
        let line = Line {
            record,
            syntax: self.syntax,
            style: self.style,
        };
        self.list.add(from, to, &line, self.names.bytes)
    }

    fn node(&mut self, record: &Record, col: usize, source: &dyn Lines) -> Result<Node, Error> {
        let name = record.field(col);
        // Under the last two, names that differ would become one node.
        let node = if name.is_empty() {
            Err(Error::bad("a node's name is empty"))
        } else if name.len() > MAX_CELL {
            Err(Fault::TooLong.error(name))
        } else if source.had_undecoded() && name.contains(UNDECODED) {
            Err(undecoded(name))
        } else if !record.is_quoted(col) && is_lost_value(name) {
            Err(Error::bad(format!(
                "{} is what a spreadsheet shows in place of a node's name",
                quoted(name)
            ))
            .help("write the name as text; if this is the name, put it in quotes"))
        } else {
            self.names.node(name)
        };
        node.map_err(|error| record.error_in_field(col, error, self.style))
    }

    fn finish(
        self,
        skipped: Vec<String>,
        source: &dyn Lines,
        options: &Options,
    ) -> Result<NamedGraph, Error> {
        let names = self.names;
        if source.passed().comments
            && let Some(name) = names
                .iter()
                .find(|name| name.starts_with(['#', '%']) || name.starts_with("//"))
        {
            let cause = format!(
                "the node {} begins as a comment does, so a line skipped as one may be an arc",
                quoted(name)
            );
            return Err(Error::bad(cause).help("put such names in quotes, and remove the comments"));
        }
        names.refuse_floats_with_a_comma()?;
        let similar_names = similar::note(&names, options)?;
        let mut graph = self
            .list
            .finish(names.len(), Names::Listed(names), skipped)?;
        graph.notes.extend(similar_names);
        Ok(graph)
    }
}
