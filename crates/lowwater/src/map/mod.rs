//! The kinds of map. Each one's file here chooses the method for it.

mod graph;
mod grid;
mod terrain;

use crate::plan::{Defaults, Plan};
use crate::{Error, Grid, Moves, Place, Pos, Role, Route, Table};

/// Something to travel on: a [`Grid`], a [`Graph`](crate::Graph) or a [`Terrain`](crate::Terrain).
/// This trait is sealed.
pub trait Map: Solvable<<Self as Map>::Place> {
    /// How a place on this map is named.
    type Place: Place;
}

/// What a `Problem` asks of its map.
pub trait Solvable<P> {
    fn defaults(&self) -> Defaults<P>;
    /// Refuses rules that contradict this map.
    fn check_rules(&self, plan: &Plan<'_, P>) -> Result<(), Error>;
    fn check_place(&self, place: P, role: Role) -> Result<(), Error>;
    /// The slack at the start.
    fn slack(&self, plan: &Plan<'_, P>) -> Result<u64, Error>;
    /// That slack and a route that succeeds with it.
    fn route(&self, plan: &Plan<'_, P>) -> Result<Option<(u64, Route<P>)>, Error>;
    fn table(&self, plan: &Plan<'_, P>) -> Result<Table<P>, Error>;
    /// What the traveller receives for standing at the start.
    fn opening_gain(&self, start: P) -> Option<i64>;
    /// The gain of one move, if there is such a move.
    fn step_gain(&self, from: P, to: P, moves: Moves) -> Option<i64>;
}

pub(crate) fn check_on_map(at: Pos, role: Role, rows: usize, cols: usize) -> Result<(), Error> {
    if at.row < rows && at.col < cols { Ok(()) } else { Err(Error::OffMap { role, at, rows, cols }) }
}

/// Whether `moves` has a move between these cells, with no wall in its way.
fn is_move(grid: &Grid<'_>, from: Pos, to: Pos, moves: Moves) -> bool {
    let offset = (to.row.wrapping_sub(from.row) as isize, to.col.wrapping_sub(from.col) as isize);
    let crossed = [to, Pos::new(from.row, to.col), Pos::new(to.row, from.col)];
    moves.offsets().contains(&offset) && crossed.into_iter().all(|at| grid.get(at).is_some())
}

/// The number of the start, which has been checked to be on the map.
fn start_index<P: Place>(plan: &Plan<'_, P>, cols: usize) -> Result<usize, Error> {
    plan.start()?.index(cols).ok_or(Error::Missing(Role::Start))
}
