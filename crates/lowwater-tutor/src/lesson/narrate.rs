//! A method and its steps in words.

use super::Language;
use super::catalogue::say;
use crate::Puzzle;
use crate::methods::{Method, Value, Why};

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
pub(super) fn step(why: &Why, puzzle: &Puzzle, language: Language) -> String {
    match why {
        &Why::Need { at, below, right, need } => {
            let unclamped = cheaper(below, right) - puzzle[at];
            let [below, right] = [below, right].map(|need| need.map_or("∞".to_owned(), |need| need.to_string()));
            format!("need{at} = max(1, min({below}, {right}) - {}) = max(1, {unclamped}) = {need}", operand(puzzle[at]))
        }
        Why::Lowest { at, onward, lowest } => {
            let gain = puzzle[*at];
            match &onward.iter().map(|&next| format!("min({gain}, {gain} + {})", operand(next))).collect::<Vec<_>>()[..]
            {
                [] => say!(language, LowestGoal, at, lowest),
                [only] => format!("lowest{at} = {only} = {lowest}"),
                both => format!("lowest{at} = max({}) = {lowest}", both.join(", ")),
            }
        }
        Why::Forward { at, candidates, kept } => match candidates[..] {
            [above, left] => say!(language, ForwardChoice, at, above, left, kept),
            [_] => say!(language, ForwardOnly, at, puzzle[*at], kept),
            _ => say!(language, ForwardStart, at, kept),
        },
        Why::Pareto { at, candidates, kept } => {
            say!(language, ParetoStep, at, candidates, kept.len(), Value::Pairs(kept.clone()))
        }
        Why::Guess { low, high, guess, .. } if low == high => say!(language, GuessLast, guess),
        Why::Guess { low, high, guess, survives: true, .. } => say!(language, GuessLives, low, high, guess),
        Why::Guess { low, high, guess, .. } => say!(language, GuessDies, low, high, guess),
        Why::Route { route, best } => {
            let arrows = route.windows(2).take(60).map(|step| if step[0].0.row == step[1].0.row { '→' } else { '↓' });
            let arrows: String = "(0,0) ".chars().chain(arrows).chain((route.len() > 61).then_some('…')).collect();
            let end = route[route.len() - 1].1;
            say!(language, RouteStep, arrows, end.lowest, end.least_start(), best)
        }
    }
}

/// What to ask a learner before a step, the answer, and a hint for each likely slip.
type Prediction = (String, i64, Vec<(i64, String)>);

pub(super) fn prediction(why: &Why, puzzle: &Puzzle, language: Language) -> Option<Prediction> {
    match why {
        &Why::Need { at, below, right, need } => {
            let (gain, next) = (puzzle[at], cheaper(below, right));
            let dearer = below.max(right).unwrap_or(next);
            let slips = [
                (next - gain, say!(language, HintClamp)),
                (if need == 1 { 0 } else { need }, say!(language, HintClamp)),
                (if at == puzzle.goal() { need - 1 } else { need }, say!(language, HintAlive)),
                ((dearer - gain).max(1), say!(language, HintWorse)),
                (next + gain, say!(language, HintSign)),
            ];
            Some((say!(language, Ask, at), need, slips.into_iter().filter(|(slip, _)| *slip != need).collect()))
        }
        Why::Lowest { at, onward, lowest } => {
            let worse = onward.iter().map(|next| puzzle[*at] + next.min(&0)).min().filter(|worse| worse != lowest);
            Some((
                say!(language, Ask, at),
                *lowest,
                worse.map(|worse| (worse, say!(language, HintWorse))).into_iter().collect(),
            ))
        }
        Why::Forward { at, kept, .. } => Some((say!(language, AskLowest, at), kept.lowest, Vec::new())),
        _ => None,
    }
}
