//! The moves of a terrain whose cells differ in size from row to row, as they do in degrees.
//!
//! A move along a row has that row's width. A move between two rows has the mean of their sizes, and
//! is kept under the upper one.

use fearless_simd::f64x8;
use fearless_simd::prelude::*;

use super::energy::{Energy, Stride};
use crate::error::Error;
use crate::map::grid::lattice::Axis;
use crate::memory;
use crate::search::tiles::surface::{LaneRows, OVERHANG};

#[derive(Clone, Debug)]
pub(super) struct RowMoves {
    /// Each row's cell size in metres, across and down.
    pub(super) sizes: Vec<(f64, f64)>,
    /// By `Axis`. Each number has a list with an entry for each row, so that a vector can load several rows.
    strides: [Stride<Vec<f64>>; 3],
}

/// The lengths of the moves that start in a row, by `Axis`. `below` is the size of the next row.
pub(super) fn lengths(size: (f64, f64), below: (f64, f64)) -> [f64; 3] {
    let across = size.0.midpoint(below.0);
    let down = size.1.midpoint(below.1);
    [size.0, down, across.hypot(down)]
}

impl RowMoves {
    /// Also makes `energy`'s bounds hold for these moves.
    pub(super) fn new(energy: &mut Energy, sizes: Vec<(f64, f64)>) -> Result<Self, Error> {
        let list = || memory::filled(0.0, sizes.len() + OVERHANG);
        let lists = || {
            Ok::<_, Error>(Stride {
                flat: list()?,
                per_cover: list()?,
                standing: list()?,
                most_rise: list()?,
            })
        };
        let mut moves = Self {
            strides: [lists()?, lists()?, lists()?],
            sizes,
        };
        for row in 0..moves.sizes.len() {
            let strides = energy.admit(moves.lengths(row))?;
            for (lists, stride) in moves.strides.iter_mut().zip(strides) {
                lists.flat[row] = stride.flat;
                lists.per_cover[row] = stride.per_cover;
                lists.standing[row] = stride.standing;
                lists.most_rise[row] = stride.most_rise;
            }
        }
        Ok(moves)
    }

    pub(super) fn lengths(&self, row: usize) -> [f64; 3] {
        let size = self.sizes[row];
        lengths(size, self.sizes.get(row + 1).copied().unwrap_or(size))
    }

    #[inline(always)]
    pub(super) fn stride(&self, row: usize, axis: Axis) -> Stride<f64> {
        self.strides[axis as usize].map(
            #[inline(always)]
            |list| list[row],
        )
    }

    #[inline(always)]
    pub(super) fn stride_in_lanes<S: Simd>(
        &self,
        simd: S,
        rows: LaneRows,
        axis: Axis,
    ) -> Stride<f64x8<S>> {
        self.strides[axis as usize].map(
            #[inline(always)]
            |list| match rows {
                LaneRows::All(row) => f64x8::splat(simd, list[row]),
                LaneRows::From(row) => f64x8::from_slice(simd, &list[row..row + 8]),
            },
        )
    }
}
