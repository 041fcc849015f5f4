//! Terrain as the searches see it, with height as the potential. Only a trip sees its chargers.

use fearless_simd::f64x8;
use fearless_simd::prelude::*;

use super::Terrain;
use super::energy::Stride;
use super::vehicle::Vehicle;
use crate::error::Error;
use crate::grid::lattice::{Axis, Lattice};
use crate::grid::{Cell, Grid};
use crate::map::grid::timed::CellMoves;
use crate::memory;
use crate::place::{Indexed, Pos};
use crate::search;
use crate::search::network::Network;
use crate::search::query::{Extent, Search};
use crate::search::tiles::surface::{Cells, Surface};
use crate::slack_table::SlackTable;

pub(crate) struct Slopes<'c, T> {
    pub(crate) lattice: Lattice<'c, T>,
    pub(crate) terrain: Terrain<'c>,
}

impl Terrain<'_> {
    /// The gain of a move between two cells, each given by its number and its height.
    #[inline(always)]
    pub(super) fn gain_between(
        &self,
        from: (usize, i64),
        to: (usize, i64),
        axis: Axis,
    ) -> Option<i64> {
        let cover = self
            .cover
            .map_or(0, |cover| i64::from(cover[from.0]) + i64::from(cover[to.0]));
        let stride = match self.row_moves {
            Some(moves) => moves.stride(self.upper_row(from.0, to.0), axis),
            None => self.energy.strides[axis as usize],
        };
        self.energy.gain(from.1, to.1, cover, stride)
    }

    /// For a move that lies in this row, or between it and the next.
    #[inline(always)]
    fn stride(&self, row: usize, axis: Axis) -> Stride<f64> {
        match self.row_moves {
            Some(moves) => moves.stride(row, axis),
            None => self.energy.strides[axis as usize],
        }
    }

    #[inline(always)]
    fn upper_row(&self, from: usize, to: usize) -> usize {
        from.min(to) / self.heights.cols()
    }
}

impl<T: Cell> Slopes<'_, T> {
    pub(super) fn slacks(&self, search: &Search<'_>, extent: Extent) -> Result<Vec<u64>, Error> {
        search::slacks_on_cells(self, &self.terrain, self.lattice.moves, search, extent)
            .map(SlackTable::into_wide)
    }

    /// Goes on from a finished table, with the search's ends as further goals.
    pub(super) fn lower(
        &self,
        search: &Search<'_>,
        extent: Extent,
        slacks: Vec<u64>,
    ) -> Result<Vec<u64>, Error> {
        search::lower_on_cells(
            self,
            &self.terrain,
            self.lattice.moves,
            search,
            extent,
            slacks.into(),
        )
        .map(SlackTable::into_wide)
    }

    #[inline(always)]
    fn gain_along(&self, from: usize, to: usize, axis: Axis) -> Option<i64> {
        let (from, to) = if self.terrain.is_reversed {
            (to, from)
        } else {
            (from, to)
        };
        self.terrain.gain_between(
            (from, self.lattice.value(from)),
            (to, self.lattice.value(to)),
            axis,
        )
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
        self.lattice
            .around(from, self.terrain.is_reversed, |to, axis| {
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
        let Terrain {
            energy,
            is_reversed,
            ..
        } = &self.terrain;
        let potential = energy.potential(self.lattice.value(place));
        (if *is_reversed {
            energy.most_potential - potential
        } else {
            potential
        }) as u64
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
    fn costs<S: Simd>(
        &self,
        here: Cells<S>,
        there: Cells<S>,
        axis: Axis,
        row: usize,
    ) -> (f64x8<S>, f64x8<S>) {
        let (here, there) = if self.is_reversed {
            (there, here)
        } else {
            (here, there)
        };
        let simd = here.values.simd;
        let stride = self.stride(row, axis).map(
            #[inline(always)]
            |&number| f64x8::splat(simd, number),
        );
        self.energy.costs(here, there, stride)
    }

    #[inline(always)]
    fn potential(&self, height: f64) -> f64 {
        let potential = (height * self.energy.lift).floor();
        if self.is_reversed {
            self.energy.most_potential as f64 - potential
        } else {
            potential
        }
    }
}

pub(super) struct TimedSlopes<'t> {
    terrain: Terrain<'t>,
    /// In microseconds, by row and then by `Axis`. One entry serves all rows if they have one size.
    times: Vec<[u64; 3]>,
}

impl<'t> TimedSlopes<'t> {
    pub(super) fn new(terrain: Terrain<'t>) -> Result<Self, Error> {
        let rows = terrain.row_sizes().map_or(1, <[_]>::len);
        let mut times = memory::filled([0; 3], rows)?;
        for (row, times) in times.iter_mut().enumerate() {
            for (time, length) in times.iter_mut().zip(terrain.lengths(row)) {
                *time = terrain.vehicle().time_over(length)?;
            }
        }
        Ok(Self { terrain, times })
    }
}

impl CellMoves for TimedSlopes<'_> {
    fn between(&self, from: (usize, i64), to: (usize, i64), axis: Axis) -> Option<(i64, u64)> {
        let gain = self.terrain.gain_between(from, to, axis)?;
        let row = if self.times.len() == 1 {
            0
        } else {
            self.terrain.upper_row(from.0, to.0)
        };
        Some((gain, self.times[row][axis as usize]))
    }

    fn lap(&self, place: usize) -> Option<(i64, u64)> {
        let Terrain {
            heights,
            chargers,
            lap_gain,
            ..
        } = self.terrain;
        let is_charger = !chargers.is_empty()
            && chargers
                .binary_search(&Pos::from_index(place, heights.cols()))
                .is_ok();
        is_charger.then_some((lap_gain, Vehicle::LAP_TIME))
    }

    fn least_time(&self) -> u64 {
        self.times.iter().flatten().copied().min().unwrap_or(0)
    }

    fn potential(&self, height: i64) -> Option<u64> {
        Some(self.terrain.energy.potential(height) as u64)
    }
}
