//! A potential for a network with gains, as in Johnson's method: the most that can be gained from
//! each place on.
//!
//! Runs of gains are short, so Bellman-Ford from every place at once settles quickly. A gain loop
//! has no potential. When one closes, its places and all that were built on them are left out for
//! good, with a potential of 0. That keeps the loop's gain from spreading, and pays for the walk that
//! found it. The result only orders the search, so where it falls short the search takes more rounds,
//! and is still exact.

use std::collections::VecDeque;

use super::forest::Forest;
use super::network::Network;
use super::query::Search;
use crate::error::Error;
use crate::memory;
use crate::slack::MAX_SLACK;

pub(crate) fn find(network: &impl Network, search: &Search<'_>) -> Result<Vec<u64>, Error> {
    let len = network.len();
    let mut forest = Forest::new(len, 0_u64)?;
    for place in 0..len {
        forest.make_root(place);
    }
    let mut is_waiting = memory::filled(true, len)?;
    let mut is_left_out = memory::filled(false, len)?;
    // No place waits twice at once, so this queue never grows.
    let mut everyone = 0..len;
    let mut again = VecDeque::<u32>::from(memory::with_capacity(len)?);
    let mut progress = search.progress(2 * len);
    while let Some(to) = everyone
        .next()
        .or_else(|| again.pop_front().map(|place| place as usize))
    {
        is_waiting[to] = false;
        if !forest.holds(to) {
            continue;
        }
        network.moves_into(to, |from, gain| {
            let offer = forest[to].saturating_add_signed(gain).min(MAX_SLACK);
            if offer <= forest[from] || from == to || is_left_out[from] || is_left_out[to] {
                return;
            }
            if forest.is_under(to, from) {
                forest.cut_each(from, |place| is_left_out[place] = true);
                return;
            }
            forest[from] = offer;
            forest.cut(from);
            forest.attach(from, to);
            if !std::mem::replace(&mut is_waiting[from], true) {
                again.push_back(from as u32);
            }
        });
        progress.add(1)?;
    }
    let mut potential = memory::zeroed(len)?;
    for (place, potential) in potential.iter_mut().enumerate() {
        if forest.holds(place) {
            *potential = forest[place];
        }
    }
    Ok(potential)
}
