//! A case's answer as JSON.

use std::borrow::Cow;
use std::io::Write;

use lowwater::Preset;
use lowwater_base::Error;
use serde::Serialize;

use super::measures::{Measures, Proof};
use super::serialize::{Exact, List, write_json};
use crate::{Answer, AnyPlace, Case, Journey, JourneyStep, Stop};

/// One JSON object and a line end. A long route is written as it is walked.
///
/// # Errors
///
/// The write failed.
pub fn answer_json(out: &mut dyn Write, case: &Case<'_>, answer: &Answer) -> Result<(), Error> {
    let journey = answer.journey();
    let object = AnswerObject {
        feasible: journey.is_some(),
        least_start: answer.least_start().map(Exact),
        margin: answer
            .least_start()
            .and_then(|least| case.margin(least))
            .map(Exact),
        survives: case.reserve().map(|_| case.succeeds(answer.least_start())),
        reason: answer.reason(),
        least_cap: answer.least_cap().map(Exact),
        runs_out: case.where_it_runs_out(answer).map(|point| RunsOut {
            place: PlaceValue::of(case, point.place),
            km: point.kilometres(),
        }),
        size: case.shape().map(|(rows, cols)| GridSize { rows, cols }),
        journey: journey.map(|journey| journey_fields(case, journey)),
        unit: case.unit(),
        terrain: TerrainObject::of(case),
    };
    write_json(out, &object)?;
    Ok(writeln!(out)?)
}

#[derive(Serialize)]
struct AnswerObject<'c, J> {
    feasible: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    least_start: Option<Exact>,
    #[serde(skip_serializing_if = "Option::is_none")]
    margin: Option<Exact>,
    #[serde(skip_serializing_if = "Option::is_none")]
    survives: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    least_cap: Option<Exact>,
    #[serde(skip_serializing_if = "Option::is_none")]
    runs_out: Option<RunsOut<'c>>,
    #[serde(flatten)]
    size: Option<GridSize>,
    #[serde(flatten)]
    journey: Option<J>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unit: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    terrain: Option<TerrainObject>,
}

#[derive(Serialize)]
struct GridSize {
    rows: usize,
    cols: usize,
}

#[derive(Serialize)]
struct JourneyFields<'c, Legs, Reserves> {
    start: PlaceValue<'c>,
    route: Legs,
    reserves: Reserves,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    vias: Vec<ReserveAt<'c>>,
    tightest: ReserveAt<'c>,
    arrival: Exact,
    spilled: Exact,
    #[serde(flatten)]
    measures: Option<Measures>,
    #[serde(flatten)]
    trip: Option<TripFields<'c>>,
}

#[derive(Serialize)]
struct TripFields<'c> {
    /// `None` where the measures give it.
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<Exact>,
    time_with_no_limit: Exact,
    stops: Vec<StopObject<'c>>,
    #[serde(flatten)]
    proof: Proof,
}

#[derive(Serialize)]
struct StopObject<'c> {
    place: PlaceValue<'c>,
    time: Exact,
}

#[derive(Serialize)]
struct LegObject<Path> {
    path: Path,
    #[serde(skip_serializing_if = "Option::is_none")]
    arcs: Option<Vec<Option<usize>>>,
    repeat: u64,
}

#[derive(Serialize)]
struct ReserveAt<'c> {
    place: PlaceValue<'c>,
    reserve: Exact,
    /// From the start to the tightest point, where the heights along the way are known.
    #[serde(skip_serializing_if = "Option::is_none")]
    km: Option<f64>,
}

/// The last point that the given reserve reaches.
#[derive(Serialize)]
struct RunsOut<'c> {
    place: PlaceValue<'c>,
    km: f64,
}

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum PlaceValue<'c> {
    Cell([usize; 2]),
    Kilometre(f64),
    Name(Cow<'c, str>),
}

impl<'c> PlaceValue<'c> {
    pub(super) fn of(case: &Case<'c>, place: AnyPlace) -> Self {
        match (place.cell(), case.kilometre(place)) {
            (Some(at), _) => Self::Cell([at.row, at.col]),
            (None, Some(kilometre)) => Self::Kilometre(kilometre),
            (None, None) => Self::Name(case.name(place)),
        }
    }
}

fn journey_fields(case: &Case<'_>, journey: &Journey) -> impl Serialize {
    let place = move |place: AnyPlace| PlaceValue::of(case, place);
    let legs = move || {
        let mut numbers = journey
            .arcs
            .as_ref()
            .map(|arcs| arcs.iter().map(|arc| arc.map(|row| row + 1)));
        journey.route().legs().map(move |leg| LegObject {
            path: List(move || leg.path().map(place)),
            arcs: numbers
                .as_mut()
                .map(|numbers| numbers.take(leg.path().len()).collect()),
            repeat: leg.repeat(),
        })
    };
    let measures = journey.ground.map(Measures::from);
    let stop = |stop: &Stop| StopObject {
        place: place(stop.place),
        time: Exact(stop.time),
    };
    let trip = journey.trip.map(|trip| TripFields {
        time: measures.is_none().then_some(Exact(trip.time)),
        time_with_no_limit: Exact(trip.time_with_no_limit),
        stops: journey.stops.iter().map(stop).collect(),
        proof: trip.into(),
    });
    let reserve_at = |step: JourneyStep| ReserveAt {
        place: place(step.place),
        reserve: Exact(step.reserve),
        km: None,
    };
    JourneyFields {
        start: place(journey.route().start()),
        route: List(legs),
        reserves: List(|| journey.reserves().map(Exact)),
        vias: journey.vias().map(reserve_at).collect(),
        tightest: ReserveAt {
            km: case.tightest_point(journey).map(|point| point.kilometres()),
            ..reserve_at(journey.tightest())
        },
        arrival: Exact(journey.arrival()),
        spilled: Exact(journey.spilled()),
        measures,
        trip,
    }
}

/// The values that an answer on terrain or roads rests on.
#[derive(Serialize)]
pub(super) struct TerrainObject {
    /// The preset's name.
    vehicle: Option<&'static str>,
    mass: f64,
    /// `None` where a layer of the ground gives it.
    rolling: Option<f64>,
    drive_efficiency: f64,
    regen_efficiency: f64,
    max_slope: Option<f64>,
    #[serde(flatten)]
    cells: Option<CellFields>,
    speed: f64,
    top_speed: Option<f64>,
    drag: f64,
    standing_load: f64,
    charge_power: Option<f64>,
}

#[derive(Serialize)]
struct CellFields {
    cell_size: (f64, f64),
    ground: bool,
    max_ground_slope: f64,
}

impl TerrainObject {
    pub(super) fn of(case: &Case<'_>) -> Option<Self> {
        let rules = case.terrain_rules()?;
        let vehicle = case.vehicle()?;
        let ground = rules.ground.is_some();
        Some(Self {
            vehicle: rules.vehicle.map(Preset::name),
            mass: vehicle.mass,
            rolling: (!ground).then_some(vehicle.rolling),
            drive_efficiency: vehicle.drive_efficiency,
            regen_efficiency: vehicle.regen_efficiency,
            max_slope: vehicle.max_slope,
            cells: case.terrain().map(|terrain| CellFields {
                cell_size: terrain.cell_size(),
                ground,
                max_ground_slope: vehicle.ground_slope_limit(),
            }),
            speed: vehicle.speed,
            top_speed: vehicle.top_speed,
            drag: vehicle.drag,
            standing_load: vehicle.standing_load,
            charge_power: rules.charge_power.map(|power| power.0),
        })
    }
}
