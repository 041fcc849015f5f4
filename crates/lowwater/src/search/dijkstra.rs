//! Dijkstra's method, keyed on slack plus potential.
//!
//! Along a move, `slack(from) >= slack(to) - gain` and `potential(from) >= potential(to) + gain`.
//! So the key never falls, and each place is scanned once, with its final slack. If every move
//! raises the key by at least some step, keys within one step cannot affect each other, and are
//! taken as one batch.

use super::limit::SlackLimit;
use super::network::Network;
use super::query::Search;
use super::queue::Queue;
use crate::error::Error;
use crate::memory;
use crate::slack::{NO_ROUTE, offer};

const OFFERS: usize = 256;

pub(crate) fn slacks(network: &impl Network, search: &Search<'_>, only: Option<usize>) -> Result<Vec<u64>, Error> {
    let mut slacks = memory::filled(NO_ROUTE, network.len())?;
    let (mut queue, mut limit) = (Queue::new(network.least_step()), SlackLimit::new(search));
    for &(end, slack) in &search.ends {
        if let Some(slack) = limit.admit(end, slack) {
            slacks[end] = slack;
            queue.push(slack + network.potential(end), end);
        }
    }
    let (mut batch, mut progress) = (Vec::new(), search.progress(network.len()));
    let (mut offers, mut count) = ([(0, 0); OFFERS], 0);
    while queue.pop(&mut batch) {
        let has_overflowed = limit.has_overflowed();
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
            batch[fresh] = (slacks[place as usize], place);
            fresh += usize::from(slacks[place as usize] + network.potential(place as usize) == key);
        }
        for &(after, to) in &batch[..fresh] {
            // With gains, a way through a place that overflowed could still be better.
            if only == Some(to as usize) && !has_overflowed {
                return Ok(slacks);
            }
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
