//! The most that can be held at each place, for a known reserve.
//!
//! Call the distance from the reserve up to the cap the *deficit*. A move takes the deficit `d` to
//! `max(0, d - gain)`, and it may never pass the distance from the floor to the cap. That is the
//! recurrence for slack. So the least deficits are the table of the map with its moves reversed, and
//! with the start as its goal.

use crate::error::Error;
use crate::map::Solvable;
use crate::place::Place;
use crate::plan::Plan;
use crate::slack::{Bounds, MAX_SLACK, NO_ROUTE};
use crate::table::Table;
use crate::vias;

pub(crate) fn reserves<P: Place>(
    map: &impl Solvable<P>,
    plan: &Plan<'_, P>,
    reserve: i64,
) -> Result<Table<P>, Error> {
    let held = plan.bounds.held(reserve)?;
    // With no cap, take one that only a gain loop can reach.
    let top = match plan.bounds.cap_slack() {
        Some(cap) => cap,
        None => held
            .saturating_add(map.most_gain_without_loops(plan)?)
            .saturating_add(1)
            .min(MAX_SLACK),
    };
    let bounds = Bounds {
        floor: 0,
        cap: Some(top as i64),
        arrive: (top - held) as i64,
    };
    let mut slacks = map.reversed_slacks(&Plan {
        goals: vec![plan.start()?],
        bounds,
        ..plan.clone()
    })?;
    if plan.bounds.cap_slack().is_none() && slacks.contains(&0) {
        return Err(if top < MAX_SLACK {
            Error::Unbounded
        } else {
            Error::ReserveOverflow
        });
    }
    for slack in &mut slacks {
        *slack = top.checked_sub(*slack).unwrap_or(NO_ROUTE);
    }
    Table::new(slacks, map.width(plan), plan.bounds)
}

/// What is to spare at each place, of the `reserves` that can be held there.
pub(crate) fn margins<P: Place>(
    map: &impl Solvable<P>,
    plan: &Plan<'_, P>,
    reserves: &Table<P>,
) -> Result<Table<P>, Error> {
    let mut slacks = map.onward_slacks(&vias::first_part(map, plan)?)?;
    for (slack, held) in slacks.iter_mut().zip(reserves.slacks().iter()) {
        *slack = if held == NO_ROUTE {
            NO_ROUTE
        } else {
            held.checked_sub(*slack).unwrap_or(NO_ROUTE)
        };
    }
    Table::new(
        slacks,
        map.width(plan),
        Bounds {
            floor: 0,
            cap: None,
            arrive: 0,
        },
    )
}
