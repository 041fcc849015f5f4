//! Solving a right-down grid that is read a slab of rows at a time, and never held whole.

use std::fmt;

use crate::error::{Error, Role};
use crate::map::check_on_map;
use crate::outcome::{Outcome, Solution};
use crate::place::Pos;
use crate::plan::{Defaults, Plan, Watch};
use crate::row_source::RowSource;
use crate::rules::{Moves, Rules};
use crate::solver::{Refusal, Solver};
use crate::{least_cap, overflow, sweep};

/// A right-down [`Problem`](crate::Problem) on a [`RowSource`].
///
/// The least start takes one pass and memory for one row. A route takes memory for about `2 √rows`
/// rows, and a second pass over the rows that do not fit in [`RowSource::bytes_to_keep`].
///
/// ```
/// use std::ops::Range;
/// use lowwater::{Error, Grid, RowSource, Rules, Stream, Visit};
///
/// /// A thousand rows, each of which costs 1 a cell.
/// struct Swamp;
///
/// impl RowSource for Swamp {
///     type Error = Error;
///     fn rows(&self) -> usize { 1000 }
///     fn cols(&self) -> usize { 3 }
///     fn read_upward(&self, rows: Range<usize>, visit: Visit<'_>) -> Result<(), Error> {
///         rows.rev().try_for_each(|row| visit(row, &Grid::from_rows(&[[-1; 3]])?))
///     }
/// }
///
/// assert_eq!(Stream::new(&Swamp, &Rules::new())?.least_start()?, Some(1003));
/// # Ok::<(), Error>(())
/// ```
#[must_use]
pub struct Stream<'a, S> {
    source: &'a S,
    plan: Plan<'a, Pos>,
}

impl<'a, S: RowSource> Stream<'a, S> {
    /// Joins a source to its rules.
    ///
    /// # Errors
    ///
    /// The source is empty, the moves are not right-down, there are stops, or the rules contradict
    /// each other or the source's shape.
    pub fn new(source: &'a S, rules: &Rules<Pos>) -> Result<Self, Error> {
        let (rows, cols) = (source.rows(), source.cols());
        if rows == 0 || cols == 0 {
            return Err(Error::Empty);
        }
        let plan = Plan::new(rules, Defaults::for_grid(rows, cols))?;
        if plan.moves != Moves::RightDown {
            return Err(Error::DoesNotApply {
                rule: "moving freely",
                map: "a streamed grid",
            });
        }
        if !plan.vias.is_empty() {
            return Err(Error::DoesNotApply {
                rule: "a stop on the way",
                map: "a streamed grid",
            });
        }
        for &goal in &plan.goals {
            check_on_map(goal, Role::Goal, rows, cols)?;
        }
        check_on_map(plan.start()?, Role::Start, rows, cols)?;
        Ok(Self { source, plan })
    }

    /// Reports progress to `watch`, which may stop the work. It is called on whichever thread the
    /// source visits a slab.
    pub fn watch(mut self, watch: Watch<'a>) -> Self {
        self.plan.watch = Some(watch);
        self
    }

    /// As [`Problem::max_memory`](crate::Problem::max_memory). The source's own slabs are not counted.
    pub fn max_memory(mut self, bytes: usize) -> Self {
        self.plan.max_memory = Some(bytes);
        self
    }

    /// As [`Problem::least_start`](crate::Problem::least_start).
    ///
    /// # Errors
    ///
    /// A read failed, the start or a goal is a wall, or a need passes 64 bits where the best route
    /// may lie.
    pub fn least_start(&self) -> Result<Option<i64>, S::Error> {
        let slack = overflow::slack(self, &self.plan).map_err(|refusal| refusal.error)?;
        Ok(self.plan.bounds.need(slack, self.plan.start()?)?)
    }

    /// As [`Problem::solve`](crate::Problem::solve).
    ///
    /// # Errors
    ///
    /// As [`least_start`](Self::least_start).
    pub fn solve(&self) -> Result<Outcome<Pos>, S::Error> {
        least_cap::outcome(self, &self.plan).map_err(|refusal| refusal.error)
    }
}

impl<S: RowSource> Solver for Stream<'_, S> {
    type Place = Pos;
    type Error = S::Error;

    fn slack(&self, plan: &Plan<'_, Pos>) -> Result<u64, Refusal<S::Error>> {
        sweep::streamed::slack(self.source, plan)
    }

    fn solution(&self, plan: &Plan<'_, Pos>) -> Result<Option<Solution<Pos>>, Refusal<S::Error>> {
        sweep::streamed::solution(self.source, plan)
    }
}

impl<S> fmt::Debug for Stream<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Stream")
            .field("bounds", &self.plan.bounds)
            .finish_non_exhaustive()
    }
}
