//! Forward, holding every pair that might still win.

use std::cmp::Reverse;

use super::method::BUDGET;
use super::trace::{Pair, Trace, TraceStep, Value};
use crate::puzzle::Puzzle;

/// Mends [`forward`](super::forward()) by dropping a pair only when another equals or beats it on
/// both counts. The lists can grow long: past [`BUDGET`] pairs it gives up, and returns `None`.
pub fn pareto(puzzle: &Puzzle, trace: &mut Trace) -> Option<i64> {
    let mut table = vec![vec![Vec::<Pair>::new(); puzzle.cols()]; puzzle.rows()];
    for at in puzzle.cells() {
        let gain = puzzle[at];
        let mut pairs: Vec<Pair> = puzzle
            .before(at)
            .flat_map(|from| &table[from.row][from.col])
            .map(|pair| pair.then(gain))
            .collect();
        if pairs.is_empty() {
            pairs.push(Pair::start(gain));
        }
        let candidates = pairs.len();

        // In order of falling `lowest`, a pair is worth keeping only if its total is a new record.
        pairs.sort_by_key(|pair| Reverse((pair.lowest, pair.total)));
        pairs.dedup_by(|later, kept| later.total <= kept.total);

        trace.step(candidates, || TraceStep::Pareto {
            at,
            candidates,
            kept: pairs.clone(),
        });
        // A copy has no spare room, which would add up over a million lists.
        table[at.row][at.col] = pairs.to_vec();
        if trace.work() > BUDGET {
            return None;
        }
    }
    let goal = puzzle.goal();
    let answer = table[goal.row][goal.col][0].least_start();
    trace.finish(puzzle, |row, col| {
        Value::Pairs(std::mem::take(&mut table[row][col]))
    });
    Some(answer)
}
