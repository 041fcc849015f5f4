//! The plain puzzle: whole numbers, no walls, right or down, and a floor of 1.

use std::fmt;
use std::ops::Index;

use lowwater::{Grid, Pos, Problem, Rules, Solution};

use crate::error::Error;

/// A grid for the plain puzzle, small enough that no method's sums can overflow.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    gains: Vec<Vec<i64>>,
}

impl Puzzle {
    /// The most cells that a puzzle may have.
    pub const MAX_CELLS: usize = 1_000_000;

    /// A puzzle with these rows.
    ///
    /// # Errors
    ///
    /// The rows are empty or ragged, there are too many cells, or a route's sum could pass 2^61.
    pub fn new(gains: Vec<Vec<i64>>) -> Result<Self, Error> {
        let grid = Grid::from_rows(&gains)?;
        check_size(grid.rows(), grid.cols())?;
        let largest = gains
            .iter()
            .flatten()
            .map(|gain| gain.unsigned_abs())
            .max()
            .unwrap_or(0);
        if largest.saturating_mul((grid.rows() + grid.cols()) as u64) > 1 << 61 {
            return Err(Error::Unsuitable(format!(
                "a cell of size {largest} is too large for the lesson, whose sums must stay under 2^61"
            )));
        }
        Ok(Self { gains })
    }

    /// A copy of a grid.
    ///
    /// # Errors
    ///
    /// As [`new`](Self::new), or the grid has a wall.
    pub fn from_grid(grid: &Grid<'_>) -> Result<Self, Error> {
        check_size(grid.rows(), grid.cols())?;
        let mut gains = Vec::with_capacity(grid.rows());
        for row in 0..grid.rows() {
            let mut cells = Vec::with_capacity(grid.cols());
            for col in 0..grid.cols() {
                let at = Pos::new(row, col);
                let Some(gain) = grid.get(at) else {
                    return Err(Error::Unsuitable(format!(
                        "{at} is a wall, and the lesson is about grids without walls"
                    )));
                };
                cells.push(gain);
            }
            gains.push(cells);
        }
        Self::new(gains)
    }

    /// A grid as it was read from a file or pasted.
    ///
    /// # Errors
    ///
    /// It has decimals, or [`from_grid`](Self::from_grid) refuses it.
    pub fn from_decimals(grid: &Grid<'_>, decimals: u8) -> Result<Self, Error> {
        if decimals > 0 {
            return Err(Error::Unsuitable(
                "the lesson is about whole numbers, and this grid has decimals\nhelp: `lowwater solve` takes decimals"
                    .to_owned(),
            ));
        }
        Self::from_grid(grid)
    }

    /// For shapes and values that are known to be within the limits.
    pub(crate) fn from_fn(
        rows: usize,
        cols: usize,
        mut gain: impl FnMut(usize, usize) -> i64,
    ) -> Self {
        Self {
            gains: (0..rows)
                .map(|row| (0..cols).map(|col| gain(row, col)).collect())
                .collect(),
        }
    }

    pub(crate) fn literal<const COLS: usize>(rows: &[[i64; COLS]]) -> Self {
        Self::from_fn(rows.len(), COLS, |row, col| rows[row][col])
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.gains.len()
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.gains[0].len()
    }

    /// The gains, as a list of rows.
    pub fn gains(&self) -> &[Vec<i64>] {
        &self.gains
    }

    /// The bottom-right cell.
    pub fn goal(&self) -> Pos {
        Pos::new(self.rows() - 1, self.cols() - 1)
    }

    /// The right answer.
    pub fn least_start(&self) -> i64 {
        lowwater::least_start(&self.gains).expect("a puzzle's sums fit in 64 bits")
    }

    /// The right answer and its route.
    pub fn solution(&self) -> Solution<Pos> {
        let solve = || Problem::new(&Grid::from_rows(&self.gains)?, &Rules::new())?.solve();
        solve()
            .ok()
            .and_then(lowwater::Outcome::solution)
            .expect("a puzzle has a route, and its sums fit in 64 bits")
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.rows() * self.cols()
    }

    /// The cells that a move from `at` can enter: the one below, then the one to the right.
    pub(crate) fn after(&self, at: Pos) -> impl Iterator<Item = Pos> + Clone + use<> {
        let goal = self.goal();
        [Pos::new(at.row + 1, at.col), Pos::new(at.row, at.col + 1)]
            .into_iter()
            .filter(move |to| to.row <= goal.row && to.col <= goal.col)
    }

    /// The cells from which a move can enter `at`: the one above, then the one to the left.
    pub(crate) fn before(&self, at: Pos) -> impl Iterator<Item = Pos> + Clone + use<> {
        let above = at.row.checked_sub(1).map(|row| Pos::new(row, at.col));
        above
            .into_iter()
            .chain(at.col.checked_sub(1).map(|col| Pos::new(at.row, col)))
    }

    /// Every cell: the top row first, from left to right.
    pub(crate) fn cells(&self) -> impl DoubleEndedIterator<Item = Pos> + use<> {
        let cols = self.cols();
        (0..self.rows()).flat_map(move |row| (0..cols).map(move |col| Pos::new(row, col)))
    }
}

pub(crate) fn check_size(rows: usize, cols: usize) -> Result<(), Error> {
    if rows.saturating_mul(cols) > Puzzle::MAX_CELLS {
        return Err(Error::Unsuitable(format!(
            "the lesson takes up to {} cells, and this grid has {rows}×{cols}",
            Puzzle::MAX_CELLS
        )));
    }
    Ok(())
}

impl Index<Pos> for Puzzle {
    type Output = i64;

    fn index(&self, at: Pos) -> &i64 {
        &self.gains[at.row][at.col]
    }
}

/// As JSON on one line, which is what LeetCode's test box takes.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{:?}", self.gains).replace(' ', ""))
    }
}
