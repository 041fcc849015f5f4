//! For each place, the pairs of time and slack that no other pair there beats: its Pareto front.

use crate::error::Error;
use crate::memory;
use crate::search::network::NONE;

pub(super) struct Fronts {
    /// For each place, the number of its front. Most places of a large map never get one.
    numbers: Vec<u32>,
    /// In each, both the times and the slacks rise.
    fronts: Vec<Vec<(u64, u64)>>,
}

impl Fronts {
    pub(super) fn new(places: usize) -> Result<Self, Error> {
        Ok(Self {
            numbers: memory::filled(NONE, places)?,
            fronts: Vec::new(),
        })
    }

    /// The time and slack of the pair that holds the most at `place` by `time`.
    #[inline]
    pub(super) fn best_by(&self, place: usize, time: u64) -> Option<(u64, u64)> {
        let front = self.fronts.get(self.numbers[place] as usize)?;
        front[..front.partition_point(|pair| pair.0 <= time)]
            .last()
            .copied()
    }

    /// Adds a pair that holds more than any there by its time, and drops those that it beats.
    pub(super) fn insert(&mut self, place: usize, time: u64, held: u64) -> Result<(), Error> {
        if self.numbers[place] == NONE {
            self.numbers[place] = self.fronts.len() as u32;
            return memory::push(&mut self.fronts, vec![(time, held)]);
        }
        let front = &mut self.fronts[self.numbers[place] as usize];
        memory::reserve(front, 1)?;
        let beaten = front.partition_point(|pair| pair.0 < time)
            ..front.partition_point(|pair| pair.1 <= held);
        front.splice(beaten, [(time, held)]);
        Ok(())
    }
}
