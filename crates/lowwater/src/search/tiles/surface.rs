//! What the tile search asks of a map of cells.

use fearless_simd::{Simd, f64x8};

use crate::grid::Grid;
use crate::grid::lattice::Axis;

/// Some cells of a surface.
#[derive(Clone, Copy)]
pub(crate) struct Cells<S: Simd> {
    pub(crate) values: f64x8<S>,
    /// Their values in the surface's cover, if it has one.
    pub(crate) cover: f64x8<S>,
}

/// A grid on which the cost of a move follows from its row and the values at its two ends.
pub(crate) trait Surface: Copy + Sync {
    /// Whether a cost may be negative.
    const HAS_GAINS: bool;
    /// Whether every move out of a cell costs just that cell's loss.
    const IS_LOSSES: bool = false;

    fn grid(&self) -> &Grid<'_>;

    /// A second value for each cell, row after row.
    fn cover(&self) -> Option<&[i32]> {
        None
    }

    /// What is taken from each cell before it becomes a float.
    fn datum(&self) -> i64 {
        0
    }

    /// Whether cells that are rounded to floats still give exact costs. A cost of 2^53 or more need
    /// only be as large.
    fn fits_floats(&self) -> bool {
        true
    }

    /// The costs of the moves from `here` to `there`, and back. They must be exactly the negated
    /// gains of the same map as a `Network`. A wall is NaN, and a move from it costs infinity.
    /// The moves lie in `row`, or between it and the next.
    fn costs<S: Simd>(
        &self,
        here: Cells<S>,
        there: Cells<S>,
        axis: Axis,
        row: usize,
    ) -> (f64x8<S>, f64x8<S>);

    /// The network's potential at a cell of this value: a whole number under 2^51.
    fn potential(&self, _value: f64) -> f64 {
        0.0
    }
}
