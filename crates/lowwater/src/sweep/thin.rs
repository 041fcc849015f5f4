//! Quicker loops for shapes that are too thin for the vector kernel. Each gives up on what is
//! unusual, and leaves that to the scalar sweep.

use std::array;
use std::hint::select_unpredictable;

use super::tile::{Borders, Limits, Tile};
use crate::grid::{Cell, widen};
use crate::slack::{MAX_SLACK, before};

/// How many rows are swept together. The slacks between them stay in registers.
const GROUP: usize = 4;

/// Sweeps a tile with no goal, wall or cap, and checks nothing on the way. If a slack might grow too
/// large it returns `false`, and leaves the borders as they were.
pub(super) fn sweep<T: Cell>(tile: &Tile<'_, T>, limits: &Limits, borders: Borders<'_>) -> bool {
    let Borders {
        below,
        right,
        record,
    } = borders;
    if tile.wall.is_some() || limits.cap.is_some() || record.is_some() {
        return false;
    }
    // Every cell has a way out through the corner, which bounds its slack.
    let after_corner = below[below.len() - 1].min(right[right.len() - 1]);
    let most_loss = 1_u64 << (8 * size_of::<T>() - 1);
    let most_steps = (below.len() + right.len()) as u64;
    if after_corner.saturating_add(most_loss.saturating_mul(most_steps)) > MAX_SLACK {
        return false;
    }
    let (odd_rows, groups) = right.as_rchunks_mut::<GROUP>();
    let mut top = tile.area.rows.end;
    for right in groups.iter_mut().rev() {
        top -= GROUP;
        sweep_rows(tile, top, below, right);
    }
    for right in odd_rows.iter_mut().rev() {
        top -= 1;
        sweep_rows(tile, top, below, array::from_mut(right));
    }
    true
}

/// Sweeps the rows from `top` on together, column by column.
#[inline(always)]
fn sweep_rows<T: Cell, const ROWS: usize>(
    tile: &Tile<'_, T>,
    top: usize,
    below: &mut [u64],
    right: &mut [u64; ROWS],
) {
    let mut gains: [&[T]; ROWS] = [&[]; ROWS];
    for (line, gains) in gains.iter_mut().enumerate() {
        *gains = &tile.row(top + line)[..below.len()];
    }
    let mut slacks = *right;
    for col in (0..below.len()).rev() {
        let mut under = below[col];
        for line in (0..ROWS).rev() {
            let next = select_unpredictable(slacks[line] < under, slacks[line], under);
            under = before(next, widen(gains[line][col]));
            slacks[line] = under;
        }
        below[col] = under;
    }
    *right = slacks;
}

/// The slack at the first cell of a single row that ends at the only goal, which takes no memory to
/// find. `None` if the row has a wall, or a slack over `most`.
pub(super) fn single_row<T: Cell>(
    gains: &[T],
    wall: Option<i64>,
    arrive: u64,
    most: u64,
) -> Option<u64> {
    let mut slack = arrive;
    for &gain in gains.iter().rev() {
        if slack > most || wall == Some(widen(gain)) {
            return None;
        }
        slack = before(slack, widen(gain));
    }
    (slack <= most).then_some(slack)
}
