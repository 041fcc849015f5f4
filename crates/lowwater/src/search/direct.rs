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

/// A place in a layer: one of those that lie the same number of steps from the start.
#[derive(Clone, Copy)]
struct Entry {
    reserve: u64,
    place: u32,
    /// The place that it was reached from.
    from: u32,
}

/// The places of such a route, the start included, or `None` if every route needs a lap.
pub(crate) fn path(
    network: &impl Network,
    search: &Search<'_>,
    slacks: &[u64],
    start: usize,
) -> Result<Option<Vec<usize>>, Error> {
    // For a place in the next layer, its position there. For an earlier one, the place before it.
    let mut links = memory::filled(NONE, network.len())?;
    let mut layer = Vec::new();
    let mut next = vec![Entry {
        reserve: slacks[start],
        place: start as u32,
        from: start as u32,
    }];
    let mut progress = search.progress(network.len());
    let mut failure = None;
    while !next.is_empty() {
        std::mem::swap(&mut layer, &mut next);
        next.clear();
        for entry in &layer {
            links[entry.place as usize] = entry.from;
        }
        for &Entry { reserve, place, .. } in &layer {
            if search
                .end_slack(place as usize)
                .is_some_and(|slack| slack <= reserve)
            {
                return trace_back(&links, start, place as usize).map(Some);
            }
            network.moves_from(place as usize, |to, gain| {
                let Some(after) = reserve.checked_add_signed(gain) else {
                    return;
                };
                let entry = Entry {
                    reserve: after.min(search.most()),
                    place: to as u32,
                    from: place,
                };
                if entry.reserve < slacks[to] {
                    return;
                }
                if links[to] == NONE {
                    links[to] = next.len() as u32;
                    if let Err(error) = memory::push(&mut next, entry) {
                        failure = Some(error);
                    }
                } else if let Some(known) = next.get_mut(links[to] as usize)
                    && known.place == entry.place
                    && entry.reserve > known.reserve
                {
                    *known = entry;
                }
            });
            if let Some(error) = failure {
                return Err(error);
            }
        }
        progress.add(layer.len())?;
    }
    Ok(None)
}

fn trace_back(links: &[u32], start: usize, end: usize) -> Result<Vec<usize>, Error> {
    let mut path = vec![end];
    let mut place = end;
    while place != start {
        place = links[place] as usize;
        memory::push(&mut path, place)?;
    }
    path.reverse();
    Ok(path)
}
