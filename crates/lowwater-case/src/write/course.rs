//! A route along roads or a track, and the zones of a reach there, as GeoJSON.

use std::io::Write;

use lowwater_base::Error;
use lowwater_geo::ride::LonLat;
use serde::Serialize;

use super::answer::PlaceValue;
use super::coordinates::{Position, parts_on_wgs84, rounded};
use super::features::{Feature, Geometry, write_features};
use super::geojson::RouteProperties;
use super::measures::tidy;
use super::serialize::Exact;
use super::zones::{ZoneName, ZoneProperties};
use crate::{Case, Journey, Reach};

#[derive(Serialize)]
#[serde(untagged)]
enum Properties<'c> {
    Route(RouteProperties),
    Step {
        step: usize,
        place: PlaceValue<'c>,
        /// From the start.
        km: f64,
        reserve: Exact,
        #[serde(skip_serializing_if = "Option::is_none")]
        height: Option<f64>,
    },
}

/// A line for the whole route, and a point with the reserve for each step.
pub(super) fn route(out: &mut dyn Write, case: &Case<'_>, journey: &Journey) -> Result<(), Error> {
    let course = case.course(journey)?;
    let mut line: Vec<LonLat> = course.iter().map(|point| point.position).collect();
    // A line needs two points, even for a route that starts on its goal.
    if let [only] = line[..] {
        line.push(only);
    }
    let parts = parts_of(&line);
    let mut features = vec![Feature {
        properties: Properties::Route(RouteProperties::of(journey)),
        geometry: Geometry::of_line(&parts),
    }];
    let profile = case.profile(journey).unwrap_or_default();
    for (step, point) in profile.iter().filter(|point| point.is_at_place).enumerate() {
        features.push(Feature {
            properties: Properties::Step {
                step,
                place: PlaceValue::of(case, point.place),
                km: point.kilometres(),
                reserve: Exact(point.reserve),
                height: case.height(point.place).map(tidy),
            },
            geometry: Geometry::Point(pair(case.position(point.place)?)),
        });
    }
    write_features(out, None, features)
}

/// The lines of each zone that is not empty.
pub(super) fn zones(out: &mut dyn Write, case: &Case<'_>, reach: &Reach) -> Result<(), Error> {
    let lines = case.zone_lines(reach)?;
    let safe = match reach.margins {
        Some(_) => ZoneName::Return,
        None => ZoneName::Reach,
    };
    let in_parts = |lines: &[Vec<LonLat>]| lines.iter().flat_map(|line| parts_of(line)).collect();
    let zones: [(ZoneName, Vec<Vec<Position>>); 2] = [
        (safe, in_parts(&lines.safe)),
        (ZoneName::OneWay, in_parts(&lines.one_way)),
    ];
    let mut features = Vec::new();
    for (zone, parts) in zones.iter().filter(|(_, parts)| !parts.is_empty()) {
        features.push(Feature {
            properties: ZoneProperties { zone: *zone },
            geometry: Geometry::MultiLineString(parts),
        });
    }
    write_features(out, None, features)
}

fn pair(position: LonLat) -> Position {
    rounded((position.longitude, position.latitude))
}

fn parts_of(line: &[LonLat]) -> Vec<Vec<Position>> {
    let line: Vec<Position> = line.iter().copied().map(pair).collect();
    parts_on_wgs84(&line)
}
