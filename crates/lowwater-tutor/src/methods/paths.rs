//! Walking every route.

use lowwater::Pos;

use super::method::BUDGET;
use super::trace::{Pair, Trace, TraceStep, Value};
use crate::puzzle::Puzzle;

/// The definition itself: the least, over all routes, of what the route needs. Their number grows
/// exponentially, so if it would enter more than [`BUDGET`] cells it returns `None`.
pub fn paths(puzzle: &Puzzle, trace: &mut Trace) -> Option<i64> {
    if !is_within_budget(puzzle) {
        return None;
    }
    let start = Pos::new(0, 0);
    let first = (start, Pair::start(puzzle[start]));
    let mut to_try = vec![first];
    let mut route = vec![first; puzzle.rows() + puzzle.cols() - 1];
    let mut best_route = Vec::new();
    let mut best = i64::MAX;
    let mut entered = 0;

    while let Some((from, mut pair)) = to_try.pop() {
        // Walk right to the end of the row, and leave each move down to be tried later.
        let row = from.row;
        let gains = &puzzle.gains()[row];
        let gains_below = puzzle.gains().get(row + 1);
        for col in from.col..gains.len() {
            if col > from.col {
                pair = pair.then(gains[col]);
            }
            // A cell is always `row + col` steps from the start, so the route up to the fork stays.
            route[row + col] = (Pos::new(row, col), pair);
            if let Some(below) = gains_below {
                to_try.push((Pos::new(row + 1, col), pair.then(below[col])));
            }
            entered += 1;
        }
        if gains_below.is_none() {
            if pair.least_start() < best {
                (best, best_route) = (pair.least_start(), route.clone());
            }
            trace.step(std::mem::take(&mut entered), || TraceStep::Route {
                route: route.clone(),
                best,
            });
        }
    }
    trace.finish(puzzle, |row, col| match best_route[row + col] {
        (at, pair) if at.row == row => Value::Number(pair.total),
        _ => Value::Nothing,
    });
    Some(best)
}

/// The walk enters one cell fewer than `rows + cols` choose `rows`.
pub(super) fn is_within_budget(puzzle: &Puzzle) -> bool {
    let mut binomial = 1;
    for row in 1..=puzzle.rows() as u64 {
        binomial = binomial * (puzzle.cols() as u64 + row) / row;
        if binomial - 1 > BUDGET {
            return false;
        }
    }
    true
}
