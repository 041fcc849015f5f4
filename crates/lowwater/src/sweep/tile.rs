//! A tile: a rectangle of cells that is swept at once, from the slacks on two of its borders.

use std::ops::Range;

use super::record::Record;
use super::shape::Area;
use crate::grid::{Cell, Layout};

/// The rules as the sweep needs them, in slack.
pub(super) struct Limits {
    pub(super) cap: Option<u64>,
    pub(super) arrive: u64,
    /// As in the plan.
    pub(super) saturates: bool,
    /// Whether a cell may have no route for a reason other than a wall in its own tile.
    pub(super) dead_ends: bool,
}

/// The cells of `area`, which lie in a slab whose first row is row `top` of the whole grid.
pub(super) struct Tile<'a, T: Cell> {
    pub(super) layout: &'a Layout<'a, T>,
    pub(super) top: usize,
    pub(super) area: Area,
    pub(super) wall: Option<i64>,
}

impl<'a, T: Cell> Tile<'a, T> {
    #[inline]
    pub(super) fn row(&self, row: usize) -> &'a [T] {
        &self.layout.row(row - self.top)[self.area.cols.clone()]
    }

    pub(super) fn part(&self, rows: Range<usize>, cols: Range<usize>) -> Self {
        Self {
            area: Area { rows, cols },
            ..*self
        }
    }
}

/// The slacks around a tile. A sweep moves them to the tile's far side.
pub(super) struct Borders<'a> {
    /// On entry the row under the tile; on return the tile's top row.
    pub(super) below: &'a mut [u64],
    /// On entry the column to the tile's right; on return the tile's first column.
    pub(super) right: &'a mut [u64],
    pub(super) record: Option<&'a mut Record>,
}

impl Borders<'_> {
    /// The borders of a part of the tile, given by offsets into it.
    pub(super) fn part(&mut self, lines: Range<usize>, offsets: Range<usize>) -> Borders<'_> {
        Borders {
            below: &mut self.below[offsets],
            right: &mut self.right[lines],
            record: self.record.as_deref_mut(),
        }
    }
}
