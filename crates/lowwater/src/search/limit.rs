//! The most slack that a search may keep.

use super::query::Search;
use crate::error::Error;
use crate::slack::NO_ROUTE;

/// Decides which slacks may be kept, and remembers the places that were offered one too large to
/// hold. Such an offer does no harm if the place gets a smaller one.
pub(super) struct SlackLimit {
    most: u64,
    is_cap: bool,
    overflowed: Vec<usize>,
}

impl SlackLimit {
    pub(super) fn new(search: &Search<'_>) -> Self {
        Self { most: search.most(), is_cap: search.cap.is_some(), overflowed: Vec::new() }
    }

    #[inline]
    pub(super) fn admits(&mut self, place: usize, slack: u64) -> bool {
        if slack > self.most && !self.is_cap {
            self.overflowed.push(place);
        }
        slack <= self.most
    }

    pub(super) fn close(self, slacks: &[u64], search: &Search<'_>) -> Result<(), Error> {
        self.overflowed
            .into_iter()
            .find(|&place| slacks[place] == NO_ROUTE)
            .map_or(Ok(()), |place| Err((search.overflow)(place)))
    }
}
