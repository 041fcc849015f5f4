//! The quickest route of all, on which the reserve may not last.

use super::labels::Query;
use super::walk::Walk;
use crate::error::Error;
use crate::search::network::Network;
use crate::search::query::{Extent, Search};
use crate::search::{self, direct};
use crate::timed::{Move, Timed};

pub(super) struct Fastest {
    pub(super) walk: Walk,
    pub(super) time: u64,
    /// Each place's time to a goal. The search stops at the start, so those over `time` may be too high.
    times: Vec<u64>,
}

impl Fastest {
    /// Some route must lead to a goal.
    pub(super) fn find(query: &Query<'_>) -> Result<Self, Error> {
        let network = ByTime(query.map);
        let search = Search {
            ends: query.search.ends.iter().map(|&(end, _)| (end, 0)).collect(),
            cap: None,
            saturates: true,
            ..query.search.clone()
        };
        let times = search::slacks(&network, &search, Extent::Route(query.start))?;
        let places =
            direct::path(&network, &search, &times, query.start)?.ok_or(Error::TimeOverflow)?;
        let mut walk = Walk::default();
        walk.go_through(query.map, &places, 1, |step| (loss(step), step.gain))?;
        Ok(Self {
            walk,
            time: times[query.start],
            times,
        })
    }

    /// No route from here takes less time: a place that the search did not settle is no nearer than the start.
    #[inline]
    pub(super) fn time_left(&self, place: usize) -> u64 {
        self.times[place].min(self.time)
    }
}

/// A map whose moves lose their time, so that a slack is the time to a goal.
struct ByTime<'a>(&'a dyn Timed);

fn loss(step: Move) -> i64 {
    -i64::try_from(step.time).unwrap_or(i64::MAX)
}

impl Network for ByTime<'_> {
    fn len(&self) -> usize {
        self.0.places()
    }

    fn moves_into(&self, to: usize, mut visit: impl FnMut(usize, i64)) {
        self.0
            .moves_into(to, &mut |step| visit(step.other, loss(step)));
    }

    fn moves_from(&self, from: usize, mut visit: impl FnMut(usize, i64)) {
        self.0
            .moves_from(from, &mut |step| visit(step.other, loss(step)));
    }

    fn has_potential(&self) -> bool {
        true
    }

    fn least_step(&self) -> u64 {
        self.0.least_time()
    }
}
