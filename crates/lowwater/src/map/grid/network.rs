//! A grid of gains as a network, searched in place.

use super::Cell;
use super::lattice::Lattice;
use crate::search::network::Network;

/// A grid of gains. A cell's need includes its own gain, so that gain counts on each move out of
/// the cell, and on ending there.
pub(crate) struct GainCells<'c, T> {
    pub(crate) lattice: Lattice<'c, T>,
    /// Without this, a positive cell gives nothing.
    pub(crate) counts_gains: bool,
}

impl<T: Cell> Network for GainCells<'_, T> {
    const SAME_GAIN_OUT: bool = true;

    fn len(&self) -> usize {
        self.lattice.cells.len()
    }

    #[inline(always)]
    fn moves_into(&self, to: usize, mut visit: impl FnMut(usize, i64)) {
        self.lattice.around(
            to,
            true,
            #[inline(always)]
            |from, _| visit(from, self.last_gain(from)),
        );
    }

    #[inline(always)]
    fn moves_from(&self, from: usize, mut visit: impl FnMut(usize, i64)) {
        let gain = self.last_gain(from);
        self.lattice.around(from, false, |to, _| visit(to, gain));
    }

    #[inline(always)]
    fn last_gain(&self, place: usize) -> i64 {
        self.lattice.value(place).min(if self.counts_gains { i64::MAX } else { 0 })
    }

    fn has_potential(&self) -> bool {
        !self.counts_gains
    }
}
