//! The solvers work in *slack*: a need minus the floor. Slack is never negative, so the clamp is
//! at 0 whatever the floor, and the top bit is free to mean "no route".

use std::hint::select_unpredictable;

use crate::error::Error;
use crate::place::Place;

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

/// As `before`, but never `NO_ROUTE`, which the largest loss on the largest slack would equal.
#[inline(always)]
pub(crate) fn offer(after: u64, gain: i64) -> u64 {
    before(after, gain).min(NO_ROUTE - 1)
}

/// The limits on the reserve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub(crate) floor: i64,
    pub(crate) cap: Option<i64>,
    pub(crate) arrive: i64,
}

impl Bounds {
    /// The most slack that the cap allows, if that is an amount which can be held.
    pub(crate) fn cap_slack(self) -> Option<u64> {
        self.cap
            .map(|cap| cap.abs_diff(self.floor))
            .filter(|&slack| slack <= MAX_SLACK)
    }

    /// The slack wanted at a goal, or `NO_ROUTE` if the cap forbids it.
    pub(crate) fn arrive_slack(self) -> u64 {
        match self.cap {
            Some(cap) if self.arrive > cap => NO_ROUTE,
            _ => self.arrive.abs_diff(self.floor),
        }
    }

    /// The slack of a reserve that is held at the outset.
    pub(crate) fn held(self, reserve: i64) -> Result<u64, Error> {
        if reserve < self.floor || self.cap.is_some_and(|cap| reserve > cap) {
            return Err(Error::ReserveOutOfBounds);
        }
        Some(reserve.abs_diff(self.floor))
            .filter(|&slack| slack <= MAX_SLACK)
            .ok_or(Error::Overflow { at: None })
    }

    pub(crate) fn need(self, slack: u64, at: impl Place) -> Result<Option<i64>, Error> {
        if slack == NO_ROUTE {
            return Ok(None);
        }
        let need = self.floor.checked_add_unsigned(slack);
        need.map(Some).ok_or(Error::Overflow { at: at.as_pos() })
    }
}
