//! The objects of a GeoJSON file.

use std::io::Write;

use lowwater_base::Error;
use serde::Serialize;

use super::coordinates::Position;
use super::serialize::write_json;

/// Its outline, which runs counterclockwise, and then its holes. Each ends where it began.
pub(super) type Polygon = Vec<Vec<Position>>;

#[derive(Serialize)]
#[serde(tag = "type")]
struct FeatureCollection<'a, F> {
    #[serde(skip_serializing_if = "Option::is_none")]
    crs: Option<&'a serde_json::Value>,
    features: F,
}

#[derive(Serialize)]
#[serde(tag = "type")]
pub(super) struct Feature<'a, P> {
    pub properties: P,
    pub geometry: Geometry<'a>,
}

#[derive(Serialize)]
#[serde(tag = "type", content = "coordinates")]
pub(super) enum Geometry<'a> {
    Point(Position),
    LineString(&'a [Position]),
    MultiLineString(&'a [Vec<Position>]),
    MultiPolygon(Vec<Polygon>),
}

impl<'a> Geometry<'a> {
    /// A line that is in one part or in several.
    pub(super) fn of_line(parts: &'a [Vec<Position>]) -> Self {
        match parts {
            [whole] => Self::LineString(whole),
            parts => Self::MultiLineString(parts),
        }
    }
}

/// Writes a whole file. `features` is a sequence of [`Feature`]s. With no `crs` they are on WGS84.
pub(super) fn write_features(
    out: &mut dyn Write,
    crs: Option<&serde_json::Value>,
    features: impl Serialize,
) -> Result<(), Error> {
    write_json(out, &FeatureCollection { crs, features })?;
    Ok(writeln!(out)?)
}
