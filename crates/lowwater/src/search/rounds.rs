//! Slacks under any gains, in rounds of Dijkstra's method.
//!
//! A round scans each place at most once, in the order of slack plus potential. A move that would
//! improve a place already scanned is deferred until the next round. That bounds the rounds as in
//! Bellman-Ford, and the potential makes them few. Scanning in the order of the cells is kinder to the
//! cache, but takes many more rounds.
//!
//! **Gain loops.** A move that improves a place from under it in the forest closes a loop with a
//! net gain. Whoever stands at the loop's lowest point with no slack can walk it, and can repeat it
//! until the slack that the point had before is reached, since that was within the cap. So the
//! point's slack becomes 0 at once, and it becomes a root. Each place does so at most once, and
//! the time does not depend on the size of the gains.

use super::chargers;
use super::forest::Forest;
use super::labels::Labels;
use super::limit::SlackLimit;
use super::network::Network;
use super::potential;
use super::query::Search;
use super::queue::Queue;
use crate::error::Error;
use crate::memory;
use crate::slack::{NO_ROUTE, offer};

/// Every place's slack and, if `with_labels`, how each came about.
pub(super) fn slacks<N: Network>(
    network: &N,
    search: &Search<'_>,
    with_labels: bool,
) -> Result<(Vec<u64>, Option<Labels>), Error> {
    if N::IS_GRID {
        return chargers::slacks(network, search, with_labels);
    }
    let len = network.len();
    let mut values = potential::find(network, search)?;
    let mut forest = Forest::new(
        len,
        Entry {
            slack: NO_ROUTE,
            potential: 0,
            scanned_in: 0,
        },
    )?;
    for (place, &potential) in values.iter().enumerate() {
        forest[place].potential = potential;
    }
    let mut state = State {
        forest,
        round: 1,
        queue: Queue::new(1),
        deferred: Vec::new(),
        limit: SlackLimit::new(search),
        labels: if with_labels {
            Some(Labels::new(len)?)
        } else {
            None
        },
        failure: None,
    };
    for &(end, slack) in &search.ends {
        if let Some(slack) = state.limit.admit(end, slack) {
            if let Some(labels) = &mut state.labels {
                labels.end(end);
            }
            state.forest.make_root(end);
            state.set(end, slack);
        }
    }
    let mut batch = Vec::new();
    let mut improved = Vec::new();
    let mut progress = search.progress(len);
    loop {
        while state.queue.pop(&mut batch) {
            for place in batch.iter().map(|&(_, place)| place as usize) {
                if !state.forest.holds(place) || state.forest[place].scanned_in == state.round {
                    continue;
                }
                state.forest[place].scanned_in = state.round;
                state.scan(network, place, |_| ());
                if progress.add(1)?
                    && let Some(labels) = &mut state.labels
                {
                    labels.make_room()?;
                }
            }
        }
        if let Some(error) = state.failure {
            return Err(error);
        }
        if state.deferred.is_empty() {
            break;
        }
        state.round += 1;
        // The farthest go first, and each looks one move further, so that short loops are found
        // all over the map before a change near the goal cuts their trees down.
        for place in std::mem::take(&mut state.deferred).into_iter().rev() {
            state.scan(network, place, |from| improved.push(from));
            for place in improved.drain(..) {
                state.scan(network, place, |_| ());
            }
            if let Some(labels) = &mut state.labels {
                labels.make_room()?;
            }
        }
    }
    for (place, slack) in values.iter_mut().enumerate() {
        *slack = state.forest[place].slack;
    }
    state.limit.check(&values, search)?;
    Ok((values, state.labels))
}

#[derive(Clone, Copy)]
struct Entry {
    slack: u64,
    potential: u64,
    scanned_in: u32,
}

/// Every place in the forest is queued, is deferred, or can improve no other.
struct State {
    /// A place hangs under the next one on its route. One with no slack is a root, so that slacks
    /// within a tree differ by exactly the gains between them.
    forest: Forest<Entry>,
    round: u32,
    queue: Queue,
    deferred: Vec<usize>,
    limit: SlackLimit,
    labels: Option<Labels>,
    /// Memory ran out during a scan. The search ends with the round.
    failure: Option<Error>,
}

impl State {
    #[inline]
    fn scan(&mut self, network: &impl Network, to: usize, mut on_improved: impl FnMut(usize)) {
        let after = self.forest[to].slack;
        let mut is_deferred = false;
        if !self.forest.holds(to) {
            return;
        }
        network.moves_into(to, |from, gain| {
            let offered = offer(after, gain);
            // Closing a loop changes `to` itself, which is then scanned afresh.
            if offered >= self.forest[from].slack
                || !self.forest.holds(to)
                || self.forest[to].slack != after
            {
                return;
            }
            let Some(slack) = self.limit.admit(from, offered) else {
                return;
            };
            // A slack that was clamped, either way, is not its neighbour's less the gain.
            let is_root = slack == 0 || slack != offered;
            // A loop of two moves is closed at once, before a slack that is far too high can spread.
            let is_short_loop = !is_root && self.forest.parent(to) == from;
            if self.forest[from].scanned_in == self.round && !is_short_loop {
                is_deferred = true;
            } else if !is_root && self.forest.is_under(to, from) {
                if let Err(error) = self.close_loop(from, to, slack) {
                    self.failure = Some(error);
                }
            } else {
                if let Some(labels) = &mut self.labels {
                    labels.step(from, to);
                }
                self.forest.cut(from);
                if is_root {
                    self.forest.make_root(from)
                } else {
                    self.forest.attach(from, to)
                }
                self.set(from, slack);
                on_improved(from);
            }
        });
        if is_deferred {
            self.defer(to);
        }
    }

    /// The move from `from` to `to`, which offers `from` this slack, closes a gain loop.
    #[cold]
    fn close_loop(&mut self, from: usize, to: usize, slack: u64) -> Result<(), Error> {
        let mut cycle = vec![to];
        let mut at = to;
        while at != from {
            at = self.forest.parent(at);
            memory::push(&mut cycle, at)?;
        }
        let slack_at = |place: usize| {
            if place == from {
                slack
            } else {
                self.forest[place].slack
            }
        };
        let lowest = (0..cycle.len())
            .min_by_key(|&at| slack_at(cycle[at]))
            .unwrap_or(0);
        let root = cycle[lowest];
        cycle.rotate_left(lowest + 1);
        if let Some(labels) = &mut self.labels {
            labels.lap(root, &cycle)?;
        }
        self.forest.cut(from);
        self.forest.make_root(root);
        self.set(root, 0);
        Ok(())
    }

    fn defer(&mut self, place: usize) {
        if let Err(error) = memory::push(&mut self.deferred, place) {
            self.failure = Some(error);
        }
    }

    #[inline]
    fn set(&mut self, place: usize, slack: u64) {
        self.forest[place].slack = slack;
        if self.forest[place].scanned_in == self.round {
            self.defer(place);
        } else {
            self.queue.push(slack + self.forest[place].potential, place);
        }
    }
}
