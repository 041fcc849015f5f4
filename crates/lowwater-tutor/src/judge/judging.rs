//! Judging a solution that is ready to run: try the grids in order, and look into the first failure.

use std::time::Duration;

use super::outcome::{Failure, Reply, Report};
use super::rules::Judge;
use super::runner::{RunError, Runner};
use super::submission::Stage;
use super::{diagnose, grids, shrink};
use crate::mistakes::known::Mistake;
use crate::puzzle::Puzzle;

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
    /// The one grid to try, in place of the suite. Nothing is then shrunk.
    pub grid: Option<&'a Puzzle>,
}

impl Judging<'_> {
    /// This judge's time limit, and the seed 1.
    pub fn new(judge: Judge) -> Self {
        Self { judge, seed: 1, time_limit: judge.time_limit(), grid: None }
    }

    /// Judges a solution, and tells `on_stage` how far that has got.
    ///
    /// # Errors
    ///
    /// The runner failed.
    pub fn run(&self, runner: &dyn Runner, on_stage: &dyn Fn(Stage)) -> Result<Report, RunError> {
        let suite = grids::suite(self.judge, self.seed, runner.is_slow_to_ask());
        let mut passed = 0;
        for batch in runner.batches(&suite) {
            let mut rest = batch;
            while !rest.is_empty() {
                on_stage(Stage::Testing(passed as f64 / suite.len() as f64));
                let replies = runner.ask(rest)?;
                let right = replies.iter().zip(rest).take_while(|(reply, puzzle)| reply.solves(puzzle)).count();
                passed += right;
                let Some(wrong) = replies.get(right) else { break };
                if let Some(failure) = self.investigate(runner, on_stage, &rest[..=right], wrong)? {
                    return Ok(Report { passed, failure: Some(failure), printed_extra: false, caveats: Vec::new() });
                }
                // The grid was answered on a second try, so go on after it.
                passed += 1;
                rest = &rest[right + 1..];
            }
        }
        Ok(Report { passed, failure: None, printed_extra: false, caveats: Vec::new() })
    }

    /// Looks into the failure on the last of `asked`, which one process was given in turn.
    /// `None` means that it was a time-out, and only the machine was busy.
    fn investigate(
        &self,
        runner: &dyn Runner,
        on_stage: &dyn Fn(Stage),
        asked: &[Puzzle],
        seen: &Reply,
    ) -> Result<Option<Failure>, RunError> {
        let (found, before) = asked.split_last().expect("a failure has a grid");
        on_stage(Stage::Shrinking);
        let found_at = (found.rows(), found.cols());
        let failure = Failure {
            puzzle: found.clone(),
            reply: seen.clone(),
            mistake: None,
            hint: None,
            hint_summary: None,
            after: Vec::new(),
            is_flaky: false,
            found_at,
        };
        let alone = runner.ask_alone(found)?;
        if alone.solves(found) {
            return Ok(match shrink::history(runner, before, found)? {
                Some((after, reply)) => Some(Failure { after, reply, ..failure }),
                None if *seen == Reply::Timeout => None,
                None => Some(Failure { is_flaky: true, ..failure }),
            });
        }
        let (mut puzzle, mut reply) = shrink::shrink(runner, self.judge, found, alone)?;
        on_stage(Stage::Naming);
        let mistake = match reply {
            Reply::Number(got) => diagnose::name(runner, self.judge, &puzzle, got, self.seed)?,
            _ => None,
        };
        // The smallest grid often fails only through a tie-break, which teaches the wrong thing.
        if mistake == Some(Mistake::ForwardOneState) {
            let clearer = grids::beyond_tie_breaks(self.judge);
            let answer = runner.ask_alone(&clearer)?;
            if matches!(answer, Reply::Number(_)) && !answer.solves(&clearer) {
                (puzzle, reply) = (clearer, answer);
            }
        }
        let hint =
            if mistake.is_none() { diagnose::hint(runner, self.judge, &puzzle, &reply, self.seed)? } else { None };
        Ok(Some(Failure {
            puzzle,
            reply,
            mistake,
            hint: hint.map(|hint| hint.text),
            hint_summary: hint.map(|hint| hint.summary),
            ..failure
        }))
    }
}
