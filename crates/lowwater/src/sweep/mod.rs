//! Right-down grids, swept from the goal back to the start.
//!
//! ```text
//! slack[row][col] = max(0, min(slack below, slack to the right) - gain[row][col])
//! ```
//!
//! `scalar` states this plainly and is the specification. The tuned path cuts the grid into
//! strips of columns, one for each thread (`strip`), and a strip into tiles. The `sweeper` gives
//! each tile to the vector `kernel`, in the narrowest lanes that hold its slacks. `checkpoints`
//! keeps some rows and columns, and recovers a route from them.

mod checkpoints;
mod kept;
mod kernel;
mod lane;
mod mask;
mod record;
mod scalar;
mod shape;
pub(crate) mod streamed;
mod strip;
mod sweeper;
#[cfg(test)]
mod tests;
mod thin;
mod tile;
mod tuning;
mod vector;
mod wavefront;

use std::sync::Mutex;

use self::checkpoints::Checkpoints;
use self::record::Record;
use self::shape::Area;
use self::strip::Sink;
use self::tuning::Tuning;
use crate::error::Error;
use crate::footprint::{SLACK, Work, sum};
use crate::grid::{Grid, with_cells};
use crate::memory;
use crate::outcome::Solution;
use crate::place::Pos;
use crate::plan::Plan;
use crate::slack::{MAX_SLACK, NO_ROUTE};

/// The slack at the start.
pub(crate) fn slack(grid: &Grid<'_>, plan: &Plan<'_, Pos>) -> Result<u64, Error> {
    let Some(area) = Area::between(plan.start()?, &plan.goals) else {
        return Ok(NO_ROUTE);
    };
    if let Some(slack) = slack_of_single_row(grid, &area, plan) {
        return Ok(slack);
    }
    strip::sweep(grid, &area, plan, Tuning::for_answer(&area, plan), &())
}

fn slack_of_single_row(grid: &Grid<'_>, area: &Area, plan: &Plan<'_, Pos>) -> Option<u64> {
    if area.rows.len() > 1 || plan.goals.len() > 1 {
        return None;
    }
    let arrive = plan.bounds.arrive_slack();
    let most = plan.bounds.cap_slack().unwrap_or(MAX_SLACK);
    with_cells!(&grid.cells, layout => {
        let gains = &layout.row(area.rows.start)[area.cols.clone()];
        thin::single_row(gains, grid.wall, arrive, most)
    })
}

pub(crate) fn solution(
    grid: &Grid<'_>,
    plan: &Plan<'_, Pos>,
) -> Result<Option<Solution<Pos>>, Error> {
    let Some(area) = Area::between(plan.start()?, &plan.goals) else {
        return Ok(None);
    };
    tuned_solution(grid, &area, plan, Tuning::for_route(&area, plan))
}

fn tuned_solution(
    grid: &Grid<'_>,
    area: &Area,
    plan: &Plan<'_, Pos>,
    tuning: Tuning,
) -> Result<Option<Solution<Pos>>, Error> {
    let checkpoints = Mutex::new(Checkpoints::new(area, plan, tuning)?);
    let slack = strip::sweep(grid, area, plan, tuning, &checkpoints)?;
    strip::unlock(checkpoints).follow(slack, grid.wall.is_some(), |_, walk| walk(&[(0, grid)]))
}

/// The memory of a sweep, beside its route. A tile's is the same on any grid, and is left out.
pub(crate) fn bytes_for(rows: usize, cols: usize, plan: &Plan<'_, Pos>, work: Work) -> usize {
    let kept = match work {
        Work::Slack => 0,
        Work::Solution => {
            let area = plan
                .start
                .and_then(|start| Area::between(start, &plan.goals));
            area.map_or(0, |area| {
                Checkpoints::slacks_kept(&area, Tuning::for_route(&area, plan))
            })
        }
        _ => rows.saturating_mul(cols),
    };
    sum([kept, cols]).saturating_mul(SLACK)
}

/// Every cell's slack, row after row.
pub(crate) fn table(grid: &Grid<'_>, plan: &Plan<'_, Pos>) -> Result<Vec<u64>, Error> {
    let area = Area::between(Pos::new(0, 0), &plan.goals).expect("a plan has a goal");
    tuned_table(grid, &area, plan, Tuning::for_table(&area, plan))
}

fn tuned_table(
    grid: &Grid<'_>,
    area: &Area,
    plan: &Plan<'_, Pos>,
    tuning: Tuning,
) -> Result<Vec<u64>, Error> {
    let slacks = memory::filled(NO_ROUTE, grid.rows().saturating_mul(grid.cols()))?;
    let table = Mutex::new(WholeTable {
        slacks,
        cols: grid.cols(),
    });
    strip::sweep(grid, area, plan, tuning, &table)?;
    Ok(strip::unlock(table).slacks)
}

struct WholeTable {
    slacks: Vec<u64>,
    cols: usize,
}

impl Sink for Mutex<WholeTable> {
    fn record(&self) -> Option<Record> {
        Some(Record::new(1))
    }

    fn store(&self, area: &Area, _: &[u64], record: &Record) {
        let WholeTable { slacks, cols } = &mut *strip::lock(self);
        for row in area.rows.clone() {
            slacks[row * *cols..][area.cols.clone()].copy_from_slice(record.row(row, &area.cols));
        }
    }
}
