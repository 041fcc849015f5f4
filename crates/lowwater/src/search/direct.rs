//! A route that enters no place twice: breadth first from the start, through the places that are
//! reached with at least their slack.
//!
//! It has no more steps than any route that keeps to the needs, and spends reserve that is to
//! spare on short cuts. Of equally short ways into a place it keeps the one with the most reserve,
//! and then the first found.

use super::network::{NONE, Network};
use super::progress::REPORT_EVERY;
use super::query::Search;
use crate::error::Error;
use crate::memory;

/// The places of such a route, the start included, or `None` if every route needs a lap.
pub(crate) fn path(
    network: &impl Network,
    search: &Search<'_>,
    slacks: &[u64],
    start: usize,
) -> Result<Option<Vec<usize>>, Error> {
    // Each place that is reached, the reserve there, and the entry that it was reached from.
    let mut reached = vec![(start, slacks[start], NONE)];
    let mut entry_of = memory::filled(NONE, network.len())?;
    entry_of[start] = 0;
    let (mut entry, mut next_layer, mut progress) = (0, 0, search.progress(network.len()));
    while let Some(&(place, reserve, _)) = reached.get(entry) {
        if entry == next_layer {
            next_layer = reached.len();
        }
        if search.end_slack(place).is_some_and(|slack| slack <= reserve) {
            let backward =
                std::iter::successors(Some(reached[entry]), |&(_, _, from)| reached.get(from as usize).copied());
            return Ok(Some(backward.map(|(place, ..)| place).collect::<Vec<_>>().into_iter().rev().collect()));
        }
        network.moves_from(place, |to, gain| {
            let after = reserve.checked_add_signed(gain).map(|after| after.min(search.most()));
            let Some(after) = after.filter(|&after| after >= slacks[to]) else { return };
            let known = entry_of[to] as usize;
            if known == NONE as usize {
                entry_of[to] = reached.len() as u32;
                reached.push((to, after, entry as u32));
            } else if known >= next_layer && after > reached[known].1 {
                reached[known] = (to, after, entry as u32);
            }
        });
        entry += 1;
        if progress.add(1)? {
            memory::reserve(&mut reached, 8 * REPORT_EVERY)?;
        }
    }
    Ok(None)
}
