//! Forward, for a guessed start, and bisecting on the guess.

use lowwater::Pos;

use super::trace::{Trace, TraceStep, Value};
use crate::puzzle::Puzzle;

/// With the start fixed, more health is always better, so one number a cell is enough. And if a
/// start survives, so does every larger one: the least can be found by halving.
pub fn bisect(puzzle: &Puzzle, trace: &mut Trace) -> i64 {
    // Enough to pay every loss on one route: along the top, then down the right side.
    let on_route = |at: &Pos| at.row == 0 || at.col == puzzle.goal().col;
    let enough = 1 + puzzle
        .cells()
        .filter(on_route)
        .map(|at| (-puzzle[at]).max(0))
        .sum::<i64>();

    let (mut low, mut high) = (1, enough);
    // One table serves every guess: on a tall grid, making its rows costs more than filling them.
    let mut health = vec![vec![None; puzzle.cols()]; puzzle.rows()];
    loop {
        let guess = low + (high - low) / 2;
        fill_most_health(puzzle, guess, &mut health);
        let survives = health[puzzle.goal().row][puzzle.goal().col].is_some();
        trace.step(puzzle.cell_count(), || TraceStep::Guess {
            low,
            high,
            guess,
            survives,
        });
        if low == high {
            trace.finish(puzzle, |row, col| {
                health[row][col].map_or(Value::Nothing, Value::Number)
            });
            return guess;
        }
        if survives {
            high = guess;
        } else {
            low = guess + 1;
        }
    }
}

/// Fills in the most health with which the knight can stand in each cell, or `None` if he cannot.
pub(crate) fn fill_most_health(puzzle: &Puzzle, start: i64, table: &mut [Vec<Option<i64>>]) {
    for (row, gains) in puzzle.gains().iter().enumerate() {
        for (col, gain) in gains.iter().enumerate() {
            let above = if row > 0 { table[row - 1][col] } else { None };
            let left = if col > 0 { table[row][col - 1] } else { None };
            // `None` is less than any number, so `max` prefers a living knight.
            let before = if row == 0 && col == 0 {
                Some(start)
            } else {
                above.max(left)
            };
            table[row][col] = before
                .map(|health| health + gain)
                .filter(|&health| health >= 1);
        }
    }
}
