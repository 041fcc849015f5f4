//! A* on time, over labels: ways of being at a place at some time with some slack.
//!
//! Labels are taken in the order of their time plus a lower bound on the time left, so the first that
//! ends at a goal is the quickest. A label is dropped if it holds less than its place needs, if an
//! earlier one there holds as much, or if it cannot beat a route that is known.
//!
//! A gain loop that takes no time would make labels without end, all at one time. So a label that
//! closes one takes all its laps at once.
//!
//! A *rough* search keeps only a few labels at each place, so it proves nothing. But each label that it
//! keeps can still get to a goal, so it soon finds a route, which is seldom much slower than the best.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::folding::Folding;
use super::front::Fronts;
use super::walk::Walk;
use crate::error::Error;
use crate::memory;
use crate::search::network::NONE;
use crate::search::query::Search;
use crate::slack::MAX_SLACK;
use crate::timed::{Move, Timed};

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

impl Query<'_> {
    pub(super) fn survives(&self, walk: &Walk) -> bool {
        // The same slack is wanted at each goal.
        let arrive = self.search.ends[0].1;
        walk.spare(self.held, self.search.most(), arrive) >= 0
    }
}

/// Which labels a place keeps.
#[derive(Clone, Copy)]
pub(super) enum Keep {
    /// All that hold more than any as early.
    Exact,
    /// Those that come from a lap, or hold over this much more than any so far.
    Rough(u64),
}

impl Keep {
    #[inline]
    fn admits(self, fronts: &Fronts, label: &Label) -> bool {
        let (by_time, lead) = match self {
            Self::Rough(lead) if !label.is_lap => (u64::MAX, lead),
            _ => (label.time, 0),
        };
        fronts
            .best_by(label.place as usize, by_time)
            .is_none_or(|(_, held)| held + lead < label.held.0)
    }
}

pub(super) enum SearchEnd {
    Arrived(Walk),
    /// The budget was spent, or no label could match the known route. If the search was exact, no route takes less than this time.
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
    /// That move leads from the place to itself.
    is_lap: bool,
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

/// Looks for a route that takes no longer than `known`, and stops at `budget` labels. `time_left` is
/// given a place and a slack, and must be no more than the time of any such route from there.
pub(super) fn search(
    query: &Query<'_>,
    time_left: &dyn Fn(usize, u64) -> u64,
    keep: Keep,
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
        is_lap: false,
    };
    let mut queue = BinaryHeap::from([Reverse(first)]);
    let mut next = Vec::new();
    let mut arrival: Option<u32> = None;
    let mut at_least = 0;

    // After the first arrival it goes on through the equally quick ones, for one that holds more.
    while let Some(Reverse(mut label)) = queue.pop()
        && label.estimate <= known
    {
        let place = label.place as usize;
        let number = labels.settled.len() as u32;
        at_least = at_least.max(label.estimate);
        if !keep.admits(&fronts, &label) {
            continue;
        }
        let work = labels.settled.len() + queue.len() + labels.steps_back / STEPS_FOR_A_LABEL;
        if work >= budget {
            if arrival.is_some() {
                break;
            }
            return Ok(SearchEnd::AtLeast(at_least));
        }
        // Only a label that is no later than the one that it beats can close a loop that takes no time.
        let earlier = fronts.best_by(place, label.time);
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
        let mut is_past_64_bits = false;
        map.moves_from(place, &mut |step| {
            count += 1;
            let Some(unlimited) = held.checked_add_signed(step.gain) else {
                return;
            };
            is_past_64_bits |= unlimited > MAX_SLACK;
            let held = unlimited.min(search.most());
            let time = label.time.saturating_add(step.time);
            if held < needs[step.other] {
                return;
            }
            let mut onward = Label {
                estimate: time,
                time,
                held: Reverse(held),
                place: step.other as u32,
                parent: number,
                step: count - 1,
                is_lap: step.other == place,
            };
            if keep.admits(&fronts, &onward) {
                onward.estimate = time.saturating_add(time_left(step.other, held));
                if onward.estimate <= known {
                    next.push(Reverse(onward));
                }
            }
        });
        // What does not fit is dropped, which is harmless only if no route could use it.
        if is_past_64_bits && search.cap.is_none() && labels.plenty() == MAX_SLACK {
            return Err(Error::ReserveOverflow);
        }
        queue
            .try_reserve(next.len())
            .map_err(|_| Error::OutOfMemory {
                bytes: queue.len() * size_of::<Label>(),
            })?;
        progress.add(next.len())?;
        queue.extend(next.drain(..));
    }
    Ok(match arrival {
        Some(number) => SearchEnd::Arrived(labels.walk_to(number)?),
        None => SearchEnd::AtLeast(known.saturating_add(1)),
    })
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

    /// The label from which a label's last move, or its laps, set out.
    fn origin(&self, number: u32) -> u32 {
        match self.laps.get(&number) {
            Some(laps) => laps.first,
            None => self.settled[number as usize].parent,
        }
    }

    fn walk_to(&self, mut number: u32) -> Result<Walk, Error> {
        let mut chain = Vec::new();
        while self.settled[number as usize].parent != NONE {
            memory::push(&mut chain, number)?;
            number = self.origin(number);
        }
        let mut walk = Folding::new(self.query.start);
        for &number in chain.iter().rev() {
            match self.laps.get(&number) {
                Some(laps) => walk.add_laps(self.moves_between(laps.first, number), laps.count)?,
                None => walk.add(self.move_to(&self.settled[number as usize]))?,
            }
        }
        walk.finish()
    }

    fn moves_between(&self, first: u32, mut last: u32) -> Vec<Move> {
        let mut moves = Vec::new();
        while last != first {
            moves.push(self.move_to(&self.settled[last as usize]));
            last = self.settled[last as usize].parent;
        }
        moves.reverse();
        moves
    }
}
