//! One check: build the solution, try the grids in order, and look into the first failure.

use std::ops::ControlFlow;
use std::time::Duration;

use super::outcome::{Failure, Reply, Report};
use super::program::Program;
use super::rules::Judge;
use super::submission::{Stage, Submission, Watch};
use super::{diagnose, grids, shrink};
use crate::error::Error;
use crate::mistakes::known::Mistake;
use crate::puzzle::Puzzle;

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
        for batch in program.batches(&suite) {
            let mut rest = batch;
            while !rest.is_empty() {
                program.set_stage(Stage::Testing(passed as f64 / suite.len() as f64));
                let replies = program.ask(rest)?;
                let right = replies.iter().zip(rest).take_while(|(reply, puzzle)| reply.solves(puzzle)).count();
                passed += right;
                let Some(wrong) = replies.get(right) else { break };
                if let Some(failure) = self.investigate(&program, &rest[..=right], wrong)? {
                    return Ok(Report { passed, failure: Some(failure), printed_extra: program.printed_extra() });
                }
                // The grid was answered on a second try, so go on after it.
                passed += 1;
                rest = &rest[right + 1..];
            }
        }
        Ok(Report { passed, failure: None, printed_extra: program.printed_extra() })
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
            hint_summary: None,
            after: Vec::new(),
            is_flaky: false,
            found_at,
        };
        let alone = program.ask_alone(found)?;
        if alone.solves(found) {
            return Ok(match shrink::history(program, before, found)? {
                Some((after, reply)) => Some(Failure { after, reply, ..failure }),
                None if *seen == Reply::Timeout => None,
                None => Some(Failure { is_flaky: true, ..failure }),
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
            let clearer = grids::beyond_tie_breaks(self.judge);
            let answer = program.ask_alone(&clearer)?;
            if matches!(answer, Reply::Number(_)) && !answer.solves(&clearer) {
                (puzzle, reply) = (clearer, answer);
            }
        }
        let hint =
            if mistake.is_none() { diagnose::hint(program, self.judge, &puzzle, &reply, self.seed)? } else { None };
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

impl std::fmt::Debug for Check<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Check").field("judge", &self.judge).field("seed", &self.seed).finish_non_exhaustive()
    }
}
