//! What the judging needs of a solution. A process gives it here, and a worker in a browser.

use std::time::Duration;

use super::build_error::{BuildError, Obstacle};
use super::cause::Cause;
use super::outcome::{Caveat, Reply};
use super::table::Watched;
use crate::puzzle::Puzzle;

/// A solution that can be asked about grids.
///
/// The judging is deterministic: given the same replies and times, it asks the same questions.
pub trait Runner {
    /// Gives the grids, in turn, to one fresh instance of the solution. There is a reply for
    /// each, except that the replies end after a crash or a time-out.
    fn ask(&self, puzzles: &[Puzzle]) -> Result<Vec<Reply>, RunError>;

    /// Gives one grid to a fresh instance, and keeps all that can be learnt from the run.
    fn observe(&self, puzzle: &Puzzle) -> Result<Observation, RunError>;

    /// Gives one grid to a fresh instance, and sees which tables it fills. `None` if its language
    /// cannot be watched, or it did not answer.
    fn watch(&self, _puzzle: &Puzzle) -> Result<Option<Watched>, RunError> {
        Ok(None)
    }

    /// How the runs so far have differed from the real judge's.
    fn caveats(&self) -> Vec<Caveat> {
        Vec::new()
    }

    /// The most that one call of `ask` may be given.
    fn batch_limit(&self) -> BatchLimit;

    /// The time that has passed since the solution was built. Budgets are counted on this clock.
    fn elapsed(&self) -> Duration;
}

/// Why a runner has no reply to give.
#[derive(Debug)]
pub enum RunError {
    /// The solution could not be compiled, loaded or started.
    Build(BuildError),
    /// The user stopped the check.
    Stopped,
}

impl From<BuildError> for RunError {
    fn from(error: BuildError) -> Self {
        Self::Build(error)
    }
}

impl From<Obstacle> for RunError {
    fn from(obstacle: Obstacle) -> Self {
        Self::Build(obstacle.into())
    }
}

impl From<std::io::Error> for RunError {
    fn from(error: std::io::Error) -> Self {
        Obstacle::System {
            reason: error.to_string(),
        }
        .into()
    }
}

/// How much one instance of a solution may be given. One grid is always allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BatchLimit {
    /// The number of grids.
    pub grids: usize,
    /// Their cells in all.
    pub cells: usize,
}

/// A solution's run on one grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Observation {
    /// Its answer, or how it failed to give one.
    pub reply: Reply,
    /// The beginning of what it printed, up to [`MAX_OUTPUT`](Self::MAX_OUTPUT) bytes.
    pub output: String,
    /// The line of the user's file at which it crashed, counted from 1.
    pub line: Option<usize>,
    /// Why it crashed or gave no whole number, if the language's tools say.
    pub cause: Option<Cause>,
}

impl Observation {
    /// The most output that is kept.
    pub const MAX_OUTPUT: usize = 64 << 10;

    /// A run of which only the reply is known.
    pub fn new(reply: Reply) -> Self {
        Self {
            reply,
            output: String::new(),
            line: None,
            cause: None,
        }
    }
}
