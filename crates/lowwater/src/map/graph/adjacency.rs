//! A graph's arcs, sorted by one of their ends.

use crate::error::Error;
use crate::memory;
use crate::place::Node;

/// Arcs as (one end, the other, gain), which can be gone through again, and backward.
pub(super) trait ArcList:
    DoubleEndedIterator<Item = (Node, Node, i64)> + ExactSizeIterator + Clone
{
}

impl<I: DoubleEndedIterator<Item = (Node, Node, i64)> + ExactSizeIterator + Clone> ArcList for I {}

/// For each node, a run of its arcs.
#[derive(Clone, Debug)]
pub(super) struct Adjacency {
    pub(super) starts: Vec<usize>,
    pub(super) arcs: Vec<Arc>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Arc {
    pub(super) gain: i64,
    /// The node at its other end.
    pub(super) other: u32,
    /// Where it stood among the arcs that the graph was made from.
    pub(super) position: u32,
}

impl Adjacency {
    pub(super) fn new(nodes: usize, arcs: impl ArcList) -> Result<Self, Error> {
        let mut starts = memory::filled(0, nodes + 1)?;
        // A counting sort: first find where each node's run ends, then fill the runs backward.
        for (own, ..) in arcs.clone() {
            starts[own.0] += 1;
        }
        for node in 1..=nodes {
            starts[node] += starts[node - 1];
        }
        let mut sorted = memory::filled(Arc::default(), starts[nodes])?;
        for (position, (own, other, gain)) in arcs.enumerate().rev() {
            starts[own.0] -= 1;
            sorted[starts[own.0]] = Arc {
                gain,
                other: other.0 as u32,
                position: position as u32,
            };
        }
        Ok(Self {
            starts,
            arcs: sorted,
        })
    }

    #[inline]
    pub(super) fn of(&self, node: usize) -> &[Arc] {
        &self.arcs[self.starts[node]..self.starts[node + 1]]
    }

    /// Begins to load a node's first arcs. A search comes to the nodes in no order that the processor can foresee.
    #[inline]
    pub(super) fn prefetch(&self, node: usize) {
        const USUAL_ARCS: usize = 4;
        let first = self.arcs.as_ptr().wrapping_add(self.starts[node]);
        memory::prefetch(first, USUAL_ARCS);
    }

    #[inline]
    pub(super) fn visit(&self, node: usize, mut visit: impl FnMut(usize, i64)) {
        for arc in self.of(node) {
            visit(arc.other as usize, arc.gain);
        }
    }
}
