//! A case's amounts and times, in words.

use lowwater_base::Decimal;
use lowwater_case::Case;

/// A number with the case's unit, if it has one.
pub fn with_unit(case: &Case<'_>, amount: Decimal) -> String {
    match case.unit() {
        Some(unit) => format!("{amount} {unit}"),
        None => amount.to_string(),
    }
}

/// A time on the case's map: "2 h 5 min" for a vehicle, "12 moves" on a grid, and the bare number on a
/// graph, whose unit is the user's own.
pub fn time_in_words(case: &Case<'_>, time: Decimal) -> String {
    match (case.vehicle(), case.graph()) {
        (Some(_), _) => duration(time.to_f64()),
        (None, Some(_)) => time.to_string(),
        (None, None) if time == 1.into() => "1 move".to_owned(),
        (None, None) => format!("{time} moves"),
    }
}

/// "45 s", "12 min", "3 min 20 s" or "2 h 5 min".
fn duration(seconds: f64) -> String {
    if seconds > 0.0 && seconds < 0.5 {
        return "under 1 s".to_owned();
    }
    let minutes = (seconds / 60.0).round() as u128;
    let seconds = seconds.round() as u128;
    let pair = |count: u128, unit: &str, smaller: &str| match (count / 60, count % 60) {
        (0, rest) => format!("{rest} {smaller}"),
        (whole, 0) => format!("{whole} {unit}"),
        (whole, rest) => format!("{whole} {unit} {rest} {smaller}"),
    };
    if seconds < 3600 {
        pair(seconds, "min", "s")
    } else {
        pair(minutes, "h", "min")
    }
}
