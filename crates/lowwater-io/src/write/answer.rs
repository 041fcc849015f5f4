//! A case's answer as JSON.

use std::borrow::Cow;
use std::io::Write;

use lowwater::Terrain;
use serde::Serialize;

use super::serialize::{Exact, List, write_json};
use crate::{Answer, AnyPlace, Case, Error, Journey};

/// One JSON object and a line end. A long route is written as it is walked.
///
/// # Errors
///
/// The write failed.
pub fn answer_json(out: &mut dyn Write, case: &Case<'_>, answer: &Answer) -> Result<(), Error> {
    let journey = answer.journey();
    let object = AnswerObject {
        feasible: journey.is_some(),
        least_start: journey.map(|journey| Exact(journey.least_start())),
        reason: answer.reason(),
        least_cap: answer.least_cap().map(Exact),
        shape: case.shape().map(|(rows, cols)| Shape { rows, cols }),
        journey: journey.map(|journey| journey_fields(case, journey)),
        unit: case.unit(),
        terrain: case.terrain().as_ref().map(TerrainObject::new),
    };
    write_json(out, &object)?;
    Ok(writeln!(out)?)
}

#[derive(Serialize)]
struct AnswerObject<J> {
    feasible: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    least_start: Option<Exact>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    least_cap: Option<Exact>,
    #[serde(flatten)]
    shape: Option<Shape>,
    #[serde(flatten)]
    journey: Option<J>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unit: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    terrain: Option<TerrainObject>,
}

#[derive(Serialize)]
struct Shape {
    rows: usize,
    cols: usize,
}

#[derive(Serialize)]
struct JourneyFields<'c, Legs, Reserves> {
    start: Place<'c>,
    route: Legs,
    reserves: Reserves,
    tightest: Tightest<'c>,
    arrival: Exact,
    spilled: Exact,
}

#[derive(Serialize)]
struct LegObject<Path> {
    path: Path,
    repeat: u64,
}

#[derive(Serialize)]
struct Tightest<'c> {
    place: Place<'c>,
    reserve: Exact,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Place<'c> {
    Cell([usize; 2]),
    Name(Cow<'c, str>),
}

fn journey_fields(case: &Case<'_>, journey: &Journey) -> impl Serialize {
    let place = move |place: AnyPlace| match place {
        AnyPlace::Cell(at) => Place::Cell([at.row, at.col]),
        AnyPlace::Node(_) => Place::Name(case.name(place)),
    };
    let legs = move || {
        journey.legs().map(move |leg| LegObject { path: List(move || leg.path().map(place)), repeat: leg.repeat() })
    };
    let tightest = journey.tightest();
    JourneyFields {
        start: place(journey.start()),
        route: List(legs),
        reserves: List(|| journey.reserves().map(Exact)),
        tightest: Tightest { place: place(tightest.place), reserve: Exact(tightest.reserve) },
        arrival: Exact(journey.arrival()),
        spilled: Exact(journey.spilled()),
    }
}

/// The values that a terrain's answer rests on.
#[derive(Serialize)]
pub(super) struct TerrainObject {
    mass: f64,
    rolling: f64,
    drive_efficiency: f64,
    regen_efficiency: f64,
    max_slope: Option<f64>,
    cell_size: (f64, f64),
}

impl TerrainObject {
    pub(super) fn new(terrain: &Terrain<'_>) -> Self {
        let vehicle = terrain.vehicle();
        Self {
            mass: vehicle.mass,
            rolling: vehicle.rolling,
            drive_efficiency: vehicle.drive_efficiency,
            regen_efficiency: vehicle.regen_efficiency,
            max_slope: vehicle.max_slope,
            cell_size: terrain.cell_size(),
        }
    }
}
