//! A graph as the searches see it.

use super::{Arc, Graph};
use crate::search::network::Network;
use crate::timed::{Move, Timed};

impl Network for Graph {
    fn len(&self) -> usize {
        self.nodes()
    }

    #[inline]
    fn moves_into(&self, to: usize, visit: impl FnMut(usize, i64)) {
        self.incoming.visit(to, visit);
    }

    #[inline]
    fn prefetch_moves_into(&self, to: usize) {
        self.incoming.prefetch(to);
    }

    #[inline]
    fn moves_from(&self, from: usize, visit: impl FnMut(usize, i64)) {
        self.outgoing.visit(from, visit);
    }

    fn has_potential(&self) -> bool {
        !self.has_gains
    }
}

/// A graph with every arc turned round.
pub(super) struct Reversed<'g>(pub(super) &'g Graph);

impl Network for Reversed<'_> {
    fn len(&self) -> usize {
        self.0.len()
    }

    #[inline]
    fn moves_into(&self, to: usize, visit: impl FnMut(usize, i64)) {
        self.0.moves_from(to, visit);
    }

    #[inline]
    fn prefetch_moves_into(&self, to: usize) {
        self.0.outgoing.prefetch(to);
    }

    #[inline]
    fn moves_from(&self, from: usize, visit: impl FnMut(usize, i64)) {
        self.0.moves_into(from, visit);
    }

    fn has_potential(&self) -> bool {
        self.0.has_potential()
    }
}

pub(super) struct TimedArcs<'g> {
    pub(super) graph: &'g Graph,
    pub(super) times: &'g [u64],
}

impl TimedArcs<'_> {
    fn visit(&self, arcs: &[Arc], visit: &mut dyn FnMut(Move)) {
        for &Arc {
            gain,
            other,
            position,
        } in arcs
        {
            visit(Move {
                other: other as usize,
                gain,
                time: self.times[position as usize],
                arc: Some(position),
            });
        }
    }
}

impl Timed for TimedArcs<'_> {
    fn places(&self) -> usize {
        self.graph.nodes()
    }

    fn moves_from(&self, from: usize, visit: &mut dyn FnMut(Move)) {
        self.visit(self.graph.outgoing.of(from), visit);
    }

    fn moves_into(&self, to: usize, visit: &mut dyn FnMut(Move)) {
        self.visit(self.graph.incoming.of(to), visit);
    }
}
