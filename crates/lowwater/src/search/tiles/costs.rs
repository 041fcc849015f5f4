//! The cost of every move within a tile, computed once for each visit.

use fearless_simd::f64x8;
use fearless_simd::prelude::*;

use super::row::{Line, Row, SIDE, Square};
use super::surface::Surface;
use crate::map::grid::lattice::Axis;

/// The costs of the moves from one row to a neighbouring one. A diagonal is kept under the left
/// one of its two columns.
#[derive(Clone, Copy, Default)]
pub(super) struct RowCosts {
    pub(super) straight: Line,
    pub(super) to_right: Line,
    pub(super) to_left: Line,
}

/// The moves between each row of a tile and the one below it.
#[derive(Default)]
pub(super) struct Costs {
    pub(super) down: [RowCosts; SIDE - 1],
    pub(super) up: [RowCosts; SIDE - 1],
}

impl Costs {
    /// `axis` is the way that the rows of `values` follow each other on the map.
    #[inline(always)]
    pub(super) fn fill_straight<S: Simd>(&mut self, simd: S, surface: &impl Surface, values: &Square, axis: Axis) {
        for row in 0..SIDE - 1 {
            let (upper, lower) = (Row::load(simd, &values[row]), Row::load(simd, &values[row + 1]));
            let (down, up) = both_ways(surface, upper, lower, axis);
            down.store(&mut self.down[row].straight);
            up.store(&mut self.up[row].straight);
        }
    }

    #[inline(always)]
    pub(super) fn fill_diagonals<S: Simd>(
        &mut self,
        simd: S,
        surface: &impl Surface,
        values: &Square,
        has_walls: bool,
    ) {
        for row in 0..SIDE - 1 {
            // The corners of each block of 2×2 cells.
            let (mut upper_left, mut lower_left) = (Row::load(simd, &values[row]), Row::load(simd, &values[row + 1]));
            let (mut upper_right, mut lower_right) = (upper_left.shift_left(f64::NAN), lower_left.shift_left(f64::NAN));
            if has_walls {
                // One wall shuts both diagonals of a block, so its NaN is spread to all four corners.
                let Row([left, right]) = (upper_left + upper_right) + (lower_left + lower_right);
                let wall_or_zero = Row([left * 0.0, right * 0.0]);
                (upper_left, upper_right) = (upper_left + wall_or_zero, upper_right + wall_or_zero);
                (lower_left, lower_right) = (lower_left + wall_or_zero, lower_right + wall_or_zero);
            }
            let (down, up) = both_ways(surface, upper_left, lower_right, Axis::Diagonal);
            down.store(&mut self.down[row].to_right);
            up.store(&mut self.up[row].to_left);
            let (down, up) = both_ways(surface, upper_right, lower_left, Axis::Diagonal);
            down.store(&mut self.down[row].to_left);
            up.store(&mut self.up[row].to_right);
        }
    }
}

#[inline(always)]
fn both_ways<S: Simd>(surface: &impl Surface, here: Row<S>, there: Row<S>, axis: Axis) -> (Row<S>, Row<S>) {
    let left: (f64x8<S>, f64x8<S>) = surface.costs(here.0[0], there.0[0], axis);
    let right = surface.costs(here.0[1], there.0[1], axis);
    (Row([left.0, right.0]), Row([left.1, right.1]))
}
