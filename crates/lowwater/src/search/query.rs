//! A plan, as the search sees it.

use std::rc::Rc;

use super::network::{MAX_PLACES, Network};
use super::progress::Progress;
use crate::error::Error;
use crate::place::Place;
use crate::plan::Plan;
use crate::slack::{MAX_SLACK, NO_ROUTE, before};

/// The front of a search is about as long as the map's side. This much of it keeps a thread busy.
const FRONT_PER_THREAD: usize = 180;

/// A plan in the terms of a network.
#[derive(Clone)]
pub(crate) struct Search<'a> {
    /// Sorted places at which a route may end, each with the slack that ending there takes.
    pub(crate) ends: Vec<(usize, u64)>,
    pub(crate) cap: Option<u64>,
    /// As in the plan.
    pub(crate) saturates: bool,
    /// How many the tile search may use.
    pub(crate) threads: usize,
    /// Takes the work done and the work in all.
    pub(crate) report: Rc<dyn Fn(usize, usize) -> Result<(), Error> + 'a>,
    /// Places the refusal of a slack that is too large.
    pub(crate) overflow: Rc<dyn Fn(usize) -> Error + 'a>,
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

impl<'a> Search<'a> {
    /// For a network whose places are numbered with `cols` to a row.
    pub(crate) fn on<P: Place>(
        network: &impl Network,
        plan: &'a Plan<'a, P>,
        cols: usize,
    ) -> Result<Self, Error> {
        Self::new(plan, cols, network.len(), |goal| network.last_gain(goal))
    }

    /// `last_gain` is what ending at a goal gains.
    pub(crate) fn new<P: Place>(
        plan: &'a Plan<'a, P>,
        cols: usize,
        places: usize,
        last_gain: impl Fn(usize) -> i64,
    ) -> Result<Self, Error> {
        if places > MAX_PLACES {
            return Err(Error::TooManyPlaces);
        }
        let arrive = plan.bounds.arrive_slack();
        let goals = plan
            .goals
            .iter()
            .filter_map(|goal| goal.index(cols))
            .filter(|_| arrive != NO_ROUTE);
        let threads = match places.isqrt() / FRONT_PER_THREAD {
            0 | 1 => 1,
            worthwhile => worthwhile.min(plan.thread_count()),
        };
        Ok(Self {
            ends: goals
                .map(|goal| (goal, before(arrive, last_gain(goal))))
                .collect(),
            cap: plan.bounds.cap_slack(),
            saturates: plan.saturates,
            threads,
            report: Rc::new(|done, total| plan.report(done, total)),
            overflow: Rc::new(move |place| Error::Overflow {
                at: P::from_index(place, cols).as_pos(),
            }),
        })
    }

    pub(crate) fn progress(&self, total: usize) -> Progress<'_> {
        Progress::new(&*self.report, total)
    }

    pub(crate) fn most(&self) -> u64 {
        self.cap.unwrap_or(MAX_SLACK)
    }

    pub(crate) fn end_slack(&self, place: usize) -> Option<u64> {
        self.ends
            .binary_search_by_key(&place, |&(end, _)| end)
            .ok()
            .map(|at| self.ends[at].1)
    }
}
