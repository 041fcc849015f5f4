//! Right-down grids, swept from the goal back to the start.
//!
//! ```text
//! slack[row][col] = max(0, min(slack below, slack to the right) - gain[row][col])
//! ```
//!
//! `scalar` states this plainly and is the specification. The tuned path cuts the grid into
//! strips of columns, one for each thread (`strip`), and a strip into tiles (`tile`), each swept
//! by the vector `kernel` in the narrowest lanes that hold its slacks. `trail` keeps a lattice of
//! rows and columns, and recovers a route from it.

mod backend;
mod guard;
mod kernel;
mod lane;
mod record;
mod scalar;
pub(crate) mod streamed;
mod strip;
#[cfg(test)]
mod tests;
mod tile;
mod trail;
mod wave;

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::Mutex;

use backend::Backend;
use record::Record;
use strip::Keep;
use trail::Trail;

use crate::plan::{NO_ROUTE, Plan};
use crate::{Error, Grid, Pos, Solution, memory};

/// Starting a thread costs about as much as sweeping half of this many cells.
const CELLS_PER_THREAD: usize = 1 << 20;

/// A rectangle of cells.
#[derive(Clone, Debug)]
struct Area {
    rows: Range<usize>,
    cols: Range<usize>,
}

impl Area {
    /// The cells that can lie on a route from `start`, or `None` if every goal is behind it.
    fn between(start: Pos, goals: &[Pos]) -> Option<Self> {
        let ahead = goals.iter().filter(|goal| goal.row >= start.row && goal.col >= start.col);
        let last_row = ahead.clone().map(|goal| goal.row).max()?;
        let last_col = ahead.map(|goal| goal.col).max()?;
        Some(Self { rows: start.row..last_row + 1, cols: start.col..last_col + 1 })
    }

    fn corner(&self) -> Pos {
        Pos::new(self.rows.end - 1, self.cols.end - 1)
    }
}

/// Cuts `range` at the multiples of `size`, and gives the last piece first.
fn pieces(range: Range<usize>, size: usize) -> impl Iterator<Item = Range<usize>> {
    let mut end = range.end;
    std::iter::from_fn(move || {
        let piece = (end > range.start).then(|| ((end - 1) / size * size).max(range.start)..end)?;
        end = piece.start;
        Some(piece)
    })
}

/// How the work is cut up and carried out. No choice here changes a result.
#[derive(Clone, Copy, Debug)]
struct Tuning {
    backend: Backend,
    threads: usize,
    tile_rows: usize,
    tile_cols: usize,
    /// The spacing of the columns that a `Trail` keeps.
    trail_cols: usize,
}

impl Tuning {
    /// Wide tiles: the kernel loses a few ticks at each end of a band.
    fn for_answer(area: &Area, plan: &Plan<'_, Pos>) -> Self {
        let worthwhile =
            (area.rows.len().saturating_mul(area.cols.len()) / CELLS_PER_THREAD).min(area.cols.len() / 512);
        let allowed =
            || plan.threads.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
        let threads = if worthwhile > 1 { worthwhile.min(allowed()) } else { 1 };
        // A narrow tile is made taller, so that its fixed costs stay small beside its cells.
        let tile_rows = if area.cols.len() < 512 { 1024 } else { 128 };
        Self { backend: Backend::best(), threads, tile_rows, tile_cols: 16384, trail_cols: 512 }
    }

    /// A height of `2 √rows` balances the rows that a trail keeps against those swept again.
    fn for_route(area: &Area, plan: &Plan<'_, Pos>) -> Self {
        let tile_rows = (2 * area.rows.len().isqrt()).next_multiple_of(kernel::BAND).max(64);
        Self { tile_rows, ..Self::for_answer(area, plan) }
    }

    /// Small tiles, whose records stay in the cache.
    fn for_table(area: &Area, plan: &Plan<'_, Pos>) -> Self {
        Self { tile_rows: 64, tile_cols: 512, ..Self::for_answer(area, plan) }
    }
}

/// The slack at the start.
pub(crate) fn slack(grid: &Grid<'_>, plan: &Plan<'_, Pos>) -> Result<u64, Error> {
    let Some(area) = Area::between(plan.start()?, &plan.goals) else { return Ok(NO_ROUTE) };
    strip::sweep(grid, &area, plan, Tuning::for_answer(&area, plan), &())
}

pub(crate) fn solution(grid: &Grid<'_>, plan: &Plan<'_, Pos>) -> Result<Option<Solution<Pos>>, Error> {
    let Some(area) = Area::between(plan.start()?, &plan.goals) else { return Ok(None) };
    tuned_solution(grid, &area, plan, Tuning::for_route(&area, plan))
}

fn tuned_solution(
    grid: &Grid<'_>,
    area: &Area,
    plan: &Plan<'_, Pos>,
    tuning: Tuning,
) -> Result<Option<Solution<Pos>>, Error> {
    let trail = Mutex::new(Trail::new(area, plan, tuning)?);
    let slack = strip::sweep(grid, area, plan, tuning, &trail)?;
    strip::unlock(trail).follow(slack, |_, walk| walk(0, grid))
}

/// Every cell's slack, row after row.
pub(crate) fn table(grid: &Grid<'_>, plan: &Plan<'_, Pos>) -> Result<Vec<u64>, Error> {
    let area = Area::between(Pos::new(0, 0), &plan.goals).expect("a plan has a goal");
    tuned_table(grid, &area, plan, Tuning::for_table(&area, plan))
}

fn tuned_table(grid: &Grid<'_>, area: &Area, plan: &Plan<'_, Pos>, tuning: Tuning) -> Result<Vec<u64>, Error> {
    let slacks = memory::filled(NO_ROUTE, grid.rows().saturating_mul(grid.cols()))?;
    let table = Mutex::new(WholeTable { slacks, cols: grid.cols() });
    strip::sweep(grid, area, plan, tuning, &table)?;
    Ok(strip::unlock(table).slacks)
}

struct WholeTable {
    slacks: Vec<u64>,
    cols: usize,
}

impl Keep for Mutex<WholeTable> {
    fn record(&self) -> Option<Record> {
        Some(Record::new(1))
    }

    fn keep(&self, area: &Area, _: &[u64], record: &Record) {
        let WholeTable { slacks, cols } = &mut *strip::lock(self);
        for row in area.rows.clone() {
            slacks[row * *cols..][area.cols.clone()].copy_from_slice(record.row(row, &area.cols));
        }
    }
}
