//! Exact numbers as the binary floats that stand for them.

use lowwater_base::{Decimal, Error};

/// The float that stands for each cell, or NaN for a null. A cell that float64 would misstate is
/// an error.
pub fn exact_floats(
    cells: impl Iterator<Item = Option<i64>>,
    cols: usize,
    decimals: u8,
) -> impl Iterator<Item = Result<f64, Error>> {
    let unit = 10_u64.pow(decimals.into()) as f64;
    cells.enumerate().map(move |(index, cell)| match cell {
        None => Ok(f64::NAN),
        // Fifteen digits always survive a float, and this quotient is rounded only once.
        Some(units) if units.unsigned_abs() < 10_u64.pow(15) => Ok(units as f64 / unit),
        Some(units) => long_float(units, decimals, index, cols),
    })
}

#[cold]
fn long_float(units: i64, decimals: u8, index: usize, cols: usize) -> Result<f64, Error> {
    let value = Decimal::new(units, decimals);
    value.to_exact_f64().ok_or_else(|| {
        Error::bad(format!(
            "float64 would misstate {value} at ({},{})",
            index / cols,
            index % cols
        ))
        .help("CSV and JSON hold every number exactly")
    })
}
