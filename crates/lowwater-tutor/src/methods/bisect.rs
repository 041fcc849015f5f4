//! Forward, for a guessed start, and bisecting on the guess.

use lowwater::Pos;

use super::{Trace, Value, Why};
use crate::Puzzle;

/// With the start fixed, more health is always better, so one number a cell is enough. And if a
/// start survives, so does every larger one: the least can be found by halving.
pub fn bisect(puzzle: &Puzzle, trace: &mut Trace) -> i64 {
    // Enough to pay every loss on one route: along the top, then down the right side.
    let on_route = |at: &Pos| at.row == 0 || at.col == puzzle.goal().col;
    let enough = 1 + puzzle.cells().filter(on_route).map(|at| (-puzzle[at]).max(0)).sum::<i64>();

    let (mut low, mut high) = (1, enough);
    loop {
        let guess = low + (high - low) / 2;
        let health = most_health(puzzle, guess);
        let survives = health[puzzle.goal().row][puzzle.goal().col].is_some();
        trace.step(puzzle.cell_count(), || Why::Guess { low, high, guess, survives, health: health.clone() });
        if low == high {
            trace.finish(puzzle, |row, col| health[row][col].map_or(Value::Nothing, Value::Number));
            return guess;
        }
        (low, high) = if survives { (low, guess) } else { (guess + 1, high) };
    }
}

/// The most health with which the knight can stand in each cell, or `None` if he cannot.
fn most_health(puzzle: &Puzzle, start: i64) -> Vec<Vec<Option<i64>>> {
    let mut table = vec![vec![None; puzzle.cols()]; puzzle.rows()];
    for at in puzzle.cells() {
        let best_neighbour = puzzle.before(at).map(|from| table[from.row][from.col]).max();
        let before = best_neighbour.unwrap_or(Some(start));
        table[at.row][at.col] = before.map(|health| health + puzzle[at]).filter(|&health| health >= 1);
    }
    table
}
