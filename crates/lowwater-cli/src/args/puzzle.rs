//! A grid for the lesson or the judge.

use std::path::Path;

use anyhow::{Result, ensure};
use lowwater_base::Error;
use lowwater_io::{Options, read_grids};
use lowwater_tutor::Puzzle;

use super::input::open;
use crate::console;

/// The one grid in a flag's value, which is a file, `-` or the grid itself.
pub(crate) fn read_puzzle(value: &Path) -> Result<Puzzle> {
    let sheets =
        read_grids(open(Some(value))?, &Options::new()).map_err(Error::without_settings)?;
    ensure!(
        sheets.len() == 1,
        "--grid takes one grid, and this input has {}",
        sheets.len()
    );
    console::notes(sheets[0].notes());
    Ok(Puzzle::from_decimals(
        sheets[0].grid(),
        sheets[0].decimals(),
    )?)
}
