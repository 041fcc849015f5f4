//! The tiles that wait for a visit, least key first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::error::Error;
use crate::memory;

const NOT_WAITING: u64 = u64::MAX;

pub(super) struct Waiting {
    /// A tile whose key was lowered is in here twice, and its older entry is passed over.
    heap: BinaryHeap<Reverse<(u64, usize)>>,
    keys: Vec<u64>,
}

impl Waiting {
    pub(super) fn new(tiles: usize) -> Result<Self, Error> {
        Ok(Self { heap: BinaryHeap::new(), keys: memory::filled(NOT_WAITING, tiles)? })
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
}
