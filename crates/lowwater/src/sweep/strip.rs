//! Strips of columns, swept upward tile by tile, and the pipeline of threads over them.
//!
//! A strip needs only the first column of the strip to its right. So each thread takes a strip,
//! and passes that column to the next thread whenever it finishes a row of tiles. A thread
//! that waits sleeps at once; spinning first gains nothing.

use std::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;

use super::record::Record;
use super::shape::{Area, CHUNK, pieces};
use super::sweeper::Sweeper;
use super::tile::Borders;
use super::tuning::Tuning;
use crate::error::Error;
use crate::grid::Grid;
use crate::memory;
use crate::place::Pos;
use crate::plan::Plan;
use crate::slack::NO_ROUTE;

/// Saves what it wants of each tile.
pub(super) trait Sink: Sync {
    /// An empty record of the kind that `store` reads, if it reads one.
    fn record(&self) -> Option<Record>;

    fn store(&self, area: &Area, top_row: &[u64], record: &Record);
}

impl Sink for () {
    fn record(&self) -> Option<Record> {
        None
    }

    fn store(&self, _: &Area, _: &[u64], _: &Record) {}
}

// A thread that panics while it holds the lock brings down its whole scope, so poison is moot.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn unlock<T>(mutex: Mutex<T>) -> T {
    mutex.into_inner().unwrap_or_else(PoisonError::into_inner)
}

/// The slack just under column `col` of the whole area. A goal in the corner is a way out
/// through the bottom, which spares the kernel from knowing about it.
pub(super) fn slack_under(col: usize, whole: &Area, plan: &Plan<'_, Pos>) -> u64 {
    let corner = whole.corner();
    if col == corner.col && plan.is_goal(corner) {
        plan.bounds.arrive_slack()
    } else {
        NO_ROUTE
    }
}

pub(super) struct Strip<'p, K> {
    sweeper: Sweeper<'p>,
    cols: Range<usize>,
    tile_cols: usize,
    /// The slacks of the highest row swept so far.
    top_row: Vec<u64>,
    sink: &'p K,
    record: Option<Record>,
}

impl<'p, K: Sink> Strip<'p, K> {
    pub(super) fn new(
        cols: Range<usize>,
        whole: &Area,
        plan: &'p Plan<'_, Pos>,
        tuning: Tuning,
        sink: &'p K,
    ) -> Result<Self, Error> {
        let mut top_row = memory::filled(NO_ROUTE, cols.len())?;
        top_row[cols.len() - 1] = slack_under(cols.end - 1, whole, plan);
        let sweeper = Sweeper::new(whole, plan, tuning.backend);
        Ok(Self {
            sweeper,
            cols,
            tile_cols: tuning.tile_cols,
            top_row,
            sink,
            record: sink.record(),
        })
    }

    /// Sweeps `rows` of a slab whose first row is `top`. `side` brings the slacks to the right of
    /// the strip, and takes away those of its first column.
    pub(super) fn sweep_rows(
        &mut self,
        slab: &Grid<'_>,
        top: usize,
        rows: Range<usize>,
        side: &mut [u64],
    ) -> Result<(), Error> {
        for cols in pieces(self.cols.clone(), self.tile_cols) {
            let top_row = &mut self.top_row[cols.start - self.cols.start..][..cols.len()];
            let area = Area {
                rows: rows.clone(),
                cols,
            };
            let record = self.record.as_mut().map(|record| record.begin(&area));
            self.sweeper.sweep(
                slab,
                top,
                &area,
                Borders {
                    below: top_row,
                    right: side,
                    record,
                },
            )?;
            if let Some(record) = &self.record {
                self.sink.store(&area, top_row, record);
            }
        }
        Ok(())
    }

    /// The slack of the top-left cell swept so far.
    pub(super) fn corner(&self) -> u64 {
        self.top_row[0]
    }
}

/// Sweeps `area`, and returns the slack of its top-left cell.
pub(super) fn sweep(
    grid: &Grid<'_>,
    area: &Area,
    plan: &Plan<'_, Pos>,
    tuning: Tuning,
    sink: &impl Sink,
) -> Result<u64, Error> {
    type Side = Result<Vec<u64>, Error>;
    let width = area
        .cols
        .len()
        .div_ceil(tuning.threads)
        .next_multiple_of(CHUNK);
    // An error travels down the pipeline in place of a column. A thread whose neighbour has
    // stopped finds the channel closed.
    let run = |cols,
               from_right: Option<mpsc::Receiver<Side>>,
               done: &mut dyn FnMut(usize, Vec<u64>) -> Result<(), Error>| {
        let mut strip = Strip::new(cols, area, plan, tuning, sink)?;
        for rows in pieces(area.rows.clone(), tuning.tile_rows) {
            let mut side = match &from_right {
                Some(channel) => channel.recv().map_err(|_| Error::Stopped)??,
                None => vec![NO_ROUTE; rows.len()],
            };
            strip.sweep_rows(grid, 0, rows.clone(), &mut side)?;
            done(rows.start, side)?;
        }
        Ok(strip.corner())
    };
    let mut report = |row, _| plan.report(area.rows.end - row, area.rows.len());
    if width >= area.cols.len() {
        return run(area.cols.clone(), None, &mut report);
    }
    let mut starts = area.cols.clone().step_by(width).skip(1).collect::<Vec<_>>();
    let swept = thread::scope(|scope| {
        let mut end = area.cols.end;
        let mut from_right = None;
        while let Some(start) = starts.pop() {
            let (to_left, receiver) = mpsc::channel();
            let run = &run;
            let source = from_right.replace(receiver);
            let worker = move || {
                let mut pass_on = |_, side| to_left.send(Ok(side)).map_err(|_| Error::Stopped);
                if let Err(error) = run(start..end, source, &mut pass_on) {
                    to_left.send(Err(error)).ok();
                }
            };
            thread::Builder::new().spawn_scoped(scope, worker).ok()?;
            end = start;
        }
        Some(run(area.cols.start..end, from_right, &mut report))
    });
    // The system may refuse a thread.
    swept.unwrap_or_else(|| run(area.cols.clone(), None, &mut report))
}
