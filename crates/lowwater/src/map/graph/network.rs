//! A graph as a network.

use super::Graph;
use crate::search::network::Network;

impl Network for Graph {
    fn len(&self) -> usize {
        self.nodes()
    }

    #[inline]
    fn moves_into(&self, to: usize, visit: impl FnMut(usize, i64)) {
        self.incoming.visit(to, visit);
    }

    #[inline]
    fn moves_from(&self, from: usize, visit: impl FnMut(usize, i64)) {
        self.outgoing.visit(from, visit);
    }

    fn has_potential(&self) -> bool {
        !self.has_gains
    }
}
