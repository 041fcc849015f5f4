//! What the cells of a right backward table may hold.

use lowwater::Pos;

use crate::puzzle::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::judge) enum Meaning {
    /// The least start from the cell.
    Need,
    /// The lowest running total on the safest route from the cell.
    Lowest,
    /// The need less 1.
    NeedLessOne,
    /// The lowest total, or 0 if that is lower.
    LowestOrZero,
    /// The need before it is clamped at 1, in a table that clamps each cell as it reads it.
    UnclampedNeed,
}

impl Meaning {
    /// The commonest first.
    pub(super) const ALL: [Self; 5] = [
        Self::Need,
        Self::Lowest,
        Self::NeedLessOne,
        Self::LowestOrZero,
        Self::UnclampedNeed,
    ];

    /// The right table.
    pub(in crate::judge) fn table(self, puzzle: &Puzzle) -> Vec<Vec<i64>> {
        let mut lowest = vec![vec![0; puzzle.cols()]; puzzle.rows()];
        for at in puzzle.cells().rev() {
            let onward = puzzle
                .after(at)
                .map(|next| lowest[next.row][next.col])
                .max();
            lowest[at.row][at.col] = puzzle[at] + onward.unwrap_or(0).min(0);
        }
        let cell = |lowest: i64| match self {
            Self::Need => (1 - lowest).max(1),
            Self::Lowest => lowest,
            Self::NeedLessOne => (-lowest).max(0),
            Self::LowestOrZero => lowest.min(0),
            Self::UnclampedNeed => 1 - lowest,
        };
        lowest
            .into_iter()
            .map(|row| row.into_iter().map(cell).collect())
            .collect()
    }

    /// Whether `answer` could have been read from this top-left cell, with a clamp or without.
    pub(super) fn yields(self, top_left: i64, answer: i64) -> bool {
        let start = match self {
            Self::Need | Self::UnclampedNeed => top_left,
            Self::NeedLessOne => top_left.saturating_add(1),
            Self::Lowest | Self::LowestOrZero => 1_i64.saturating_sub(top_left),
        };
        answer == start || answer == start.max(1)
    }

    /// How the answer follows from the top-left cell.
    pub(in crate::judge) fn answer_formula(self, top_left: i64) -> String {
        match self {
            Self::Need => top_left.to_string(),
            Self::UnclampedNeed => format!("max(1, {top_left}) = {}", top_left.max(1)),
            Self::NeedLessOne => format!("{top_left} + 1 = {}", top_left + 1),
            Self::Lowest | Self::LowestOrZero => {
                format!(
                    "max(1, 1 - {}) = {}",
                    operand(top_left),
                    (1 - top_left).max(1)
                )
            }
        }
    }

    /// How the cell `at` of the `right` table follows from its gain and its neighbours.
    pub(in crate::judge) fn formula(self, puzzle: &Puzzle, right: &[Vec<i64>], at: Pos) -> String {
        let neighbours: Vec<i64> = puzzle
            .after(at)
            .map(|next| right[next.row][next.col])
            .collect();
        let next = |choice: &str, past_goal: i64| match neighbours[..] {
            [below, beside] => format!("{choice}({below}, {beside})"),
            [only] => operand(only),
            _ => past_goal.to_string(),
        };
        let gain = puzzle[at];
        let sum = match self {
            Self::Need => format!("max(1, {} - {})", next("min", 1), operand(gain)),
            Self::NeedLessOne => format!("max(0, {} - {})", next("min", 0), operand(gain)),
            Self::UnclampedNeed => format!("max(1, {}) - {}", next("min", 1), operand(gain)),
            Self::Lowest if neighbours.is_empty() => return gain.to_string(),
            Self::Lowest => format!("min({gain}, {gain} + {})", next("max", 0)),
            Self::LowestOrZero => format!("min(0, {gain} + {})", next("max", 0)),
        };
        format!("{sum} = {}", right[at.row][at.col])
    }
}

fn operand(number: i64) -> String {
    if number < 0 {
        format!("({number})")
    } else {
        number.to_string()
    }
}
