//! A route that enters no place twice: breadth first from the start, through the places that are
//! reached with at least their slack.
//!
//! It has no more steps than any route that keeps to the needs, and spends reserve that is to
//! spare on short cuts. Of equally short ways into a place it keeps the one with the most reserve,
//! and then the first found.

use super::network::{NONE, Network};
use super::query::Search;
use crate::error::Error;
use crate::memory;

/// A place that the search has reached.
#[derive(Clone, Copy)]
struct Entry {
    reserve: u64,
    place: u32,
    /// The number of the entry that it was reached from.
    from: u32,
}

/// The places of such a route, the start included, or `None` if every route needs a lap.
pub(crate) fn path(
    network: &impl Network,
    search: &Search<'_>,
    slacks: &[u64],
    start: usize,
) -> Result<Option<Vec<usize>>, Error> {
    let mut entries = vec![Entry { reserve: slacks[start], place: start as u32, from: NONE }];
    let mut entry_of = memory::filled(NONE, network.len())?;
    entry_of[start] = 0;
    let (mut current, mut next_layer, mut progress) = (0, 0, search.progress(network.len()));
    let mut failure = None;
    while let Some(&Entry { reserve, place, .. }) = entries.get(current) {
        if current == next_layer {
            next_layer = entries.len();
        }
        if search.end_slack(place as usize).is_some_and(|slack| slack <= reserve) {
            return trace_back(&entries, current as u32).map(Some);
        }
        network.moves_from(place as usize, |to, gain| {
            let Some(after) = reserve.checked_add_signed(gain) else { return };
            let entry = Entry { reserve: after.min(search.most()), place: to as u32, from: current as u32 };
            if entry.reserve < slacks[to] {
                return;
            }
            let known = entry_of[to] as usize;
            if known == NONE as usize {
                match memory::push(&mut entries, entry) {
                    Ok(()) => entry_of[to] = entries.len() as u32 - 1,
                    Err(error) => failure = Some(error),
                }
            } else if known >= next_layer && entry.reserve > entries[known].reserve {
                entries[known] = entry;
            }
        });
        if let Some(error) = failure {
            return Err(error);
        }
        current += 1;
        progress.add(1)?;
    }
    Ok(None)
}

/// The places from the start to that of the entry `last`.
fn trace_back(entries: &[Entry], last: u32) -> Result<Vec<usize>, Error> {
    let (mut path, mut number) = (Vec::new(), last);
    while number != NONE {
        let Entry { place, from, .. } = entries[number as usize];
        memory::push(&mut path, place as usize)?;
        number = from;
    }
    path.reverse();
    Ok(path)
}
