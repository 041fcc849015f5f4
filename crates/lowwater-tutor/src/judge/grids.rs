//! Grids that find bugs. Uniform random grids find few: the clamp hides all but the first cells.

use std::collections::HashSet;
use std::sync::OnceLock;

use super::rules::{Judge, MAX_GAIN};
use crate::generate::{Kind, Random};
use crate::mistakes::hints;
use crate::mistakes::known::Mistake;
use crate::mistakes::models::Model;
use crate::puzzle::Puzzle;

/// The grids of a check.
pub(super) struct Suite {
    /// All of them, the smallest first.
    pub(super) grids: Vec<Puzzle>,
    /// The small ones that are built to catch a mistake.
    traps: HashSet<Puzzle>,
}

impl Suite {
    /// A `light` suite is for programs that must be started again for every few grids.
    pub(super) fn new(judge: Judge, seed: u64, light: bool) -> Self {
        let random = &mut Random::new(seed);
        let mut grids = tiny(light);
        grids.extend(small_shapes(random, light));
        let traps = traps(judge, random);
        grids.extend(traps.iter().cloned());
        grids.extend(lines(judge, random));
        grids.extend(large(judge, random));
        grids.extend(flat(judge, *judge.sides().end()));
        Self {
            grids: ordered(judge, grids),
            traps: traps.into_iter().collect(),
        }
    }

    /// Leaves out, from `start` on, the grids that a slow solution can best do without.
    pub(super) fn thin(&mut self, judge: Judge, start: usize) {
        let mut rest = self.grids.split_off(start);
        rest.retain(|grid| {
            grid.rows().max(grid.cols()) == *judge.sides().end() || self.traps.contains(grid)
        });
        self.grids.extend(rest);
    }
}

/// Fits the grids to the judge, drops repeats, and puts few cells and small values first.
pub(super) fn ordered(judge: Judge, grids: Vec<Puzzle>) -> Vec<Puzzle> {
    let mut seen = HashSet::new();
    let mut grids: Vec<Puzzle> = grids
        .into_iter()
        .map(|grid| judge.fitted(&grid))
        .filter(|grid| grid.cell_count() > 400 || seen.insert(grid.clone()))
        .collect();
    grids.sort_by_cached_key(|grid| {
        (
            grid.cell_count(),
            grid.gains()
                .iter()
                .flatten()
                .map(|gain| gain.abs())
                .sum::<i64>(),
        )
    });
    grids
}

/// Every grid of a few cells and a few values.
fn tiny(light: bool) -> Vec<Puzzle> {
    let shapes: &[(usize, usize, i64)] = if light {
        &[(1, 1, 2), (1, 2, 1), (2, 1, 1), (2, 2, 1)]
    } else {
        &[
            (1, 1, 5),
            (1, 2, 3),
            (2, 1, 3),
            (1, 3, 2),
            (3, 1, 2),
            (2, 2, 2),
            (1, 4, 1),
            (4, 1, 1),
            (2, 3, 1),
            (3, 2, 1),
        ]
    };
    let all = |&(rows, cols, size): &(usize, usize, i64)| {
        let base = 2 * size + 1;
        (0..base.pow((rows * cols) as u32)).map(move |number| {
            Puzzle::from_fn(rows, cols, |row, col| {
                number / base.pow((row * cols + col) as u32) % base - size
            })
        })
    };
    shapes.iter().flat_map(all).collect()
}

/// One of several mixes of values, chosen by `turn`.
pub(super) fn mixed(
    random: &mut Random,
    rows: usize,
    cols: usize,
    size: i64,
    turn: usize,
) -> Puzzle {
    match turn % 6 {
        0 | 3 => random.puzzle(rows, cols, Kind::Uniform, -size..=size),
        1 | 4 => random.puzzle(rows, cols, Kind::Uniform, -size..=(size + 1) / 2),
        2 => random.puzzle(rows, cols, Kind::LossHeavy, -size..=size),
        _ => random.puzzle(
            rows,
            cols,
            [Kind::Extremes, Kind::Sparse][turn / 6 % 2],
            -size..=size,
        ),
    }
}

/// Every shape up to 9×9, and more of the smaller ones.
fn small_shapes(random: &mut Random, light: bool) -> Vec<Puzzle> {
    let mut grids = Vec::new();
    for (rows, cols) in (1..=9).flat_map(|rows| (1..=9).map(move |cols| (rows, cols))) {
        let count = match (rows.max(cols), light) {
            (..=5, false) => 60,
            (_, false) => 12,
            (..=5, true) => 6,
            (_, true) => 1,
        };
        grids.extend(
            (1..=count)
                .map(|turn| mixed(random, rows, cols, [3, 9, 3, 30, MAX_GAIN][turn % 5], turn)),
        );
    }
    grids
}

/// A small grid on which `forward` fails under every tie-break.
pub(super) fn beyond_tie_breaks(judge: Judge) -> Puzzle {
    match judge {
        Judge::Spoj => Puzzle::literal(&[[0, -1, 2, -1, -9], [0, 0, 0, -2, 0]]),
        _ => Puzzle::literal(&[[0, -1, 2, -1], [0, 0, 0, -2]]),
    }
}

/// Pairs of grids that differ only in one late loss. Two ways meet before it: one dips and then
/// heals, and the other does neither. The loss decides which was better, so a table that settles
/// on one way where they meet is wrong on one grid of each pair, however it chooses.
pub(super) fn dilemmas(dips: &[i64]) -> Vec<[Puzzle; 2]> {
    let mut pairs = Vec::new();
    for &dip in dips {
        let pair = [0, 2 * dip].map(|loss| {
            Puzzle::literal(&[[0, -dip, 3 * dip, -9 * dip, -9 * dip], [0, 0, 0, -loss, 0]])
        });
        pairs.push(pair.each_ref().map(|grid| {
            Puzzle::from_fn(grid.cols(), grid.rows(), |row, col| grid.gains()[col][row])
        }));
        pairs.push(pair);
    }
    pairs
}

/// For each form of each known mistake and wrong forward table, small grids on which it fails, if
/// the judge has any.
pub(super) fn traps(judge: Judge, random: &mut Random) -> Vec<Puzzle> {
    let candidates = (0..6000).map(|turn| {
        let (rows, cols) = (random.side(1, 4), random.side(1, 5));
        mixed(random, rows, cols, [2, 3, 5][turn % 3], turn / 3)
    });
    let candidates = ordered(
        judge,
        candidates.chain([beyond_tie_breaks(judge)]).collect(),
    );
    let answers: Vec<i64> = candidates.iter().map(Puzzle::least_start).collect();
    let mut models: Vec<Model> = Mistake::ALL
        .iter()
        .flat_map(|mistake| mistake.models())
        .collect();
    models.extend(hints::forward_models().into_iter().map(|(_, model)| model));
    let mut traps = dilemmas(&[2]).concat();
    for model in models {
        let failing = candidates
            .iter()
            .zip(&answers)
            .filter(|&(puzzle, &answer)| model(puzzle) != answer);
        traps.extend(failing.take(3).map(|(puzzle, _)| puzzle.clone()));
    }
    ordered(judge, traps)
}

/// The [`traps`] of one seed. They are slow to find, and every diagnosis uses them.
pub(super) fn fixed_traps(judge: Judge) -> &'static [Puzzle] {
    static TRAPS: [OnceLock<Vec<Puzzle>>; Judge::ALL.len()] = [const { OnceLock::new() }; _];
    TRAPS[judge as usize].get_or_init(|| traps(judge, &mut Random::new(0)))
}

/// Squares on which a whole table holds 0, 1 or -1. A memo that marks "unknown" with that value
/// remembers nothing there.
pub(super) fn flat(judge: Judge, side: usize) -> [Puzzle; 3] {
    // SPOJ's goal is 0, so there the last loss lies in the two cells before it.
    let last_loss = 2 * (side - 1) - usize::from(judge == Judge::Spoj);
    [
        Puzzle::from_fn(side, side, |_, _| 0),
        Puzzle::from_fn(
            side,
            side,
            |row, col| if row + col == last_loss { -1 } else { 0 },
        ),
        Puzzle::from_fn(side, side, |_, _| 1),
    ]
    .map(|grid| judge.fitted(&grid))
}

/// Single rows and columns, on which totals grow fastest for the number of cells.
fn lines(judge: Judge, random: &mut Random) -> Vec<Puzzle> {
    let longest = *judge.sides().end();
    let lengths = (1..=12)
        .chain([17, 24, 34, 50, 67, 101, 130, 200, 300, 501])
        .filter(|&len| len < longest)
        .chain([longest - 1, longest]);
    let mut grids = Vec::new();
    for (rows, cols) in lengths.flat_map(|len| [(1, len), (len, 1)]) {
        grids.extend([-MAX_GAIN, MAX_GAIN].map(|gain| Puzzle::from_fn(rows, cols, |_, _| gain)));
        grids.push(mixed(random, rows, cols, MAX_GAIN, 1));
    }
    grids
}

/// Squares that grow slowly, so that a slow solution is caught near where it begins to be slow,
/// and then the judge's largest grids.
pub(super) fn large(judge: Judge, random: &mut Random) -> Vec<Puzzle> {
    let longest = *judge.sides().end();
    let mut grids = Vec::new();
    for side in [11, 13, 16, 20, 26, 34, 48, 70, 100, 140, 200, 320, 500]
        .into_iter()
        .filter(|&side| side < longest)
    {
        grids.push(mixed(random, side, side, MAX_GAIN, 2));
        if side < 100 {
            grids.extend([
                mixed(random, side, side + 1, MAX_GAIN, 0),
                mixed(random, side + 1, side, 9, 1),
            ]);
        }
    }
    grids.extend(
        [(longest, 3), (3, longest)].map(|(rows, cols)| mixed(random, rows, cols, MAX_GAIN, 2)),
    );
    grids.extend([
        mixed(random, longest, longest, MAX_GAIN, 2),
        Puzzle::from_fn(longest, longest, |_, _| -MAX_GAIN),
    ]);
    if longest <= 500 {
        // The first half of every route heals as much as it can, and the second takes it all back.
        grids.push(Puzzle::from_fn(longest, longest, |row, col| {
            if row + col + 1 < longest {
                MAX_GAIN
            } else {
                -MAX_GAIN
            }
        }));
        grids.push(mixed(random, longest, longest, MAX_GAIN, 0));
    }
    grids
}

#[cfg(test)]
mod tests {
    use super::*;

    fn suite(judge: Judge, seed: u64, light: bool) -> Vec<Puzzle> {
        Suite::new(judge, seed, light).grids
    }

    #[test]
    fn suites_are_legal_ordered_and_reproducible() {
        for &judge in Judge::ALL {
            let grids = suite(judge, 7, false);
            assert!(
                grids.iter().all(|grid| judge.allows(grid))
                    && grids.is_sorted_by_key(Puzzle::cell_count)
            );
            assert_eq!(grids.last().unwrap().rows(), *judge.sides().end());
        }
        assert!(suite(Judge::LeetCode, 7, true) == suite(Judge::LeetCode, 7, true));
        assert!(suite(Judge::LeetCode, 7, true) != suite(Judge::LeetCode, 8, true));
    }
}
