//! Recovering a route without a full table: keep the slacks of every so many rows and columns as
//! checkpoints, and sweep again only the tiles between them that the route enters.

use std::ops::Range;
use std::sync::Mutex;

use super::kept::rows_in;
use super::record::Record;
use super::shape::Area;
use super::strip::{Sink, lock, slack_under};
use super::sweeper::Sweeper;
use super::tile::Borders;
use super::tuning::Tuning;
use crate::error::Error;
use crate::grid::Grid;
use crate::memory;
use crate::outcome::Solution;
use crate::place::Pos;
use crate::plan::Plan;
use crate::route::Route;
use crate::slack::NO_ROUTE;

/// Slabs with the numbers of their first rows: the lowest first, then each directly above the last.
type Slabs<'a> = [(usize, &'a Grid<'a>)];

pub(super) struct Checkpoints<'p> {
    whole: Area,
    plan: &'p Plan<'p, Pos>,
    tuning: Tuning,
    /// The top row of every row of tiles but the first.
    top_rows: Vec<u64>,
    /// The first column of every column of tiles but the first.
    first_cols: Vec<u64>,
}

/// Which of the kept borders lies at `line`, if one does, among those inside `range`.
fn border_at(line: usize, range: &Range<usize>, tile: usize) -> Option<usize> {
    (line > range.start && line < range.end && line.is_multiple_of(tile))
        .then(|| line / tile - range.start / tile - 1)
}

fn border_count(range: &Range<usize>, tile: usize) -> usize {
    (range.end - 1) / tile - range.start / tile
}

fn in_top_rows(whole: &Area, tuning: Tuning) -> usize {
    border_count(&whole.rows, tuning.tile_rows).saturating_mul(whole.cols.len())
}

fn in_first_cols(whole: &Area, tuning: Tuning) -> usize {
    border_count(&whole.cols, tuning.checkpoint_cols).saturating_mul(whole.rows.len())
}

impl Sink for Mutex<Checkpoints<'_>> {
    fn record(&self) -> Option<Record> {
        Some(Record::new(lock(self).tuning.checkpoint_cols))
    }

    fn store(&self, area: &Area, top_row: &[u64], record: &Record) {
        let checkpoints = &mut *lock(self);
        if let Some(range) = checkpoints.top_row(area.rows.start, &area.cols) {
            checkpoints.top_rows[range].copy_from_slice(top_row);
        }
        for col in record
            .offsets(&area.cols)
            .map(|offset| area.cols.start + offset)
        {
            if let Some(range) = checkpoints.first_col(col, &area.rows) {
                for (slack, row) in checkpoints.first_cols[range]
                    .iter_mut()
                    .zip(area.rows.clone())
                {
                    *slack = record.row(row, &(col..col + 1))[0];
                }
            }
        }
    }
}

impl<'p> Checkpoints<'p> {
    pub(super) fn new(
        whole: &Area,
        plan: &'p Plan<'p, Pos>,
        tuning: Tuning,
    ) -> Result<Self, Error> {
        let top_rows = memory::zeroed(in_top_rows(whole, tuning))?;
        let first_cols = memory::zeroed(in_first_cols(whole, tuning))?;
        Ok(Self {
            whole: whole.clone(),
            plan,
            tuning,
            top_rows,
            first_cols,
        })
    }

    pub(super) fn slacks_kept(whole: &Area, tuning: Tuning) -> usize {
        in_top_rows(whole, tuning).saturating_add(in_first_cols(whole, tuning))
    }

    fn top_row(&self, row: usize, cols: &Range<usize>) -> Option<Range<usize>> {
        let border = border_at(row, &self.whole.rows, self.tuning.tile_rows)?;
        let first = border * self.whole.cols.len() + cols.start - self.whole.cols.start;
        Some(first..first + cols.len())
    }

    fn first_col(&self, col: usize, rows: &Range<usize>) -> Option<Range<usize>> {
        let border = border_at(col, &self.whole.cols, self.tuning.checkpoint_cols)?;
        let first = border * self.whole.rows.len() + rows.start - self.whole.rows.start;
        Some(first..first + rows.len())
    }

    /// Walks from the start, whose slack is `slack`, to a goal. `with_rows` must call its second
    /// argument with slabs that hold the given rows. `has_walls` is about the whole area.
    pub(super) fn follow<E: From<Error>>(
        &self,
        slack: u64,
        has_walls: bool,
        mut with_rows: impl FnMut(
            Range<usize>,
            &mut dyn FnMut(&Slabs<'_>) -> Result<(), Error>,
        ) -> Result<(), E>,
    ) -> Result<Option<Solution<Pos>>, E> {
        if slack == NO_ROUTE {
            return Ok(None);
        }
        let Area { rows, cols } = &self.whole;
        let mut walk = Walk {
            checkpoints: self,
            sweeper: Sweeper::new(&self.whole, self.plan, self.tuning.backend),
            next: Some((Pos::new(rows.start, cols.start), slack)),
            places: Vec::new(),
            gains: Vec::new(),
            record: Record::new(1),
        };
        walk.sweeper.note_walls(has_walls);
        memory::reserve(&mut walk.places, rows.len() + cols.len())?;
        memory::reserve(&mut walk.gains, rows.len() + cols.len())?;
        while let Some((Pos { row, .. }, _)) = walk.next {
            let end = (row + 1)
                .next_multiple_of(self.tuning.tile_rows)
                .min(rows.end);
            with_rows(row..end, &mut |slabs| {
                while let Some((at, slack)) = walk.next.filter(|(at, _)| at.row < end) {
                    let cols_end = (at.col + 1)
                        .next_multiple_of(self.tuning.checkpoint_cols)
                        .min(cols.end);
                    walk.cross(
                        slabs,
                        &Area {
                            rows: at.row..end,
                            cols: at.col..cols_end,
                        },
                        slack,
                    )?;
                }
                Ok(())
            })?;
            self.plan.report(end - rows.start, rows.len())?;
        }
        Ok(Solution::new(
            slack,
            Route::through(walk.places),
            walk.gains,
            self.plan.bounds,
        )?)
    }
}

struct Walk<'t> {
    checkpoints: &'t Checkpoints<'t>,
    sweeper: Sweeper<'t>,
    /// The cell to enter next and its slack, until a goal is reached.
    next: Option<(Pos, u64)>,
    places: Vec<Pos>,
    gains: Vec<i64>,
    record: Record,
}

impl Walk<'_> {
    /// Sweeps the tile `area` again, and walks from its top-left cell until the route leaves it or ends.
    fn cross(&mut self, slabs: &Slabs<'_>, area: &Area, entry_slack: u64) -> Result<(), Error> {
        let Checkpoints {
            whole,
            plan,
            top_rows,
            first_cols,
            ..
        } = self.checkpoints;
        let Area { rows, cols } = area;
        let below = match self.checkpoints.top_row(rows.end, cols) {
            Some(range) => top_rows[range].to_vec(),
            None => cols
                .clone()
                .map(|col| slack_under(col, whole, plan))
                .collect(),
        };
        let right = match self.checkpoints.first_col(cols.end, rows) {
            Some(range) => first_cols[range].to_vec(),
            None => vec![NO_ROUTE; rows.len()],
        };
        let record = Some(self.record.begin(area));
        let mut borders = Borders {
            below: &mut below.clone(),
            right: &mut right.clone(),
            record,
        };
        for &(top, slab) in slabs {
            let part = Area {
                rows: rows_in(slab, top, rows),
                cols: cols.clone(),
            };
            if !part.rows.is_empty() {
                let lines = part.rows.start - rows.start..part.rows.end - rows.start;
                self.sweeper
                    .sweep(slab, top, &part, borders.part(lines, 0..cols.len()))?;
            }
        }
        if self.record.row(rows.start, cols)[0] != entry_slack {
            return Err(Error::SourceChanged);
        }

        let slack_at = |at: Pos| match (at.row - rows.start, at.col - cols.start) {
            (_, offset) if at.row == rows.end => below[offset],
            (line, _) if at.col == cols.end => right[line],
            (_, offset) => self.record.row(at.row, cols)[offset],
        };
        while let Some((at, _)) = self
            .next
            .filter(|(at, _)| at.row < rows.end && at.col < cols.end)
        {
            self.places.push(at);
            let (top, slab) = slabs[slabs.partition_point(|&(top, _)| top > at.row)];
            self.gains.push(
                slab.get(Pos::new(at.row - top, at.col))
                    .ok_or(Error::SourceChanged)?,
            );
            let onward = [Pos::new(at.row, at.col + 1), Pos::new(at.row + 1, at.col)]
                .map(|to| (to, slack_at(to)));
            let (to, slack) = if onward[0].1 <= onward[1].1 {
                onward[0]
            } else {
                onward[1]
            };
            let arrived = plan.is_goal(at) && plan.bounds.arrive_slack() <= slack;
            self.next = (!arrived).then_some((to, slack));
        }
        Ok(())
    }
}
