//! How a map is cut into tiles.
//!
//! Neighbouring tiles share the row or column between them. So every move lies within some tile,
//! and a tile can be relaxed with no look at its surroundings.

use std::ops::Range;

use super::row::SIDE;

/// From one tile's first row or column to the next tile's.
pub(super) const STRIDE: usize = SIDE - 1;

/// Tiles are numbered row after row. The last ones may hang over the map's edge.
#[derive(Clone, Copy)]
pub(super) struct Tiling {
    rows: usize,
    cols: usize,
    down: usize,
    across: usize,
}

/// The part of a tile that is on the map.
pub(super) struct Area {
    pub(super) rows: Range<usize>,
    pub(super) cols: Range<usize>,
    map_cols: usize,
}

impl Area {
    #[inline(always)]
    pub(super) fn is_whole(&self) -> bool {
        self.rows.len() == SIDE && self.cols.len() == SIDE
    }

    /// The numbers of the places in each row.
    #[inline(always)]
    pub(super) fn places(&self) -> impl Iterator<Item = Range<usize>> {
        self.rows
            .clone()
            .map(|row| row * self.map_cols + self.cols.start..row * self.map_cols + self.cols.end)
    }
}

impl Tiling {
    pub(super) fn new(rows: usize, cols: usize) -> Self {
        let tiles = |cells: usize| (cells - 1).div_ceil(STRIDE).max(1);
        Self {
            rows,
            cols,
            down: tiles(rows),
            across: tiles(cols),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.down * self.across
    }

    pub(super) fn area(&self, tile: usize) -> Area {
        let (top, left) = (tile / self.across * STRIDE, tile % self.across * STRIDE);
        Area {
            rows: top..self.rows.min(top + SIDE),
            cols: left..self.cols.min(left + SIDE),
            map_cols: self.cols,
        }
    }

    pub(super) fn neighbour(&self, tile: usize, (down, across): (isize, isize)) -> Option<usize> {
        let row = (tile / self.across)
            .checked_add_signed(down)
            .filter(|&row| row < self.down)?;
        let col = (tile % self.across)
            .checked_add_signed(across)
            .filter(|&col| col < self.across)?;
        Some(row * self.across + col)
    }

    /// The one to four tiles that a place is in.
    pub(super) fn tiles_with(&self, place: usize) -> impl Iterator<Item = usize> {
        let along = |cell: usize, tiles: usize| {
            cell.saturating_sub(1) / STRIDE..=(cell / STRIDE).min(tiles - 1)
        };
        let cols = along(place % self.cols, self.across);
        along(place / self.cols, self.down)
            .flat_map(move |row| cols.clone().map(move |col| row * self.across + col))
    }
}
