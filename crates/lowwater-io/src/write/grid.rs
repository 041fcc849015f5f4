//! A rectangle of exact numbers as CSV or JSON. In each function `cells` runs row after
//! row in units of `10^-decimals`, with `None` for a null.

use std::io::Write;

use lowwater_base::{Decimal, Error};

const BUFFER: usize = 1 << 16;

/// What stands around and between the cells of a text format.
pub(super) struct Punctuation<'a> {
    pub(super) open: &'a str,
    pub(super) between_cells: &'a str,
    pub(super) between_rows: &'a str,
    pub(super) null: &'a str,
    pub(super) close: &'a str,
}

pub(super) fn text(
    out: &mut dyn Write,
    cells: impl Iterator<Item = Option<i64>>,
    cols: usize,
    decimals: u8,
    marks: &Punctuation<'_>,
) -> Result<(), Error> {
    let mut buffer = marks.open.as_bytes().to_vec();
    let mut col = 0;
    for cell in cells {
        if col == cols {
            buffer.extend_from_slice(marks.between_rows.as_bytes());
            col = 0;
        } else if col > 0 {
            buffer.extend_from_slice(marks.between_cells.as_bytes());
        }
        col += 1;
        match cell {
            Some(units) => Decimal::new(units, decimals).write_to(&mut buffer),
            None => buffer.extend_from_slice(marks.null.as_bytes()),
        }
        if buffer.len() >= BUFFER {
            out.write_all(&buffer)?;
            buffer.clear();
        }
    }
    buffer.extend_from_slice(marks.close.as_bytes());
    Ok(out.write_all(&buffer)?)
}

/// CSV with no header, in which a null is an empty cell.
///
/// # Errors
///
/// The write failed.
pub fn csv(
    out: &mut dyn Write,
    cells: impl Iterator<Item = Option<i64>>,
    cols: usize,
    decimals: u8,
) -> Result<(), Error> {
    // An empty line would be no row at all to most readers.
    let null = if cols == 1 { "\"\"" } else { "" };
    text(
        out,
        cells,
        cols,
        decimals,
        &Punctuation {
            open: "",
            between_cells: ",",
            between_rows: "\n",
            null,
            close: "\n",
        },
    )
}

/// A JSON list of rows, with no line end after it.
///
/// # Errors
///
/// The write failed.
pub fn json(
    out: &mut dyn Write,
    cells: impl Iterator<Item = Option<i64>>,
    cols: usize,
    decimals: u8,
) -> Result<(), Error> {
    text(
        out,
        cells,
        cols,
        decimals,
        &Punctuation {
            open: "[[",
            between_cells: ",",
            between_rows: "],[",
            null: "null",
            close: "]]",
        },
    )
}
