//! Where a part of a trip can lead, with the bounds on getting there: the goals, or one charger.
//!
//! A part has no laps, so its bounds may have any price. For the goals they bound its time. For a
//! charger they bound its time *and that of filling up there*, at the charging price `c`. Whoever
//! arrives with `held` has `c × (cap - held)` still to pay. At a price `b ≥ c` that and `b × held`
//! come to at least `c × cap`, which is therefore where the induction of `bound` begins.

use std::borrow::Cow;
use std::cmp::Reverse;

use super::bound::{Bound, Pricing};
use super::walk::Walk;
use crate::error::Error;
use crate::search::query::Search;
use crate::slack::MAX_SLACK;

/// How many bounds a target keeps.
pub(super) const KEPT_BOUNDS: usize = 5;

pub(super) struct Target<'a> {
    pricing: &'a Pricing<'a>,
    /// It ends at the target.
    search: Search<'a>,
    is_charger: bool,
    /// For each place, no more than the least slack that gets from there to the target.
    needs: Cow<'a, [u64]>,
    bounds: Vec<Bound>,
}

impl<'a> Target<'a> {
    /// The goals, by any route. Its prices must not pass the charging price.
    pub(super) fn goals(pricing: &'a Pricing<'a>, time_alone: Bound) -> Self {
        Self {
            pricing,
            search: pricing.query.search.clone(),
            is_charger: false,
            needs: Cow::Borrowed(pricing.query.needs),
            bounds: vec![time_alone],
        }
    }

    /// The goals, by a route with no laps.
    pub(super) fn goals_without_laps(
        pricing: &'a Pricing<'a>,
        time_alone: Bound,
    ) -> Result<Self, Error> {
        Ok(Self {
            needs: Cow::Owned(pricing.needs(pricing.query.search)?),
            ..Self::goals(pricing, time_alone)
        })
    }

    /// Its prices must be at least the charging price.
    pub(super) fn charger(pricing: &'a Pricing<'a>, place: usize) -> Result<Self, Error> {
        let search = Search {
            ends: vec![(place, 0)],
            ..pricing.query.search.clone()
        };
        Ok(Self {
            pricing,
            needs: Cow::Owned(pricing.needs(&search)?),
            search,
            is_charger: true,
            bounds: Vec::new(),
        })
    }

    /// The slack wanted on arriving.
    pub(super) fn arrive(&self) -> u64 {
        self.search.ends.first().map_or(0, |&(_, slack)| slack)
    }

    /// The least that it can cost to get here, by the bounds whose price is at least `least_price`.
    /// It is `None` if the slack is too small.
    #[inline]
    pub(super) fn cost_from(&self, place: usize, held: u64, least_price: u64) -> Option<i128> {
        if held < self.needs[place] {
            return None;
        }
        let mut most = None;
        for bound in &self.bounds {
            if bound.price >= least_price {
                most = most.max(Some(bound.cost_left(place, held)?));
            }
        }
        most
    }

    /// Adds the bound at this price. If there are then too many, the weakest at `place` with `held` goes.
    pub(super) fn add_bound(&mut self, price: u64, place: usize, held: u64) -> Result<(), Error> {
        // The first stays: it has the lowest price, and is the tightest for a label that has plenty.
        if self.bounds.len() == KEPT_BOUNDS {
            self.bounds[1..].sort_by_key(|bound| Reverse(bound.cost_left(place, held)));
            self.bounds.pop();
        }
        let search = self.search_at(price);
        let bound = self
            .pricing
            .bound(price, &search, &self.needs, &self.bounds)?;
        self.bounds.push(bound);
        Ok(())
    }

    /// The cheapest walk at the price of one of its bounds.
    pub(super) fn cheapest(&self, price: u64, from: usize) -> Result<Option<Walk>, Error> {
        match self.bounds.iter().rfind(|bound| bound.price == price) {
            Some(bound) => self.pricing.cheapest(bound, &self.search_at(price), from),
            None => Ok(None),
        }
    }

    /// A walk that needs the least.
    pub(super) fn thriftiest(&self, from: usize) -> Result<Option<Walk>, Error> {
        self.pricing.thriftiest(&self.needs, &self.search, from)
    }

    /// The search whose ends have their costs at this price.
    fn search_at(&self, price: u64) -> Search<'a> {
        let cost = if self.is_charger {
            self.pricing.charging_price * self.search.most()
        } else {
            price.saturating_mul(self.arrive()).min(MAX_SLACK)
        };
        Search {
            ends: self
                .search
                .ends
                .iter()
                .map(|&(end, _)| (end, cost))
                .collect(),
            cap: None,
            saturates: true,
            ..self.search.clone()
        }
    }
}
