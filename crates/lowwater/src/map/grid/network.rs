//! A grid of gains as the searches see it.

use fearless_simd::f64x8;
use fearless_simd::prelude::*;

use crate::grid::lattice::{Axis, Lattice};
use crate::grid::{Cell, Grid};
use crate::search::network::Network;
use crate::search::tiles::surface::{Cells, Surface};

/// A grid of gains. A cell's need includes its own gain, so that gain counts on each move out of
/// the cell, and on ending there.
pub(crate) struct GainCells<'c, T> {
    pub(crate) lattice: Lattice<'c, T>,
    /// Without this, a positive cell gives nothing.
    pub(crate) counts_gains: bool,
}

impl<T: Cell> Network for GainCells<'_, T> {
    const IS_GRID: bool = true;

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
        self.lattice
            .value(place)
            .min(if self.counts_gains { i64::MAX } else { 0 })
    }

    fn has_potential(&self) -> bool {
        !self.counts_gains
    }
}

/// The same grid for the tile search, where a positive cell gives nothing.
#[derive(Clone, Copy)]
pub(crate) struct Losses<'g>(pub(crate) &'g Grid<'g>);

impl Surface for Losses<'_> {
    const HAS_GAINS: bool = false;
    const IS_LOSSES: bool = true;

    fn grid(&self) -> &Grid<'_> {
        self.0
    }

    #[inline(always)]
    fn costs<S: Simd>(
        &self,
        here: Cells<S>,
        there: Cells<S>,
        _: Axis,
        _: usize,
    ) -> (f64x8<S>, f64x8<S>) {
        (loss(here.values), loss(there.values))
    }
}

#[inline(always)]
fn loss<S: Simd>(gain: f64x8<S>) -> f64x8<S> {
    gain.is_nan()
        .select(f64x8::splat(gain.simd, f64::INFINITY), (-gain).max(0.0))
}
