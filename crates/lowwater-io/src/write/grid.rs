//! A rectangle of exact numbers as CSV, JSON or `.npy`. In each function `cells` runs row after
//! row in units of `10^-places`, with `None` for a null.

use std::io::Write;

use crate::{Decimal, Error};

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
    places: u8,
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
            Some(units) => Decimal::new(units, places).write_to(&mut buffer),
            None => buffer.extend_from_slice(marks.null.as_bytes()),
        }
        spill(out, &mut buffer)?;
    }
    buffer.extend_from_slice(marks.close.as_bytes());
    Ok(out.write_all(&buffer)?)
}

#[inline]
fn spill(out: &mut dyn Write, buffer: &mut Vec<u8>) -> Result<(), Error> {
    if buffer.len() >= BUFFER {
        out.write_all(buffer)?;
        buffer.clear();
    }
    Ok(())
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
    places: u8,
) -> Result<(), Error> {
    // An empty line would be no row at all to most readers.
    let null = if cols == 1 { "\"\"" } else { "" };
    text(out, cells, cols, places, &Punctuation { open: "", between_cells: ",", between_rows: "\n", null, close: "\n" })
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
    places: u8,
) -> Result<(), Error> {
    text(
        out,
        cells,
        cols,
        places,
        &Punctuation { open: "[[", between_cells: ",", between_rows: "],[", null: "null", close: "]]" },
    )
}

/// A `.npy` array: int32 or int64 if every cell is a whole number, and otherwise float64 with NaN
/// for a null. `cells` is gone through twice.
///
/// # Errors
///
/// The write failed, or float64 would misstate a cell.
pub fn npy(
    out: &mut dyn Write,
    cells: impl Iterator<Item = Option<i64>> + Clone,
    cols: usize,
    places: u8,
) -> Result<(), Error> {
    let unit = 10_i64.pow(places.into());
    let whole = |cell: Option<i64>| {
        if places == 0 { cell } else { cell.filter(|units| units % unit == 0).map(|units| units / unit) }
    };
    let (mut count, mut all_whole, mut all_short) = (0, true, true);
    for cell in cells.clone().map(whole) {
        count += 1;
        all_whole &= cell.is_some();
        all_short &= cell.is_some_and(|cell| i32::try_from(cell).is_ok());
    }
    let descr = if all_short {
        "<i4"
    } else if all_whole {
        "<i8"
    } else {
        "<f8"
    };
    let literal =
        format!("{{'descr': '{descr}', 'fortran_order': False, 'shape': ({}, {cols}), }}", count / cols.max(1));
    // The cells begin at byte 128, as the format asks for a multiple of 64.
    let mut buffer = [b"\x93NUMPY\x01\x00\x76\x00", format!("{literal:117}\n").as_bytes()].concat();
    for (index, cell) in cells.enumerate() {
        match whole(cell) {
            Some(whole) if all_short => buffer.extend_from_slice(&(whole as i32).to_le_bytes()),
            Some(whole) if all_whole => buffer.extend_from_slice(&whole.to_le_bytes()),
            _ => buffer.extend_from_slice(&exact_float(cell, places, index, cols)?.to_le_bytes()),
        }
        spill(out, &mut buffer)?;
    }
    Ok(out.write_all(&buffer)?)
}

/// The float that stands for a cell, or NaN for a null.
pub(crate) fn exact_float(cell: Option<i64>, places: u8, index: usize, cols: usize) -> Result<f64, Error> {
    let Some(value) = cell.map(|units| Decimal::new(units, places)) else { return Ok(f64::NAN) };
    value.to_exact_f64().ok_or_else(|| {
        Error::bad(format!("float64 would misstate {value} at ({},{})", index / cols, index % cols))
            .help("CSV and JSON hold every number exactly")
    })
}
