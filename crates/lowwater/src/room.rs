//! Holding a question to the plan's limit on memory, before any of its tables is made.

use crate::error::Error;
use crate::footprint::{SLACK, Work, sum};
use crate::map::Solvable;
use crate::place::Place;
use crate::plan::Plan;

/// What a question asks of its map: pieces of work, one after another, each beside so many finished tables.
pub(crate) type Steps = [(usize, Work)];

/// Refuses a question that would pass the plan's limit, and otherwise gives the bytes that it leaves.
pub(crate) fn room_for<P: Place>(
    map: &impl Solvable<P>,
    plan: &Plan<'_, P>,
    steps: &Steps,
) -> Result<usize, Error> {
    room_for_at_least(map, plan, steps, 0)
}

/// As `room_for`, for a question that at some point takes `bytes_a_place`.
pub(crate) fn room_for_at_least<P: Place>(
    map: &impl Solvable<P>,
    plan: &Plan<'_, P>,
    steps: &Steps,
    bytes_a_place: usize,
) -> Result<usize, Error> {
    // Finding the method may take a pass over the map.
    if plan.max_memory.is_none() {
        return Ok(usize::MAX);
    }
    let places = map.place_count(plan);
    let mut peak = places.saturating_mul(bytes_a_place);
    for &(tables, work) in steps {
        peak = peak.max(sum([
            places.saturating_mul(tables * SLACK),
            map.bytes_for(plan, work)?,
        ]));
    }
    plan.room_beside(peak)
}
