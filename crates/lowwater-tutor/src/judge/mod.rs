//! Testing a person's own solution: find a grid on which it fails, shrink that grid, and name the
//! mistake if its behaviour matches a known one.
//!
//! The solution runs with the caller's own rights. The limits here contain accidents, and are no
//! sandbox.

mod diagnose;
mod grids;
mod language;
mod mistake;
mod pack;
mod process;
mod program;
mod replies;
mod rules;
mod shrink;
mod slip;

use std::ffi::OsString;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

pub use mistake::Mistake;
pub use pack::{TestCase, pack};
use program::Program;
pub use rules::Judge;

use crate::{Error, Puzzle};

/// What is to be tested.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Submission {
    /// A source file, as it would be sent to the judge.
    File(PathBuf),
    /// A program and its arguments. It reads contest input, and prints one answer a line.
    Command(Vec<OsString>),
}

/// What a check is doing, for a progress bar.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Stage {
    /// Compiling.
    Building,
    /// Trying grids; this fraction of them is done.
    Testing(f64),
    /// Making a failing grid smaller.
    Shrinking,
    /// Comparing the behaviour with known mistakes.
    Naming,
}

type Watch<'a> = &'a dyn Fn(Stage) -> ControlFlow<()>;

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
        match self {
            Self::Number(_) | Self::Other(_) => "wrong-answer",
            Self::Crash(_) => "crash",
            Self::Timeout => "timeout",
        }
    }

    fn solves(&self, puzzle: &Puzzle) -> bool {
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
    /// Where to look, if it is no known mistake but behaves as a common slip does.
    pub hint: Option<&'static str>,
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
}

/// The settings of a check.
#[derive(Clone, Copy)]
#[must_use]
pub struct Check<'a> {
    judge: Judge,
    seed: u64,
    time_limit: Duration,
    watch: Watch<'a>,
}

impl<'a> Check<'a> {
    /// A check under this judge's limits and interface.
    pub fn new(judge: Judge) -> Self {
        Self { judge, seed: 1, time_limit: judge.time_limit(), watch: &|_| ControlFlow::Continue(()) }
    }

    /// The seed of the grids. The default is 1.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The time allowed for one grid.
    pub fn time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit, ..self }
    }

    /// Reports progress to `watch` many times a second. It may stop the check.
    pub fn watch(self, watch: &'a dyn Fn(Stage) -> ControlFlow<()>) -> Self {
        Self { watch, ..self }
    }

    /// Builds the submission in a temporary folder, and tests it.
    ///
    /// # Errors
    ///
    /// It cannot be read, built or started, or the watch stopped the check.
    pub fn run(self, submission: &Submission) -> Result<Report, Error> {
        let program = Program::build(submission, self.judge, self.time_limit, self.watch)?;
        let suite = grids::suite(self.judge, self.seed, program.is_slow_to_ask());
        let mut passed = 0;
        let mut failure = None;
        for batch in program.batches(&suite) {
            let mut rest = batch;
            while failure.is_none() && !rest.is_empty() {
                program.set_stage(Stage::Testing(passed as f64 / suite.len() as f64));
                let replies = program.ask(rest)?;
                let right = replies.iter().zip(rest).take_while(|(reply, puzzle)| reply.solves(puzzle)).count();
                if let Some(reply) = replies.get(right) {
                    failure = self.investigate(&program, &rest[..=right], reply)?;
                }
                let done = if failure.is_some() { right } else { rest.len().min(right + 1) };
                (passed, rest) = (passed + done, &rest[done..]);
            }
        }
        Ok(Report { passed, failure, printed_extra: program.printed_extra() })
    }

    /// Looks into the failure on the last of `asked`, which one process was given in turn.
    /// `None` means that it was a time-out, and only the machine was busy.
    fn investigate(self, program: &Program<'_>, asked: &[Puzzle], seen: &Reply) -> Result<Option<Failure>, Error> {
        let (found, before) = asked.split_last().expect("a failure has a grid");
        program.set_stage(Stage::Shrinking);
        let found_at = (found.rows(), found.cols());
        let failure = Failure {
            puzzle: found.clone(),
            reply: seen.clone(),
            mistake: None,
            hint: None,
            after: Vec::new(),
            is_flaky: false,
            found_at,
        };
        let alone = program.ask_alone(found)?;
        if alone.solves(found) {
            return Ok(match shrink::history(program, before, found)? {
                Some((after, reply)) => Some(Failure { after, reply, ..failure }),
                None => (*seen != Reply::Timeout).then_some(Failure { is_flaky: true, ..failure }),
            });
        }
        let (mut puzzle, mut reply) = shrink::shrink(program, self.judge, found, alone)?;
        program.set_stage(Stage::Naming);
        let mistake = match reply {
            Reply::Number(got) => diagnose::name(program, self.judge, &puzzle, got, self.seed)?,
            _ => None,
        };
        // The smallest grid often fails only through a tie-break, which teaches the wrong thing.
        if mistake == Some(Mistake::ForwardOneState) {
            let telling = grids::beyond_tie_breaks(self.judge);
            let answer = program.ask_alone(&telling)?;
            if matches!(answer, Reply::Number(_)) && !answer.solves(&telling) {
                (puzzle, reply) = (telling, answer);
            }
        }
        let hint =
            if mistake.is_none() { diagnose::hint(program, self.judge, &puzzle, &reply, self.seed)? } else { None };
        Ok(Some(Failure { puzzle, reply, mistake, hint, ..failure }))
    }
}

impl std::fmt::Debug for Check<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Check").field("judge", &self.judge).field("seed", &self.seed).finish_non_exhaustive()
    }
}
