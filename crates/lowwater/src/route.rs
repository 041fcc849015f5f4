//! A route: a start, then legs that may be repeated.

use std::ops::Range;

use crate::error::Error;
use crate::memory;
use crate::place::Place;

/// A start and the legs that follow it. Any number of laps of a loop is one leg.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route<P> {
    /// The start, then the path of each leg in turn.
    places: Vec<P>,
    /// For each leg, where its path ends in `places`, and its repeat count.
    legs: Vec<(usize, u64)>,
}

/// A stretch of a [`Route`], walked one or more times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg<'r, P> {
    path: &'r [P],
    repeat: u64,
}

impl<P: Copy> Route<P> {
    /// A route that enters these places in turn.
    pub fn new(start: P, path: impl IntoIterator<Item = P>) -> Self {
        Self {
            places: vec![start],
            legs: Vec::new(),
        }
        .then(path, 1)
    }

    /// A route of one leg through `places`, the first of which is the start.
    pub(crate) fn through(places: Vec<P>) -> Self {
        let legs = if places.len() > 1 {
            vec![(places.len(), 1)]
        } else {
            Vec::new()
        };
        Self { places, legs }
    }

    /// As `through`, for places that are numbered with `cols` to a row.
    pub(crate) fn through_indices(indices: &[usize], cols: usize) -> Result<Self, Error>
    where
        P: Place,
    {
        memory::collect(indices.iter().map(|&index| P::from_index(index, cols))).map(Self::through)
    }

    /// Adds a leg that enters these places in turn, `repeat` times over. Neighbouring legs that
    /// are walked once become one leg, and a leg with no places is left out.
    #[must_use]
    pub fn then(mut self, path: impl IntoIterator<Item = P>, repeat: u64) -> Self {
        let before = self.places.len();
        self.places.extend(path);
        if self.places.len() == before {
            return self;
        }
        match self.legs.last_mut() {
            Some((end, 1)) if repeat == 1 => *end = self.places.len(),
            _ => self.legs.push((self.places.len(), repeat)),
        }
        self
    }

    /// As `then`, but running out of memory is an error.
    pub(crate) fn try_then(
        mut self,
        path: impl ExactSizeIterator<Item = P>,
        repeat: u64,
    ) -> Result<Self, Error> {
        memory::reserve(&mut self.places, path.len())?;
        memory::reserve(&mut self.legs, 1)?;
        Ok(self.then(path, repeat))
    }

    pub(crate) fn map_places<Q>(self, rename: impl FnMut(P) -> Q) -> Route<Q> {
        Route {
            places: self.places.into_iter().map(rename).collect(),
            legs: self.legs,
        }
    }

    /// Where the route begins.
    pub fn start(&self) -> P {
        self.places[0]
    }

    /// Where the route ends.
    pub fn end(&self) -> P {
        self.places[self.places.len() - 1]
    }

    /// The legs in order. A route that starts on its goal may have none.
    pub fn legs(&self) -> impl DoubleEndedIterator<Item = Leg<'_, P>> + ExactSizeIterator {
        self.spans().map(|(span, repeat)| Leg {
            path: &self.places[span],
            repeat,
        })
    }

    /// For each leg, where its path lies among the `places`, and its repeat count.
    pub(crate) fn spans(
        &self,
    ) -> impl DoubleEndedIterator<Item = (Range<usize>, u64)> + ExactSizeIterator {
        self.legs
            .iter()
            .enumerate()
            .map(|(number, &(end, repeat))| {
                let begin = if number == 0 {
                    1
                } else {
                    self.legs[number - 1].0
                };
                (begin..end, repeat)
            })
    }

    pub(crate) fn place(&self, index: usize) -> P {
        self.places[index]
    }

    /// The start and then every leg's path, each leg counted once.
    pub fn places(&self) -> impl DoubleEndedIterator<Item = P> + ExactSizeIterator {
        self.places.iter().copied()
    }

    /// Whether it passes these places in this order.
    pub(crate) fn passes(&self, vias: &[P]) -> bool
    where
        P: PartialEq,
    {
        // A lap that makes no stop is followed by none that does.
        let laps = self
            .legs()
            .flat_map(|leg| (0..leg.repeat.min(vias.len() as u64)).flat_map(move |_| leg.path()));
        let mut places = [self.start()].into_iter().chain(laps).peekable();
        vias.iter().all(|via| {
            while places.next_if(|place| place != via).is_some() {}
            places.peek().is_some()
        })
    }

    /// The number of steps taken, every lap counted.
    pub fn step_count(&self) -> u128 {
        self.legs()
            .map(|leg| leg.path.len() as u128 * u128::from(leg.repeat))
            .sum()
    }
}

impl<'r, P: Copy> Leg<'r, P> {
    /// The places entered in one walk of this leg.
    pub fn path(&self) -> impl DoubleEndedIterator<Item = P> + ExactSizeIterator + use<'r, P> {
        self.path.iter().copied()
    }

    /// How many times the leg is walked.
    pub fn repeat(&self) -> u64 {
        self.repeat
    }
}
