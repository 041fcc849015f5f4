//! Recognising a wrong forward table that matches no model, by what all of its kind have in common.

use std::collections::HashMap;

use super::grids;
use super::outcome::Reply;
use super::pace::Paced;
use super::rules::Judge;
use super::runner::RunError;
use crate::generate::{Kind, Random};
use crate::methods::trace::Pair;
use crate::puzzle::Puzzle;
use crate::words::hints::{Hint, ONE_WAY_A_CELL, RUNNING_NEED};

/// The hint for the kind of forward table that the solution behaves as, if any.
pub(super) fn hint(
    runner: &Paced,
    judge: Judge,
    failing: &Puzzle,
    random: &mut Random,
) -> Result<Option<Hint>, RunError> {
    if !has_clear_choices(failing) && keeps_one_way(runner, judge, random)? {
        return Ok(Some(ONE_WAY_A_CELL));
    }
    let allows_single_rows = *judge.sides().start() == 1;
    Ok((allows_single_rows && carries_one_number(runner)?).then_some(RUNNING_NEED))
}

/// Whether it is wrong on every dilemma, and right wherever the best way into each cell is plain.
fn keeps_one_way(runner: &Paced, judge: Judge, random: &mut Random) -> Result<bool, RunError> {
    let dilemmas = grids::dilemmas(&[2, 7, 100]).concat();
    let Some(replies) = runner.ask_each(&dilemmas)? else {
        return Ok(false);
    };
    for (pair, replies) in dilemmas.chunks(2).zip(replies.chunks(2)) {
        let gives_numbers = replies
            .iter()
            .all(|reply| matches!(reply, Reply::Number(_)));
        if !gives_numbers || (replies[0].solves(&pair[0]) && replies[1].solves(&pair[1])) {
            return Ok(false);
        }
    }

    // Small grids are clear more often, so each shape gets its own share.
    let share = if runner.is_slow_to_ask() { 8 } else { 40 };
    let mut clear = Vec::new();
    for (rows, cols) in [
        (1, 4),
        (4, 1),
        (2, 2),
        (2, 3),
        (3, 2),
        (2, 4),
        (4, 2),
        (3, 3),
    ] {
        let drawn =
            (0..3000).map(|_| judge.fitted(&random.puzzle(rows, cols, Kind::Uniform, -20..=12)));
        clear.extend(drawn.filter(has_clear_choices).take(share));
    }
    Ok(!clear.is_empty() && runner.solves_all(&clear)?)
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
