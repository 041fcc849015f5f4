//! A route as GeoJSON.

use std::io::Write;

use indexmap::IndexMap;
use lowwater::Pos;
use lowwater_base::Error;
use lowwater_geo::Georef;
use serde::Serialize;
use serde::ser::{SerializeSeq, Serializer};

use super::coordinates::{Coordinates, Position};
use super::features::{Feature, Geometry, write_features};
use super::measures::{Measures, Proof, tidy};
use super::serialize::Exact;
use crate::{Case, Journey};

/// A line for the whole route, and a point with the reserve for each step.
///
/// On terrain the line also has the journey's measures, and each point its height. That is a property, since a third
/// coordinate would mean a height over the ellipsoid.
pub(super) fn geojson(
    out: &mut dyn Write,
    case: &Case<'_>,
    journey: &Journey,
    georef: &Georef,
) -> Result<(), Error> {
    let coordinates = Coordinates::of(georef, case.shape().unwrap_or_default());
    let mut positions = IndexMap::new();
    let mut line = Vec::new();
    for at in journey.cells() {
        let position = coordinates.position(georef.centre(at))?;
        positions.insert(at, position);
        line.push(position);
    }
    // A line needs two points, even for a route that starts on its goal.
    if let [only] = line[..] {
        line.push(only);
    }
    let features = Features {
        case,
        journey,
        line: coordinates.parts(&line),
        positions,
    };
    write_features(out, coordinates.crs(), features)
}

#[derive(Serialize)]
pub(super) struct RouteProperties {
    least_start: Exact,
    #[serde(flatten)]
    measures: Option<Measures>,
    #[serde(flatten)]
    proof: Option<Proof>,
}

impl RouteProperties {
    pub(super) fn of(journey: &Journey) -> Self {
        Self {
            least_start: Exact(journey.least_start()),
            measures: journey.ground.map(Measures::from),
            proof: journey.trip.map(Proof::from),
        }
    }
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
    case: &'a Case<'a>,
    journey: &'a Journey,
    /// The route's line, in one or more parts.
    line: Vec<Vec<Position>>,
    /// Where each cell of the route lies.
    positions: IndexMap<Pos, Position>,
}

impl Serialize for Features<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self {
            case,
            journey,
            line,
            positions,
        } = self;
        let mut features = serializer.serialize_seq(None)?;
        features.serialize_element(&Feature {
            properties: RouteProperties::of(journey),
            geometry: Geometry::of_line(line),
        })?;
        for (number, step) in journey.steps().enumerate() {
            let Some(at) = step.place.cell() else {
                continue;
            };
            let reserve = Exact(step.reserve);
            let height = case.height(step.place).map(tidy);
            features.serialize_element(&Feature {
                properties: StepProperties {
                    step: number,
                    row: at.row,
                    col: at.col,
                    reserve,
                    height,
                },
                geometry: Geometry::Point(positions[&at]),
            })?;
        }
        features.end()
    }
}
