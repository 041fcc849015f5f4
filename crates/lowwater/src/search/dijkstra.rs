//! Dijkstra's method, keyed on slack plus potential.
//!
//! Along a move, `slack(from) >= slack(to) - gain` and `potential(from) >= potential(to) + gain`.
//! So the key never falls, and each place is scanned once, with its final slack. If every move
//! raises the key by at least some step, keys within one step cannot affect each other, and are
//! taken as one batch.

use super::limit::SlackLimit;
use super::network::Network;
use super::query::{Extent, Search};
use super::queue::Queue;
use crate::error::Error;
use crate::memory;
use crate::slack::{NO_ROUTE, offer};

const OFFERS: usize = 256;

pub(crate) fn slacks(
    network: &impl Network,
    search: &Search<'_>,
    extent: Extent,
) -> Result<Vec<u64>, Error> {
    lower(
        network,
        search,
        extent,
        memory::filled(NO_ROUTE, network.len())?,
        Vec::new(),
    )
}

/// Lowers a table with the search's ends as goals. In that table, only the moves into the
/// `unscanned` places may be able to improve their origins.
pub(super) fn lower(
    network: &impl Network,
    search: &Search<'_>,
    extent: Extent,
    mut slacks: Vec<u64>,
    mut unscanned: Vec<usize>,
) -> Result<Vec<u64>, Error> {
    let mut limit = SlackLimit::new(search);
    for &(end, slack) in &search.ends {
        if slack < slacks[end]
            && let Some(slack) = limit.admit(end, slack)
        {
            slacks[end] = slack;
            memory::push(&mut unscanned, end)?;
        }
    }
    let mut queue = Queue::new(network.least_step());
    for place in unscanned {
        queue.push(slacks[place] + network.potential(place), place);
    }
    let mut batch = Vec::new();
    let mut progress = search.progress(network.len());
    let mut offers = [(0, 0); OFFERS];
    let mut count = 0;
    while queue.pop(&mut batch) {
        let next_key = || batch.iter().map(|&(key, _)| key).min().unwrap_or(0);
        let key_of = |place: usize| slacks[place].saturating_add(network.potential(place));
        // With gains, a way through a place that overflowed could still be better.
        if !matches!(extent, Extent::All)
            && !limit.has_overflowed()
            && extent.is_covered(next_key(), key_of)
        {
            return Ok(slacks);
        }
        // Whether a move improves its origin cannot be predicted. So every offer is written down,
        // and kept or not by counting it, with no branch.
        let mut accept = |offers: &[(usize, u64)], slacks: &mut [u64]| {
            for &(from, slack) in offers {
                if slack < slacks[from]
                    && let Some(slack) = limit.admit(from, slack)
                {
                    slacks[from] = slack;
                    queue.push(slack + network.potential(from), from);
                }
            }
        };
        let mut fresh = 0;
        for at in 0..batch.len() {
            let (key, place) = batch[at];
            network.prefetch_moves_into(place as usize);
            batch[fresh] = (slacks[place as usize], place);
            fresh += usize::from(slacks[place as usize] + network.potential(place as usize) == key);
        }
        for &(after, to) in &batch[..fresh] {
            network.moves_into(
                to as usize,
                #[inline(always)]
                |from, gain| {
                    let slack = offer(after, gain);
                    offers[count % OFFERS] = (from, slack);
                    count += usize::from(slack < slacks[from]);
                    if count == OFFERS {
                        accept(&offers, &mut slacks);
                        count = 0;
                    }
                },
            );
        }
        accept(&offers[..std::mem::take(&mut count)], &mut slacks);
        progress.add(fresh)?;
    }
    limit.check(&slacks, search)?;
    Ok(slacks)
}
