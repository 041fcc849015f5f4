//! The online judges, and the limits of each.

use std::fmt::Write;
use std::ops::RangeInclusive;
use std::time::Duration;

use crate::puzzle::Puzzle;

/// On every judge, cells lie within this of 0.
pub(super) const MAX_GAIN: i64 = 1000;

/// An online judge: its limits, and the form in which it takes a solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Judge {
    /// LeetCode 174, *Dungeon Game*: a function `calculateMinimumHP`.
    #[default]
    LeetCode,
    /// SPOJ AMR11A, *Magic Grid*: a whole program. The first and last cells are 0.
    Spoj,
    /// GeeksforGeeks: a method `minPoints`.
    Gfg,
}

impl Judge {
    /// All of them.
    pub const ALL: &[Self] = &[Self::LeetCode, Self::Spoj, Self::Gfg];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::LeetCode => "leetcode",
            Self::Spoj => "spoj",
            Self::Gfg => "gfg",
        }
    }

    /// Its name as it writes it.
    pub(super) fn title(self) -> &'static str {
        match self {
            Self::LeetCode => "LeetCode",
            Self::Spoj => "SPOJ",
            Self::Gfg => "GeeksforGeeks",
        }
    }

    /// The lengths that a grid's sides may have.
    pub fn sides(self) -> RangeInclusive<usize> {
        match self {
            Self::LeetCode => 1..=200,
            Self::Spoj => 2..=500,
            Self::Gfg => 1..=1000,
        }
    }

    /// The default time for one grid. A plain Python solution needs under a fifth of it.
    pub fn time_limit(self) -> Duration {
        Duration::from_secs(match self {
            Self::LeetCode => 2,
            Self::Spoj => 4,
            Self::Gfg => 10,
        })
    }

    /// Whether the judge could pose this grid.
    pub fn allows(self, puzzle: &Puzzle) -> bool {
        self.sides().contains(&puzzle.rows())
            && self.sides().contains(&puzzle.cols())
            && self.fitted(puzzle) == *puzzle
    }

    /// The grid as one would paste it into this judge's box for a test of one's own.
    pub fn test_box(self, puzzles: &[Puzzle]) -> String {
        match self {
            Self::LeetCode => puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect(),
            Self::Spoj => contest_input(puzzles),
            Self::Gfg => sizes_and_rows(puzzles),
        }
    }

    /// The nearest grid that the judge allows, if the sides are not too long.
    pub(super) fn fitted(self, puzzle: &Puzzle) -> Puzzle {
        // SPOJ's corners are 0 and its sides at least 2. A thin grid is doubled to get there.
        let least = *self.sides().start();
        let (rows, cols) = (puzzle.rows().max(least), puzzle.cols().max(least));
        Puzzle::from_fn(rows, cols, |row, col| {
            match puzzle.gains()[row.min(puzzle.rows() - 1)][col.min(puzzle.cols() - 1)] {
                _ if self == Self::Spoj && [(0, 0), (rows - 1, cols - 1)].contains(&(row, col)) => {
                    0
                }
                gain => gain.clamp(-MAX_GAIN, MAX_GAIN),
            }
        })
    }
}

/// The number of grids, and then each one's size and rows.
pub fn contest_input(puzzles: &[Puzzle]) -> String {
    format!("{}\n{}", puzzles.len(), sizes_and_rows(puzzles))
}

fn sizes_and_rows(puzzles: &[Puzzle]) -> String {
    let mut text = String::new();
    for puzzle in puzzles {
        text += &format!("{} {}\n", puzzle.rows(), puzzle.cols());
        for row in puzzle.gains() {
            for gain in row {
                write!(text, "{gain} ").expect("a string takes any text");
            }
            text.pop();
            text.push('\n');
        }
    }
    text
}
