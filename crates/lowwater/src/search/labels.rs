//! Routes that take laps.
//!
//! One next-pointer for each place could circle for ever. So every improvement makes a new label,
//! which says either "go to that place" or "walk this loop until there is enough", and then names
//! an older label to go on with. Following labels therefore always ends, at a goal.

use std::collections::HashMap;
use std::ops::Range;

use super::network::{NONE, Network};
use super::progress::REPORT_EVERY;
use super::query::Search;
use crate::error::Error;
use crate::memory;
use crate::slack::before;

#[derive(Clone, Copy)]
struct Label {
    place: u32,
    then: u32,
}

pub(super) struct Labels {
    all: Vec<Label>,
    newest: Vec<u32>,
    /// For each label that is a loop, in order, its number and its stretch of `loop_places`.
    loops: Vec<(u32, Range<usize>)>,
    loop_places: Vec<usize>,
}

/// A label on the route, with the slack that the rest of the route takes from there.
#[derive(Clone, Copy)]
struct Stop<'l> {
    place: usize,
    lap: Option<&'l [usize]>,
    slack: u64,
}

impl Labels {
    pub(super) fn new(places: usize) -> Result<Self, Error> {
        Ok(Self { all: Vec::new(), newest: memory::filled(NONE, places)?, loops: Vec::new(), loop_places: Vec::new() })
    }

    /// Called now and then, so that running out of memory or of numbers is an error.
    pub(super) fn make_room(&mut self) -> Result<(), Error> {
        if self.all.len() > NONE as usize / 2 {
            return Err(Error::TooManyPlaces);
        }
        memory::reserve(&mut self.all, 16 * REPORT_EVERY)
    }

    fn add(&mut self, place: usize, then: u32) {
        self.newest[place] = self.all.len() as u32;
        self.all.push(Label { place: place as u32, then });
    }

    pub(super) fn end(&mut self, place: usize) {
        self.add(place, NONE);
    }

    #[inline]
    pub(super) fn step(&mut self, from: usize, to: usize) {
        self.add(from, self.newest[to]);
    }

    /// `path` lists the places that one lap enters, and ends with `place`.
    pub(super) fn lap(&mut self, place: usize, path: &[usize]) {
        let first = self.loop_places.len();
        self.loop_places.extend(path);
        self.loops.push((self.all.len() as u32, first..self.loop_places.len()));
        self.add(place, self.newest[place]);
    }

    /// The legs of a route from `start`, each with its number of laps.
    pub(super) fn legs(&self, network: &impl Network, search: &Search<'_>, start: usize) -> Vec<(Vec<usize>, u64)> {
        let chain = std::iter::successors(Some(self.newest[start]), |&label| {
            Some(self.all[label as usize].then).filter(|&then| then != NONE)
        });
        let stop = |label: u32| {
            let lap = self
                .loops
                .binary_search_by_key(&label, |(number, _)| *number)
                .ok()
                .map(|at| &self.loop_places[self.loops[at].1.clone()]);
            Stop { place: self.all[label as usize].place as usize, lap, slack: 0 }
        };
        let mut stops: Vec<Stop<'_>> = chain.map(stop).collect();
        let walker = Walker { network, cap: search.cap.map_or(i128::MAX, i128::from) };
        // A short cut may leave an earlier loop with laps to spare, so walk until there is none.
        loop {
            let mut slack = search.end_slack(stops[stops.len() - 1].place).expect("labels end at a goal");
            for at in (0..stops.len()).rev() {
                if let Some(next) = stops.get(at + 1) {
                    slack = if stops[at].lap.is_some() {
                        0
                    } else {
                        before(slack, walker.gain(stops[at].place, next.place))
                    };
                }
                stops[at].slack = slack;
            }
            let (kept, legs) = walker.walk(&stops);
            if kept.len() == stops.len() {
                return legs;
            }
            stops = kept;
        }
    }
}

struct Walker<'n, N> {
    network: &'n N,
    cap: i128,
}

impl<N: Network> Walker<'_, N> {
    fn gain(&self, from: usize, to: usize) -> i64 {
        self.network.gain(from, to).expect("labels follow moves")
    }

    /// Follows the stops with the least slack. Wherever the route would come back to a place, and
    /// there is already enough for what follows that, the stretch between is left out.
    fn walk<'l>(&self, stops: &[Stop<'l>]) -> (Vec<Stop<'l>>, Vec<(Vec<usize>, u64)>) {
        let mut visits: HashMap<usize, Vec<usize>> = HashMap::new();
        stops.iter().enumerate().for_each(|(at, stop)| visits.entry(stop.place).or_default().push(at));
        let (mut kept, mut legs) = (Vec::new(), Vec::new());
        let (mut at, mut reserve) = (0, i128::from(stops[0].slack));
        loop {
            at = visits[&stops[at].place]
                .iter()
                .copied()
                .rfind(|&later| later >= at && i128::from(stops[later].slack) <= reserve)
                .unwrap_or(at);
            let here = stops[at];
            kept.push(here);
            let Some(next) = stops.get(at + 1) else { return (kept, legs) };
            match here.lap {
                Some(path) => {
                    let origins = std::iter::once(&here.place).chain(path);
                    let gains: Vec<i128> = origins.zip(path).map(|(&from, &to)| self.gain(from, to).into()).collect();
                    let lap_gain: i128 = gains.iter().sum();
                    let laps = (i128::from(next.slack) - reserve + lap_gain - 1) / lap_gain;
                    let top = gains.iter().fold(self.cap, |top, &gain| top.saturating_add(gain).min(self.cap));
                    reserve = (reserve + laps * lap_gain).min(top);
                    legs.push((path.to_vec(), laps as u64));
                }
                None => {
                    reserve = (reserve + i128::from(self.gain(here.place, next.place))).min(self.cap);
                    legs.push((vec![next.place], 1));
                }
            }
            at += 1;
        }
    }
}
