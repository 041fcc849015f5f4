//! Terrain as the searches see it, with height as the potential. Only a trip sees its chargers.

use fearless_simd::{Simd, f64x8};

use super::Terrain;
use super::vehicle::Vehicle;
use crate::error::Error;
use crate::map::grid::lattice::{Axis, Lattice};
use crate::map::grid::timed::CellMoves;
use crate::map::grid::{Cell, Grid};
use crate::place::{Indexed, Pos};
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
        let (from, to) = if self.terrain.is_reversed { (to, from) } else { (from, to) };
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
            !self.terrain.is_reversed,
            #[inline(always)]
            |from, axis| {
                if let Some(gain) = self.gain_along(from, to, axis) {
                    visit(from, gain);
                }
            },
        );
    }

    fn moves_from(&self, from: usize, mut visit: impl FnMut(usize, i64)) {
        self.lattice.around(from, self.terrain.is_reversed, |to, axis| {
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
        let Terrain { energy, is_reversed, .. } = &self.terrain;
        let potential = energy.potential(self.lattice.value(place));
        (if *is_reversed { energy.most_potential - potential } else { potential }) as u64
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
        let (here, there) = if self.is_reversed { (there, here) } else { (here, there) };
        self.energy.costs(here, there, axis)
    }

    #[inline(always)]
    fn potential(&self, height: f64) -> f64 {
        let potential = (height * self.energy.lift).floor();
        if self.is_reversed { self.energy.most_potential as f64 - potential } else { potential }
    }
}

pub(super) struct TimedSlopes<'t> {
    pub(super) terrain: Terrain<'t>,
    /// In microseconds, by `Axis`.
    pub(super) times: [u64; 3],
}

impl CellMoves for TimedSlopes<'_> {
    fn between(&self, from: (usize, i64), to: (usize, i64), axis: Axis) -> Option<(i64, u64)> {
        let gain = self.terrain.energy.gain(from.1, to.1, self.terrain.cover_between(from.0, to.0), axis)?;
        Some((gain, self.times[axis as usize]))
    }

    fn lap(&self, place: usize) -> Option<(i64, u64)> {
        let Terrain { heights, chargers, lap_gain, .. } = self.terrain;
        let is_charger =
            !chargers.is_empty() && chargers.binary_search(&Pos::from_index(place, heights.cols())).is_ok();
        is_charger.then_some((lap_gain, Vehicle::LAP_TIME))
    }
}
