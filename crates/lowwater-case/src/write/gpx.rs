//! A route as GPX 1.1, for a navigation device.

use std::io::Write;

use indexmap::IndexSet;
use lowwater_base::Error;
use lowwater_geo::Georef;
use lowwater_geo::ride::LonLat;

use super::measures::tidy;
use crate::{AnyPlace, Case, CoursePoint, Journey};

/// A track through the cells' centres.
pub(super) fn over_cells(
    out: &mut dyn Write,
    case: &Case<'_>,
    journey: &Journey,
    georef: &Georef,
) -> Result<(), Error> {
    let locator = georef.locator()?;
    let point = |place: AnyPlace| {
        let (longitude, latitude) =
            locator.lon_lat(georef.centre(place.cell().unwrap_or_default()))?;
        Ok(CoursePoint {
            position: LonLat::new(longitude, latitude)?,
            height: case.height(place),
        })
    };
    let mut places: Vec<AnyPlace> = journey.route().places().collect();
    // A lap at a charger enters the same cell again.
    places.dedup();
    write(out, journey, places.into_iter().map(point), point)
}

/// A track with every bend of the roads.
pub(super) fn along_roads(
    out: &mut dyn Write,
    case: &Case<'_>,
    journey: &Journey,
) -> Result<(), Error> {
    let point = |place: AnyPlace| {
        Ok(CoursePoint {
            position: case.position(place)?,
            height: case.height(place),
        })
    };
    write(
        out,
        journey,
        case.course(journey)?.into_iter().map(Ok),
        point,
    )
}

/// The track, after waypoints for the start, the chargers at which it stops, the stops on the way, and the goal. It
/// holds no text of the user's.
fn write(
    out: &mut dyn Write,
    journey: &Journey,
    track: impl Iterator<Item = Result<CoursePoint, Error>>,
    point_at: impl Fn(AnyPlace) -> Result<CoursePoint, Error>,
) -> Result<(), Error> {
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(
        out,
        r#"<gpx version="1.1" creator="lowwater" xmlns="http://www.topografix.com/GPX/1/1">"#
    )?;
    write_point(
        out,
        "wpt",
        point_at(journey.route().start())?,
        Some("Start"),
    )?;
    let chargers: IndexSet<AnyPlace> = journey.stops.iter().map(|stop| stop.place).collect();
    for place in chargers {
        write_point(out, "wpt", point_at(place)?, Some("Charger"))?;
    }
    for (number, via) in (1..).zip(journey.vias()) {
        write_point(
            out,
            "wpt",
            point_at(via.place)?,
            Some(&format!("Stop {number}")),
        )?;
    }
    write_point(out, "wpt", point_at(journey.route().end())?, Some("Goal"))?;
    let name = if journey.is_unproved() {
        "Route (not proved the quickest)"
    } else {
        "Route"
    };
    writeln!(out, "<trk><name>{name}</name><trkseg>")?;
    for point in track {
        write_point(out, "trkpt", point?, None)?;
    }
    Ok(writeln!(out, "</trkseg></trk>\n</gpx>")?)
}

fn write_point(
    out: &mut dyn Write,
    tag: &str,
    point: CoursePoint,
    name: Option<&str>,
) -> Result<(), Error> {
    let latitude = point.position.latitude;
    // GPX allows -180, and not +180.
    let longitude = match point.position.longitude {
        180.0 => -180.0,
        other => other,
    };
    write!(out, r#"<{tag} lat="{latitude:.8}" lon="{longitude:.8}">"#)?;
    if let Some(height) = point.height {
        write!(out, "<ele>{}</ele>", tidy(height))?;
    }
    if let Some(name) = name {
        write!(out, "<name>{name}</name>")?;
    }
    Ok(writeln!(out, "</{tag}>")?)
}
