//! Stops on the way, which are passed in order.
//!
//! The stops cut a route into *parts*. More reserve is never worse, so the best that a part can do is to
//! arrive with what the next one needs. The parts are therefore solved from the last to the first, each
//! as a plain question whose `arrive` is the need at its stop.

use crate::error::Error;
use crate::map::{Solvable, gains_along};
use crate::memory;
use crate::outcome::Solution;
use crate::place::Place;
use crate::plan::Plan;
use crate::route::Route;
use crate::slack::{Bounds, MAX_SLACK, NO_ROUTE};

/// The bounds of a part that leads to a stop with no route: it must arrive with more than it can hold.
const HOPELESS: Bounds = Bounds {
    floor: 0,
    cap: Some(0),
    arrive: 1,
};

/// The plan for getting to the first stop with enough for the rest. Its needs are those of the whole.
pub(crate) fn first_part<'a, P: Place>(
    map: &impl Solvable<P>,
    plan: &Plan<'a, P>,
) -> Result<Plan<'a, P>, Error> {
    let mut part = last_part(plan);
    for (number, &via) in plan.vias.iter().enumerate().rev() {
        part = part_to(plan, number, after_gain(map, via, map.slack(&part)?))?;
    }
    Ok(part)
}

/// A solution for each part, in order, or `None` if there is no route.
pub(crate) fn parts<P: Place>(
    map: &impl Solvable<P>,
    plan: &Plan<'_, P>,
) -> Result<Option<Vec<Solution<P>>>, Error> {
    let mut solutions = Vec::new();
    let mut part = last_part(plan);
    let mut vias = plan.vias.iter().enumerate().rev();
    while let Some(solution) = map.solution(&part)? {
        let slack = solution.least_start().abs_diff(plan.bounds.floor);
        solutions.push(solution);
        let Some((number, &via)) = vias.next() else {
            solutions.reverse();
            return Ok(Some(solutions));
        };
        part = part_to(plan, number, after_gain(map, via, slack))?;
    }
    Ok(None)
}

/// The parts' routes, one after another.
pub(crate) fn solution<P: Place>(
    map: &impl Solvable<P>,
    plan: &Plan<'_, P>,
) -> Result<Option<Solution<P>>, Error> {
    if plan.vias.is_empty() {
        return map.solution(plan);
    }
    let Some(parts) = parts(map, plan)? else {
        return Ok(None);
    };
    let mut route = Route::new(plan.start()?, []);
    for leg in parts.iter().flat_map(|part| part.route().legs()) {
        route = route.try_then(leg.path(), leg.repeat())?;
    }
    let slack = parts[0].least_start().abs_diff(plan.bounds.floor);
    let gains = gains_along(map, plan, &route)?;
    let solution = Solution::new(slack, route, gains, plan.bounds)?;
    Ok(solution.map(|solution| solution.by_way_of(&plan.vias)))
}

/// The map's [`onward_slacks`](Solvable::onward_slacks) with no stop made, then with one made, and so on.
pub(crate) fn onward_slacks<P: Place>(
    map: &impl Solvable<P>,
    plan: &Plan<'_, P>,
) -> Result<Vec<u64>, Error> {
    let places = map.place_count(plan);
    let mut slacks = map.onward_slacks(&last_part(plan))?;
    memory::reserve(&mut slacks, places.saturating_mul(plan.vias.len()))?;
    for (number, via) in plan.vias.iter().enumerate().rev() {
        let via = via.index(map.width(plan)).expect("stops have been checked");
        // An onward slack already leaves out the stop's own gain.
        let earlier = map.onward_slacks(&part_to(plan, number, slacks[via])?)?;
        slacks.splice(..0, earlier);
    }
    Ok(slacks)
}

fn last_part<'a, P: Place>(plan: &Plan<'a, P>) -> Plan<'a, P> {
    Plan {
        start: plan.vias.last().copied().or(plan.start),
        vias: Vec::new(),
        ..plan.clone()
    }
}

/// The part that ends at the stop of this number, and must then hold `slack`.
fn part_to<'a, P: Place>(
    plan: &Plan<'a, P>,
    number: usize,
    slack: u64,
) -> Result<Plan<'a, P>, Error> {
    let via = plan.vias[number];
    let arrive = match plan.bounds.need(slack, via) {
        Err(_) if plan.saturates => Some(i64::MAX),
        need => need?,
    };
    Ok(Plan {
        start: plan.vias[..number].last().copied().or(plan.start),
        goals: vec![via],
        vias: Vec::new(),
        bounds: arrive.map_or(HOPELESS, |arrive| Bounds {
            arrive,
            ..plan.bounds
        }),
        ..plan.clone()
    })
}

/// What must be held at a stop once its gain has been had, if it takes `slack` to start there.
///
/// On a grid, both the part that ends on a cell and the part that starts on it count its gain. If no
/// slack is needed before that gain, then to arrive at all is enough.
fn after_gain<P: Place>(map: &impl Solvable<P>, via: P, slack: u64) -> u64 {
    match slack {
        0 | NO_ROUTE => slack,
        _ => {
            let gain = map.opening_gain(via).expect("stops have been checked");
            slack.saturating_add_signed(gain).min(MAX_SLACK)
        }
    }
}
