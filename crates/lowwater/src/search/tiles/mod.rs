//! The search of a map of cells, one tile of 16×16 at a time.
//!
//! Dijkstra's method on a large grid waits on memory all along its front. This search takes the
//! tile with the least key, sweeps it on vectors until no move improves any of its cells, and queues
//! the neighbours whose shared cells improved. A tile may be visited again, and other threads may
//! visit tiles at the same time. A cell's key is its slack plus its potential, which no move lowers.
//!
//! **Invariant.** Every slack is that of some route. A move that could still improve its origin lies
//! in a tile that is being visited, or in a waiting one whose key is no more than that of the move's
//! end. So when no tile is left the table is exact, whatever the order was.
//!
//! **Bound.** In a maze a pass reaches only a few cells. So `work` keeps count, and a search that is
//! not paying leaves the rest to Dijkstra's method.
//!
//! A visit whose numbers do not fit writes nothing, and the next of these takes over:
//!
//! | Table | Lanes | For | File |
//! |---|---|---|---|
//! | 32 bits | 32 bits | losses, with slacks under 2^30 | `narrow` |
//! | 64 bits | 32 bits | a tile whose keys differ by less than 2^30 | `wide` |
//! | 64 bits | floats | slacks under 2^52 | `wide` |
//! | 64 bits | none | all else | `dijkstra` |
//!
//! Tiles of 32×32 are slower: they take more passes, and their costs no longer fit the nearest cache.

mod bands;
mod cells;
mod costs;
mod lane;
mod narrow;
mod relax;
mod row;
mod schedule;
pub(crate) mod surface;
mod threads;
mod tile;
mod tiling;
mod wide;
mod work;

use std::sync::Mutex;

use self::bands::SharedTable;
use self::row::SIDE;
use self::schedule::{Queued, Schedule, State};
use self::surface::Surface;
use self::threads::Team;
use self::tiling::Tiling;
use self::wide::FLOAT_LIMIT;
use self::work::Work;
use super::query::{Extent, Search};
use crate::backend::Backend;
use crate::error::Error;
use crate::memory;
use crate::place::{Indexed, Pos};
use crate::rules::Moves;
use crate::slack::NO_ROUTE;
use crate::slack_table::SlackTable;

pub(super) fn applies(surface: &impl Surface, moves: Moves, search: &Search<'_>) -> bool {
    let grid = surface.grid();
    grid.rows() * grid.cols() >= SIDE * SIDE
        && moves != Moves::RightDown
        && surface.fits_floats()
        && search.ends.iter().all(|&(_, slack)| slack < FLOAT_LIMIT)
}

/// A table in which no place has a route. Only losses can be searched in a narrow one.
pub(super) fn empty_table<F: Surface>(surface: &F) -> Result<SlackTable, Error> {
    let places = surface.grid().rows() * surface.grid().cols();
    if F::IS_LOSSES {
        SlackTable::narrow(places)
    } else {
        Ok(memory::filled(NO_ROUTE, places)?.into())
    }
}

/// Lowers a finished table, or an empty one, with the search's ends as goals. Returns the places
/// from which Dijkstra's method must go on.
pub(super) fn lower<F: Surface>(
    backend: Backend,
    surface: &F,
    moves: Moves,
    search: &Search<'_>,
    extent: Extent,
    table: &mut SlackTable,
) -> Result<Vec<usize>, Error> {
    let grid = surface.grid();
    let tiling = Tiling::new(grid.rows(), grid.cols());
    let mut schedule = Schedule::new(tiling.len(), Work::new::<F>(tiling.len())?)?;
    for &(end, slack) in &search.ends {
        if slack <= search.most() {
            table.lower(end, slack);
            let key = key_at(surface, end, slack);
            for tile in tiling.tiles_with(end) {
                schedule.push(Queued { key, tile });
            }
        }
    }

    loop {
        Team {
            surface,
            moves,
            cap: search.cap,
            extent,
            tiling,
            table: SharedTable::new(table, grid.cols())?,
            schedule: Mutex::new(&mut schedule),
        }
        .run(backend, search)?;
        if schedule.state != State::Outgrown || !table.is_narrow() {
            break;
        }
        table.widen();
        schedule.state = State::Running;
    }

    // Tiles still wait only if the search gave up.
    let mut unscanned = Vec::new();
    while let Some(Queued { tile, .. }) = schedule.pop() {
        for place in tiling.area(tile).places().flatten() {
            if table.get(place) != Some(NO_ROUTE) {
                memory::push(&mut unscanned, place)?;
            }
        }
    }
    Ok(unscanned)
}

/// Slack plus potential, or `NO_ROUTE`.
fn key_at(surface: &impl Surface, place: usize, slack: u64) -> u64 {
    let grid = surface.grid();
    let cell = grid
        .get(Pos::from_index(place, grid.cols()))
        .unwrap_or_default();
    slack.saturating_add(surface.potential(cell.wrapping_sub(surface.datum()) as f64) as u64)
}
