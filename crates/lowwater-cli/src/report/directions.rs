//! A route in words: runs of one direction on cells, names on a graph, and stops to charge.

use std::cmp::Ordering::{Equal, Greater, Less};
use std::ops::Range;

use lowwater::{Leg, Pos};
use lowwater_case::{AnyPlace, Case, Journey, Stop};
use lowwater_draw::time_in_words;

use super::ride::turns;
use super::words::{counted, place_name};

/// Past these, the rest is summed up.
const MAX_WORDS: usize = 14;
const MAX_LEGS: usize = 12;
const MAX_LATER_STOPS: usize = 100;

/// What one line tells of.
enum Part<'j> {
    /// Some steps of a leg. They are all of it if it is repeated.
    Way {
        from: AnyPlace,
        leg: Leg<'j, AnyPlace>,
        steps: Range<usize>,
    },
    Stop(&'j Stop),
}

/// A line for each leg, and for each stop at a charger.
pub(crate) fn directions(case: &Case<'_>, journey: &Journey) -> Vec<String> {
    let parts = parts(journey);
    let line = |part: &Part<'_>| format!("  {}", words(case, part));
    if parts.len() <= MAX_LEGS {
        return parts.iter().map(line).collect();
    }
    // Of a long journey, a driver needs to know where to charge.
    let is_stop = |part: &&Part<'_>| matches!(part, Part::Stop(_));
    let (first, later) = parts.split_at(MAX_LEGS);
    let later_stops = later.iter().filter(is_stop).take(MAX_LATER_STOPS);
    let mut lines: Vec<String> = first.iter().map(line).collect();
    let more = counted(later.len() as u64, "leg");
    if later_stops.clone().next().is_none() {
        lines.push(format!("  … and {more} more"));
    } else {
        lines.push(format!("  … and {more} more, among which:"));
        lines.extend(later_stops.map(line));
    }
    lines
}

/// The legs, cut where the vehicle stops. A repeated leg that goes somewhere is left whole.
fn parts(journey: &Journey) -> Vec<Part<'_>> {
    let mut stops = journey.stops.iter().peekable();
    let mut parts = Vec::new();
    let mut here = journey.route().start();
    let mut index = 0;
    for leg in journey.route().legs() {
        let can_be_cut = leg.repeat() == 1 || leg.path().len() == 1;
        for (step, place) in leg.path().enumerate() {
            let new_stop = stops
                .next_if(|stop| stop.steps.start == index)
                .filter(|_| can_be_cut);
            match (new_stop, parts.last_mut()) {
                (Some(stop), _) => parts.push(Part::Stop(stop)),
                (None, Some(Part::Stop(stop))) if stop.steps.contains(&index) => {}
                (None, Some(Part::Way { steps, .. })) if step > 0 => steps.end += 1,
                _ => parts.push(Part::Way {
                    from: here,
                    leg,
                    steps: step..step + 1,
                }),
            }
            here = place;
            index += 1;
        }
    }
    parts
}

fn words(case: &Case<'_>, part: &Part<'_>) -> String {
    match part {
        Part::Stop(stop) => {
            format!(
                "charge for {} at {}",
                time_in_words(case, stop.time),
                place_name(case, stop.place)
            )
        }
        Part::Way { from, leg, steps } => {
            let path = leg.path().skip(steps.start).take(steps.len());
            let words = match from.cell() {
                Some(cell) => runs(cell, path),
                None if case.track().is_some() => {
                    names(case, *from, turns(*from, path).into_iter())
                }
                None => names(case, *from, path),
            };
            match leg.repeat() {
                1 => words,
                laps => format!(
                    "at {}, repeat {laps} times: {words}",
                    place_name(case, *from)
                ),
            }
        }
    }
}

/// "depot → pass → lake".
fn names(case: &Case<'_>, from: AnyPlace, mut path: impl Iterator<Item = AnyPlace>) -> String {
    let mut words = vec![place_name(case, from)];
    words.extend(
        path.by_ref()
            .take(MAX_WORDS - 1)
            .map(|place| place_name(case, place)),
    );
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
        let way = direction(here, to);
        let is_full = runs.len() == MAX_WORDS;
        match runs.last_mut() {
            Some((last, count)) if *last == way && unnamed == 0 => *count += 1,
            _ if is_full => unnamed += 1,
            _ => runs.push((way, 1)),
        }
        here = to;
    }
    let mut words: Vec<String> = runs
        .iter()
        .map(|&(way, count)| {
            if count == 1 {
                way.to_owned()
            } else {
                format!("{way} ×{count}")
            }
        })
        .collect();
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
