//! The steps that the page's script plays. Numbers travel as text, since a script's own numbers
//! are exact only up to 2^53.

use lowwater::Pos;
use serde_json::{Value as Json, json};

use super::narrate;
use super::outline::{Outline, helper};
use crate::methods::bisect::fill_most_health;
use crate::methods::method::{BUDGET, Method};
use crate::methods::trace::{Step, Value};
use crate::puzzle::Puzzle;
use crate::words::{Language, say};

/// `paths` takes a step for each route, and there may be millions.
const MAX_ROUTES: usize = 300;

pub(super) fn data(outline: Outline<'_>) -> String {
    let Outline { puzzle, language } = outline;
    let words = json!({
        "play": say!(language, Play), "pause": say!(language, Pause), "ready": say!(language, Ready),
        "correct": say!(language, Correct), "tryAgain": say!(language, TryAgain),
    });
    json!({
        "rows": puzzle.rows(), "cols": puzzle.cols(), "words": words,
        "gains": puzzle.cells().map(|at| puzzle[at].to_string()).collect::<Vec<_>>(),
    })
    .to_string()
}

pub(super) fn method_data(outline: Outline<'_>, method: Method) -> String {
    let Outline { puzzle, language } = outline;
    let about = narrate::about(method, language);
    let Ok(run) = method.run(puzzle, if method == Method::Paths { MAX_ROUTES } else { usize::MAX }) else {
        let ending = say!(language, Skipped, BUDGET);
        return json!({ "name": method.name(), "about": about, "fixed": [], "steps": [], "ending": ending })
            .to_string();
    };
    let trace = run.trace();
    let steps: Vec<Json> = trace.steps.iter().map(|step| step_data(step, puzzle, language)).collect();
    let fixed = if method == Method::Need { helper_cells(puzzle) } else { Vec::new() };
    let mut ending = outline.conclusion(method, &run);
    if steps.len() < trace.step_count {
        ending = format!("{} {ending}", say!(language, MoreSteps, steps.len(), trace.step_count));
    }
    json!({ "name": method.name(), "about": about, "fixed": fixed, "steps": steps, "ending": ending }).to_string()
}

fn helper_cells(puzzle: &Puzzle) -> Vec<Json> {
    let mut cells = Vec::new();
    for row in 0..=puzzle.rows() {
        for col in 0..=puzzle.cols() {
            if let Some(text) = helper(Pos::new(row, col), puzzle) {
                cells.push(json!([row, col, text]));
            }
        }
    }
    cells
}

fn step_data(step: &Step, puzzle: &Puzzle, language: Language) -> Json {
    let change = TableChange::of(step, puzzle);
    let prediction = narrate::prediction(step, puzzle, language).map(|prediction| {
        let wrong: Vec<_> =
            prediction.wrong_answers.into_iter().map(|(wrong, hint)| [wrong.to_string(), hint]).collect();
        json!({ "question": prediction.question, "answer": prediction.answer.to_string(), "wrongAnswers": wrong })
    });
    json!({
        "text": narrate::step(step, puzzle, language), "clears": change.clears, "prediction": prediction,
        "reads": change.reads.iter().map(|at| [at.row, at.col]).collect::<Vec<_>>(),
        "writes": change.writes.iter().map(|(at, value)| (at.row, at.col, value.to_string())).collect::<Vec<_>>(),
    })
}

/// What one step does to the table.
struct TableChange {
    reads: Vec<Pos>,
    writes: Vec<(Pos, Value)>,
    /// The step begins with an empty table.
    clears: bool,
}

impl TableChange {
    fn of(step: &Step, puzzle: &Puzzle) -> Self {
        let one_cell = |at: Pos, reads: Vec<Pos>, value| Self { reads, writes: vec![(at, value)], clears: false };
        let whole_table = |writes| Self { reads: Vec::new(), writes, clears: true };
        match step {
            &Step::Need { at, need, .. } => {
                one_cell(at, vec![Pos::new(at.row + 1, at.col), Pos::new(at.row, at.col + 1)], Value::Number(need))
            }
            &Step::Lowest { at, lowest, .. } => one_cell(at, puzzle.after(at).collect(), Value::Number(lowest)),
            &Step::Forward { at, kept, .. } => one_cell(at, puzzle.before(at).collect(), Value::Pair(kept)),
            Step::Pareto { at, kept, .. } => one_cell(*at, puzzle.before(*at).collect(), Value::Pairs(kept.clone())),
            &Step::Guess { guess, .. } => {
                let mut health = vec![vec![None; puzzle.cols()]; puzzle.rows()];
                fill_most_health(puzzle, guess, &mut health);
                let mut writes = Vec::new();
                for at in puzzle.cells() {
                    if let Some(health) = health[at.row][at.col] {
                        writes.push((at, Value::Number(health)));
                    }
                }
                whole_table(writes)
            }
            Step::Route { route, .. } => {
                whole_table(route.iter().map(|&(at, pair)| (at, Value::Number(pair.total))).collect())
            }
        }
    }
}
