//! Answering in spite of a need that passes 64 bits.
//!
//! A solver stops at the first such need, wherever it lies. Two more passes then bound the answer.
//! The largest cap shuts out the places with such needs, which gives an upper bound and a route.
//! Lowering those needs to the most that can be held gives a lower bound. If the two agree the
//! answer is exact; if not, the best route may pass such a place, and the refusal stands.

use crate::outcome::Solution;
use crate::plan::Plan;
use crate::solver::{Refusal, Solver};

/// The slack at the start.
pub(crate) fn slack<S: Solver>(
    solver: &S,
    plan: &Plan<'_, S::Place>,
) -> Result<u64, Refusal<S::Error>> {
    let refusal = match solver.slack(plan) {
        Err(refusal) if refusal.is_overflow => refusal,
        result => return result,
    };
    let upper = solver.slack(&plan.with_largest_cap())?;
    let lower = solver.slack(&plan.saturating())?;
    if lower == upper {
        Ok(upper)
    } else {
        Err(refusal)
    }
}

pub(crate) fn solution<S: Solver>(
    solver: &S,
    plan: &Plan<'_, S::Place>,
) -> Result<Option<Solution<S::Place>>, Refusal<S::Error>> {
    let refusal = match solver.solution(plan) {
        Err(refusal) if refusal.is_overflow => refusal,
        result => return result,
    };
    let Some(least_start) = plan.bounds.need(slack(solver, plan)?, plan.start()?)? else {
        return Ok(None);
    };
    match solver.solution(&plan.with_largest_cap())? {
        Some(solution) if solution.least_start() == least_start => {
            Ok(Some(solution.under(plan.bounds)))
        }
        _ => Err(refusal),
    }
}
