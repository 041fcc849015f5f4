//! Edge lists: a table with the columns `from`, `to`, and `gain` or `cost`, in any order.

use lowwater::Node;

use super::arcs::{Arcs, for_weights};
use super::records::{Record, Splitter};
use super::similar;
use crate::cells::graph::{Interner, Names};
use crate::error::{counted, quoted};
use crate::format::table::fields::Fields;
use crate::format::table::head::{MAX_BYTES, MAX_LINES, syntax_of};
use crate::format::table::line::{Lines, Style};
use crate::number::{Fault, MAX_CELL, Syntax};
use crate::text::{UNDECODED, fold, number_error, undecoded};
use crate::{Delimiter, Error, NamedGraph, Note, Options};

/// How many lines are searched for the header.
const MAX_TITLES: usize = 100;

pub(super) fn read(source: &mut dyn Lines, options: &Options) -> Result<NamedGraph, Error> {
    let mut header = Header::find(source, options)?;
    let columns = Columns::of(&header.record).map_err(|error| header.record.error(error, source.style()))?;

    // The first records settle the decimal mark.
    let (mut first_records, mut bytes, mut record) = (Vec::new(), 0, Record::default());
    while first_records.len() < MAX_LINES && bytes < MAX_BYTES && header.splitter.read(source, &mut record)? {
        bytes += record.raw.len();
        first_records.push(record.clone());
    }
    if first_records.is_empty() {
        return Err(header.record.error(Error::bad("no arcs follow the header"), source.style()));
    }
    let weights = first_records.iter().map(|record| record.field(columns.weight));
    let syntax = syntax_of(weights.filter(|weight| weight.contains(['.', ','])), header.delimiter, options);

    let options = &for_weights(options, columns.are_costs);
    let mut list = EdgeList { columns, syntax, arcs: Arcs::new(options), names: Interner::default() };
    for record in first_records {
        list.add(&record, source)?;
    }
    while header.splitter.read(source, &mut record)? {
        list.add(&record, source)?;
    }

    let (names, arcs) = (list.names.finish(), list.arcs.ends.len());
    if source.passed().comments
        && let Some(name) = names.iter().find(|name| name.starts_with(['#', '%']) || name.starts_with("//"))
    {
        let cause =
            format!("the node {} begins as a comment does, so a line skipped as one may be an arc", quoted(name));
        return Err(Error::bad(cause).help("put such names in quotes, and remove the comments"));
    }
    let similar_names = similar::note(&names, options)?;
    let mut graph = list.arcs.finish(names.len(), Names::Listed(names))?;
    let mut parts = Vec::new();
    if header.titles > 0 {
        parts.push(format!("{} above the header", counted(header.titles, "line")));
    }
    parts.extend(source.passed().names());
    if !parts.is_empty() {
        graph.notes.push(Note::SkippedForGraph { parts, arcs });
    }
    graph.notes.extend(similar_names);
    Ok(graph)
}

struct Header<'o> {
    record: Record,
    /// How many lines stand above it.
    titles: usize,
    delimiter: Delimiter,
    splitter: Splitter<'o>,
}

impl<'o> Header<'o> {
    /// Reads up to the first line that has the fields `from` and `to` under some delimiter.
    fn find(source: &mut dyn Lines, options: &'o Options) -> Result<Self, Error> {
        let delimiters = match &options.delimiter {
            Some(given) if source.style() == Style::Text => std::slice::from_ref(given),
            _ => Delimiter::ALL,
        };
        let mut first_line = None;
        for titles in 0..MAX_TITLES {
            let Some((number, line)) = source.next()? else { break };
            let mut record = Record::default();
            record.begin(number, line)?;
            let folded = fold(line);
            if let Some(&delimiter) = delimiters.iter().find(|delimiter| names_both_ends(&folded, **delimiter)) {
                let is_full_width = !line.as_bytes().contains(&delimiter.byte());
                record.begin(number, &folded)?;
                let mut splitter = Splitter::new(delimiter, is_full_width, options);
                splitter.split(source, &mut record)?;
                return Ok(Self { record, titles, delimiter, splitter });
            }
            first_line.get_or_insert(record);
        }
        let Some(first_line) = first_line else { return Err(no_header("the input is empty")) };
        let cause = "there is no header with `from`, `to`, and `gain` or `cost`, so the sign of the weights is unknown";
        Err(first_line.error(no_header(cause), source.style()))
    }
}

fn names_both_ends(line: &str, delimiter: Delimiter) -> bool {
    let has = |name| Fields::new(line, delimiter).any(|field| field.eq_ignore_ascii_case(name));
    has("from") && has("to")
}

fn no_header(cause: &str) -> Error {
    Error::bad(cause)
        .help("begin with from,to,gain if a weight adds to the reserve, or from,to,cost if it takes from it")
}

/// Which field of a record holds what.
struct Columns {
    from: usize,
    to: usize,
    weight: usize,
    width: usize,
    are_costs: bool,
}

impl Columns {
    fn of(header: &Record) -> Result<Self, Error> {
        let (mut froms, mut tos, mut weights) = (Vec::new(), Vec::new(), Vec::new());
        for col in 0..header.len() {
            match header.field(col).to_ascii_lowercase().as_str() {
                "from" => froms.push(col),
                "to" => tos.push(col),
                "gain" | "cost" => weights.push(col),
                _ => {}
            }
        }
        match (&froms[..], &tos[..], &weights[..]) {
            (&[from], &[to], &[weight]) => {
                let are_costs = header.field(weight).eq_ignore_ascii_case("cost");
                Ok(Self { from, to, weight, width: header.len(), are_costs })
            }
            (.., []) => {
                Err(no_header("the header has no column `gain` or `cost`, so the sign of the weights is unknown"))
            }
            _ => Err(no_header("the header has more than one column for an end or for the weight")),
        }
    }
}

/// The arcs and the names that have been read so far.
struct EdgeList<'o> {
    columns: Columns,
    syntax: Syntax,
    arcs: Arcs<'o>,
    names: Interner,
}

impl EdgeList<'_> {
    fn add(&mut self, record: &Record, source: &dyn Lines) -> Result<(), Error> {
        let Columns { from, to, weight, width, .. } = self.columns;
        let is_too_short = record.len() <= from.max(to).max(weight);
        // A name with an unquoted delimiter in it would shift the columns after it.
        let is_too_long = !record.field(width).is_empty();
        if is_too_short || is_too_long {
            let cause = format!("this line has {} where the header has {width}", counted(record.len(), "field"));
            return Err(record.error(Error::bad(cause), source.style()));
        }
        let (from, to) = (self.node(record, from, source)?, self.node(record, to, source)?);
        let text = record.field(weight);
        if let Err(fault) = self.arcs.weights.push_text(&fold(text), self.syntax) {
            return Err(record.error_in_field(weight, number_error(fault, text), source.style()));
        }
        self.arcs.add(from, to, self.names.bytes)
    }

    fn node(&mut self, record: &Record, col: usize, source: &dyn Lines) -> Result<Node, Error> {
        let name = record.field(col);
        let error = if name.is_empty() {
            Error::bad("a node's name is empty")
        } else if name.len() > MAX_CELL {
            Fault::TooLong.error(name)
        } else if source.had_undecoded() && name.contains(UNDECODED) {
            // Names that differ only in such bytes would become one node.
            undecoded(name)
        } else {
            return self.names.node(name);
        };
        Err(record.error_in_field(col, error, source.style()))
    }
}
