//! The trees of a label-correcting search, with Tarjan's subtree disassembly.
//!
//! When a place improves, all that hangs under it is about to improve too, so it is cut loose and
//! not scanned until then. The same walk shows whether the improvement came from under the place
//! itself, which means a gain loop. Each tree is a ring in preorder; a walk is paid for by the
//! attachments that it undoes.

use std::ops::{Index, IndexMut};

use super::network::NONE;
use crate::error::Error;
use crate::memory;

#[derive(Clone, Copy)]
struct Node<T> {
    /// Kept beside the links, so that one cache miss brings both.
    data: T,
    next: u32,
    previous: u32,
    parent: u32,
    /// 1 for a root, and 0 for a place that is in no tree.
    depth: u32,
}

pub(super) struct Forest<T>(Vec<Node<T>>);

impl<T> Index<usize> for Forest<T> {
    type Output = T;

    fn index(&self, place: usize) -> &T {
        &self.0[place].data
    }
}

impl<T> IndexMut<usize> for Forest<T> {
    fn index_mut(&mut self, place: usize) -> &mut T {
        &mut self.0[place].data
    }
}

impl<T: Copy> Forest<T> {
    pub(super) fn new(places: usize, data: T) -> Result<Self, Error> {
        Ok(Self(memory::filled(
            Node {
                data,
                next: NONE,
                previous: NONE,
                parent: NONE,
                depth: 0,
            },
            places,
        )?))
    }

    #[inline]
    pub(super) fn holds(&self, place: usize) -> bool {
        self.0[place].depth > 0
    }

    /// Still true of a place that was just cut loose.
    pub(super) fn parent(&self, place: usize) -> usize {
        self.0[place].parent as usize
    }

    /// Makes a root of a place that is in no tree.
    #[inline]
    pub(super) fn make_root(&mut self, place: usize) {
        self.0[place] = Node {
            next: place as u32,
            previous: place as u32,
            parent: NONE,
            depth: 1,
            ..self.0[place]
        };
    }

    /// Hangs a place that is in no tree under `parent`.
    #[inline]
    pub(super) fn attach(&mut self, place: usize, parent: usize) {
        let Node { next, depth, .. } = self.0[parent];
        self.0[place] = Node {
            next,
            previous: parent as u32,
            parent: parent as u32,
            depth: depth + 1,
            ..self.0[place]
        };
        self.0[parent].next = place as u32;
        self.0[next as usize].previous = place as u32;
    }

    /// Whether `other` is `place` or hangs under it. Only cutting `place` next pays for this walk.
    pub(super) fn is_under(&self, other: usize, place: usize) -> bool {
        if other == place {
            return true;
        }
        let depth = self.0[place].depth;
        if depth == 0 || self.0[other].depth <= depth {
            return false;
        }
        // In preorder, a subtree is the run of deeper places that follows its root.
        let mut at = self.0[place].next as usize;
        while at != other && self.0[at].depth > depth {
            at = self.0[at].next as usize;
        }
        at == other
    }

    /// Takes a place and all under it out of their tree.
    #[inline]
    pub(super) fn cut(&mut self, place: usize) {
        self.cut_each(place, |_| ());
    }

    /// As `cut`, and calls `visit` with each of those places.
    #[inline]
    pub(super) fn cut_each(&mut self, place: usize, mut visit: impl FnMut(usize)) {
        let Node {
            mut next,
            previous,
            depth,
            ..
        } = self.0[place];
        if depth == 0 {
            return;
        }
        self.0[place].depth = 0;
        visit(place);
        while self.0[next as usize].depth > depth {
            self.0[next as usize].depth = 0;
            visit(next as usize);
            next = self.0[next as usize].next;
        }
        self.0[previous as usize].next = next;
        self.0[next as usize].previous = previous;
    }
}
