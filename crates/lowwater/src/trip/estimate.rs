//! The bound on the time that a label has left, and the choice of the prices that make it tight.
//!
//! One price for a whole trip supposes that charge can be bought anywhere. So, where there are few
//! chargers, a trip is cut into *parts* at the places where it charges. A label's route either goes to
//! a goal with no laps, or to the charger at which it next takes one, so the least of its bounds for
//! those targets holds for it.
//!
//! **After a charger.** Its bounds count filling up there. What follows is counted as if it began full,
//! which is no dearer than the truth less the filling: a route that sets out with `x` less saves
//! `c × x` of filling at the charging price `c`, and any bound at a price of `c` or more then rises by
//! at least as much. So each part from a charger has one least cost, and the cheapest chain of parts
//! bounds the rest of the trip. A chain need pass no charger twice: between two stays at one charger a
//! route gains no faster than at `c`, so they count as one stay.
//!
//! **Prices.** Any are sound. Those that are tried suit the parts of the cheapest chain from the start.

use super::bound::{Bound, MOST_WORTH, Pricing};
use super::target::Target;
use super::walk::Walk;
use crate::error::Error;

/// Each charger takes several searches, and each label looks at each charger.
const MOST_CHARGERS: usize = 16;
/// The most prices that are tried for one part, and for all of them.
const PRICES_FOR_A_PART: usize = 8;
const PRICES_IN_ALL: usize = 32;
/// A price that is within this share of one that was tried would tell little more.
const SAME_PRICE: f64 = 0.02;
/// The number of the target that is the goals. The chargers follow it.
const GOALS: usize = 0;

pub(super) struct Estimate<'a> {
    pricing: &'a Pricing<'a>,
    targets: Vec<Target<'a>>,
    /// The parts that can be driven at all.
    parts: Vec<Part>,
    /// For each target, the cheapest way on from it.
    onward: Vec<Option<Chain>>,
    /// The highest price that its bounds may have.
    most_price: u64,
}

/// A way to a target with no laps, from the start or from a charger.
struct Part {
    /// The charger's number as a target, or `None` for the start.
    from: Option<usize>,
    to: usize,
    /// Where it begins, and the most that is held there.
    place: usize,
    held: u64,
    /// The lowest price at which a bound holds for it.
    least_price: u64,
    /// The highest of its bounds so far.
    cost: i128,
    /// The walks between which its best price lies, while that is still being looked for.
    bracket: Option<Bracket>,
    tried: Vec<u64>,
}

/// The cost of some parts that end at the goals, and the number of the first, if there are any.
#[derive(Clone, Copy)]
struct Chain {
    cost: i128,
    first: Option<usize>,
}

/// A walk that does not survive, and a slower one that does.
#[derive(Clone, Copy)]
struct Bracket {
    fast: Sample,
    safe: Sample,
}

/// A walk's time, and what it has to spare, which is negative if it does not survive.
#[derive(Clone, Copy)]
struct Sample {
    time: u64,
    spare: i128,
}

/// Whether a trip can be cut into parts at its chargers.
pub(super) fn can_cut(pricing: &Pricing<'_>) -> bool {
    let cap = pricing.query.search.cap;
    let can_fill_up =
        cap.is_some_and(|cap| cap.saturating_mul(pricing.charging_price) <= MOST_WORTH);
    let are_few = (1..=MOST_CHARGERS).contains(&pricing.chargers.len());
    are_few && can_fill_up && !pricing.has_gain_loops
}

impl<'a> Estimate<'a> {
    /// For a trip that is not cut into parts. `fast` does not survive, and `safe` does. Only their gains and
    /// times are read, so their places may be numbered on any map.
    pub(super) fn whole(
        pricing: &'a Pricing<'a>,
        time_alone: Bound,
        fast: &Walk,
        safe: &Walk,
    ) -> Self {
        let mut estimate = Self::of(pricing, vec![Target::goals(pricing, time_alone)]);
        estimate.most_price = pricing.charging_price.min(pricing.most_price);
        if let Some(mut part) = estimate.part(None, GOALS) {
            part.bracket = estimate.bracket(&part, fast, safe);
            estimate.parts.push(part);
        }
        estimate.find_chains();
        estimate
    }

    /// For a trip that is cut at every charger. `fast` is the quickest walk of all.
    pub(super) fn by_chargers(
        pricing: &'a Pricing<'a>,
        time_alone: Bound,
        fast: &Walk,
    ) -> Result<Self, Error> {
        let mut targets = vec![Target::goals_without_laps(pricing, time_alone)?];
        for &charger in &pricing.chargers {
            targets.push(Target::charger(pricing, charger)?);
        }
        for target in &mut targets {
            target.add_bound(pricing.charging_price, pricing.query.start, 0)?;
        }
        let mut estimate = Self::of(pricing, targets);
        let count = estimate.targets.len();
        for from in [None].into_iter().chain((1..count).map(Some)) {
            for to in (0..count).filter(|&to| Some(to) != from) {
                if let Some(mut part) = estimate.part(from, to) {
                    part.bracket = estimate.first_bracket(&part, fast)?;
                    estimate.parts.push(part);
                }
            }
        }
        estimate.find_chains();
        Ok(estimate)
    }

    fn of(pricing: &'a Pricing<'a>, targets: Vec<Target<'a>>) -> Self {
        Self {
            pricing,
            targets,
            parts: Vec::new(),
            onward: Vec::new(),
            most_price: pricing.most_price,
        }
    }

    /// No route from here that survives with this slack takes less time.
    #[inline]
    pub(super) fn time_left(&self, place: usize, held: u64) -> u64 {
        let by_target = |(target, onward): (&Target<'_>, &Option<Chain>)| {
            Some(onward.as_ref()?.cost + target.cost_from(place, held, 0)?)
        };
        let costs = self.targets.iter().zip(&self.onward).filter_map(by_target);
        costs.min().map_or(u64::MAX, |cost| self.time_for(cost))
    }

    /// No trip that survives takes less time.
    pub(super) fn time_at_least(&self) -> u64 {
        self.chain_from(None)
            .map_or(u64::MAX, |chain| self.time_for(chain.cost))
    }

    #[inline]
    fn time_for(&self, cost: i128) -> u64 {
        let price = self.pricing.time_price;
        let rounded_up = (cost.max(0) + i128::from(price - 1)) >> price.ilog2();
        u64::try_from(rounded_up).unwrap_or(u64::MAX)
    }

    /// Tries prices until the parts of the cheapest chain have their best. Returns the quickest walk
    /// from the start to a goal that it saw survive.
    pub(super) fn tighten(&mut self) -> Result<Option<Walk>, Error> {
        let mut best: Option<Walk> = None;
        for _ in 0..PRICES_IN_ALL {
            let Some(number) = self.loosest_part() else {
                break;
            };
            let survivor = self.try_a_price(number)?;
            self.find_chains();
            let Part { from, to, .. } = self.parts[number];
            if from.is_none() && to == GOALS {
                best = best.into_iter().chain(survivor).min_by_key(Walk::time);
            }
        }
        Ok(best)
    }

    /// The part of the cheapest chain whose bracket spans the most time.
    fn loosest_part(&self) -> Option<usize> {
        let first = self.chain_from(None)?.first;
        let next = |&number: &usize| self.onward[self.parts[number].to]?.first;
        let chain = std::iter::successors(first, next).take(self.targets.len());
        let spans = chain.filter_map(|number| {
            let Bracket { fast, safe } = self.parts[number].bracket?;
            Some((safe.time - fast.time, number))
        });
        spans.max().map(|(_, number)| number)
    }

    /// Tries the price at which the two walks of a part's bracket cost the same. The cheapest walk at
    /// that price replaces one of them (the LARAC method), and is returned if it survives.
    fn try_a_price(&mut self, number: usize) -> Result<Option<Walk>, Error> {
        let part = &mut self.parts[number];
        let Some(Bracket { fast, safe }) = part.bracket.take() else {
            return Ok(None);
        };
        let rate = (safe.time - fast.time) as f64 / (safe.spare - fast.spare) as f64;
        let price = (rate * self.pricing.time_price as f64) as u64;
        let price = price.min(self.most_price).max(part.least_price);
        let is_near = |&tried: &u64| price.abs_diff(tried) as f64 <= SAME_PRICE * tried as f64;
        // `tried` begins with the least price, which does not count.
        if part.tried.len() > PRICES_FOR_A_PART || part.tried.iter().any(is_near) {
            return Ok(None);
        }
        part.tried.push(price);

        let to = part.to;
        let target = &mut self.targets[to];
        target.add_bound(price, part.place, part.held)?;
        let cheapest = target.cheapest(price, part.place)?;
        for part in self.parts.iter_mut().filter(|part| part.to == to) {
            let cost = target.cost_from(part.place, part.held, part.least_price);
            part.cost = cost.unwrap_or(part.cost).max(part.cost);
        }

        let Some(walk) = cheapest else {
            return Ok(None);
        };
        let sample = self.sample(&self.parts[number], &walk);
        let survives = sample.spare >= 0;
        self.parts[number].bracket = if survives {
            Bracket::new(fast, sample)
        } else {
            Bracket::new(sample, safe)
        };
        Ok(survives.then_some(walk))
    }

    /// `None` if it cannot be driven.
    fn part(&self, from: Option<usize>, to: usize) -> Option<Part> {
        let Pricing {
            query,
            charging_price,
            ..
        } = *self.pricing;
        let (place, held) = match from {
            None => (query.start, query.held),
            Some(target) => (self.pricing.chargers[target - 1], query.search.most()),
        };
        let has_charger = from.is_some() || to != GOALS;
        let least_price = if has_charger { charging_price } else { 0 };
        Some(Part {
            from,
            to,
            place,
            held,
            least_price,
            cost: self.targets[to].cost_from(place, held, least_price)?,
            bracket: None,
            tried: vec![least_price],
        })
    }

    /// From the cheapest walk at a part's least price to its thriftiest. At the price 0 that is `fastest`.
    fn first_bracket(&self, part: &Part, fastest: &Walk) -> Result<Option<Bracket>, Error> {
        let target = &self.targets[part.to];
        let fast = match (part.from, part.to) {
            (None, GOALS) => Some(fastest.clone()),
            _ => target.cheapest(part.least_price, part.place)?,
        };
        let walks = fast.zip(target.thriftiest(part.place)?);
        Ok(walks.and_then(|(fast, safe)| self.bracket(part, &fast, &safe)))
    }

    fn bracket(&self, part: &Part, fast: &Walk, safe: &Walk) -> Option<Bracket> {
        Bracket::new(self.sample(part, fast), self.sample(part, safe))
    }

    fn sample(&self, part: &Part, walk: &Walk) -> Sample {
        let most = self.pricing.query.search.most();
        Sample {
            time: walk.time(),
            spare: walk.spare(part.held, most, self.targets[part.to].arrive()),
        }
    }

    /// Bellman-Ford over the chargers. A part can cost less than nothing, if it leaves most of a filling unused.
    fn find_chains(&mut self) {
        self.onward = vec![None; self.targets.len()];
        self.onward[GOALS] = Some(Chain {
            cost: 0,
            first: None,
        });
        let chargers = 1..self.targets.len();
        for _ in chargers.clone() {
            for charger in chargers.clone() {
                self.onward[charger] = self.chain_from(Some(charger));
            }
        }
    }

    fn chain_from(&self, from: Option<usize>) -> Option<Chain> {
        let parts = self.parts.iter().enumerate();
        let chains = parts
            .filter(|(_, part)| part.from == from)
            .filter_map(|(number, part)| {
                Some(Chain {
                    cost: part.cost + self.onward[part.to]?.cost,
                    first: Some(number),
                })
            });
        chains.min_by_key(|chain| chain.cost)
    }
}

impl Bracket {
    /// `None` unless there is time to trade for reserve between them.
    fn new(fast: Sample, safe: Sample) -> Option<Self> {
        let is_trade = fast.spare < 0 && safe.spare >= 0 && fast.time < safe.time;
        is_trade.then_some(Self { fast, safe })
    }
}
