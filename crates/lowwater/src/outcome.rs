//! The result of solving: a solution, or the reason why there is none.

use crate::plan::{Bounds, Plan};
use crate::{Error, Place, Replay, Route};

/// What came of solving a problem.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome<P> {
    /// A route succeeds.
    Solved(Solution<P>),
    /// A route would succeed under a larger cap.
    CapTooSmall {
        /// The smallest cap under which one does.
        least_cap: i64,
    },
    /// No goal can be reached, whatever the cap.
    NoRoute,
}

/// The least start, and a route that succeeds with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution<P> {
    least_start: i64,
    route: Route<P>,
    gains: Vec<i64>,
    bounds: Bounds,
}

impl<P: Place> Outcome<P> {
    /// The solution, if there is one.
    pub fn solution(self) -> Option<Solution<P>> {
        match self {
            Self::Solved(solution) => Some(solution),
            _ => None,
        }
    }

    /// Solves the plan and, if that fails under a cap, bisects for the least cap that works.
    pub(crate) fn find<E: From<Error>>(
        plan: &Plan<'_, P>,
        solve: impl Fn(&Plan<'_, P>) -> Result<Option<Solution<P>>, E>,
    ) -> Result<Self, E> {
        if let Some(solution) = solve(plan)? {
            return Ok(Self::Solved(solution));
        }
        let Some(cap) = plan.bounds.cap else { return Ok(Self::NoRoute) };
        let Some(uncapped) = solve(&plan.with_cap(None))? else { return Ok(Self::NoRoute) };
        let cap_of = |solution: Solution<P>| {
            i64::try_from(solution.replay().least_cap()).map_err(|_| Error::Overflow { at: None })
        };
        let mut fails = cap.max(uncapped.least_start.max(plan.bounds.arrive) - 1);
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
        Ok(Self::CapTooSmall { least_cap: works })
    }
}

impl<P: Place> Solution<P> {
    /// `gains` has one entry for each of the route's places.
    pub(crate) fn new(slack: u64, route: Route<P>, gains: Vec<i64>, bounds: Bounds) -> Result<Option<Self>, Error> {
        let need = bounds.need(slack, route.start())?;
        Ok(need.map(|least_start| Self { least_start, route, gains, bounds }))
    }

    /// The smallest reserve with which some route succeeds.
    pub fn least_start(&self) -> i64 {
        self.least_start
    }

    /// A route that succeeds with the least start.
    pub fn route(&self) -> &Route<P> {
        &self.route
    }

    /// Gives up the route.
    pub fn into_route(self) -> Route<P> {
        self.route
    }

    /// That route, walked with the least start.
    pub fn replay(&self) -> Replay<'_, P> {
        Replay::of_solution(&self.route, &self.gains, self.least_start, self.bounds)
    }
}
