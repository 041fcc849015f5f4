//! Lower bounds on the time that is left, by Lagrangian relaxation.
//!
//! Give time the price `a` and the reserve the price `b`, so that a move costs `a × time - b × gain`,
//! and let `B` be the table of slacks under those costs. For any route that survives with the slack `held`,
//!
//! ```text
//! a × (the route's time) + b × held  ≥  B(its start)
//! ```
//!
//! by induction from its end: the left side is never negative, and a move lowers it by at least its
//! cost, since what spills over the cap only lowers it more. So one backward search bounds every label,
//! whatever the prices.
//!
//! **Floors.** That alone lets a descent pay for the climb before it. But `held` is never under a
//! place's need, so the table at a lower price `c` says that the left side is at least
//! `B_c + (b - c) × need` there. The induction holds just as well with that floor in the place of 0.
//!
//! **Laps** at a charger are left out of every table. At a price of no more than the *charging price* a
//! lap never costs less than nothing, so the bound holds for routes with laps too, and counts the time
//! that they must spend charging. At a higher price it holds only for routes without laps.

use super::labels::Query;
use super::walk::Walk;
use crate::error::Error;
use crate::memory;
use crate::search::network::Network;
use crate::search::potential;
use crate::search::query::{Extent, Search};
use crate::search::{self, direct};
use crate::slack::{MAX_SLACK, NO_ROUTE};
use crate::timed::{Move, Timed};

/// Time is priced so that the known route costs about this much, which leaves rates finely divided.
const COST_OF_KNOWN_ROUTE: u64 = 1 << 52;
/// The most that a floor or a priced potential may be, so that sums of them can be held.
pub(super) const MOST_WORTH: u64 = 1 << 61;

/// What a unit of time costs, and a unit of reserve.
#[derive(Clone, Copy)]
struct Prices {
    time: u64,
    reserve: u64,
}

impl Prices {
    const RESERVE_ALONE: Self = Self {
        time: 0,
        reserve: 1,
    };

    #[inline]
    fn gain(self, step: Move) -> i128 {
        i128::from(self.reserve) * i128::from(step.gain)
            - i128::from(self.time) * i128::from(step.time)
    }
}

/// A map whose moves gain their worth at some prices, and which has no laps. A slack on it is the
/// excess over the place's floor.
#[derive(Clone, Copy)]
struct Priced<'a> {
    map: &'a dyn Timed,
    prices: Prices,
    /// Nothing if they are 0 everywhere. A floor of `NO_ROUTE` closes its place.
    floors: &'a [u64],
    /// A potential for the map's own gains, or nothing if it is 0 everywhere.
    base_potential: &'a [u64],
    has_potential: bool,
}

impl Priced<'_> {
    #[inline]
    fn floor(&self, place: usize) -> u64 {
        self.floors.get(place).copied().unwrap_or(0)
    }

    /// Clamping keeps the bound: a cost is only lowered, and no slack outlasts the largest gain.
    #[inline]
    fn gain_between(&self, from: usize, to: usize, step: Move) -> Option<i64> {
        let floor_before = self.floor(from);
        let floor_after = self.floor(to);
        if from == to || floor_before == NO_ROUTE || floor_after == NO_ROUTE {
            return None;
        }
        let gain = self.prices.gain(step) + i128::from(floor_before) - i128::from(floor_after);
        Some(gain.clamp((-i64::MAX).into(), i64::MAX.into()) as i64)
    }

    fn accounts_for_every_gain(&self) -> bool {
        let mut holds = true;
        for from in 0..self.len() {
            self.moves_from(from, |to, gain| {
                holds &= i128::from(self.potential(from))
                    >= i128::from(self.potential(to)) + i128::from(gain)
            });
        }
        holds
    }
}

impl Network for Priced<'_> {
    fn len(&self) -> usize {
        self.map.places()
    }

    fn moves_into(&self, to: usize, mut visit: impl FnMut(usize, i64)) {
        self.map.moves_into(to, &mut |step| {
            if let Some(gain) = self.gain_between(step.other, to, step) {
                visit(step.other, gain);
            }
        });
    }

    fn moves_from(&self, from: usize, mut visit: impl FnMut(usize, i64)) {
        self.map.moves_from(from, &mut |step| {
            if let Some(gain) = self.gain_between(from, step.other, step) {
                visit(step.other, gain);
            }
        });
    }

    fn has_potential(&self) -> bool {
        self.has_potential
    }

    fn potential(&self, place: usize) -> u64 {
        let base = self.base_potential.get(place).copied().unwrap_or(0);
        self.floor(place) + base * self.prices.reserve
    }

    /// The potential accounts for a move's gain, so its time is still to pay.
    fn least_step(&self) -> u64 {
        self.map.least_time().saturating_mul(self.prices.time)
    }
}

/// The table at one price of the reserve.
pub(super) struct Bound {
    pub(super) price: u64,
    slacks: Vec<u64>,
}

impl Bound {
    /// The least that the time left can cost. It is `None` if no route leads on.
    #[inline]
    pub(super) fn cost_left(&self, place: usize, held: u64) -> Option<i128> {
        let slack = self.slacks[place];
        let worth = i128::from(self.price) * i128::from(held);
        (slack != NO_ROUTE).then(|| i128::from(slack) - worth)
    }
}

/// A question, with all that must be known of its map to put prices on it.
pub(super) struct Pricing<'a> {
    pub(super) query: &'a Query<'a>,
    /// A power of two.
    pub(super) time_price: u64,
    /// The highest price of the reserve that can be worked with.
    pub(super) most_price: u64,
    /// The places that have a lap which gains.
    pub(super) chargers: Vec<usize>,
    /// The highest price at which no lap gains more than its time costs.
    pub(super) charging_price: u64,
    /// Whether any loop gains, other than a lap at a charger.
    pub(super) has_gain_loops: bool,
    /// It accounts for every gain that is not on a gain loop.
    potential: Vec<u64>,
}

impl<'a> Pricing<'a> {
    /// `known` is the time of some route that survives.
    pub(super) fn new(query: &'a Query<'a>, known: u64) -> Result<Self, Error> {
        let time_price = 1 << (COST_OF_KNOWN_ROUTE / known.max(1)).max(1).ilog2();
        let mut pricing = Self {
            query,
            time_price,
            most_price: MOST_WORTH,
            chargers: Vec::new(),
            charging_price: MOST_WORTH,
            has_gain_loops: false,
            potential: Vec::new(),
        };
        let mut has_gains = false;
        for place in 0..query.map.places() {
            query.map.moves_from(place, &mut |step| {
                if step.gain > 0 && step.other == place {
                    pricing.add_lap(step);
                } else {
                    has_gains |= step.gain > 0;
                }
            });
        }
        if has_gains {
            pricing.find_potential()?;
        }
        Ok(pricing)
    }

    fn add_lap(&mut self, lap: Move) {
        let price = lap.time.saturating_mul(self.time_price) / lap.gain as u64;
        self.charging_price = self.charging_price.min(price);
        if self.chargers.last() != Some(&lap.other) {
            self.chargers.push(lap.other);
        }
    }

    fn find_potential(&mut self) -> Result<(), Error> {
        let Query { map, search, .. } = *self.query;
        if map.potential(0).is_some() {
            let known = (0..map.places()).map(|place| map.potential(place).unwrap_or(0));
            self.potential = memory::collect(known)?;
        } else {
            self.potential = potential::find(&self.priced(Prices::RESERVE_ALONE), search)?;
            self.has_gain_loops = !self.priced(Prices::RESERVE_ALONE).accounts_for_every_gain();
        }
        let highest = self.potential.iter().copied().max().unwrap_or(0);
        self.most_price = MOST_WORTH / highest.max(1);
        self.charging_price = self.charging_price.min(self.most_price);
        Ok(())
    }

    fn priced(&self, prices: Prices) -> Priced<'_> {
        Priced {
            map: self.query.map,
            prices,
            floors: &[],
            base_potential: &self.potential,
            has_potential: !self.has_gain_loops,
        }
    }

    fn at(&self, price: u64) -> Prices {
        Prices {
            time: self.time_price,
            reserve: price,
        }
    }

    /// The bound at the price 0, from the least time that is left at each place.
    pub(super) fn time_alone(&self, time_left: impl Fn(usize) -> u64) -> Result<Bound, Error> {
        let cost = |place| {
            time_left(place)
                .saturating_mul(self.time_price)
                .min(MAX_SLACK)
        };
        Ok(Bound {
            price: 0,
            slacks: memory::collect((0..self.query.map.places()).map(cost))?,
        })
    }

    /// The bound at `price` for routes that end as `search` says, with its slacks as their costs. They
    /// must keep to these `needs`, and the `others` must be bounds for the same routes.
    pub(super) fn bound(
        &self,
        price: u64,
        search: &Search<'_>,
        needs: &[u64],
        others: &[Bound],
    ) -> Result<Bound, Error> {
        let floors = floors(price, needs, others)?;
        let mut network = Priced {
            floors: &floors,
            ..self.priced(self.at(price))
        };
        if self.has_gain_loops {
            network.has_potential = network.accounts_for_every_gain();
        }
        let excess = |&(end, cost): &(usize, u64)| (end, cost.saturating_sub(floors[end]));
        let search = Search {
            ends: search.ends.iter().map(excess).collect(),
            ..search.clone()
        };
        let mut slacks = search::slacks(&network, &search, Extent::All)?;
        for (slack, floor) in slacks.iter_mut().zip(floors) {
            if *slack != NO_ROUTE {
                *slack = slack.saturating_add(floor).min(MAX_SLACK);
            }
        }
        Ok(Bound { price, slacks })
    }

    /// The cheapest walk by a bound that `search` gave, unless it must go round a loop.
    pub(super) fn cheapest(
        &self,
        bound: &Bound,
        search: &Search<'_>,
        from: usize,
    ) -> Result<Option<Walk>, Error> {
        self.walk(self.at(bound.price), search, &bound.slacks, from)
    }

    /// Each place's least slack for getting to an end of `search` with no laps.
    pub(super) fn needs(&self, search: &Search<'_>) -> Result<Vec<u64>, Error> {
        search::slacks(&self.priced(Prices::RESERVE_ALONE), search, Extent::All)
    }

    /// A walk that keeps to those needs, unless it must go round a loop.
    pub(super) fn thriftiest(
        &self,
        needs: &[u64],
        search: &Search<'_>,
        from: usize,
    ) -> Result<Option<Walk>, Error> {
        self.walk(Prices::RESERVE_ALONE, search, needs, from)
    }

    fn walk(
        &self,
        prices: Prices,
        search: &Search<'_>,
        slacks: &[u64],
        from: usize,
    ) -> Result<Option<Walk>, Error> {
        if slacks[from] == NO_ROUTE {
            return Ok(None);
        }
        let Some(places) = direct::path(&self.priced(prices), search, slacks, from)? else {
            return Ok(None);
        };
        let mut walk = Walk::default();
        walk.go_through(self.query.map, &places, 1, |step| {
            (prices.gain(step), step.gain)
        })?;
        Ok(Some(walk))
    }
}

/// The least that each place's slack at `price` can be, by its need and the bounds at lower prices.
fn floors(price: u64, needs: &[u64], others: &[Bound]) -> Result<Vec<u64>, Error> {
    let floor = |(place, &need): (usize, &u64)| {
        if need == NO_ROUTE {
            return NO_ROUTE;
        }
        let lower = others.iter().filter(|other| other.price < price);
        let by_others = lower.map(|other| {
            other.slacks[place].saturating_add(need.saturating_mul(price - other.price))
        });
        by_others
            .fold(need.saturating_mul(price), u64::max)
            .min(MOST_WORTH)
    };
    memory::collect(needs.iter().enumerate().map(floor))
}
