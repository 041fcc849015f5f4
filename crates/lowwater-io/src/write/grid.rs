//! A rectangle of exact numbers as CSV, JSON or `.npy`. In each function `cells` runs row after
//! row in units of `10^-places`, with `None` for a null.

use std::io::Write;
use std::ops::RangeInclusive;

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
/// for a null. `cells` is gone through more than once.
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
    let widened = |(least, most): (i64, i64), cell| whole(cell).map(|cell| (least.min(cell), most.max(cell)));
    let rows = cells.clone().count() / cols.max(1);
    if let Some((least, most)) = cells.clone().try_fold((0, 0), widened) {
        return whole_npy(out, cells.filter_map(whole), rows, cols, &(least..=most));
    }
    let floats = exact_floats(cells, cols, places).map(|float| float.map(f64::to_le_bytes));
    array(out, "<f8", rows, cols, floats)
}

/// A `.npy` array of whole numbers that lie in `range`, written in one pass: int32 if the range
/// allows it, and otherwise int64.
///
/// # Errors
///
/// The write failed, or a cell is outside the range.
pub fn whole_npy(
    out: &mut dyn Write,
    cells: impl Iterator<Item = i64>,
    rows: usize,
    cols: usize,
    range: &RangeInclusive<i64>,
) -> Result<(), Error> {
    let cells = cells.map(|cell| match range.contains(&cell) {
        true => Ok(cell),
        false => Err(Error::bad(format!("{cell} is outside the range that was stated"))),
    });
    if i32::try_from(*range.start()).is_ok() && i32::try_from(*range.end()).is_ok() {
        array(out, "<i4", rows, cols, cells.map(|cell| Ok((cell? as i32).to_le_bytes())))
    } else {
        array(out, "<i8", rows, cols, cells.map(|cell| Ok(cell?.to_le_bytes())))
    }
}

fn array<const SIZE: usize>(
    out: &mut dyn Write,
    descr: &str,
    rows: usize,
    cols: usize,
    mut cells: impl Iterator<Item = Result<[u8; SIZE], Error>>,
) -> Result<(), Error> {
    // 128 bytes, as the format asks for a multiple of 64.
    let literal = format!("{{'descr': '{descr}', 'fortran_order': False, 'shape': ({rows}, {cols}), }}");
    out.write_all(&[b"\x93NUMPY\x01\x00\x76\x00", format!("{literal:117}\n").as_bytes()].concat())?;
    let mut buffer = vec![[0; SIZE]; BUFFER / SIZE];
    loop {
        let filled = buffer.iter_mut().zip(&mut cells).try_fold(0, |filled, (slot, cell)| {
            *slot = cell?;
            Ok::<_, Error>(filled + 1)
        })?;
        out.write_all(buffer[..filled].as_flattened())?;
        if filled < buffer.len() {
            return Ok(());
        }
    }
}

/// The float that stands for each cell, or NaN for a null. A cell that float64 would misstate is
/// an error.
pub fn exact_floats(
    cells: impl Iterator<Item = Option<i64>>,
    cols: usize,
    places: u8,
) -> impl Iterator<Item = Result<f64, Error>> {
    cells.enumerate().map(move |(index, cell)| exact_float(cell, places, index, cols))
}

#[inline]
fn exact_float(cell: Option<i64>, decimals: u8, index: usize, cols: usize) -> Result<f64, Error> {
    let Some(units) = cell else { return Ok(f64::NAN) };
    // Fifteen digits always survive a float, and this quotient is rounded only once.
    if units.unsigned_abs() < 10_u64.pow(15) {
        return Ok(units as f64 / 10_u64.pow(decimals.into()) as f64);
    }
    let value = Decimal::new(units, decimals);
    value.to_exact_f64().ok_or_else(|| {
        Error::bad(format!("float64 would misstate {value} at ({},{})", index / cols, index % cols))
            .help("CSV and JSON hold every number exactly")
    })
}
