//! The judge's runner in a browser. `web/src/check/protocol.js` describes the other side.

use std::cell::Cell;
use std::slice;
use std::time::Duration;

use lowwater_tutor::Puzzle;
use lowwater_tutor::judge::{
    BatchLimit, BuildError, Cause, Caveat, Observation, Reply, RunError, Runner, Watched,
};
use serde::{Deserialize, Serialize};

use super::host;
use super::source::{CodeLanguage, Exception, Source};

#[derive(Serialize)]
struct Question<'a> {
    purpose: Purpose,
    grids: Vec<&'a [Vec<i64>]>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Purpose {
    Answers,
    Observing,
    Python2Division,
    Watching,
}

/// What one instance of the solution did. With too few answers and no exception, it was stopped.
#[derive(Deserialize)]
struct Run {
    loaded: bool,
    /// The line of the solution's own test that failed as it was loaded.
    #[serde(rename = "failedTest")]
    failed_test: Option<usize>,
    answers: Vec<String>,
    output: String,
    exception: Option<Exception>,
    milliseconds: f64,
}

pub(super) struct WorkerRunner<'a> {
    source: Source<'a>,
    /// The runs' own times and nothing else, so that a replay sees the same clock.
    elapsed: Cell<Duration>,
    unbuildable_line: Cell<Option<usize>>,
    failed_test: Cell<Option<usize>>,
}

impl<'a> WorkerRunner<'a> {
    pub(super) fn new(source: Source<'a>) -> Self {
        Self {
            source,
            elapsed: Cell::default(),
            unbuildable_line: Cell::default(),
            failed_test: Cell::default(),
        }
    }

    /// The line to blame, after a `RunError::Build`.
    pub(super) fn unbuildable_line(&self) -> Option<usize> {
        self.unbuildable_line.get()
    }

    fn run(&self, puzzles: &[Puzzle], purpose: Purpose) -> Result<Run, RunError> {
        let question = Question {
            purpose,
            grids: puzzles.iter().map(Puzzle::gains).collect(),
        };
        let reply =
            host::ask(&serde_json::to_vec(&question).expect("numbers can be written as JSON"));
        let run: Run = serde_json::from_slice(&reply).map_err(|error| {
            RunError::Build(BuildError::loading(&format!(
                "the worker's reply cannot be read: {error}"
            )))
        })?;
        let took = Duration::try_from_secs_f64(run.milliseconds / 1000.0).unwrap_or_default();
        self.elapsed.set(self.elapsed.get() + took);
        Ok(run)
    }

    fn replies(&self, run: &Run, asked: usize) -> Result<Vec<Reply>, RunError> {
        if let Some((error, line)) = self.build_error(run) {
            self.unbuildable_line.set(line);
            return Err(RunError::Build(error));
        }
        self.failed_test.set(run.failed_test);
        let mut replies: Vec<Reply> = run
            .answers
            .iter()
            .take(asked)
            .map(|text| Reply::of_answer(text))
            .collect();
        if replies.len() < asked {
            replies.push(match &run.exception {
                Some(exception) => Reply::Crash(self.source.describe(exception)),
                None => Reply::Timeout,
            });
        }
        Ok(replies)
    }

    /// Why the run could not be a fair one, and the line to blame.
    fn build_error(&self, run: &Run) -> Option<(BuildError, Option<usize>)> {
        let Some(exception) = &run.exception else {
            return (!run.loaded).then(|| (BuildError::loading_too_slow(), None));
        };
        if let Some(lack) = self.source.lack(exception) {
            return Some((lack, exception.line));
        }
        (!run.loaded).then(|| self.source.loading_error(exception))
    }

    /// Whether it is a Python solution that is right on this grid when `/` rounds down.
    fn needs_python2_division(&self, puzzle: &Puzzle) -> Result<bool, RunError> {
        if self.source.language != CodeLanguage::Python || !self.source.text.contains('/') {
            return Ok(false);
        }
        let run = self.run(slice::from_ref(puzzle), Purpose::Python2Division)?;
        Ok(run
            .answers
            .first()
            .is_some_and(|text| Reply::of_answer(text) == Reply::Number(puzzle.least_start())))
    }
}

impl Runner for WorkerRunner<'_> {
    fn ask(&self, puzzles: &[Puzzle]) -> Result<Vec<Reply>, RunError> {
        self.replies(&self.run(puzzles, Purpose::Answers)?, puzzles.len())
    }

    fn observe(&self, puzzle: &Puzzle) -> Result<Observation, RunError> {
        let puzzles = slice::from_ref(puzzle);
        let run = self.run(puzzles, Purpose::Observing)?;
        let mut seen = Observation::new(self.replies(&run, 1)?.remove(0));
        seen.output = run.output;
        if let Some(exception) = &run.exception {
            seen.line = exception.line;
            seen.cause = self.source.cause(exception);
        }
        if seen.output.len() > Observation::MAX_OUTPUT {
            seen.output
                .truncate(seen.output.floor_char_boundary(Observation::MAX_OUTPUT));
            // So much printing may itself have taken the time.
            if seen.reply == Reply::Timeout {
                seen.reply = self.ask(puzzles)?.remove(0);
            }
        }
        if seen.reply == Reply::Number(puzzle.least_start()) {
            return Ok(seen);
        }
        if self.needs_python2_division(puzzle)? {
            seen.cause = Some(Cause::Python2Division);
        } else if let Reply::Other(answer) = &seen.reply {
            seen.cause = Cause::of_answer(answer);
        }
        Ok(seen)
    }

    fn watch(&self, puzzle: &Puzzle) -> Result<Option<Watched>, RunError> {
        if self.source.language != CodeLanguage::Python {
            return Ok(None);
        }
        let run = self.run(slice::from_ref(puzzle), Purpose::Watching)?;
        Ok(run.answers.first().and_then(|text| Watched::read(text)))
    }

    fn caveats(&self) -> Vec<Caveat> {
        Vec::from_iter(
            self.failed_test
                .get()
                .map(|line| Caveat::OwnTestFails { line }),
        )
    }

    fn batch_limit(&self) -> BatchLimit {
        BatchLimit {
            grids: 2000,
            cells: 100_000,
        }
    }

    fn elapsed(&self) -> Duration {
        self.elapsed.get()
    }
}
