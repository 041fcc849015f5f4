//! The wrong tables that are filled from the start, in the forms that people write.

use super::models::Model;
use crate::methods::table::Table;
use crate::methods::trace::Pair;
use crate::puzzle::Puzzle;

/// Whether the way from the left is kept over the way from above, when the two tie.
type TieBreak = fn(above: Pair, left: Pair) -> bool;

/// One way of keeping one pair a cell.
#[derive(Clone, Copy)]
struct Forward {
    /// The way that scores higher is kept.
    score: fn(Pair) -> i64,
    left_wins_tie: TieBreak,
    /// The neighbours are compared before the cell's gain is added.
    chooses_first: bool,
    /// The lowest total counts the 0 before the first cell.
    starts_at_zero: bool,
    /// In the first row and column, the lowest total is just the current one.
    border_forgets: bool,
}

/// Every way of keeping the pair with the higher `score`.
fn variants(score: fn(Pair) -> i64) -> Vec<Forward> {
    let tie_breaks: [TieBreak; 5] = [
        |_, _| false,
        |_, _| true,
        |above, left| left.total > above.total,
        |above, left| left.total < above.total,
        |above, left| left.lowest > above.lowest,
    ];
    let mut variants = Vec::new();
    for chooses_first in [false, true] {
        for left_wins_tie in tie_breaks {
            for starts_at_zero in [false, true] {
                variants.push(Forward {
                    score,
                    left_wins_tie,
                    chooses_first,
                    starts_at_zero,
                    border_forgets: false,
                });
            }
        }
    }
    variants
}

/// `forward` in all its forms.
pub(super) fn one_state() -> Vec<Model> {
    variants(|way| way.lowest)
        .into_iter()
        .map(Forward::model)
        .collect()
}

/// `forward` as the lesson has it, under each tie-break. Seeded grids depend on this set.
pub(crate) fn as_taught() -> Vec<Model> {
    variants(|way| way.lowest)
        .into_iter()
        .filter(|variant| !variant.chooses_first)
        .map(Forward::model)
        .collect()
}

pub(super) fn forgetful_border() -> Vec<Model> {
    variants(|way| way.lowest)
        .into_iter()
        .map(|variant| {
            Forward {
                border_forgets: true,
                ..variant
            }
            .model()
        })
        .collect()
}

/// Keeps the way with the higher total, or with more health left after its own least start.
pub(super) fn most_health() -> Vec<Model> {
    let mut all = variants(|way| way.total);
    all.extend(variants(|way| way.total + way.least_start()));
    all.into_iter().map(Forward::model).collect()
}

/// The right recurrence, run from the start: it answers for the grid turned half round.
pub(crate) fn running_need(puzzle: &Puzzle) -> i64 {
    Table::one_number_forward(puzzle)[puzzle.goal()]
}

/// Keeps the best total and the best lowest point, though they may belong to different ways. The
/// two forms take the best of each after the cell's gain is added, and before.
pub(super) fn separate_tables() -> Vec<Model> {
    fn answer(puzzle: &Puzzle, merges_first: bool) -> i64 {
        let merge = |one: Pair, other: Pair| Pair {
            lowest: one.lowest.max(other.lowest),
            total: one.total.max(other.total),
        };
        let mut row = vec![Pair::start(0); puzzle.cols()];
        for at in puzzle.cells() {
            let gain = puzzle[at];
            let ways = puzzle.before(at).map(|from| row[from.col]);
            let kept = if merges_first {
                ways.reduce(merge).map(|way| way.then(gain))
            } else {
                ways.map(|way| way.then(gain)).reduce(merge)
            };
            row[at.col] = kept.unwrap_or(Pair::start(gain));
        }
        row[puzzle.cols() - 1].least_start()
    }
    vec![
        Box::new(|puzzle| answer(puzzle, false)),
        Box::new(|puzzle| answer(puzzle, true)),
    ]
}

impl Forward {
    fn model(self) -> Model {
        Box::new(move |puzzle| self.answer(puzzle))
    }

    fn better(&self, above: Pair, left: Pair) -> Pair {
        let above_score = (self.score)(above);
        let left_score = (self.score)(left);
        let left_wins = left_score > above_score
            || (left_score == above_score && (self.left_wins_tie)(above, left));
        if left_wins { left } else { above }
    }

    fn answer(&self, puzzle: &Puzzle) -> i64 {
        let better = |above, left| self.better(above, left);
        let mut row = vec![Pair::start(0); puzzle.cols()];
        for at in puzzle.cells() {
            let gain = puzzle[at];
            let ways = puzzle.before(at).map(|from| row[from.col]);
            let chosen = if self.chooses_first {
                ways.reduce(better).map(|way| way.then(gain))
            } else {
                ways.map(|way| way.then(gain)).reduce(better)
            };
            let mut kept = match chosen {
                Some(way) => way,
                None if self.starts_at_zero => Pair::start(0).then(gain),
                None => Pair::start(gain),
            };
            if self.border_forgets && (at.row == 0 || at.col == 0) {
                kept.lowest = if self.starts_at_zero {
                    kept.total.min(0)
                } else {
                    kept.total
                };
            }
            row[at.col] = kept;
        }
        row[puzzle.cols() - 1].least_start()
    }
}
