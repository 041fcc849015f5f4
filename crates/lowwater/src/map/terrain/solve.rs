//! Terrain, which is searched with height as the potential.

use super::Terrain;
use super::network::{Slopes, TimedSlopes};
use super::vehicle::require;
use crate::error::{Error, Role};
use crate::footprint::{Searched, Work};
use crate::grid::lattice::{Axis, with_lattice};
use crate::map::grid::timed::timed_cells;
use crate::map::{Map, Solvable, solution_from, start_index};
use crate::outcome::Solution;
use crate::place::{Indexed, Pos};
use crate::plan::{Defaults, Plan};
use crate::rules::{Gains, Moves};
use crate::search::query::{Extent, Search};
use crate::search::route_without_laps;
use crate::table::Table;
use crate::timed::Timed;

/// Evaluates `$body` with the terrain as `$network`, and the plan as `$search`.
macro_rules! search_terrain {
    ($terrain:expr, $plan:expr, |$network:ident, $search:ident| $body:expr) => {
        with_lattice!($terrain.heights(), $plan.moves, lattice => {
            let $network = &Slopes { lattice, terrain: *$terrain };
            let $search = &Search::on($network, $plan, lattice.cols)?;
            $body
        })
    };
}

impl Terrain<'_> {
    fn slacks(&self, plan: &Plan<'_, Pos>, extent: Extent) -> Result<Vec<u64>, Error> {
        search_terrain!(self, plan, |network, search| {
            if self.chargers.is_empty() {
                network.slacks(search, extent)
            } else {
                Ok(network.in_stages(search, None)?.slacks)
            }
        })
    }

    /// `table` is the plan's, if it has been found already.
    fn solution_with(
        &self,
        plan: &Plan<'_, Pos>,
        table: Option<&[u64]>,
    ) -> Result<Option<Solution<Pos>>, Error> {
        let cols = self.heights().cols();
        let start = start_index(plan, cols)?;
        let found = search_terrain!(self, plan, |network, search| match table {
            _ if !self.chargers.is_empty() => network.route_by_chargers(search, start),
            Some(slacks) => route_without_laps(network, search, slacks, start, cols),
            None => route_without_laps(
                network,
                search,
                &network.slacks(search, Extent::Route(start))?,
                start,
                cols
            ),
        });
        solution_from(self, plan, found?)
    }
}

impl Map for Terrain<'_> {
    type Place = Pos;
}

impl Solvable<Pos> for Terrain<'_> {
    fn defaults(&self) -> Defaults<Pos> {
        Defaults {
            floor: 0,
            moves: Moves::Eight,
            ..self.heights().defaults()
        }
    }

    fn check_rules(&self, plan: &Plan<'_, Pos>) -> Result<(), Error> {
        if plan.gains == Some(Gains::Once) {
            return Err(Error::DoesNotApply {
                rule: "gaining only once",
                map: "terrain",
            });
        }
        if !self.is_steep_ground_closed
            && self.has_ground_steeper_than(self.vehicle().ground_slope_limit())
        {
            return Err(Error::SteepGround);
        }
        // With no cap, one stop would pay for any distance.
        require(
            "cap",
            "given where there is a charger",
            self.chargers.is_empty() || plan.bounds.cap.is_some(),
        )
    }

    fn check_place(&self, at: Pos, role: Role) -> Result<(), Error> {
        self.heights().check_place(at, role)
    }

    fn slack(&self, plan: &Plan<'_, Pos>) -> Result<u64, Error> {
        let start = start_index(plan, self.heights().cols())?;
        Ok(self.slacks(plan, Extent::Slack(start))?[start])
    }

    fn solution(&self, plan: &Plan<'_, Pos>) -> Result<Option<Solution<Pos>>, Error> {
        self.solution_with(plan, None)
    }

    fn table(&self, plan: &Plan<'_, Pos>) -> Result<Table<Pos>, Error> {
        Table::new(
            self.slacks(plan, Extent::All)?,
            self.heights().cols(),
            plan.bounds,
        )
    }

    fn solution_by_table(
        &self,
        plan: &Plan<'_, Pos>,
        table: &Table<Pos>,
    ) -> Result<Option<Solution<Pos>>, Error> {
        self.solution_with(plan, table.slacks().as_wide())
    }

    fn width(&self, _: &Plan<'_, Pos>) -> usize {
        self.heights.cols()
    }

    fn place_count(&self, plan: &Plan<'_, Pos>) -> usize {
        self.heights.place_count(plan)
    }

    fn bytes_for(&self, plan: &Plan<'_, Pos>, work: Work) -> Result<usize, Error> {
        let searched = Searched {
            places: self.place_count(plan),
            work,
        };
        Ok(searched
            .cells()
            .saturating_add(work.route_across(self.heights.rows(), self.heights.cols())))
    }

    fn reversed_slacks(&self, plan: &Plan<'_, Pos>) -> Result<Vec<u64>, Error> {
        Self {
            is_reversed: true,
            ..*self
        }
        .slacks(plan, Extent::All)
    }

    fn most_gain_without_loops(&self, _: &Plan<'_, Pos>) -> Result<u64, Error> {
        Ok(self.energy.most_potential as u64)
    }

    fn timed(&self, plan: &Plan<'_, Pos>) -> Result<Box<dyn Timed + '_>, Error> {
        timed_cells(self.heights, plan.moves, TimedSlopes::new(*self)?)
    }

    fn opening_gain(&self, start: Pos) -> Option<i64> {
        self.heights().get(start).map(|_| 0)
    }

    fn step_gain(&self, from: Pos, to: Pos, moves: Moves) -> Option<i64> {
        let heights = self.heights;
        let axis = Axis::of(from.row != to.row, from.col != to.col);
        if from == to {
            return self.chargers.binary_search(&to).ok().map(|_| self.lap_gain);
        }
        if !heights.has_move(from, to, moves) {
            return None;
        }
        let from = (from.index(heights.cols())?, heights.get(from)?);
        let to = (to.index(heights.cols())?, heights.get(to)?);
        self.gain_between(from, to, axis)
    }
}
