//! One check on this machine: build the solution, and have it judged.

use std::ops::ControlFlow;
use std::time::Duration;

use super::judging::Judging;
use super::native::Program;
use super::outcome::Report;
use super::rules::Judge;
use super::runner::RunError;
use super::submission::{Stage, Submission, Watch};
use crate::error::Error;
use crate::puzzle::Puzzle;

/// The settings of a check.
#[derive(Clone, Copy)]
#[must_use]
pub struct Check<'a> {
    judging: Judging<'a>,
    watch: Watch<'a>,
}

impl<'a> Check<'a> {
    /// A check under this judge's limits and interface.
    pub fn new(judge: Judge) -> Self {
        Self::of(Judging::new(judge))
    }

    /// A check with all of these settings.
    pub fn of(judging: Judging<'a>) -> Self {
        Self { judging, watch: &|_| ControlFlow::Continue(()) }
    }

    /// The seed of the grids. The default is 1.
    pub fn seed(self, seed: u64) -> Self {
        Self { judging: Judging { seed, ..self.judging }, ..self }
    }

    /// The time allowed for one grid.
    pub fn time_limit(self, time_limit: Duration) -> Self {
        Self { judging: Judging { time_limit, ..self.judging }, ..self }
    }

    /// Tries just this grid, and shrinks nothing.
    pub fn grid(self, grid: &'a Puzzle) -> Self {
        Self { judging: Judging { grid: Some(grid), ..self.judging }, ..self }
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
        Ok(self.attempt(submission)?)
    }

    /// As [`run`](Self::run), with a failure to build that can be worded in any language.
    ///
    /// # Errors
    ///
    /// As [`run`](Self::run).
    pub fn attempt(self, submission: &Submission) -> Result<Report, RunError> {
        let program = Program::build(submission, self.judging.judge, self.judging.time_limit, self.watch)?;
        let mut report = self.judging.run(&program, &|stage| program.set_stage(stage))?;
        report.printed_extra = program.printed_extra();
        report.caveats = program.caveats();
        Ok(report)
    }
}

impl std::fmt::Debug for Check<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Check").field("judging", &self.judging).finish_non_exhaustive()
    }
}
