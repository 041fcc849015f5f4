//! Backward, holding the least start from each cell.

use lowwater::Pos;

use super::trace::{Trace, TraceStep, Value};
use crate::puzzle::Puzzle;

const INFINITY: i64 = i64::MAX;

/// `need[row][col] = max(1, min(below, right) - gain)`, from the goal back to the start.
///
/// The table has a helper row and column. They hold infinity, which no `min` picks, except beside
/// the goal, where a 1 says that the knight must leave it alive.
pub fn need(puzzle: &Puzzle, trace: &mut Trace) -> i64 {
    let (rows, cols) = (puzzle.rows(), puzzle.cols());
    let mut table = vec![vec![INFINITY; cols + 1]; rows + 1];
    table[rows][cols - 1] = 1;
    table[rows - 1][cols] = 1;

    for row in (0..rows).rev() {
        for col in (0..cols).rev() {
            let at = Pos::new(row, col);
            let below = table[row + 1][col];
            let right = table[row][col + 1];
            let need = (below.min(right) - puzzle[at]).max(1);
            table[row][col] = need;
            trace.step(1, || TraceStep::Need {
                at,
                below: finite(below),
                right: finite(right),
                need,
            });
        }
    }
    trace.finish(puzzle, |row, col| Value::Number(table[row][col]));
    table[0][0]
}

fn finite(need: i64) -> Option<i64> {
    (need != INFINITY).then_some(need)
}
