//! Making a failure as small as it will go, within a time budget.

use std::ops::Range;
use std::time::Duration;

use super::outcome::Reply;
use super::pace::Paced;
use super::rules::{Judge, MAX_GAIN};
use super::runner::RunError;
use crate::puzzle::Puzzle;

const BUDGET: Duration = Duration::from_secs(4);
/// How many candidates one process is given, at most, and how many cells in all.
const BATCH: usize = 200;
const BATCH_CELLS: usize = 100_000;

/// A smaller grid that fails in the same way, alone in a fresh process, and the reply to it.
pub(super) fn shrink(
    runner: &Paced,
    judge: Judge,
    found: &Puzzle,
    reply: Reply,
) -> Result<(Puzzle, Reply), RunError> {
    if reply == Reply::Timeout {
        return Ok((first_slow_size(runner, judge, found)?, reply));
    }
    // Sharing a process is faster, but misleads if the solution also keeps state.
    for shares_process in [true, false] {
        let smaller = descend(runner, judge, found, &reply, shares_process)?;
        let alone = runner.ask_alone(&smaller)?;
        if alone.fails_like(&reply, &smaller) {
            return Ok((smaller, alone));
        }
    }
    Ok((found.clone(), reply))
}

/// Applies edits that keep the failure, until a whole round of them changes nothing or time is up.
fn descend(
    runner: &Paced,
    judge: Judge,
    found: &Puzzle,
    like: &Reply,
    shares_process: bool,
) -> Result<Puzzle, RunError> {
    let deadline = runner.deadline_within(BUDGET);
    let mut best = found.clone();
    let mut from = 0;
    let mut improved = false;
    while runner.elapsed() < deadline {
        let count = if shares_process {
            (BATCH_CELLS / best.cell_count()).clamp(1, runner.batch_limit().grids.min(BATCH))
        } else {
            1
        };
        let tried = edits(&best)
            .enumerate()
            .skip(from)
            .map(|(number, edit)| (number, judge.fitted(&edit.apply(&best))));
        let (numbers, candidates): (Vec<usize>, Vec<Puzzle>) = tried
            .filter(|(_, candidate)| weight(candidate) < weight(&best))
            .take(count)
            .unzip();
        if candidates.is_empty() {
            if !std::mem::take(&mut improved) {
                break;
            }
            from = 0;
            continue;
        }
        let replies = runner.ask(&candidates)?;
        match replies
            .iter()
            .zip(&candidates)
            .position(|(reply, candidate)| reply.fails_like(like, candidate))
        {
            // Going on from the same edit saves trying again all those that just did nothing.
            Some(index) => {
                (best, from, improved) = (candidates[index].clone(), numbers[index], true)
            }
            None => from = numbers[replies.len() - 1] + 1,
        }
    }
    Ok(best)
}

fn weight(puzzle: &Puzzle) -> (usize, i64) {
    (
        puzzle.cell_count(),
        puzzle.gains().iter().flatten().map(|gain| gain.abs()).sum(),
    )
}

enum Edit {
    DropRows(Range<usize>),
    DropCols(Range<usize>),
    /// Drops a row or a column, and makes every loss as large as it can be, to keep a total up.
    DropAndDeepen {
        is_row: bool,
    },
    /// Changes the cells in this range, counted row after row.
    Change(Range<usize>, fn(i64) -> i64),
}

/// Runs of halving length that tile `0..len`, the longest first.
fn runs(len: usize, longest: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes =
        std::iter::successors(Some(longest), |size| Some(size / 2)).take_while(|&size| size > 0);
    sizes.flat_map(move |size| {
        (0..len)
            .step_by(size)
            .map(move |start| start..len.min(start + size))
    })
}

/// The boldest first.
fn edits(puzzle: &Puzzle) -> impl Iterator<Item = Edit> + use<> {
    const CHANGES: [fn(i64) -> i64; 6] = [
        |_| 0,
        i64::signum,
        |gain| gain / 10,
        |gain| gain / 2,
        |gain| gain - gain / 8,
        |gain| gain - gain.signum(),
    ];
    let rows = puzzle.rows();
    let cols = puzzle.cols();
    let cells = puzzle.cell_count();
    let mut drops: Vec<(usize, Edit)> = runs(rows, rows / 2)
        .map(|run| (run.len() * cols, Edit::DropRows(run)))
        .collect();
    drops.extend(runs(cols, cols / 2).map(|run| (run.len() * rows, Edit::DropCols(run))));
    drops.sort_by_key(|(dropped, _)| std::cmp::Reverse(*dropped));
    let deepen = [(true, rows), (false, cols)]
        .into_iter()
        .filter(|&(_, len)| len > 1)
        .map(|(is_row, _)| Edit::DropAndDeepen { is_row });
    let changes =
        runs(cells, cells).flat_map(|run| CHANGES.map(|change| Edit::Change(run.clone(), change)));
    drops
        .into_iter()
        .map(|(_, edit)| edit)
        .chain(deepen)
        .chain(changes)
}

impl Edit {
    fn apply(&self, puzzle: &Puzzle) -> Puzzle {
        let rows = puzzle.rows();
        let cols = puzzle.cols();
        let gains = puzzle.gains();
        let past = |line: usize, run: &Range<usize>| {
            if line < run.start {
                line
            } else {
                line + run.len()
            }
        };
        match self {
            Self::DropRows(run) => Puzzle::from_fn(rows - run.len(), cols, |row, col| {
                gains[past(row, run)][col]
            }),
            Self::DropCols(run) => Puzzle::from_fn(rows, cols - run.len(), |row, col| {
                gains[row][past(col, run)]
            }),
            Self::DropAndDeepen { is_row } => Puzzle::from_fn(
                rows - usize::from(*is_row),
                cols - usize::from(!is_row),
                |row, col| {
                    if gains[row][col] < -100 {
                        -MAX_GAIN
                    } else {
                        gains[row][col]
                    }
                },
            ),
            Self::Change(run, change) => Puzzle::from_fn(rows, cols, |row, col| {
                if run.contains(&(row * cols + col)) {
                    change(gains[row][col])
                } else {
                    gains[row][col]
                }
            }),
        }
    }
}

/// Bisects on a corner of `found`. Each probe may cost the whole time limit, so there are few.
fn first_slow_size(runner: &Paced, judge: Judge, found: &Puzzle) -> Result<Puzzle, RunError> {
    let corner = |side: usize| {
        judge.fitted(&Puzzle::from_fn(
            found.rows().min(side),
            found.cols().min(side),
            |row, col| found.gains()[row][col],
        ))
    };
    let mut slow = found.rows().max(found.cols());
    // The suite's next smaller square, which passed, has about two thirds of this side.
    let mut fast = slow * 2 / 3;
    let deadline = runner.deadline_within(BUDGET);
    while fast + 1 < slow && runner.elapsed() < deadline {
        let middle = fast.midpoint(slow);
        if runner.ask_alone(&corner(middle))? == Reply::Timeout {
            slow = middle;
        } else {
            fast = middle;
        }
    }
    Ok(corner(slow))
}

/// A few of the grids `before` after which `found` fails, and the reply to it.
pub(super) fn history(
    runner: &Paced,
    before: &[Puzzle],
    found: &Puzzle,
) -> Result<Option<(Vec<Puzzle>, Reply)>, RunError> {
    let fails_after = |earlier: &[Puzzle]| -> Result<Option<Reply>, RunError> {
        let replies = runner.ask(&[earlier, std::slice::from_ref(found)].concat())?;
        Ok(replies
            .get(earlier.len())
            .filter(|reply| !reply.solves(found))
            .cloned())
    };
    let Some(mut reply) = fails_after(before)? else {
        return Ok(None);
    };
    let mut earlier = before;
    'halving: while earlier.len() > 1 && !runner.is_out_of_time() {
        let (first, second) = earlier.split_at(earlier.len() / 2);
        for half in [second, first] {
            if let Some(again) = fails_after(half)? {
                (earlier, reply) = (half, again);
                continue 'halving;
            }
        }
        break;
    }
    Ok(if earlier.is_empty() {
        None
    } else {
        Some((earlier.to_vec(), reply))
    })
}
