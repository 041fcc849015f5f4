//! The plain sweep: the specification of the right-down solver. Brute force checks it, and it
//! checks the vector kernel. It also sweeps what the kernel does not: slivers, rows that hold a
//! goal, and tiles in which a need passes 64 bits.

use std::hint::select_unpredictable;

use super::tile::{Block, Borders, Limits};
use crate::grid::widen;
use crate::plan::{MAX_SLACK, NO_ROUTE, before};
use crate::{Cell, Error, Pos};

/// Sweeps `block`. A cell for which `is_goal` holds may end the route.
#[inline(always)]
pub(super) fn sweep<T: Cell>(
    block: &Block<'_, T>,
    limits: &Limits,
    borders: Borders<'_>,
    is_goal: impl Fn(Pos) -> bool,
) -> Result<(), Error> {
    let Borders { below, right, mut record } = borders;
    let most = limits.cap.unwrap_or(MAX_SLACK);
    for (row, right) in block.area.rows.clone().zip(right).rev() {
        let mut slack = *right;
        for (offset, (below, &gain)) in below.iter_mut().zip(block.row(row)).enumerate().rev() {
            let (at, gain) = (Pos::new(row, block.area.cols.start + offset), widen(gain));
            let mut next = select_unpredictable(slack < *below, slack, *below);
            if is_goal(at) {
                next = next.min(limits.arrive);
            }
            slack = before(next, gain);
            if next == NO_ROUTE || block.wall == Some(gain) {
                slack = no_route();
            } else if slack > most {
                limits.cap.ok_or(Error::Overflow { at: Some(at) })?;
                slack = no_route();
            }
            *below = slack;
        }
        *right = slack;
        if let Some(record) = &mut record {
            let offsets = record.offsets(&block.area.cols);
            for (slack, offset) in record.row_mut(row, &block.area.cols).iter_mut().zip(offsets) {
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
