//! Chargers, in stages.
//!
//! Whoever stands at a charger that has a route can charge for it, so the charger's slack is 0. It is
//! then as good as a goal. The first stage searches from the goals, and each later one lowers the
//! same table from the chargers that the stage before it reached. A route goes through the stages
//! backward: to a charger of the stage that gave the start its slack, and from there to one of the
//! stage before.

use super::Terrain;
use crate::error::Error;
use crate::grid::Cell;
use crate::place::{Indexed, Pos};
use crate::route::Route;
use crate::search::network::Network;
use crate::search::query::{Extent, Search};
use crate::search::{Found, direct};
use crate::slack::NO_ROUTE;

use super::network::Slopes;

/// A table, and how it came about.
pub(super) struct Stages<'s> {
    pub(super) slacks: Vec<u64>,
    /// Each stage's search. The first ends at the goals, and the others at chargers.
    searches: Vec<Search<'s>>,
    /// The first stage that gave the start its final slack.
    stage_of_start: usize,
}

impl<T: Cell> Slopes<'_, T> {
    pub(super) fn in_stages<'s>(
        &self,
        search: &Search<'s>,
        start: Option<usize>,
    ) -> Result<Stages<'s>, Error> {
        let Terrain {
            heights, chargers, ..
        } = self.terrain;
        let slacks = self.slacks(search, Extent::All)?;
        let mut stages = Stages {
            slacks,
            searches: vec![search.clone()],
            stage_of_start: 0,
        };
        loop {
            let places = chargers
                .iter()
                .filter_map(|charger| charger.index(heights.cols()));
            let reached = places.filter(|&place| !matches!(stages.slacks[place], 0 | NO_ROUTE));
            let next = Search {
                ends: reached.map(|place| (place, 0)).collect(),
                ..search.clone()
            };
            if next.ends.is_empty() {
                return Ok(stages);
            }
            let before = start.map(|start| stages.slacks[start]);
            stages.slacks = self.lower(&next, Extent::All, stages.slacks)?;
            if start.map(|start| stages.slacks[start]) < before {
                stages.stage_of_start = stages.searches.len();
            }
            stages.searches.push(next);
        }
    }

    /// The slack at the start, and a route that charges no longer than it must at each stop.
    pub(super) fn route_by_chargers(
        &self,
        search: &Search<'_>,
        start: usize,
    ) -> Result<Found<Pos>, Error> {
        let Stages {
            slacks,
            searches,
            stage_of_start,
        } = self.in_stages(search, Some(start))?;
        let least = slacks[start];
        drop(slacks);
        if least == NO_ROUTE {
            return Ok(None);
        }
        let cell = |&place: &usize| Pos::from_index(place, self.lattice.cols);
        let mut route = Route::new(cell(&start), []);
        let mut here = start;
        let mut held = least;
        for search in searches[..=stage_of_start].iter().rev() {
            let slacks = self.slacks(search, Extent::Route(here))?;
            let lap_gain = self.terrain.lap_gain as u64;
            let laps = slacks[here].saturating_sub(held).div_ceil(lap_gain.max(1));
            if laps > 0 {
                route = route.try_then([cell(&here)].into_iter(), laps)?;
                held = (held + laps * lap_gain).min(search.most());
            }
            let path = direct::path(self, search, &slacks, here)?
                .expect("without gain loops, a direct path exists");
            for &to in &path[1..] {
                let gain = self.gain(here, to).expect("a path follows moves");
                (here, held) = (to, held.saturating_add_signed(gain).min(search.most()));
            }
            route = route.try_then(path[1..].iter().map(cell), 1)?;
        }
        Ok(Some((least, route)))
    }
}
