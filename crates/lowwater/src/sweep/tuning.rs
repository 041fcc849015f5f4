//! The choice of threads and tile sizes.

use super::shape::{Area, BAND};
use crate::backend::Backend;
use crate::place::Pos;
use crate::plan::Plan;

/// Starting a thread costs about as much as sweeping half of this many cells.
const CELLS_PER_THREAD: usize = 1 << 20;

/// How the work is cut up and carried out. No choice here changes a result.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tuning {
    pub(super) backend: Backend,
    pub(super) threads: usize,
    pub(super) tile_rows: usize,
    pub(super) tile_cols: usize,
    /// The spacing of the columns that are kept as checkpoints. A finer or a coarser one is no faster.
    pub(super) checkpoint_cols: usize,
}

impl Tuning {
    /// Wide tiles: the kernel loses a few steps at each end of a band.
    pub(super) fn for_answer(area: &Area, plan: &Plan<'_, Pos>) -> Self {
        let worthwhile = (area.rows.len().saturating_mul(area.cols.len()) / CELLS_PER_THREAD)
            .min(area.cols.len() / 512);
        let allowed = || plan.thread_count();
        let threads = if worthwhile > 1 {
            worthwhile.min(allowed())
        } else {
            1
        };
        // A narrow tile is made taller, so that its fixed costs stay small beside its cells.
        let tile_rows = if area.cols.len() < 512 { 1024 } else { 128 };
        Self {
            backend: Backend::best(),
            threads,
            tile_rows,
            tile_cols: 16384,
            checkpoint_cols: 512,
        }
    }

    /// A height of `2 √rows` balances the rows kept as checkpoints against those swept again.
    pub(super) fn for_route(area: &Area, plan: &Plan<'_, Pos>) -> Self {
        let tile_rows = (2 * area.rows.len().isqrt()).next_multiple_of(BAND).max(64);
        Self {
            tile_rows,
            ..Self::for_answer(area, plan)
        }
    }

    /// Small tiles, whose records stay in the cache.
    pub(super) fn for_table(area: &Area, plan: &Plan<'_, Pos>) -> Self {
        Self {
            tile_rows: 64,
            tile_cols: 512,
            ..Self::for_answer(area, plan)
        }
    }
}
