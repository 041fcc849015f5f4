//! Grids under free moves.

use super::Cell;
use super::lattice::Lattice;
use super::network::GainCells;
use super::potions::Potions;
use crate::error::Error;
use crate::map::start_index;
use crate::place::{Indexed, Pos};
use crate::plan::Plan;
use crate::route::Route;
use crate::rules::{Gains, MAX_POTIONS};
use crate::search;
use crate::search::query::with_search;
use crate::slack::NO_ROUTE;

/// A grid under free moves.
pub(super) struct FreeMoves<'a, T> {
    cells: GainCells<'a, T>,
    /// Empty unless gains are had once.
    potions: Vec<usize>,
    plan: &'a Plan<'a, Pos>,
}

impl<'a, T: Cell> FreeMoves<'a, T> {
    pub(super) fn new(lattice: Lattice<'a, T>, plan: &'a Plan<'a, Pos>) -> Result<Self, Error> {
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

    pub(super) fn slack(&self) -> Result<u64, Error> {
        let (cells, cols) = (&self.cells, self.cells.lattice.cols);
        let start = start_index(self.plan, cols)?;
        with_search(cells, self.plan, cols, |search| match self.potions[..] {
            [] => Ok(search::slacks(cells, search, Some(start))?[start]),
            _ => Potions::new(cells, &self.potions, search, Some(start))?.slack(),
        })
    }

    pub(super) fn route(&self) -> Result<Option<(u64, Route<Pos>)>, Error> {
        let (cells, cols) = (&self.cells, self.cells.lattice.cols);
        let start = start_index(self.plan, cols)?;
        with_search(cells, self.plan, cols, |search| {
            if self.potions.is_empty() {
                return search::route(cells, search, start, cols);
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

    pub(super) fn table(&self) -> Result<Vec<u64>, Error> {
        let cells = &self.cells;
        with_search(cells, self.plan, cells.lattice.cols, |search| match self.potions[..] {
            [] => search::slacks(cells, search, None),
            _ => Potions::new(cells, &self.potions, search, None)?.table(),
        })
    }
}
