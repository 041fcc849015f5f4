//! A route as GPX 1.1, for a navigation device.

use std::io::Write;

use indexmap::IndexSet;
use lowwater::Pos;
use lowwater_base::Error;
use lowwater_geo::Georef;

use super::measures::tidy;
use crate::{Case, Journey};

/// A track through the cells' centres, with waypoints for the start, the chargers at which it
/// stops, and the goal. It holds no text of the user's.
pub(super) fn gpx(
    out: &mut dyn Write,
    case: &Case<'_>,
    journey: &Journey,
    georef: &Georef,
) -> Result<(), Error> {
    let locator = georef.locator()?;
    let point =
        |out: &mut dyn Write, tag: &str, at: Pos, name: Option<&str>| -> Result<(), Error> {
            let (longitude, latitude) = locator.lon_lat(georef.centre(at))?;
            // GPX allows -180, and not +180.
            let longitude = if longitude == 180.0 {
                -180.0
            } else {
                longitude
            };
            write!(out, r#"<{tag} lat="{latitude:.8}" lon="{longitude:.8}">"#)?;
            if let Some(height) = case.height(at.into()) {
                write!(out, "<ele>{}</ele>", tidy(height))?;
            }
            if let Some(name) = name {
                write!(out, "<name>{name}</name>")?;
            }
            Ok(writeln!(out, "</{tag}>")?)
        };
    let mut cells: Vec<Pos> = journey.cells().collect();
    // A lap at a charger enters the same cell again.
    cells.dedup();
    let chargers: IndexSet<Pos> = journey
        .stops
        .iter()
        .filter_map(|stop| stop.place.cell())
        .collect();

    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(
        out,
        r#"<gpx version="1.1" creator="lowwater" xmlns="http://www.topografix.com/GPX/1/1">"#
    )?;
    point(out, "wpt", cells[0], Some("Start"))?;
    for at in chargers {
        point(out, "wpt", at, Some("Charger"))?;
    }
    point(out, "wpt", cells[cells.len() - 1], Some("Goal"))?;
    writeln!(out, "<trk><name>Route</name><trkseg>")?;
    for at in cells {
        point(out, "trkpt", at, None)?;
    }
    Ok(writeln!(out, "</trkseg></trk>\n</gpx>")?)
}
