//! Terrain, which is searched with height as the potential.

use super::grid::with_lattice;
use super::{Map, Solvable, is_move, searched, start_index};
use crate::grid::with_cells;
use crate::plan::{Defaults, Plan};
use crate::search::lattice::{Axis, Lattice};
use crate::search::{Network, with_search};
use crate::terrain::Energy;
use crate::{Cell, Error, Gains, Moves, Pos, Role, Solution, Table, Terrain};

/// Evaluates `$body` with the terrain as `$network`, and the plan as `$search`.
macro_rules! search_terrain {
    ($terrain:expr, $plan:expr, |$network:ident, $search:ident| $body:expr) => {
        with_lattice!($terrain.heights(), $plan.moves, lattice => {
            let $network = &Slopes { lattice, energy: $terrain.energy };
            with_search($network, $plan, lattice.cols, |$search| $body)
        })
    };
}

impl Map for Terrain<'_> {
    type Place = Pos;
}

impl Solvable<Pos> for Terrain<'_> {
    fn defaults(&self) -> Defaults<Pos> {
        Defaults { floor: 0, moves: Moves::Eight, ..self.heights().defaults() }
    }

    fn check_rules(&self, plan: &Plan<'_, Pos>) -> Result<(), Error> {
        if plan.gains == Some(Gains::Once) {
            Err(Error::DoesNotApply { rule: "gaining only once", map: "terrain" })
        } else {
            Ok(())
        }
    }

    fn check_place(&self, at: Pos, role: Role) -> Result<(), Error> {
        self.heights().check_place(at, role)
    }

    fn slack(&self, plan: &Plan<'_, Pos>) -> Result<u64, Error> {
        let start = start_index(plan, self.heights().cols())?;
        search_terrain!(self, plan, |network, search| Ok(search.slacks(network, Some(start))?[start]))
    }

    fn solution(&self, plan: &Plan<'_, Pos>) -> Result<Option<Solution<Pos>>, Error> {
        let cols = self.heights().cols();
        let found =
            search_terrain!(self, plan, |network, search| search.route(network, start_index(plan, cols)?, cols));
        searched(self, plan, found?)
    }

    fn table(&self, plan: &Plan<'_, Pos>) -> Result<Table<Pos>, Error> {
        let slacks = search_terrain!(self, plan, |network, search| search.slacks(network, None))?;
        Table::new(slacks, self.heights().cols(), plan.bounds)
    }

    fn opening_gain(&self, start: Pos) -> Option<i64> {
        self.heights().get(start).map(|_| 0)
    }

    fn step_gain(&self, from: Pos, to: Pos, moves: Moves) -> Option<i64> {
        let axis = match (from.row == to.row, from.col == to.col) {
            (true, _) => Axis::Across,
            (_, true) => Axis::Down,
            _ => Axis::Diagonal,
        };
        let heights = self.heights();
        is_move(heights, from, to, moves).then(|| self.energy.gain(heights.get(from)?, heights.get(to)?, axis))?
    }
}

struct Slopes<'c, T> {
    lattice: Lattice<'c, T>,
    energy: Energy,
}

impl<T: Cell> Network for Slopes<'_, T> {
    fn len(&self) -> usize {
        self.lattice.cells.len()
    }

    #[inline(always)]
    fn moves_into(&self, to: usize, mut visit: impl FnMut(usize, i64)) {
        let height = self.lattice.value(to);
        if let Some((places, heights)) = self.lattice.all_around(to)
            && let Some(gains) = self.energy.gains_into(height, heights)
        {
            return places.into_iter().zip(gains).for_each(
                #[inline(always)]
                |(from, gain)| visit(from, gain),
            );
        }
        self.lattice.around(
            to,
            true,
            #[inline(always)]
            |from, axis| {
                if let Some(gain) = self.energy.gain(self.lattice.value(from), height, axis) {
                    visit(from, gain);
                }
            },
        );
    }

    fn moves_from(&self, from: usize, mut visit: impl FnMut(usize, i64)) {
        let height = self.lattice.value(from);
        self.lattice.around(from, false, |to, axis| {
            if let Some(gain) = self.energy.gain(height, self.lattice.value(to), axis) {
                visit(to, gain);
            }
        });
    }

    fn least_step(&self) -> u64 {
        self.energy.least_step
    }

    fn has_potential(&self) -> bool {
        true
    }

    #[inline(always)]
    fn potential(&self, place: usize) -> u64 {
        self.energy.potential(self.lattice.value(place)) as u64
    }
}
