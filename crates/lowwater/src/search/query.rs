//! A plan, as the search sees it.

use super::network::{MAX_PLACES, Network};
use super::progress::Progress;
use crate::error::Error;
use crate::place::Place;
use crate::plan::Plan;
use crate::slack::{Bounds, MAX_SLACK, NO_ROUTE, before};

/// On a smaller map, starting a thread takes a noticeable part of the time.
const PLACES_FOR_TWO_THREADS: usize = 1 << 17;

/// A plan in the terms of a network.
#[derive(Clone)]
pub(crate) struct Search<'a> {
    /// Sorted places at which a route may end, each with the slack that ending there takes.
    pub(crate) ends: Vec<(usize, u64)>,
    pub(crate) cap: Option<u64>,
    /// As in the plan.
    pub(crate) saturates: bool,
    /// The tile search may use one.
    pub(crate) has_second_thread: bool,
    /// Takes the work done and the work in all.
    pub(crate) report: &'a dyn Fn(usize, usize) -> Result<(), Error>,
    /// Places the refusal of a slack that is too large.
    pub(crate) overflow: &'a dyn Fn(usize) -> Error,
}

/// How much of the table is wanted. The other slacks may be left too high.
#[derive(Clone, Copy)]
pub(crate) enum Extent {
    All,
    /// The slack at this place.
    Slack(usize),
    /// The slacks of all places that a route can enter if it sets out from here with the least slack.
    Route(usize),
}

impl Extent {
    /// Whether a search may stop, now that no key under `next_key` is left. A key is slack plus
    /// potential, and never rises along a route that keeps to its needs.
    pub(super) fn is_covered(self, next_key: u64, key_of: impl Fn(usize) -> u64) -> bool {
        match self {
            Self::All => false,
            Self::Slack(place) => next_key >= key_of(place),
            Self::Route(start) => next_key > key_of(start),
        }
    }
}

/// Runs `work` on a plan whose places are numbered with `cols` to a row.
pub(crate) fn with_search<P: Place, T>(
    network: &impl Network,
    plan: &Plan<'_, P>,
    cols: usize,
    work: impl FnOnce(&Search<'_>) -> Result<T, Error>,
) -> Result<T, Error> {
    if network.len() > MAX_PLACES {
        return Err(Error::TooManyPlaces);
    }
    let goals = plan.goals.iter().filter_map(|goal| goal.index(cols));
    work(&Search {
        ends: ends(network, goals, plan.bounds),
        cap: plan.bounds.cap_slack(),
        saturates: plan.saturates,
        has_second_thread: network.len() >= PLACES_FOR_TWO_THREADS && plan.thread_count() > 1,
        report: &|done, total| plan.report(done, total),
        overflow: &|place| Error::Overflow { at: P::from_index(place, cols).as_pos() },
    })
}

fn ends(network: &impl Network, goals: impl Iterator<Item = usize>, bounds: Bounds) -> Vec<(usize, u64)> {
    let arrive = bounds.arrive_slack();
    if arrive == NO_ROUTE {
        return Vec::new();
    }
    goals.map(|goal| (goal, before(arrive, network.last_gain(goal)))).collect()
}

impl Search<'_> {
    pub(crate) fn progress(&self, total: usize) -> Progress<'_> {
        Progress::new(self.report, total)
    }

    pub(crate) fn most(&self) -> u64 {
        self.cap.unwrap_or(MAX_SLACK)
    }

    pub(crate) fn end_slack(&self, place: usize) -> Option<u64> {
        self.ends.binary_search_by_key(&place, |&(end, _)| end).ok().map(|at| self.ends[at].1)
    }
}
