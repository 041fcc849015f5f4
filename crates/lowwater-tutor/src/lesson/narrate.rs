//! A method and its steps in words.

use crate::methods::method::Method;
use crate::methods::trace::{TraceStep, Value};
use crate::puzzle::Puzzle;
use crate::words::{Language, say};

/// A longer route is cut short.
const MAX_ARROWS: usize = 60;

/// What a reader calls the method.
pub(super) fn title(method: Method, language: Language) -> String {
    match method {
        Method::Need => say!(language, NameNeed),
        Method::Lowest => say!(language, NameLowest),
        Method::Forward => say!(language, NameForward),
        Method::Pareto => say!(language, NamePareto),
        Method::Bisect => say!(language, NameBisect),
        Method::Paths => say!(language, NamePaths),
    }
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

pub(super) fn verdict(
    method: Method,
    is_right: bool,
    puzzle: &Puzzle,
    language: Language,
) -> String {
    match (method, is_right) {
        (Method::Forward, true) if has_one_route(puzzle) => say!(language, OneRouteHere),
        (Method::Forward, true) => say!(language, LuckyHere),
        (Method::Forward, false) => say!(language, WrongHere),
        _ => say!(language, Right),
    }
}

pub(super) fn has_one_route(puzzle: &Puzzle) -> bool {
    puzzle.rows() == 1 || puzzle.cols() == 1
}

/// A number as it is written after a plus or a minus.
pub(super) fn operand(number: i64) -> String {
    if number < 0 {
        format!("({number})")
    } else {
        number.to_string()
    }
}

/// The smaller of the needs beside a cell. `None` is infinity.
pub(super) fn cheaper(below: Option<i64>, right: Option<i64>) -> i64 {
    below
        .into_iter()
        .chain(right)
        .min()
        .expect("every cell has a finite neighbour")
}

/// The recurrence, with the needs below and to the right of a cell put in. `None` is infinity.
pub(super) fn need_arithmetic(neighbours: [Option<i64>; 2], gain: i64) -> String {
    let unclamped = cheaper(neighbours[0], neighbours[1]) - gain;
    let [below, right] =
        neighbours.map(|need| need.map_or("∞".to_owned(), |need| need.to_string()));
    format!(
        "max(1, min({below}, {right}) - {}) = max(1, {unclamped}) = {}",
        operand(gain),
        unclamped.max(1)
    )
}

/// The step's arithmetic, spelled out.
pub(super) fn step(step: &TraceStep, puzzle: &Puzzle, language: Language) -> String {
    match step {
        &TraceStep::Need {
            at, below, right, ..
        } => format!("need{at} = {}", need_arithmetic([below, right], puzzle[at])),
        TraceStep::Lowest { at, onward, lowest } => {
            let gain = puzzle[*at];
            match &onward
                .iter()
                .map(|&next| format!("min({gain}, {gain} + {})", operand(next)))
                .collect::<Vec<_>>()[..]
            {
                [] => say!(language, LowestGoal, at, lowest),
                [only] => format!("lowest{at} = {only} = {lowest}"),
                both => format!("lowest{at} = max({}) = {lowest}", both.join(", ")),
            }
        }
        TraceStep::Forward {
            at,
            candidates,
            kept,
        } => match candidates[..] {
            [above, left] => say!(language, ForwardChoice, at, above, left, kept),
            [_] => say!(language, ForwardOnly, at, puzzle[*at], kept),
            _ => say!(language, ForwardStart, at, kept),
        },
        TraceStep::Pareto {
            at,
            candidates,
            kept,
        } => {
            say!(
                language,
                ParetoStep,
                at,
                candidates,
                kept.len(),
                Value::Pairs(kept.clone())
            )
        }
        TraceStep::Guess {
            low, high, guess, ..
        } if low == high => say!(language, GuessLast, guess),
        TraceStep::Guess {
            low,
            high,
            guess,
            survives: true,
            ..
        } => say!(language, GuessLives, low, high, guess),
        TraceStep::Guess {
            low, high, guess, ..
        } => say!(language, GuessDies, low, high, guess),
        TraceStep::Route { route, best } => {
            let mut arrows = "(0,0) ".to_owned();
            for pair in route.windows(2).take(MAX_ARROWS) {
                let (from, to) = (pair[0].0, pair[1].0);
                arrows.push(if from.row == to.row { '→' } else { '↓' });
            }
            if route.len() - 1 > MAX_ARROWS {
                arrows.push('…');
            }
            let end = route[route.len() - 1].1;
            say!(
                language,
                RouteStep,
                arrows,
                end.lowest,
                end.least_start(),
                best
            )
        }
    }
}
