//! The cost of every move within a tile, computed once for each visit.

use fearless_simd::prelude::*;

use super::row::{Line, Row, SIDE, Square};
use super::surface::{Cells, LaneRows, Surface};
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

/// A tile's cells.
#[derive(Default)]
pub(super) struct TileCells {
    pub(super) values: Square,
    pub(super) cover: Square,
}

/// How a view of a tile lies on the map.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    /// The map's row in which the tile begins.
    pub(super) top: usize,
    /// The view's rows are the map's columns.
    pub(super) is_transposed: bool,
}

impl Placement {
    /// Where the moves from a row of the view to the next one lie, for each half of that row.
    #[inline(always)]
    fn lane_rows(self, row: usize) -> [LaneRows; 2] {
        if self.is_transposed {
            [
                LaneRows::From(self.top),
                LaneRows::From(self.top + SIDE / 2),
            ]
        } else {
            [LaneRows::All(self.top + row); 2]
        }
    }
}

/// One row of `TileCells`, in vectors.
#[derive(Clone, Copy)]
struct RowCells<S: Simd> {
    values: Row<S>,
    cover: Row<S>,
}

impl Costs {
    #[inline(always)]
    pub(super) fn fill_straight<S: Simd>(
        &mut self,
        simd: S,
        surface: &impl Surface,
        cells: &TileCells,
        placement: Placement,
    ) {
        let axis = if placement.is_transposed {
            Axis::Across
        } else {
            Axis::Down
        };
        for row in 0..SIDE - 1 {
            let (upper, lower) = (
                RowCells::load(simd, cells, row),
                RowCells::load(simd, cells, row + 1),
            );
            let (down, up) = both_ways(surface, upper, lower, axis, placement.lane_rows(row));
            down.store(&mut self.down[row].straight);
            up.store(&mut self.up[row].straight);
        }
    }

    #[inline(always)]
    pub(super) fn fill_diagonals<S: Simd>(
        &mut self,
        simd: S,
        surface: &impl Surface,
        cells: &TileCells,
        placement: Placement,
        has_walls: bool,
    ) {
        for row in 0..SIDE - 1 {
            // The corners of each block of 2×2 cells.
            let mut upper_left = RowCells::load(simd, cells, row);
            let mut lower_left = RowCells::load(simd, cells, row + 1);
            let mut upper_right = upper_left.shift_left();
            let mut lower_right = lower_left.shift_left();
            if has_walls {
                // One wall shuts both diagonals of a block, so its NaN is spread to all four corners.
                let Row([left, right]) = (upper_left.values + upper_right.values)
                    + (lower_left.values + lower_right.values);
                let wall_or_zero = Row([left * 0.0, right * 0.0]);
                for corner in [
                    &mut upper_left,
                    &mut upper_right,
                    &mut lower_left,
                    &mut lower_right,
                ] {
                    corner.values = corner.values + wall_or_zero;
                }
            }
            let (down, up) = both_ways(
                surface,
                upper_left,
                lower_right,
                Axis::Diagonal,
                placement.lane_rows(row),
            );
            down.store(&mut self.down[row].to_right);
            up.store(&mut self.up[row].to_left);
            let (down, up) = both_ways(
                surface,
                upper_right,
                lower_left,
                Axis::Diagonal,
                placement.lane_rows(row),
            );
            down.store(&mut self.down[row].to_left);
            up.store(&mut self.up[row].to_right);
        }
    }
}

impl<S: Simd> RowCells<S> {
    #[inline(always)]
    fn load(simd: S, cells: &TileCells, row: usize) -> Self {
        Self {
            values: Row::load(simd, &cells.values[row]),
            cover: Row::load(simd, &cells.cover[row]),
        }
    }

    /// Each cell takes the place of the one on its left, and a wall that of the last.
    #[inline(always)]
    fn shift_left(self) -> Self {
        Self {
            values: self.values.shift_left(f64::NAN),
            cover: self.cover.shift_left(0.0),
        }
    }

    #[inline(always)]
    fn half(self, half: usize) -> Cells<S> {
        Cells {
            values: self.values.0[half],
            cover: self.cover.0[half],
        }
    }
}

#[inline(always)]
fn both_ways<S: Simd>(
    surface: &impl Surface,
    here: RowCells<S>,
    there: RowCells<S>,
    axis: Axis,
    rows: [LaneRows; 2],
) -> (Row<S>, Row<S>) {
    let (left_out, left_back) = surface.costs(here.half(0), there.half(0), axis, rows[0]);
    let (right_out, right_back) = surface.costs(here.half(1), there.half(1), axis, rows[1]);
    (Row([left_out, right_out]), Row([left_back, right_back]))
}
