//! What a map in memory and a streamed grid have in common: each can be solved under any plan.

use crate::error::Error;
use crate::outcome::Solution;
use crate::place::Place;
use crate::plan::Plan;

pub(crate) trait Solver {
    type Place: Place;
    type Error: From<Error>;

    /// The slack at the start.
    fn slack(&self, plan: &Plan<'_, Self::Place>) -> Result<u64, Refusal<Self::Error>>;

    fn solution(
        &self,
        plan: &Plan<'_, Self::Place>,
    ) -> Result<Option<Solution<Self::Place>>, Refusal<Self::Error>>;
}

/// An error for the caller. A stream's is of the caller's own type, which cannot be looked into.
pub(crate) struct Refusal<E> {
    pub(crate) error: E,
    pub(crate) is_overflow: bool,
}

impl<E: From<Error>> From<Error> for Refusal<E> {
    fn from(error: Error) -> Self {
        Self {
            is_overflow: matches!(error, Error::Overflow { .. }),
            error: error.into(),
        }
    }
}
