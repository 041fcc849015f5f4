//! The quickest route that survives with a known reserve: a resource-constrained shortest path.
//!
//! That is NP-hard, so the work goes in steps, and most maps need only the first or the second:
//!
//! 1. If the quickest route of all survives, `labels` only looks for an equal one that holds more.
//! 2. `labels` searches for a while with the quickest times as its bound.
//! 3. `bound` prices the reserve at several rates. That gives tighter bounds and quicker routes
//!    that survive, and `labels` starts again with those, until its budget is spent.

mod bound;
mod front;
mod labels;
pub(crate) mod outcome;
#[cfg(test)]
mod tests;
pub(crate) mod timed;
mod walk;

use std::cmp::Reverse;

use self::bound::{Bound, GainSummary, Prices};
use self::labels::{Query, SearchEnd};
use self::outcome::{Trip, TripOutcome};
use self::walk::Walk;
use crate::error::Error;
use crate::footprint::{self, Work};
use crate::map::Solvable;
use crate::outcome::Solution;
use crate::place::Place;
use crate::plan::Plan;
use crate::room::room_for_at_least;
use crate::route::Route;
use crate::search::query::{Extent, Search};
use crate::slack::{MAX_SLACK, NO_ROUTE, offer};

/// The most rates that are tried, and how many of their bounds are kept.
const RATES: usize = 8;
const KEPT_BOUNDS: usize = 4;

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
    /// About as many at first as take the time of one bound.
    pub(crate) fn new(places: usize, labels: usize) -> Self {
        let in_all = labels.clamp(1, u32::MAX as usize / 2);
        Self {
            at_first: (places / 2).max(5000).min(in_all),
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

/// `None` if no reserve under the cap would do. `budget` takes the number of places.
pub(crate) fn quickest<P: Place>(
    map: &impl Solvable<P>,
    plan: &Plan<'_, P>,
    reserve: i64,
    budget: impl FnOnce(usize) -> Budget,
) -> Result<Option<TripOutcome<P>>, Error> {
    let outset = plan.bounds.held(reserve)?;
    let cols = map.width(plan);
    let start = plan.start()?;
    let room = room_for_at_least(
        map,
        plan,
        &[(0, Work::OnwardSlacks)],
        footprint::trip::AT_FIRST,
    )?;
    let timed = map.timed(plan)?;
    let needs = map.onward_slacks(plan)?;
    let number = start.index(cols).expect("the start has been checked");
    let opening_gain = map.opening_gain(start).expect("the start has been checked");
    let search = Search::new(plan, cols, timed.places(), |_| 0)?;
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
    let thriftiest = || {
        let solution = map.solution(plan)?.expect("the start has a need");
        walk_along(&query, solution.route(), cols)
    };
    // Few trips need prices, so the memory for them is asked for only then.
    let room_once_priced = |has_gains| {
        room_for_at_least(
            map,
            plan,
            &[(2, Work::Solution)],
            footprint::trip::once_priced(1 + KEPT_BOUNDS, has_gains),
        )
    };
    let budget = budget(timed.places()).within(room);
    let (mut walk, time_with_no_limit) =
        quickest_walk(&query, budget, &thriftiest, &room_once_priced)?;
    if search.cap.is_none() {
        walk.drop_spare_laps(|walk| query.survives(walk));
    }

    let time = walk.time();
    let mut steps = walk.steps(start, cols)?;
    if time >= MAX_SLACK {
        return Err(Error::TimeOverflow);
    }
    steps.gains.insert(0, opening_gain);
    let Some(solution) = Solution::new(least, steps.route, steps.gains, plan.bounds)? else {
        return Ok(None);
    };
    let solution = solution.setting_out_with(reserve);
    Ok(Some(TripOutcome::Found(Trip {
        solution,
        time,
        time_with_no_limit,
        arcs: steps.arcs,
    })))
}

/// A route as moves. Of parallel ones it takes that which gains the most, and of those the quickest.
fn walk_along<P: Place>(query: &Query<'_>, route: &Route<P>, cols: usize) -> Result<Walk, Error> {
    let mut walk = Walk::default();
    let mut here = query.start;
    for leg in route.legs() {
        let mut places = vec![here];
        places.extend(leg.path().filter_map(|place| place.index(cols)));
        walk.go_through(query.map, &places, leg.repeat(), |step| {
            (step.gain, Reverse(step.time))
        })?;
        here = places[places.len() - 1];
    }
    Ok(walk)
}

/// The quickest walk that survives, and the time of the quickest of all. Some walk must survive, and
/// `thriftiest` finds one. `room_once_priced` is told whether any move gains.
fn quickest_walk(
    query: &Query<'_>,
    budget: Budget,
    thriftiest: &dyn Fn() -> Result<Walk, Error>,
    room_once_priced: &dyn Fn(bool) -> Result<usize, Error>,
) -> Result<(Walk, u64), Error> {
    let by_time = |extent| {
        Bound::find(
            query.map,
            &GainSummary::default(),
            Prices::TIME_ALONE,
            query.search,
            query.start,
            extent,
        )
    };
    let (nearby, fastest) = by_time(Extent::Route(query.start))?;
    let fastest = fastest.ok_or(Error::TimeOverflow)?;
    let time_with_no_limit = fastest.time();
    if query.survives(&fastest) {
        return Ok((
            search_to_the_end(query, &[nearby], fastest, budget)?,
            time_with_no_limit,
        ));
    }
    drop(nearby);

    let mut bounds = vec![by_time(Extent::All)?.0];
    if let SearchEnd::Quickest(walk) = labels::search(query, &bounds, MAX_SLACK, budget.at_first)? {
        return Ok((walk, time_with_no_limit));
    }
    let budget = budget.within(room_once_priced(bound::has_gains(query.map))?);
    let known = add_priced_bounds(query, &mut bounds, fastest, thriftiest()?)?;
    Ok((
        search_to_the_end(query, &bounds, known, budget)?,
        time_with_no_limit,
    ))
}

/// `known` survives.
fn search_to_the_end(
    query: &Query<'_>,
    bounds: &[Bound],
    known: Walk,
    budget: Budget,
) -> Result<Walk, Error> {
    match labels::search(query, bounds, known.time().min(MAX_SLACK), budget.in_all)? {
        SearchEnd::Quickest(walk) => Ok(walk),
        SearchEnd::AtLeast(time) if time >= known.time() => Ok(known),
        SearchEnd::AtLeast(at_least) => Err(Error::TooManyLabels {
            limit: budget.in_all,
            at_least,
            at_most: known.time(),
        }),
    }
}

/// Looks for the rate that gives the tightest bound, and returns the quickest walk that it saw survive.
///
/// `fast` does not survive, and `safe` does. The next rate is the one at which they cost the same, and
/// the cheapest walk at that rate replaces one of them (the LARAC method).
fn add_priced_bounds(
    query: &Query<'_>,
    bounds: &mut Vec<Bound>,
    mut fast: Walk,
    mut safe: Walk,
) -> Result<Walk, Error> {
    let gains = GainSummary::of(query.map, query.search)?;
    let mut best = safe.clone();
    let mut tried = Vec::new();
    while tried.len() < RATES {
        let time_lost = safe.time().saturating_sub(fast.time());
        let reserve_saved = query.shortfall(&fast).saturating_add(query.spare(&safe));
        let rate = time_lost as f64 / reserve_saved as f64;
        let prices = Prices::at_rate(rate.min(gains.charging_rate.unwrap_or(f64::INFINITY)));
        if time_lost == 0 || tried.contains(&prices) {
            break;
        }
        tried.push(prices);
        let (bound, cheapest) = Bound::find(
            query.map,
            &gains,
            prices,
            query.search,
            query.start,
            Extent::All,
        )?;
        bounds.push(bound);
        // The first bound, by time alone, stays: it is the tightest for a label that has plenty.
        bounds[1..].sort_by_key(|bound| Reverse(bound.time_left(query.start, query.held)));
        bounds.truncate(1 + KEPT_BOUNDS);
        match cheapest {
            Some(walk) if query.survives(&walk) => safe = walk,
            Some(walk) => fast = walk,
            None => break,
        }
        if safe.time() < best.time() {
            best = safe.clone();
        }
    }
    Ok(best)
}

impl Query<'_> {
    fn survives(&self, walk: &Walk) -> bool {
        self.shortfall(walk) == 0
    }

    /// By how much the slack at the start, or the cap, is too small for a walk.
    fn shortfall(&self, walk: &Walk) -> u64 {
        let (slack, peak) = walk.slack_and_peak(self.arrive());
        slack
            .saturating_sub(self.held)
            .max(peak.saturating_sub(self.search.most()))
    }

    /// By how much both are more than a walk needs.
    fn spare(&self, walk: &Walk) -> u64 {
        let (slack, peak) = walk.slack_and_peak(self.arrive());
        self.held
            .saturating_sub(slack)
            .min(self.search.most().saturating_sub(peak))
    }

    /// The slack wanted at a goal, which is the same at each.
    fn arrive(&self) -> u64 {
        self.search.ends[0].1
    }
}
