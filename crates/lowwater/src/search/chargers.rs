//! Slacks on a grid whose gains count on every visit, in rounds of Dijkstra's method.
//!
//! On a grid every move can be taken back, and gains what the cell that it leaves gives. So a loop
//! gains only if two neighbours on it gain together. Call a positive cell of such a pair a
//! *charger*. Stepping to its partner and back fills the reserve, so a charger that has a route at
//! all has no slack.
//!
//! Away from chargers, a cell's own gain is a potential, and Dijkstra's method holds. So a round
//! passes the chargers that it reaches as if they gave nothing, and the next sets out from all of
//! them at once, with no slack. Without a cap there are two rounds. With one, a cell is scanned again
//! only when a round finds a nearer charger within its reach.

use super::labels::Labels;
use super::limit::SlackLimit;
use super::network::Network;
use super::progress::Progress;
use super::query::Search;
use super::queue::Queue;
use crate::error::Error;
use crate::memory;
use crate::slack::{NO_ROUTE, offer};

/// Every cell's slack and, if `with_labels`, how each came about.
pub(super) fn slacks(
    cells: &impl Network,
    search: &Search<'_>,
    with_labels: bool,
) -> Result<(Vec<u64>, Option<Labels>), Error> {
    let mut state = State {
        slacks: memory::filled(NO_ROUTE, cells.len())?,
        queue: Queue::new(1),
        limit: SlackLimit::new(search),
        labels: if with_labels {
            Some(Labels::new(cells.len())?)
        } else {
            None
        },
        progress: search.progress(cells.len()),
    };
    for &(end, slack) in &search.ends {
        if let Some(slack) = state.limit.admit(end, slack) {
            if let Some(labels) = &mut state.labels {
                labels.end(end);
            }
            state.slacks[end] = slack;
            state.queue.push(key(slack, cells.last_gain(end)), end);
        }
    }
    let mut batch = Vec::new();
    let mut reached = Vec::new();
    loop {
        while state.queue.pop(&mut batch) {
            for &(queued_with, place) in &batch {
                let (place, gain) = (place as usize, cells.last_gain(place as usize));
                if queued_with != key(state.slacks[place], gain) {
                    continue;
                }
                if gain > 0
                    && let Some(partner) = partner(cells, place)
                {
                    // The key is the slack that the charger would have if it gave nothing.
                    state.scan(cells, place, queued_with.min(search.most()))?;
                    state.charge(place, partner)?;
                    memory::push(&mut reached, place as u32)?;
                } else {
                    state.scan(cells, place, state.slacks[place])?;
                }
            }
        }
        if reached.is_empty() {
            break;
        }
        for charger in reached.drain(..) {
            state.scan(cells, charger as usize, 0)?;
        }
    }
    state.limit.check(&state.slacks, search)?;
    Ok((state.slacks, state.labels))
}

/// A cell's slack plus its potential.
#[inline(always)]
fn key(slack: u64, gain: i64) -> u64 {
    slack + gain.max(0) as u64
}

/// The neighbour with which a positive cell gains the most in a lap, if any lap gains.
fn partner(cells: &impl Network, place: usize) -> Option<usize> {
    let mut partner = None;
    let mut best = -cells.last_gain(place);
    cells.moves_from(place, |to, _| {
        if cells.last_gain(to) > best {
            (partner, best) = (Some(to), cells.last_gain(to));
        }
    });
    partner
}

struct State<'s> {
    slacks: Vec<u64>,
    queue: Queue,
    limit: SlackLimit,
    labels: Option<Labels>,
    progress: Progress<'s>,
}

impl State<'_> {
    /// Makes each neighbour the offer that a slack of `after` at `to` allows.
    #[inline(always)]
    fn scan(&mut self, cells: &impl Network, to: usize, after: u64) -> Result<(), Error> {
        cells.moves_into(
            to,
            #[inline(always)]
            |from, gain| {
                let offered = offer(after, gain);
                if offered < self.slacks[from]
                    && let Some(slack) = self.limit.admit(from, offered)
                    && slack < self.slacks[from]
                {
                    if let Some(labels) = &mut self.labels {
                        labels.step(from, to);
                    }
                    self.slacks[from] = slack;
                    self.queue.push(key(slack, gain), from);
                }
            },
        );
        if self.progress.add(1)?
            && let Some(labels) = &mut self.labels
        {
            labels.make_room()?;
        }
        Ok(())
    }

    /// Lets laps take the place of a charger's slack. No cap is in their way: what the route needs
    /// on leaving the charger is within the cap, and a lap never has to hold more than that.
    fn charge(&mut self, charger: usize, partner: usize) -> Result<(), Error> {
        if std::mem::take(&mut self.slacks[charger]) > 0
            && let Some(labels) = &mut self.labels
        {
            labels.lap(charger, &[partner, charger])?;
        }
        Ok(())
    }
}
