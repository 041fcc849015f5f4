//! A vehicle, and the ground that its route covers, in words.

use lowwater::Vehicle;
use lowwater_case::{Case, GroundCovered, Journey, Power};
use lowwater_draw::time_in_words;

use super::words::counted;

/// In degrees. Few vehicles can drive a step that is steeper.
const STEEP: f64 = 30.0;
/// In metres a second.
const WALKING_PACE: f64 = 3.0;
/// In metres. A route that is longer is measured in kilometres.
const LONG: f64 = 10_000.0;

/// The length, the steepest step and the time of a journey on terrain or roads. Otherwise nothing.
pub(crate) fn ground_covered(case: &Case<'_>, journey: &Journey) -> Vec<String> {
    let Some(GroundCovered {
        length,
        climb,
        descent,
        steepest,
        time,
    }) = journey.ground
    else {
        return Vec::new();
    };
    let length = if length < LONG {
        format!("{length:.0} m")
    } else {
        format!("{:.2} km", length / 1000.0)
    };
    let mut lines = vec![format!(
        "On the ground: {length} long, {climb:.0} m up and {descent:.0} m down"
    )];
    // A trip's report opens with its time.
    if journey.trip.is_none() {
        lines.push(format!("Time: {}", time_in_words(case, time)));
    }
    lines.push(format!("Steepest step: {steepest:.1}°"));
    // Terrain has a limit by default, and a track has no other way to take.
    let has_no_limit = case.graph().is_some()
        && case.track().is_none()
        && case
            .vehicle()
            .is_some_and(|vehicle| vehicle.max_slope.is_none());
    if steepest > STEEP && has_no_limit {
        lines.push("  Few vehicles can drive that. --max-slope limits each step.".to_owned());
    }
    lines
}

/// The sentence that ends a report on terrain or roads.
pub(crate) fn vehicle_line(case: &Case<'_>) -> Option<String> {
    vehicle_in_words(case).map(|words| format!("With {words}."))
}

/// The values that an answer on terrain or roads rests on.
pub(crate) fn vehicle_in_words(case: &Case<'_>) -> Option<String> {
    let rules = case.terrain_rules()?;
    let vehicle = case.vehicle()?;
    let Vehicle {
        mass,
        rolling,
        drive_efficiency,
        regen_efficiency,
        max_slope,
        drag,
        standing_load,
        ..
    } = vehicle;
    let values = [
        rules
            .vehicle
            .map(|preset| format!("the {} preset", preset.name())),
        Some(format!("mass {} kg", rounded(mass))),
        Some(if rules.ground.is_some() {
            "rolling from the ground".to_owned()
        } else {
            format!("rolling {rolling}")
        }),
        Some(format!("drive efficiency {drive_efficiency}")),
        Some(format!("regeneration {regen_efficiency}")),
        Some(pace(case, &vehicle)),
        (drag > 0.0).then(|| format!("drag {drag} m²")),
        (standing_load > 0.0).then(|| format!("standing load {standing_load} W")),
        max_slope.map(|slope| format!("slopes up to {slope}°")),
        case.terrain()
            .map(|_| format!("ground up to {}°", vehicle.ground_slope_limit())),
    ];
    let mut parts = vec![Vec::from_iter(values.into_iter().flatten()).join(", ")];
    if let Some(Power(watts)) = rules.charge_power {
        parts.push(format!(
            "{} of {watts} W",
            counted(case.chargers().len() as u64, "charger")
        ));
    }
    if let Some(terrain) = case.terrain() {
        let (dx, dy) = terrain.cell_size();
        let [dx, dy] = [dx, dy].map(|metres| (metres * 1000.0).round() / 1000.0);
        let place = if terrain.row_sizes().is_some() {
            " at the centre"
        } else {
            ""
        };
        parts.push(format!("cells {dx} by {dy} m{place}"));
    }
    Some(parts.join("; "))
}

/// What the time of a move comes from.
fn pace(case: &Case<'_>, vehicle: &Vehicle) -> String {
    let roads = case.graph().and_then(|graph| graph.roads());
    let has_times = roads.is_some_and(|roads| roads.iter().all(|road| road.time.is_some()));
    match (has_times, vehicle.top_speed) {
        (true, Some(top_speed)) => {
            format!("the roads' own times up to {}", speed_in_words(top_speed))
        }
        (true, None) => "the roads' own times".to_owned(),
        (false, _) => format!("speed {}", speed_in_words(vehicle.speed)),
    }
}

/// "2.5 m/s" for a walking pace, and otherwise "25 km/h". So a bare 25 that was meant as km/h shows as 90.
fn speed_in_words(speed: f64) -> String {
    if speed <= WALKING_PACE && rounded(speed) == speed {
        format!("{speed} m/s")
    } else {
        format!("{} km/h", rounded(speed * 3.6))
    }
}

/// Without the digits that a conversion of units leaves.
fn rounded(number: f64) -> f64 {
    (number * 1e6).round() / 1e6
}
