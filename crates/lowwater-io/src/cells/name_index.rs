//! A table from the hashes of names to their nodes.
//!
//! With millions of names, nearly all the time goes to waiting for memory. So a hash lies beside its
//! node, which makes one wait for each name, and `prefetch` lets the waits for many names overlap.
//! The standard tables offer neither. Collisions take the next free slot.

use std::hint::black_box;

use lowwater::Error;

use super::growth::filled;

/// Stands for no node.
pub(super) const NONE: u32 = u32::MAX;

#[derive(Clone, Debug, Default)]
pub(super) struct NameIndex {
    /// At most five in eight are taken.
    slots: Vec<Slot>,
    taken: usize,
}

#[derive(Clone, Copy, Debug)]
struct Slot {
    hash: u64,
    node: u32,
}

impl Slot {
    const FREE: Self = Self {
        hash: 0,
        node: NONE,
    };
}

impl NameIndex {
    /// The node that has this hash, and for which `is_wanted` holds.
    #[inline]
    pub(super) fn find(&self, hash: u64, is_wanted: impl Fn(u32) -> bool) -> Option<u32> {
        let mut at = self.home(hash);
        loop {
            let slot = self.slots.get(at).filter(|slot| slot.node != NONE)?;
            if slot.hash == hash && is_wanted(slot.node) {
                return Some(slot.node);
            }
            at = self.after(at);
        }
    }

    /// Brings the slot for this hash into the cache.
    #[inline]
    pub(super) fn prefetch(&self, hash: u64) {
        black_box(self.slots.get(self.home(hash)).map(|slot| slot.node));
    }

    pub(super) fn insert(&mut self, hash: u64, node: u32) -> Result<(), Error> {
        if self.taken >= self.slots.len() / 8 * 5 {
            self.grow()?;
        }
        self.place(Slot { hash, node });
        self.taken += 1;
        Ok(())
    }

    fn grow(&mut self) -> Result<(), Error> {
        let larger = filled(Slot::FREE, (2 * self.slots.len()).max(16))?;
        for slot in std::mem::replace(&mut self.slots, larger) {
            if slot.node != NONE {
                self.place(slot);
            }
        }
        Ok(())
    }

    #[inline]
    fn place(&mut self, slot: Slot) {
        let mut at = self.home(slot.hash);
        while self.slots[at].node != NONE {
            at = self.after(at);
        }
        self.slots[at] = slot;
    }

    /// The first slot that is tried. It rises with the hash, so that growing goes through memory in order.
    #[inline]
    fn home(&self, hash: u64) -> usize {
        ((u128::from(hash) * self.slots.len() as u128) >> 64) as usize
    }

    #[inline]
    fn after(&self, at: usize) -> usize {
        if at + 1 < self.slots.len() { at + 1 } else { 0 }
    }
}
