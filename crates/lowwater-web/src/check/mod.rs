//! "Check my code": judges a solution that the surrounding worker runs.

mod host;
mod runner;

use std::time::Duration;

use lowwater_tutor::judge::{Judge, Judging, RunError, Stage, Verdict};
use lowwater_tutor::{Language, Puzzle};
use serde::Deserialize;
use serde_json::{Value, json};

use runner::WorkerRunner;

const JUDGE: Judge = Judge::LeetCode;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Request {
    /// What a worker needs to load this source as the judge would.
    Prepare { source: String },
    /// The verdict on the worker's solution, on one grid or on the whole suite.
    Judge { file: String, time_limit_ms: u64, grid: Option<Vec<Vec<i64>>> },
}

pub(crate) fn answer(request: Request) -> Result<Value, String> {
    match request {
        Request::Prepare { source } => Ok(json!({
            "source": lowwater_tutor::judge::submitted_part(&source),
            "name": lowwater_tutor::judge::function_name(JUDGE),
            "pythonLoader": lowwater_tutor::judge::PYTHON_LOADER,
            "maxOutput": lowwater_tutor::judge::Observation::MAX_OUTPUT,
        })),
        Request::Judge { file, time_limit_ms, grid } => {
            let grid = grid.map(Puzzle::new).transpose().map_err(|error| error.to_string())?;
            let mut judging = Judging::new(JUDGE);
            judging.time_limit = Duration::from_millis(time_limit_ms);
            judging.grid = grid.as_ref();
            judge(&judging, &file)
        }
    }
}

/// The report comes in both languages, so that the page can change language without a new run.
fn judge(judging: &Judging, file: &str) -> Result<Value, String> {
    let runner = WorkerRunner::new(file, judging.judge);
    match judging.run(&runner, &tell_stage) {
        Ok(report) => {
            let failure = report.failure.as_ref();
            Ok(json!({
                "verdict": report.verdict().name(),
                "mistake": failure.and_then(|failure| failure.mistake).map(|mistake| mistake.name()),
                "grid": failure.map(|failure| failure.puzzle.gains()),
                "line": failure.and_then(|failure| failure.line),
                "blocks": {
                    "en": report.page_blocks(judging, Language::English),
                    "zh": report.page_blocks(judging, Language::Chinese),
                },
            }))
        }
        Err(RunError::Build(error)) => Ok(json!({
            "verdict": Verdict::Unbuildable.name(),
            "line": runner.unbuildable_line(),
            "blocks": { "en": error.page_blocks(Language::English), "zh": error.page_blocks(Language::Chinese) },
        })),
        Err(error) => Err(lowwater_tutor::Error::from(error).to_string()),
    }
}

fn tell_stage(stage: Stage) {
    let (stage, fraction) = match stage {
        Stage::Testing(fraction) => ("testing", Some(fraction)),
        Stage::Shrinking => ("shrinking", None),
        _ => ("naming", None),
    };
    host::ask(json!({ "progress": { "stage": stage, "fraction": fraction } }).to_string().as_bytes());
}
