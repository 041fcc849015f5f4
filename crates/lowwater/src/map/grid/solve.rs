//! Grids: the sweep under right-down, and a search under free moves.

use super::Grid;
use super::free::FreeMoves;
use super::lattice::with_lattice;
use crate::error::{Error, Role};
use crate::map::{Map, Solvable, check_on_map, solution_from};
use crate::outcome::Solution;
use crate::place::{Indexed, Pos};
use crate::plan::{Defaults, Plan};
use crate::rules::Moves;
use crate::sweep;
use crate::table::Table;

impl Map for Grid<'_> {
    type Place = Pos;
}

impl Solvable<Pos> for Grid<'_> {
    fn defaults(&self) -> Defaults<Pos> {
        Defaults::for_grid(self.rows(), self.cols())
    }

    fn check_rules(&self, plan: &Plan<'_, Pos>) -> Result<(), Error> {
        if plan.moves == Moves::RightDown || plan.gains.is_some() {
            return Ok(());
        }
        let positive = with_lattice!(self, plan.moves, lattice => lattice.positives().next());
        match positive {
            Some(place) => Err(Error::GainsUnstated { at: Pos::from_index(place, self.cols()) }),
            None => Ok(()),
        }
    }

    fn check_place(&self, at: Pos, role: Role) -> Result<(), Error> {
        check_on_map(at, role, self.rows(), self.cols())?;
        if self.get(at).is_some() { Ok(()) } else { Err(Error::OnWall { role, at }) }
    }

    fn slack(&self, plan: &Plan<'_, Pos>) -> Result<u64, Error> {
        match plan.moves {
            Moves::RightDown => sweep::slack(self, plan),
            moves => with_lattice!(self, moves, lattice => FreeMoves::new(self, lattice, plan).slack()),
        }
    }

    fn solution(&self, plan: &Plan<'_, Pos>) -> Result<Option<Solution<Pos>>, Error> {
        match plan.moves {
            Moves::RightDown => sweep::solution(self, plan),
            moves => solution_from(
                self,
                plan,
                with_lattice!(self, moves, lattice => FreeMoves::new(self, lattice, plan).route()?),
            ),
        }
    }

    fn table(&self, plan: &Plan<'_, Pos>) -> Result<Table<Pos>, Error> {
        let slacks = match plan.moves {
            Moves::RightDown => sweep::table(self, plan)?,
            moves => with_lattice!(self, moves, lattice => FreeMoves::new(self, lattice, plan).table()?),
        };
        Table::new(slacks, self.cols(), plan.bounds)
    }

    fn opening_gain(&self, start: Pos) -> Option<i64> {
        self.get(start)
    }

    fn step_gain(&self, from: Pos, to: Pos, moves: Moves) -> Option<i64> {
        if self.has_move(from, to, moves) { self.get(to) } else { None }
    }
}
