//! Finding a backward table in what a solution printed.

use super::OwnTable;
use super::fit::{Fit, Template};
use super::meaning::Meaning;
use super::rows::{self, Entry};
use crate::puzzle::Puzzle;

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
    pub(super) fn table(&self, sample: &Run) -> Option<OwnTable> {
        let form = sample.form().or_else(|| self.evident_form())?;
        let (_, cells) = self.best_fit(form)?;
        let table = OwnTable {
            name: String::new(),
            cells: cells.into_iter().map(<[Entry]>::to_vec).collect(),
            is_watched: false,
            order: Vec::new(),
            has_helpers: form.rows != Margin::NONE || form.cols != Margin::NONE,
            comparison: None,
        };
        table.compared(self.puzzle, form.meaning)
    }

    /// Every value that it printed, in order.
    pub(super) fn values(&self) -> Vec<&str> {
        let entries = self.rows.iter().flatten();
        entries.map(|entry| entry.text.as_str()).collect()
    }

    /// Its form by this run alone. So few cells may yield the answer by chance, so most must be right.
    fn evident_form(&self) -> Option<Form> {
        if self.puzzle.rows() == 1 || self.puzzle.cols() == 1 {
            return None;
        }
        let form = self.form()?;
        let (fit, _) = self.best_fit(form)?;
        (2 * fit.right_cells > self.puzzle.cell_count()).then_some(form)
    }

    /// The form that fits best, if any fits well.
    fn form(&self) -> Option<Form> {
        let mut best = None;
        let mut best_score = 0;
        for form in Form::all() {
            let Some((fit, _)) = self.best_fit(form) else {
                continue;
            };
            let score = Template::new(self.puzzle, self.answer, form.meaning).score(fit);
            // Upside down, a forward table also has its answer in the top row.
            let has_support = fit.right_cells > 0 || !form.is_upside_down;
            if has_support && score > best_score {
                best = Some(form);
                best_score = score;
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
        let template = Template::new(self.puzzle, self.answer, form.meaning);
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
            let fit = template.fit(&cells);
            if best.as_ref().is_none_or(|(best_fit, _)| fit >= *best_fit) {
                best = Some((fit, cells));
            }
        }
        best
    }
}
