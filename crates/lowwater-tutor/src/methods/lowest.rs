//! Backward, holding how low the running total dips on the safest route from each cell.

use lowwater::Pos;

use super::trace::{Trace, TraceStep, Value};
use crate::puzzle::Puzzle;

/// `lowest[row][col]` is the larger, over the moves that exist, of `min(gain, gain + next)`.
///
/// It fills the table by columns, to show that the order is free as long as both neighbours are
/// ready. In every cell, `need = max(1, 1 - lowest)`.
pub fn lowest(puzzle: &Puzzle, trace: &mut Trace) -> i64 {
    let mut table = vec![vec![0; puzzle.cols()]; puzzle.rows()];
    for col in (0..puzzle.cols()).rev() {
        for row in (0..puzzle.rows()).rev() {
            let at = Pos::new(row, col);
            let gain = puzzle[at];
            let onward = puzzle.after(at).map(|next| table[next.row][next.col]);
            // The goal has no move, and holds its own gain.
            let lowest = onward
                .clone()
                .map(|next| gain.min(gain + next))
                .max()
                .unwrap_or(gain);
            trace.step(1, || TraceStep::Lowest {
                at,
                onward: onward.collect(),
                lowest,
            });
            table[row][col] = lowest;
        }
    }
    trace.finish(puzzle, |row, col| Value::Number(table[row][col]));
    (1 - table[0][0]).max(1)
}
