//! Taking a grid's cells as heights on the ground.

use lowwater::{Grid, Terrain, Vehicle};

use super::georef::{Georef, no_cell_size};
use super::unit::HeightUnit;
use crate::{Decimal, Error, Note};

/// Heights that stand for no data, in files that may not say so.
const USUAL_NO_DATA: [i64; 4] = [-9999, -32767, -32768, -99999];

/// The terrain of these heights, and notes on what was converted or looks wrong. `cell_size`, in
/// metres across and down, overrides the raster's.
pub(crate) fn terrain<'g>(
    heights: &'g Grid<'g>,
    decimals: u8,
    georef: Option<&Georef>,
    cell_size: Option<(f64, f64)>,
    height_unit: Option<HeightUnit>,
    vehicle: Vehicle,
) -> Result<(Terrain<'g>, Vec<Note>), Error> {
    if height_unit.is_none() && georef.is_some_and(|georef| !georef.heights_may_be_metres) {
        return Err(Error::bad("the raster's heights are marked as not in metres")
            .help("convert them, and change the file's vertical units to match"));
    }
    let (cell_size, conversion) = match (cell_size, georef) {
        (Some(given), _) => (given, None),
        (None, Some(georef)) => georef.cell_size(heights.rows())?,
        (None, None) => return Err(no_cell_size("the input does not say how large a cell is")),
    };
    let metres = height_unit.map_or(1.0, HeightUnit::metres) * 10_f64.powi(-i32::from(decimals));
    let terrain = Terrain::with_height_unit(heights, metres, cell_size, vehicle)?;

    let mut notes = Vec::from_iter(conversion);
    if let Some(lowest) = Decimal::new(terrain.lowest_height(), decimals).units(0)
        && USUAL_NO_DATA.contains(&lowest)
    {
        notes.push(Note::LikelyNoData(lowest));
    }
    Ok((terrain, notes))
}
