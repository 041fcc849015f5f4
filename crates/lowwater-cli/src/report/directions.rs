//! A route in words: runs of one direction on cells, and names on a graph.

use std::cmp::Ordering::{Equal, Greater, Less};

use lowwater::Pos;
use lowwater_io::{AnyPlace, Case, Journey, Leg};

use super::words::{counted, place_name};

/// Past these, the rest is summed up.
const MAX_WORDS: usize = 14;
const MAX_LEGS: usize = 12;

/// A line for each leg.
pub fn directions(case: &Case<'_>, journey: &Journey) -> Vec<String> {
    let mut lines = Vec::new();
    let mut from = journey.start();
    for leg in journey.legs().take(MAX_LEGS) {
        let words = match from.cell() {
            Some(cell) => runs(cell, &leg),
            None => names(case, from, &leg),
        };
        lines.push(match leg.repeat() {
            1 => format!("  {words}"),
            laps => format!("  at {}, repeat {laps} times: {words}", place_name(case, from)),
        });
        from = leg.path().next_back().unwrap_or(from);
    }
    if journey.legs().len() > MAX_LEGS {
        lines.push(format!("  … and {} more", counted((journey.legs().len() - MAX_LEGS) as u64, "leg")));
    }
    lines
}

/// "depot → pass → lake".
fn names(case: &Case<'_>, from: AnyPlace, leg: &Leg<'_>) -> String {
    let mut path = leg.path();
    let mut words = vec![place_name(case, from)];
    words.extend(path.by_ref().take(MAX_WORDS - 1).map(|place| place_name(case, place)));
    if let Some(last) = path.next_back() {
        words.extend(["…".to_owned(), place_name(case, last)]);
    }
    words.join(" → ")
}

/// "right ×2, down".
fn runs(mut here: Pos, leg: &Leg<'_>) -> String {
    let mut runs: Vec<(&str, usize)> = Vec::new();
    let mut unnamed = 0_u64;
    for to in leg.path().filter_map(AnyPlace::cell) {
        let (way, is_full) = (direction(here, to), runs.len() == MAX_WORDS);
        match runs.last_mut() {
            Some((last, count)) if *last == way && unnamed == 0 => *count += 1,
            _ if is_full => unnamed += 1,
            _ => runs.push((way, 1)),
        }
        here = to;
    }
    let mut words: Vec<String> =
        runs.iter().map(|&(way, count)| if count == 1 { way.to_owned() } else { format!("{way} ×{count}") }).collect();
    if unnamed > 0 {
        words.push(format!("and {unnamed} more"));
    }
    words.join(", ")
}

fn direction(from: Pos, to: Pos) -> &'static str {
    match (to.row.cmp(&from.row), to.col.cmp(&from.col)) {
        (Equal, Less) => "left",
        (Equal, _) => "right",
        (Greater, Equal) => "down",
        (Greater, Greater) => "down-right",
        (Greater, Less) => "down-left",
        (Less, Equal) => "up",
        (Less, Greater) => "up-right",
        (Less, Less) => "up-left",
    }
}
