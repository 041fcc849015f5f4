//! Free moves, graphs and terrain: searching backward from the goals with
//!
//! ```text
//! slack(from) = max(0, slack(to) - gain)        and no slack above the cap's
//! ```
//!
//! | Case | Method |
//! |---|---|
//! | a grid with no gains | `flood` |
//! | a graph with no gains, or gains that a known potential accounts for | `dijkstra` |
//! | any other gains, gain loops included | `rounds`, with `potential` and `forest` |
//! | potions | `potions` |
//!
//! `direct` finds a route that needs no loop, and `labels` one that does.

mod dijkstra;
mod direct;
mod flood;
mod forest;
mod labels;
pub(crate) mod lattice;
mod potential;
pub(crate) mod potions;
mod queue;
mod rounds;

use crate::plan::{Bounds, MAX_SLACK, NO_ROUTE, Plan, before};
use crate::{Error, Place, Route};

/// Places are numbered in 32 bits, and the last number means "none".
pub(crate) const MAX_PLACES: usize = u32::MAX as usize - 1;
const NONE: u32 = u32::MAX;

/// Numbered places and the moves between them. Nothing need be stored for a move.
pub(crate) trait Network: Sized {
    fn len(&self) -> usize;

    /// Calls `visit` with the origin and the gain of each move into `to`.
    fn moves_into(&self, to: usize, visit: impl FnMut(usize, i64));

    /// Calls `visit` with the end and the gain of each move out of `from`.
    fn moves_from(&self, from: usize, visit: impl FnMut(usize, i64));

    /// What is gained by ending the route at `goal`.
    fn last_gain(&self, _goal: usize) -> i64 {
        0
    }

    /// Whether `potential(from) >= potential(to) + gain` holds for every move.
    fn has_potential(&self) -> bool;

    /// Every place's slack, if the network has a potential.
    fn settle(&self, search: &Search<'_>, only: Option<usize>) -> Result<Vec<u64>, Error> {
        dijkstra::slacks(self, search, only)
    }

    /// At most `MAX_SLACK`.
    fn potential(&self, _place: usize) -> u64 {
        0
    }

    /// No more than `potential(from) - potential(to) - gain` for any move, unless it is 1.
    fn least_step(&self) -> u64 {
        1
    }

    /// The best gain of a move from `from` to `to`.
    fn gain(&self, from: usize, to: usize) -> Option<i64> {
        let mut best = None;
        self.moves_from(from, |end, gain| best = best.max((end == to).then_some(gain)));
        best
    }
}

/// A plan in the terms of a network.
#[derive(Clone)]
pub(crate) struct Search<'a> {
    /// Sorted places at which a route may end, each with the slack that ending there takes.
    ends: Vec<(usize, u64)>,
    cap: Option<u64>,
    /// Takes the work done and the work in all.
    report: &'a dyn Fn(usize, usize) -> Result<(), Error>,
    /// Places the refusal of a slack that is too large.
    overflow: &'a dyn Fn(usize) -> Error,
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
        report: &|done, total| plan.report(done, total),
        overflow: &|place| Error::Overflow { at: P::from_index(place, cols).as_pos() },
    })
}

fn ends(network: &impl Network, goals: impl Iterator<Item = usize>, bounds: Bounds) -> Vec<(usize, u64)> {
    let arrive = bounds.arrive_slack();
    goals.filter(|_| arrive != NO_ROUTE).map(|goal| (goal, before(arrive, network.last_gain(goal)))).collect()
}

impl Search<'_> {
    /// Every place's slack. With `only`, just that place's is sure to be final.
    pub(crate) fn slacks(&self, network: &impl Network, only: Option<usize>) -> Result<Vec<u64>, Error> {
        if network.has_potential() { network.settle(self, only) } else { Ok(rounds::slacks(network, self, false)?.0) }
    }

    /// The slack at `start`, and a route that succeeds with it.
    pub(crate) fn route<P: Place>(
        &self,
        network: &impl Network,
        start: usize,
        cols: usize,
    ) -> Result<Option<(u64, Route<P>)>, Error> {
        let (slacks, labels) = if network.has_potential() {
            (self.slacks(network, None)?, None)
        } else {
            rounds::slacks(network, self, true)?
        };
        if slacks[start] == NO_ROUTE {
            return Ok(None);
        }
        let place = |index: usize| P::from_index(index, cols);
        let route = match direct::path(network, self, &slacks, start)? {
            Some(path) => Route::through(path.into_iter().map(place).collect()),
            None => {
                let legs = labels.expect("without gain loops, a direct path exists").legs(network, self, start);
                legs.into_iter().fold(Route::new(place(start), []), |route, (path, laps)| {
                    route.then(path.into_iter().map(place), laps)
                })
            }
        };
        Ok(Some((slacks[start], route)))
    }

    fn meter(&self, total: usize) -> Meter<'_> {
        Meter { report: self.report, total, done: 0 }
    }

    fn most(&self) -> u64 {
        self.cap.unwrap_or(MAX_SLACK)
    }

    fn end_slack(&self, place: usize) -> Option<u64> {
        self.ends.binary_search_by_key(&place, |&(end, _)| end).ok().map(|at| self.ends[at].1)
    }
}

/// Decides which slacks may be kept, and remembers the places that were offered one too large to
/// hold. Such an offer does no harm if the place gets a smaller one.
struct Gate {
    most: u64,
    is_cap: bool,
    overflowed: Vec<usize>,
}

impl Gate {
    fn new(search: &Search<'_>) -> Self {
        Self { most: search.most(), is_cap: search.cap.is_some(), overflowed: Vec::new() }
    }

    #[inline]
    fn admits(&mut self, place: usize, slack: u64) -> bool {
        if slack > self.most && !self.is_cap {
            self.overflowed.push(place);
        }
        slack <= self.most
    }

    fn close(self, slacks: &[u64], search: &Search<'_>) -> Result<(), Error> {
        self.overflowed
            .into_iter()
            .find(|&place| slacks[place] == NO_ROUTE)
            .map_or(Ok(()), |place| Err((search.overflow)(place)))
    }
}

/// How many places are scanned between reports of progress.
const REPORT_EVERY: usize = 1 << 14;

/// Counts the places that are scanned, and reports now and then. Past `total` it starts again.
struct Meter<'a> {
    report: &'a dyn Fn(usize, usize) -> Result<(), Error>,
    total: usize,
    done: usize,
}

impl Meter<'_> {
    /// Returns whether it reported.
    #[inline]
    fn add(&mut self, places: usize) -> Result<bool, Error> {
        let is_due = self.done % REPORT_EVERY + places >= REPORT_EVERY;
        self.done += places;
        if is_due {
            (self.report)(self.done % self.total, self.total)?;
        }
        Ok(is_due)
    }
}
