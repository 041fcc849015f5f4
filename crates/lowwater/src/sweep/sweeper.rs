//! Sweeping one tile by the fastest means that is exact for it.

use super::kernel::Buffers;
use super::shape::{Area, CHUNK, MIN_COLS};
use super::tile::{Borders, Limits, Tile};
use super::{scalar, thin, vector};
use crate::backend::Backend;
use crate::error::Error;
use crate::grid::{Cell, Grid, with_cells};
use crate::place::Pos;
use crate::plan::Plan;

/// With fewer rows than this, most of the kernel's lanes would idle.
const MIN_ROWS: usize = 4;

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
            saturates: plan.saturates,
            dead_ends: plan.bounds.cap.is_some() || !plan.is_goal(whole.corner()),
        };
        let goals = if plan.goals == [whole.corner()] {
            &[]
        } else {
            &plan.goals[..]
        };
        Self {
            backend,
            limits,
            goals,
            narrow: Buffers::default(),
            wide: Buffers::default(),
        }
    }

    /// The shadow of a wall can reach into slabs that have none.
    pub(super) fn note_walls(&mut self, has_walls: bool) {
        self.limits.dead_ends |= has_walls;
    }

    /// Sweeps `area` of a slab whose first row is row `top` of the whole grid.
    pub(super) fn sweep(
        &mut self,
        slab: &Grid<'_>,
        top: usize,
        area: &Area,
        borders: Borders<'_>,
    ) -> Result<(), Error> {
        self.note_walls(slab.wall.is_some());
        with_cells!(&slab.cells, layout => {
            self.around_goals(&Tile { layout, top, area: area.clone(), wall: slab.wall }, borders)
        })
    }

    /// The kernel knows nothing of goals, so the rows that hold one go to the scalar sweep.
    fn around_goals<T: Cell>(
        &mut self,
        tile: &Tile<'_, T>,
        mut borders: Borders<'_>,
    ) -> Result<(), Error> {
        let Area { rows, cols } = tile.area.clone();
        let goals = self.goals;
        let in_rows = &goals[goals.partition_point(|goal| goal.row < rows.start)
            ..goals.partition_point(|goal| goal.row < rows.end)];
        let mut end = rows.end;
        for in_row in in_rows.chunk_by(|a, b| a.row == b.row).rev() {
            if in_row.iter().any(|goal| cols.contains(&goal.col)) {
                let row = in_row[0].row;
                let line = in_row[0].row - rows.start;
                self.without_goals(
                    &tile.part(row + 1..end, cols.clone()),
                    borders.part(line + 1..end - rows.start, 0..cols.len()),
                )?;
                let part = tile.part(row..row + 1, cols.clone());
                let borders = borders.part(line..line + 1, 0..cols.len());
                scalar::sweep(&part, &self.limits, borders, |at| {
                    in_row.binary_search(&at).is_ok()
                })?;
                end = row;
            }
        }
        self.without_goals(
            &tile.part(rows.start..end, cols.clone()),
            borders.part(0..end - rows.start, 0..cols.len()),
        )
    }

    /// Sweeps a tile that has no goal.
    fn without_goals<T: Cell>(
        &mut self,
        tile: &Tile<'_, T>,
        mut borders: Borders<'_>,
    ) -> Result<(), Error> {
        let Area { rows, cols } = tile.area.clone();
        let height = rows.len();
        let width = cols.len();
        let mut left = width;
        if height >= MIN_ROWS && width >= MIN_COLS {
            let remainder = width % CHUNK;
            let whole_chunks = tile.part(rows.clone(), cols.start + remainder..cols.end);
            let backend = self.backend;
            let limits = &self.limits;
            let done = (size_of::<T>() <= size_of::<i32>()
                && vector::sweep(
                    backend,
                    &whole_chunks,
                    limits,
                    borders.part(0..height, remainder..width),
                    &mut self.narrow,
                ))
                || vector::sweep(
                    backend,
                    &whole_chunks,
                    limits,
                    borders.part(0..height, remainder..width),
                    &mut self.wide,
                );
            if done {
                left = remainder;
            }
        }
        if height == 0 || left == 0 {
            return Ok(());
        }
        let rest = tile.part(rows, cols.start..cols.start + left);
        if thin::sweep(&rest, &self.limits, borders.part(0..height, 0..left)) {
            return Ok(());
        }
        scalar::sweep(
            &rest,
            &self.limits,
            borders.part(0..height, 0..left),
            |_| false,
        )
    }
}
