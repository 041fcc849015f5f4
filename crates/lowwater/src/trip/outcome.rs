//! The result of asking for a trip.

use crate::outcome::Solution;

/// What came of asking for the quickest route that survives.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TripOutcome<P> {
    /// A route survives.
    Found(Trip<P>),
    /// A route would survive with a larger reserve.
    ReserveTooSmall {
        /// The smallest reserve with which one does.
        least_start: i64,
    },
    /// A route would survive under a larger cap.
    CapTooSmall {
        /// The smallest cap under which one does.
        least_cap: i64,
    },
    /// No goal can be reached, whatever the cap.
    NoRoute,
}

/// The quickest route that survives with a given reserve or, from
/// [`best_trip`](crate::Problem::best_trip), the quickest that was found. A move takes 1 on a grid, its
/// arc's time on a graph, and its microseconds on terrain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trip<P> {
    pub(super) solution: Solution<P>,
    pub(super) time: u64,
    pub(super) time_at_least: u64,
    pub(super) time_with_no_limit: u64,
    pub(super) max_labels: usize,
    pub(super) arcs: Vec<usize>,
}

impl<P> Trip<P> {
    /// The time that it takes, every lap counted.
    pub fn time(&self) -> u64 {
        self.time
    }

    /// No route that survives takes less time than this.
    pub fn time_at_least(&self) -> u64 {
        self.time_at_least
    }

    /// Whether no route that survives is quicker.
    pub fn is_proved(&self) -> bool {
        self.time_at_least == self.time
    }

    /// The most labels that the search could hold: the problem's limit, or as many as fitted in memory.
    pub fn max_labels(&self) -> usize {
        self.max_labels
    }

    /// The time of the quickest route of all, which may not survive.
    pub fn time_with_no_limit(&self) -> u64 {
        self.time_with_no_limit
    }

    /// The route, walked with the given reserve. Its `least_start` is the map's, and may take
    /// another route.
    pub fn solution(&self) -> &Solution<P> {
        &self.solution
    }

    /// Gives up the solution.
    pub fn into_solution(self) -> Solution<P> {
        self.solution
    }

    /// On a graph, the position of the arc into each place of each leg. On other maps there are none.
    pub fn arcs(&self) -> &[usize] {
        &self.arcs
    }
}
