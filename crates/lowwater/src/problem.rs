//! A map with its rules, and the questions that can be asked of it.

use std::fmt;
use std::num::NonZeroUsize;

use crate::error::{Error, Role};
use crate::footprint::Work;
use crate::map::{Map, gains_along};
use crate::outcome::{Outcome, Solution};
use crate::place::Indexed;
use crate::plan::{Plan, Watch};
use crate::replay::Replay;
use crate::room::room_for;
use crate::route::Route;
use crate::rules::Rules;
use crate::solver::{Refusal, Solver};
use crate::table::Table;
use crate::trip::outcome::TripOutcome;
use crate::trip::{self, Budget};
use crate::{least_cap, overflow, reach, vias};

/// The default for [`Problem::max_labels`].
pub const DEFAULT_MAX_LABELS: usize = 5_000_000;

/// A map and its rules. The method is chosen from them.
///
/// ```
/// use lowwater::{Grid, Outcome, Problem, Rules};
///
/// let grid = Grid::from_rows(&[[-3, 20, -11]])?;
/// assert_eq!(Problem::new(&grid, &Rules::new())?.least_start()?, Some(4));
///
/// // With room for only 10, too little of the 20 is kept.
/// let capped = Problem::new(&grid, &Rules::new().cap(10))?;
/// assert_eq!(capped.solve()?, Outcome::CapTooSmall { least_cap: 12 });
/// # Ok::<(), lowwater::Error>(())
/// ```
#[must_use]
pub struct Problem<'a, M: Map> {
    map: &'a M,
    plan: Plan<'a, M::Place>,
    max_labels: usize,
}

impl<'a, M: Map> Problem<'a, M> {
    /// Joins a map to its rules.
    ///
    /// # Errors
    ///
    /// The rules contradict each other or the map. The start is checked only when it is used,
    /// since a table needs none.
    pub fn new(map: &'a M, rules: &Rules<M::Place>) -> Result<Self, Error> {
        let plan = Plan::new(rules, map.defaults())?;
        if rules.returns {
            map.check_place(plan.start()?, Role::Start)?;
        }
        for &goal in &plan.goals {
            map.check_place(goal, Role::Goal)?;
        }
        for &via in &plan.vias {
            map.check_place(via, Role::Goal)
                .map_err(|error| via.as_pos().map_or(error, |at| Error::BadVia { at }))?;
        }
        map.check_rules(&plan)?;
        Ok(Self {
            map,
            plan,
            max_labels: DEFAULT_MAX_LABELS,
        })
    }

    /// The most threads to use; 0, the default, means one for each core. Only large maps of
    /// cells use more than one, and no result depends on the number.
    pub fn threads(mut self, threads: usize) -> Self {
        self.plan.threads = NonZeroUsize::new(threads);
        self
    }

    /// Reports progress to `watch`, which may stop the work. It is called on the thread that
    /// asked the question.
    pub fn watch(mut self, watch: Watch<'a>) -> Self {
        self.plan.watch = Some(watch);
        self
    }

    /// The most labels that the search for a [`trip`](Self::trip) may hold. A label is one way of
    /// being at a place, at some time and with some reserve.
    pub fn max_labels(self, max_labels: usize) -> Self {
        Self { max_labels, ..self }
    }

    /// The most bytes that the tables of one question may take, beside the map. A question that needs
    /// more is refused before they are made, and a trip holds no more labels than fit beside them.
    ///
    /// ```
    /// use lowwater::{Error, Grid, Problem, Rules};
    ///
    /// let grid = Grid::new(vec![-1_i8; 1_000_000], 1000)?;
    /// let problem = Problem::new(&grid, &Rules::new())?.max_memory(1 << 20);
    /// assert_eq!(problem.least_start()?, Some(2000));
    /// assert!(matches!(problem.table(), Err(Error::OverMemoryLimit { .. })));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn max_memory(mut self, bytes: usize) -> Self {
        self.plan.max_memory = Some(bytes);
        self
    }

    /// The goals in force, in order.
    pub fn goals(&self) -> &[M::Place] {
        &self.plan.goals
    }

    /// The least start, or `None` if no route succeeds. This does no work on a route.
    ///
    /// # Errors
    ///
    /// The start is missing, a wall or off the map; a need passes 64 bits where the best route may
    /// lie; there are too many potions; or the work does not fit in memory.
    pub fn least_start(&self) -> Result<Option<i64>, Error> {
        let start = self.start()?;
        room_for(self.map, &self.plan, &[(0, Work::Slack)])?;
        let slack = overflow::slack(self, &self.plan).map_err(|refusal| refusal.error)?;
        self.plan.bounds.need(slack, start)
    }

    /// The least start with a route, or the reason why there is none.
    ///
    /// Under right-down the route steps to the neighbour with the smaller need, and right on a tie.
    /// Under free moves, on graphs and on terrain it is found breadth first among the ways that
    /// keep enough reserve, so that it takes few steps; of equally short ways it takes the one that
    /// holds the most. It takes laps only if that search finds no route, and then no more than it
    /// needs. With stops, all this holds for each part between two of them, set out on with the
    /// least that it needs.
    ///
    /// # Errors
    ///
    /// As [`least_start`](Self::least_start), for the least cap too.
    pub fn solve(&self) -> Result<Outcome<M::Place>, Error> {
        self.start()?;
        room_for(self.map, &self.plan, &[(0, Work::Solution)])?;
        least_cap::outcome(self, &self.plan).map_err(|refusal| refusal.error)
    }

    /// The need of every place. The start plays no part.
    ///
    /// # Errors
    ///
    /// Any need passes 64 bits, there are too many potions, or the table does not fit in memory.
    pub fn table(&self) -> Result<Table<M::Place>, Error> {
        room_for(self.map, &self.plan, &[(0, Work::Table)])?;
        self.map.table(&vias::first_part(self.map, &self.plan)?)
    }

    /// Both [`solve`](Self::solve) and [`table`](Self::table). On terrain they share one search.
    ///
    /// # Errors
    ///
    /// Those of either.
    #[allow(clippy::type_complexity)]
    pub fn solve_with_table(&self) -> Result<(Outcome<M::Place>, Table<M::Place>), Error> {
        self.start()?;
        room_for(
            self.map,
            &self.plan,
            &[(0, Work::Table), (1, Work::Solution)],
        )?;
        let table = self.table()?;
        if !self.plan.vias.is_empty() {
            return Ok((self.solve()?, table));
        }
        let outcome = match self.map.solution_by_table(&self.plan, &table)? {
            Some(solution) => Outcome::Solved(solution),
            None => self.solve()?,
        };
        Ok((outcome, table))
    }

    /// The most that can be held at each place, after its gain, by a traveller who sets out with
    /// `reserve`. The goals and the stops play no part.
    ///
    /// ```
    /// use lowwater::{Grid, Problem, Rules};
    ///
    /// let grid = Grid::from_rows(&[[-2, -3], [-5, 9]])?;
    /// let reach = Problem::new(&grid, &Rules::new())?.reach(6)?;
    /// assert_eq!(reach.iter().collect::<Vec<_>>(), [Some(4), Some(1), None, Some(10)]);
    /// # Ok::<(), lowwater::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The reserve is under the floor or over the cap; there are potions under free moves; a gain
    /// loop can be walked and there is no cap; or as [`table`](Self::table).
    pub fn reach(&self, reserve: i64) -> Result<Table<M::Place>, Error> {
        self.start()?;
        room_for(self.map, &self.plan, &[(0, Work::ReversedSlacks)])?;
        reach::reserves(self.map, &self.plan, reserve)
    }

    /// [`reach`](Self::reach), and the margin at each place: that most, less the least that still gets
    /// from there to a goal. A place from which none can then be reached has no margin.
    ///
    /// # Errors
    ///
    /// As `reach`.
    #[allow(clippy::type_complexity)]
    pub fn reach_with_margins(
        &self,
        reserve: i64,
    ) -> Result<(Table<M::Place>, Table<M::Place>), Error> {
        room_for(
            self.map,
            &self.plan,
            &[(0, Work::ReversedSlacks), (1, Work::OnwardSlacks)],
        )?;
        let reserves = self.reach(reserve)?;
        let margins = reach::margins(self.map, &self.plan, &reserves)?;
        Ok((reserves, margins))
    }

    /// The quickest route that survives for a traveller who sets out with `reserve`. Of equally quick
    /// routes it prefers one that arrives with more.
    ///
    /// ```
    /// use lowwater::{Graph, Node, Problem, Rules, TripOutcome};
    ///
    /// // The motorway is quick and the lane is thrifty.
    /// let [home, shop] = [0, 1].map(Node);
    /// let graph = Graph::new(2, &[(home, shop, -9), (home, shop, -4)])?.with_times(vec![10, 25])?;
    /// let problem = Problem::new(&graph, &Rules::new().start(home).goal(shop))?;
    /// let TripOutcome::Found(trip) = problem.trip(5)? else { panic!("the lane takes only 4") };
    /// assert_eq!((trip.time(), trip.time_with_no_limit(), trip.arcs()), (25, 10, &[1][..]));
    /// # Ok::<(), lowwater::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The reserve is under the floor or over the cap; there are potions under free moves; a graph has
    /// no times; the search needs more than [`max_labels`](Self::max_labels); or as [`table`](Self::table).
    pub fn trip(&self, reserve: i64) -> Result<TripOutcome<M::Place>, Error> {
        match self.best_trip(reserve)? {
            TripOutcome::Found(trip) if !trip.is_proved() => Err(Error::TooManyLabels {
                limit: trip.max_labels(),
                at_least: trip.time_at_least(),
                at_most: trip.time(),
            }),
            outcome => Ok(outcome),
        }
    }

    /// As [`trip`](Self::trip), but if the labels run out it gives the quickest route that it knows to
    /// survive. [`Trip::is_proved`](crate::Trip::is_proved) then says that there may be a quicker one.
    ///
    /// # Errors
    ///
    /// The others of `trip`.
    pub fn best_trip(&self, reserve: i64) -> Result<TripOutcome<M::Place>, Error> {
        self.start()?;
        if let Some(outcome) = trip::quickest(self.map, &self.plan, reserve, |places| {
            Budget::new(places, self.max_labels)
        })? {
            return Ok(outcome);
        }
        Ok(match self.solve()? {
            Outcome::CapTooSmall { least_cap } => TripOutcome::CapTooSmall { least_cap },
            Outcome::Solved(solution) => TripOutcome::ReserveTooSmall {
                least_start: solution.least_start(),
            },
            Outcome::NoRoute => TripOutcome::NoRoute,
        })
    }

    /// Walks any route, setting out with `reserve`.
    ///
    /// ```
    /// use lowwater::{Grid, Pos, Problem, Route, Rules};
    ///
    /// let grid = Grid::from_rows(&[[-2, -3], [-5, 9]])?;
    /// let route = Route::new(Pos::new(0, 0), [Pos::new(1, 0), Pos::new(1, 1)]);
    /// let replay = Problem::new(&grid, &Rules::new())?.replay(&route, 7)?;
    /// assert_eq!(replay.steps().map(|step| step.reserve()).collect::<Vec<_>>(), [5, 0, 9]);
    /// assert!(!replay.succeeds());
    /// # Ok::<(), lowwater::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The route takes a step that the map does not have, or repeats a leg that is not a loop.
    pub fn replay<'r>(
        &self,
        route: &'r Route<M::Place>,
        reserve: i64,
    ) -> Result<Replay<'r, M::Place>, Error> {
        Replay::checked(
            route,
            gains_along(self.map, &self.plan, route)?,
            reserve,
            self.plan.bounds,
            self.plan.is_goal(route.end()) && route.passes(&self.plan.vias),
        )
    }

    /// The start in force.
    ///
    /// # Errors
    ///
    /// It is missing, a wall or off the map.
    pub fn start(&self) -> Result<M::Place, Error> {
        let start = self.plan.start()?;
        self.map.check_place(start, Role::Start)?;
        Ok(start)
    }
}

impl<M: Map> Solver for Problem<'_, M> {
    type Place = M::Place;
    type Error = Error;

    fn slack(&self, plan: &Plan<'_, M::Place>) -> Result<u64, Refusal<Error>> {
        Ok(self.map.slack(&vias::first_part(self.map, plan)?)?)
    }

    fn solution(
        &self,
        plan: &Plan<'_, M::Place>,
    ) -> Result<Option<Solution<M::Place>>, Refusal<Error>> {
        Ok(vias::solution(self.map, plan)?)
    }
}

impl<M: Map> fmt::Debug for Problem<'_, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Plan {
            start,
            goals,
            bounds,
            ..
        } = &self.plan;
        f.debug_struct("Problem")
            .field("start", start)
            .field("goals", goals)
            .field("bounds", bounds)
            .finish_non_exhaustive()
    }
}
