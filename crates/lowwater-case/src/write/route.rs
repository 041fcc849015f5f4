//! A route with the reserve at each of its points.

use std::io::Write;

use lowwater::{Pos, Vehicle};
use lowwater_base::{Decimal, Error, Note, csv_text};
use lowwater_geo::Georef;

use super::coordinates::Coordinates;
use super::geojson::geojson;
use super::graph::place_column;
use super::measures::tidy;
use super::{course, gpx};
use crate::ground::Stretch;
use crate::{Case, Journey, JourneyStep};

/// A format for a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RouteFormat {
    /// One line for the start and one for each step; a repeated leg shows its first lap and its last. On terrain and
    /// roads, each line ends in the step's length, rise and time, and in its height and position where those are
    /// known. A trip that is not proved the quickest has a last column that says so.
    Csv,
    /// A line, and a point for each step, on WGS84 wherever longitudes are known.
    GeoJson,
    /// A GPX track in longitude and latitude, with heights where they are known.
    Gpx,
}

impl RouteFormat {
    /// Each format with its extension, for the guard that admits a file.
    pub const EXTENSIONS: &[(&str, Self)] = &[
        ("csv", Self::Csv),
        ("geojson", Self::GeoJson),
        ("gpx", Self::Gpx),
    ];

    /// Refuses a case whose routes this format cannot hold, and notes what it will leave out.
    ///
    /// # Errors
    ///
    /// The format needs coordinates, and the map has none.
    pub fn check(self, case: &Case<'_>) -> Result<Option<Note>, Error> {
        match self {
            Self::Csv => Ok(None),
            _ if case
                .graph()
                .is_some_and(|graph| graph.geography().is_some()) =>
            {
                case.layout().map(|_| None)
            }
            Self::GeoJson => {
                let shape = case.shape().unwrap_or_default();
                Ok(Coordinates::of(coordinates(case)?, shape).note())
            }
            Self::Gpx => {
                let georef = coordinates(case)?;
                let (rows, cols) = case.shape().unwrap_or_default();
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
    let lacks = || {
        Error::bad("this map has no coordinates for GeoJSON or GPX")
            .help("write its route to a .csv file")
    };
    case.georef().ok_or_else(lacks)
}

/// Writes a journey of this case.
///
/// # Errors
///
/// The write failed, or the format does not pass its [`check`](RouteFormat::check).
pub fn route(
    out: &mut dyn Write,
    format: RouteFormat,
    case: &Case<'_>,
    journey: &Journey,
) -> Result<(), Error> {
    format.check(case)?;
    match format {
        RouteFormat::Csv => csv(out, case, journey),
        RouteFormat::GeoJson if case.graph().is_some() => course::route(out, case, journey),
        RouteFormat::Gpx if case.graph().is_some() => gpx::along_roads(out, case, journey),
        RouteFormat::GeoJson => geojson(out, case, journey, coordinates(case)?),
        RouteFormat::Gpx => gpx::over_cells(out, case, journey, coordinates(case)?),
    }
}

fn csv(out: &mut dyn Write, case: &Case<'_>, journey: &Journey) -> Result<(), Error> {
    let place_columns = match (case.graph(), case.georef()) {
        (Some(_), _) => place_column(case),
        (None, Some(_)) => "row,col,x,y",
        (None, None) => "row,col",
    };
    let ground_columns = if journey.ground.is_some() {
        ",length,rise,time"
    } else {
        ""
    };
    let height_column = if case.follows_heights() {
        ",height,longitude,latitude"
    } else if case.terrain().is_some() {
        ",height"
    } else {
        ""
    };
    let proof_column = if journey.is_unproved() { ",proved" } else { "" };
    writeln!(
        out,
        "{place_columns},gain,reserve,spilled,lap,laps{ground_columns}{height_column}{proof_column}"
    )?;

    let mut stretches = stretch_of_each_line(journey).into_iter();
    for JourneyStep {
        place,
        gain,
        reserve,
        spilled,
        lap,
        laps,
    } in journey.steps()
    {
        match place.cell() {
            Some(at) => write!(out, "{},{}", at.row, at.col)?,
            None => write!(out, "{}", csv_text(&case.name(place)))?,
        }
        if let Some((georef, at)) = case.georef().zip(place.cell()) {
            let (x, y) = georef.centre(at);
            write!(out, ",{x},{y}")?;
        }
        write!(out, ",{gain},{reserve},{spilled},{lap},{laps}")?;
        if let Some(Stretch {
            length, rise, time, ..
        }) = stretches.next()
        {
            write!(
                out,
                ",{},{},{}",
                tidy(length),
                tidy(rise),
                Decimal::new(time, Vehicle::TIME_PLACES)
            )?;
        }
        if let Some(height) = case.height(place) {
            write!(out, ",{}", tidy(height))?;
        }
        if case.follows_heights() {
            let at = case.position(place)?;
            write!(out, ",{:.7},{:.7}", at.longitude, at.latitude)?;
        }
        if journey.is_unproved() {
            write!(out, ",false")?;
        }
        writeln!(out)?;
    }
    Ok(())
}

/// On terrain and roads, one for each of [`Journey::steps`]. Otherwise none.
fn stretch_of_each_line(journey: &Journey) -> Vec<Stretch> {
    if journey.ground.is_none() {
        return Vec::new();
    }
    let mut lines = vec![Stretch::default()];
    let mut stretches = whole_stretches(journey).into_iter();
    for leg in journey.route().legs() {
        let first = lines.len();
        lines.extend(stretches.by_ref().take(leg.path().len()));
        if leg.repeat() > 1 {
            lines.extend_from_within(first..);
        }
    }
    lines
}

/// One for each place of each leg, with the pieces of each road added up.
fn whole_stretches(journey: &Journey) -> Vec<Stretch> {
    let mut stretches = Vec::new();
    let mut whole = Stretch::default();
    let places = journey.solution.route().places().skip(1);
    for (piece, place) in journey.stretches.iter().zip(places) {
        whole.length += piece.length;
        whole.rise += piece.rise;
        whole.time += piece.time;
        if !journey.is_inner(place) {
            stretches.push(std::mem::take(&mut whole));
        }
    }
    stretches
}
