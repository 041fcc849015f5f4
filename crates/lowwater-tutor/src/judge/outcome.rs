//! What a check finds.

use lowwater::Pos;

use super::cause::Cause;
use super::table::OwnTable;
use crate::mistakes::hints;
use crate::mistakes::known::Mistake;
use crate::puzzle::Puzzle;
use crate::words::hints::Hint;
use crate::words::{Language, say};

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

    /// Its name for a person. In English that is [`name`](Self::name).
    pub fn label(self, language: Language) -> String {
        match self {
            Self::Accepted => say!(language, VerdictAccepted),
            Self::WrongAnswer => say!(language, VerdictWrongAnswer),
            Self::Crash => say!(language, VerdictCrash),
            Self::Timeout => say!(language, VerdictTimeout),
            Self::Unbuildable => say!(language, VerdictUnbuildable),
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
    /// An answer as its language prints it. A float that is whole counts as a number, since `inf`
    /// as a sentinel makes floats of Python's integers.
    pub fn of_answer(text: &str) -> Self {
        let digits = text.strip_suffix(".0").unwrap_or(text);
        digits.parse().map_or_else(
            |_| Self::Other(text.chars().take(80).collect()),
            Self::Number,
        )
    }

    pub(super) fn number(&self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            _ => None,
        }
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

    /// Whether this is the right answer.
    pub fn solves(&self, puzzle: &Puzzle) -> bool {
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
    pub(super) hint: Option<Hint>,
    /// The grids that must come first in the same process, if it keeps state between calls.
    pub after: Vec<Puzzle>,
    /// The failure was seen once, and did not happen again.
    pub is_flaky: bool,
    /// The shape of the grid before shrinking.
    pub found_at: (usize, usize),
    /// The beginning of what it printed on the grid.
    pub output: String,
    /// The line of the user's file at which it crashed, counted from 1.
    pub line: Option<usize>,
    /// Going backward by rows, the row and column of the first wrong cell in its own table.
    pub wrong_cell: Option<(usize, usize)>,
    /// Why it crashed or gave no whole number, if the language's tools say.
    pub cause: Option<Cause>,
    /// The table that it was seen to fill, or that it printed.
    pub(super) table: Option<OwnTable>,
    /// Where its answers begin to go wrong, if nothing else explains them.
    pub(super) wrong_start: Option<WrongStart>,
}

/// Going backward by rows, the first cell from which a solution answers wrongly, when it is given
/// only the part of the grid between that cell and the goal.
#[derive(Clone, Copy, Debug)]
pub(super) struct WrongStart {
    pub(super) at: Pos,
    pub(super) answer: i64,
}

impl Failure {
    /// A failure that has not been looked into.
    pub(super) fn new(puzzle: &Puzzle, reply: Reply) -> Self {
        Self {
            puzzle: puzzle.clone(),
            reply,
            mistake: None,
            hint: None,
            after: Vec::new(),
            is_flaky: false,
            found_at: (puzzle.rows(), puzzle.cols()),
            output: String::new(),
            line: None,
            wrong_cell: None,
            cause: None,
            table: None,
            wrong_start: None,
        }
    }

    /// Its hint or, failing that and a name, what its table's first wrong cell points to.
    pub(super) fn best_hint(&self) -> Option<Hint> {
        let comparison = self
            .table
            .as_ref()
            .and_then(|table| table.comparison.as_ref());
        match comparison {
            Some(comparison) if self.mistake.is_none() => self.hint.or(Some(comparison.hint)),
            _ => self.hint,
        }
    }

    /// Whether it was recognised as a table filled from the start.
    pub(super) fn goes_forward(&self) -> bool {
        self.mistake.is_some_and(Mistake::goes_forward)
            || self.hint.is_some_and(hints::goes_forward)
    }
}

/// A way in which a check differs from what the real judge does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caveat {
    /// The compiler has no sanitizers.
    NoSanitizers,
    /// The solution ran with the user's own rights.
    Unconfined,
    /// A test at the solution's top level failed, and was passed over.
    OwnTestFails {
        /// The test's line, counted from 1.
        line: usize,
    },
    /// Python 3 could not run the solution, so Python 2 did.
    Python2,
}

impl Caveat {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::NoSanitizers => "no-sanitizers",
            Self::Unconfined => "unconfined",
            Self::OwnTestFails { .. } => "own-test-fails",
            Self::Python2 => "python2",
        }
    }

    /// One sentence.
    pub fn text(self, language: Language) -> String {
        match self {
            Self::NoSanitizers => say!(language, CaveatNoSanitizers),
            Self::Unconfined => say!(language, CaveatUnconfined),
            Self::OwnTestFails { line } => say!(language, CaveatOwnTestFails, line),
            Self::Python2 => say!(language, CaveatPython2),
        }
    }
}

/// The result of a check.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// How many grids it answered rightly before any failure.
    pub passed: usize,
    /// How many grids were left out because the solution is slow.
    pub untried: usize,
    /// The shape of the largest grid that it passed.
    pub(super) largest_passed: (usize, usize),
    /// `None` if it was accepted.
    pub failure: Option<Failure>,
    /// A whole program printed more than its answers, which the real judge would not allow.
    pub printed_extra: bool,
    /// How the check fell short of what the real judge does.
    pub caveats: Vec<Caveat>,
}

impl Report {
    /// The report before any grid is tried.
    pub(super) fn new() -> Self {
        Self {
            passed: 0,
            untried: 0,
            largest_passed: (0, 0),
            failure: None,
            printed_extra: false,
            caveats: Vec::new(),
        }
    }

    /// Counts a grid as passed. Grids come in order of size.
    pub(super) fn pass(&mut self, puzzle: &Puzzle) {
        self.passed += 1;
        self.largest_passed = (puzzle.rows(), puzzle.cols());
    }

    /// The verdict on the solution.
    pub fn verdict(&self) -> Verdict {
        match &self.failure {
            Some(failure) => failure.reply.verdict_if_wrong(),
            None => Verdict::Accepted,
        }
    }
}
