//! The plain sweep: the specification of the right-down solver. Brute force checks it, and it
//! checks the vector kernel. It also sweeps what the kernel does not: thin tiles that `thin`
//! gives up on, rows that hold a goal, and tiles in which a need passes 64 bits.

use std::hint::select_unpredictable;

use super::tile::{Borders, Limits, Tile};
use crate::error::Error;
use crate::grid::{Cell, widen};
use crate::place::Pos;
use crate::slack::{MAX_SLACK, NO_ROUTE, before};

/// Sweeps `tile`. A cell for which `is_goal` holds may end the route.
#[inline(always)]
pub(super) fn sweep<T: Cell>(
    tile: &Tile<'_, T>,
    limits: &Limits,
    borders: Borders<'_>,
    is_goal: impl Fn(Pos) -> bool,
) -> Result<(), Error> {
    let Borders {
        below,
        right,
        mut record,
    } = borders;
    let most = limits.cap.unwrap_or(MAX_SLACK);
    for (row, right) in tile.area.rows.clone().zip(right).rev() {
        let mut slack = *right;
        for (offset, (below, &gain)) in below.iter_mut().zip(tile.row(row)).enumerate().rev() {
            let at = Pos::new(row, tile.area.cols.start + offset);
            let gain = widen(gain);
            let mut next = select_unpredictable(slack < *below, slack, *below);
            if is_goal(at) {
                next = next.min(limits.arrive);
            }
            slack = before(next, gain);
            if next == NO_ROUTE || tile.wall == Some(gain) {
                slack = no_route();
            } else if slack > most {
                slack = too_large(limits).ok_or(Error::Overflow { at: Some(at) })?;
            }
            *below = slack;
        }
        *right = slack;
        if let Some(record) = &mut record {
            let offsets = record.offsets(&tile.area.cols);
            for (slack, offset) in record.row_mut(row, &tile.area.cols).iter_mut().zip(offsets) {
                *slack = below[offset];
            }
        }
    }
    Ok(())
}

/// Marks its branch as rare. As conditional moves, the checks would lengthen the chain of
/// dependent instructions that sets the speed of the loop.
#[cold]
fn no_route() -> u64 {
    NO_ROUTE
}

/// What stands for a slack over the most that is allowed, or `None` if it must be refused.
#[cold]
fn too_large(limits: &Limits) -> Option<u64> {
    match limits.cap {
        Some(_) => Some(NO_ROUTE),
        None if limits.saturates => Some(MAX_SLACK),
        None => None,
    }
}
