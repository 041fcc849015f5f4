//! How well some cells pass for a backward table.

use super::meaning::Meaning;
use super::rows::Entry;
use crate::puzzle::Puzzle;

/// The signs that some cells are a table with some meaning.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fit {
    /// They are not just a copy of the grid.
    differs_from_grid: bool,
    yields_answer: bool,
    pub(super) right_cells: usize,
}

/// The right table of one meaning, for a grid on which a solution gave `answer`.
pub(super) struct Template<'a> {
    puzzle: &'a Puzzle,
    answer: Option<i64>,
    meaning: Meaning,
    right: Vec<Vec<i64>>,
}

impl<'a> Template<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, answer: Option<i64>, meaning: Meaning) -> Self {
        Self {
            puzzle,
            answer,
            meaning,
            right: meaning.table(puzzle),
        }
    }

    pub(super) fn fit(&self, cells: &[impl AsRef<[Entry]>]) -> Fit {
        let count_equal = |table: &[Vec<i64>]| {
            self.puzzle
                .cells()
                .filter(|at| cells[at.row].as_ref()[at.col].number == Some(table[at.row][at.col]))
                .count()
        };
        Fit {
            differs_from_grid: count_equal(self.puzzle.gains()) < self.puzzle.cell_count(),
            yields_answer: self.yields_answer(&cells[0].as_ref()[0]),
            right_cells: count_equal(&self.right),
        }
    }

    fn yields_answer(&self, top_left: &Entry) -> bool {
        match (top_left.number, self.answer) {
            (Some(cell), Some(answer)) => self.meaning.yields(cell, answer),
            // A table that is never finished gives the infinity that it began with.
            (None, None) => !top_left.text.is_empty(),
            _ => false,
        }
    }

    /// Higher for a better fit, and 0 if the cells are no such table.
    pub(super) fn score(&self, fit: Fit) -> usize {
        let count = self.puzzle.cell_count();
        let is_table = match self.meaning {
            Meaning::Need | Meaning::Lowest => fit.yields_answer || 2 * fit.right_cells > count,
            // A table of needs that is 1 too low is taken for these only if the answer makes up for it.
            Meaning::NeedLessOne | Meaning::LowestOrZero => fit.yields_answer,
            // Far more often, a clamp that is missing is the bug.
            Meaning::UnclampedNeed => fit.right_cells == count,
        };
        if fit.differs_from_grid && is_table {
            2 * fit.right_cells + usize::from(fit.yields_answer)
        } else {
            0
        }
    }
}
