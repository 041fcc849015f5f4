//! A teacher's test pack: few grids, on which every known mistake fails.

use super::grids;
use super::rules::{Judge, MAX_GAIN, contest_input};
use crate::generate::Random;
use crate::puzzle::Puzzle;

/// One test, as the text of its two files.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TestCase {
    /// Contest input that holds one grid.
    pub input: String,
    /// The answer, on a line.
    pub output: String,
}

/// The tests of a pack, the smallest first.
pub fn pack(judge: Judge, seed: u64) -> Vec<TestCase> {
    let case = |puzzle: Puzzle| TestCase {
        output: format!("{}\n", puzzle.least_start()),
        input: contest_input(&[puzzle]),
    };
    puzzles(judge, seed).into_iter().map(case).collect()
}

fn puzzles(judge: Judge, seed: u64) -> Vec<Puzzle> {
    let random = &mut Random::new(seed);
    let longest = *judge.sides().end();
    let mut puzzles = grids::traps(judge, random);
    let shapes = [
        (1, 1),
        (2, 3),
        (3, 2),
        (5, 7),
        (30, 20),
        (1, longest),
        (longest, 1),
        (longest, longest),
    ];
    puzzles.extend(shapes.map(|(rows, cols)| grids::mixed(random, rows, cols, MAX_GAIN, 2)));
    puzzles.extend(
        [(1, longest), (longest, 1), (longest, longest)]
            .map(|(rows, cols)| Puzzle::from_fn(rows, cols, |_, _| -MAX_GAIN)),
    );
    puzzles.extend(grids::flat(judge, longest));
    grids::ordered(judge, puzzles)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mistakes::known::Mistake;

    #[test]
    fn every_mistake_fails_on_every_pack() {
        for (&judge, seed) in Judge::ALL.iter().cycle().zip(0..9) {
            let puzzles = puzzles(judge, seed);
            assert!(puzzles.iter().all(|puzzle| judge.allows(puzzle)));
            for &mistake in Mistake::ALL {
                // SPOJ's last cell is 0, so ignoring it is no mistake there.
                let is_mistake = (judge, mistake) != (Judge::Spoj, Mistake::IgnoresLastCell);
                for model in mistake.models() {
                    let fails = puzzles
                        .iter()
                        .any(|puzzle| model(puzzle) != puzzle.least_start());
                    assert_eq!(fails, is_mistake, "{judge:?}, {mistake:?}, seed {seed}");
                }
            }
            for (hint, model) in crate::mistakes::hints::forward_models() {
                assert!(
                    puzzles
                        .iter()
                        .any(|puzzle| model(puzzle) != puzzle.least_start()),
                    "{hint:?}, seed {seed}"
                );
            }
            // Any infinity that is too small is under the largest answer that the judge can ask for.
            let cells = 2 * *judge.sides().end() as i64 - if judge == Judge::Spoj { 3 } else { 1 };
            assert_eq!(
                puzzles.iter().map(Puzzle::least_start).max(),
                Some(cells * MAX_GAIN + 1)
            );
        }
    }
}
