//! Sweeping one tile by the fastest means that is exact for it.

use std::ops::Range;

use super::backend::Backend;
use super::kernel::{self, Buffers};
use super::record::Record;
use super::{Area, scalar};
use crate::grid::{Layout, with_cells};
use crate::plan::Plan;
use crate::{Cell, Error, Grid, Pos};

/// With fewer rows than this, most of the kernel's lanes would idle.
const MIN_ROWS: usize = 4;

/// The rules as the sweep needs them, in slack.
pub(super) struct Limits {
    pub(super) cap: Option<u64>,
    pub(super) arrive: u64,
    /// Whether a cell may have no route for a reason other than a wall in its own tile.
    pub(super) dead_ends: bool,
}

/// The cells of `area`, which lie in a slab whose first row is row `top` of the whole grid.
pub(super) struct Block<'a, T: Cell> {
    pub(super) layout: &'a Layout<'a, T>,
    pub(super) top: usize,
    pub(super) area: Area,
    pub(super) wall: Option<i64>,
}

impl<'a, T: Cell> Block<'a, T> {
    #[inline]
    pub(super) fn row(&self, row: usize) -> &'a [T] {
        &self.layout.row(row - self.top)[self.area.cols.clone()]
    }

    fn part(&self, rows: Range<usize>, cols: Range<usize>) -> Self {
        Self { area: Area { rows, cols }, ..*self }
    }
}

/// The slacks around a block. A sweep moves them to the block's far side.
pub(super) struct Borders<'a> {
    /// On entry the row under the block; on return the block's top row.
    pub(super) below: &'a mut [u64],
    /// On entry the column to the block's right; on return the block's first column.
    pub(super) right: &'a mut [u64],
    pub(super) record: Option<&'a mut Record>,
}

impl Borders<'_> {
    /// The borders of a part of the block, given by offsets into it.
    fn part(&mut self, lines: Range<usize>, offsets: Range<usize>) -> Borders<'_> {
        Borders { below: &mut self.below[offsets], right: &mut self.right[lines], record: self.record.as_deref_mut() }
    }
}

/// Sweeps tiles, reusing its buffers from one to the next.
pub(super) struct Sweeper<'p> {
    backend: Backend,
    limits: Limits,
    /// The sorted goals that the borders do not already stand for.
    goals: &'p [Pos],
    narrow: Buffers<i32>,
    wide: Buffers<i64>,
}

impl<'p> Sweeper<'p> {
    pub(super) fn new(whole: &Area, plan: &'p Plan<'_, Pos>, backend: Backend) -> Self {
        let limits = Limits {
            cap: plan.bounds.cap_slack(),
            arrive: plan.bounds.arrive_slack(),
            dead_ends: plan.bounds.cap.is_some() || !plan.is_goal(whole.corner()),
        };
        let goals = if plan.goals == [whole.corner()] { &[] } else { &plan.goals[..] };
        Self { backend, limits, goals, narrow: Buffers::default(), wide: Buffers::default() }
    }

    /// Sweeps `area` of a slab whose first row is row `top` of the whole grid.
    pub(super) fn sweep(
        &mut self,
        slab: &Grid<'_>,
        top: usize,
        area: &Area,
        borders: Borders<'_>,
    ) -> Result<(), Error> {
        // The shadow of a wall can reach into slabs that have none.
        self.limits.dead_ends |= slab.wall.is_some();
        with_cells!(&slab.cells, layout => {
            self.around_goals(&Block { layout, top, area: area.clone(), wall: slab.wall }, borders)
        })
    }

    /// The kernel knows nothing of goals, so the rows that hold one go to the scalar sweep.
    fn around_goals<T: Cell>(&mut self, block: &Block<'_, T>, mut borders: Borders<'_>) -> Result<(), Error> {
        let Area { rows, cols } = block.area.clone();
        let goals = self.goals;
        let in_rows = &goals
            [goals.partition_point(|goal| goal.row < rows.start)..goals.partition_point(|goal| goal.row < rows.end)];
        let mut end = rows.end;
        for in_row in in_rows.chunk_by(|a, b| a.row == b.row).rev() {
            if in_row.iter().any(|goal| cols.contains(&goal.col)) {
                let (row, line) = (in_row[0].row, in_row[0].row - rows.start);
                self.open(
                    &block.part(row + 1..end, cols.clone()),
                    borders.part(line + 1..end - rows.start, 0..cols.len()),
                )?;
                let (part, borders) =
                    (block.part(row..row + 1, cols.clone()), borders.part(line..line + 1, 0..cols.len()));
                scalar::sweep(&part, &self.limits, borders, |at| in_row.binary_search(&at).is_ok())?;
                end = row;
            }
        }
        self.open(&block.part(rows.start..end, cols.clone()), borders.part(0..end - rows.start, 0..cols.len()))
    }

    /// Sweeps a block that has no goal.
    fn open<T: Cell>(&mut self, block: &Block<'_, T>, mut borders: Borders<'_>) -> Result<(), Error> {
        let Area { rows, cols } = block.area.clone();
        let (height, width) = (rows.len(), cols.len());
        let mut left = width;
        if height >= MIN_ROWS && width >= kernel::MIN_COLS {
            let sliver = width % kernel::CHUNK;
            let whole_chunks = block.part(rows.clone(), cols.start + sliver..cols.end);
            let (backend, limits) = (self.backend, &self.limits);
            let done = (size_of::<T>() <= size_of::<i32>()
                && backend.sweep(&whole_chunks, limits, borders.part(0..height, sliver..width), &mut self.narrow))
                || backend.sweep(&whole_chunks, limits, borders.part(0..height, sliver..width), &mut self.wide);
            if done {
                left = sliver;
            }
        }
        if height == 0 || left == 0 {
            return Ok(());
        }
        let rest = block.part(rows, cols.start..cols.start + left);
        scalar::sweep(&rest, &self.limits, borders.part(0..height, 0..left), |_| false)
    }
}
