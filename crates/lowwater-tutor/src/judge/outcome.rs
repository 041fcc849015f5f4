//! What a check finds.

use super::cause::Caveat;
use crate::mistakes::known::Mistake;
use crate::puzzle::Puzzle;

/// What a judge would say of a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// It was right on every grid.
    Accepted,
    /// It gave a wrong number, or no number.
    WrongAnswer,
    /// It ended before it answered.
    Crash,
    /// It ran out of time.
    Timeout,
    /// It could not be compiled, loaded or started.
    Unbuildable,
}

impl Verdict {
    /// Its name in reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::Unbuildable => "unbuildable",
        }
    }
}

/// How a solution responded to one grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply {
    /// It gave a whole number.
    Number(i64),
    /// It gave something else, such as `None` or `inf`.
    Other(String),
    /// It crashed, with this message.
    Crash(String),
    /// It ran out of time.
    Timeout,
}

impl Reply {
    /// `wrong-answer`, `crash` or `timeout`: what this is if it is not the right answer.
    pub fn verdict(&self) -> &'static str {
        self.verdict_if_wrong().name()
    }

    pub(super) fn verdict_if_wrong(&self) -> Verdict {
        match self {
            Self::Number(_) | Self::Other(_) => Verdict::WrongAnswer,
            Self::Crash(_) => Verdict::Crash,
            Self::Timeout => Verdict::Timeout,
        }
    }

    /// Whether this is a failure on `puzzle` of the same kind as `other`.
    pub(super) fn fails_like(&self, other: &Self, puzzle: &Puzzle) -> bool {
        !self.solves(puzzle) && self.verdict_if_wrong() == other.verdict_if_wrong()
    }

    pub(super) fn solves(&self, puzzle: &Puzzle) -> bool {
        *self == Self::Number(puzzle.least_start())
    }
}

/// A grid on which a solution fails.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure {
    /// The grid, after shrinking.
    pub puzzle: Puzzle,
    /// What the solution did on it.
    pub reply: Reply,
    /// The known mistake that its behaviour matches.
    pub mistake: Option<Mistake>,
    /// Where to look, if it is no known mistake but behaves as a common small bug does.
    pub hint: Option<&'static str>,
    /// The hint in a few words.
    pub(super) hint_summary: Option<&'static str>,
    /// The grids that must come first in the same process, if it keeps state between calls.
    pub after: Vec<Puzzle>,
    /// The failure was seen once, and did not happen again.
    pub is_flaky: bool,
    /// The shape of the grid before shrinking.
    pub found_at: (usize, usize),
}

/// The result of a check.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// How many grids it answered rightly before any failure.
    pub passed: usize,
    /// `None` if it was accepted.
    pub failure: Option<Failure>,
    /// A whole program printed more than its answers, which the real judge would not allow.
    pub printed_extra: bool,
    /// How the check fell short of what the real judge does.
    pub caveats: Vec<Caveat>,
}

impl Report {
    /// The verdict on the solution.
    pub fn verdict(&self) -> Verdict {
        match &self.failure {
            Some(failure) => failure.reply.verdict_if_wrong(),
            None => Verdict::Accepted,
        }
    }
}
