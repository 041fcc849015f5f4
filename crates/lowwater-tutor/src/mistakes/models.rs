//! Wrong solutions to the puzzle, with the parts in which they differ left open.

use lowwater::Pos;

use crate::methods::trace::Pair;
use crate::puzzle::Puzzle;

/// One wrong solution: the answer that it gives on any puzzle.
pub(crate) type Model = Box<dyn Fn(&Puzzle) -> i64>;

/// The goal's need, clamped at `least`.
pub(super) fn goal_need(least: i64) -> impl Fn(i64) -> i64 {
    move |gain| (1 - gain).max(least)
}

/// A table filled from the goal. `goal` makes the base case of the goal's gain, `choose` picks one
/// of two neighbours, and `step` makes a cell of that neighbour and the cell's gain.
pub(super) fn backward(
    puzzle: &Puzzle,
    goal: impl Fn(i64) -> i64,
    choose: fn(i64, i64) -> i64,
    step: fn(i64, i64) -> i64,
) -> i64 {
    // One row is enough: a column holds the cell below until it is overwritten.
    let mut row = vec![0; puzzle.cols()];
    for at in puzzle.cells().rev() {
        row[at.col] = match puzzle.after(at).map(|next| row[next.col]).reduce(choose) {
            Some(next) => step(next, puzzle[at]),
            None => goal(puzzle[at]),
        };
    }
    row[0]
}

pub(super) fn best_total(puzzle: &Puzzle) -> i64 {
    backward(puzzle, |gain| 1 - gain, i64::min, |next, gain| next - gain)
}

pub(super) fn clamped_at_zero(puzzle: &Puzzle, goal: impl Fn(i64) -> i64) -> i64 {
    backward(puzzle, goal, i64::min, |next, gain| (next - gain).max(0)).max(1)
}

/// The largest sum of the cells' sizes along any route: no total can be farther from 0.
pub(crate) fn total_bound(puzzle: &Puzzle) -> i64 {
    backward(puzzle, i64::abs, i64::max, |next, gain| next + gain.abs())
}

pub(super) fn greedy(puzzle: &Puzzle, ties_go_right: bool) -> i64 {
    let mut at = Pos::new(0, 0);
    let mut way = Pair::start(puzzle[at]);
    while let Some(next) = puzzle
        .after(at)
        .max_by_key(|&to| (puzzle[to], (to.row == at.row) == ties_go_right))
    {
        at = next;
        way = way.then(puzzle[at]);
    }
    way.least_start()
}
