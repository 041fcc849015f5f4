//! The quickest route that survives with a known reserve: a resource-constrained shortest path.
//!
//! That is NP-hard, so the work goes in steps, and most maps need only the first or the second:
//!
//! 1. If the `fastest` route of all survives, `labels` only looks for an equal one that holds more.
//! 2. `labels` searches for a while with the quickest times as its bound.
//! 3. `region` cuts the map down to the places that can matter. There `estimate` prices the reserve,
//!    which gives far tighter bounds. `labels` finds a good route with them, roughly, and then
//!    searches exactly until its budget is spent.
//!
//! `best` runs those searches. Stops on the way are a larger map, which `copies` makes.

mod best;
mod bound;
mod copies;
mod estimate;
mod fastest;
mod folding;
mod front;
mod labels;
pub(crate) mod outcome;
mod region;
mod target;
#[cfg(test)]
mod tests;
mod walk;

use std::cmp::Reverse;

use self::best::{Best, search_by_time_alone, search_with_prices};
use self::fastest::Fastest;
use self::labels::Query;
use self::outcome::{Trip, TripOutcome};
use self::region::Region;
use self::walk::Walk;
use crate::error::Error;
use crate::footprint::{self, Work};
use crate::map::Solvable;
use crate::outcome::Solution;
use crate::place::Place;
use crate::plan::Plan;
use crate::room::room_for_at_least;
use crate::search::query::Search;
use crate::slack::{MAX_SLACK, NO_ROUTE, offer};
use crate::timed::Move;
use crate::{reach, vias};

/// The most memory that one label of a trip takes, with the room that its lists keep to grow in.
pub const LABEL_BYTES: usize = 160;

/// How many labels may be made.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    /// Before tighter bounds are worth their cost.
    pub(crate) at_first: usize,
    pub(crate) in_all: usize,
}

impl Budget {
    /// At first, about as many as take the time of one bound on a small region.
    pub(crate) fn new(places: usize, labels: usize) -> Self {
        let in_all = labels.clamp(1, u32::MAX as usize / 2);
        Self {
            at_first: (places / 2).clamp(5000, 50_000).min(in_all),
            in_all,
        }
    }

    /// No more than fit in `bytes`.
    fn within(self, bytes: usize) -> Self {
        let in_all = self.in_all.min(bytes / LABEL_BYTES).max(1);
        Self {
            at_first: self.at_first.min(in_all),
            in_all,
        }
    }
}

/// The best trip that the budget finds, or `None` if no reserve under the cap would do.
/// `budget` takes the number of places.
pub(crate) fn quickest<P: Place>(
    map: &impl Solvable<P>,
    plan: &Plan<'_, P>,
    reserve: i64,
    budget: impl FnOnce(usize) -> Budget,
) -> Result<Option<TripOutcome<P>>, Error> {
    let outset = plan.bounds.held(reserve)?;
    let cols = map.width(plan);
    let start = plan.start()?;
    let places = map.place_count(plan);
    let copies = 1 + plan.vias.len();
    let room = room_for_at_least(
        map,
        plan,
        &[(plan.vias.len(), Work::OnwardSlacks)],
        copies * footprint::trip::AT_FIRST,
    )?;
    let stops = plan.vias.iter().filter_map(|via| via.index(cols));
    let timed = copies::copies(map.timed(plan)?, stops.collect());
    let mut search = Search::new(plan, cols, timed.places(), |_| 0)?;
    for (end, _) in &mut search.ends {
        *end += plan.vias.len() * places;
    }
    let needs = vias::onward_slacks(map, plan)?;
    let number = start.index(cols).expect("the start has been checked");
    let opening_gain = map.opening_gain(start).expect("the start has been checked");
    let least = if needs[number] == NO_ROUTE {
        NO_ROUTE
    } else {
        offer(needs[number], opening_gain)
    };
    if least > search.most() {
        return Ok(None);
    }
    if least > outset {
        return Ok(plan
            .bounds
            .need(least, start)?
            .map(|least_start| TripOutcome::ReserveTooSmall { least_start }));
    }

    let held = outset
        .saturating_add_signed(opening_gain)
        .min(search.most());
    let query = Query {
        map: &*timed,
        search: &search,
        needs: &needs,
        start: number,
        held,
    };
    let budget = budget(timed.places()).within(room);
    let fastest = Fastest::find(&query)?;
    let best = match search_by_time_alone(&query, &fastest, budget)? {
        Some(walk) => Best::proved(walk, budget),
        None => search_in_a_region(map, plan, reserve, &query, &fastest, budget)?,
    };
    let mut walk = best.walk;
    if search.cap.is_none() {
        walk.drop_spare_laps(|walk| query.survives(walk));
    }

    let time = walk.time();
    let mut steps = walk.without_copies(places).steps(start, cols)?;
    if time >= MAX_SLACK {
        return Err(Error::TimeOverflow);
    }
    steps.gains.insert(0, opening_gain);
    let Some(solution) = Solution::new(least, steps.route, steps.gains, plan.bounds)? else {
        return Ok(None);
    };
    let solution = solution.setting_out_with(reserve).by_way_of(&plan.vias);
    Ok(Some(TripOutcome::Found(Trip {
        solution,
        time,
        time_at_least: best.time_at_least,
        time_with_no_limit: fastest.time,
        max_labels: best.budget.in_all,
        arcs: steps.arcs,
    })))
}

/// The routes between the stops, as moves. Of parallel ones it takes that which gains the most, and of
/// those the quickest.
fn walk_along<P: Place>(
    query: &Query<'_>,
    parts: &[Solution<P>],
    cols: usize,
) -> Result<Walk, Error> {
    let places_in_a_copy = query.map.places() / parts.len();
    let rank = |step: Move| (step.gain, Reverse(step.time));
    let mut walk = Walk::default();
    let mut here = query.start;
    for (stops_made, part) in parts.iter().enumerate() {
        if stops_made > 0 {
            walk.go_through(query.map, &[here, here + places_in_a_copy], 1, rank)?;
            here += places_in_a_copy;
        }
        for leg in part.route().legs() {
            let path = leg.path().filter_map(|place| place.index(cols));
            let mut places = vec![here];
            places.extend(path.map(|place| stops_made * places_in_a_copy + place));
            walk.go_through(query.map, &places, leg.repeat(), rank)?;
            here = places[places.len() - 1];
        }
    }
    Ok(walk)
}

/// The third step. Few trips come this far, so its memory is asked for only now.
fn search_in_a_region<P: Place>(
    map: &impl Solvable<P>,
    plan: &Plan<'_, P>,
    reserve: i64,
    query: &Query<'_>,
    fastest: &Fastest,
    budget: Budget,
) -> Result<Best, Error> {
    let copies = 1 + plan.vias.len();
    let steps = [Work::Solution, Work::ReversedSlacks].map(|work| (2 * copies, work));
    room_for_at_least(map, plan, &steps, copies * footprint::trip::FOR_A_REGION)?;
    let parts = vias::parts(map, plan)?.expect("the start has a need");
    let thriftiest = walk_along(query, &parts, map.width(plan))?;
    let region = region_for(map, plan, reserve, query, fastest, thriftiest.time())?;
    let room_beside = |bytes: usize| {
        let whole_map = query.map.places().saturating_mul(footprint::trip::AT_FIRST);
        plan.room_beside(whole_map.saturating_add(bytes))
    };
    search_with_prices(&region, fastest, thriftiest, budget, &room_beside)
}

/// The region in which a route can survive and take no longer than `time`.
fn region_for<'a, P: Place>(
    map: &impl Solvable<P>,
    plan: &Plan<'_, P>,
    reserve: i64,
    query: &'a Query<'a>,
    fastest: &Fastest,
    time: u64,
) -> Result<Region<'a>, Error> {
    let most_held = match reach::reserves(map, plan, reserve) {
        Ok(table) => table.into_slacks(),
        // Where no most can be told, any need may be met.
        Err(Error::Unbounded | Error::ReserveOverflow | Error::Overflow { .. }) => Vec::new(),
        Err(error) => return Err(error),
    };
    // Having to make stops never leaves more.
    let places = map.place_count(plan);
    Region::within(query, fastest, time, |place| {
        let most = most_held.get(place % places).copied().unwrap_or(MAX_SLACK);
        most != NO_ROUTE && most >= query.needs[place]
    })
}
