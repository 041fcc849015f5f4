//! Places and counts, in words.

use lowwater_base::printable;
use lowwater_case::{AnyPlace, Case};
use lowwater_draw::terminal::{STRONG, styled};

/// Safe to print on a terminal.
pub(crate) fn place_name(case: &Case<'_>, place: AnyPlace) -> String {
    match case.kilometre(place) {
        Some(kilometre) => format!("km {kilometre:.2}"),
        None => printable(&case.name(place)),
    }
}

/// The line that heads the report on one of several grids.
pub(crate) fn heading(title: Option<&str>) -> Option<String> {
    title.map(|title| styled(STRONG, format!("── {title} ──")))
}

/// "1 step", "2 steps".
pub(crate) fn counted(count: impl Into<u128>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
