//! The result of solving: a solution, or the reason why there is none.

use crate::error::Error;
use crate::place::Place;
use crate::replay::{self, Replay, Step};
use crate::route::Route;
use crate::slack::Bounds;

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
    outset: i64,
    route: Route<P>,
    gains: Vec<i64>,
    bounds: Bounds,
    vias: Vec<P>,
}

impl<P: Place> Outcome<P> {
    /// The solution, if there is one.
    pub fn solution(self) -> Option<Solution<P>> {
        match self {
            Self::Solved(solution) => Some(solution),
            _ => None,
        }
    }
}

impl<P: Copy> Solution<P> {
    /// `gains` has one entry for each of the route's places.
    pub(crate) fn new(
        slack: u64,
        route: Route<P>,
        gains: Vec<i64>,
        bounds: Bounds,
    ) -> Result<Option<Self>, Error>
    where
        P: Place,
    {
        let need = bounds.need(slack, route.start())?;
        Ok(need.map(|least_start| Self {
            least_start,
            outset: least_start,
            route,
            gains,
            bounds,
            vias: Vec::new(),
        }))
    }

    /// The same solution, whose route passes these stops.
    pub(crate) fn by_way_of(self, vias: &[P]) -> Self {
        Self {
            vias: vias.to_vec(),
            ..self
        }
    }

    /// The same solution under a larger cap, or none.
    pub(crate) fn under(self, bounds: Bounds) -> Self {
        Self { bounds, ..self }
    }

    /// The same route, for a traveller who sets out with this reserve. With less than the least
    /// start, it no longer succeeds.
    #[must_use]
    pub fn setting_out_with(self, outset: i64) -> Self {
        Self { outset, ..self }
    }

    /// The same solution with each place given as something else, such as its name.
    pub fn map_places<Q>(self, mut rename: impl FnMut(P) -> Q) -> Solution<Q> {
        let Self {
            least_start,
            outset,
            route,
            gains,
            bounds,
            vias,
        } = self;
        Solution {
            least_start,
            outset,
            route: route.map_places(&mut rename),
            gains,
            bounds,
            vias: vias.into_iter().map(rename).collect(),
        }
    }

    /// The reserve that the route is walked with: the least start, that of a [`Trip`](crate::Trip), or
    /// one given to [`setting_out_with`](Self::setting_out_with).
    pub fn outset(&self) -> i64 {
        self.outset
    }

    /// The smallest reserve with which some route succeeds.
    pub fn least_start(&self) -> i64 {
        self.least_start
    }

    /// A route that succeeds with the least start or, on a trip, with the [`outset`](Self::outset).
    pub fn route(&self) -> &Route<P> {
        &self.route
    }

    /// Gives up the route.
    pub fn into_route(self) -> Route<P> {
        self.route
    }

    /// That route, walked with that reserve.
    pub fn replay(&self) -> Replay<'_, P> {
        Replay::of_solution(&self.route, &self.gains, self.outset, self.bounds)
    }

    /// For each of the rules' [stops](crate::Rules::via), the first of the [`steps`](Self::steps) that makes it.
    pub fn vias(&self) -> Vec<Step<P>>
    where
        P: PartialEq,
    {
        let mut steps = self.steps().peekable();
        let step_to = |via: &P| {
            while steps.next_if(|step| step.place() != *via).is_some() {}
            *steps.peek().expect("the route passes its stops")
        };
        self.vias.iter().map(step_to).collect()
    }

    /// The [`steps`](Replay::steps) of that replay.
    pub fn steps(&self) -> impl Iterator<Item = Step<P>> {
        replay::steps(&self.route, &self.gains, self.outset, self.bounds)
    }
}
