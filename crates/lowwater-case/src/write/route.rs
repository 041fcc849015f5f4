//! A route with the reserve at each of its points.

use std::io::Write;

use lowwater::{Node, Place, Pos, Solution, Vehicle};
use lowwater_base::{Decimal, Error, Note, csv_text};
use lowwater_geo::Georef;

use super::coordinates::Coordinates;
use super::geojson::geojson;
use super::gpx::gpx;
use super::measures::tidy;
use crate::{Case, Journey};

/// A format for a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RouteFormat {
    /// A line for the start and one for each step. On terrain and roads, each line ends in the step's
    /// length, rise and time, and on terrain in its height.
    Csv,
    /// A line, and a point for each step, on WGS84 wherever longitudes are known.
    GeoJson,
    /// A GPX track in longitude and latitude, with heights on terrain.
    Gpx,
}

impl RouteFormat {
    /// Each format with its extension, for [`format_of`](lowwater_io::write::format_of).
    pub const EXTENSIONS: &[(&str, Self)] = &[("csv", Self::Csv), ("geojson", Self::GeoJson), ("gpx", Self::Gpx)];

    /// Refuses a case whose routes this format cannot hold, and notes what it will leave out.
    ///
    /// # Errors
    ///
    /// The format needs coordinates, and the map has none.
    pub fn check(self, case: &Case<'_>) -> Result<Option<Note>, Error> {
        match self {
            Self::Csv => Ok(None),
            Self::GeoJson => match Coordinates::of(coordinates(case)?, case.shape().unwrap_or_default()) {
                Coordinates::Wgs84(_) => Ok(None),
                Coordinates::OfMap(_) => Ok(Some(Note::MapCoordinatesWritten)),
            },
            Self::Gpx => {
                let (georef, (rows, cols)) = (coordinates(case)?, case.shape().unwrap_or_default());
                match georef.lon_lat(georef.centre(Pos::new(rows / 2, cols / 2))) {
                    Ok(_) => Ok(None),
                    Err(error) => Err(error
                        .context("GPX needs longitude and latitude".to_owned())
                        .help("write the route to a .csv or .geojson file")),
                }
            }
        }
    }
}

fn coordinates<'m>(case: &Case<'m>) -> Result<&'m Georef, Error> {
    let lacks = || Error::bad("this map has no coordinates for GeoJSON or GPX").help("write its route to a .csv file");
    case.georef().ok_or_else(lacks)
}

/// Writes a journey of this case.
///
/// # Errors
///
/// The write failed, or the format does not pass its [`check`](RouteFormat::check).
pub fn route(out: &mut dyn Write, format: RouteFormat, case: &Case<'_>, journey: &Journey) -> Result<(), Error> {
    format.check(case)?;
    let decimals = case.places();
    if let Some(solution) = journey.on_nodes() {
        let name = |node: Node| csv_text(&case.name(node.into()));
        return steps_csv(out, solution, decimals, "node", name, &ground_fields(case, journey)?);
    }
    let solution = journey.on_cells().expect("a journey is on nodes or on cells");
    match format {
        RouteFormat::Csv => cells_csv(out, solution, decimals, case.georef(), &ground_fields(case, journey)?),
        RouteFormat::GeoJson => geojson(out, case, journey, solution, coordinates(case)?),
        RouteFormat::Gpx => gpx(out, case, solution, coordinates(case)?),
    }
}

/// What ends each line of a CSV route on terrain or roads, the header first. Otherwise nothing.
fn ground_fields(case: &Case<'_>, journey: &Journey) -> Result<Vec<String>, Error> {
    if case.vehicle().is_none() {
        return Ok(Vec::new());
    }
    let height = |place| case.height(place).map(|height| format!(",{}", tidy(height))).unwrap_or_default();
    let header = if case.terrain().is_some() { ",length,rise,time,height" } else { ",length,rise,time" };
    let mut ends = vec![header.to_owned(), format!(",0,0,0{}", height(journey.start()))];
    let mut stretches = case.stretches(journey)?.into_iter();
    for leg in journey.legs() {
        let first = ends.len();
        for (place, stretch) in leg.path().zip(&mut stretches) {
            let (length, rise, time) =
                (tidy(stretch.length), tidy(stretch.rise), Decimal::new(stretch.time, Vehicle::TIME_PLACES));
            ends.push(format!(",{length},{rise},{time}{}", height(place)));
        }
        // A repeated leg shows its last lap too.
        if leg.repeat() > 1 {
            ends.extend_from_within(first..);
        }
    }
    Ok(ends)
}

/// One line for the start and one for each step; a repeated leg shows its first lap and its last.
/// With `georef`, each line also has the map coordinates of the cell's centre.
fn cells_csv(
    out: &mut dyn Write,
    solution: &Solution<Pos>,
    decimals: u8,
    georef: Option<&Georef>,
    ends: &[String],
) -> Result<(), Error> {
    let cell = |at: Pos| {
        let point = georef.map(|georef| georef.centre(at)).map(|(x, y)| format!(",{x},{y}"));
        format!("{},{}{}", at.row, at.col, point.unwrap_or_default())
    };
    steps_csv(out, solution, decimals, if georef.is_some() { "row,col,x,y" } else { "row,col" }, cell, ends)
}

fn steps_csv<P: Place>(
    out: &mut dyn Write,
    solution: &Solution<P>,
    decimals: u8,
    header: &str,
    place: impl Fn(P) -> String,
    ends: &[String],
) -> Result<(), Error> {
    let end = |line: usize| ends.get(line).map_or("", String::as_str);
    writeln!(out, "{header},gain,reserve,spilled,lap,laps{}", end(0))?;
    for (line, step) in (1..).zip(solution.steps()) {
        let [gain, reserve, spilled] =
            [step.gain().into(), step.reserve(), step.spilled()].map(|units| Decimal::new(units, decimals));
        writeln!(
            out,
            "{},{gain},{reserve},{spilled},{},{}{}",
            place(step.place()),
            step.lap(),
            step.laps(),
            end(line)
        )?;
    }
    Ok(())
}
