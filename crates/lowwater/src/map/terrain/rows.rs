//! The moves of a terrain whose cells differ in size from row to row, as they do in degrees.
//!
//! A move along a row has that row's width. A move between two rows has the mean of their sizes, and
//! is kept under the upper one.

use super::energy::{Energy, Stride};
use crate::error::Error;
use crate::grid::lattice::Axis;
use crate::memory;

#[derive(Clone, Debug)]
pub(super) struct RowMoves {
    /// Each row's cell size in metres, across and down.
    pub(super) sizes: Vec<(f64, f64)>,
    /// By row, and then by `Axis`.
    strides: Vec<[Stride<f64>; 3]>,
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
        let mut moves = Self {
            strides: memory::filled(Default::default(), sizes.len())?,
            sizes,
        };
        for row in 0..moves.sizes.len() {
            moves.strides[row] = energy.admit(moves.lengths(row))?;
        }
        Ok(moves)
    }

    pub(super) fn lengths(&self, row: usize) -> [f64; 3] {
        let size = self.sizes[row];
        lengths(size, self.sizes.get(row + 1).copied().unwrap_or(size))
    }

    #[inline(always)]
    pub(super) fn stride(&self, row: usize, axis: Axis) -> Stride<f64> {
        self.strides[row][axis as usize]
    }
}
