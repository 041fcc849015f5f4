//! The sizes and rectangles that the sweep's files share. `kernel` shows how they fit together.

use std::ops::Range;

use crate::place::Pos;

/// The lanes of a vector.
pub(super) const LANES: usize = 8;
/// The cells of a row that a lane sweeps in one step.
pub(super) const CHUNK: usize = 4;
pub(super) const ROWS_PER_LANE: usize = 2;
/// The rows that are swept at once.
pub(super) const BAND: usize = LANES * ROWS_PER_LANE;
/// How many chunks the top lane is behind the bottom one.
pub(super) const LAG: usize = LANES - 1;
/// The narrowest tile in which every lane has a chunk to sweep.
pub(super) const MIN_COLS: usize = LANES * CHUNK;

/// A rectangle of cells.
#[derive(Clone, Debug)]
pub(super) struct Area {
    pub(super) rows: Range<usize>,
    pub(super) cols: Range<usize>,
}

impl Area {
    /// The cells that can lie on a route from `start`, or `None` if every goal is behind it.
    pub(super) fn between(start: Pos, goals: &[Pos]) -> Option<Self> {
        let ahead = goals
            .iter()
            .filter(|goal| goal.row >= start.row && goal.col >= start.col);
        let last_row = ahead.clone().map(|goal| goal.row).max()?;
        let last_col = ahead.map(|goal| goal.col).max()?;
        Some(Self {
            rows: start.row..last_row + 1,
            cols: start.col..last_col + 1,
        })
    }

    pub(super) fn corner(&self) -> Pos {
        Pos::new(self.rows.end - 1, self.cols.end - 1)
    }
}

/// Cuts `range` at the multiples of `size`, and gives the last piece first.
pub(super) fn pieces(range: Range<usize>, size: usize) -> impl Iterator<Item = Range<usize>> {
    let mut end = range.end;
    std::iter::from_fn(move || {
        if end <= range.start {
            return None;
        }
        let piece = ((end - 1) / size * size).max(range.start)..end;
        end = piece.start;
        Some(piece)
    })
}
