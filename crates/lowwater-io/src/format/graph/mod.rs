//! Graphs: edge lists and DIMACS.

mod dimacs;
mod edges;

use lowwater::{Graph, Node};

use super::table::TextLines;
use super::{Binary, archive, binary_format};
use crate::cells::collect::Collector;
use crate::cells::graph::Names;
use crate::error::{Setting, message};
use crate::input::Bytes;
use crate::number::Rounding;
use crate::text::Text;
use crate::{Error, Input, NamedGraph, Options};

/// Reads an edge list with the header `from,to,gain` or `from,to,cost`, as text or in a workbook,
/// or a DIMACS `.gr` file.
///
/// # Errors
///
/// The input cannot be read, is past a limit, or does not say whether its weights are gains.
pub fn read_graph(input: Input, options: &Options) -> Result<NamedGraph, Error> {
    let name = input.name().to_owned();
    input.open(options).and_then(|bytes| read(bytes, options)).map_err(|error| error.in_source(name))
}

fn read(bytes: Bytes<'_>, options: &Options) -> Result<NamedGraph, Error> {
    if options.range.is_some() {
        return Err(Error::bad("a range applies only to a grid").help(message!["leave out ", Setting::Range]));
    }
    match binary_format(bytes.head())? {
        Some(Binary::Zip) => {
            archive::read_one_sheet(&bytes.hold(options)?, options, |lines| edges::read(lines, options))
        }
        Some(_) => Err(Error::bad("this is an array, and a graph is an edge list or a DIMACS file")
            .help(message!["leave out ", Setting::Graph])),
        None => {
            let text = Text::verbatim(bytes, options)?;
            let note = text.decoder().note();
            let mut graph = if dimacs::opens(text.ahead()) {
                dimacs::read(text)?
            } else {
                edges::read(&mut TextLines::new(text), options)?
            };
            graph.notes.extend(note);
            Ok(graph)
        }
    }
}

/// The options under which weights are read: no walls, and rounding against the traveller.
fn for_weights(options: &Options, are_costs: bool) -> Options {
    Options {
        walls: Default::default(),
        rounding: if are_costs { Rounding::Up } else { Rounding::Down },
        ..options.clone()
    }
}

/// Arcs as they are read. Their weights gather apart, where they share one decimal scale.
struct Arcs<'o> {
    ends: Vec<(Node, Node, i64)>,
    weights: Collector<'o>,
}

impl<'o> Arcs<'o> {
    /// What an arc takes here and in the finished graph.
    const BYTES: usize = 64;

    fn new(options: &'o Options) -> Self {
        Self { ends: Vec::new(), weights: Collector::new(options) }
    }

    /// Adds an arc whose weight has just been pushed.
    fn add(&mut self, from: Node, to: Node, other_bytes: usize) -> Result<(), Error> {
        let options = self.weights.options;
        options.allow(self.ends.len() * Self::BYTES + other_bytes)?;
        options.reserve(&mut self.ends, 1)?;
        self.ends.push((from, to, 0));
        self.weights.settle()
    }

    fn finish(mut self, nodes: usize, names: Names) -> Result<NamedGraph, Error> {
        let sign = if self.weights.options.rounding == Rounding::Up { -1 } else { 1 };
        let (mut decimals, mut notes) = (self.weights.decimals(), Vec::new());
        if !self.ends.is_empty() {
            let weights = self.weights.finish(1)?;
            for (arc, weight) in self.ends.iter_mut().zip(weights.grid().iter().flatten()) {
                arc.2 = sign * weight;
            }
            (decimals, notes) = (weights.places(), weights.notes);
        }
        Ok(NamedGraph::new(Graph::new(nodes, &self.ends)?, names, decimals, notes))
    }
}
