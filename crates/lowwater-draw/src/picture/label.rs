//! Numbers and headings that are fit for a label.

use std::ops::Range;

use lowwater_base::Decimal;
use lowwater_case::Case;

/// The most characters of a number that is shown exactly.
const LONGEST_DECIMAL: usize = 5;
const LONGEST_WHOLE: usize = 8;
const SIGNIFICANT_DIGITS: i32 = 4;
/// The sizes that are written with no exponent.
const ORDINARY: Range<f64> = 0.001..1e7;

/// The number itself if it is short, and otherwise its first digits.
pub(super) fn short(number: Decimal) -> String {
    let exact = number.to_string();
    let longest = if number.decimals() == 0 {
        LONGEST_WHOLE
    } else {
        LONGEST_DECIMAL
    };
    if exact.len() <= longest {
        return exact;
    }
    let float = number.to_f64();
    if !ORDINARY.contains(&float.abs()) {
        return format!("{float:.2e}");
    }
    let whole_digits = float.abs().log10().floor() as i32 + 1;
    let decimals = (SIGNIFICANT_DIGITS - whole_digits).max(0) as usize;
    format!("{float:.decimals$}")
}

/// One of the case's amounts, rounded.
pub(super) fn amount(case: &Case<'_>, units: impl Into<i128>) -> String {
    short(Decimal::new(units, case.decimals()))
}

/// What heads a scale or a chart of amounts: "need", or "need, Wh".
pub(super) fn heading(case: &Case<'_>, name: &str) -> String {
    match case.unit() {
        Some(unit) => format!("{name}, {unit}"),
        None => name.to_owned(),
    }
}

/// "0", "500 m" or "1.5 km".
pub(super) fn distance(metres: u64) -> String {
    match metres {
        0 => "0".to_owned(),
        1..1000 => format!("{metres} m"),
        _ => format!("{} km", Decimal::new(metres, 3)),
    }
}

/// The least of 1, 2, 5, 10, 20, 50 and so on that is no less than `least`.
pub(super) fn round_step(least: u64) -> u64 {
    let power = 10_u64.pow(least.max(1).ilog10());
    let steps = [1, 2, 5, 10].map(|times| power.saturating_mul(times));
    steps
        .into_iter()
        .find(|&step| step >= least)
        .unwrap_or(least)
}
