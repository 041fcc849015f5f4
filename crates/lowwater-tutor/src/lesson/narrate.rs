//! A method and its steps in words.

use crate::methods::method::Method;
use crate::methods::trace::{Step, Value};
use crate::puzzle::Puzzle;
use crate::words::{Language, say};

/// A longer route is cut short.
const MAX_ARROWS: usize = 60;

/// `forward` carries its label wherever it appears.
pub(super) fn name(method: Method, language: Language) -> String {
    if method == Method::Forward { say!(language, WrongName, method.name()) } else { method.name().to_owned() }
}

pub(super) fn about(method: Method, language: Language) -> String {
    match method {
        Method::Need => say!(language, AboutNeed),
        Method::Lowest => say!(language, AboutLowest),
        Method::Forward => say!(language, AboutForward),
        Method::Pareto => say!(language, AboutPareto),
        Method::Bisect => say!(language, AboutBisect),
        Method::Paths => say!(language, AboutPaths),
    }
}

pub(super) fn verdict(method: Method, is_right: bool, language: Language) -> String {
    match (method, is_right) {
        (Method::Forward, true) => say!(language, LuckyHere),
        (Method::Forward, false) => say!(language, WrongHere),
        _ => say!(language, Right),
    }
}

/// A number as it is written after a plus or a minus.
fn operand(number: i64) -> String {
    if number < 0 { format!("({number})") } else { number.to_string() }
}

/// The smaller of the needs beside a cell. `None` is infinity.
pub(super) fn cheaper(below: Option<i64>, right: Option<i64>) -> i64 {
    below.into_iter().chain(right).min().expect("every cell has a finite neighbour")
}

/// The step's arithmetic, spelled out.
pub(super) fn step(step: &Step, puzzle: &Puzzle, language: Language) -> String {
    match step {
        &Step::Need { at, below, right, need } => {
            let unclamped = cheaper(below, right) - puzzle[at];
            let [below, right] = [below, right].map(|need| need.map_or("∞".to_owned(), |need| need.to_string()));
            format!("need{at} = max(1, min({below}, {right}) - {}) = max(1, {unclamped}) = {need}", operand(puzzle[at]))
        }
        Step::Lowest { at, onward, lowest } => {
            let gain = puzzle[*at];
            match &onward.iter().map(|&next| format!("min({gain}, {gain} + {})", operand(next))).collect::<Vec<_>>()[..]
            {
                [] => say!(language, LowestGoal, at, lowest),
                [only] => format!("lowest{at} = {only} = {lowest}"),
                both => format!("lowest{at} = max({}) = {lowest}", both.join(", ")),
            }
        }
        Step::Forward { at, candidates, kept } => match candidates[..] {
            [above, left] => say!(language, ForwardChoice, at, above, left, kept),
            [_] => say!(language, ForwardOnly, at, puzzle[*at], kept),
            _ => say!(language, ForwardStart, at, kept),
        },
        Step::Pareto { at, candidates, kept } => {
            say!(language, ParetoStep, at, candidates, kept.len(), Value::Pairs(kept.clone()))
        }
        Step::Guess { low, high, guess, .. } if low == high => say!(language, GuessLast, guess),
        Step::Guess { low, high, guess, survives: true, .. } => say!(language, GuessLives, low, high, guess),
        Step::Guess { low, high, guess, .. } => say!(language, GuessDies, low, high, guess),
        Step::Route { route, best } => {
            let mut arrows = "(0,0) ".to_owned();
            for pair in route.windows(2).take(MAX_ARROWS) {
                let (from, to) = (pair[0].0, pair[1].0);
                arrows.push(if from.row == to.row { '→' } else { '↓' });
            }
            if route.len() - 1 > MAX_ARROWS {
                arrows.push('…');
            }
            let end = route[route.len() - 1].1;
            say!(language, RouteStep, arrows, end.lowest, end.least_start(), best)
        }
    }
}

/// What to ask a learner before a step.
pub(super) struct Prediction {
    pub(super) question: String,
    pub(super) answer: i64,
    /// Likely wrong answers, each with its hint. Of two that are equal, the first is used.
    pub(super) wrong_answers: Vec<(i64, String)>,
}

pub(super) fn prediction(step: &Step, puzzle: &Puzzle, language: Language) -> Option<Prediction> {
    let mut wrong_answers = Vec::new();
    let (question, answer) = match step {
        &Step::Need { at, below, right, need } => {
            let (gain, next) = (puzzle[at], cheaper(below, right));
            wrong_answers.push((next - gain, say!(language, HintClamp)));
            if need == 1 {
                wrong_answers.push((0, say!(language, HintClamp)));
            }
            if at == puzzle.goal() {
                wrong_answers.push((need - 1, say!(language, HintAlive)));
            }
            let dearer = below.max(right).unwrap_or(next);
            wrong_answers.push(((dearer - gain).max(1), say!(language, HintWorse)));
            wrong_answers.push((next + gain, say!(language, HintSign)));
            (say!(language, Ask, at), need)
        }
        Step::Lowest { at, onward, lowest } => {
            if let Some(&worse) = onward.iter().min() {
                wrong_answers.push((puzzle[*at] + worse.min(0), say!(language, HintWorse)));
            }
            (say!(language, Ask, at), *lowest)
        }
        Step::Forward { at, kept, .. } => (say!(language, AskLowest, at), kept.lowest),
        _ => return None,
    };
    wrong_answers.retain(|(wrong, _)| *wrong != answer);
    Some(Prediction { question, answer, wrong_answers })
}
