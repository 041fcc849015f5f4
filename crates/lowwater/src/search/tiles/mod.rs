//! The search of a map of cells, one tile of 16×16 at a time.
//!
//! Dijkstra's method on a large grid waits on memory all along its front. This search takes the
//! tile with the least key, sweeps it on vectors until no move improves any of its cells, and queues
//! the neighbours whose shared cells improved. A tile may be visited again, and a second thread may
//! visit another at the same time.
//!
//! **Invariant.** Every slack is that of some route. A move that could still improve its origin lies
//! in a waiting tile, whose key is no more than the slack plus potential at the move's end. So when
//! no tile waits the table is exact, whatever the order was.
//!
//! **Bound.** In a maze a pass reaches only a few cells. So `work` keeps count, and a search that is
//! not paying leaves the rest to Dijkstra's method. So does one whose slacks outgrow floats.
//!
//! Tiles of 32×32 are slower: they take more passes, and their costs no longer fit the nearest cache.

mod costs;
mod relax;
mod row;
mod schedule;
pub(crate) mod surface;
mod tile;
mod tiling;
mod work;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{mem, thread};

use fearless_simd::Simd;

use self::row::SIDE;
use self::schedule::{Next, Schedule};
use self::surface::Surface;
use self::tile::{FLOAT_LIMIT, Tile};
use self::tiling::Tiling;
use self::work::{Visit, Work};
use super::progress::Progress;
use super::query::{Extent, Search};
use crate::backend::{Backend, Kernel};
use crate::error::Error;
use crate::memory;
use crate::place::{Indexed, Pos};
use crate::rules::Moves;
use crate::slack::NO_ROUTE;

/// With fewer tiles waiting, a second thread would only visit them too early.
const WAITING_FOR_TWO: usize = 8;

/// Lowers a finished table, or an empty one, with the search's ends as goals. Returns the places
/// from which Dijkstra's method must go on, or `None` if this search does not apply.
pub(super) fn lower(
    backend: Backend,
    surface: &impl Surface,
    moves: Moves,
    search: &Search<'_>,
    extent: Extent,
    slacks: &mut Vec<u64>,
) -> Result<Option<Vec<usize>>, Error> {
    let is_small = slacks.len() < SIDE * SIDE;
    let fits_floats =
        surface.fits_floats() && search.ends.iter().all(|&(_, slack)| slack < FLOAT_LIMIT);
    if is_small || !fits_floats || moves == Moves::RightDown {
        return Ok(None);
    }
    let tiling = Tiling::new(surface.grid().rows(), surface.grid().cols());
    let mut schedule = Schedule::new(tiling.len(), Work::new(tiling.len(), surface)?)?;
    for &(end, slack) in search
        .ends
        .iter()
        .filter(|&&(_, slack)| slack <= search.most())
    {
        slacks[end] = slacks[end].min(slack);
        for tile in tiling.tiles_with(end) {
            schedule.push(key_at(surface, end, slacks[end]), tile);
        }
    }

    // Both conversions of the table keep its memory.
    let table = mem::take(slacks).into_iter().map(AtomicU64::new).collect();
    let cap = search.cap.map(|cap| cap as f64);
    let shared = Shared {
        surface,
        moves,
        cap,
        extent,
        tiling,
        table,
        schedule: Mutex::new(schedule),
    };
    let outcome = thread::scope(|scope| {
        if search.has_second_thread {
            // If the system gives no thread, the first does all the work.
            thread::Builder::new()
                .spawn_scoped(scope, || {
                    backend.run(Worker {
                        shared: &shared,
                        progress: None,
                    })
                })
                .ok();
        }
        let outcome = backend.run(Worker {
            shared: &shared,
            progress: Some(search.progress(shared.table.len())),
        });
        shared.schedule().is_stopped = true;
        outcome
    });
    let Shared {
        table, schedule, ..
    } = shared;
    *slacks = table.into_iter().map(AtomicU64::into_inner).collect();
    outcome.transpose()?;

    let mut schedule = schedule
        .into_inner()
        .unwrap_or_else(PoisonError::into_inner);
    let mut unscanned = Vec::new();
    while let Some((_, tile)) = schedule.pop() {
        for place in tiling
            .area(tile)
            .places()
            .flatten()
            .filter(|&place| slacks[place] != NO_ROUTE)
        {
            memory::push(&mut unscanned, place)?;
        }
    }
    Ok(Some(unscanned))
}

struct Shared<'a, F> {
    surface: &'a F,
    moves: Moves,
    cap: Option<f64>,
    extent: Extent,
    tiling: Tiling,
    /// A tile is queued after its cells are written, so the schedule's lock orders all that matters.
    table: Vec<AtomicU64>,
    schedule: Mutex<Schedule>,
}

/// One thread's share of the search. Only the first reports progress.
struct Worker<'a, F> {
    shared: &'a Shared<'a, F>,
    progress: Option<Progress<'a>>,
}

impl<F: Surface> Kernel for Worker<'_, F> {
    type Output = Result<(), Error>;

    fn run<S: Simd>(self, simd: S) -> Self::Output {
        let Self {
            shared,
            mut progress,
        } = self;
        let key_of =
            |place: usize| key_at(shared.surface, place, shared.table[place].load(Relaxed));
        let mut buffers = Box::<Tile>::default();
        let mut neighbours = Vec::new();
        let mut cells_reported = 0;
        let mut schedule = shared.schedule();
        loop {
            let is_needed =
                progress.is_some() || schedule.is_stopped || schedule.len() >= WAITING_FOR_TWO;
            let next = if is_needed {
                schedule.next(|key| shared.extent.is_covered(key, key_of))
            } else {
                Next::Wait
            };
            let cells_done = schedule.cells_done;
            drop(schedule);
            if let Some(progress) = &mut progress {
                progress.add(cells_done - mem::replace(&mut cells_reported, cells_done))?;
            }
            match next {
                Next::Visit { key, tile } => {
                    let visit = simd.vectorize(
                        #[inline(always)]
                        || shared.visit(simd, tile, &mut buffers, &mut neighbours),
                    );
                    schedule = shared.schedule();
                    for (key, neighbour) in neighbours.drain(..) {
                        schedule.push(key, neighbour);
                    }
                    schedule.finish(key, tile, visit.as_ref());
                }
                Next::Wait => {
                    if progress.is_some() {
                        thread::yield_now()
                    } else {
                        thread::sleep(Duration::from_micros(100))
                    }
                    schedule = shared.schedule();
                }
                Next::Stop => return Ok(()),
            }
        }
    }
}

impl<F: Surface> Shared<'_, F> {
    fn schedule(&self) -> MutexGuard<'_, Schedule> {
        self.schedule.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Relaxes a tile, and lists the neighbours to queue, with their keys. `None` if its slacks
    /// outgrow floats.
    #[inline(always)]
    fn visit<S: Simd>(
        &self,
        simd: S,
        tile: usize,
        buffers: &mut Tile,
        neighbours: &mut Vec<(u64, usize)>,
    ) -> Option<Visit> {
        let area = self.tiling.area(tile);
        buffers.load(simd, self.surface, &self.table, &area);
        let rules = buffers.find_costs(simd, self.surface, &area, self.moves, self.cap);
        let passes = buffers.relax(simd, rules);
        let improved = buffers.store(&self.table, &area)?;
        for &offset in self.moves.offsets() {
            let key = buffers.least_shared_key(self.surface, offset);
            if key < f64::INFINITY
                && let Some(neighbour) = self.tiling.neighbour(tile, offset)
            {
                neighbours.push((key as u64, neighbour));
            }
        }
        Some(Visit {
            diagonals: rules.diagonals,
            passes,
            improved,
        })
    }
}

/// Slack plus potential, or `NO_ROUTE`.
fn key_at(surface: &impl Surface, place: usize, slack: u64) -> u64 {
    let grid = surface.grid();
    let cell = grid
        .get(Pos::from_index(place, grid.cols()))
        .unwrap_or_default();
    slack.saturating_add(surface.potential(cell.wrapping_sub(surface.datum()) as f64) as u64)
}
