//! Recognising a wrong forward table that matches no model, by what all of its kind have in common.
//!
//! Such a table often has a second slip: it is off by one, or wrong in its first cell, its last cell
//! or along a border. So it is also tried on *framed* grids, where no such slip counts for much.

use std::collections::HashMap;

use super::grids;
use super::outcome::Reply;
use super::pace::Paced;
use super::rules::{Judge, MAX_GAIN};
use super::runner::RunError;
use crate::generate::{Kind, Random};
use crate::methods::trace::Pair;
use crate::mistakes::forward::running_need;
use crate::puzzle::Puzzle;
use crate::words::hints::{Hint, ONE_WAY_A_CELL, RUNNING_NEED, SECOND_SLIP};

/// The gains of a framed grid are multiples of this, so that an answer which is a few points off
/// still shows which way was taken.
const UNIT: i64 = 30;

/// The hint for the kind of forward table that the solution behaves as, if any.
pub(super) fn hint(
    runner: &Paced,
    judge: Judge,
    failing: &Puzzle,
    random: &mut Random,
) -> Result<Option<Hint>, RunError> {
    if !fails_dilemmas(runner)? {
        return Ok(None);
    }
    if !has_clear_choices(failing) && keeps_one_way(runner, judge, random)? {
        return Ok(Some(ONE_WAY_A_CELL));
    }
    let allows_single_rows = *judge.sides().start() == 1;
    if allows_single_rows && carries_one_number(runner)? {
        return Ok(Some(RUNNING_NEED));
    }

    let clear = clear_grids(runner, |rows, cols| {
        let drawn = random.puzzle(rows, cols, Kind::Uniform, -4..=4);
        Puzzle::from_fn(rows, cols, |row, col| UNIT * drawn.gains()[row][col])
    });
    let clear: Vec<Puzzle> = clear.iter().map(framed).collect();
    let Some(replies) = runner.ask_each(&clear)? else {
        return Ok(None);
    };
    let follows = |model: fn(&Puzzle) -> i64| {
        let mut pairs = clear.iter().zip(&replies);
        pairs.all(|(grid, reply)| is_near(reply, model(grid)))
    };
    Ok(if follows(Puzzle::least_start) {
        Some(SECOND_SLIP)
    } else {
        follows(running_need).then_some(RUNNING_NEED)
    })
}

/// Whether it is far out on one grid of every dilemma, as no right method with a small slip is.
pub(super) fn fails_dilemmas(runner: &Paced) -> Result<bool, RunError> {
    let dilemmas = grids::dilemmas(&[UNIT]).concat();
    let dilemmas: Vec<Puzzle> = dilemmas.iter().map(framed).collect();
    fails_each_pair(runner, &dilemmas, |grid, reply| {
        is_near(reply, grid.least_start())
    })
}

/// The grid within a border of walls, which leave a way in and a way out through cells of 0.
fn framed(inner: &Puzzle) -> Puzzle {
    let rows = inner.rows() + 2;
    let cols = inner.cols() + 2;
    Puzzle::from_fn(rows, cols, |row, col| {
        if (1..rows - 1).contains(&row) && (1..cols - 1).contains(&col) {
            inner.gains()[row - 1][col - 1]
        } else if row + col <= 1 || row + col >= rows + cols - 3 {
            0
        } else {
            -MAX_GAIN
        }
    })
}

/// A lowest total that is returned in place of a need counts too.
fn is_near(reply: &Reply, need: i64) -> bool {
    reply
        .number()
        .is_some_and(|answer| answer.saturating_abs().abs_diff(need) < UNIT.unsigned_abs() / 2)
}

/// Whether it gives numbers on all the grids, and passes no two that make a pair.
fn fails_each_pair(
    runner: &Paced,
    grids: &[Puzzle],
    passes: impl Fn(&Puzzle, &Reply) -> bool,
) -> Result<bool, RunError> {
    let Some(replies) = runner.ask_each(grids)? else {
        return Ok(false);
    };
    let gives_numbers = replies.iter().all(|reply| reply.number().is_some());
    let passes_a_pair = grids
        .chunks(2)
        .zip(replies.chunks(2))
        .any(|(pair, replies)| passes(&pair[0], &replies[0]) && passes(&pair[1], &replies[1]));
    Ok(gives_numbers && !passes_a_pair)
}

/// Whether it is wrong on every dilemma, and right wherever the best way into each cell is plain.
fn keeps_one_way(runner: &Paced, judge: Judge, random: &mut Random) -> Result<bool, RunError> {
    let dilemmas = grids::dilemmas(&[2, 7, 100]).concat();
    if !fails_each_pair(runner, &dilemmas, |grid, reply| reply.solves(grid))? {
        return Ok(false);
    }
    let clear = clear_grids(runner, |rows, cols| {
        judge.fitted(&random.puzzle(rows, cols, Kind::Uniform, -20..=12))
    });
    Ok(!clear.is_empty() && runner.solves_all(&clear)?)
}

/// Small grids with clear choices, from among those that `draw` gives for a shape.
fn clear_grids(runner: &Paced, mut draw: impl FnMut(usize, usize) -> Puzzle) -> Vec<Puzzle> {
    const SHAPES: [(usize, usize); 10] = [
        (1, 4),
        (4, 1),
        (2, 2),
        (2, 3),
        (3, 2),
        (2, 4),
        (4, 2),
        (3, 3),
        (2, 5),
        (5, 2),
    ];
    // Small grids are clear more often, so each shape gets its own share.
    let share = if runner.is_slow_to_ask() { 8 } else { 40 };
    let mut clear = Vec::new();
    for (rows, cols) in SHAPES {
        let drawn = (0..3000).map(|_| draw(rows, cols));
        clear.extend(drawn.filter(has_clear_choices).take(share));
    }
    clear
}

/// Whether, wherever two ways meet, one has both the higher total and the smaller least start.
fn has_clear_choices(puzzle: &Puzzle) -> bool {
    let beats =
        |one: Pair, other: Pair| one.total > other.total && one.least_start() < other.least_start();
    let mut row = vec![Pair::start(0); puzzle.cols()];
    for at in puzzle.cells() {
        let ways: Vec<Pair> = puzzle.before(at).map(|from| row[from.col]).collect();
        let gain = puzzle[at];
        row[at.col] = match ways[..] {
            [] => Pair::start(gain),
            [only] => only.then(gain),
            [above, left] if beats(above, left) => above.then(gain),
            [above, left] if beats(left, above) => left.then(gain),
            _ => return false,
        };
    }
    true
}

/// Whether its answer on a row follows from the last cell and its answer without that cell. A
/// backward table's follows from the first cell and the answer without that.
fn carries_one_number(runner: &Paced) -> Result<bool, RunError> {
    const GAINS: [i64; 4] = [-5, -2, 1, 4];
    let mut rows = Vec::new();
    for first in GAINS {
        rows.push(vec![first]);
        for second in GAINS {
            rows.push(vec![first, second]);
            rows.extend(GAINS.map(|third| vec![first, second, third]));
        }
    }
    let puzzles: Vec<Puzzle> = rows
        .iter()
        .map(|row| Puzzle::from_fn(1, row.len(), |_, col| row[col]))
        .collect();
    let Some(replies) = runner.ask_each(&puzzles)? else {
        return Ok(false);
    };
    let mut answers = HashMap::new();
    for (row, reply) in rows.iter().zip(replies) {
        let Reply::Number(answer) = reply else {
            return Ok(false);
        };
        answers.insert(row.as_slice(), answer);
    }

    let mut from_start = HashMap::new();
    let mut from_goal = HashMap::new();
    let mut fits_forward = true;
    let mut fits_backward = true;
    for row in rows.iter().filter(|row| row.len() > 1) {
        let answer = answers[row.as_slice()];
        let last = row.len() - 1;
        fits_forward &= *from_start
            .entry((answers[&row[..last]], row[last]))
            .or_insert(answer)
            == answer;
        fits_backward &= *from_goal
            .entry((answers[&row[1..]], row[0]))
            .or_insert(answer)
            == answer;
    }
    // If no two rows had the same answer, any rule would fit.
    let was_tested = from_start.len() < rows.len() / 2;
    Ok(fits_forward && was_tested && !fits_backward)
}
