//! A route in words: runs of one direction on cells, names on a graph, and stops to charge.

use std::cmp::Ordering::{Equal, Greater, Less};
use std::ops::Range;

use lowwater::{Pos, Vehicle};
use lowwater_io::{AnyPlace, Case, Journey, Leg};

use super::words::{counted, duration, place_name};

/// Past these, the rest is summed up.
const MAX_WORDS: usize = 14;
const MAX_LEGS: usize = 12;

/// What one line tells of.
enum Part<'j> {
    /// Some steps of a leg. They are all of it if it is repeated.
    Way { from: AnyPlace, leg: Leg<'j>, steps: Range<usize> },
    /// Laps at a charger.
    Stop { at: AnyPlace, laps: u128 },
}

/// A line for each leg, and for each stop at a charger.
pub fn directions(case: &Case<'_>, journey: &Journey) -> Vec<String> {
    let parts = parts(case, journey);
    let mut lines: Vec<String> = parts.iter().take(MAX_LEGS).map(|part| format!("  {}", words(case, part))).collect();
    if parts.len() > MAX_LEGS {
        lines.push(format!("  … and {} more", counted((parts.len() - MAX_LEGS) as u64, "leg")));
    }
    lines
}

/// The legs, cut where the vehicle stops. Laps that follow each other make one stop.
fn parts<'j>(case: &Case<'_>, journey: &'j Journey) -> Vec<Part<'j>> {
    let stretches = case.stretches(journey).unwrap_or_default();
    let mut is_charging = stretches.iter().map(|stretch| stretch.is_charging);
    let (mut parts, mut here) = (Vec::new(), journey.start());
    for leg in journey.legs() {
        let can_be_cut = leg.repeat() == 1 || leg.path().nth(1).is_none();
        for (step, place) in leg.path().enumerate() {
            let is_stop = is_charging.next() == Some(true) && can_be_cut;
            match parts.last_mut() {
                Some(Part::Stop { laps, .. }) if is_stop => *laps += u128::from(leg.repeat()),
                _ if is_stop => parts.push(Part::Stop { at: place, laps: leg.repeat().into() }),
                Some(Part::Way { steps, .. }) if step > 0 => steps.end += 1,
                _ => parts.push(Part::Way { from: here, leg, steps: step..step + 1 }),
            }
            here = place;
        }
    }
    parts
}

fn words(case: &Case<'_>, part: &Part<'_>) -> String {
    match part {
        Part::Stop { at, laps } => {
            let time = duration(*laps as f64 * f64::from(Vehicle::LAP_SECONDS));
            format!("charge for {time} at {}", place_name(case, *at))
        }
        Part::Way { from, leg, steps } => {
            let path = leg.path().skip(steps.start).take(steps.len());
            let words = match from.cell() {
                Some(cell) => runs(cell, path),
                None => names(case, *from, path),
            };
            match leg.repeat() {
                1 => words,
                laps => format!("at {}, repeat {laps} times: {words}", place_name(case, *from)),
            }
        }
    }
}

/// "depot → pass → lake".
fn names(case: &Case<'_>, from: AnyPlace, mut path: impl Iterator<Item = AnyPlace>) -> String {
    let mut words = vec![place_name(case, from)];
    words.extend(path.by_ref().take(MAX_WORDS - 1).map(|place| place_name(case, place)));
    if let Some(last) = path.last() {
        words.extend(["…".to_owned(), place_name(case, last)]);
    }
    words.join(" → ")
}

/// "right ×2, down".
fn runs(mut here: Pos, path: impl Iterator<Item = AnyPlace>) -> String {
    let mut runs: Vec<(&str, usize)> = Vec::new();
    let mut unnamed = 0_u64;
    for to in path.filter_map(AnyPlace::cell) {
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
        (Equal, Equal) => "charge",
        (Equal, Greater) => "right",
        (Greater, Equal) => "down",
        (Greater, Greater) => "down-right",
        (Greater, Less) => "down-left",
        (Less, Equal) => "up",
        (Less, Greater) => "up-right",
        (Less, Less) => "up-left",
    }
}
