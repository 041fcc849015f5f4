//! Finding a solution's own table, and its first wrong cell.
//!
//! A Python solution is watched as it fills its table, and any other may print it. A shrunk grid has
//! so few cells that almost any numbers could be its table. So the table's form is learnt from a run
//! on a larger sample grid, and then looked for in the failing run.

mod fit;
mod meaning;
mod printed;
mod rows;
mod watched;

use lowwater::Pos;

pub(super) use self::meaning::Meaning;
use self::rows::Entry;
use self::watched::Source;
pub use self::watched::Watched;
use super::outcome::Failure;
use super::pace::Paced;
use super::rules::Judge;
use super::runner::{Observation, RunError};
use crate::puzzle::Puzzle;
use crate::words::hints::{self, Hint};

/// Watching is slow, so a larger grid would run out of time.
const MAX_WATCHED_CELLS: usize = 10_000;

/// A solution's table on the failing grid, without its helper cells.
#[derive(Clone, Debug)]
pub(super) struct OwnTable {
    /// What the solution calls it, or nothing.
    pub(super) name: String,
    pub(super) cells: Vec<Vec<Entry>>,
    /// It was seen being filled, and not only printed.
    pub(super) is_watched: bool,
    /// The cells that it was seen to fill, in the order in which they got their last values.
    pub(super) order: Vec<Pos>,
    pub(super) has_helpers: bool,
    /// `None` unless it is a backward table of a known meaning.
    pub(super) comparison: Option<Comparison>,
}

/// How a backward table differs from the right one.
#[derive(Clone, Debug)]
pub(super) struct Comparison {
    pub(super) meaning: Meaning,
    pub(super) right: Vec<Vec<i64>>,
    /// Going backward by rows, so that the cells which it reads are right.
    pub(super) first_wrong: Option<Pos>,
    /// The part of the solution that this points to.
    pub(super) hint: Hint,
}

/// What a solution's tables show.
#[derive(Default)]
pub(super) struct Study {
    pub(super) table: Option<OwnTable>,
    /// Its values depend on the gains before them, and not on those after.
    pub(super) flows_from_start: bool,
}

/// Looks for the table behind a wrong answer.
pub(super) fn study(runner: &Paced, judge: Judge, failure: &Failure) -> Result<Study, RunError> {
    let samples = samples().map(|sample| judge.fitted(&sample));
    let watched = study_watched(runner, &samples, failure)?;
    let is_compared = |study: &Study| {
        let table = study.table.as_ref();
        table.is_some_and(|table| table.comparison.is_some())
    };
    if is_compared(&watched) || watched.flows_from_start {
        return Ok(watched);
    }
    let printed = study_printed(runner, &samples, failure)?;
    Ok(Study {
        table: printed.table.or(watched.table),
        flows_from_start: printed.flows_from_start,
    })
}

/// Whether the output has enough numbers to be a table for the grid.
pub(super) fn could_be_in(output: &str, puzzle: &Puzzle) -> bool {
    rows::rows(output).iter().flatten().count() >= puzzle.cell_count()
}

/// A grid whose tables differ under every meaning, and on which few bugs spoil many cells. Then the
/// same with other gains beside its start, and with other gains beside its goal.
fn samples() -> [Puzzle; 3] {
    [
        Puzzle::literal(&[[-3, -8, -14, -21], [-6, -17, -29, -11], [90, -23, -12, -7]]),
        Puzzle::literal(&[
            [-3, -48, -14, -21],
            [-46, -17, -29, -11],
            [90, -23, -12, -7],
        ]),
        Puzzle::literal(&[[-3, -8, -14, -21], [-6, -17, -29, -51], [90, -23, -52, -7]]),
    ]
}

/// Whether, on the [`samples`], the gains beside the start change far more values than the others.
fn flows_from_start([plain, other_start, other_goal]: [Vec<&str>; 3]) -> bool {
    /// Half of a sample's cells.
    const MANY: usize = 6;
    let changed = |other: &[&str]| plain.iter().zip(other).filter(|(a, b)| a != b).count();
    changed(&other_start) >= MANY.max(2 * changed(&other_goal))
}

fn study_watched(
    runner: &Paced,
    samples: &[Puzzle; 3],
    failure: &Failure,
) -> Result<Study, RunError> {
    let mut runs = Vec::new();
    for sample in samples {
        match runner.watch(sample)? {
            Some(run) => runs.push(run),
            None => return Ok(Study::default()),
        }
    }
    let mut study = Study {
        table: None,
        flows_from_start: flows_from_start([0, 1, 2].map(|index| runs[index].values())),
    };
    let puzzle = &failure.puzzle;
    if puzzle.cell_count() > MAX_WATCHED_CELLS {
        return Ok(study);
    }
    // If being watched changed its answer, what was seen is not what went wrong.
    let Some(run) = runner
        .watch(puzzle)?
        .filter(|run| run.reply == failure.reply)
    else {
        return Ok(study);
    };
    if !study.flows_from_start && !failure.goes_forward() {
        study.table = Source::backward(&runs[0], &samples[0])
            .into_iter()
            .find_map(|(source, meaning)| source.table(&run, puzzle)?.compared(puzzle, meaning));
    }
    if study.table.is_none() {
        study.table =
            Source::richest(&runs[0], &samples[0]).and_then(|source| source.table(&run, puzzle));
    }
    Ok(study)
}

fn study_printed(
    runner: &Paced,
    samples: &[Puzzle; 3],
    failure: &Failure,
) -> Result<Study, RunError> {
    // Output that was cut short may end before the table is finished.
    let is_whole = failure.output.len() + char::MAX.len_utf8() <= Observation::MAX_OUTPUT;
    if failure.output.is_empty() || !is_whole || failure.goes_forward() {
        return Ok(Study::default());
    }
    let mut runs = Vec::new();
    for sample in samples {
        let seen = runner.observe(sample)?;
        runs.push(printed::Run::new(sample, &seen.output, seen.reply.number()));
    }
    let flows_from_start = flows_from_start([0, 1, 2].map(|index| runs[index].values()));
    let failing = printed::Run::new(&failure.puzzle, &failure.output, failure.reply.number());
    Ok(Study {
        table: failing.table(&runs[0]).filter(|_| !flows_from_start),
        flows_from_start,
    })
}

impl OwnTable {
    /// The table with its comparison. `None` if it has no wrong cell only because it lacks some.
    fn compared(mut self, puzzle: &Puzzle, meaning: Meaning) -> Option<Self> {
        let right = meaning.table(puzzle);
        let is_wrong = |&at: &Pos| {
            self.has(at) && self.cells[at.row][at.col].number != Some(right[at.row][at.col])
        };
        let first_wrong = puzzle.cells().rev().find(is_wrong);
        let hint = match first_wrong {
            Some(at) if meaning == Meaning::Need && self.lacks_clamp(puzzle, &right, at) => {
                hints::NO_CLAMP
            }
            Some(at) => self.hint_at(puzzle, at),
            None if puzzle.cells().all(|at| self.has(at)) => hints::WRONG_RETURN,
            None => return None,
        };
        self.comparison = Some(Comparison {
            meaning,
            right,
            first_wrong,
            hint,
        });
        Some(self)
    }

    fn has(&self, at: Pos) -> bool {
        !self.cells[at.row][at.col].text.is_empty()
    }

    fn holds_infinity(&self, at: Pos) -> bool {
        let text = &self.cells[at.row][at.col].text;
        text.parse().is_ok_and(f64::is_infinite)
    }

    /// Whether a wrong cell was filled by the right step, but without `max(1, …)`.
    fn lacks_clamp(&self, puzzle: &Puzzle, needs: &[Vec<i64>], wrong: Pos) -> bool {
        let next = puzzle.after(wrong).map(|at| needs[at.row][at.col]).min();
        let unclamped = next.unwrap_or(1) - puzzle[wrong];
        // A cell that was never filled may hold 0 by chance.
        let was_filled = !self.is_watched || self.order.contains(&wrong);
        was_filled && self.cells[wrong.row][wrong.col].number == Some(unclamped)
    }

    fn hint_at(&self, puzzle: &Puzzle, wrong: Pos) -> Hint {
        let turn = |at: Pos| self.order.iter().position(|&filled| filled == at);
        let next = puzzle.after(wrong);
        if self.is_watched && turn(wrong).is_none() {
            hints::NOT_FILLED
        } else if next.clone().any(|at| turn(at) > turn(wrong)) {
            hints::FILLED_TOO_SOON
        } else if !self.is_watched && self.holds_infinity(wrong) {
            // A print does not show whether the cell was filled.
            hints::INFINITE_ANSWER
        } else if !next.clone().all(|at| self.has(at)) {
            hints::WRONG_BESIDE_GAP
        } else {
            match next.count() {
                0 => hints::WRONG_GOAL,
                1 => hints::WRONG_EDGE,
                _ => hints::WRONG_STEP,
            }
        }
    }
}
