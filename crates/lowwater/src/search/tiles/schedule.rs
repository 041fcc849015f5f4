//! Which tile each thread visits next: the waiting one with the least key.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::work::{Visit, Work};
use crate::error::Error;
use crate::memory;

const NOT_WAITING: u64 = u64::MAX;

pub(super) enum Next {
    /// A tile, and the key that it waited with.
    Visit {
        key: u64,
        tile: usize,
    },
    /// The other thread's visit may still queue some.
    Wait,
    Stop,
}

pub(super) struct Schedule {
    /// A tile whose key was lowered is in here twice, and its older entry is passed over.
    heap: BinaryHeap<Reverse<(u64, usize)>>,
    keys: Vec<u64>,
    /// The tiles that are being visited.
    in_hand: Vec<usize>,
    work: Work,
    /// The cells that have improved, each counted about once.
    pub(super) cells_done: usize,
    pub(super) is_stopped: bool,
}

impl Schedule {
    pub(super) fn new(tiles: usize, work: Work) -> Result<Self, Error> {
        let keys = memory::filled(NOT_WAITING, tiles)?;
        Ok(Self {
            heap: BinaryHeap::new(),
            keys,
            in_hand: Vec::new(),
            work,
            cells_done: 0,
            is_stopped: false,
        })
    }

    /// A tile that waits already keeps the lower of its two keys.
    pub(super) fn push(&mut self, key: u64, tile: usize) {
        if key < self.keys[tile] {
            self.keys[tile] = key;
            self.heap.push(Reverse((key, tile)));
        }
    }

    pub(super) fn pop(&mut self) -> Option<(u64, usize)> {
        while let Some(Reverse((key, tile))) = self.heap.pop() {
            if self.keys[tile] == key {
                self.keys[tile] = NOT_WAITING;
                return Some((key, tile));
            }
        }
        None
    }

    /// About how many tiles wait.
    pub(super) fn len(&self) -> usize {
        self.heap.len()
    }

    /// `is_covered` says whether the search may stop once no key under this one is left.
    pub(super) fn next(&mut self, is_covered: impl Fn(u64) -> bool) -> Next {
        if self.is_stopped {
            return Next::Stop;
        }
        let mut least = self.pop();
        if let Some((key, tile)) = least.filter(|(_, tile)| self.in_hand.contains(tile)) {
            least = self.pop();
            self.push(key, tile);
        }
        match least {
            Some((key, tile)) if !is_covered(key) => {
                self.in_hand.push(tile);
                return Next::Visit { key, tile };
            }
            Some((key, tile)) => self.push(key, tile),
            None => {}
        }
        if !self.in_hand.is_empty() {
            return Next::Wait;
        }
        self.heap.clear();
        self.is_stopped = true;
        Next::Stop
    }

    /// Ends a visit. One that came to nothing puts its tile back, and stops the search.
    pub(super) fn finish(&mut self, key: u64, tile: usize, visit: Option<&Visit>) {
        self.in_hand.retain(|&other| other != tile);
        match visit {
            Some(visit) => self.cells_done += self.work.add(tile, visit),
            None => self.push(key, tile),
        }
        self.is_stopped |= visit.is_none() || self.work.is_spent();
    }
}
