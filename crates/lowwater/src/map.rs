//! The kinds of map, and the choice of a method for each.

use crate::outcome::Solution;
use crate::plan::{Defaults, Plan};
use crate::{Error, Grid, Moves, Place, Pos, Role, Table, sweep};

/// Something to travel on. This trait is sealed.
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
    fn solution(&self, plan: &Plan<'_, P>) -> Result<Option<Solution<P>>, Error>;
    fn table(&self, plan: &Plan<'_, P>) -> Result<Table<P>, Error>;
    /// What the traveller receives for standing at the start.
    fn opening_gain(&self, start: P) -> Option<i64>;
    /// The gain of one move, if there is such a move.
    fn step_gain(&self, from: P, to: P, moves: Moves) -> Option<i64>;
}

impl Map for Grid<'_> {
    type Place = Pos;
}

impl Solvable<Pos> for Grid<'_> {
    fn defaults(&self) -> Defaults<Pos> {
        Defaults::for_grid(self.rows(), self.cols())
    }

    fn check_rules(&self, _: &Plan<'_, Pos>) -> Result<(), Error> {
        Ok(())
    }

    fn check_place(&self, at: Pos, role: Role) -> Result<(), Error> {
        check_on_map(at, role, self.rows(), self.cols())?;
        self.get(at).map(drop).ok_or(Error::OnWall { role, at })
    }

    fn slack(&self, plan: &Plan<'_, Pos>) -> Result<u64, Error> {
        sweep::slack(self, plan)
    }

    fn solution(&self, plan: &Plan<'_, Pos>) -> Result<Option<Solution<Pos>>, Error> {
        sweep::solution(self, plan)
    }

    fn table(&self, plan: &Plan<'_, Pos>) -> Result<Table<Pos>, Error> {
        Table::new(sweep::table(self, plan)?, self.cols(), plan.bounds)
    }

    fn opening_gain(&self, start: Pos) -> Option<i64> {
        self.get(start)
    }

    fn step_gain(&self, from: Pos, to: Pos, moves: Moves) -> Option<i64> {
        let offset = (to.row.wrapping_sub(from.row) as isize, to.col.wrapping_sub(from.col) as isize);
        let beside = [Pos::new(from.row, to.col), Pos::new(to.row, from.col)];
        let allowed = moves.offsets().contains(&offset) && beside.iter().all(|&at| self.get(at).is_some());
        self.get(to).filter(|_| allowed)
    }
}

pub(crate) fn check_on_map(at: Pos, role: Role, rows: usize, cols: usize) -> Result<(), Error> {
    if at.row < rows && at.col < cols { Ok(()) } else { Err(Error::OffMap { role, at, rows, cols }) }
}
