//! The searches for the best walk: one with no price on the reserve, and then some with prices.

use super::Budget;
use super::bound::Pricing;
use super::estimate::{self, Estimate};
use super::fastest::Fastest;
use super::labels::{self, Keep, Query, SearchEnd};
use super::region::Region;
use super::target::KEPT_BOUNDS;
use super::walk::Walk;
use crate::error::Error;
use crate::footprint;
use crate::slack::MAX_SLACK;

/// In each rough search, the most labels that a place keeps over the range of a full reserve.
const ROUGH_LABELS: [u64; 2] = [8, 128];
/// The most memory for bounds on the ways to single chargers, which a trip can do without.
const MOST_BYTES_FOR_CHARGERS: usize = 1 << 30;

/// The quickest walk that is known to survive.
pub(super) struct Best {
    pub(super) walk: Walk,
    /// None that survives takes less.
    pub(super) time_at_least: u64,
    /// What the last search was allowed.
    pub(super) budget: Budget,
}

impl Best {
    pub(super) fn proved(walk: Walk, budget: Budget) -> Self {
        Self {
            time_at_least: walk.time(),
            walk,
            budget,
        }
    }
}

/// The quickest walk that survives, if it can be proved with no price on the reserve.
pub(super) fn search_by_time_alone(
    query: &Query<'_>,
    fastest: &Fastest,
    budget: Budget,
) -> Result<Option<Walk>, Error> {
    let time_left = |place, _| fastest.time_left(place);
    let survives = query.survives(&fastest.walk);
    let (known, labels) = if survives {
        (fastest.time, budget.in_all)
    } else {
        (MAX_SLACK, budget.at_first)
    };
    let end = labels::search(query, &time_left, Keep::Exact, known, labels)?;
    Ok(match end {
        SearchEnd::Arrived(walk) => Some(walk),
        SearchEnd::AtLeast(_) => survives.then(|| fastest.walk.clone()),
    })
}

/// `known` survives. `room_beside` refuses tables of so many bytes, or gives the memory that they leave.
pub(super) fn search_with_prices(
    region: &Region<'_>,
    fastest: &Fastest,
    mut known: Walk,
    budget: Budget,
    room_beside: &dyn Fn(usize) -> Result<usize, Error>,
) -> Result<Best, Error> {
    let query = &region.query();
    let places = query.map.places();
    let bytes_to_price = places.saturating_mul(footprint::trip::TO_PRICE);
    let bytes_a_target = places.saturating_mul(footprint::trip::for_a_target(KEPT_BOUNDS));
    let room = room_beside(bytes_to_price.saturating_add(bytes_a_target))?;
    let pricing = Pricing::new(query, known.time())?;
    // Half of the room stays for the labels.
    let bytes_for_chargers = bytes_a_target.saturating_mul(pricing.chargers.len());
    let is_cut = estimate::can_cut(&pricing)
        && bytes_for_chargers <= (room / 2).min(MOST_BYTES_FOR_CHARGERS);
    let budget = budget.within(if is_cut {
        room - bytes_for_chargers
    } else {
        room
    });

    let time_alone = pricing.time_alone(|place| fastest.time_left(region.on_whole_map(place)))?;
    let mut estimate = if is_cut {
        Estimate::by_chargers(&pricing, time_alone, &fastest.walk)?
    } else {
        Estimate::whole(&pricing, time_alone, &fastest.walk, &known)
    };
    let on_whole_map = |walk: Walk| walk.renumbered(|place| region.on_whole_map(place));
    if let Some(walk) = estimate.tighten()?
        && walk.time() < known.time()
    {
        known = on_whole_map(walk);
    }

    let time_left = |place, held| estimate.time_left(place, held);
    let search = |keep, known: &Walk| {
        let time = known.time().min(MAX_SLACK);
        labels::search(query, &time_left, keep, time, budget.in_all)
    };
    let full = query.search.cap.unwrap_or(query.held);
    for labels in ROUGH_LABELS {
        if let SearchEnd::Arrived(walk) = search(Keep::Rough(full / labels), &known)? {
            known = on_whole_map(walk);
        }
    }
    Ok(match search(Keep::Exact, &known)? {
        SearchEnd::Arrived(walk) => Best::proved(on_whole_map(walk), budget),
        SearchEnd::AtLeast(time) => Best {
            time_at_least: time
                .max(estimate.time_at_least())
                .max(fastest.time)
                .min(known.time()),
            walk: known,
            budget,
        },
    })
}
