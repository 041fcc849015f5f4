//! `solve` for a person: the answer, the route in words, and the reserve along it.

use std::cmp::Ordering::{Equal, Greater, Less};
use std::collections::HashMap;

use lowwater::{Leg, Outcome, Pos, Route, Solution, Step};
use lowwater_draw::terminal::{BAD, FAINT, GOOD, STRONG, columns, panel, side_by_side, styled, width};

use super::{Scene, Spoken, counted};
use crate::console;

/// Past these, a part of the report is summarised or left out.
const MAX_PICTURE_SIDE: usize = 20;
const MAX_WORDS: usize = 14;
const MAX_LEGS: usize = 12;
const MAX_STEPS: usize = 40;

pub fn human<P: Spoken>(outcome: &Outcome<P>, scene: &Scene<'_, P>) -> String {
    let mut lines = match outcome {
        Outcome::Solved(solution) => solved(solution, scene),
        Outcome::CapTooSmall { least_cap } => {
            vec![format!(
                "{} the cap is too small. The least cap that works is {}.",
                styled(BAD, "No route:"),
                styled(STRONG, scene.amount(*least_cap))
            )]
        }
        _ => vec![format!(
            "{} the goal is cut off from the start, and no reserve or cap would help.",
            styled(BAD, "No route:")
        )],
    };
    lines.extend(scene.vehicle_in_words().map(|words| format!("\nWith {words}.")));
    lines.join("\n") + "\n"
}

fn solved<P: Spoken>(solution: &Solution<P>, scene: &Scene<'_, P>) -> Vec<String> {
    let (route, replay) = (solution.route(), solution.replay());
    let mut lines = vec![format!("Least start: {}", styled(GOOD, scene.amount(solution.least_start()))), String::new()];
    lines.push(format!(
        "Route: {} from {} to {}",
        counted(route.step_count(), "step"),
        route.start().name(scene),
        route.end().name(scene)
    ));
    let mut from = route.start();
    for leg in route.legs().take(MAX_LEGS) {
        let words = in_words(from, &leg, scene);
        lines.push(match leg.repeat() {
            1 => format!("  {words}"),
            laps => format!("  at {}, repeat {laps} times: {words}", from.name(scene)),
        });
        from = leg.path().next_back().unwrap_or(from);
    }
    if route.legs().len() > MAX_LEGS {
        lines.push(format!("  … and {} more", counted((route.legs().len() - MAX_LEGS) as u64, "leg")));
    }
    lines.extend(on_the_ground(route, scene));
    let tightest = replay.tightest();
    lines.push(format!("Tightest point: {} at {}", scene.amount(tightest.reserve()), tightest.place().name(scene)));
    lines.push(format!("On arrival: {}", scene.amount(replay.arrival())));
    if replay.spilled() > 0 {
        lines.push(format!("Spilled over the cap: {}", scene.amount(replay.spilled())));
    }

    let steps: Vec<Step<P>> = replay.steps().take(MAX_PICTURE_SIDE * MAX_PICTURE_SIDE + 1).collect();
    let panels = panels(&steps, scene).unwrap_or_default();
    if !panels.is_empty() {
        lines.push(String::new());
        lines.extend(side_by_side(&panels, console::width()));
    }
    if panels.len() < 2 {
        lines.push(String::new());
        if steps.len() <= MAX_STEPS {
            lines.extend(step_list(&steps, scene));
        } else {
            lines.push(styled(FAINT, "--json lists every step and its reserve."));
        }
    }
    lines
}

/// A terrain route's length, climb and descent.
fn on_the_ground<P: Spoken>(route: &Route<P>, scene: &Scene<'_, P>) -> Option<String> {
    let (terrain, metres) = (scene.terrain?, 10_f64.powi(-i32::from(scene.height_places)));
    let ((dx, dy), cells) = (terrain.cell_size(), route.places().filter_map(P::cell).collect::<Vec<_>>());
    let (mut length, mut up, mut down) = (0.0, 0.0, 0.0);
    for (&from, &to) in cells.iter().zip(&cells[1..]) {
        length += (dx * from.col.abs_diff(to.col) as f64).hypot(dy * from.row.abs_diff(to.row) as f64);
        let rise = (terrain.heights().get(to)? - terrain.heights().get(from)?) as f64 * metres;
        *(if rise > 0.0 { &mut up } else { &mut down }) += rise.abs();
    }
    Some(format!("On the ground: {length:.0} m long, {up:.0} m up and {down:.0} m down"))
}

/// Runs of one direction on a grid, and names on a graph.
fn in_words<P: Spoken>(from: P, leg: &Leg<'_, P>, scene: &Scene<'_, P>) -> String {
    let Some(mut here) = from.cell() else {
        let names: Vec<String> =
            std::iter::once(from).chain(leg.path()).take(MAX_WORDS).map(|place| place.name(scene)).collect();
        let last = leg.path().next_back().filter(|_| leg.path().len() >= MAX_WORDS);
        return names.join(" → ") + &last.map(|last| format!(" → … → {}", last.name(scene))).unwrap_or_default();
    };
    let (mut runs, mut unnamed): (Vec<(&str, usize)>, u64) = (Vec::new(), 0);
    for to in leg.path().filter_map(P::cell) {
        let (way, is_full) = (direction(std::mem::replace(&mut here, to), to), runs.len() == MAX_WORDS);
        match runs.last_mut() {
            Some((last, count)) if *last == way && unnamed == 0 => *count += 1,
            _ if is_full => unnamed += 1,
            _ => runs.push((way, 1)),
        }
    }
    let words = runs.iter().map(|&(way, count)| if count == 1 { way.to_owned() } else { format!("{way} ×{count}") });
    words.chain((unnamed > 0).then(|| format!("and {unnamed} more"))).collect::<Vec<_>>().join(", ")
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

/// The gains with the route on them, if they fit, and then the reserves unless the route enters a
/// cell twice.
pub(super) fn panels<P: Spoken>(steps: &[Step<P>], scene: &Scene<'_, P>) -> Option<Vec<Vec<String>>> {
    let grid = scene.grid.filter(|_| scene.terrain.is_none()).filter(|grid| {
        grid.rows().max(grid.cols()) <= MAX_PICTURE_SIDE && steps.len() <= MAX_PICTURE_SIDE * MAX_PICTURE_SIDE
    })?;
    let route: Vec<Pos> = steps.iter().filter_map(|step| step.place().cell()).collect();
    let reserves: HashMap<Pos, i128> = route.iter().copied().zip(steps.iter().map(Step::reserve)).collect();
    let draw = |title, cell: &dyn Fn(Pos, i64) -> String| {
        panel(title, 0..grid.rows(), 0..grid.cols(), &route, |at| {
            grid.get(at).map_or("#".to_owned(), |gain| cell(at, gain))
        })
    };
    let mut panels = vec![draw("Gains", &|_, gain| scene.number(gain).to_string())];
    if reserves.len() == steps.len() {
        panels.push(draw("Reserve", &|at, _| {
            reserves.get(&at).map_or(styled(FAINT, "·"), |&reserve| scene.number(reserve).to_string())
        }));
    }
    panels.iter().flatten().all(|line| width(line) <= console::width()).then_some(panels)
}

fn step_list<P: Spoken>(steps: &[Step<P>], scene: &Scene<'_, P>) -> Vec<String> {
    let header = ["Place", "Gain", "Reserve"].map(|title| styled(STRONG, title)).to_vec();
    let rows = steps.iter().map(|step| {
        let lap = (step.laps() > 1).then(|| format!("lap {} of {}", step.lap(), step.laps()));
        let spill = (step.spilled() > 0).then(|| format!("{} spilled", scene.number(step.spilled())));
        let remarks: Vec<String> = lap.into_iter().chain(spill).collect();
        vec![
            step.place().name(scene),
            format!("{:+}", scene.number(step.gain())),
            scene.number(step.reserve()).to_string(),
            remarks.join(", "),
        ]
    });
    columns(&std::iter::once(header).chain(rows).collect::<Vec<_>>(), |col| matches!(col, 1 | 2))
}
