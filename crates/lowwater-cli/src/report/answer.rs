//! `solve` and `trip` for a person: the answer, the route in words, and the reserve along it.

use std::collections::HashMap;

use lowwater::Pos;
use lowwater_base::Decimal;
use lowwater_case::{Answer, Case, Journey, JourneyStep, TripTimes};
use lowwater_draw::terminal::{
    BAD, FAINT, GOOD, STRONG, columns, panel, side_by_side, styled, width,
};
use lowwater_draw::{time_in_words, with_unit};

use super::directions::directions;
use super::ground::{ground_covered, vehicle_line};
use super::ride::{route_heading, whereabouts};
use super::words::{heading, place_name};
use crate::console;

/// Past these, a part of the report is left out.
const MAX_PANEL_SIDE: usize = 20;
const MAX_PANEL_STEPS: usize = MAX_PANEL_SIDE * MAX_PANEL_SIDE;
const MAX_LISTED_STEPS: usize = 40;

pub(crate) fn answer(case: &Case<'_>, answer: &Answer, title: Option<&str>) -> String {
    let mut lines = Vec::from_iter(heading(title));
    let no_route = styled(BAD, "No route:");
    match answer {
        Answer::Solved(journey) => {
            // A trip sets out with the given reserve already, and `solve` with the least start.
            let with_reserve = case
                .reserve()
                .and_then(|reserve| journey.setting_out_with(reserve));
            let journey = with_reserve.as_ref().unwrap_or(journey);
            lines.extend(summary(case, journey));
            lines.extend(step_by_step(case, journey));
        }
        Answer::CapTooSmall { least_cap } => {
            let least_cap = styled(STRONG, with_unit(case, *least_cap));
            lines.push(format!(
                "{no_route} the cap is too small. The least cap that works is {least_cap}."
            ));
        }
        Answer::ReserveTooSmall { least_start } => {
            let least_start = styled(STRONG, with_unit(case, *least_start));
            lines.push(format!(
                "{no_route} the reserve is too small. The least start is {least_start}."
            ));
        }
        Answer::NoRoute if case.track().is_some() => lines.push(format!(
            "{no_route} some of the way is steeper than --max-slope. Without that flag, the report gives the steepest step."
        )),
        Answer::NoRoute if case.has_vias() => lines.push(format!(
            "{no_route} a stop or the goal is cut off from the place before it, and no reserve or cap would help."
        )),
        Answer::NoRoute => lines.push(format!(
            "{no_route} the goal is cut off from the start, and no reserve or cap would help."
        )),
    }
    if answer.journey().is_none()
        && let Some(point) = case.where_it_runs_out(answer)
    {
        lines.push(format!("It runs out at {}.", whereabouts(case, &point)));
        lines.extend(floor_kept(case));
    }
    lines.extend(vehicle_line(case).map(|line| format!("\n{line}")));
    lines.join("\n") + "\n"
}

fn least_start_verdict(case: &Case<'_>, journey: &Journey) -> Vec<String> {
    let least_start = journey.least_start();
    let mut lines = vec![format!(
        "Least start: {}",
        styled(GOOD, with_unit(case, least_start))
    )];
    if let Some((reserve, margin)) = case.reserve().zip(case.margin(least_start)) {
        let reserve = with_unit(case, reserve);
        let margin = with_unit(case, margin);
        lines.push(match margin.strip_prefix('-') {
            Some(shortfall) => format!(
                "A reserve of {reserve} is {}, by {shortfall}.",
                styled(BAD, "too small")
            ),
            None => format!(
                "A reserve of {reserve} is {}, with {margin} to spare.",
                styled(GOOD, "enough")
            ),
        });
        if !journey.stops.is_empty() {
            lines.push(
                "That is with the stops to charge below, which are timed for the least start.\n`trip` gives the stops for your own reserve."
                    .to_owned(),
            );
        }
    }
    lines
}

fn trip_verdict(case: &Case<'_>, journey: &Journey, trip: TripTimes) -> Vec<String> {
    let outset = with_unit(case, journey.outset());
    let taken = styled(GOOD, time_in_words(case, trip.time));
    let units = |time: Decimal| {
        time.units(case.time_decimals())
            .expect("a trip's times fit in 64 bits")
    };
    let time_over = |other| Decimal::new(units(trip.time) - units(other), case.time_decimals());
    if !trip.is_proved() {
        return vec![
            format!("Best trip found with {outset}: {taken}"),
            format!(
                "It survives, but is {}. Another may be up to {} quicker.",
                styled(BAD, "not proved the quickest"),
                time_in_words(case, time_over(trip.time_at_least))
            ),
        ];
    }
    let delay = time_over(trip.time_with_no_limit);
    let comparison = if delay == 0.into() {
        "No route is quicker, whatever the reserve.".to_owned()
    } else {
        format!(
            "That is {} longer than the quickest route would take with no limit.",
            time_in_words(case, delay)
        )
    };
    vec![format!("Quickest trip with {outset}: {taken}"), comparison]
}

fn summary(case: &Case<'_>, journey: &Journey) -> Vec<String> {
    let mut lines = match journey.trip {
        Some(trip) => trip_verdict(case, journey, trip),
        None => least_start_verdict(case, journey),
    };
    lines.push(format!("\n{}", route_heading(case, journey)));
    lines.extend(directions(case, journey));
    lines.extend(ground_covered(case, journey));
    if case.goals_given() > 1 {
        lines.push(format!(
            "Any one of the {} goals will do. To visit each, give them in order with --via.",
            case.goals_given()
        ));
    }
    lines.extend(stops_made(case, journey));
    if let Some(step) = journey.runs_out() {
        let outset = with_unit(case, journey.outset());
        let place = match case.last_point_reached(journey) {
            Some(point) => format!("at {}", whereabouts(case, &point)),
            None => format!("on the step to {}", place_name(case, step.place)),
        };
        lines.push(format!("With {outset}, it runs out {place}."));
        lines.extend(floor_kept(case));
        return lines;
    }
    let tightest = journey.tightest();
    let place = match case.tightest_point(journey) {
        Some(point) => whereabouts(case, &point),
        None => place_name(case, tightest.place),
    };
    lines.push(format!(
        "Tightest point: {} at {place}",
        with_unit(case, tightest.reserve)
    ));
    lines.push(format!(
        "On arrival: {}",
        with_unit(case, journey.arrival())
    ));
    if journey.spilled() != 0.into() {
        lines.push(format!(
            "Spilled over the cap: {}",
            with_unit(case, journey.spilled())
        ));
    }
    lines
}

/// To a rider, "runs out" would otherwise mean an empty battery.
fn floor_kept(case: &Case<'_>) -> Option<String> {
    let floor = case.vehicle().and(case.floor_given())?;
    let floor = with_unit(case, floor);
    Some(format!(
        "That is where it falls under the floor of {floor}."
    ))
}

/// The reserve at each stop on the way that is made before the reserve runs out.
fn stops_made(case: &Case<'_>, journey: &Journey) -> Vec<String> {
    let runs_out = journey.runs_out();
    let steps_survived = || journey.steps().take_while(|step| Some(*step) != runs_out);
    let made = journey
        .vias()
        .take_while(|via| steps_survived().any(|step| step == *via));
    let line = |(number, via): (usize, JourneyStep)| {
        let reserve = with_unit(case, via.reserve);
        format!(
            "Stop {number}: {reserve} at {}",
            place_name(case, via.place)
        )
    };
    (1..).zip(made).map(line).collect()
}

/// The reserve at each step: on the grid if it can be drawn there, and otherwise in a list. It ends
/// where the reserve runs out.
fn step_by_step(case: &Case<'_>, journey: &Journey) -> Vec<String> {
    let mut steps: Vec<JourneyStep> = journey.steps().take(MAX_PANEL_STEPS + 1).collect();
    if let Some(last) = journey
        .runs_out()
        .and_then(|last| steps.iter().position(|step| *step == last))
    {
        steps.truncate(last + 1);
    }
    let panels = panels(case, &steps);
    let mut lines = Vec::new();
    if !panels.is_empty() {
        lines.push(String::new());
        lines.extend(side_by_side(&panels, console::width()));
    }
    if panels.len() < 2 {
        lines.push(String::new());
        if steps.len() <= MAX_LISTED_STEPS {
            lines.extend(step_list(case, &steps));
        } else {
            let is_replayed = journey.trip.is_none() && case.reserve().is_some();
            let outset = if is_replayed {
                ", from the least start"
            } else {
                ""
            };
            lines.push(styled(
                FAINT,
                format!("--json lists every step and its reserve{outset}."),
            ));
        }
    }
    lines
}

/// The gains with the route on them, if they fit, and then the reserves unless the route enters a
/// cell twice.
fn panels(case: &Case<'_>, steps: &[JourneyStep]) -> Vec<Vec<String>> {
    let Some((grid, _)) = case.cells() else {
        return Vec::new();
    };
    if case.terrain().is_some()
        || grid.rows().max(grid.cols()) > MAX_PANEL_SIDE
        || steps.len() > MAX_PANEL_STEPS
    {
        return Vec::new();
    }
    let route: Vec<Pos> = steps.iter().filter_map(|step| step.place.cell()).collect();
    let reserves: HashMap<Pos, Decimal> = route
        .iter()
        .copied()
        .zip(steps.iter().map(|step| step.reserve))
        .collect();
    let draw = |title, cell: &dyn Fn(Pos, i64) -> String| {
        panel(title, 0..grid.rows(), 0..grid.cols(), &route, |at| {
            grid.get(at).map_or("#".to_owned(), |gain| cell(at, gain))
        })
    };
    let mut panels = vec![draw("Gains", &|_, gain| case.amount(gain).to_string())];
    if reserves.len() == steps.len() {
        panels.push(draw("Reserve", &|at, _| {
            reserves
                .get(&at)
                .map_or(styled(FAINT, "·"), Decimal::to_string)
        }));
    }
    let limit = console::width();
    if panels.iter().flatten().all(|line| width(line) <= limit) {
        panels
    } else {
        Vec::new()
    }
}

fn step_list(case: &Case<'_>, steps: &[JourneyStep]) -> Vec<String> {
    let mut rows = vec![
        ["Place", "Gain", "Reserve"]
            .map(|title| styled(STRONG, title))
            .to_vec(),
    ];
    for step in steps {
        let mut remarks = Vec::new();
        if step.laps > 1 {
            remarks.push(format!("lap {} of {}", step.lap, step.laps));
        }
        if step.spilled != 0.into() {
            remarks.push(format!("{} spilled", step.spilled));
        }
        rows.push(vec![
            place_name(case, step.place),
            format!("{:+}", step.gain),
            step.reserve.to_string(),
            remarks.join(", "),
        ]);
    }
    columns(&rows, |col| matches!(col, 1 | 2))
}
