//! Walking every route.

use lowwater::Pos;

use super::method::BUDGET;
use super::trace::{Pair, Step, Trace, Value};
use crate::puzzle::Puzzle;

/// The definition itself: the least, over all routes, of what the route needs. Their number grows
/// exponentially, so if it would enter more than [`BUDGET`] cells it returns `None`.
pub fn paths(puzzle: &Puzzle, trace: &mut Trace) -> Option<i64> {
    if !is_within_budget(puzzle) {
        return None;
    }
    let start = Pos::new(0, 0);
    let mut to_try = vec![(start, Pair::start(puzzle[start]))];
    let (mut route, mut best_route) = (Vec::new(), Vec::new());
    let (mut best, mut entered) = (i64::MAX, 0);

    while let Some((at, pair)) = to_try.pop() {
        // Back up to the fork: a cell is always `row + col` steps from the start.
        route.truncate(at.row + at.col);
        route.push((at, pair));
        to_try.extend(puzzle.after(at).map(|next| (next, pair.then(puzzle[next]))));
        entered += 1;
        if at == puzzle.goal() {
            if pair.least_start() < best {
                (best, best_route) = (pair.least_start(), route.clone());
            }
            trace.step(std::mem::take(&mut entered), || Step::Route { route: route.clone(), best });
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
