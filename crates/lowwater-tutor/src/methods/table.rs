//! A table of one number a cell, and the small dynamic programmes that the course sets beside the methods.

use std::ops::Index;

use lowwater::Pos;

use super::method::Method;
use super::trace::Value;
use crate::puzzle::Puzzle;

pub(crate) struct Table(Vec<Vec<i64>>);

impl Table {
    /// The finished table of [`Method::Need`].
    pub(crate) fn needs(puzzle: &Puzzle) -> Self {
        let run = Method::Need.run(puzzle, 0).expect("need has no budget");
        Self::fill(puzzle, puzzle.cells(), |_, at| {
            match run.trace().table()[at.row][at.col] {
                Value::Number(need) => need,
                _ => unreachable!("need holds a number in every cell"),
            }
        })
    }

    /// **Wrong on purpose:** `need`'s formula, run from the start. It is most people's first idea.
    pub(crate) fn one_number_forward(puzzle: &Puzzle) -> Self {
        Self::fill(puzzle, puzzle.cells(), |table, at| {
            (table.least(puzzle.before(at)).unwrap_or(1) - puzzle[at]).max(1)
        })
    }

    /// The smallest sum of a way from the start to each cell.
    pub(crate) fn sums_from_start(puzzle: &Puzzle) -> Self {
        Self::fill(puzzle, puzzle.cells(), |table, at| {
            table.least(puzzle.before(at)).unwrap_or(0) + puzzle[at]
        })
    }

    /// The smallest sum of a way from each cell to the goal.
    pub(crate) fn sums_to_goal(puzzle: &Puzzle) -> Self {
        Self::fill(puzzle, puzzle.cells().rev(), |table, at| {
            table.least(puzzle.after(at)).unwrap_or(0) + puzzle[at]
        })
    }

    /// The smallest number in these cells, if there are any.
    pub(crate) fn least(&self, cells: impl Iterator<Item = Pos>) -> Option<i64> {
        cells.map(|at| self[at]).min()
    }

    fn fill(
        puzzle: &Puzzle,
        order: impl Iterator<Item = Pos>,
        value: impl Fn(&Self, Pos) -> i64,
    ) -> Self {
        let mut table = Self(vec![vec![0; puzzle.cols()]; puzzle.rows()]);
        for at in order {
            table.0[at.row][at.col] = value(&table, at);
        }
        table
    }
}

impl Index<Pos> for Table {
    type Output = i64;

    fn index(&self, at: Pos) -> &i64 {
        &self.0[at.row][at.col]
    }
}
