//! A route with the reserve at each of its points.

use std::io::Write;

use lowwater::{Node, Place, Pos, Solution};

use super::field::csv_text;
use super::geojson::geojson;
use crate::{Case, Decimal, Error, Georef, Journey, NamedGraph, Note};

/// A format for a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RouteFormat {
    /// As [`route_csv`] or [`graph_route_csv`].
    Csv,
    /// As [`geojson`].
    GeoJson,
}

impl RouteFormat {
    /// Refuses a case whose routes this format cannot hold, and notes what it will leave out.
    ///
    /// # Errors
    ///
    /// The format needs coordinates, and the map has none.
    pub fn check(self, case: &Case<'_>) -> Result<Option<Note>, Error> {
        match self {
            Self::Csv => Ok(None),
            Self::GeoJson => Ok(coordinates(case)?.epsg().is_none().then_some(Note::UnnamedSystem)),
        }
    }
}

fn coordinates<'m>(case: &Case<'m>) -> Result<&'m Georef, Error> {
    let lacks = || Error::bad("this map has no coordinates for GeoJSON").help("write its route to a .csv file");
    case.georef().ok_or_else(lacks)
}

/// Writes a journey of this case.
///
/// # Errors
///
/// The write failed, or the format does not pass its [`check`](RouteFormat::check).
pub fn route(out: &mut dyn Write, format: RouteFormat, case: &Case<'_>, journey: &Journey) -> Result<(), Error> {
    format.check(case)?;
    if let Some(solution) = journey.on_nodes() {
        return steps_csv(out, solution, case.places(), "node", |node| csv_text(&case.name(node.into())));
    }
    let solution = journey.on_cells().expect("a journey is on nodes or on cells");
    match format {
        RouteFormat::Csv => route_csv(out, solution, case.places(), case.georef()),
        RouteFormat::GeoJson => geojson(out, solution, case.places(), coordinates(case)?),
    }
}

/// One line for the start and one for each step; a repeated leg shows its first lap and its last.
/// With `georef`, each line also has the map coordinates of the cell's centre.
///
/// # Errors
///
/// The write failed.
pub fn route_csv(
    out: &mut dyn Write,
    solution: &Solution<Pos>,
    places: u8,
    georef: Option<&Georef>,
) -> Result<(), Error> {
    steps_csv(out, solution, places, if georef.is_some() { "row,col,x,y" } else { "row,col" }, |at| {
        let point = georef.map(|georef| georef.centre(at)).map(|(x, y)| format!(",{x},{y}"));
        format!("{},{}{}", at.row, at.col, point.unwrap_or_default())
    })
}

/// As [`route_csv`], on a graph.
///
/// # Errors
///
/// The write failed.
pub fn graph_route_csv(out: &mut dyn Write, solution: &Solution<Node>, graph: &NamedGraph) -> Result<(), Error> {
    steps_csv(out, solution, graph.places(), "node", |node| csv_text(&graph.name(node)))
}

fn steps_csv<P: Place>(
    out: &mut dyn Write,
    solution: &Solution<P>,
    decimals: u8,
    header: &str,
    place: impl Fn(P) -> String,
) -> Result<(), Error> {
    writeln!(out, "{header},gain,reserve,spilled,lap,laps")?;
    for step in solution.steps() {
        let [gain, reserve, spilled] =
            [step.gain().into(), step.reserve(), step.spilled()].map(|units| Decimal::new(units, decimals));
        writeln!(out, "{},{gain},{reserve},{spilled},{},{}", place(step.place()), step.lap(), step.laps())?;
    }
    Ok(())
}
