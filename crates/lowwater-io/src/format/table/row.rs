//! Reading one row of a table whose layout is known.

use std::ops::Range;

use lowwater_base::number::{self, Fault, Rounding, Syntax};
use lowwater_base::{DecimalMark, Error, Flaw, Message, Setting, message, quoted};

use super::fields::Fields;
use super::line::is_word;
use crate::cells::collect::Collector;
use crate::cells::refusal::ragged;
use crate::text::{UNDECODED, cell_error, fast, span_of};
use crate::{Delimiter, Options};

/// What the column before the cells holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Index {
    /// There is no such column.
    None,
    Words,
    Anything,
}

#[derive(Clone, Copy)]
pub(crate) struct RowFormat {
    pub(crate) delimiter: Delimiter,
    pub(crate) syntax: Syntax,
    /// How many empty fields begin each row.
    pub(crate) margin: usize,
    pub(crate) index: Index,
    pub(crate) cols: usize,
    /// A short row ends in empty cells, which a worksheet does not store.
    pub(crate) pads: bool,
}

/// A refusal, and the stretch of the line that it is about.
pub(crate) struct RowError {
    pub(super) error: Error,
    pub(super) span: Range<usize>,
}

impl RowFormat {
    /// Rows that hold cells and nothing else.
    pub(crate) fn plain(delimiter: Delimiter, syntax: Syntax, cols: usize) -> Self {
        Self {
            delimiter,
            syntax,
            margin: 0,
            index: Index::None,
            cols,
            pads: false,
        }
    }

    /// Adds the cells of `line`, which is row `row` of the grid.
    pub(crate) fn read(
        &self,
        line: &str,
        row: usize,
        cells: &mut Collector<'_>,
    ) -> Result<(), RowError> {
        let mut fields = Fields::new(line, self.delimiter);
        let refuse = |error, field| {
            Err(RowError {
                error,
                span: span_of(field, line),
            })
        };
        if let Some(stray) = fields
            .by_ref()
            .take(self.margin)
            .find(|field| !field.is_empty())
        {
            return refuse(
                Error::bad(format!(
                    "{} stands in a column that is empty in the rows above",
                    quoted(stray)
                )),
                stray,
            );
        }
        if self.index != Index::None
            && let Some(label) = fields.next()
        {
            if is_total(label) {
                return refuse(total_error(label, "row"), label);
            }
            if self.index == Index::Words && !label.is_empty() && !is_word(label, cells.options) {
                let error = Error::bad(format!("{} stands in a column of labels", quoted(label)));
                return refuse(
                    error.help(message![
                        "if the first column labels the rows, pass ",
                        Setting::Index.on()
                    ]),
                    label,
                );
            }
        }

        let before = cells.pending.len();
        let padding = |c| c == ' ' || c == char::from(self.delimiter.byte());
        let rest = fields.rest().unwrap_or_default().trim_end_matches(padding);
        if fast::row(rest.as_bytes(), self.delimiter.byte(), self.syntax, cells) == Some(self.cols)
        {
            return Ok(());
        }
        cells.pending.truncate(before);
        self.read_carefully(line, fields, row, cells)
    }

    fn read_carefully(
        &self,
        line: &str,
        fields: Fields<'_>,
        row: usize,
        cells: &mut Collector<'_>,
    ) -> Result<(), RowError> {
        let mut found = 0;
        let padding =
            std::iter::repeat_n(&line[line.len()..], if self.pads { self.cols } else { 0 });
        for (col, field) in fields.clone().chain(padding).enumerate() {
            if col < self.cols {
                cells
                    .push_text(field, self.syntax)
                    .map_err(|fault| RowError {
                        error: self.cell_error(fault, field, row, col, cells.options),
                        span: span_of(field, line),
                    })?;
            } else if !field.is_empty() {
                let last = fields
                    .enumerate()
                    .filter(|(_, field)| !field.is_empty())
                    .last()
                    .map_or(col, |(last, _)| last);
                return Err(RowError {
                    error: ragged(row, last + 1, self.cols),
                    span: span_of(field, line),
                });
            }
            found = col + 1;
        }
        if found < self.cols {
            return Err(RowError {
                error: ragged(row, found, self.cols),
                span: line.len()..line.len(),
            });
        }
        Ok(())
    }

    fn cell_error(
        &self,
        fault: Fault,
        field: &str,
        row: usize,
        col: usize,
        options: &Options,
    ) -> Error {
        let error = cell_error(fault, field, row, col);
        let parses = |mark| number::read(field, Syntax::Sheet(mark), Rounding::Down).is_ok();
        if fault != Fault::NotANumber || field.contains(UNDECODED) {
            error
        } else if parses(DecimalMark::Point) || parses(DecimalMark::Comma) {
            error.help(message![
                "a file has one decimal mark; ",
                Setting::Decimal.choice("point"),
                " or ",
                Setting::Decimal.choice("comma"),
                " chooses it"
            ])
        } else if field.contains([',', ';', '|', '\t', ' '])
            && field.starts_with(|c: char| c == '-' || c.is_ascii_digit())
            && !field.contains(char::is_alphabetic)
        {
            error.help(message![
                "if this is several cells, say what parts them with ",
                Setting::Delimiter
            ])
        } else if field.contains(char::is_alphabetic) && field.len() > 3 {
            let mut help = message!["if this is "];
            if row == 0 && options.header.is_none() {
                help = message![
                    help,
                    "a title or a header, pass ",
                    Setting::Header.on(),
                    "; if it is "
                ];
            }
            error.help(message![
                help,
                "a note, ",
                give_a_range(),
                "; if a wall, name it with ",
                Setting::Wall
            ])
        } else {
            error
        }
    }
}

/// A sum or a mean is derived from the cells, and must not be read as more of them.
pub(super) fn is_total(label: &str) -> bool {
    const TOTALS: [&str; 11] = [
        "total",
        "totals",
        "subtotal",
        "grand total",
        "sum",
        "mean",
        "average",
        "all",
        "合计",
        "总计",
        "小计",
    ];
    TOTALS
        .iter()
        .any(|total| label.trim_end_matches(':').eq_ignore_ascii_case(total))
}

pub(super) fn total_error(label: &str, what: &str) -> Error {
    Error::flawed(
        Flaw::Total,
        format!(
            "the {what} {} sums up the others, and is not part of the grid",
            quoted(label)
        ),
    )
    .help(message![format!("remove that {what}, or "), give_a_range()])
}

fn give_a_range() -> Message {
    message![
        "give the grid's own cells with ",
        Setting::Range,
        ", as in B2:H9"
    ]
}
