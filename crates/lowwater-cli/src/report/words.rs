//! Amounts, places and times, in words.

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

/// "45 s", "12 min", "3 min 20 s" or "2 h 5 min".
pub fn duration(seconds: f64) -> String {
    let (seconds, minutes) = (seconds.round() as u128, (seconds / 60.0).round() as u128);
    let pair = |count: u128, unit: &str, smaller: &str| match (count / 60, count % 60) {
        (0, rest) => format!("{rest} {smaller}"),
        (whole, 0) => format!("{whole} {unit}"),
        (whole, rest) => format!("{whole} {unit} {rest} {smaller}"),
    };
    if seconds < 3600 { pair(seconds, "min", "s") } else { pair(minutes, "h", "min") }
}

/// "1 step", "2 steps".
pub fn counted(count: impl Into<u128>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
