//! The steps that the page's script plays. Numbers travel as text, since a script's own numbers
//! are exact only up to 2^53.

use lowwater::Pos;
use serde::Serialize;
use serde_json::json;

use super::code::{Line, Version};
use super::frame::{CellText, Frame};
use super::outline::{Outline, helper};
use super::predict::prediction;
use super::{narrate, replay};
use crate::methods::bisect::fill_most_health;
use crate::methods::method::{BUDGET, Method};
use crate::methods::run::Run;
use crate::methods::trace::{TraceStep, Value};
use crate::puzzle::Puzzle;
use crate::words::{Language, say};

/// `paths` takes a step for each route, and there may be millions.
const MAX_ROUTES: usize = 300;

/// What the player shows of one method, or of one version of `need`.
#[derive(Default, Serialize)]
struct Playback {
    version: Option<&'static str>,
    about: String,
    /// The title of its table.
    caption: String,
    /// The helper row and column.
    fixed: Vec<CellText>,
    steps: Vec<Frame>,
    ending: String,
    /// Its last step gives away the right answer.
    solves: bool,
}

pub(super) fn data(outline: Outline<'_>) -> String {
    let Outline {
        puzzle,
        language,
        code,
    } = outline;
    let words = json!({
        "title": say!(language, Title), "play": say!(language, Play), "pause": say!(language, Pause),
        "ready": say!(language, Ready), "correct": say!(language, Correct), "notANumber": say!(language, NotANumber),
        "showAnswer": say!(language, ShowAnswer), "hideAnswer": say!(language, HideAnswer),
        "columns": say!(language, PrintColumns),
    });
    json!({
        "rows": puzzle.rows(), "cols": puzzle.cols(), "words": words, "code": code.name(),
        "gains": puzzle.cells().map(|at| puzzle[at].to_string()).collect::<Vec<_>>(),
    })
    .to_string()
}

/// A list with one playback or, for `need`, one for each version of its code.
pub(super) fn method_data(outline: Outline<'_>, method: Method) -> String {
    let language = outline.language;
    let playbacks = match method.run(
        outline.puzzle,
        if method == Method::Paths {
            MAX_ROUTES
        } else {
            usize::MAX
        },
    ) {
        Ok(run) if method == Method::Need => Version::ALL
            .map(|version| of_version(outline, version, &run))
            .into(),
        Ok(run) => vec![of_method(outline, method, &run)],
        Err(_) => vec![Playback {
            about: narrate::about(method, language),
            ending: say!(language, Skipped, BUDGET),
            ..Playback::default()
        }],
    };
    serde_json::to_string(&playbacks).expect("a playback is plain data")
}

fn of_method(outline: Outline<'_>, method: Method, run: &Run) -> Playback {
    let Outline {
        puzzle, language, ..
    } = outline;
    let trace = run.trace();
    let mut ending = outline.conclusion(method, run);
    if trace.steps.len() < trace.step_count {
        ending = format!(
            "{} {ending}",
            say!(language, MoreSteps, trace.steps.len(), trace.step_count)
        );
    }
    Playback {
        about: narrate::about(method, language),
        caption: if method == Method::Need {
            say!(language, Needs)
        } else {
            say!(language, Table)
        },
        steps: trace
            .steps
            .iter()
            .map(|step| frame(step, puzzle, language))
            .collect(),
        ending,
        solves: method != Method::Forward,
        ..Playback::default()
    }
}

fn of_version(outline: Outline<'_>, version: Version, run: &Run) -> Playback {
    let Outline {
        puzzle, language, ..
    } = outline;
    let cut_short = |(steps, is_whole): (Vec<Frame>, bool), caption, fixed| Playback {
        ending: if is_whole {
            outline.conclusion(Method::Need, run)
        } else {
            say!(language, FirstSteps, steps.len())
        },
        solves: is_whole,
        about: version.about(language),
        version: Some(version.name()),
        steps,
        caption,
        fixed,
    };
    match version {
        Version::Recursion => cut_short(
            replay::recursion(puzzle, language, false),
            say!(language, Calls),
            Vec::new(),
        ),
        Version::Memo => cut_short(
            replay::recursion(puzzle, language, true),
            say!(language, Needs),
            Vec::new(),
        ),
        Version::Table => Playback {
            version: Some(version.name()),
            fixed: helper_cells(puzzle, |at| helper(at, puzzle)),
            ..of_method(outline, Method::Need, run)
        },
        Version::Row => {
            let steps = replay::one_row(&run.trace().steps, puzzle, language);
            let is_whole = steps.len() == puzzle.cell_count();
            let fixed = helper_cells(puzzle, |at| {
                if at.col == puzzle.cols() {
                    Some("∞")
                } else {
                    helper(at, puzzle)
                }
            });
            cut_short((steps, is_whole), say!(language, RowHolds), fixed)
        }
    }
}

fn helper_cells(puzzle: &Puzzle, text: impl Fn(Pos) -> Option<&'static str>) -> Vec<CellText> {
    let cells =
        (0..=puzzle.rows()).flat_map(|row| (0..=puzzle.cols()).map(move |col| Pos::new(row, col)));
    cells
        .filter_map(|at| Some((at.row, at.col, text(at)?.to_owned())))
        .collect()
}

fn frame(step: &TraceStep, puzzle: &Puzzle, language: Language) -> Frame {
    let whole_table = |writes| Frame {
        writes,
        clears: true,
        ..Frame::default()
    };
    let change = match step {
        &TraceStep::Need { at, need, .. } => Frame {
            line: Some(Line::Fill),
            ..Frame::filling(
                at,
                need,
                [Pos::new(at.row + 1, at.col), Pos::new(at.row, at.col + 1)],
            )
        },
        &TraceStep::Lowest { at, lowest, .. } => Frame::filling(at, lowest, puzzle.after(at)),
        &TraceStep::Forward { at, kept, .. } => Frame::filling(at, kept, puzzle.before(at)),
        TraceStep::Pareto { at, kept, .. } => {
            Frame::filling(*at, Value::Pairs(kept.clone()), puzzle.before(*at))
        }
        &TraceStep::Guess { guess, .. } => {
            let mut health = vec![vec![None; puzzle.cols()]; puzzle.rows()];
            fill_most_health(puzzle, guess, &mut health);
            let written = |at: Pos| Some((at.row, at.col, health[at.row][at.col]?.to_string()));
            whole_table(puzzle.cells().filter_map(written).collect())
        }
        TraceStep::Route { route, .. } => whole_table(
            route
                .iter()
                .map(|(at, pair)| (at.row, at.col, pair.total.to_string()))
                .collect(),
        ),
    };
    Frame {
        text: narrate::step(step, puzzle, language),
        prediction: prediction(step, puzzle, language),
        ..change
    }
}
