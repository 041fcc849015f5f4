//! Rules with the map's defaults filled in, in the form that the solvers use.
//!
//! The solvers work in *slack*: a need minus the floor. Slack is never negative, so the clamp is
//! at 0 whatever the floor, and the top bit is free to mean "no route".

use std::hint::select_unpredictable;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use crate::{Error, Gains, Moves, Place, Pos, Role, Rules};

/// The slack of a wall, or of a place with no route. It loses every unsigned `min`.
pub(crate) const NO_ROUTE: u64 = u64::MAX;
/// The most slack that is ever held.
pub(crate) const MAX_SLACK: u64 = i64::MAX as u64;

/// The slack before a gain, given the slack needed after it: `max(0, after - gain)`.
/// It is exact for every gain, though it may pass `MAX_SLACK`. With `max` the compiler would
/// branch, and on most maps that branch cannot be predicted.
#[inline(always)]
pub(crate) fn before(after: u64, gain: i64) -> u64 {
    select_unpredictable(after as i64 > gain, after.wrapping_sub(gain as u64), 0)
}

/// A function that is told now and then what fraction of the present pass over the map is done.
/// It may stop the work by returning `Break`.
pub type Watch<'a> = &'a (dyn Fn(f64) -> ControlFlow<()> + Sync);

/// The limits on the reserve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub(crate) floor: i64,
    pub(crate) cap: Option<i64>,
    pub(crate) arrive: i64,
}

impl Bounds {
    /// The most slack that the cap allows, if that is an amount which can be held.
    pub(crate) fn cap_slack(self) -> Option<u64> {
        self.cap.map(|cap| cap.abs_diff(self.floor)).filter(|&slack| slack <= MAX_SLACK)
    }

    /// The slack wanted at a goal, or `NO_ROUTE` if the cap forbids it.
    pub(crate) fn arrive_slack(self) -> u64 {
        match self.cap {
            Some(cap) if self.arrive > cap => NO_ROUTE,
            _ => self.arrive.abs_diff(self.floor),
        }
    }

    pub(crate) fn need(self, slack: u64, at: impl Place) -> Result<Option<i64>, Error> {
        if slack == NO_ROUTE {
            return Ok(None);
        }
        let need = self.floor.checked_add_unsigned(slack);
        need.map(Some).ok_or(Error::Overflow { at: at.as_pos() })
    }
}

/// What a kind of map assumes where the rules are silent.
pub struct Defaults<P> {
    pub(crate) floor: i64,
    pub(crate) moves: Moves,
    pub(crate) start: Option<P>,
    pub(crate) goal: Option<P>,
}

impl Defaults<Pos> {
    pub(crate) fn for_grid(rows: usize, cols: usize) -> Self {
        Self {
            floor: 1,
            moves: Moves::RightDown,
            start: Some(Pos::new(0, 0)),
            goal: Some(Pos::new(rows - 1, cols - 1)),
        }
    }
}

#[derive(Clone)]
pub struct Plan<'a, P> {
    pub(crate) start: Option<P>,
    /// Sorted, and never empty.
    pub(crate) goals: Vec<P>,
    pub(crate) moves: Moves,
    /// The moves were stated, and are not the default.
    pub(crate) names_moves: bool,
    pub(crate) gains: Option<Gains>,
    pub(crate) bounds: Bounds,
    pub(crate) threads: Option<NonZeroUsize>,
    pub(crate) watch: Option<Watch<'a>>,
}

impl<P: Place> Plan<'_, P> {
    pub(crate) fn new(rules: &Rules<P>, defaults: Defaults<P>) -> Result<Self, Error> {
        let floor = rules.floor.unwrap_or(defaults.floor);
        if let Some(cap) = rules.cap.filter(|&cap| cap < floor) {
            return Err(Error::CapUnderFloor { cap, floor });
        }
        let bounds = Bounds { floor, cap: rules.cap, arrive: rules.arrive.map_or(floor, |arrive| arrive.max(floor)) };
        if bounds.arrive.abs_diff(floor) > MAX_SLACK {
            return Err(Error::Overflow { at: None });
        }
        let mut goals = rules.goals.clone();
        if goals.is_empty() {
            goals.push(defaults.goal.ok_or(Error::Missing(Role::Goal))?);
        }
        goals.sort_unstable();
        goals.dedup();
        Ok(Self {
            start: rules.start.or(defaults.start),
            goals,
            moves: rules.moves.unwrap_or(defaults.moves),
            names_moves: rules.moves.is_some(),
            gains: rules.gains,
            bounds,
            threads: None,
            watch: None,
        })
    }

    pub(crate) fn start(&self) -> Result<P, Error> {
        self.start.ok_or(Error::Missing(Role::Start))
    }

    pub(crate) fn is_goal(&self, place: P) -> bool {
        self.goals.binary_search(&place).is_ok()
    }

    pub(crate) fn with_cap(&self, cap: Option<i64>) -> Self {
        Self { bounds: Bounds { cap, ..self.bounds }, ..self.clone() }
    }

    /// Tells the watch, if there is one, that `done` of `total` units of work are done.
    pub(crate) fn report(&self, done: usize, total: usize) -> Result<(), Error> {
        match self.watch.map(|watch| watch((done as f64 / total as f64).min(1.0))) {
            Some(ControlFlow::Break(())) => Err(Error::Stopped),
            _ => Ok(()),
        }
    }
}
