//! Lower bounds on the time that is left, by Lagrangian relaxation.
//!
//! Price the reserve, so that a move costs `a × time - b × gain`, and let `B` be the table of slacks
//! under those costs. For any route that survives with the slack `held`,
//!
//! ```text
//! a × (the route's time) + b × held  ≥  B(its start)
//! ```
//!
//! by induction from the goal: the left side is never negative, and a move lowers it by at least its
//! cost. So one backward search bounds every label, whatever the prices, with gains and under a cap.
//! With `b = 0` the bound is the time of the quickest route.

use super::timed::{Move, Timed};
use super::walk::Walk;
use crate::error::Error;
use crate::search::network::Network;
use crate::search::potential;
use crate::search::query::{Extent, Search};
use crate::search::{self, direct};
use crate::slack::{MAX_SLACK, NO_ROUTE};

/// What a unit of time costs, and a unit of reserve.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Prices {
    time: u64,
    reserve: u64,
}

impl Prices {
    pub(super) const TIME_ALONE: Self = Self {
        time: 1,
        reserve: 0,
    };
    const RESERVE_ALONE: Self = Self {
        time: 0,
        reserve: 1,
    };

    /// A unit of reserve is worth no more than this much time, and within a thousandth of it.
    pub(super) fn at_rate(rate: f64) -> Self {
        const PRECISION: f64 = 1024.0;
        const MOST: f64 = (1_u64 << 40) as f64;
        let (time, reserve) = if rate >= 1.0 {
            (PRECISION, PRECISION * rate)
        } else {
            (PRECISION / rate, PRECISION)
        };
        Self {
            time: time.min(MOST).ceil() as u64,
            reserve: reserve.min(MOST) as u64,
        }
    }

    /// Clamping keeps the bound: a cost is only lowered, and no slack outlasts the largest gain.
    fn gain(self, step: Move) -> i64 {
        let gain = i128::from(self.reserve) * i128::from(step.gain)
            - i128::from(self.time) * i128::from(step.time);
        gain.clamp((-i64::MAX).into(), i64::MAX.into()) as i64
    }
}

/// A map whose moves gain their worth at some prices.
struct Priced<'a> {
    map: &'a dyn Timed,
    prices: Prices,
    /// A potential for the map's own gains, or nothing if it is 0 everywhere.
    base_potential: &'a [u64],
    has_potential: bool,
}

impl Network for Priced<'_> {
    fn len(&self) -> usize {
        self.map.places()
    }

    fn moves_into(&self, to: usize, mut visit: impl FnMut(usize, i64)) {
        self.map
            .moves_into(to, &mut |step| visit(step.other, self.prices.gain(step)));
    }

    fn moves_from(&self, from: usize, mut visit: impl FnMut(usize, i64)) {
        self.map
            .moves_from(from, &mut |step| visit(step.other, self.prices.gain(step)));
    }

    fn has_potential(&self) -> bool {
        self.has_potential
    }

    fn potential(&self, place: usize) -> u64 {
        self.base_potential.get(place).map_or(0, |potential| {
            potential.saturating_mul(self.prices.reserve).min(MAX_SLACK)
        })
    }
}

impl Priced<'_> {
    fn accounts_for_every_gain(&self) -> bool {
        let mut holds = true;
        for from in 0..self.len() {
            let potential = i128::from(self.potential(from));
            self.moves_from(from, |to, gain| {
                holds &= potential >= i128::from(self.potential(to)) + i128::from(gain)
            });
        }
        holds
    }
}

/// Whether any move gains.
pub(super) fn has_gains(map: &dyn Timed) -> bool {
    (0..map.places()).any(|place| {
        let mut gains = false;
        map.moves_from(place, &mut |step| gains |= step.gain > 0);
        gains
    })
}

/// A map's gains, as far as bounds need to know them.
#[derive(Default)]
pub(super) struct GainSummary {
    has_any: bool,
    /// It accounts for every gain that is not on a gain loop.
    potential: Vec<u64>,
    /// The least time that a unit of reserve takes at a charger. At any higher rate, laps would earn
    /// without end, and a bound would say nothing.
    pub(super) charging_rate: Option<f64>,
}

impl GainSummary {
    pub(super) fn of(map: &dyn Timed, search: &Search<'_>) -> Result<Self, Error> {
        let mut gains = Self::default();
        for place in 0..map.places() {
            map.moves_from(place, &mut |step| {
                gains.has_any |= step.gain > 0;
                if step.gain > 0 && step.other == place {
                    let rate = step.time as f64 / step.gain as f64;
                    gains.charging_rate =
                        Some(gains.charging_rate.map_or(rate, |least| least.min(rate)));
                }
            });
        }
        if gains.has_any {
            let unpriced = Priced {
                map,
                prices: Prices::RESERVE_ALONE,
                base_potential: &[],
                has_potential: false,
            };
            gains.potential = potential::find(&unpriced, search)?;
        }
        Ok(gains)
    }
}

/// The table of slacks at some prices.
pub(super) struct Bound {
    prices: Prices,
    slacks: Vec<u64>,
}

impl Bound {
    /// The bound, and the cheapest route at its prices if that needs no laps. `GainSummary::default()`
    /// will do where the reserve has no price.
    pub(super) fn find(
        map: &dyn Timed,
        gains: &GainSummary,
        prices: Prices,
        search: &Search<'_>,
        start: usize,
        extent: Extent,
    ) -> Result<(Self, Option<Walk>), Error> {
        let mut priced = Priced {
            map,
            prices,
            base_potential: &gains.potential,
            has_potential: true,
        };
        if gains.has_any {
            priced.has_potential = priced.accounts_for_every_gain();
        }
        let worth = |&(end, slack): &(usize, u64)| {
            (end, slack.saturating_mul(prices.reserve).min(MAX_SLACK))
        };
        let search = Search {
            ends: search.ends.iter().map(worth).collect(),
            cap: None,
            saturates: true,
            ..search.clone()
        };
        let slacks = search::slacks(&priced, &search, extent)?;
        let mut walk = None;
        if let Some(places) = direct::path(&priced, &search, &slacks, start)? {
            walk.insert(Walk::default())
                .go_through(map, &places, 1, |step| (prices.gain(step), step.gain))?;
        }
        Ok((Self { prices, slacks }, walk))
    }

    /// No route from here that survives with this slack takes less time.
    #[inline]
    pub(super) fn time_left(&self, place: usize, held: u64) -> u64 {
        match self.slacks[place] {
            NO_ROUTE => u64::MAX,
            slack if self.prices == Prices::TIME_ALONE => slack,
            slack => slack
                .saturating_sub(held.saturating_mul(self.prices.reserve))
                .div_ceil(self.prices.time),
        }
    }
}
