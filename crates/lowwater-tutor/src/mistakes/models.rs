//! Wrong solutions to the puzzle, with the parts in which they differ left open.

use lowwater::Pos;

use crate::methods::trace::Pair;
use crate::puzzle::Puzzle;

/// One wrong solution: the answer that it gives on any puzzle.
pub(crate) type Model = Box<dyn Fn(&Puzzle) -> i64>;

/// Whether the way from the left is kept over the way from above, when the two tie.
pub(super) type TieBreak = fn(above: Pair, left: Pair) -> bool;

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
    while let Some(next) = puzzle.after(at).max_by_key(|&to| (puzzle[to], (to.row == at.row) == ties_go_right)) {
        at = next;
        way = way.then(puzzle[at]);
    }
    way.least_start()
}

/// `forward` under each tie-break, with `lowest` starting at the first gain or at 0.
pub(super) fn forward_models(border_forgets: bool) -> Vec<Model> {
    let tie_breaks: [TieBreak; 4] =
        [|_, _| false, |_, _| true, |above, left| left.total > above.total, |above, left| left.total < above.total];
    let mut models: Vec<Model> = Vec::new();
    for left_wins_tie in tie_breaks {
        for starts_at_zero in [false, true] {
            let variant = Forward { left_wins_tie, starts_at_zero, border_forgets };
            models.push(Box::new(move |puzzle| variant.answer(puzzle)));
        }
    }
    models
}

/// One way of writing `forward`.
struct Forward {
    left_wins_tie: TieBreak,
    /// The lowest total counts the 0 before the first cell.
    starts_at_zero: bool,
    /// In the first row and column, the lowest total is just the current one.
    border_forgets: bool,
}

impl Forward {
    fn answer(&self, puzzle: &Puzzle) -> i64 {
        let better = |above: Pair, left: Pair| {
            let left_wins =
                left.lowest > above.lowest || (left.lowest == above.lowest && (self.left_wins_tie)(above, left));
            if left_wins { left } else { above }
        };
        let mut row = vec![Pair::start(0); puzzle.cols()];
        for at in puzzle.cells() {
            let gain = puzzle[at];
            let mut kept = match puzzle.before(at).map(|from| row[from.col].then(gain)).reduce(better) {
                Some(way) => way,
                None if self.starts_at_zero => Pair::start(0).then(gain),
                None => Pair::start(gain),
            };
            if self.border_forgets && (at.row == 0 || at.col == 0) {
                kept.lowest = if self.starts_at_zero { kept.total.min(0) } else { kept.total };
            }
            row[at.col] = kept;
        }
        row[puzzle.cols() - 1].least_start()
    }
}
