//! A route with the reserve at each of its points.

use std::io::Write;

use lowwater::{Node, Place, Pos, Solution};

use super::graph::csv_text;
use crate::{Decimal, Error, Georef, NamedGraph};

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
    places: u8,
    header: &str,
    place: impl Fn(P) -> String,
) -> Result<(), Error> {
    writeln!(out, "{header},gain,reserve,spilled,lap,laps")?;
    for step in solution.replay().steps() {
        let [gain, reserve, spilled] =
            [step.gain().into(), step.reserve(), step.spilled()].map(|units| Decimal::new(units, places));
        writeln!(out, "{},{gain},{reserve},{spilled},{},{}", place(step.place()), step.lap(), step.laps())?;
    }
    Ok(())
}

/// A line for the whole route, and a point with the reserve for each step. Coordinates stay in the
/// raster's own system, which the older `crs` member names if it is known and is not WGS84.
///
/// # Errors
///
/// The write failed.
pub fn geojson(out: &mut dyn Write, solution: &Solution<Pos>, places: u8, georef: &Georef) -> Result<(), Error> {
    let point = |at| {
        let (x, y) = georef.centre(at);
        format!("[{x},{y}]")
    };
    write!(out, r#"{{"type":"FeatureCollection","#)?;
    if let Some(code) = georef.epsg().filter(|&code| code != 4326) {
        write!(out, r#""crs":{{"type":"name","properties":{{"name":"urn:ogc:def:crs:EPSG::{code}"}}}},"#)?;
    }
    let (route, least) = (solution.route(), Decimal::new(solution.least_start(), places));
    // A line needs two points, even for a route that starts on its goal.
    let line: Vec<String> = route.places().chain((route.legs().len() == 0).then(|| route.end())).map(point).collect();
    let feature = |properties: String, kind: &str, coordinates: String| {
        format!(
            r#"{{"type":"Feature","properties":{{{properties}}},"geometry":{{"type":"{kind}","coordinates":{coordinates}}}}}"#
        )
    };
    write!(
        out,
        "\"features\":[\n{}",
        feature(format!(r#""least_start":{least}"#), "LineString", format!("[{}]", line.join(",")))
    )?;
    for (number, step) in solution.replay().steps().enumerate() {
        let (Pos { row, col }, reserve) = (step.place(), Decimal::new(step.reserve(), places));
        write!(
            out,
            ",\n{}",
            feature(
                format!(r#""step":{number},"row":{row},"col":{col},"reserve":{reserve}"#),
                "Point",
                point(step.place())
            )
        )?;
    }
    Ok(writeln!(out, "\n]}}")?)
}
