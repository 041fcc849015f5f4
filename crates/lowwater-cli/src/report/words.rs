//! Amounts, places and the vehicle, in words.

use lowwater::Vehicle;
use lowwater_io::{AnyPlace, Case, Decimal, printable};

/// A number with the case's unit, if it has one.
pub fn with_unit(case: &Case<'_>, amount: Decimal) -> String {
    match case.unit() {
        Some(unit) => format!("{amount} {unit}"),
        None => amount.to_string(),
    }
}

/// Safe to print on a terminal.
pub fn place_name(case: &Case<'_>, place: AnyPlace) -> String {
    printable(&case.name(place))
}

/// The values that a terrain's answer rests on.
pub fn vehicle_in_words(case: &Case<'_>) -> Option<String> {
    let terrain = case.terrain()?;
    let Vehicle { mass, rolling, drive_efficiency, regen_efficiency, max_slope, .. } = terrain.vehicle();
    let slope = max_slope.map(|slope| format!(", slopes up to {slope}°")).unwrap_or_default();
    let (dx, dy) = terrain.cell_size();
    let [dx, dy] = [dx, dy].map(|metres| (metres * 1000.0).round() / 1000.0);
    Some(format!(
        "mass {mass} kg, rolling {rolling}, drive efficiency {drive_efficiency}, regeneration {regen_efficiency}{slope}; cells {dx} by {dy} m"
    ))
}

/// "1 step", "2 steps".
pub fn counted(count: impl Into<u128>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
