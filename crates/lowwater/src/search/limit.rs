//! The most slack that a search may keep.

use super::query::Search;
use crate::error::Error;
use crate::slack::NO_ROUTE;

/// Decides which slacks may be kept, and remembers the places that were offered one too large to
/// hold. Such an offer does no harm if the place gets a smaller one.
pub(super) struct SlackLimit {
    most: u64,
    is_cap: bool,
    saturates: bool,
    overflowed: Vec<usize>,
}

impl SlackLimit {
    pub(super) fn new(search: &Search<'_>) -> Self {
        Self {
            most: search.most(),
            is_cap: search.cap.is_some(),
            saturates: search.saturates,
            overflowed: Vec::new(),
        }
    }

    /// The slack to keep for this offer, if any.
    #[inline]
    pub(super) fn admit(&mut self, place: usize, slack: u64) -> Option<u64> {
        if slack <= self.most {
            return Some(slack);
        }
        if self.is_cap {
            return None;
        }
        self.overflowed.push(place);
        self.saturates.then_some(self.most)
    }

    pub(super) fn has_overflowed(&self) -> bool {
        !self.overflowed.is_empty()
    }

    /// Refuses the result if some place was offered only slacks that were too large.
    pub(super) fn check(&self, slacks: &[u64], search: &Search<'_>) -> Result<(), Error> {
        for &place in &self.overflowed {
            if slacks[place] == NO_ROUTE {
                return Err((search.overflow)(place));
            }
        }
        Ok(())
    }
}
