//! Why no route succeeds: there is none, or the cap is too small. The least cap is found by bisection.

use crate::error::Error;
use crate::outcome::Outcome;
use crate::overflow;
use crate::plan::Plan;
use crate::rules::Gains;
use crate::slack::NO_ROUTE;
use crate::solver::{Refusal, Solver};

/// How many probes ask only for the slack before one asks for a route again.
const PROBES_BETWEEN_ROUTES: usize = 4;
/// A bracket this narrow is closed sooner by halving it than by trying a route.
const NARROW: u64 = 64;

/// Solves the plan and, if that fails under a cap, finds the least cap that works.
pub(crate) fn outcome<S: Solver>(
    solver: &S,
    plan: &Plan<'_, S::Place>,
) -> Result<Outcome<S::Place>, Refusal<S::Error>> {
    if let Some(solution) = overflow::solution(solver, plan)? {
        return Ok(Outcome::Solved(solution));
    }
    let Some(cap) = plan.bounds.cap else {
        return Ok(Outcome::NoRoute);
    };
    let uncapped = Plan {
        is_cap_probe: true,
        ..plan.with_cap(None)
    };
    let Some(Bracket { fails, works }) = first_bracket(solver, &uncapped)? else {
        return Ok(Outcome::NoRoute);
    };
    let least_cap = bisect(
        solver,
        &uncapped,
        Bracket {
            fails: fails.max(cap),
            works,
        },
    )?;
    Ok(Outcome::CapTooSmall { least_cap })
}

/// The least cap, given a bracket whose upper end is a route's own least cap.
///
/// A probe that asks only for the slack is the cheaper. But a route has often the least cap of all,
/// which one more probe then shows, however wide the bracket is. So now and then a probe asks for one.
fn bisect<S: Solver>(
    solver: &S,
    uncapped: &Plan<'_, S::Place>,
    first: Bracket,
) -> Result<i64, Refusal<S::Error>> {
    let Bracket {
        mut fails,
        mut works,
    } = first;
    // Beside a search over the orders of potions, a route costs next to nothing.
    let is_route_cheap = uncapped.gains == Some(Gains::Once);
    let mut test_best = true;
    let mut since_route = 0;
    while fails + 1 < works {
        let probe = if test_best {
            works - 1
        } else {
            fails.midpoint(works)
        };
        let plan = uncapped.with_cap(Some(probe));
        if is_route_cheap
            || (since_route >= PROBES_BETWEEN_ROUTES && works.abs_diff(fails) > NARROW)
        {
            let found = bracket(solver, &plan)?;
            test_best = !test_best && found.is_some();
            match found {
                Some(found) => (works, since_route) = (found.works, 0),
                None => fails = probe,
            }
        } else {
            match plan.bounds.need(solver.slack(&plan)?, plan.start()?)? {
                // A smaller cap takes no smaller a start, and must hold it.
                Some(least_start) => {
                    (fails, works) = (fails.max(least_start.saturating_sub(1)), probe)
                }
                None => fails = probe,
            }
            (test_best, since_route) = (false, since_route + 1);
        }
    }
    Ok(works)
}

/// Two caps: no route succeeds under the first, and one does under the second.
struct Bracket {
    fails: i64,
    works: i64,
}

/// What one route tells of the least cap, if the plan has a route.
fn bracket<S: Solver>(
    solver: &S,
    plan: &Plan<'_, S::Place>,
) -> Result<Option<Bracket>, Refusal<S::Error>> {
    let Some(solution) = solver.solution(plan)? else {
        return Ok(None);
    };
    let works =
        i64::try_from(solution.replay().least_cap()).map_err(|_| Error::Overflow { at: None })?;
    // A cap must hold both the least start and the reserve wanted at the goal.
    Ok(Some(Bracket {
        fails: solution
            .least_start()
            .max(plan.bounds.arrive)
            .saturating_sub(1),
        works,
    }))
}

/// As `bracket`, but an overflow is refused only if no cap that can be held is enough.
fn first_bracket<S: Solver>(
    solver: &S,
    uncapped: &Plan<'_, S::Place>,
) -> Result<Option<Bracket>, Refusal<S::Error>> {
    let refusal = match bracket(solver, uncapped) {
        Err(refusal) if refusal.is_overflow => refusal,
        result => return result,
    };
    if let Some(found) = bracket(solver, &uncapped.with_largest_cap())? {
        return Ok(Some(found));
    }
    if solver.slack(&uncapped.saturating())? == NO_ROUTE {
        Ok(None)
    } else {
        Err(refusal)
    }
}
