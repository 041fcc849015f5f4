//! Routes that take laps.
//!
//! One next-pointer for each place could circle for ever. So every improvement makes a new label,
//! which says either "go to that place" or "walk this loop until there is enough", and then names
//! an older label to go on with. Following labels therefore always ends, at a goal.

use std::ops::Range;

use super::network::{NONE, Network};
use super::progress::REPORT_EVERY;
use super::query::Search;
use crate::error::Error;
use crate::memory;
use crate::place::Place;
use crate::route::Route;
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
    /// How often `lap` is walked.
    laps: u64,
}

impl Labels {
    pub(super) fn new(places: usize) -> Result<Self, Error> {
        Ok(Self {
            all: memory::with_capacity(16 * REPORT_EVERY.min(places))?,
            newest: memory::filled(NONE, places)?,
            loops: Vec::new(),
            loop_places: Vec::new(),
        })
    }

    /// Called now and then, so that running out of memory or of numbers is an error.
    pub(super) fn make_room(&mut self) -> Result<(), Error> {
        if self.all.len() > NONE as usize / 2 {
            return Err(Error::TooManyPlaces);
        }
        memory::reserve(&mut self.all, 16 * REPORT_EVERY.min(self.newest.len()))
    }

    fn add(&mut self, place: usize, then: u32) {
        self.newest[place] = self.all.len() as u32;
        self.all.push(Label {
            place: place as u32,
            then,
        });
    }

    pub(super) fn end(&mut self, place: usize) {
        self.add(place, NONE);
    }

    #[inline]
    pub(super) fn step(&mut self, from: usize, to: usize) {
        self.add(from, self.newest[to]);
    }

    /// `path` lists the places that one lap enters, and ends with `place`.
    pub(super) fn lap(&mut self, place: usize, path: &[usize]) -> Result<(), Error> {
        let first = self.loop_places.len();
        memory::reserve(&mut self.loop_places, path.len())?;
        self.loop_places.extend(path);
        memory::push(
            &mut self.loops,
            (self.all.len() as u32, first..self.loop_places.len()),
        )?;
        self.add(place, self.newest[place]);
        Ok(())
    }

    /// A route from `start`, on a map whose places are numbered with `cols` to a row.
    pub(super) fn route<P: Place>(
        &self,
        network: &impl Network,
        search: &Search<'_>,
        start: usize,
        cols: usize,
    ) -> Result<Route<P>, Error> {
        let walker = Walker {
            network,
            cap: search.cap.map_or(i128::MAX, i128::from),
        };
        let mut stops = self.stops(start)?;
        let end_slack = search
            .end_slack(stops[stops.len() - 1].place)
            .expect("labels end at a goal");
        // A short cut may leave an earlier loop with laps to spare, so walk until there is none.
        loop {
            let count = stops.len();
            walker.set_slacks(&mut stops, end_slack);
            stops = walker.walk(&stops)?;
            if stops.len() == count {
                break;
            }
        }
        let place = |&index: &usize| P::from_index(index, cols);
        let mut route = Route::new(place(&start), []);
        for (here, next) in stops.iter().zip(&stops[1..]) {
            route = match here.lap {
                Some(path) => route.try_then(path.iter().map(place), here.laps)?,
                None => route.try_then([place(&next.place)].into_iter(), 1)?,
            };
        }
        Ok(route)
    }

    /// The labels from the newest at `start` to a goal.
    fn stops(&self, start: usize) -> Result<Vec<Stop<'_>>, Error> {
        let mut stops = Vec::new();
        let mut number = self.newest[start];
        while number != NONE {
            let Label { place, then } = self.all[number as usize];
            let lap = match self
                .loops
                .binary_search_by_key(&number, |(number, _)| *number)
            {
                Ok(at) => Some(&self.loop_places[self.loops[at].1.clone()]),
                Err(_) => None,
            };
            memory::push(
                &mut stops,
                Stop {
                    place: place as usize,
                    lap,
                    slack: 0,
                    laps: 0,
                },
            )?;
            number = then;
        }
        Ok(stops)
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

    fn set_slacks(&self, stops: &mut [Stop<'_>], end_slack: u64) {
        let last = stops.len() - 1;
        stops[last].slack = end_slack;
        for at in (0..last).rev() {
            let here = stops[at];
            let next = stops[at + 1];
            stops[at].slack = if here.lap.is_some() {
                0
            } else {
                before(next.slack, self.gain(here.place, next.place))
            };
        }
    }

    /// Follows the stops with the least slack, and counts their laps. Wherever the route would come
    /// back to a place, and there is already enough for what follows that, the stretch between is
    /// left out.
    fn walk<'l>(&self, stops: &[Stop<'l>]) -> Result<Vec<Stop<'l>>, Error> {
        let mut by_place =
            memory::collect(stops.iter().enumerate().map(|(at, stop)| (stop.place, at)))?;
        by_place.sort_unstable();
        let mut kept = memory::with_capacity(stops.len())?;
        let mut at = 0;
        let mut reserve = i128::from(stops[0].slack);
        loop {
            let place = stops[at].place;
            let first = by_place.partition_point(|&visit| visit <= (place, at));
            let end = by_place.partition_point(|&(other, _)| other <= place);
            for &(_, later) in by_place[first..end].iter().rev() {
                if i128::from(stops[later].slack) <= reserve {
                    at = later;
                    break;
                }
            }
            let mut here = stops[at];
            let Some(next) = stops.get(at + 1) else {
                kept.push(here);
                return Ok(kept);
            };
            match here.lap {
                Some(path) => {
                    // What one lap gains, and the most that it can end with.
                    let mut lap_gain = 0;
                    let mut top = self.cap;
                    let mut from = place;
                    for &to in path {
                        let gain = i128::from(self.gain(from, to));
                        lap_gain += gain;
                        top = top.saturating_add(gain).min(self.cap);
                        from = to;
                    }
                    let laps = (i128::from(next.slack) - reserve + lap_gain - 1) / lap_gain;
                    reserve = (reserve + laps * lap_gain).min(top);
                    here.laps = laps as u64;
                }
                None => {
                    reserve = (reserve + i128::from(self.gain(place, next.place))).min(self.cap)
                }
            }
            kept.push(here);
            at += 1;
        }
    }
}
