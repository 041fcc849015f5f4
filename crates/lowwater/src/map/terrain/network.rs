//! Terrain as the searches see it, with height as the potential. Chargers are left out.

use fearless_simd::{Simd, f64x8};

use super::Terrain;
use crate::error::Error;
use crate::map::grid::lattice::{Axis, Lattice};
use crate::map::grid::{Cell, Grid};
use crate::search;
use crate::search::network::Network;
use crate::search::query::{Extent, Search};
use crate::search::tiles::surface::{Cells, Surface};

pub(crate) struct Slopes<'c, T> {
    pub(crate) lattice: Lattice<'c, T>,
    pub(crate) terrain: Terrain<'c>,
}

impl Terrain<'_> {
    /// The sum of two cells' rolling coefficients, or 0 if there is no ground cover.
    #[inline(always)]
    pub(super) fn cover_between(&self, from: usize, to: usize) -> i64 {
        self.cover.map_or(0, |cover| i64::from(cover[from]) + i64::from(cover[to]))
    }
}

impl<T: Cell> Slopes<'_, T> {
    pub(super) fn slacks(&self, search: &Search<'_>, extent: Extent) -> Result<Vec<u64>, Error> {
        search::slacks_on_cells(self, &self.terrain, self.lattice.moves, search, extent)
    }

    /// Goes on from a finished table, with the search's ends as further goals.
    pub(super) fn lower(&self, search: &Search<'_>, extent: Extent, slacks: Vec<u64>) -> Result<Vec<u64>, Error> {
        search::lower_on_cells(self, &self.terrain, self.lattice.moves, search, extent, slacks)
    }

    #[inline(always)]
    fn gain_along(&self, from: usize, to: usize, axis: Axis) -> Option<i64> {
        let cover = self.terrain.cover_between(from, to);
        self.terrain.energy.gain(self.lattice.value(from), self.lattice.value(to), cover, axis)
    }
}

impl<T: Cell> Network for Slopes<'_, T> {
    fn len(&self) -> usize {
        self.lattice.cells.len()
    }

    #[inline(always)]
    fn moves_into(&self, to: usize, mut visit: impl FnMut(usize, i64)) {
        self.lattice.around(
            to,
            true,
            #[inline(always)]
            |from, axis| {
                if let Some(gain) = self.gain_along(from, to, axis) {
                    visit(from, gain);
                }
            },
        );
    }

    fn moves_from(&self, from: usize, mut visit: impl FnMut(usize, i64)) {
        self.lattice.around(from, false, |to, axis| {
            if let Some(gain) = self.gain_along(from, to, axis) {
                visit(to, gain);
            }
        });
    }

    fn least_step(&self) -> u64 {
        self.terrain.energy.least_step
    }

    fn has_potential(&self) -> bool {
        true
    }

    #[inline(always)]
    fn potential(&self, place: usize) -> u64 {
        self.terrain.energy.potential(self.lattice.value(place)) as u64
    }
}

impl Surface for Terrain<'_> {
    const HAS_GAINS: bool = true;

    fn grid(&self) -> &Grid<'_> {
        self.heights
    }

    fn cover(&self) -> Option<&[i32]> {
        self.cover
    }

    fn datum(&self) -> i64 {
        self.energy.lowest
    }

    fn fits_floats(&self) -> bool {
        self.energy.relief < 1 << f64::MANTISSA_DIGITS
    }

    #[inline(always)]
    fn costs<S: Simd>(&self, here: Cells<S>, there: Cells<S>, axis: Axis) -> (f64x8<S>, f64x8<S>) {
        self.energy.costs(here, there, axis)
    }

    #[inline(always)]
    fn potential(&self, height: f64) -> f64 {
        (height * self.energy.lift).floor()
    }
}
