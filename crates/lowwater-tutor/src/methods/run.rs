//! Running a method by its name.

use super::bisect::bisect;
use super::forward::forward;
use super::lowest::lowest;
use super::method::{BUDGET, Method};
use super::need::need;
use super::pareto::pareto;
use super::paths::{self, paths};
use super::trace::Trace;
use crate::error::Error;
use crate::puzzle::Puzzle;

/// What a method answered, and how.
#[derive(Clone, Debug)]
pub struct Run {
    answer: i64,
    trace: Trace,
}

impl Method {
    /// Runs the method, keeping its first `steps` steps.
    ///
    /// # Errors
    ///
    /// The method would pass its [`BUDGET`].
    pub fn run(self, puzzle: &Puzzle, steps: usize) -> Result<Run, Error> {
        self.run_into(puzzle, Trace::new(steps))
    }

    /// Finds out whether [`run`](Self::run) would succeed, for a caller that must refuse before it prints.
    ///
    /// # Errors
    ///
    /// The method would pass its [`BUDGET`].
    pub fn check_budget(self, puzzle: &Puzzle) -> Result<(), Error> {
        match self {
            // How many pairs there are is known only by weighing them.
            Self::Pareto => self.run_without_table(puzzle).map(drop),
            Self::Paths if !paths::is_within_budget(puzzle) => Err(self.over_budget()),
            _ => Ok(()),
        }
    }

    /// Only the answer and the work. A finished table takes several times the memory of its puzzle.
    pub(crate) fn run_without_table(self, puzzle: &Puzzle) -> Result<Run, Error> {
        self.run_into(puzzle, Trace::without_table())
    }

    fn run_into(self, puzzle: &Puzzle, mut trace: Trace) -> Result<Run, Error> {
        let answer = match self {
            Self::Need => Some(need(puzzle, &mut trace)),
            Self::Lowest => Some(lowest(puzzle, &mut trace)),
            Self::Forward => Some(forward(puzzle, &mut trace)),
            Self::Pareto => pareto(puzzle, &mut trace),
            Self::Bisect => Some(bisect(puzzle, &mut trace)),
            Self::Paths => paths(puzzle, &mut trace),
        };
        match answer {
            Some(answer) => Ok(Run { answer, trace }),
            None => Err(self.over_budget()),
        }
    }

    fn over_budget(self) -> Error {
        Error::OverBudget {
            method: self.name(),
            budget: BUDGET,
        }
    }
}

impl Run {
    /// The least start, according to this method.
    pub fn answer(&self) -> i64 {
        self.answer
    }

    /// Its finished table and its work.
    pub fn trace(&self) -> &Trace {
        &self.trace
    }
}
