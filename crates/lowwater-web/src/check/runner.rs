//! The judge's runner in a browser. `web/src/check/protocol.js` describes the other side.

use std::cell::Cell;
use std::slice;
use std::time::Duration;

use lowwater_tutor::Puzzle;
use lowwater_tutor::judge::{
    BatchLimit, BuildError, Cause, Judge, Observation, Reply, RunError, Runner, function_name,
};
use serde::{Deserialize, Serialize};

use super::host;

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
}

/// What one instance of the solution did. With too few answers and no exception, it was stopped.
#[derive(Deserialize)]
struct Run {
    loaded: bool,
    answers: Vec<String>,
    output: String,
    exception: Option<Exception>,
    milliseconds: f64,
}

#[derive(Deserialize)]
struct Exception {
    name: String,
    message: String,
    line: Option<usize>,
}

pub(super) struct WorkerRunner<'a> {
    file: &'a str,
    source: &'a str,
    judge: Judge,
    /// The runs' own times and nothing else, so that a replay sees the same clock.
    elapsed: Cell<Duration>,
    unbuildable_line: Cell<Option<usize>>,
}

impl<'a> WorkerRunner<'a> {
    pub(super) fn new(file: &'a str, source: &'a str, judge: Judge) -> Self {
        Self {
            file,
            source,
            judge,
            elapsed: Cell::default(),
            unbuildable_line: Cell::default(),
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
        if let Some(error) = self.build_error(run) {
            self.unbuildable_line
                .set(run.exception.as_ref().and_then(|exception| exception.line));
            return Err(RunError::Build(error));
        }
        let mut replies: Vec<Reply> = run
            .answers
            .iter()
            .take(asked)
            .map(|text| Reply::of_answer(text))
            .collect();
        if replies.len() < asked {
            replies.push(match &run.exception {
                Some(exception) => Reply::Crash(self.describe(exception)),
                None => Reply::Timeout,
            });
        }
        Ok(replies)
    }

    fn build_error(&self, run: &Run) -> Option<BuildError> {
        let Some(exception) = &run.exception else {
            return (!run.loaded).then(BuildError::loading_too_slow);
        };
        let lack = BuildError::of_exception(&exception.name, &exception.message);
        if lack.is_some() || run.loaded {
            return lack;
        }
        let function = function_name(self.judge).unwrap_or_default();
        Some(match exception.name.as_str() {
            "MissingFunctionError" => BuildError::missing_function(self.file, function),
            "MissingClassError" => BuildError::missing_class(function),
            "SyntaxError" | "IndentationError" | "TabError" if self.is_python() => {
                BuildError::python_syntax(
                    self.file,
                    self.source,
                    self.judge,
                    &self.describe(exception),
                )
            }
            "SyntaxError" => BuildError::syntax(self.file, self.judge, &self.describe(exception)),
            _ => BuildError::loading(&self.describe(exception)),
        })
    }

    fn is_python(&self) -> bool {
        self.file.ends_with(".py")
    }

    fn describe(&self, exception: &Exception) -> String {
        let place = exception
            .line
            .map(|line| format!("\n    at {}:{line}", self.file))
            .unwrap_or_default();
        format!("{}: {}{place}", exception.name, exception.message)
    }

    /// Whether it is a Python solution that is right on this grid when `/` rounds down.
    fn needs_python2_division(&self, puzzle: &Puzzle) -> Result<bool, RunError> {
        if !self.is_python() || !self.source.contains('/') {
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
            (seen.line, seen.cause) = (
                exception.line,
                Cause::of_exception(&exception.name, &exception.message),
            );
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
