//! Judging a solution that is ready to run: try the grids in order, and look into the first failure.

use std::time::Duration;

use super::grids::{self, Suite};
use super::outcome::{Failure, Reply, Report};
use super::pace::Paced;
use super::rules::Judge;
use super::runner::{Observation, RunError, Runner};
use super::{diagnose, forward_signs, shrink, table};
use crate::mistakes::known::Mistake;
use crate::puzzle::Puzzle;
use crate::words::hints::{FROM_THE_START, SLOW_WHEN_FLAT};

/// The time for one solution, unless three time limits are longer. After half of it, only the
/// traps and the largest grids are tried.
const BUDGET: Duration = Duration::from_secs(30);
/// The least time for looking into a failure, however late it is found.
const INVESTIGATION: Duration = Duration::from_secs(10);

/// How a solution is to be judged, whatever runs it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Judging<'a> {
    /// Whose limits the grids keep to.
    pub judge: Judge,
    /// The seed of the grids.
    pub seed: u64,
    /// The time that the runner allows for one grid.
    pub time_limit: Duration,
    /// The one grid to try, in place of the suite. Nothing is then shrunk, and other grids serve
    /// only to explain a failure on this one.
    pub grid: Option<&'a Puzzle>,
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

impl Judging<'_> {
    /// This judge's time limit, and the seed 1.
    pub fn new(judge: Judge) -> Self {
        Self {
            judge,
            seed: 1,
            time_limit: judge.time_limit(),
            grid: None,
        }
    }

    /// Judges a solution, and tells `on_stage` how far that has got.
    ///
    /// # Errors
    ///
    /// The runner failed.
    pub fn run(&self, runner: &dyn Runner, on_stage: &dyn Fn(Stage)) -> Result<Report, RunError> {
        let budget = BUDGET.max(self.time_limit.saturating_mul(3));
        let paced = &Paced::new(runner, budget);
        let mut report = match self.grid {
            Some(grid) => self.try_one(paced, on_stage, grid)?,
            None => self.try_suite(paced, on_stage, budget / 2)?,
        };
        report.caveats = runner.caveats();
        Ok(report)
    }

    fn try_one(
        &self,
        runner: &Paced,
        on_stage: &dyn Fn(Stage),
        grid: &Puzzle,
    ) -> Result<Report, RunError> {
        on_stage(Stage::Testing(0.0));
        let mut report = Report::new();
        let seen = runner.observe(grid)?;
        if seen.reply.solves(grid) {
            report.pass(grid);
            return Ok(report);
        }
        on_stage(Stage::Naming);
        let mut failure = Failure::new(grid, seen.reply.clone());
        // What is known of mistakes holds within the judge's limits.
        if self.judge.allows(grid) {
            if failure.reply == Reply::Timeout
                && diagnose::slow_flat_grid(runner, self.judge, self.seed)?.is_some()
            {
                failure.hint = Some(SLOW_WHEN_FLAT);
            }
            failure.mistake = self.name(runner, &failure)?;
        }
        self.explain(runner, &mut failure, seen)?;
        report.failure = Some(failure);
        Ok(report)
    }

    fn try_suite(
        &self,
        runner: &Paced,
        on_stage: &dyn Fn(Stage),
        thin_at: Duration,
    ) -> Result<Report, RunError> {
        let mut suite = Suite::new(self.judge, self.seed, runner.is_slow_to_start());
        let planned = suite.grids.len();
        let mut report = Report::new();
        while report.passed < suite.grids.len() && !runner.is_out_of_time() {
            on_stage(Stage::Testing(
                report.passed as f64 / suite.grids.len() as f64,
            ));
            let batch = runner.next_batch(&suite.grids[report.passed..]);
            for (index, reply) in runner.ask(batch)?.iter().enumerate() {
                if reply.solves(&batch[index]) {
                    report.pass(&batch[index]);
                    continue;
                }
                report.failure = self.investigate(runner, on_stage, &batch[..=index], reply)?;
                if report.failure.is_some() {
                    report.untried = planned - suite.grids.len();
                    return Ok(report);
                }
                // The grid was answered on a second try, so go on after it.
                report.pass(&batch[index]);
                break;
            }
            if runner.elapsed() >= thin_at {
                suite.thin(self.judge, report.passed);
            }
        }
        report.untried = planned - report.passed;
        Ok(report)
    }

    /// Looks into the failure on the last of `asked`, which one process was given in turn.
    /// `None` means that it was a time-out, and only the machine was busy.
    fn investigate(
        &self,
        runner: &Paced,
        on_stage: &dyn Fn(Stage),
        asked: &[Puzzle],
        seen: &Reply,
    ) -> Result<Option<Failure>, RunError> {
        let (found, before) = asked.split_last().expect("a failure has a grid");
        on_stage(Stage::Shrinking);
        let mut failure = Failure::new(found, seen.clone());
        let alone = runner.ask_alone(found)?;
        if alone.solves(found) {
            return Ok(match shrink::history(runner, before, found)? {
                Some((after, reply)) => Some(Failure {
                    after,
                    reply,
                    ..failure
                }),
                None if *seen == Reply::Timeout => None,
                None => Some(Failure {
                    is_flaky: true,
                    ..failure
                }),
            });
        }

        runner.allow_at_least(INVESTIGATION);
        let flat = match alone {
            Reply::Timeout => diagnose::slow_flat_grid(runner, self.judge, self.seed)?,
            _ => None,
        };
        if let Some(flat) = flat {
            (failure.puzzle, failure.reply) = (flat, alone);
            failure.hint = Some(SLOW_WHEN_FLAT);
        } else {
            (failure.puzzle, failure.reply) = shrink::shrink(runner, self.judge, found, alone)?;
        }

        on_stage(Stage::Naming);
        failure.mistake = self.name(runner, &failure)?;
        // The smallest grid often fails only through a tie-break, which teaches the wrong thing.
        if failure.mistake == Some(Mistake::ForwardOneState) {
            let clearer = grids::beyond_tie_breaks(self.judge);
            let answer = runner.ask_alone(&clearer)?;
            if matches!(answer, Reply::Number(_)) && !answer.solves(&clearer) {
                (failure.puzzle, failure.reply) = (clearer, answer);
            }
        }
        let seen = runner.observe(&failure.puzzle)?;
        self.explain(runner, &mut failure, seen)?;
        Ok(Some(failure))
    }

    fn name(&self, runner: &Paced, failure: &Failure) -> Result<Option<Mistake>, RunError> {
        match failure.reply {
            Reply::Number(got) => {
                diagnose::name(runner, self.judge, &failure.puzzle, got, self.seed)
            }
            _ => Ok(None),
        }
    }

    /// Adds what was `seen` of a run on the failing grid, a hint, and its own table.
    fn explain(
        &self,
        runner: &Paced,
        failure: &mut Failure,
        seen: Observation,
    ) -> Result<(), RunError> {
        // A run that went another way says nothing of this failure.
        if seen.reply.fails_like(&failure.reply, &failure.puzzle) {
            failure.output = seen.output;
            failure.line = seen.line;
            failure.cause = seen.cause;
        }
        let wants_hint = |failure: &Failure| {
            failure.mistake.is_none()
                && failure.hint.is_none()
                && self.judge.allows(&failure.puzzle)
        };
        if wants_hint(failure) {
            failure.hint = diagnose::hint(runner, self.judge, failure, self.seed)?;
        }
        if matches!(failure.reply, Reply::Crash(_) | Reply::Timeout) || runner.is_out_of_time() {
            return Ok(());
        }

        let study = table::study(runner, self.judge, failure)?;
        // Some right methods go forward too, and the dilemmas do not trouble them.
        if study.flows_from_start && wants_hint(failure) && forward_signs::fails_dilemmas(runner)? {
            failure.hint = Some(FROM_THE_START);
        }
        failure.wrong_cell = study
            .table
            .as_ref()
            .and_then(|table| table.comparison.as_ref()?.first_wrong)
            .map(|at| (at.row, at.col));
        failure.table = study.table;
        if failure.mistake.is_none() && failure.best_hint().is_none() {
            failure.wrong_start = diagnose::wrong_start(runner, self.judge, &failure.puzzle)?;
        }
        Ok(())
    }
}
