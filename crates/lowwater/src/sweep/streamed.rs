//! The sweep over a `RowSource`: one strip, fed slab by slab.

use std::ops::Range;
use std::sync::Mutex;

use super::checkpoints::Checkpoints;
use super::kept::{Kept, rows_in};
use super::shape::{Area, pieces};
use super::strip::{Sink, Strip, unlock};
use super::tuning::Tuning;
use crate::error::{Error, Role};
use crate::footprint::{Work, sum};
use crate::outcome::Solution;
use crate::place::Pos;
use crate::plan::Plan;
use crate::row_source::{RowSource, Visit};
use crate::slack::NO_ROUTE;
use crate::solver::Refusal;

pub(crate) fn slack<S: RowSource>(
    source: &S,
    plan: &Plan<'_, Pos>,
) -> Result<u64, Refusal<S::Error>> {
    plan.room_beside(super::bytes_for(
        source.rows(),
        source.cols(),
        plan,
        Work::Slack,
    ))?;
    match Area::between(plan.start()?, &plan.goals) {
        Some(area) => sweep(
            source,
            &area,
            plan,
            Tuning::for_answer(&area, plan),
            &(),
            &mut |_, _| Ok(()),
        ),
        None => read_all(source, plan, &mut |_, _| Ok(())).map(|()| NO_ROUTE),
    }
}

pub(crate) fn solution<S: RowSource>(
    source: &S,
    plan: &Plan<'_, Pos>,
) -> Result<Option<Solution<Pos>>, Refusal<S::Error>> {
    match Area::between(plan.start()?, &plan.goals) {
        Some(area) => tuned_solution(source, &area, plan, Tuning::for_route(&area, plan)),
        None => slack(source, plan).map(|_| None),
    }
}

pub(super) fn tuned_solution<S: RowSource>(
    source: &S,
    area: &Area,
    plan: &Plan<'_, Pos>,
    tuning: Tuning,
) -> Result<Option<Solution<Pos>>, Refusal<S::Error>> {
    let cells_in = |rows: usize| rows.saturating_mul(source.cols());
    let cells_read_again = cells_in(tuning.tile_rows.min(area.rows.len()));
    let room = plan.room_beside(sum([
        super::bytes_for(source.rows(), source.cols(), plan, Work::Solution),
        Work::Solution.route_across(area.rows.len(), area.cols.len()),
        cells_read_again.saturating_mul(size_of::<i64>()),
    ]))?;
    let checkpoints = Mutex::new(Checkpoints::new(area, plan, tuning)?);
    let mut read_again = Kept::new(cells_read_again)?;
    // Keeping rows only saves time, so it is no error if there is no memory for them.
    let mut kept = Kept::new((source.bytes_to_keep().min(room) / 8).min(cells_in(area.rows.len())))
        .unwrap_or_default();
    let mut has_walls = false;
    let slack = sweep(
        source,
        area,
        plan,
        tuning,
        &checkpoints,
        &mut |top, slab| {
            has_walls |= slab.wall.is_some();
            kept.push_if_it_fits(slab, top, &area.rows)
        },
    )?;
    unlock(checkpoints).follow(slack, has_walls, |rows, walk| {
        let missing = kept.missing(&rows);
        read_again.clear();
        if !missing.is_empty() {
            read(source, missing.clone(), &mut |top, slab| {
                read_again.push(slab, top, &missing)
            })?;
        }
        let slabs: Vec<_> = kept
            .within(rows.clone())
            .chain(read_again.within(rows))
            .collect::<Result<_, _>>()?;
        Ok(walk(
            &slabs
                .iter()
                .map(|(top, slab)| (*top, slab))
                .collect::<Vec<_>>(),
        )?)
    })
}

/// Returns the slack at the start. Each slab goes on to `swept`.
fn sweep<S: RowSource>(
    source: &S,
    area: &Area,
    plan: &Plan<'_, Pos>,
    tuning: Tuning,
    sink: &impl Sink,
    swept: Visit<'_>,
) -> Result<u64, Refusal<S::Error>> {
    let mut strip = Strip::new(area.cols.clone(), area, plan, tuning, sink)?;
    read_all(source, plan, &mut |top, slab| {
        for rows in pieces(rows_in(slab, top, &area.rows), tuning.tile_rows) {
            strip.sweep_rows(slab, top, rows.clone(), &mut vec![NO_ROUTE; rows.len()])?;
        }
        swept(top, slab)
    })?;
    Ok(strip.corner())
}

/// Reads every row, even those that no route can reach, so that a stream refuses whatever a grid
/// held in memory would.
fn read_all<S: RowSource>(
    source: &S,
    plan: &Plan<'_, Pos>,
    visit: Visit<'_>,
) -> Result<(), Refusal<S::Error>> {
    let start = plan.start()?;
    let rows = source.rows();
    read(source, 0..rows, &mut |top, slab| {
        let marks = plan
            .goals
            .iter()
            .map(|&goal| (Role::Goal, goal))
            .chain([(Role::Start, start)]);
        for (role, at) in marks.filter(|(_, at)| (top..top + slab.rows()).contains(&at.row)) {
            slab.get(Pos::new(at.row - top, at.col))
                .ok_or(Error::OnWall { role, at })?;
        }
        visit(top, slab)?;
        plan.report(rows - top, rows)
    })
}

/// Reads `rows`, holding the source to its word.
fn read<S: RowSource>(
    source: &S,
    rows: Range<usize>,
    visit: Visit<'_>,
) -> Result<(), Refusal<S::Error>> {
    let height = source.rows();
    let width = source.cols();
    let mut last_top = None;
    let mut is_overflow = false;
    let result = source.read_upward(rows.clone(), &mut |top, slab| {
        let end = top.saturating_add(slab.rows());
        let follows = last_top.map_or((rows.end..=height).contains(&end), |last_top| {
            last_top == end
        });
        if !follows || slab.cols() != width {
            return Err(Error::SourceChanged);
        }
        last_top = Some(top);
        let visited = visit(top, slab);
        is_overflow |= matches!(visited, Err(Error::Overflow { .. }));
        visited
    });
    result.map_err(|error| Refusal { error, is_overflow })?;
    if last_top.is_some_and(|top| top <= rows.start) {
        Ok(())
    } else {
        Err(Error::SourceChanged.into())
    }
}
