//! "Check my code": judges a solution that the surrounding worker runs.

mod host;
mod runner;

use lowwater_tutor::Puzzle;
use lowwater_tutor::judge::{Judge, Judging, RunError, Stage, Verdict};
use lowwater_tutor::lesson::{Language, MAX_PAGE_SIDE};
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
    Judge {
        file: String,
        source: String,
        grid: Option<Vec<Vec<i64>>>,
    },
}

pub(crate) fn answer(request: Request) -> Result<Value, String> {
    match request {
        Request::Prepare { source } => Ok(json!({
            "source": lowwater_tutor::judge::submitted_part(&source),
            "name": lowwater_tutor::judge::function_name(JUDGE),
            "pythonLoader": lowwater_tutor::judge::PYTHON_LOADER,
            "pythonDriver": include_str!("driver.py"),
            "timeLimit": JUDGE.time_limit().as_millis() as u64,
            "maxOutput": lowwater_tutor::judge::Observation::MAX_OUTPUT,
        })),
        Request::Judge { file, source, grid } => {
            let grid = grid
                .map(Puzzle::new)
                .transpose()
                .map_err(|error| error.to_string())?;
            let mut judging = Judging::new(JUDGE);
            judging.grid = grid.as_ref();
            judge(&judging, &WorkerRunner::new(&file, &source, JUDGE))
        }
    }
}

/// The report comes in both languages, so that the page can change language without a new run.
fn judge(judging: &Judging, runner: &WorkerRunner) -> Result<Value, String> {
    match judging.run(runner, &tell_stage) {
        Ok(report) => {
            let failure = report.failure.as_ref();
            Ok(json!({
                "verdict": report.verdict().name(),
                "mistake": failure.and_then(|failure| failure.mistake).map(|mistake| mistake.name()),
                "grid": failure.map(|failure| &failure.puzzle).filter(|grid| fits_lesson(grid)).map(Puzzle::gains),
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
        Err(RunError::Stopped) => Err("stopped before the verdict".to_owned()),
    }
}

fn fits_lesson(grid: &Puzzle) -> bool {
    grid.rows().max(grid.cols()) <= MAX_PAGE_SIDE
}

fn tell_stage(stage: Stage) {
    let (stage, fraction) = match stage {
        Stage::Testing(fraction) => ("testing", Some(fraction)),
        Stage::Shrinking => ("shrinking", None),
        _ => ("naming", None),
    };
    host::ask(
        json!({ "progress": { "stage": stage, "fraction": fraction } })
            .to_string()
            .as_bytes(),
    );
}
