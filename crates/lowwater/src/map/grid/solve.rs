//! Grids: the sweep under right-down, and a search under free moves.

use super::free::FreeMoves;
use super::timed::{Entering, timed_cells};
use crate::error::{Error, Role};
use crate::footprint::{SLACK, Work, sum};
use crate::grid::Grid;
use crate::grid::lattice::with_lattice;
use crate::map::{Map, Solvable, check_on_map, solution_from};
use crate::outcome::Solution;
use crate::place::{Indexed, Pos};
use crate::plan::{Defaults, Plan};
use crate::rules::{Gains, Moves};
use crate::slack::NO_ROUTE;
use crate::table::Table;
use crate::timed::Timed;
use crate::{memory, sweep};

impl Grid<'_> {
    /// What is held at a cell says nothing of which potions are left.
    fn refuse_potions(&self, plan: &Plan<'_, Pos>) -> Result<(), Error> {
        let may_come_back = plan.moves != Moves::RightDown && plan.gains == Some(Gains::Once);
        if may_come_back && self.range().1 > 0 {
            Err(Error::Potions)
        } else {
            Ok(())
        }
    }
}

impl Map for Grid<'_> {
    type Place = Pos;
}

impl Solvable<Pos> for Grid<'_> {
    fn defaults(&self) -> Defaults<Pos> {
        Defaults::for_grid(self.rows(), self.cols())
    }

    fn check_rules(&self, plan: &Plan<'_, Pos>) -> Result<(), Error> {
        if !plan.vias.is_empty() {
            self.refuse_potions(plan)?;
        }
        if plan.moves == Moves::RightDown || plan.gains.is_some() || self.range().1 <= 0 {
            return Ok(());
        }
        let positive = with_lattice!(self, plan.moves, lattice => lattice.positives().next());
        match positive {
            Some(place) => Err(Error::GainsUnstated {
                at: Pos::from_index(place, self.cols()),
            }),
            None => Ok(()),
        }
    }

    fn check_place(&self, at: Pos, role: Role) -> Result<(), Error> {
        check_on_map(at, role, self.rows(), self.cols())?;
        if self.get(at).is_some() {
            Ok(())
        } else {
            Err(Error::OnWall { role, at })
        }
    }

    fn slack(&self, plan: &Plan<'_, Pos>) -> Result<u64, Error> {
        match plan.moves {
            Moves::RightDown => sweep::slack(self, plan),
            moves => {
                with_lattice!(self, moves, lattice => FreeMoves::new(self, lattice, plan).slack())
            }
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
            Moves::RightDown => sweep::table(self, plan)?.into(),
            moves => {
                with_lattice!(self, moves, lattice => FreeMoves::new(self, lattice, plan).table()?)
            }
        };
        Table::new(slacks, self.cols(), plan.bounds)
    }

    fn width(&self, _: &Plan<'_, Pos>) -> usize {
        self.cols()
    }

    fn place_count(&self, _: &Plan<'_, Pos>) -> usize {
        self.rows() * self.cols()
    }

    fn bytes_for(&self, plan: &Plan<'_, Pos>, work: Work) -> Result<usize, Error> {
        let bytes = match plan.moves {
            Moves::RightDown => sweep::bytes_for(self.rows(), self.cols(), plan, work),
            moves => {
                with_lattice!(self, moves, lattice => FreeMoves::new(self, lattice, plan).bytes_for(work)?)
            }
        };
        Ok(match work {
            Work::OnwardSlacks => bytes.max(self.place_count(plan).saturating_mul(2 * SLACK)),
            Work::ReversedSlacks if plan.moves == Moves::RightDown => sum([bytes, self.bytes()]),
            _ => sum([bytes, work.route_across(self.rows(), self.cols())]),
        })
    }

    /// A cell's need includes its own gain, so what it takes after that is the least of the next needs.
    fn onward_slacks(&self, plan: &Plan<'_, Pos>) -> Result<Vec<u64>, Error> {
        let slacks = self.table(plan)?.into_slacks();
        let mut onward = memory::filled(NO_ROUTE, slacks.len())?;
        for goal in plan.goals.iter().filter_map(|goal| goal.index(self.cols())) {
            onward[goal] = plan.bounds.arrive_slack();
        }
        with_lattice!(self, plan.moves, lattice => {
            for (place, onward) in onward.iter_mut().enumerate() {
                lattice.around(place, false, |next, _| *onward = slacks[next].min(*onward));
            }
        });
        Ok(onward)
    }

    /// Free moves are their own reverse. Those of right-down are right-down on the turned grid.
    fn reversed_slacks(&self, plan: &Plan<'_, Pos>) -> Result<Vec<u64>, Error> {
        self.refuse_potions(plan)?;
        if plan.moves != Moves::RightDown {
            return Ok(self.table(plan)?.into_slacks());
        }
        let turn = |at: &Pos| Pos::new(self.rows() - 1 - at.row, self.cols() - 1 - at.col);
        let goals = plan.goals.iter().rev().map(turn).collect();
        let mut slacks = self
            .turned()?
            .table(&Plan {
                goals,
                ..plan.clone()
            })?
            .into_slacks();
        slacks.reverse();
        Ok(slacks)
    }

    fn most_gain_without_loops(&self, plan: &Plan<'_, Pos>) -> Result<u64, Error> {
        Ok(with_lattice!(self, plan.moves, lattice => {
            lattice.positives().fold(0, |sum: u64, place| sum.saturating_add(lattice.value(place) as u64))
        }))
    }

    fn timed(&self, plan: &Plan<'_, Pos>) -> Result<Box<dyn Timed + '_>, Error> {
        self.refuse_potions(plan)?;
        timed_cells(self, plan.moves, Entering)
    }

    fn opening_gain(&self, start: Pos) -> Option<i64> {
        self.get(start)
    }

    fn step_gain(&self, from: Pos, to: Pos, moves: Moves) -> Option<i64> {
        if self.has_move(from, to, moves) {
            self.get(to)
        } else {
            None
        }
    }
}
