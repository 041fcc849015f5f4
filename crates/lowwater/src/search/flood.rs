//! Dijkstra's method on a grid with only losses.
//!
//! Every move out of a cell costs the same, so the first offer that a cell gets is its best. One
//! bit for each cell then says whether it is done, and the slacks are only written, never read.
//! The bits stay in the cache, where the slacks along a large front do not.

use super::limit::SlackLimit;
use super::network::Network;
use super::query::Search;
use super::queue::Queue;
use crate::error::Error;
use crate::memory;
use crate::slack::{NO_ROUTE, before};

/// The network must have `SAME_GAIN_OUT`.
pub(super) fn slacks(network: &impl Network, search: &Search<'_>, only: Option<usize>) -> Result<Vec<u64>, Error> {
    let (mut slacks, mut offered) =
        (memory::filled(NO_ROUTE, network.len())?, memory::zeroed(network.len().div_ceil(64))?);
    let (mut queue, mut limit) = (Queue::new(1), SlackLimit::new(search));
    let mut is_first_offer = |place: usize| {
        let (word, bit) = (&mut offered[place / 64], 1 << (place % 64));
        std::mem::replace(word, *word | bit) & bit == 0
    };
    let mut offers: Vec<(usize, u64)> = search.ends.iter().copied().filter(|&(end, _)| is_first_offer(end)).collect();
    let (mut count, mut batch, mut progress) = (offers.len(), Vec::new(), search.progress(network.len()));
    loop {
        for &(place, slack) in &offers[..count] {
            if let Some(slack) = limit.admit(place, slack) {
                slacks[place] = slack;
                queue.push(slack, place);
            }
        }
        if only.is_some_and(|place| slacks[place] != NO_ROUTE) {
            return Ok(slacks);
        }
        if !queue.pop(&mut batch) {
            limit.check(&slacks, search)?;
            return Ok(slacks);
        }
        // Whether an offer is the first cannot be predicted, so each is written and only counted if so.
        offers.resize(offers.len().max(8 * batch.len() + 1), (0, 0));
        count = 0;
        for &(_, to) in &batch {
            network.moves_into(
                to as usize,
                #[inline(always)]
                |from, _| {
                    offers[count].0 = from;
                    count += usize::from(is_first_offer(from));
                },
            );
        }
        for (place, slack) in &mut offers[..count] {
            *slack = before(batch[0].0, network.last_gain(*place));
        }
        progress.add(batch.len())?;
    }
}
