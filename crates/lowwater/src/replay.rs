//! Walking a route with a given reserve.
//!
//! A lap maps the reserve `x` to `min(top, x + gain)`, so the reserves at the laps' beginnings
//! only rise or only fall. The first and the last lap therefore hold the extremes, and the laps
//! between are skipped by arithmetic.

use std::borrow::Cow;
use std::ops::Range;

use crate::error::Error;
use crate::route::Route;
use crate::slack::Bounds;

/// A route as it goes for a traveller who sets out with a given reserve.
///
/// Reserves are `i128`, because gains can pile up past 64 bits on a route whose needs are small.
#[derive(Clone, Debug)]
pub struct Replay<'r, P> {
    route: &'r Route<P>,
    /// One gain for each of the route's places.
    gains: Cow<'r, [i64]>,
    outset: i64,
    bounds: Bounds,
    ends_on_goal: bool,
}

/// The state of a [`Replay`] after one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step<P> {
    place: P,
    gain: i64,
    reserve: i128,
    spilled: i128,
    lap: u64,
    laps: u64,
}

impl<'r, P: Copy> Replay<'r, P> {
    pub(crate) fn of_solution(
        route: &'r Route<P>,
        gains: &'r [i64],
        outset: i64,
        bounds: Bounds,
    ) -> Self {
        Self {
            route,
            gains: Cow::Borrowed(gains),
            outset,
            bounds,
            ends_on_goal: true,
        }
    }

    /// Refuses a route whose laps could carry the reserve past 128 bits.
    pub(crate) fn checked(
        route: &'r Route<P>,
        gains: Vec<i64>,
        outset: i64,
        bounds: Bounds,
        ends_on_goal: bool,
    ) -> Result<Self, Error> {
        let replay = Self {
            route,
            gains: Cow::Owned(gains),
            outset,
            bounds,
            ends_on_goal,
        };
        let mut swing = 0_u128;
        for (gains, laps) in replay.legs() {
            swing = swing.saturating_add(sum(gains).unsigned_abs().saturating_mul(laps.into()));
        }
        if swing < 1 << 125 {
            Ok(replay)
        } else {
            Err(Error::Overflow { at: None })
        }
    }

    /// The start, and then each step. A repeated leg shows its first lap and its last.
    pub fn steps(&self) -> impl Iterator<Item = Step<P>> {
        steps(self.route, &self.gains, self.outset, self.bounds)
    }

    /// The first of the [`steps`](Self::steps) at which the reserve is lowest.
    pub fn tightest(&self) -> Step<P> {
        self.steps()
            .min_by_key(Step::reserve)
            .expect("a route has a start")
    }

    /// The first of the [`steps`](Self::steps) at which the reserve is under the floor, if there is one.
    pub fn runs_out(&self) -> Option<Step<P>> {
        self.steps()
            .find(|step| step.reserve < self.bounds.floor.into())
    }

    /// The reserve at the end of the route.
    pub fn arrival(&self) -> i128 {
        self.steps().last().expect("a route has a start").reserve
    }

    /// All that spilled over the cap, every lap counted.
    pub fn spilled(&self) -> i128 {
        let gained: i128 = self
            .legs()
            .map(|(gains, laps)| sum(gains) * i128::from(laps))
            .sum();
        i128::from(self.outset) + i128::from(self.gains[0]) + gained - self.arrival()
    }

    /// Whether the traveller sets out between the floor and the cap, never falls under the floor,
    /// passes the stops, and ends on a goal with the reserve that is wanted there.
    pub fn succeeds(&self) -> bool {
        let Bounds { floor, cap, arrive } = self.bounds;
        (floor..=cap.unwrap_or(i64::MAX)).contains(&self.outset)
            && self.ends_on_goal
            && self.tightest().reserve >= floor.into()
            && self.arrival() >= arrive.into()
    }

    /// The smallest cap under which this route succeeds, given that its loops gain.
    pub(crate) fn least_cap(&self) -> i128 {
        let floor = i128::from(self.bounds.floor);
        let mut peak = i128::from(self.bounds.arrive);
        let mut walk_back = |mut need: i128, gains: &[i64]| {
            for &gain in gains.iter().rev() {
                need = floor.max(need - i128::from(gain));
                peak = peak.max(need);
            }
            need
        };
        let mut need = i128::from(self.bounds.arrive);
        for (gains, laps) in self.legs().rev() {
            let before_first_lap = walk_back(need, gains) - i128::from(laps - 1) * sum(gains);
            need = before_first_lap.max(walk_back(floor, gains));
        }
        walk_back(need, &self.gains[..1]);
        peak
    }

    /// Each leg's gains and its number of laps.
    fn legs(&self) -> impl DoubleEndedIterator<Item = (&[i64], u64)> {
        self.route
            .spans()
            .map(|(span, laps)| (&self.gains[span], laps))
    }
}

/// The steps of a route with these gains, for a traveller who sets out with `outset`.
pub(crate) fn steps<'a, P: Copy>(
    route: &'a Route<P>,
    gains: &'a [i64],
    outset: i64,
    bounds: Bounds,
) -> impl Iterator<Item = Step<P>> {
    Steps {
        route,
        gains,
        cap: bounds.cap.map_or(i128::MAX, i128::from),
        later_legs: route.spans(),
        leg: 0..1,
        lap: 1,
        laps: 1,
        next: 0,
        reserve: outset.into(),
    }
}

/// A replay under way. The start counts as a leg of its own.
struct Steps<'a, P, L> {
    route: &'a Route<P>,
    gains: &'a [i64],
    cap: i128,
    later_legs: L,
    /// Where the present leg lies among the route's places.
    leg: Range<usize>,
    lap: u64,
    laps: u64,
    /// Which of the route's places is entered next.
    next: usize,
    reserve: i128,
}

impl<P, L> Steps<'_, P, L> {
    /// Goes from the end of a leg's first lap to the beginning of its last.
    fn skip_to_last_lap(&mut self) {
        let gains = &self.gains[self.leg.clone()];
        // The most that a lap can end with. The reserve has been through one, so it is no more.
        let mut top = self.cap;
        for &gain in gains {
            top = top.saturating_add(gain.into()).min(self.cap);
        }
        self.reserve = top.min(self.reserve + i128::from(self.laps - 2) * sum(gains));
        self.lap = self.laps;
    }
}

impl<P: Copy, L: Iterator<Item = (Range<usize>, u64)>> Iterator for Steps<'_, P, L> {
    type Item = Step<P>;

    fn next(&mut self) -> Option<Step<P>> {
        if self.next == self.leg.end {
            if self.lap < self.laps {
                self.skip_to_last_lap();
            } else {
                (self.leg, self.laps) = self.later_legs.next()?;
                self.lap = 1;
            }
            self.next = self.leg.start;
        }
        let place = self.route.place(self.next);
        let gain = self.gains[self.next];
        let unspilled = self.reserve + i128::from(gain);
        self.reserve = unspilled.min(self.cap);
        self.next += 1;
        Some(Step {
            place,
            gain,
            reserve: self.reserve,
            spilled: unspilled - self.reserve,
            lap: self.lap,
            laps: self.laps,
        })
    }
}

fn sum(gains: &[i64]) -> i128 {
    gains.iter().copied().map(i128::from).sum()
}

impl<P: Copy> Step<P> {
    /// The place entered.
    pub fn place(&self) -> P {
        self.place
    }

    /// What the step gave; negative for a loss.
    pub fn gain(&self) -> i64 {
        self.gain
    }

    /// The reserve after the step.
    pub fn reserve(&self) -> i128 {
        self.reserve
    }

    /// How much of the gain was lost over the cap.
    pub fn spilled(&self) -> i128 {
        self.spilled
    }

    /// Which walk of its leg this step belongs to, counted from 1.
    pub fn lap(&self) -> u64 {
        self.lap
    }

    /// How many times its leg is walked.
    pub fn laps(&self) -> u64 {
        self.laps
    }
}
