//! Six ways to solve the plain puzzle, one of them wrong on purpose. Each is written as a
//! textbook would write it, and tells a [`Trace`] what it does.

mod bisect;
mod forward;
mod lowest;
mod need;
mod pareto;
mod paths;
mod trace;

pub use bisect::bisect;
pub use forward::forward;
pub use lowest::lowest;
pub use need::need;
pub use pareto::pareto;
pub use paths::paths;
pub(crate) use trace::Why;
pub use trace::{Pair, Trace, Value};

use crate::{Error, Puzzle};

/// The most pairs that `pareto` may weigh, and the most cells that `paths` may enter.
pub const BUDGET: u64 = 5_000_000;

/// One of the six methods.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// [`need()`]
    Need,
    /// [`lowest()`]
    Lowest,
    /// [`forward()`], which is wrong on purpose.
    Forward,
    /// [`pareto()`]
    Pareto,
    /// [`bisect()`]
    Bisect,
    /// [`paths()`]
    Paths,
}

/// What a method answered, and how.
#[derive(Clone, Debug)]
pub struct Run {
    answer: i64,
    trace: Trace,
}

impl Method {
    /// All of them, in the lesson's order.
    pub const ALL: &[Self] = &[Self::Need, Self::Lowest, Self::Forward, Self::Pareto, Self::Bisect, Self::Paths];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Need => "need",
            Self::Lowest => "lowest",
            Self::Forward => "forward",
            Self::Pareto => "pareto",
            Self::Bisect => "bisect",
            Self::Paths => "paths",
        }
    }

    /// Runs the method, keeping its first `steps` steps.
    ///
    /// # Errors
    ///
    /// The method would pass its [`BUDGET`].
    pub fn run(self, puzzle: &Puzzle, steps: usize) -> Result<Run, Error> {
        let mut trace = Trace::new(steps);
        let answer = match self {
            Self::Need => Some(need(puzzle, &mut trace)),
            Self::Lowest => Some(lowest(puzzle, &mut trace)),
            Self::Forward => Some(forward(puzzle, &mut trace)),
            Self::Pareto => pareto(puzzle, &mut trace),
            Self::Bisect => Some(bisect(puzzle, &mut trace)),
            Self::Paths => paths(puzzle, &mut trace),
        };
        Ok(Run { answer: answer.ok_or(Error::OverBudget { method: self, budget: BUDGET })?, trace })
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
