//! Why no route succeeds: there is none, or the cap is too small. The least cap is found by bisection.

use crate::error::Error;
use crate::outcome::Outcome;
use crate::overflow;
use crate::plan::Plan;
use crate::slack::NO_ROUTE;
use crate::solver::{Refusal, Solver};

/// Solves the plan and, if that fails under a cap, finds the least cap that works.
pub(crate) fn outcome<S: Solver>(
    solver: &S,
    plan: &Plan<'_, S::Place>,
) -> Result<Outcome<S::Place>, Refusal<S::Error>> {
    if let Some(solution) = overflow::solution(solver, plan)? {
        return Ok(Outcome::Solved(solution));
    }
    let Some(cap) = plan.bounds.cap else { return Ok(Outcome::NoRoute) };
    let uncapped = Plan { is_cap_probe: true, ..plan.with_cap(None) };
    let Some(Bracket { fails, mut works }) = first_bracket(solver, &uncapped)? else { return Ok(Outcome::NoRoute) };
    let mut fails = fails.max(cap);
    // A route that is found has often the least cap of all, so every other probe tests that.
    let mut test_best = true;
    while fails + 1 < works {
        let probe = if test_best { works - 1 } else { fails.midpoint(works) };
        let found = bracket(solver, &uncapped.with_cap(Some(probe)))?;
        test_best = !test_best && found.is_some();
        match found {
            Some(found) => works = found.works,
            None => fails = probe,
        }
    }
    Ok(Outcome::CapTooSmall { least_cap: works })
}

/// Two caps: no route succeeds under the first, and one does under the second.
struct Bracket {
    fails: i64,
    works: i64,
}

/// What one route tells of the least cap, if the plan has a route.
fn bracket<S: Solver>(solver: &S, plan: &Plan<'_, S::Place>) -> Result<Option<Bracket>, Refusal<S::Error>> {
    let Some(solution) = solver.solution(plan)? else { return Ok(None) };
    let works = i64::try_from(solution.replay().least_cap()).map_err(|_| Error::Overflow { at: None })?;
    // A cap must hold both the least start and the reserve wanted at the goal.
    Ok(Some(Bracket { fails: solution.least_start().max(plan.bounds.arrive).saturating_sub(1), works }))
}

/// As `bracket`, but an overflow is refused only if no cap that can be held is enough.
fn first_bracket<S: Solver>(solver: &S, uncapped: &Plan<'_, S::Place>) -> Result<Option<Bracket>, Refusal<S::Error>> {
    let refusal = match bracket(solver, uncapped) {
        Err(refusal) if refusal.is_overflow => refusal,
        result => return result,
    };
    if let Some(found) = bracket(solver, &uncapped.with_largest_cap())? {
        return Ok(Some(found));
    }
    if solver.slack(&uncapped.saturating())? == NO_ROUTE { Ok(None) } else { Err(refusal) }
}
