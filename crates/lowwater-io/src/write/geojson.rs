//! A route as GeoJSON.

use std::io::Write;

use lowwater::{Pos, Solution};
use serde::Serialize;
use serde::ser::{SerializeSeq, Serializer};
use serde_json::json;

use super::measures::{Measures, tidy};
use super::serialize::{Exact, List, write_json};
use crate::geo::keys::WGS84;
use crate::{Case, Decimal, Error, Georef, Journey};

/// A line for the whole route, and a point with the reserve for each step. Coordinates stay in the
/// raster's own system, which the older `crs` member names if it is known and is not WGS84.
///
/// # Errors
///
/// The write failed.
pub fn geojson(out: &mut dyn Write, solution: &Solution<Pos>, places: u8, georef: &Georef) -> Result<(), Error> {
    write(out, Features { solution, decimals: places, georef, ground: None })
}

/// As [`geojson`]. On terrain the line also has the journey's measures, and each point its height.
/// That is a property, since a third coordinate would mean a height over the ellipsoid.
pub(super) fn journey_geojson(
    out: &mut dyn Write,
    case: &Case<'_>,
    journey: &Journey,
    solution: &Solution<Pos>,
    georef: &Georef,
) -> Result<(), Error> {
    write(out, Features { solution, decimals: case.places(), georef, ground: Some((case, journey)) })
}

fn write(out: &mut dyn Write, features: Features<'_>) -> Result<(), Error> {
    let named = |code| json!({ "type": "name", "properties": { "name": format!("urn:ogc:def:crs:EPSG::{code}") } });
    let collection =
        FeatureCollection { crs: features.georef.epsg().filter(|&code| code != WGS84).map(named), features };
    write_json(out, &collection)?;
    Ok(writeln!(out)?)
}

#[derive(Serialize)]
#[serde(tag = "type")]
struct FeatureCollection<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    crs: Option<serde_json::Value>,
    features: Features<'a>,
}

#[derive(Serialize)]
#[serde(tag = "type")]
struct Feature<P, C> {
    properties: P,
    geometry: Geometry<C>,
}

#[derive(Serialize)]
#[serde(tag = "type", content = "coordinates")]
enum Geometry<C> {
    LineString(C),
    Point(C),
}

#[derive(Serialize)]
struct RouteProperties {
    least_start: Exact,
    #[serde(flatten)]
    measures: Option<Measures>,
}

#[derive(Serialize)]
struct StepProperties {
    step: usize,
    row: usize,
    col: usize,
    reserve: Exact,
    #[serde(skip_serializing_if = "Option::is_none")]
    height: Option<f64>,
}

struct Features<'a> {
    solution: &'a Solution<Pos>,
    decimals: u8,
    georef: &'a Georef,
    ground: Option<(&'a Case<'a>, &'a Journey)>,
}

impl Serialize for Features<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { solution, decimals, georef, ground } = *self;
        let route = solution.route();
        // A line needs two points, even for a route that starts on its goal.
        let second_point = (route.legs().len() == 0).then(|| route.end());
        let line = List(|| route.places().chain(second_point).map(|at| georef.centre(at)));

        let mut features = serializer.serialize_seq(None)?;
        features.serialize_element(&Feature {
            properties: RouteProperties {
                least_start: Exact(Decimal::new(solution.least_start(), decimals)),
                measures: ground.and_then(|(case, journey)| case.ground_covered(journey)).map(Measures::from),
            },
            geometry: Geometry::LineString(line),
        })?;
        for (number, step) in solution.steps().enumerate() {
            let (at, reserve) = (step.place(), Exact(Decimal::new(step.reserve(), decimals)));
            let height = ground.and_then(|(case, _)| case.height(at.into())).map(tidy);
            features.serialize_element(&Feature {
                properties: StepProperties { step: number, row: at.row, col: at.col, reserve, height },
                geometry: Geometry::Point(georef.centre(at)),
            })?;
        }
        features.end()
    }
}
