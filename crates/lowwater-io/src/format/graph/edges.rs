//! Edge lists: a table with a line for each arc, which has a gain or a cost, or is a road.

use lowwater::Node;

use super::arcs::{Arcs, for_weights};
use super::columns::{Amounts, Columns};
use super::head::{Head, is_by_position};
use super::records::Record;
use super::similar;
use super::values::Values;
use crate::cells::collect::Collector;
use crate::cells::graph::{Interner, Names};
use crate::error::{counted, quoted};
use crate::format::table::head::{MAX_BYTES, MAX_LINES, syntax_of};
use crate::format::table::line::Lines;
use crate::number::{Fault, MAX_CELL, Rounding};
use crate::text::{UNDECODED, undecoded};
use crate::{Error, NamedGraph, Note, Options, Road};

/// What a road takes here, and in the graphs that are made of it.
const ROAD_BYTES: usize = 192;

pub(super) fn read(source: &mut dyn Lines, options: &Options) -> Result<NamedGraph, Error> {
    let mut head = Head::find(source, options)?;
    let columns = head.columns;

    // The first records settle the decimal mark.
    let mut first_records = Vec::from_iter((!head.is_header).then(|| head.record.clone()));
    let (mut bytes, mut record) = (0, Record::default());
    while first_records.len() < MAX_LINES && bytes < MAX_BYTES && head.splitter.read(source, &mut record)? {
        bytes += record.raw.len();
        first_records.push(record.clone());
    }
    if first_records.is_empty() {
        return Err(head.record.error(Error::bad("no arcs follow the header"), source.style()));
    }
    let numbers = first_records.iter().flat_map(|record| columns.numbers().map(|col| record.field(col)));
    let syntax = syntax_of(numbers.filter(|number| number.contains(['.', ','])), head.delimiter, options);

    let are_costs = matches!(columns.amounts, Amounts::Weight { are_costs: true, .. });
    let weight_options = &for_weights(options, are_costs);
    let time_options = &Options { decimals: 0, rounding: Rounding::Up, ..weight_options.clone() };
    let mut list = EdgeList {
        columns,
        width: head.record.len(),
        least_width: columns.numbers().fold(columns.from.max(columns.to), usize::max) + 1,
        has_header: head.is_header,
        values: Values { syntax, blank: options.blank, style: source.style() },
        names: Interner::default(),
        arcs: Arcs::new(weight_options, are_costs),
        times: Collector::new(time_options),
        roads: Vec::new(),
    };
    for record in first_records {
        list.add(&record, source)?;
    }
    while head.splitter.read(source, &mut record)? {
        list.add(&record, source)?;
    }
    let mut graph = list.finish(skipped(&head, source, options), source, options)?;
    if options.reads_roads && columns.time.is_none() && !options.columns.omits_time {
        graph.notes.extend(likely_time_column(&head).map(Note::TimeColumnUnused));
    }
    Ok(graph)
}

/// A name in the header such as `Time (s)`. Its unit is unknown, so it is not read unasked.
fn likely_time_column(head: &Head<'_>) -> Option<String> {
    let is_like_time = |name: &&str| ["time", "duration"].iter().any(|word| name.to_lowercase().contains(word));
    let mut names = (0..head.record.len()).map(|col| head.record.field(col));
    names.find(is_like_time).filter(|_| head.is_header).map(str::to_owned)
}

/// The parts of the input that were not read.
fn skipped(head: &Head<'_>, source: &dyn Lines, options: &Options) -> Vec<String> {
    let mut parts = Vec::new();
    if head.titles > 0 {
        parts.push(format!("{} above the header", counted(head.titles, "line")));
    }
    if head.is_header && is_by_position(options) {
        parts.push("the header".to_owned());
    }
    let unused = options.columns.iter().filter(|(role, _)| !head.columns.uses(*role));
    parts.extend(unused.map(|(role, _)| format!("the column for `{}`, which plays no part here", role.name())));
    parts.extend(source.passed().names());
    parts
}

/// What has been read so far: arcs, perhaps with times, or else roads.
struct EdgeList<'o> {
    columns: Columns,
    /// How many fields the first line has, and how many a line must have.
    width: usize,
    least_width: usize,
    has_header: bool,
    values: Values,
    names: Interner,
    arcs: Arcs<'o>,
    times: Collector<'o>,
    roads: Vec<Road>,
}

impl EdgeList<'_> {
    fn add(&mut self, record: &Record, source: &dyn Lines) -> Result<(), Error> {
        // A name with an unquoted delimiter in it would shift the columns after it.
        if record.len() < self.least_width || !record.field(self.width).is_empty() {
            let first = if self.has_header { "the header" } else { "the first" };
            let cause = format!("this line has {} where {first} has {}", counted(record.len(), "field"), self.width);
            return Err(record.error(Error::bad(cause), source.style()));
        }
        let (from, to) = (self.node(record, self.columns.from, source)?, self.node(record, self.columns.to, source)?);
        match self.columns.amounts {
            Amounts::Weight { weight, .. } => {
                self.values.push_weight(record, weight, &mut self.arcs.weights)?;
                if let Some(time) = self.columns.time {
                    self.values.push_time(record, time, &mut self.times)?;
                }
                self.arcs.add(from, to, self.names.bytes)
            }
            Amounts::Road { length, slope, is_grade } => {
                let length = self.values.length(record, length)?;
                let rise = if is_grade {
                    self.values.measure(record, slope, "grade")? * length
                } else {
                    self.values.measure(record, slope, "rise")?
                };
                let time = self.columns.time.map(|col| self.values.microseconds(record, col)).transpose()?;
                let options = self.times.options;
                options.allow(self.roads.len() * ROAD_BYTES + self.names.bytes)?;
                options.reserve(&mut self.roads, 1)?;
                self.roads.push(Road { from, to, length, rise, time });
                Ok(())
            }
        }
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

    fn finish(self, skipped: Vec<String>, source: &dyn Lines, options: &Options) -> Result<NamedGraph, Error> {
        let (names, arcs) = (self.names.finish(), self.arcs.ends.len() + self.roads.len());
        if source.passed().comments
            && let Some(name) = names.iter().find(|name| name.starts_with(['#', '%']) || name.starts_with("//"))
        {
            let cause =
                format!("the node {} begins as a comment does, so a line skipped as one may be an arc", quoted(name));
            return Err(Error::bad(cause).help("put such names in quotes, and remove the comments"));
        }
        let similar_names = similar::note(&names, options)?;
        let (nodes, names) = (names.len(), Names::Listed(names));
        let mut graph = match (self.columns.amounts, self.columns.time) {
            (Amounts::Road { .. }, _) => NamedGraph::of_named_roads(nodes, self.roads, names, Vec::new())?,
            (Amounts::Weight { .. }, None) => self.arcs.finish(nodes, names)?,
            (Amounts::Weight { .. }, Some(_)) => self.arcs.finish(nodes, names)?.with_times(&self.times.finish(1)?)?,
        };
        if !skipped.is_empty() {
            graph.notes.push(Note::SkippedForGraph { parts: skipped, arcs });
        }
        graph.notes.extend(similar_names);
        Ok(graph)
    }
}
