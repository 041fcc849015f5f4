//! Grids: the sweep under right-down, and a search under free moves.

use super::{Map, Solvable, check_on_map, is_move, searched, start_index};
use crate::grid::with_cells;
use crate::place::Indexed;
use crate::plan::{Defaults, NO_ROUTE, Plan};
use crate::search::lattice::{GainCells, Lattice};
use crate::search::potions::{MAX_POTIONS, Potions};
use crate::search::with_search;
use crate::{Cell, Error, Gains, Grid, Moves, Pos, Role, Route, Solution, Table, sweep};

/// Evaluates `$body` with `$lattice` bound to the grid's cells in their own type.
macro_rules! with_lattice {
    ($grid:expr, $moves:expr, $lattice:ident => $body:expr) => {
        with_cells!(&$grid.cells, layout => {
            let cells = layout.flat()?;
            let $lattice = Lattice { cells: &cells[..], cols: $grid.cols(), wall: $grid.wall, moves: $moves };
            $body
        })
    };
}
pub(super) use with_lattice;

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
        positive.map_or(Ok(()), |place| Err(Error::GainsUnstated { at: Pos::from_index(place, self.cols()) }))
    }

    fn check_place(&self, at: Pos, role: Role) -> Result<(), Error> {
        check_on_map(at, role, self.rows(), self.cols())?;
        self.get(at).map(drop).ok_or(Error::OnWall { role, at })
    }

    fn slack(&self, plan: &Plan<'_, Pos>) -> Result<u64, Error> {
        match plan.moves {
            Moves::RightDown => sweep::slack(self, plan),
            moves => with_lattice!(self, moves, lattice => Free::new(lattice, plan)?.slack()),
        }
    }

    fn solution(&self, plan: &Plan<'_, Pos>) -> Result<Option<Solution<Pos>>, Error> {
        match plan.moves {
            Moves::RightDown => sweep::solution(self, plan),
            moves => searched(self, plan, with_lattice!(self, moves, lattice => Free::new(lattice, plan)?.route()?)),
        }
    }

    fn table(&self, plan: &Plan<'_, Pos>) -> Result<Table<Pos>, Error> {
        let slacks = match plan.moves {
            Moves::RightDown => sweep::table(self, plan)?,
            moves => with_lattice!(self, moves, lattice => Free::new(lattice, plan)?.table()?),
        };
        Table::new(slacks, self.cols(), plan.bounds)
    }

    fn opening_gain(&self, start: Pos) -> Option<i64> {
        self.get(start)
    }

    fn step_gain(&self, from: Pos, to: Pos, moves: Moves) -> Option<i64> {
        self.get(to).filter(|_| is_move(self, from, to, moves))
    }
}

/// A grid under free moves.
struct Free<'a, T> {
    cells: GainCells<'a, T>,
    /// Empty unless gains are had once.
    potions: Vec<usize>,
    plan: &'a Plan<'a, Pos>,
}

impl<'a, T: Cell> Free<'a, T> {
    fn new(lattice: Lattice<'a, T>, plan: &'a Plan<'a, Pos>) -> Result<Self, Error> {
        let with_gains = |counts_gains| Self { cells: GainCells { lattice, counts_gains }, potions: Vec::new(), plan };
        if plan.gains != Some(Gains::Once) {
            return Ok(with_gains(plan.gains.is_some() && lattice.positives().next().is_some()));
        }
        let count = lattice.positives().count();
        if count <= MAX_POTIONS {
            return Ok(Self { potions: lattice.positives().collect(), ..with_gains(false) });
        }
        let start = plan.start()?;
        let is_usable = start.index(lattice.cols).is_some_and(|place| place < lattice.cells.len());
        let bound = |counts_gains| {
            if is_usable { plan.bounds.need(with_gains(counts_gains).slack()?, start) } else { Ok(None) }
        };
        Err(Error::TooManyPotions { count, at_least: bound(true)?, at_most: bound(false)? })
    }

    fn slack(&self) -> Result<u64, Error> {
        let (cells, cols) = (&self.cells, self.cells.lattice.cols);
        let start = start_index(self.plan, cols)?;
        with_search(cells, self.plan, cols, |search| match self.potions[..] {
            [] => Ok(search.slacks(cells, Some(start))?[start]),
            _ => Potions::new(cells, &self.potions, search, Some(start))?.slack(),
        })
    }

    fn route(&self) -> Result<Option<(u64, Route<Pos>)>, Error> {
        let (cells, cols) = (&self.cells, self.cells.lattice.cols);
        let start = start_index(self.plan, cols)?;
        with_search(cells, self.plan, cols, |search| {
            if self.potions.is_empty() {
                return search.route(cells, start, cols);
            }
            let potions = Potions::new(cells, &self.potions, search, Some(start))?;
            match potions.slack()? {
                NO_ROUTE => Ok(None),
                slack => Ok(Some((
                    slack,
                    Route::through(
                        potions.path(start)?.into_iter().map(|place| Pos::from_index(place, cols)).collect(),
                    ),
                ))),
            }
        })
    }

    fn table(&self) -> Result<Vec<u64>, Error> {
        let cells = &self.cells;
        with_search(cells, self.plan, cells.lattice.cols, |search| match self.potions[..] {
            [] => search.slacks(cells, None),
            _ => Potions::new(cells, &self.potions, search, None)?.table(),
        })
    }
}
