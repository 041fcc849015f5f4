//! Grids under free moves.
//!
//! More than `MAX_POTIONS` potions are too many to order. But a potion gives no more than a charger
//! and no less than nothing, so where those two bounds agree the answer is known all the same.

use super::network::{GainCells, Losses};
use super::potions::Potions;
use crate::error::Error;
use crate::footprint::{SLACK, Searched, Work, sum};
use crate::grid::lattice::Lattice;
use crate::grid::{Cell, Grid};
use crate::map::start_index;
use crate::place::{Indexed, Pos};
use crate::plan::Plan;
use crate::route::Route;
use crate::rules::{Gains, MAX_POTIONS};
use crate::search::network::MAX_PLACES;
use crate::search::query::{Extent, Search};
use crate::slack::NO_ROUTE;
use crate::slack_table::SlackTable;
use crate::{memory, search};

pub(super) struct FreeMoves<'a, T> {
    grid: &'a Grid<'a>,
    lattice: Lattice<'a, T>,
    plan: &'a Plan<'a, Pos>,
}

enum Method {
    /// One search, in which a positive cell gives every time or never.
    Search { counts_gains: bool },
    /// A search over the orders of these potions, which are sorted.
    Potions(Vec<usize>),
    /// Both searches, as bounds.
    Bounds,
}

impl<'a, T: Cell> FreeMoves<'a, T> {
    pub(super) fn new(
        grid: &'a Grid<'a>,
        lattice: Lattice<'a, T>,
        plan: &'a Plan<'a, Pos>,
    ) -> Self {
        Self {
            grid,
            lattice,
            plan,
        }
    }

    pub(super) fn slack(&self) -> Result<u64, Error> {
        let start = start_index(self.plan, self.lattice.cols)?;
        match self.method(&[self.plan.start()?])? {
            Method::Search { counts_gains } => self.search_slack(counts_gains, start),
            Method::Potions(places) => {
                self.with_potions(&places, Some(start), |potions| potions.slack())
            }
            Method::Bounds => self.slack_by_bounds(start),
        }
    }

    /// The slack at the start, and a route that succeeds with it.
    pub(super) fn route(&self) -> Result<Option<(u64, Route<Pos>)>, Error> {
        let start = start_index(self.plan, self.lattice.cols)?;
        match self.method(&[self.plan.start()?])? {
            Method::Search { counts_gains } => self.search_route(counts_gains, start),
            Method::Potions(places) => self.with_potions(&places, Some(start), |potions| {
                let slack = potions.slack()?;
                if slack == NO_ROUTE {
                    return Ok(None);
                }
                Ok(Some((
                    slack,
                    Route::through_indices(&potions.path(start)?, self.lattice.cols)?,
                )))
            }),
            Method::Bounds => {
                let slack = self.slack_by_bounds(start)?;
                // A route that counts on no potion is none the worse for drinking some.
                Ok(self
                    .search_route(false, start)?
                    .map(|(_, route)| (slack, route)))
            }
        }
    }

    pub(super) fn table(&self) -> Result<SlackTable, Error> {
        match self.method(&self.plan.goals)? {
            Method::Search { counts_gains } => self.search_slacks(counts_gains, Extent::All),
            Method::Potions(places) => {
                self.with_potions(&places, None, |potions| Ok(potions.table()?.into()))
            }
            Method::Bounds => {
                let lower = self.search_slacks(true, Extent::All)?;
                let upper = self.search_slacks(false, Extent::All)?;
                if lower == upper {
                    return Ok(upper);
                }
                // A table's start is not checked, so it may be off the map.
                let start = self.plan.start()?.index(self.lattice.cols);
                let at_start = |slacks: &SlackTable| start.and_then(|start| slacks.get(start));
                self.too_many_potions(
                    at_start(&lower).unwrap_or(NO_ROUTE),
                    at_start(&upper).unwrap_or(NO_ROUTE),
                )
            }
        }
    }

    pub(super) fn bytes_for(&self, work: Work) -> Result<usize, Error> {
        let searched = Searched {
            places: self.lattice.cells.len(),
            work,
        };
        let with_chargers = || searched.chargers(self.lattice.positives().count());
        let method = match work {
            Work::Slack | Work::Solution => self.method(&[self.plan.start()?])?,
            _ => self.method(&self.plan.goals)?,
        };
        Ok(match method {
            Method::Search {
                counts_gains: false,
            } => searched.cells(),
            Method::Search { counts_gains: true } => with_chargers(),
            Method::Potions(places) => {
                sum([searched.cells(), SLACK * (places.len() << places.len())])
            }
            Method::Bounds => with_chargers().max(sum([
                searched.cells(),
                searched.places.saturating_mul(SLACK),
            ])),
        })
    }

    /// The method for routes that begin or end at `sources`.
    fn method(&self, sources: &[Pos]) -> Result<Method, Error> {
        if self.plan.gains != Some(Gains::Once) {
            let counts_gains =
                self.plan.gains.is_some() && self.lattice.positives().next().is_some();
            return Ok(Method::Search { counts_gains });
        }
        let mut potions: Vec<usize> = self.lattice.positives().take(MAX_POTIONS + 1).collect();
        if potions.len() > MAX_POTIONS {
            potions = self.connected_potions(sources)?;
        }
        Ok(match potions.len() {
            0 => Method::Search {
                counts_gains: false,
            },
            1..=MAX_POTIONS => Method::Potions(potions),
            _ => Method::Bounds,
        })
    }

    /// The potions that walls do not part from `sources`, sorted. It stops at one too many.
    fn connected_potions(&self, sources: &[Pos]) -> Result<Vec<usize>, Error> {
        let Lattice { cells, cols, .. } = self.lattice;
        if cells.len() > MAX_PLACES {
            return Err(Error::TooManyPlaces);
        }
        self.plan.room_beside(
            cells
                .len()
                .saturating_mul(size_of::<bool>() + size_of::<u32>()),
        )?;
        let mut is_seen = memory::filled(false, cells.len())?;
        // Each cell is stacked at most once, so the stack never grows.
        let mut stack = memory::with_capacity(cells.len())?;
        for source in sources.iter().filter_map(|source| source.index(cols)) {
            is_seen[source] = true;
            stack.push(source as u32);
        }
        let mut potions = Vec::new();
        while potions.len() <= MAX_POTIONS
            && let Some(place) = stack.pop()
        {
            if self.lattice.value(place as usize) > 0 {
                potions.push(place as usize);
            }
            self.lattice.around(place as usize, false, |next, _| {
                if !is_seen[next] {
                    is_seen[next] = true;
                    stack.push(next as u32);
                }
            });
        }
        potions.sort_unstable();
        Ok(potions)
    }

    fn slack_by_bounds(&self, start: usize) -> Result<u64, Error> {
        let lower = self.search_slack(true, start)?;
        let upper = self.search_slack(false, start)?;
        if lower == upper || (self.plan.is_cap_probe && upper != NO_ROUTE) {
            Ok(lower)
        } else if self.plan.is_cap_probe {
            // The caller is told of the cap that was asked for, under which there is no route.
            self.too_many_potions(NO_ROUTE, NO_ROUTE)
        } else {
            self.too_many_potions(lower, upper)
        }
    }

    /// The refusal, given the bounds on the slack at the start.
    fn too_many_potions<R>(&self, lower: u64, upper: u64) -> Result<R, Error> {
        let bounds = self.plan.bounds;
        let start = self.plan.start()?;
        let count = self.lattice.positives().count();
        Err(Error::TooManyPotions {
            count,
            at_least: bounds.need(lower, start)?,
            at_most: bounds.need(upper, start)?,
        })
    }

    fn search_slack(&self, counts_gains: bool, start: usize) -> Result<u64, Error> {
        let slacks = self.search_slacks(counts_gains, Extent::Slack(start))?;
        Ok(slacks.get(start).expect("the start is on the map"))
    }

    fn search_slacks(&self, counts_gains: bool, extent: Extent) -> Result<SlackTable, Error> {
        let cells = GainCells {
            lattice: self.lattice,
            counts_gains,
        };
        let search = &Search::on(&cells, self.plan, self.lattice.cols)?;
        if counts_gains {
            Ok(search::slacks(&cells, search, extent)?.into())
        } else {
            search::slacks_on_cells(&cells, &Losses(self.grid), self.plan.moves, search, extent)
        }
    }

    fn search_route(
        &self,
        counts_gains: bool,
        start: usize,
    ) -> Result<Option<(u64, Route<Pos>)>, Error> {
        let cells = GainCells {
            lattice: self.lattice,
            counts_gains,
        };
        let cols = self.lattice.cols;
        let search = &Search::on(&cells, self.plan, cols)?;
        if counts_gains {
            return search::route(&cells, search, start, cols);
        }
        search::route_without_laps(
            &cells,
            search,
            &self.search_slacks(false, Extent::Route(start))?.into_wide(),
            start,
            cols,
        )
    }

    fn with_potions<R>(
        &self,
        places: &[usize],
        start: Option<usize>,
        work: impl FnOnce(&Potions<'_, T>) -> Result<R, Error>,
    ) -> Result<R, Error> {
        let cells = GainCells {
            lattice: self.lattice,
            counts_gains: false,
        };
        work(&Potions::new(
            &cells,
            places,
            &Search::on(&cells, self.plan, self.lattice.cols)?,
            start,
        )?)
    }
}
