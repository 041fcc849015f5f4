//! Numbers that are fit for a label.

use lowwater_base::Decimal;

/// The number itself if it is short, and otherwise about four of its digits.
pub(super) fn short(number: Decimal) -> String {
    let (exact, float) = (number.to_string(), number.to_f64());
    match float.abs() {
        _ if exact.len() <= 5 || (number.places() == 0 && exact.len() <= 8) => exact,
        size if !(0.001..1e7).contains(&size) => format!("{float:.2e}"),
        size => format!("{float:.*}", (3 - size.log10().floor() as i32).max(0) as usize),
    }
}

/// The least of 1, 2, 5, 10, 20, 50 and so on that is no less than `least`.
pub(super) fn round_step(least: u64) -> u64 {
    let power = 10_u64.pow(least.max(1).ilog10());
    [1, 2, 5, 10].map(|times| power.saturating_mul(times)).into_iter().find(|&step| step >= least).unwrap_or(least)
}
