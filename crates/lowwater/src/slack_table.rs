//! A slack for every place, in 32 bits each or in 64.
//!
//! A narrow table lies in the first half of the memory that the wide one needs, so it can be widened
//! in place. Until then the system does not have to supply the other half.

use std::slice;

use crate::backend::on_vectors;
use crate::error::Error;
use crate::memory;
use crate::slack::NO_ROUTE;

/// What stands for `NO_ROUTE` in a narrow table. It can be added to itself.
pub(crate) const NARROW_NO_ROUTE: u32 = u32::MAX / 2;
/// The least slack that a narrow table does not hold. Twice this is still under `NARROW_NO_ROUTE`.
pub(crate) const NARROW_LIMIT: u32 = u32::MAX / 4;

#[derive(Clone, Debug)]
pub(crate) struct SlackTable {
    /// One for each place.
    words: Vec<u64>,
    is_narrow: bool,
}

pub(crate) enum Entries<'t> {
    Narrow(&'t mut [u32]),
    Wide(&'t mut [u64]),
}

impl From<Vec<u64>> for SlackTable {
    fn from(slacks: Vec<u64>) -> Self {
        Self {
            words: slacks,
            is_narrow: false,
        }
    }
}

impl SlackTable {
    /// A narrow table in which no place has a route.
    pub(crate) fn narrow(places: usize) -> Result<Self, Error> {
        let mut words = memory::zeroed(places)?;
        bytemuck::cast_slice_mut(&mut words)[..places].fill(NARROW_NO_ROUTE);
        Ok(Self {
            words,
            is_narrow: true,
        })
    }

    pub(crate) fn len(&self) -> usize {
        self.words.len()
    }

    pub(crate) fn is_narrow(&self) -> bool {
        self.is_narrow
    }

    #[inline]
    pub(crate) fn get(&self, place: usize) -> Option<u64> {
        if self.is_narrow {
            self.narrow_entries().get(place).copied().map(widened)
        } else {
            self.words.get(place).copied()
        }
    }

    #[inline]
    pub(crate) fn iter(&self) -> Slacks<'_> {
        if self.is_narrow {
            Slacks::Narrow(self.narrow_entries().iter())
        } else {
            Slacks::Wide(self.words.iter())
        }
    }

    pub(crate) fn as_wide(&self) -> Option<&[u64]> {
        (!self.is_narrow).then_some(&self.words)
    }

    pub(crate) fn entries(&mut self) -> Entries<'_> {
        let places = self.len();
        if self.is_narrow {
            Entries::Narrow(&mut bytemuck::cast_slice_mut(&mut self.words)[..places])
        } else {
            Entries::Wide(&mut self.words)
        }
    }

    /// Lowers the slack at one place.
    pub(crate) fn lower(&mut self, place: usize, slack: u64) {
        if slack >= NARROW_LIMIT.into() {
            self.widen();
        }
        match self.entries() {
            Entries::Narrow(entries) => entries[place] = entries[place].min(slack as u32),
            Entries::Wide(entries) => entries[place] = entries[place].min(slack),
        }
    }

    pub(crate) fn widen(&mut self) {
        if !self.is_narrow {
            return;
        }
        let first_slack = widened(self.narrow_entries()[0]);
        // The narrow entries all lie in the first half of the words. So the second half can be
        // written without harm to them, and that leaves the same task on half as many.
        let mut rest = &mut self.words[..];
        while rest.len() > 1 {
            let half = rest.len().div_ceil(2);
            let (first, second) = rest.split_at_mut(half);
            let entries: &[u32] = &bytemuck::cast_slice(first)[half..];
            on_vectors(
                #[inline(always)]
                || {
                    for (word, &entry) in second.iter_mut().zip(entries) {
                        *word = widened(entry);
                    }
                },
            );
            rest = first;
        }
        self.words[0] = first_slack;
        self.is_narrow = false;
    }

    pub(crate) fn into_wide(mut self) -> Vec<u64> {
        self.widen();
        self.words
    }

    #[inline]
    fn narrow_entries(&self) -> &[u32] {
        &bytemuck::cast_slice(&self.words)[..self.words.len()]
    }
}

/// Tables are equal if their slacks are, however they hold them.
impl PartialEq for SlackTable {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for SlackTable {}

/// The slack that an entry of a narrow table stands for.
#[inline(always)]
pub(crate) fn widened(entry: u32) -> u64 {
    if entry == NARROW_NO_ROUTE {
        NO_ROUTE
    } else {
        entry.into()
    }
}

#[derive(Clone)]
pub(crate) enum Slacks<'t> {
    Narrow(slice::Iter<'t, u32>),
    Wide(slice::Iter<'t, u64>),
}

impl Iterator for Slacks<'_> {
    type Item = u64;

    #[inline]
    fn next(&mut self) -> Option<u64> {
        match self {
            Self::Narrow(entries) => entries.next().copied().map(widened),
            Self::Wide(entries) => entries.next().copied(),
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        match self {
            Self::Narrow(entries) => entries.size_hint(),
            Self::Wide(entries) => entries.size_hint(),
        }
    }

    /// With the width tested only once, the loop can go on vectors.
    #[inline(always)]
    fn fold<B, F: FnMut(B, u64) -> B>(self, first: B, step: F) -> B {
        match self {
            Self::Narrow(entries) => entries.copied().map(widened).fold(first, step),
            Self::Wide(entries) => entries.copied().fold(first, step),
        }
    }
}

impl ExactSizeIterator for Slacks<'_> {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn widening_keeps_every_slack() {
        for places in 1..40 {
            let mut table = SlackTable::narrow(places).unwrap();
            let mut expected = vec![NO_ROUTE; places];
            for place in (0..places).filter(|place| place % 5 != 3) {
                expected[place] = u64::from(NARROW_LIMIT) - 1 - place as u64;
                table.lower(place, expected[place]);
            }
            assert!(table.is_narrow());
            assert_eq!(table.get(places), None);
            assert_eq!(table, expected.clone().into());
            assert_eq!(table.into_wide(), expected);
        }
    }
}
