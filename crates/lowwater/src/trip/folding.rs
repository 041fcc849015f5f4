//! Making a walk of single moves, so that a loop that is walked over and over is held once.

use std::collections::HashMap;

use super::walk::Walk;
use crate::error::Error;
use crate::memory;
use crate::timed::Move;

/// It makes a leg of each loop as that closes, and [`Walk::push`] joins equal legs.
pub(super) struct Folding {
    walk: Walk,
    /// The moves since the last leg. They enter no place twice.
    path: Vec<Move>,
    /// For each place of the path and for its start, how many of its moves lead there.
    moves_to: HashMap<usize, usize>,
}

impl Folding {
    pub(super) fn new(start: usize) -> Self {
        Self {
            walk: Walk::default(),
            path: Vec::new(),
            moves_to: HashMap::from([(start, 0)]),
        }
    }

    pub(super) fn add(&mut self, step: Move) -> Result<(), Error> {
        memory::push(&mut self.path, step)?;
        match self.moves_to.insert(step.other, self.path.len()) {
            Some(before_the_loop) => {
                let lap = self.path.split_off(before_the_loop);
                self.add_laps(lap, 1)
            }
            None => Ok(()),
        }
    }

    /// `lap` leads from where the path ends back to there.
    pub(super) fn add_laps(&mut self, lap: Vec<Move>, count: u64) -> Result<(), Error> {
        self.end_path()?;
        self.moves_to = HashMap::from([(lap[lap.len() - 1].other, 0)]);
        self.walk.push(lap, count)
    }

    pub(super) fn finish(mut self) -> Result<Walk, Error> {
        self.end_path()?;
        Ok(self.walk)
    }

    fn end_path(&mut self) -> Result<(), Error> {
        if self.path.is_empty() {
            return Ok(());
        }
        self.walk.push(std::mem::take(&mut self.path), 1)
    }
}
