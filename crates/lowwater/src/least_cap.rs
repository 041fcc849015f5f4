//! The least cap under which a route succeeds.

use crate::error::Error;
use crate::outcome::{Outcome, Solution};
use crate::place::Place;
use crate::plan::Plan;

/// Solves the plan and, if that fails under a cap, bisects for the least cap that works.
pub(crate) fn outcome<P: Place, E: From<Error>>(
    plan: &Plan<'_, P>,
    solve: impl Fn(&Plan<'_, P>) -> Result<Option<Solution<P>>, E>,
) -> Result<Outcome<P>, E> {
    if let Some(solution) = solve(plan)? {
        return Ok(Outcome::Solved(solution));
    }
    let Some(cap) = plan.bounds.cap else { return Ok(Outcome::NoRoute) };
    let Some(uncapped) = solve(&plan.with_cap(None))? else { return Ok(Outcome::NoRoute) };
    let cap_of =
        |solution: Solution<P>| i64::try_from(solution.replay().least_cap()).map_err(|_| Error::Overflow { at: None });
    let mut fails = cap.max(uncapped.least_start().max(plan.bounds.arrive) - 1);
    let mut works = cap_of(uncapped)?;
    // A route that is found has often the least cap of all, so every other probe tests that.
    let mut test_best = true;
    while fails + 1 < works {
        let probe = if test_best { works - 1 } else { fails.midpoint(works) };
        let found = solve(&plan.with_cap(Some(probe)))?;
        test_best = !test_best && found.is_some();
        match found {
            Some(solution) => works = cap_of(solution)?,
            None => fails = probe,
        }
    }
    Ok(Outcome::CapTooSmall { least_cap: works })
}
