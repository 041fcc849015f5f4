//! The part of a map that can matter to a trip, as a small map of its own.
//!
//! Once some route is known to survive, a place matters only if the time to it and the time from it
//! add up to no more than that route's. On open ground those places fill an ellipse. Every route that
//! survives and is as quick stays among them, so all later work is done there, whatever the map's size.

use super::fastest::Fastest;
use super::labels::Query;
use crate::error::Error;
use crate::memory;
use crate::search;
use crate::search::network::{NONE, Network};
use crate::search::query::{Extent, Search};
use crate::slack::{MAX_SLACK, NO_ROUTE};
use crate::timed::{Move, Timed};

pub(super) struct Region<'a> {
    whole: &'a Query<'a>,
    /// For each place of the region, its number on the whole map. They rise.
    places: Vec<u32>,
    /// For each place of the whole map, its number in the region, or `NONE`.
    numbers: Vec<u32>,
    needs: Vec<u64>,
    search: Search<'a>,
}

impl<'a> Region<'a> {
    /// The places that a route can pass in no more than `time`, if it enters only those that `is_open` allows.
    pub(super) fn within(
        whole: &'a Query<'a>,
        fastest: &Fastest,
        time: u64,
        is_open: impl Fn(usize) -> bool,
    ) -> Result<Self, Error> {
        let network = Delays {
            map: whole.map,
            fastest,
            is_open,
        };
        let outward = Search {
            ends: vec![(whole.start, 0)],
            cap: Some(time.min(MAX_SLACK) - fastest.time),
            ..whole.search.clone()
        };
        let delays = search::slacks(&network, &outward, Extent::All)?;
        let mut places = Vec::new();
        for (place, &delay) in delays.iter().enumerate() {
            if delay != NO_ROUTE {
                memory::push(&mut places, place as u32)?;
            }
        }
        drop(delays);

        let mut numbers = memory::filled(NONE, whole.map.places())?;
        for (number, &place) in places.iter().enumerate() {
            numbers[place as usize] = number as u32;
        }
        let needs = memory::collect(places.iter().map(|&place| whole.needs[place as usize]))?;
        let ends = whole.search.ends.iter();
        let search = Search {
            ends: ends
                .filter(|&&(end, _)| numbers[end] != NONE)
                .map(|&(end, slack)| (numbers[end] as usize, slack))
                .collect(),
            ..whole.search.clone()
        };
        Ok(Self {
            whole,
            places,
            numbers,
            needs,
            search,
        })
    }

    /// The same question, on the region.
    pub(super) fn query(&self) -> Query<'_> {
        Query {
            map: self,
            search: &self.search,
            needs: &self.needs,
            start: self.numbers[self.whole.start] as usize,
            held: self.whole.held,
        }
    }

    /// The number on the whole map of one of the region's places.
    pub(super) fn on_whole_map(&self, place: usize) -> usize {
        self.places[place] as usize
    }

    #[inline]
    fn visit_if_inside(&self, step: Move, visit: &mut dyn FnMut(Move)) {
        let number = self.numbers[step.other];
        if number != NONE {
            visit(Move {
                other: number as usize,
                ..step
            });
        }
    }
}

impl Timed for Region<'_> {
    fn places(&self) -> usize {
        self.places.len()
    }

    fn moves_from(&self, from: usize, visit: &mut dyn FnMut(Move)) {
        let from = self.on_whole_map(from);
        let map = self.whole.map;
        map.moves_from(from, &mut |step| self.visit_if_inside(step, visit));
    }

    fn moves_into(&self, to: usize, visit: &mut dyn FnMut(Move)) {
        let to = self.on_whole_map(to);
        let map = self.whole.map;
        map.moves_into(to, &mut |step| self.visit_if_inside(step, visit));
    }

    fn least_time(&self) -> u64 {
        self.whole.map.least_time()
    }

    fn potential(&self, place: usize) -> Option<u64> {
        self.whole.map.potential(self.on_whole_map(place))
    }
}

/// A map with its moves turned round, on which each loses the time that it wastes: what it takes, less
/// what it takes off the time left. From the start, a slack is then the delay of going by way of a place.
struct Delays<'a, F> {
    map: &'a dyn Timed,
    fastest: &'a Fastest,
    is_open: F,
}

impl<F> Delays<'_, F> {
    fn gain(&self, from: usize, to: usize, time: u64) -> i64 {
        let by_this_move = time.saturating_add(self.fastest.time_left(to));
        let delay = by_this_move.saturating_sub(self.fastest.time_left(from));
        -i64::try_from(delay).unwrap_or(i64::MAX)
    }
}

impl<F: Fn(usize) -> bool> Network for Delays<'_, F> {
    fn len(&self) -> usize {
        self.map.places()
    }

    fn moves_into(&self, place: usize, mut visit: impl FnMut(usize, i64)) {
        self.map.moves_from(place, &mut |step| {
            if (self.is_open)(step.other) {
                visit(step.other, self.gain(place, step.other, step.time));
            }
        });
    }

    fn moves_from(&self, place: usize, mut visit: impl FnMut(usize, i64)) {
        if (self.is_open)(place) {
            self.map.moves_into(place, &mut |step| {
                visit(step.other, self.gain(step.other, place, step.time));
            });
        }
    }

    fn has_potential(&self) -> bool {
        true
    }
}
