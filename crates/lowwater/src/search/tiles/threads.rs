//! The threads that take tiles from the schedule and visit them.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use fearless_simd::Simd;

use super::bands::SharedTable;
use super::key_at;
use super::narrow::NarrowVisitor;
use super::row::SIDE;
use super::schedule::{Queued, Schedule, State};
use super::surface::Surface;
use super::tile::Visit;
use super::tiling::Tiling;
use super::wide::WideVisitor;
use crate::backend::{Backend, Kernel};
use crate::error::Error;
use crate::grid::with_cells;
use crate::memory;
use crate::rules::Moves;
use crate::search::progress::Progress;
use crate::search::query::{Extent, Search};

/// How long the second thread sleeps when it has nothing to do. Each further one sleeps this much longer.
const NAP: Duration = Duration::from_micros(100);

/// What the threads share.
pub(super) struct Team<'a, F> {
    pub(super) surface: &'a F,
    pub(super) moves: Moves,
    pub(super) cap: Option<u64>,
    pub(super) extent: Extent,
    pub(super) tiling: Tiling,
    pub(super) table: SharedTable<'a>,
    pub(super) schedule: Mutex<&'a mut Schedule>,
}

impl<'a, F: Surface> Team<'a, F> {
    /// Visits tiles until the schedule no longer runs.
    pub(super) fn run(&self, backend: Backend, search: &Search<'_>) -> Result<(), Error> {
        let work = |number, progress| {
            backend.run(Worker {
                team: self,
                number,
                progress,
            })
        };
        let grid = self.surface.grid();
        thread::scope(|scope| {
            for number in 1..search.threads {
                // If the system gives no thread, the others do its work.
                thread::Builder::new()
                    .spawn_scoped(scope, move || work(number, None))
                    .ok();
            }
            let progress = search.progress(grid.rows() * grid.cols());
            // With no vectors nothing is visited, and every tile is left to Dijkstra's method.
            work(0, Some(progress)).unwrap_or(Ok(()))
        })
    }

    #[inline(always)]
    fn visit<S: Simd>(&self, simd: S, tile: usize, visitors: &mut Visitors) -> Option<Visit> {
        let Self {
            surface,
            moves,
            cap,
            ..
        } = *self;
        let area = &self.tiling.area(tile);
        match &self.table {
            SharedTable::Narrow(table) => {
                let visitor = visitors.narrow.get_or_insert_default();
                visitor.run(simd, surface.grid(), moves, cap, table, area)
            }
            SharedTable::Wide(table) => {
                let visitor = visitors.wide.get_or_insert_default();
                visitor.run(simd, surface, moves, cap, table, area)
            }
        }
    }

    /// A tile's rows lie far apart, so the processor cannot foresee them.
    fn prefetch(&self, tile: usize) {
        let area = &self.tiling.area(tile);
        match &self.table {
            SharedTable::Narrow(table) => table.prefetch(area),
            SharedTable::Wide(table) => table.prefetch(area),
        }
        with_cells!(&self.surface.grid().cells, layout => {
            for row in area.rows.clone() {
                memory::prefetch(&layout.row(row)[area.cols.start], SIDE);
            }
        });
        if let Some(cover) = self.surface.cover() {
            for places in area.places() {
                memory::prefetch(&cover[places.start], SIDE);
            }
        }
    }

    /// Queues the neighbours whose shared cells a visit has improved. Under four moves a diagonal neighbour
    /// is left out, since its moves into the shared corner also lie in the two tiles beside it.
    fn finish(&self, schedule: &mut Schedule, queued: Queued, visit: Option<&Visit>) {
        for &offset in self.moves.offsets() {
            if let Some(key) = visit.and_then(|visit| visit.key_for(offset))
                && let Some(tile) = self.tiling.neighbour(queued.tile, offset)
            {
                schedule.push(Queued { key, tile });
            }
        }
        schedule.finish(queued, visit);
    }

    fn is_covered(&self, key: u64) -> bool {
        let key_of = |place| key_at(self.surface, place, self.table.slack(place));
        self.extent.is_covered(key, key_of)
    }
}

impl<'a, F> Team<'a, F> {
    fn schedule(&self) -> MutexGuard<'_, &'a mut Schedule> {
        self.schedule.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A thread makes only the buffers that it needs.
#[derive(Default)]
struct Visitors {
    narrow: Option<Box<NarrowVisitor>>,
    wide: Option<Box<WideVisitor>>,
}

/// One thread's share of the search. Only the first reports progress.
struct Worker<'t, 'a, F> {
    team: &'t Team<'a, F>,
    number: usize,
    progress: Option<Progress<'t>>,
}

impl<F: Surface> Kernel for Worker<'_, '_, F> {
    type Output = Result<(), Error>;

    /// It saves about a tenth in the wide table, and changes little in the narrow one.
    const GAINS_FROM_AVX512: bool = true;

    fn run<S: Simd>(mut self, simd: S) -> Self::Output {
        let team = self.team;
        let mut visitors = Visitors::default();
        let mut batch = Vec::new();
        let mut visits: Vec<(Queued, Option<Visit>)> = Vec::new();
        let mut cells_reported = 0;
        loop {
            let mut schedule = team.schedule();
            for (queued, visit) in visits.drain(..) {
                team.finish(&mut schedule, queued, visit.as_ref());
            }
            schedule.take(self.number, |key| team.is_covered(key), &mut batch);
            if schedule.state != State::Running {
                return Ok(());
            }
            let cells_done = schedule.cells_done;
            drop(schedule);

            if let Some(progress) = &mut self.progress {
                progress.add(cells_done - cells_reported)?;
                cells_reported = cells_done;
            }
            if batch.is_empty() {
                self.wait();
            }
            for (at, &queued) in batch.iter().enumerate() {
                if let Some(next) = batch.get(at + 1) {
                    team.prefetch(next.tile);
                }
                visits.push((queued, team.visit(simd, queued.tile, &mut visitors)));
            }
            batch.clear();
        }
    }
}

impl<F> Worker<'_, '_, F> {
    fn wait(&self) {
        match self.number {
            0 => thread::yield_now(),
            number => thread::sleep(NAP * number as u32),
        }
    }
}

/// A thread that leaves with an error or a panic must not keep the others waiting for its tiles.
impl<F> Drop for Worker<'_, '_, F> {
    fn drop(&mut self) {
        self.team.schedule().stop();
    }
}
