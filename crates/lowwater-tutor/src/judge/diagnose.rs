//! Naming a mistake from behaviour alone. A wrong name is worse than none.

use lowwater::Pos;

use super::cause::Cause;
use super::outcome::{Failure, Reply, WrongStart};
use super::pace::Paced;
use super::rules::{Judge, MAX_GAIN};
use super::runner::RunError;
use super::{forward_signs, grids};
use crate::generate::{Kind, Random};
use crate::mistakes::hints;
use crate::mistakes::known::Mistake;
use crate::mistakes::models::{Model, total_bound};
use crate::puzzle::Puzzle;
use crate::words::hints::{Hint, INFINITY_OVERFLOWS, NOTHING_RETURNED};

/// Under this, a failing grid's totals are too small to have passed anyone's infinity.
const LEAST_INFINITY: i64 = 60;

/// The mistake that explains `got` on `failing`, and the answers on many grids like it.
pub(super) fn name(
    runner: &Paced,
    judge: Judge,
    failing: &Puzzle,
    got: i64,
    seed: u64,
) -> Result<Option<Mistake>, RunError> {
    let random = &mut Random::new(!seed);
    let mut models = Vec::new();
    for &mistake in Mistake::ALL {
        for model in mistake.models() {
            models.push((mistake, model));
        }
    }
    let matching = matching(runner, judge, failing, got, random, models)?;
    if let Some(&first) = matching.first() {
        // If two mistakes fit, either name might be the wrong one.
        return Ok(matching
            .iter()
            .all(|&other| other == first)
            .then_some(first));
    }
    Ok(has_small_infinity(runner, judge, failing, random)?.then_some(Mistake::SmallInfinity))
}

/// A hint for a failure that is no known mistake.
pub(super) fn hint(
    runner: &Paced,
    judge: Judge,
    failure: &Failure,
    seed: u64,
) -> Result<Option<Hint>, RunError> {
    let failing = &failure.puzzle;
    let random = &mut Random::new(!seed);
    let small_bug = match &failure.reply {
        &Reply::Number(got) => {
            matching(runner, judge, failing, got, random, hints::models())?.pop()
        }
        // No route's total comes near the limit of an `int`.
        Reply::Crash(_) if failure.cause == Some(Cause::SignedOverflow) => Some(INFINITY_OVERFLOWS),
        Reply::Other(text) if Cause::of_answer(text) == Some(Cause::NothingReturned) => {
            Some(NOTHING_RETURNED)
        }
        Reply::Other(text) => hints::for_odd_answer(text),
        Reply::Crash(message) => hints::for_crash(message),
        Reply::Timeout => return Ok(None),
    };
    // A model that matches explains every answer. The others are guesses from one.
    if small_bug.is_some() && failure.reply.number().is_some() {
        return Ok(small_bug);
    }
    Ok(forward_signs::hint(runner, judge, failing, random)?.or(small_bug))
}

/// Shrinks the problem as the lesson does, by moving the start. This needs no table.
pub(super) fn wrong_start(
    runner: &Paced,
    judge: Judge,
    failing: &Puzzle,
) -> Result<Option<WrongStart>, RunError> {
    const MAX_CELLS: usize = 400;
    if failing.cell_count() > MAX_CELLS {
        return Ok(None);
    }
    let part_from = |at: Pos| {
        Puzzle::from_fn(
            failing.rows() - at.row,
            failing.cols() - at.col,
            |row, col| failing.gains()[at.row + row][at.col + col],
        )
    };
    let starts: Vec<Pos> = failing.cells().rev().collect();
    let parts: Vec<Puzzle> = starts.iter().copied().map(part_from).collect();
    if !parts.iter().all(|part| judge.allows(part)) {
        return Ok(None);
    }
    let replies = runner.ask_each(&parts)?.unwrap_or_default();
    let first_wrong = replies
        .iter()
        .zip(&parts)
        .position(|(reply, part)| !reply.solves(part));
    Ok(first_wrong.and_then(|index| {
        Some(WrongStart {
            at: starts[index],
            answer: replies[index].number()?,
        })
    }))
}

/// A small flat grid on which it times out, if it is quick on a far larger grid that is not flat.
pub(super) fn slow_flat_grid(
    runner: &Paced,
    judge: Judge,
    seed: u64,
) -> Result<Option<Puzzle>, RunError> {
    // Walking every route of either square takes far too long in any language.
    const FLAT_SIDE: usize = 20;
    const VARIED_SIDE: usize = 40;
    let varied = Random::new(!seed).puzzle(VARIED_SIDE, VARIED_SIDE, Kind::Uniform, -MAX_GAIN..=-2);
    if runner.is_out_of_time()
        || !matches!(runner.ask_alone(&judge.fitted(&varied))?, Reply::Number(_))
    {
        return Ok(None);
    }
    for flat in grids::flat(judge, FLAT_SIDE) {
        if runner.ask_alone(&flat)? == Reply::Timeout {
            return Ok(Some(flat));
        }
    }
    Ok(None)
}

/// The labels of the models that answer as the program does, on the failing grid and on probes.
fn matching<T>(
    runner: &Paced,
    judge: Judge,
    failing: &Puzzle,
    got: i64,
    random: &mut Random,
    mut models: Vec<(T, Model)>,
) -> Result<Vec<T>, RunError> {
    models.retain(|(_, model)| model(failing) == got);
    if !models.is_empty() {
        let mut probes = probes(runner, judge, failing, random, largest_gain(failing).max(9));
        probes.extend_from_slice(grids::fixed_traps(judge));
        let Some(replies) = runner.ask_each(&probes)? else {
            return Ok(Vec::new());
        };
        models.retain(|(_, model)| {
            probes
                .iter()
                .zip(&replies)
                .all(|(probe, reply)| *reply == Reply::Number(model(probe)))
        });
    }
    Ok(models.into_iter().map(|(label, _)| label).collect())
}

fn largest_gain(puzzle: &Puzzle) -> i64 {
    puzzle
        .gains()
        .iter()
        .flatten()
        .map(|gain| gain.abs())
        .max()
        .unwrap_or(0)
}

/// Grids of about the failing one's size, with values up to `size`.
fn probes(
    runner: &Paced,
    judge: Judge,
    failing: &Puzzle,
    random: &mut Random,
    size: i64,
) -> Vec<Puzzle> {
    let count =
        (200_000 / failing.cell_count()).clamp(4, if runner.is_slow_to_ask() { 60 } else { 600 });
    let most = |side: usize| (side + 1).clamp(4, *judge.sides().end());
    let probe = |turn: usize| {
        let (rows, cols) = match turn % 4 {
            0 => (failing.rows(), failing.cols()),
            _ => (
                random.side(1, most(failing.rows())),
                random.side(1, most(failing.cols())),
            ),
        };
        judge.fitted(&grids::mixed(
            random,
            rows,
            cols,
            if turn % 5 < 2 { size.min(3) } else { size },
            turn,
        ))
    };
    (0..count).map(probe).collect()
}

/// Whether it is right on grids with small totals, whatever their shape, and wrong on grids with
/// large totals, whatever the size of their cells.
fn has_small_infinity(
    runner: &Paced,
    judge: Judge,
    failing: &Puzzle,
    random: &mut Random,
) -> Result<bool, RunError> {
    let total = total_bound(failing);
    if total < LEAST_INFINITY {
        return Ok(false);
    }
    let route_len = (failing.rows() + failing.cols() + 1).max(7) as i64;
    let mut small = probes(
        runner,
        judge,
        failing,
        random,
        (total / 3 / route_len).max(1),
    );
    small.extend_from_slice(grids::fixed_traps(judge));
    small.retain(|probe| total_bound(probe) <= total / 3);
    if !runner.solves_all(&small)? {
        return Ok(false);
    }

    // Stretch the long sides, and keep the sign of the failing grid's sum. The milder cells of the
    // second group tell a limit on totals from a fault with large cells.
    let sign = if failing.gains().iter().flatten().sum::<i64>() > 0 {
        1
    } else {
        -1
    };
    let longer = failing.rows().max(failing.cols());
    let stretched = |side: usize, times: usize| {
        if side == longer || side > 2 {
            (side * times).min(*judge.sides().end())
        } else {
            side
        }
    };
    for (times, size) in [(2, MAX_GAIN), (4, largest_gain(failing) / 2)] {
        let (rows, cols) = (
            stretched(failing.rows(), times),
            stretched(failing.cols(), times),
        );
        let ends = [sign * size, sign * (size - size / 20)];
        let range = ends[0].min(ends[1])..=ends[0].max(ends[1]);
        let large = (0..(200_000 / (rows * cols)).clamp(2, 10))
            .map(|_| judge.fitted(&random.puzzle(rows, cols, Kind::Uniform, range.clone())));
        let large: Vec<Puzzle> = large.filter(|probe| total_bound(probe) > total).collect();
        let Some(replies) = runner.ask_each(&large)? else {
            return Ok(false);
        };
        let right = large
            .iter()
            .zip(replies)
            .filter(|(probe, reply)| reply.solves(probe))
            .count();
        // A type that wraps round is right now and then.
        if 2 * right > large.len() {
            return Ok(false);
        }
    }
    Ok(true)
}
