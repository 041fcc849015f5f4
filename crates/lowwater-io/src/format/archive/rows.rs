//! A worksheet's cells as the lines of a table, with a merged range's value in each of its cells.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use lowwater_base::number::{self, Fault, Syntax};
use lowwater_base::{Error, Note, Setting};

use super::appearance::Appearance;
use super::container::damaged;
use crate::Options;
use crate::format::table::layout::skip_or_read;
use crate::format::table::line::{Lines, Passed, Style, is_word};
use crate::options::range::{CellRange, cell_name};

/// A worksheet's cell as a table's field.
#[derive(Clone)]
pub(super) struct Field {
    /// Counted from 1.
    pub(super) row: usize,
    /// Counted from 0.
    pub(super) col: usize,
    pub(super) text: String,
    pub(super) is_date: bool,
    /// For an edge list, what the cell stores, where `text` would not do: `1.5`, `130 s` or `TRUE`.
    pub(super) stored: Option<String>,
}

/// A merged range that has begun, and what its top left cell holds.
struct Merged {
    range: CellRange,
    value: Option<Field>,
}

pub(super) struct SheetLines<'o, I> {
    cells: I,
    /// A cell that was read and belongs to a later line.
    upcoming: Option<Field>,
    /// Its merged ranges are those that have not begun, the topmost last.
    appearance: Appearance,
    open_ranges: Vec<Merged>,
    /// How many cells the merged ranges fill.
    merged_cells: usize,
    line: String,
    last_row: Option<usize>,
    passed: Passed,
    /// A number was met, or a fault that may hide one.
    has_numbers: bool,
    /// Every row so far was made only of words.
    in_titles: bool,
    top_row_is_merged: bool,
    hidden_rows_read: Vec<usize>,
    hidden_cols_read: BTreeSet<usize>,
    options: &'o Options,
}

impl<'o, I: Iterator<Item = Result<Field, Error>>> SheetLines<'o, I> {
    pub(super) fn new(cells: I, mut appearance: Appearance, options: &'o Options) -> Self {
        appearance
            .merged
            .sort_by_key(|range| Reverse(*range.rows.start()));
        Self {
            cells,
            upcoming: None,
            appearance,
            open_ranges: Vec::new(),
            merged_cells: 0,
            line: String::new(),
            last_row: None,
            passed: Passed::default(),
            has_numbers: false,
            // Nothing in a stated range is a title.
            in_titles: options.range.is_none(),
            top_row_is_merged: false,
            hidden_rows_read: Vec::new(),
            hidden_cols_read: BTreeSet::new(),
            options,
        }
    }

    /// Reads on to the first number, or to the end.
    pub(super) fn lacks_numbers(&mut self) -> bool {
        while !self.has_numbers && matches!(self.next_filled(), Ok(Some(_))) {}
        !self.has_numbers
    }

    /// Refuses a top row that is one merged number, such as a year, unless the user has said what it is.
    pub(super) fn check_top_row(&self) -> Result<(), Error> {
        if !self.top_row_is_merged || self.options.header.is_some() {
            return Ok(());
        }
        Err(
            Error::bad("the top row is one merged number, so it may be a title or cells")
                .help(skip_or_read(Setting::Header)),
        )
    }

    /// What a person who looks at the sheet would not expect to have been read.
    pub(super) fn notes(self, sheet: &str) -> Vec<Note> {
        let mut notes = Vec::new();
        if !self.hidden_rows_read.is_empty() || !self.hidden_cols_read.is_empty() {
            let letters = |&col: &usize| cell_name(1, col).trim_end_matches('1').to_owned();
            let cols = self.hidden_cols_read.iter().map(letters).collect();
            notes.push(Note::HiddenCellsRead {
                sheet: sheet.to_owned(),
                rows: self.hidden_rows_read,
                cols,
            });
        }
        notes
    }

    fn next_filled(&mut self) -> Result<Option<Field>, Error> {
        for field in &mut self.cells {
            let field = field.inspect_err(|_| self.has_numbers = true)?;
            if field.text.is_empty() {
                continue;
            }
            if !self.has_numbers {
                let number = number::read(&field.text, Syntax::Unsettled, self.options.rounding);
                self.has_numbers = number != Err(Fault::NotANumber);
            }
            return Ok(Some(field));
        }
        Ok(None)
    }

    /// The number of the next line. A row with nothing in it is not stored, but it is a line if a
    /// merged range fills it, or if its empty cells mean something.
    fn next_row(&mut self) -> Result<Option<usize>, Error> {
        if self.upcoming.is_none() {
            self.upcoming = self.next_filled()?;
        }
        let stored = self.upcoming.as_ref().map(|field| field.row);
        let Some(last) = self.last_row else {
            return Ok(stored);
        };
        let is_filled = self
            .open_ranges
            .iter()
            .any(|open| open.value.is_some() && *open.range.rows.end() > last);
        if is_filled || (stored.is_some() && self.options.reads_blanks()) {
            return Ok(Some(last + 1));
        }
        self.passed.blanks |= stored.is_some_and(|row| row > last + 1);
        Ok(stored)
    }

    /// Takes the cells that are stored for `row`.
    fn stored_fields(&mut self, row: usize) -> Result<Vec<Field>, Error> {
        let mut fields = Vec::new();
        while let Some(field) = self.upcoming.take_if(|field| field.row == row) {
            self.upcoming = self.next_filled()?;
            if self
                .upcoming
                .as_ref()
                .is_some_and(|next| (next.row, next.col) <= (field.row, field.col))
            {
                return Err(damaged("its cells are out of order"));
            }
            fields.push(field);
        }
        Ok(fields)
    }

    /// Closes the merged ranges that end above `row`, and opens those that have begun.
    fn update_open_ranges(&mut self, row: usize, fields: &[Field]) -> Result<(), Error> {
        while let Some(range) = self
            .appearance
            .merged
            .pop_if(|range| *range.rows.start() <= row)
        {
            let corner = (*range.rows.start(), *range.cols.start());
            let at = fields.binary_search_by_key(&corner, |field| (field.row, field.col));
            let value = at.ok().map(|at| fields[at].clone());
            // A title that is merged across the grid must stay one word, or it would pass for a header.
            if self.in_titles && value.is_some() {
                continue;
            }
            if value.is_some() {
                let cells = range
                    .rows
                    .clone()
                    .count()
                    .saturating_mul(range.cols.clone().count());
                self.merged_cells = self.merged_cells.saturating_add(cells);
                self.options.allow(self.merged_cells)?;
            }
            self.open_ranges.push(Merged { range, value });
        }
        self.open_ranges
            .retain(|open| *open.range.rows.end() >= row);
        Ok(())
    }

    /// The row as it is seen. A value that is stored under a merged range is covered by it.
    fn with_merged_values(&self, row: usize, fields: Vec<Field>) -> Vec<Field> {
        if self.open_ranges.is_empty() {
            return fields;
        }
        let mut by_col: BTreeMap<usize, Field> =
            fields.into_iter().map(|field| (field.col, field)).collect();
        for Merged { range, value } in &self.open_ranges {
            for col in range.cols.clone() {
                match value {
                    Some(value) => by_col.insert(
                        col,
                        Field {
                            row,
                            col,
                            ..value.clone()
                        },
                    ),
                    None => by_col.remove(&col),
                };
            }
        }
        by_col.into_values().collect()
    }

    fn record_hidden(&mut self, row: usize, fields: &[Field]) {
        let range = self.options.range.as_ref();
        let is_hidden_row = self.appearance.hidden_rows.contains(&row);
        for Field { col, .. } in fields {
            if range.is_some_and(|range| !range.rows.contains(&row) || !range.cols.contains(col)) {
                continue;
            }
            if is_hidden_row && self.hidden_rows_read.last() != Some(&row) {
                self.hidden_rows_read.push(row);
            }
            if self.appearance.hidden_cols.contains(col) {
                self.hidden_cols_read.insert(*col);
            }
        }
    }

    /// Joins the fields with tabs. A date beside words, as in `Saved on | 1 May`, is a word too.
    fn write_line(&mut self, fields: &[Field]) {
        let dates_are_words = is_dated_title(fields);
        self.line.clear();
        let mut col = 0;
        for field in fields {
            self.line.extend(std::iter::repeat_n('\t', field.col - col));
            match &field.stored {
                // No text has these quotes, so they tell a stored number, which has a point under any decimal mark.
                Some(stored) => self.line.extend(["\"", stored, "\""]),
                None if field.is_date && dates_are_words => self.line.push_str("date"),
                None => self.line.push_str(&field.text),
            }
            col = field.col;
        }
    }
}

fn is_dated_title(fields: &[Field]) -> bool {
    let is_label = |field: &Field| field.is_date || field.text.starts_with(char::is_alphabetic);
    fields.iter().all(is_label) && !fields.iter().all(|field| field.is_date)
}

impl<I: Iterator<Item = Result<Field, Error>>> Lines for SheetLines<'_, I> {
    fn next(&mut self) -> Result<Option<(usize, &str)>, Error> {
        let Some(row) = self.next_row()? else {
            return Ok(None);
        };
        self.last_row = Some(row);
        let stored = self.stored_fields(row)?;

        let mut is_top_row = false;
        if self.in_titles {
            let has_date = is_dated_title(&stored);
            self.in_titles = stored
                .iter()
                .all(|field| (field.is_date && has_date) || is_word(&field.text, self.options));
            is_top_row = !self.in_titles;
        }
        self.update_open_ranges(row, &stored)?;
        let is_one_number =
            matches!(&stored[..], [only] if !self.options.walls.has_text(&only.text));
        let fields = self.with_merged_values(row, stored);
        self.top_row_is_merged |= is_top_row && is_one_number && fields.len() > 1;
        if !self.in_titles {
            self.record_hidden(row, &fields);
        }
        self.write_line(&fields);
        Ok(Some((row, &self.line)))
    }

    fn passed(&self) -> Passed {
        self.passed
    }

    fn style(&self) -> Style {
        Style::Worksheet
    }
}
