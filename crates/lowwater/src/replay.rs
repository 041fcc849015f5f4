//! Walking a route with a given reserve.
//!
//! A lap maps the reserve `x` to `min(top, x + gain)`, so the reserves at the laps' beginnings
//! only rise or only fall. The first and the last lap therefore hold the extremes, and the laps
//! between are skipped by arithmetic.

use std::borrow::Cow;

use crate::error::Error;
use crate::place::Place;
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

impl<'r, P: Place> Replay<'r, P> {
    pub(crate) fn of_solution(route: &'r Route<P>, gains: &'r [i64], outset: i64, bounds: Bounds) -> Self {
        Self { route, gains: Cow::Borrowed(gains), outset, bounds, ends_on_goal: true }
    }

    /// Refuses a route whose laps could carry the reserve past 128 bits.
    pub(crate) fn checked(
        route: &'r Route<P>,
        gains: Vec<i64>,
        outset: i64,
        bounds: Bounds,
        ends_on_goal: bool,
    ) -> Result<Self, Error> {
        let replay = Self { route, gains: Cow::Owned(gains), outset, bounds, ends_on_goal };
        let swing = replay.legs().try_fold(0_u128, |swing, (gains, laps)| {
            swing.checked_add(sum(gains).unsigned_abs().checked_mul(laps.into())?)
        });
        match swing {
            Some(swing) if swing < 1 << 125 => Ok(replay),
            _ => Err(Error::Overflow { at: None }),
        }
    }

    /// The start, and then each step. A repeated leg shows its first lap and its last.
    pub fn steps(&self) -> impl Iterator<Item = Step<P>> {
        let cap = self.bounds.cap.map_or(i128::MAX, i128::from);
        let opening = (None, &self.gains[..1], 1);
        let legs = self.route.legs().zip(self.legs()).map(|(leg, (gains, laps))| (Some(leg), gains, laps));
        let shown = std::iter::once(opening).chain(legs).flat_map(move |(leg, gains, laps)| {
            let laps_shown = std::iter::once(1).chain((laps > 1).then_some(laps));
            laps_shown.flat_map(move |lap| {
                let start = leg.is_none().then(|| self.route.start());
                let places = start.into_iter().chain(leg.into_iter().flat_map(|leg| leg.path()));
                places.enumerate().map(move |(index, place)| (place, gains, index, lap, laps))
            })
        });
        shown.scan(i128::from(self.outset), move |reserve, (place, gains, index, lap, laps)| {
            if index == 0 && lap > 2 {
                // The reserve has been through a lap, so it is already at most the lap's top.
                let unspilled = *reserve + i128::from(lap - 2) * sum(gains);
                let top = gains.iter().fold(cap, |top, &gain| top.saturating_add(gain.into()).min(cap));
                *reserve = unspilled.min(top);
            }
            let gain = gains[index];
            let unspilled = *reserve + i128::from(gain);
            *reserve = unspilled.min(cap);
            Some(Step { place, gain, reserve: *reserve, spilled: unspilled - *reserve, lap, laps })
        })
    }

    /// The first of the [`steps`](Self::steps) at which the reserve is lowest.
    pub fn tightest(&self) -> Step<P> {
        self.steps().min_by_key(Step::reserve).expect("a route has a start")
    }

    /// The reserve at the end of the route.
    pub fn arrival(&self) -> i128 {
        self.steps().last().expect("a route has a start").reserve
    }

    /// All that spilled over the cap, every lap counted.
    pub fn spilled(&self) -> i128 {
        let gained: i128 = self.legs().map(|(gains, laps)| sum(gains) * i128::from(laps)).sum();
        i128::from(self.outset) + i128::from(self.gains[0]) + gained - self.arrival()
    }

    /// Whether the traveller sets out between the floor and the cap, never falls under the floor,
    /// and ends on a goal with the reserve that is wanted there.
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
        let mut walk_back = |need: i128, gains: &[i64]| {
            gains.iter().rev().fold(need, |need, &gain| {
                let need = floor.max(need - i128::from(gain));
                peak = peak.max(need);
                need
            })
        };
        let mut need = i128::from(self.bounds.arrive);
        for (gains, laps) in self.legs().collect::<Vec<_>>().into_iter().rev() {
            let before_first_lap = walk_back(need, gains) - i128::from(laps - 1) * sum(gains);
            need = before_first_lap.max(walk_back(floor, gains));
        }
        walk_back(need, &self.gains[..1]);
        peak
    }

    /// Each leg's gains and its number of laps.
    fn legs(&self) -> impl Iterator<Item = (&[i64], u64)> {
        let mut rest = &self.gains[1..];
        self.route.legs().map(move |leg| {
            let gains;
            (gains, rest) = rest.split_at(leg.path().len());
            (gains, leg.repeat())
        })
    }
}

fn sum(gains: &[i64]) -> i128 {
    gains.iter().copied().map(i128::from).sum()
}

impl<P: Place> Step<P> {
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
