//! A vehicle, and the ground that its route covers, in words.

use lowwater::Vehicle;
use lowwater_draw::time_in_words;
use lowwater_io::{Case, GroundCovered, Journey};

use super::words::counted;

/// In degrees. Few vehicles can drive a step that is steeper.
const STEEP: f64 = 30.0;

/// The length, the steepest step and the time of a journey on terrain or roads. Otherwise nothing.
pub fn ground_covered(case: &Case<'_>, journey: &Journey) -> Vec<String> {
    let Some(GroundCovered { length, climb, descent, steepest, time, .. }) = case.ground_covered(journey) else {
        return Vec::new();
    };
    let mut lines = vec![format!("On the ground: {length:.0} m long, {climb:.0} m up and {descent:.0} m down")];
    // A trip's report opens with its time.
    if journey.time().is_none() {
        lines.push(format!("Time: {}", time_in_words(case, time)));
    }
    lines.push(format!("Steepest step: {steepest:.1}°"));
    let has_no_limit =
        case.terrain_rules().is_some_and(|rules| rules.vehicle.max_slope.or(rules.max_ground_slope).is_none());
    if steepest > STEEP && has_no_limit {
        let on_terrain = if case.terrain().is_some() { ", and --max-ground-slope avoids steep ground" } else { "" };
        lines.push(format!("  Few vehicles can drive that. --max-slope limits each step{on_terrain}."));
    }
    lines
}

/// The sentence that ends a report on terrain or roads.
pub fn vehicle_line(case: &Case<'_>) -> Option<String> {
    vehicle_in_words(case).map(|words| format!("With {words}."))
}

/// The values that an answer on terrain or roads rests on.
pub fn vehicle_in_words(case: &Case<'_>) -> Option<String> {
    let rules = case.terrain_rules()?;
    let Vehicle { mass, rolling, drive_efficiency, regen_efficiency, max_slope, speed, drag, standing_load, .. } =
        rules.vehicle;
    let roads = case.graph().and_then(|graph| graph.roads());
    let has_times = roads.is_some_and(|roads| roads.iter().all(|road| road.time.is_some()));
    let vehicle = [
        Some(format!("mass {mass} kg")),
        Some(if rules.ground.is_some() { "rolling from the ground".to_owned() } else { format!("rolling {rolling}") }),
        Some(format!("drive efficiency {drive_efficiency}")),
        Some(format!("regeneration {regen_efficiency}")),
        Some(if has_times { "the roads' own times".to_owned() } else { format!("speed {speed} m/s") }),
        (drag > 0.0).then(|| format!("drag {drag} m²")),
        (standing_load > 0.0).then(|| format!("standing load {standing_load} W")),
        max_slope.map(|slope| format!("slopes up to {slope}°")),
        rules.max_ground_slope.map(|slope| format!("ground up to {slope}°")),
    ];
    let mut parts = vec![Vec::from_iter(vehicle.into_iter().flatten()).join(", ")];
    if let Some(watts) = rules.charge_power {
        parts.push(format!("{} of {watts} W", counted(case.chargers().len() as u64, "charger")));
    }
    if let Some(terrain) = case.terrain() {
        let (dx, dy) = terrain.cell_size();
        let [dx, dy] = [dx, dy].map(|metres| (metres * 1000.0).round() / 1000.0);
        let place = if terrain.row_sizes().is_some() { " at the centre" } else { "" };
        parts.push(format!("cells {dx} by {dy} m{place}"));
    }
    Some(parts.join("; "))
}
