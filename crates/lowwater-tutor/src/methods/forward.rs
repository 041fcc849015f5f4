//! Forward, holding one pair a cell. **This method is wrong**, and is here to show why.

use super::trace::{Pair, Trace, TraceStep, Value};
use crate::puzzle::Puzzle;

/// **Wrong on purpose.** Of the ways into a cell it keeps the one whose lowest total is higher,
/// and on a tie the one from above. The way that it drops may have had the higher total, which a
/// later loss can make decisive.
pub fn forward(puzzle: &Puzzle, trace: &mut Trace) -> i64 {
    forward_with(puzzle, trace, |pair| pair.lowest)
}

/// Keeps the way with the higher `score`, and on a tie the one from above.
pub(crate) fn forward_with<S: Ord>(
    puzzle: &Puzzle,
    trace: &mut Trace,
    score: impl Fn(Pair) -> S,
) -> i64 {
    let mut table = vec![vec![Pair::start(0); puzzle.cols()]; puzzle.rows()];
    for at in puzzle.cells() {
        let gain = puzzle[at];
        let candidates = puzzle
            .before(at)
            .map(|from| table[from.row][from.col].then(gain));
        let better = |above: Pair, left: Pair| {
            if score(left) > score(above) {
                left
            } else {
                above
            }
        };
        let kept = candidates
            .clone()
            .reduce(better)
            .unwrap_or(Pair::start(gain));
        trace.step(1, || TraceStep::Forward {
            at,
            candidates: candidates.collect(),
            kept,
        });
        table[at.row][at.col] = kept;
    }
    trace.finish(puzzle, |row, col| Value::Pair(table[row][col]));
    let goal = puzzle.goal();
    table[goal.row][goal.col].least_start()
}
