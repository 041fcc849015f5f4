//! The coordinates that GeoJSON is written in.

use lowwater::Pos;
use lowwater_base::{Error, Note};
use lowwater_geo::Georef;
use lowwater_geo::place::Locator;
use serde_json::{Value, json};

/// An `x` and a `y`, or a longitude and a latitude.
pub(super) type Position = (f64, f64);

pub(super) enum Coordinates {
    /// Longitudes and latitudes, as RFC 7946 asks.
    Wgs84(Box<Locator>),
    /// The raster's own, since it has no others. This holds the `crs` member of the older GeoJSON, which names them.
    OfMap(Value),
}

impl Coordinates {
    /// Those for a raster of this many rows and columns.
    pub(super) fn of(georef: &Georef, (rows, cols): (usize, usize)) -> Self {
        let centre = georef.centre(Pos::new(rows / 2, cols / 2));
        if let Some(locator) = georef
            .locator()
            .ok()
            .filter(|locator| locator.lon_lat(centre).is_ok())
        {
            return Self::Wgs84(Box::new(locator));
        }
        // A reader takes a file with no `crs` to be on WGS84. A null one says that the system is unknown.
        let code = georef
            .system
            .exact_code()
            .map(|code| format!("urn:ogc:def:crs:EPSG::{code}"));
        let name = code.or_else(|| georef.system.prj());
        Self::OfMap(name.map_or(
            Value::Null,
            |name| json!({ "type": "name", "properties": { "name": name } }),
        ))
    }

    /// What a user must know before opening a file in these.
    pub(super) fn note(&self) -> Option<Note> {
        self.crs().map(|_| Note::MapCoordinatesWritten)
    }

    pub(super) fn crs(&self) -> Option<&Value> {
        match self {
            Self::Wgs84(_) => None,
            Self::OfMap(crs) => Some(crs),
        }
    }

    /// The position of a point in map coordinates.
    pub(super) fn position(&self, point: Position) -> Result<Position, Error> {
        let Self::Wgs84(locator) = self else {
            return Ok(point);
        };
        locator.lon_lat(point).map(rounded)
    }

    /// A line, in the parts that it is written in.
    pub(super) fn parts(&self, line: &[Position]) -> Vec<Vec<Position>> {
        match self {
            Self::Wgs84(_) => parts_on_wgs84(line),
            Self::OfMap(_) => vec![line.to_vec()],
        }
    }
}

/// A line, in parts that do not cross the 180th meridian. One that did would be drawn around the world.
pub(super) fn parts_on_wgs84(line: &[Position]) -> Vec<Vec<Position>> {
    let mut parts = Vec::new();
    let mut part: Vec<Position> = Vec::new();
    for &(longitude, latitude) in line {
        if let Some(&(last_longitude, last_latitude)) = part.last()
            && (longitude - last_longitude).abs() > 180.0
        {
            let edge = 180_f64.copysign(last_longitude);
            let before = (edge - last_longitude).abs();
            let after = (edge + longitude).abs();
            let share = if before > 0.0 {
                before / (before + after)
            } else {
                0.0
            };
            let crossing = to_a_millimetre(last_latitude + share * (latitude - last_latitude));
            part.push((edge, crossing));
            parts.push(std::mem::replace(&mut part, vec![(-edge, crossing)]));
        }
        part.push((longitude, latitude));
    }
    parts.push(part);
    parts
}

/// A longitude and a latitude, as they are written.
pub(super) fn rounded((longitude, latitude): Position) -> Position {
    (to_a_millimetre(longitude), to_a_millimetre(latitude))
}

fn to_a_millimetre(degrees: f64) -> f64 {
    (degrees * 1e8).round() / 1e8
}
