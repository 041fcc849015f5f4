//! "Check my code": judges a solution that the surrounding worker runs.

mod host;
mod runner;
mod source;

use lowwater_tutor::Puzzle;
use lowwater_tutor::judge::{
    BuildError, Judge, Judging, Obstacle, RunError, Stage, Verdict, other_language, submitted_part,
    without_debris,
};
use lowwater_tutor::lesson::{Language, MAX_PAGE_SIDE};
use serde::Deserialize;
use serde_json::{Value, json};

use runner::WorkerRunner;
use source::{CodeLanguage, Source};

const JUDGE: Judge = Judge::LeetCode;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case", rename_all_fields = "camelCase")]
pub(crate) enum Request {
    /// Null if the source may be in this language. Otherwise the language that it is in or, if the
    /// page cannot run that, a report.
    Recognise {
        code_language: CodeLanguage,
        source: String,
    },
    /// The source without the debris of a paste.
    Mend { source: String },
    /// What a worker needs to load this source as the judge would.
    Prepare { source: String },
    /// The verdict on the worker's solution, on one grid or on the whole suite.
    Judge {
        code_language: CodeLanguage,
        source: String,
        grid: Option<Vec<Vec<i64>>>,
    },
}

pub(crate) fn answer(request: Request) -> Result<Value, String> {
    match request {
        Request::Recognise {
            code_language,
            source,
        } => Ok(recognise(code_language, &source)),
        Request::Mend { source } => Ok(without_debris(&source).into()),
        Request::Prepare { source } => Ok(json!({
            "source": submitted_part(&source),
            "name": lowwater_tutor::judge::function_name(JUDGE),
            "javaScriptLoader": lowwater_tutor::judge::JAVASCRIPT_LOADER,
            "pythonLoader": lowwater_tutor::judge::PYTHON_LOADER,
            "pythonWatcher": lowwater_tutor::judge::PYTHON_WATCHER,
            "pythonDriver": include_str!("driver.py"),
            "timeLimit": JUDGE.time_limit().as_millis() as u64,
            "maxOutput": lowwater_tutor::judge::Observation::MAX_OUTPUT,
        })),
        Request::Judge {
            code_language,
            source,
            grid,
        } => {
            let grid = grid
                .map(Puzzle::new)
                .transpose()
                .map_err(|error| error.to_string())?;
            let mut judging = Judging::new(JUDGE);
            judging.grid = grid.as_ref();
            let source = Source {
                language: code_language,
                text: &source,
            };
            judge(&judging, &WorkerRunner::new(source))
        }
    }
}

fn recognise(chosen: CodeLanguage, source: &str) -> Value {
    let expected = chosen.name();
    let Some(found) = other_language(&submitted_part(source), expected) else {
        return Value::Null;
    };
    match CodeLanguage::named(found) {
        Some(language) => json!({ "codeLanguage": language }),
        None => {
            let error = Obstacle::OtherLanguage { found, expected }.into();
            json!({ "report": unbuildable(&error, None) })
        }
    }
}

/// The report comes in both languages, so that the page can change language without a new run.
fn judge(judging: &Judging, runner: &WorkerRunner) -> Result<Value, String> {
    match judging.run(runner, &tell_stage) {
        Ok(report) => {
            let is_decided = !report.is_too_deep_for_browser(judging);
            let failure = report.failure.as_ref().filter(|_| is_decided);
            Ok(json!({
                "verdict": if is_decided { report.verdict().name() } else { "undecided" },
                "mistake": failure.and_then(|failure| failure.mistake).map(|mistake| mistake.name()),
                "grid": failure.map(|failure| &failure.puzzle).filter(|grid| fits_lesson(grid)).map(Puzzle::gains),
                "line": failure.and_then(|failure| failure.line),
                "blocks": {
                    "en": report.page_blocks(judging, Language::English),
                    "zh": report.page_blocks(judging, Language::Chinese),
                },
            }))
        }
        Err(RunError::Build(error)) => Ok(unbuildable(&error, runner.unbuildable_line())),
        Err(RunError::Stopped) => Err("stopped before the verdict".to_owned()),
    }
}

fn unbuildable(error: &BuildError, line: Option<usize>) -> Value {
    json!({
        "verdict": Verdict::Unbuildable.name(),
        "line": line,
        "canBeMended": matches!(error.obstacle(), Obstacle::Pasted { .. }),
        "blocks": { "en": error.page_blocks(Language::English), "zh": error.page_blocks(Language::Chinese) },
    })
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
