//! A* on time, over labels: ways of being at a place at some time with some slack.
//!
//! Labels are taken in the order of their time plus a lower bound on the time left, so the first that
//! ends at a goal is the quickest. A label is dropped if it holds less than its place needs, if an
//! earlier one there holds as much, or if it cannot beat a route that is known.
//!
//! A gain loop that takes no time would make labels without end, all at one time. So a label that
//! closes one takes all its laps at once.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::bound::Bound;
use super::front::Fronts;
use super::timed::{Move, Timed};
use super::walk::Walk;
use crate::error::Error;
use crate::memory;
use crate::search::network::NONE;
use crate::search::query::Search;
use crate::slack::MAX_SLACK;

/// Looking this many labels back for a loop takes about as long as making one.
const STEPS_FOR_A_LABEL: usize = 16;

/// The question, in slacks and numbered places.
pub(super) struct Query<'a> {
    pub(super) map: &'a dyn Timed,
    pub(super) search: &'a Search<'a>,
    /// For each place, the least slack that gets from there to a goal.
    pub(super) needs: &'a [u64],
    pub(super) start: usize,
    /// After the start's own gain.
    pub(super) held: u64,
}

pub(super) enum SearchEnd {
    Quickest(Walk),
    /// The labels ran out. No route takes less than this time.
    AtLeast(u64),
}

/// The order of the fields is that of the queue. Within one estimate it follows the time, so that
/// a place is reached with the most slack first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Label {
    /// Its time, and the bound on the time left.
    estimate: u64,
    time: u64,
    held: Reverse<u64>,
    place: u32,
    /// The number of the label before it, and of the move that leads here among that place's.
    parent: u32,
    step: u32,
}

/// The moves from the label `first` to a later one at its place are walked `count` times.
struct Laps {
    first: u32,
    count: u64,
}

struct Labels<'a> {
    query: &'a Query<'a>,
    /// Those that have been taken from the queue and kept.
    settled: Vec<Label>,
    laps: HashMap<u32, Laps>,
    steps_back: usize,
    /// More than any route without a loop needs, once that has been added up.
    plenty: Option<u64>,
}

/// `known` is the time of some route that survives. It stops at `budget` labels.
pub(super) fn search(
    query: &Query<'_>,
    bounds: &[Bound],
    mut known: u64,
    budget: usize,
) -> Result<SearchEnd, Error> {
    let Query {
        map,
        search,
        needs,
        start,
        held,
    } = *query;
    let time_left = |place, held| {
        bounds
            .iter()
            .map(|bound| bound.time_left(place, held))
            .max()
            .unwrap_or(0)
    };
    let mut labels = Labels {
        query,
        settled: Vec::new(),
        laps: HashMap::new(),
        steps_back: 0,
        plenty: None,
    };
    let mut fronts = Fronts::new(map.places())?;
    let mut progress = search.progress(budget);
    let first = Label {
        estimate: time_left(start, held),
        time: 0,
        held: Reverse(held),
        place: start as u32,
        parent: NONE,
        step: 0,
    };
    let mut queue = BinaryHeap::from([Reverse(first)]);
    let mut next = Vec::new();
    let mut arrival: Option<u32> = None;

    // After the first arrival it goes on through the equally quick ones, for one that holds more.
    while let Some(Reverse(mut label)) = queue.pop()
        && label.estimate <= known
    {
        let place = label.place as usize;
        let number = labels.settled.len() as u32;
        let earlier = fronts.best_by(place, label.time);
        if earlier.is_some_and(|(_, held)| held >= label.held.0) {
            continue;
        }
        let work = labels.settled.len() + queue.len() + labels.steps_back / STEPS_FOR_A_LABEL;
        if work >= budget {
            if arrival.is_some() {
                break;
            }
            return Ok(SearchEnd::AtLeast(label.estimate));
        }
        if earlier.is_some_and(|(time, _)| time == label.time) && !labels.take_laps(&mut label) {
            continue;
        }
        let held = label.held.0;
        fronts.insert(place, label.time, held)?;
        memory::push(&mut labels.settled, label)?;
        let is_best = arrival.is_none_or(|best| held > labels.settled[best as usize].held.0);
        if is_best && search.end_slack(place).is_some_and(|slack| slack <= held) {
            arrival = Some(number);
            known = label.time;
        }

        let mut count = 0;
        map.moves_from(place, &mut |step| {
            count += 1;
            let Some(held) = held
                .checked_add_signed(step.gain)
                .map(|held| held.min(search.most()))
            else {
                return;
            };
            let time = label.time.saturating_add(step.time);
            if held < needs[step.other] {
                return;
            }
            let estimate = time.saturating_add(time_left(step.other, held));
            if estimate <= known
                && fronts
                    .best_by(step.other, time)
                    .is_none_or(|(_, earlier)| earlier < held)
            {
                next.push(Reverse(Label {
                    estimate,
                    time,
                    held: Reverse(held),
                    place: step.other as u32,
                    parent: number,
                    step: count - 1,
                }));
            }
        });
        queue
            .try_reserve(next.len())
            .map_err(|_| Error::OutOfMemory {
                bytes: queue.len() * size_of::<Label>(),
            })?;
        progress.add(next.len())?;
        queue.extend(next.drain(..));
    }
    // A route survives, so there is no arrival only if its time is too large to hold.
    labels
        .walk_to(arrival.ok_or(Error::TimeOverflow)?)
        .map(SearchEnd::Quickest)
}

impl Labels<'_> {
    /// If the label closes a gain loop that takes no time, raises it to what any number of laps would.
    /// Returns `false` if the loop only adds to a slack that was plenty already.
    fn take_laps(&mut self, label: &mut Label) -> bool {
        let Some((first, moves)) = self.loop_closed_by(label) else {
            return true;
        };
        let most = self.query.search.most();
        // What one lap gains, and the most that it can end with.
        let mut lap_gain = 0;
        let mut top = i128::from(most);
        for step in &moves {
            lap_gain += i128::from(step.gain);
            top = (top + i128::from(step.gain)).min(most.into());
        }
        let wanted = if self.query.search.cap.is_some() {
            most
        } else {
            self.plenty()
        };
        if self.settled[first as usize].held.0 >= wanted {
            return false;
        }
        let held = i128::from(label.held.0);
        let lacking = (top.min(wanted.into()) - held).max(0);
        let more_laps = (lacking + lap_gain - 1) / lap_gain;
        label.held.0 = top.min(held + more_laps * lap_gain) as u64;
        self.laps.insert(
            self.settled.len() as u32,
            Laps {
                first,
                count: more_laps as u64 + 1,
            },
        );
        true
    }

    /// The nearest label before this one at the same place and time, and the moves between them,
    /// unless laps are taken on the way.
    fn loop_closed_by(&mut self, label: &Label) -> Option<(u32, Vec<Move>)> {
        let mut chain = vec![*label];
        loop {
            let number = chain[chain.len() - 1].parent;
            let earlier = *self
                .settled
                .get(number as usize)
                .filter(|earlier| earlier.time == label.time)?;
            if earlier.place == label.place {
                return Some((
                    number,
                    chain
                        .iter()
                        .rev()
                        .map(|label| self.move_to(label))
                        .collect(),
                ));
            }
            if self.laps.contains_key(&number) {
                return None;
            }
            self.steps_back += 1;
            chain.push(earlier);
        }
    }

    /// Every loss on the map, and what is wanted at a goal.
    fn plenty(&mut self) -> u64 {
        let Query { map, search, .. } = *self.query;
        *self.plenty.get_or_insert_with(|| {
            let mut sum = search
                .ends
                .iter()
                .map(|&(_, slack)| slack)
                .max()
                .unwrap_or(0);
            for place in 0..map.places() {
                map.moves_from(place, &mut |step| {
                    sum = sum.saturating_add(step.gain.min(0).unsigned_abs())
                });
            }
            sum.min(MAX_SLACK)
        })
    }

    fn move_to(&self, label: &Label) -> Move {
        let mut moves = Vec::new();
        self.query.map.moves_from(
            self.settled[label.parent as usize].place as usize,
            &mut |step| moves.push(step),
        );
        moves[label.step as usize]
    }

    fn walk_to(&self, mut number: u32) -> Result<Walk, Error> {
        let mut legs = Vec::new();
        while self.settled[number as usize].parent != NONE {
            let single = Laps {
                first: self.settled[number as usize].parent,
                count: 1,
            };
            let Laps { first, count } = *self.laps.get(&number).unwrap_or(&single);
            let mut moves = Vec::new();
            while number != first {
                moves.push(self.move_to(&self.settled[number as usize]));
                number = self.settled[number as usize].parent;
            }
            moves.reverse();
            memory::push(&mut legs, (moves, count))?;
        }
        let mut walk = Walk::default();
        for (moves, count) in legs.into_iter().rev() {
            walk.push(moves, count)?;
        }
        Ok(walk)
    }
}
