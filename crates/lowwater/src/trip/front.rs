//! For each place, the pairs of time and slack that no other pair there beats: its Pareto front.

use std::collections::BTreeMap;

use crate::error::Error;
use crate::memory;
use crate::search::network::NONE;

/// A list that would have to move more pairs than this, to take one in, becomes a tree.
const MOST_TO_MOVE: usize = 1024;

pub(super) struct Fronts {
    /// For each place, the number of its front. Most places of a large map never get one.
    numbers: Vec<u32>,
    fronts: Vec<Front>,
}

/// Slacks by their times. Both rise.
enum Front {
    /// This is the quicker while a front is short, or grows at its end.
    List(Vec<(u64, u64)>),
    Tree(BTreeMap<u64, u64>),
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
        match self.fronts.get(self.numbers[place] as usize)? {
            Front::List(list) => {
                let early_enough = list.partition_point(|pair| pair.0 <= time);
                list[..early_enough].last().copied()
            }
            Front::Tree(tree) => {
                let (&time, &held) = tree.range(..=time).next_back()?;
                Some((time, held))
            }
        }
    }

    /// Adds a pair that holds more than any there by its time, and drops those that it beats.
    pub(super) fn insert(&mut self, place: usize, time: u64, held: u64) -> Result<(), Error> {
        if self.numbers[place] == NONE {
            self.numbers[place] = self.fronts.len() as u32;
            return memory::push(&mut self.fronts, Front::List(vec![(time, held)]));
        }
        self.fronts[self.numbers[place] as usize].insert(time, held)
    }
}

impl Front {
    fn insert(&mut self, time: u64, held: u64) -> Result<(), Error> {
        match self {
            Self::List(list) => {
                let first_beaten = list.partition_point(|pair| pair.0 < time);
                let first_kept = list.partition_point(|pair| pair.1 <= held);
                let is_slow = list.len() - first_kept > MOST_TO_MOVE;
                memory::reserve(list, 1)?;
                list.splice(first_beaten..first_kept, [(time, held)]);
                if is_slow {
                    *self = Self::Tree(list.iter().copied().collect());
                }
            }
            Self::Tree(tree) => {
                while let Some((&later, &less)) = tree.range(time..).next()
                    && less <= held
                {
                    tree.remove(&later);
                }
                tree.insert(time, held);
            }
        }
        Ok(())
    }
}
