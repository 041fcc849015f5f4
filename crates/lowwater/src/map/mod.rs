//! The kinds of map, and what they share. In each one's folder `network` has its moves as the search sees
//! them, and `solve` the choice of method. `mod` has the type, but a grid's is in `crate::grid`, below the methods.

pub(crate) mod graph;
pub(crate) mod grid;
pub(crate) mod terrain;

use std::collections::HashSet;

use crate::error::{Error, Role};
use crate::footprint::Work;
use crate::memory;
use crate::outcome::Solution;
use crate::place::{Place, Pos};
use crate::plan::{Defaults, Plan};
use crate::route::Route;
use crate::rules::{Gains, Moves};
use crate::table::Table;
use crate::timed::Timed;

/// Something to travel on: a [`Grid`](crate::Grid), a [`Graph`](crate::Graph) or a
/// [`Terrain`](crate::Terrain). This trait is sealed.
pub trait Map: Solvable<<Self as Map>::Place> {
    /// How a place on this map is named.
    type Place: Place;
}

/// What a `Problem` asks of its map.
///
/// Other crates cannot name this trait, and its methods are no part of the promised API.
#[doc(hidden)]
pub trait Solvable<P: Place> {
    fn defaults(&self) -> Defaults<P>;
    /// Refuses rules that contradict this map.
    fn check_rules(&self, plan: &Plan<'_, P>) -> Result<(), Error>;
    fn check_place(&self, place: P, role: Role) -> Result<(), Error>;
    /// The slack at the start.
    fn slack(&self, plan: &Plan<'_, P>) -> Result<u64, Error>;
    fn solution(&self, plan: &Plan<'_, P>) -> Result<Option<Solution<P>>, Error>;
    fn table(&self, plan: &Plan<'_, P>) -> Result<Table<P>, Error>;
    /// As `solution`, for a map that can save its search when it has the plan's table.
    fn solution_by_table(
        &self,
        plan: &Plan<'_, P>,
        _table: &Table<P>,
    ) -> Result<Option<Solution<P>>, Error> {
        self.solution(plan)
    }
    /// How many places are numbered to a row.
    fn width(&self, plan: &Plan<'_, P>) -> usize;
    fn place_count(&self, plan: &Plan<'_, P>) -> usize;
    /// The most memory that this work takes at once, its result included.
    fn bytes_for(&self, plan: &Plan<'_, P>, work: Work) -> Result<usize, Error>;
    /// For each place, the least slack that gets to a goal once the place's own gain has been had.
    fn onward_slacks(&self, plan: &Plan<'_, P>) -> Result<Vec<u64>, Error> {
        Ok(self.table(plan)?.into_slacks())
    }
    /// The table's slacks on this map with every move reversed.
    fn reversed_slacks(&self, plan: &Plan<'_, P>) -> Result<Vec<u64>, Error>;
    /// No less than a route from the start can gain without a gain loop.
    fn most_gain_without_loops(&self, plan: &Plan<'_, P>) -> Result<u64, Error>;
    fn timed(&self, plan: &Plan<'_, P>) -> Result<Box<dyn Timed + '_>, Error>;
    /// What the traveller receives for standing at the start.
    fn opening_gain(&self, start: P) -> Option<i64>;
    /// The gain of one move, if there is such a move.
    fn step_gain(&self, from: P, to: P, moves: Moves) -> Option<i64>;
}

/// The solution for the slack at the start and the route that a search found.
fn solution_from<P: Place>(
    map: &impl Solvable<P>,
    plan: &Plan<'_, P>,
    found: Option<(u64, Route<P>)>,
) -> Result<Option<Solution<P>>, Error> {
    let Some((slack, route)) = found else {
        return Ok(None);
    };
    let gains = gains_along(map, plan, &route)?;
    Solution::new(slack, route, gains, plan.bounds)
}

/// One gain for each of the route's places.
pub(crate) fn gains_along<P: Place>(
    map: &impl Solvable<P>,
    plan: &Plan<'_, P>,
    route: &Route<P>,
) -> Result<Vec<i64>, Error> {
    let mut here = route.start();
    let mut gains = memory::with_capacity(route.places().len())?;
    gains.push(
        map.opening_gain(here)
            .ok_or(Error::NoSuchMove { step: 0 })?,
    );
    for (number, leg) in route.legs().enumerate() {
        let first = here;
        for to in leg.path() {
            let gain = map.step_gain(here, to, plan.moves);
            gains.push(gain.ok_or(Error::NoSuchMove { step: gains.len() })?);
            here = to;
        }
        // A lap among potions differs from the one before it, so it cannot be a repeat.
        let can_repeat = here == first && plan.gains != Some(Gains::Once);
        if leg.repeat() == 0 || (leg.repeat() > 1 && !can_repeat) {
            return Err(Error::BadRepeat {
                leg: number,
                repeat: leg.repeat(),
            });
        }
    }
    if plan.gains == Some(Gains::Once) {
        let potions = gains.iter().filter(|&&gain| gain > 0).count();
        let mut drunk = HashSet::new();
        drunk.try_reserve(potions).map_err(|_| Error::OutOfMemory {
            bytes: potions * size_of::<P>(),
        })?;
        for (place, gain) in route.places().zip(&mut gains) {
            if *gain > 0 && !drunk.insert(place) {
                *gain = 0;
            }
        }
    }
    Ok(gains)
}

pub(crate) fn check_on_map(at: Pos, role: Role, rows: usize, cols: usize) -> Result<(), Error> {
    if at.row < rows && at.col < cols {
        Ok(())
    } else {
        Err(Error::OffMap {
            role,
            at,
            rows,
            cols,
        })
    }
}

/// The number of the start, which has been checked to be on the map.
fn start_index<P: Place>(plan: &Plan<'_, P>, cols: usize) -> Result<usize, Error> {
    plan.start()?.index(cols).ok_or(Error::Missing(Role::Start))
}
