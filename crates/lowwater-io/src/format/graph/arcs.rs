//! Gathering a graph's arcs, whichever format they come from.

use lowwater::{Graph, Node};
use lowwater_base::Error;
use lowwater_base::number::{Fault, Rounding, Syntax};

use super::row::Cell;
use crate::cells::collect::Collector;
use crate::cells::graph::{Names, narrowed};
use crate::cells::growth::{make_room, repeat};
use crate::cells::store::WALL;
use crate::fold::fold;
use crate::{NamedGraph, Options};

/// The options under which weights are read: no walls, and rounding against the traveller.
pub(super) fn for_weights(options: &Options, are_costs: bool) -> Options {
    Options {
        walls: Default::default(),
        rounding: if are_costs {
            Rounding::Up
        } else {
            Rounding::Down
        },
        ..options.clone()
    }
}

/// Arcs as they are read.
pub(super) struct Arcs<'o> {
    ends: Vec<[u32; 2]>,
    /// They share one decimal scale, and all stay pending, since a graph holds them in 64 bits.
    weights: Collector<'o>,
    are_costs: bool,
}

impl<'o> Arcs<'o> {
    /// What an arc is counted as, here and in the finished graph.
    const BYTES: usize = 64;

    pub(super) fn new(options: &'o Options, are_costs: bool) -> Self {
        Self {
            ends: Vec::new(),
            weights: Collector::new(options),
            are_costs,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.ends.len()
    }

    /// Makes room for so many more arcs, as must be done before they come.
    #[inline]
    pub(super) fn expect(&mut self, more: usize) -> Result<(), Error> {
        make_room(&mut self.ends, more)?;
        make_room(&mut self.weights.pending, more)?;
        Ok(())
    }

    /// Gives the weight of the arc that will be added next.
    #[inline(always)]
    pub(super) fn push_weight(&mut self, cell: Cell<'_>) -> Result<(), Fault> {
        let weights = &mut self.weights;
        match cell {
            Cell::Text(text, syntax) => self.push_ascii_weight(&fold(text), syntax),
            // Whole numbers among whole numbers need no scaling.
            Cell::Whole(whole) if weights.decimals() == 0 && whole != WALL => {
                weights.pending.push(whole);
                Ok(())
            }
            Cell::Whole(whole) => weights.push_whole(whole.into()),
            Cell::Float(float) | Cell::Seconds(float) => {
                weights.push_float(float, cell.number(weights.options.rounding))
            }
        }
    }

    /// As `push_weight`, where only ASCII digits and signs count.
    pub(super) fn push_ascii_weight(&mut self, text: &str, syntax: Syntax) -> Result<(), Fault> {
        self.weights.push_text(text, syntax)
    }

    /// Adds an arc whose weight has just been pushed. `other_bytes` are held beside the arcs.
    #[inline(always)]
    pub(super) fn add(&mut self, from: Node, to: Node, other_bytes: usize) -> Result<(), Error> {
        let options = self.weights.options;
        options.allow(self.len() * Self::BYTES + other_bytes)?;
        self.ends.push(narrowed([from, to]));
        Ok(())
    }

    /// The arcs at the positions `mirrored` are added again, the other way.
    pub(super) fn finish(
        mut self,
        nodes: usize,
        names: Names,
        mirrored: &[usize],
    ) -> Result<NamedGraph, Error> {
        let options = self.weights.options;
        options.allow((self.len() + mirrored.len()) * Self::BYTES)?;
        let decimals = self.weights.decimals();
        let notes = Vec::from_iter(self.weights.rounded().then(|| options.rounding.note()));
        let mut gains = self.weights.pending;
        if self.are_costs {
            gains.iter_mut().for_each(|cost| *cost = -*cost);
        }
        repeat(&mut gains, mirrored, |gain| gain)?;
        repeat(&mut self.ends, mirrored, |[from, to]| [to, from])?;
        let graph = Graph::from_columns(nodes, &self.ends, &gains, options.thread_count())?;
        Ok(NamedGraph::new(graph, names, decimals, notes))
    }
}
