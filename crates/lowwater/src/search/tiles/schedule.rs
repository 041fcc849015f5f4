//! Which tiles each thread visits next: the waiting ones with the least keys.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::tile::Visit;
use super::work::Work;
use crate::error::Error;
use crate::memory;

const NOT_WAITING: u64 = u64::MAX;
/// With fewer tiles waiting for each, a further thread would only visit them too early.
const WAITING_PER_THREAD: usize = 8;
/// Of a long queue a thread takes several tiles at once, so that it seldom needs the lock.
const MOST_AT_ONCE: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Queued {
    pub(super) key: u64,
    pub(super) tile: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum State {
    Running,
    /// A slack was too large for the table, or for floats.
    Outgrown,
    Stopped,
}

pub(super) struct Schedule {
    /// A tile whose key was lowered is in here twice, and its older entry is passed over.
    heap: BinaryHeap<Reverse<Queued>>,
    keys: Vec<u64>,
    waiting: usize,
    /// How many tiles have been taken, and not yet finished.
    in_hand: usize,
    work: Work,
    /// The cells that have improved, each counted about once.
    pub(super) cells_done: usize,
    pub(super) state: State,
}

impl Schedule {
    pub(super) fn new(tiles: usize, work: Work) -> Result<Self, Error> {
        Ok(Self {
            heap: BinaryHeap::new(),
            keys: memory::filled(NOT_WAITING, tiles)?,
            waiting: 0,
            in_hand: 0,
            work,
            cells_done: 0,
            state: State::Running,
        })
    }

    /// A tile that waits already keeps the lower of its two keys.
    pub(super) fn push(&mut self, queued: Queued) {
        let key = &mut self.keys[queued.tile];
        if queued.key < *key {
            self.waiting += usize::from(*key == NOT_WAITING);
            *key = queued.key;
            self.heap.push(Reverse(queued));
        }
    }

    pub(super) fn pop(&mut self) -> Option<Queued> {
        let queued = self.peek()?;
        self.heap.pop();
        self.keys[queued.tile] = NOT_WAITING;
        self.waiting -= 1;
        Some(queued)
    }

    fn peek(&mut self) -> Option<Queued> {
        loop {
            let &Reverse(queued) = self.heap.peek()?;
            if self.keys[queued.tile] == queued.key {
                return Some(queued);
            }
            self.heap.pop();
        }
    }

    /// Adds to `batch` the tiles that this thread is to visit, if there are any for it now. Threads
    /// are numbered from 0. `is_covered(key)` says whether the answer is final once every waiting
    /// tile has at least that key.
    pub(super) fn take(
        &mut self,
        thread: usize,
        is_covered: impl Fn(u64) -> bool,
        batch: &mut Vec<Queued>,
    ) {
        if self.state != State::Running || self.waiting < thread * WAITING_PER_THREAD {
            return;
        }
        if self.peek().is_some_and(|least| !is_covered(least.key)) {
            let count = (self.waiting / (2 * WAITING_PER_THREAD)).clamp(1, MOST_AT_ONCE);
            batch.extend((0..count).filter_map(|_| self.pop()));
            self.in_hand += count;
        } else if self.in_hand == 0 {
            // No visit is under way that could still queue a lower key.
            self.heap.clear();
            self.stop();
        }
    }

    /// Ends a visit. One that came to nothing puts its tile back.
    pub(super) fn finish(&mut self, queued: Queued, visit: Option<&Visit>) {
        self.in_hand -= 1;
        match visit {
            Some(visit) => self.cells_done += self.work.add(queued.tile, visit),
            None => {
                self.push(queued);
                self.state = State::Outgrown;
            }
        }
        if self.work.is_spent() {
            self.stop();
        }
    }

    pub(super) fn stop(&mut self) {
        if self.state == State::Running {
            self.state = State::Stopped;
        }
    }
}
