//! Finding a backward table in what a solution printed.
//!
//! A shrunk grid has so few cells that almost any numbers could be its table. So the table's form
//! is learnt from a run on a larger sample grid, and then looked for in the failing run. Numbers
//! count as a table if the solution's answer follows from the first, or most of them are right.

mod meaning;
mod rows;

use lowwater::Pos;

pub(super) use self::meaning::Meaning;
use self::rows::Entry;
use crate::puzzle::Puzzle;

/// A table that a solution printed, without its helper cells, and the right one.
#[derive(Clone, Debug)]
pub(super) struct PrintedTable {
    pub(super) meaning: Meaning,
    pub(super) has_helpers: bool,
    pub(super) cells: Vec<Vec<Entry>>,
    pub(super) right: Vec<Vec<i64>>,
    /// Going backward by rows, so that the cells which it reads are right.
    pub(super) first_wrong: Option<Pos>,
}

/// A grid whose tables differ under every meaning, and on which few bugs spoil many cells.
pub(super) fn sample_grid() -> Puzzle {
    Puzzle::literal(&[[-3, -8, -14, -21], [-6, -17, -29, -11], [90, -23, -12, -7]])
}

/// The helper rows, or columns, before the grid's own and after them.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Margin {
    before: usize,
    after: usize,
}

impl Margin {
    const NONE: Self = Self {
        before: 0,
        after: 0,
    };
    const ALL: [Self; 4] = [
        Self::NONE,
        Self {
            before: 0,
            after: 1,
        },
        Self {
            before: 1,
            after: 0,
        },
        Self {
            before: 1,
            after: 1,
        },
    ];

    fn around(self, len: usize) -> usize {
        self.before + len + self.after
    }
}

/// How a table is printed.
#[derive(Clone, Copy)]
struct Form {
    meaning: Meaning,
    rows: Margin,
    cols: Margin,
    /// Each row is printed as it is finished, and so the bottom one first.
    is_upside_down: bool,
}

impl Form {
    /// The likeliest first, since of forms that fit equally well the first is taken.
    fn all() -> Vec<Self> {
        let mut forms = Vec::new();
        for meaning in Meaning::ALL {
            for is_upside_down in [false, true] {
                for cols in Margin::ALL {
                    for rows in [cols, Margin::ALL[1], Margin::NONE] {
                        forms.push(Self {
                            meaning,
                            rows,
                            cols,
                            is_upside_down,
                        });
                    }
                }
            }
        }
        forms
    }
}

/// The signs that some printed rows are a table of some form.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    /// They are not just the grid, printed back.
    differs_from_grid: bool,
    yields_answer: bool,
    right_cells: usize,
}

/// A solution's run on one grid.
pub(super) struct Run<'a> {
    puzzle: &'a Puzzle,
    rows: Vec<Vec<Entry>>,
    answer: Option<i64>,
}

impl<'a> Run<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, output: &str, answer: Option<i64>) -> Self {
        Self {
            puzzle,
            rows: rows::rows(output),
            answer,
        }
    }

    /// The table that this run printed. `sample` is the same solution's run on the sample grid.
    pub(super) fn table(&self, sample: &Run) -> Option<PrintedTable> {
        let speaks_for_itself = self.puzzle.rows() > 1 && self.puzzle.cols() > 1;
        let form = sample
            .form()
            .or_else(|| if speaks_for_itself { self.form() } else { None })?;
        let (_, cells) = self.best_fit(form)?;
        let right = form.meaning.table(self.puzzle);
        let first_wrong = self
            .puzzle
            .cells()
            .rev()
            .find(|at| cells[at.row][at.col].number != Some(right[at.row][at.col]));
        Some(PrintedTable {
            meaning: form.meaning,
            has_helpers: form.rows != Margin::NONE || form.cols != Margin::NONE,
            cells: cells.into_iter().map(<[Entry]>::to_vec).collect(),
            right,
            first_wrong,
        })
    }

    /// The form that fits best, if any fits well.
    fn form(&self) -> Option<Form> {
        let mut best = None;
        let mut best_score = 0;
        for form in Form::all() {
            let Some((fit, _)) = self.best_fit(form) else {
                continue;
            };
            // A table of needs that is 1 too low is taken for the rarer meaning only if the answer makes up for it.
            let is_usual = matches!(form.meaning, Meaning::Need | Meaning::Lowest);
            let is_mostly_right = 2 * fit.right_cells > self.puzzle.cell_count();
            let is_table =
                fit.differs_from_grid && (fit.yields_answer || (is_usual && is_mostly_right));
            let score = 2 * fit.right_cells + usize::from(fit.yields_answer);
            // Upside down, a forward table also has its answer in the top row.
            let has_support = fit.right_cells > 0 || !form.is_upside_down;
            if is_table && has_support && score > best_score {
                (best, best_score) = (Some(form), score);
            }
        }
        best
    }

    /// The rows that are most like a table of this form. Of equals it takes the last, since a
    /// table may be printed again and again as it is filled.
    fn best_fit(&self, form: Form) -> Option<(Fit, Vec<&[Entry]>)> {
        let (rows, cols) = (self.puzzle.rows(), self.puzzle.cols());
        if self.rows.len() < rows {
            return None;
        }
        let right = form.meaning.table(self.puzzle);
        let mut best: Option<(Fit, Vec<&[Entry]>)> = None;
        for window in self.rows.windows(form.rows.around(rows)) {
            if window.iter().any(|row| row.len() != form.cols.around(cols)) {
                continue;
            }
            let mut cells: Vec<&[Entry]> = window
                .iter()
                .map(|row| &row[form.cols.before..][..cols])
                .collect();
            if form.is_upside_down {
                cells.reverse();
            }
            let cells = cells[form.rows.before..][..rows].to_vec();
            let fit = self.fit(form.meaning, &cells, &right);
            if best.as_ref().is_none_or(|(best_fit, _)| fit >= *best_fit) {
                best = Some((fit, cells));
            }
        }
        best
    }

    fn fit(&self, meaning: Meaning, cells: &[&[Entry]], right: &[Vec<i64>]) -> Fit {
        let count_equal = |table: &[Vec<i64>]| {
            self.puzzle
                .cells()
                .filter(|at| cells[at.row][at.col].number == Some(table[at.row][at.col]))
                .count()
        };
        Fit {
            differs_from_grid: count_equal(self.puzzle.gains()) < self.puzzle.cell_count(),
            yields_answer: cells[0][0]
                .number
                .zip(self.answer)
                .is_some_and(|(cell, answer)| meaning.yields(cell, answer)),
            right_cells: count_equal(right),
        }
    }
}
