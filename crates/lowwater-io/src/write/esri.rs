//! A table as an ESRI ASCII grid that lies where its input did.

use std::io::Write;

use lowwater::{Pos, Table};
use lowwater_base::{Decimal, Error};
use lowwater_geo::Georef;

use super::grid::{Punctuation, text};

/// Two sizes that differ by this share are the same, written to six digits.
const ROUNDING: f64 = 1e-5;
/// How far the last row may move when the cells are made square, in cells.
const MAX_DRIFT: f64 = 0.005;

/// An ESRI ASCII grid. Oblong cells are given as `dx` and `dy`, which GDAL reads.
///
/// # Errors
///
/// The write failed.
pub fn esri(
    out: &mut dyn Write,
    table: &Table<Pos>,
    decimals: u8,
    georef: &Georef,
) -> Result<(), Error> {
    write(
        out,
        || table.iter(),
        (table.rows(), table.cols()),
        decimals,
        georef,
    )
}

pub(super) fn write<I: Iterator<Item = Option<i64>>>(
    out: &mut dyn Write,
    cells: impl Fn() -> I,
    (rows, cols): (usize, usize),
    decimals: u8,
    georef: &Georef,
) -> Result<(), Error> {
    let Georef {
        left, top, dx, dy, ..
    } = *georef;
    // A negative floor could make a need of -9999.
    let lowest = cells()
        .flatten()
        .min()
        .map_or(0, |least| i128::from(least) / 10_i128.pow(decimals.into()));
    let no_data = Decimal::new((2 * lowest - 1).min(-9999), 0).to_string();
    // Few programs read `dx` and `dy`, and the two often differ only by rounding.
    let is_square =
        (dx - dy).abs() <= dx * ROUNDING && (dx - dy).abs() * rows as f64 <= dx * MAX_DRIFT;
    let dy = if is_square { dx } else { dy };
    let size = if is_square {
        format!("cellsize {dx}")
    } else {
        format!("dx {dx}\ndy {dy}")
    };
    let open = format!(
        "ncols {cols}\nnrows {rows}\nxllcorner {left}\nyllcorner {}\n{size}\nNODATA_value {no_data}\n",
        top - rows as f64 * dy
    );
    text(
        out,
        cells(),
        cols,
        decimals,
        &Punctuation {
            open: &open,
            between_cells: " ",
            between_rows: "\n",
            null: &no_data,
            close: "\n",
        },
    )
}
