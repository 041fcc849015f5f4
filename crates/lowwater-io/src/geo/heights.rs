//! Taking a grid's cells as heights on the ground.

use lowwater::{Grid, Terrain, Vehicle};

use super::cell_size::{SMALLEST_METRIC_CELL, no_cell_size};
use super::georef::Georef;
use super::system::Measure;
use super::unit::HeightUnit;
use crate::error::{Setting, message};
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
    if georef.is_some_and(|georef| georef.system.has_depths()) {
        return Err(Error::bad("the raster's coordinate system says that its cells are depths, and not heights")
            .help("negate them, and save them with the horizontal system alone"));
    }
    let (unit, unit_note) = match (height_unit, georef) {
        (Some(given), _) => (given.metres(), None),
        (None, Some(georef)) => unit_of(georef, cell_size.is_some())?,
        (None, None) => (1.0, None),
    };
    let (cell_size, mut notes) = match (cell_size, georef) {
        (Some((dx, dy)), _) if dx.min(dy) < SMALLEST_METRIC_CELL => {
            let cause = format!(" is in metres, and a size under {SMALLEST_METRIC_CELL} looks like degrees");
            return Err(Error::bad(message![Setting::CellSize, cause]).help("a degree of latitude is about 111,000 m"));
        }
        (Some(given), _) => (given, Vec::new()),
        (None, Some(georef)) => georef.cell_size((heights.rows(), heights.cols()))?,
        (None, None) => return Err(no_cell_size("the input does not say how large a cell is")),
    };
    let terrain = Terrain::with_height_unit(heights, unit * 10_f64.powi(-i32::from(decimals)), cell_size, vehicle)?;

    notes.extend(unit_note);
    if let Some(lowest) = Decimal::new(terrain.lowest_height(), decimals).units(0)
        && USUAL_NO_DATA.contains(&lowest)
    {
        notes.push(Note::LikelyNoData(lowest));
    }
    Ok((terrain, notes))
}

impl Georef {
    /// Whether the raster's cells, as heights, are in metres with nothing to convert or to doubt.
    pub fn has_heights_in_metres(&self) -> bool {
        !self.system.has_depths() && matches!(unit_of(self, true), Ok((_, None)))
    }
}

/// The metres in a unit of a raster's heights, as far as the file tells.
fn unit_of(georef: &Georef, has_cell_size: bool) -> Result<(f64, Option<Note>), Error> {
    let refusal = |cause: &str| Error::bad(cause).help(message!["say what they are in with ", Setting::HeightUnit]);
    let is_in_feet = matches!(georef.system.measure(), Measure::Length(metres) if (0.30..0.31).contains(&metres));
    match georef.height_unit {
        Some(metres) => Ok((metres, (metres != 1.0).then_some(Note::HeightsConverted { metres }))),
        None if !georef.heights_may_be_metres => {
            Err(refusal("the raster's heights are marked as not in metres, but not as in one known unit"))
        }
        None if is_in_feet && has_cell_size => Ok((1.0, Some(Note::HeightsTakenAsMetres))),
        None if is_in_feet => Err(refusal("the raster is measured in feet, and does not say what its heights are in")),
        None => Ok((1.0, None)),
    }
}
