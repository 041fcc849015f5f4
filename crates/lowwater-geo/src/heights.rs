//! Taking a grid's cells as heights on the ground.

use lowwater::{Grid, Terrain, Vehicle};
use lowwater_base::{Decimal, Error, Note, Setting, message};

use crate::cell_size::{SMALLEST_METRIC_CELL, no_cell_size};
use crate::points::{BEYOND_ANY_HEIGHT, refuse_points};
use crate::system::Measure;
use crate::unit::name_of;
use crate::{Georef, HeightUnit};

/// A name that is read as no known unit, so that the unit is asked for.
const UNSTATED_UNIT: &str = "not stated";

/// The terrain of these heights, and notes on what was converted. `cell_size`, in
/// metres across and down, overrides the raster's.
pub fn terrain<'g>(
    heights: &'g Grid<'g>,
    decimals: u8,
    georef: Option<&Georef>,
    cell_size: Option<(f64, f64)>,
    height_unit: Option<HeightUnit>,
    vehicle: Vehicle,
) -> Result<(Terrain<'g>, Vec<Note>), Error> {
    let (unit, unit_note) = metres_in_a_unit(georef, height_unit)?;
    if georef.is_none() {
        refuse_points(heights, decimals, "points.xyz")?;
    }
    let (cell_size, mut notes) = match (cell_size, georef) {
        (Some((dx, dy)), _) if dx.min(dy) < SMALLEST_METRIC_CELL => {
            let cause = format!(
                " is in metres, and a size under {SMALLEST_METRIC_CELL} looks like degrees"
            );
            return Err(Error::bad(message![Setting::CellSize, cause])
                .help("a degree of latitude is about 111,000 m"));
        }
        (Some(given), _) => (given, Vec::new()),
        (None, Some(georef)) => georef.cell_size((heights.rows(), heights.cols()))?,
        (None, None) => return Err(no_cell_size("the input does not say how large a cell is")),
    };
    let terrain = Terrain::with_height_unit(
        heights,
        unit * 10_f64.powi(-i32::from(decimals)),
        cell_size,
        vehicle,
    )?;

    notes.extend(unit_note);
    if georef.is_some_and(Georef::is_on_earth) {
        refuse_impossible(
            [terrain.lowest_height(), terrain.highest_height()],
            decimals,
            unit,
        )?;
    }
    Ok((terrain, notes))
}

/// The metres in a unit of a grid's heights, with a note if the raster's own is converted.
pub(crate) fn metres_in_a_unit(
    georef: Option<&Georef>,
    given: Option<HeightUnit>,
) -> Result<(f64, Option<Note>), Error> {
    if georef.is_some_and(|georef| georef.system.has_depths()) {
        return Err(Error::bad(
            "the raster's coordinate system says that its cells are depths, and not heights",
        )
        .help("negate them, and save them with the horizontal system alone"));
    }
    match (given, georef) {
        (Some(given), _) => Ok((given.metres(), None)),
        (None, Some(georef)) => unit_of(georef),
        (None, None) => Ok((1.0, None)),
    }
}

/// Refuses heights that no place has. They are marks of no-data that are not customary, or are in another unit.
fn refuse_impossible(extremes: [i64; 2], decimals: u8, unit: f64) -> Result<(), Error> {
    // The lowest of no heights at all is the largest number.
    let mut heights = extremes
        .into_iter()
        .filter(|&units| units != i64::MAX)
        .map(|units| Decimal::new(units, decimals));
    let Some(height) = heights.find(|height| (height.to_f64() * unit).abs() > BEYOND_ANY_HEIGHT)
    else {
        return Ok(());
    };
    Err(Error::bad(format!(
        "the raster holds {height}, which is no height on the Earth"
    ))
    .help(message![
        "if it marks missing data, name it with ",
        Setting::Wall,
        "; if the heights are in a smaller unit, say which with ",
        Setting::HeightUnit
    ]))
}

impl Georef {
    fn is_on_earth(&self) -> bool {
        self.system.measure() != Measure::NoSystem && self.system.other_planet().is_none()
    }

    /// The unit that a new file in this place must name, if it would otherwise be misread. `are_own` says that its
    /// values are this raster's. Others may or may not be heights in the same unit.
    pub fn unit_to_write(&self, are_own: bool) -> Option<&'static str> {
        let is_in_metres = self.heights_may_be_metres;
        match self.height_unit {
            None if is_in_metres => None,
            Some(_) if is_in_metres && !(are_own && self.is_measured_in_feet()) => None,
            Some(metres) if are_own => name_of(metres).or(Some(UNSTATED_UNIT)),
            _ => Some(UNSTATED_UNIT),
        }
    }

    fn is_measured_in_feet(&self) -> bool {
        matches!(self.system.measure(), Measure::Length(metres) if (0.30..0.31).contains(&metres))
    }
}

/// The metres in a unit of a raster's heights, as far as the file tells.
fn unit_of(georef: &Georef) -> Result<(f64, Option<Note>), Error> {
    let refusal = |cause: &str| {
        Error::bad(cause).help(message!["say what they are in with ", Setting::HeightUnit])
    };
    match georef.height_unit {
        Some(metres) => Ok((
            metres,
            (metres != 1.0).then_some(Note::HeightsConverted { metres }),
        )),
        None if !georef.heights_may_be_metres => Err(refusal(
            "the raster's heights are marked as not in metres, but not as in one known unit",
        )),
        None if georef.is_measured_in_feet() => Err(refusal(
            "the raster is measured in feet, and does not say what its heights are in",
        )),
        None => Ok((1.0, None)),
    }
}
