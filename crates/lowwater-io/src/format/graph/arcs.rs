//! Gathering a graph's arcs, whichever format they come from.

use lowwater::{Graph, Node};
use lowwater_base::Error;
use lowwater_base::number::Rounding;

use crate::cells::collect::Collector;
use crate::cells::graph::Names;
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

/// Arcs as they are read. Their weights gather apart, where they share one decimal scale.
pub(super) struct Arcs<'o> {
    pub(super) ends: Vec<(Node, Node, i64)>,
    pub(super) weights: Collector<'o>,
    are_costs: bool,
}

impl<'o> Arcs<'o> {
    /// What an arc takes here and in the finished graph.
    const BYTES: usize = 64;

    pub(super) fn new(options: &'o Options, are_costs: bool) -> Self {
        Self {
            ends: Vec::new(),
            weights: Collector::new(options),
            are_costs,
        }
    }

    /// Adds an arc whose weight has just been pushed.
    pub(super) fn add(&mut self, from: Node, to: Node, other_bytes: usize) -> Result<(), Error> {
        let options = self.weights.options;
        options.allow(self.ends.len() * Self::BYTES + other_bytes)?;
        options.reserve(&mut self.ends, 1)?;
        self.ends.push((from, to, 0));
        self.weights.settle()
    }

    /// The arcs at the positions `mirrored` are added again, the other way.
    pub(super) fn finish(
        mut self,
        nodes: usize,
        names: Names,
        mirrored: &[usize],
    ) -> Result<NamedGraph, Error> {
        let options = self.weights.options;
        let sign = if self.are_costs { -1 } else { 1 };
        let mut decimals = self.weights.decimals();
        let mut notes = Vec::new();
        if !self.ends.is_empty() {
            let weights = self.weights.finish(1)?;
            for (arc, weight) in self.ends.iter_mut().zip(weights.grid().iter().flatten()) {
                arc.2 = sign * weight;
            }
            (decimals, notes) = (weights.places(), weights.notes);
        }
        options.allow((self.ends.len() + mirrored.len()) * Self::BYTES)?;
        options.reserve(&mut self.ends, mirrored.len())?;
        for &position in mirrored {
            let (from, to, gain) = self.ends[position];
            self.ends.push((to, from, gain));
        }
        Ok(NamedGraph::new(
            Graph::new(nodes, &self.ends)?,
            names,
            decimals,
            notes,
        ))
    }
}
