//! The charts under a route: the reserve at each step of a grid, or the height and the reserve over the ground.

use lowwater_base::Decimal;
use lowwater_case::{Case, Journey, ProfilePoint};

use super::chart::{Chart, Sample};
use super::graphic::{Anchor, Graphic, ROUTE, Rgb, TIGHTEST};
use super::label::{amount, distance, heading, round_step, short};

const RESERVE_HEIGHT: f32 = 110.0;
const GROUND_HEIGHT: f32 = 70.0;
const GROUND: Rgb = [120, 96, 64];
/// Heights are charted in tenths of a metre.
const HEIGHT_DECIMALS: u8 = 1;
const PIXELS_A_TICK: f32 = 90.0;

/// Draws the charts under `top`, across a picture of this width. Returns their bottom.
pub(super) fn draw(
    case: &Case<'_>,
    journey: &Journey,
    top: f32,
    width: f32,
    graphics: &mut Vec<Graphic>,
) -> f32 {
    match case.profile(journey) {
        Some(profile) => draw_by_distance(case, &profile, top, width, graphics),
        None => draw_by_step(case, journey, top, width, graphics),
    }
}

fn draw_by_step(
    case: &Case<'_>,
    journey: &Journey,
    top: f32,
    width: f32,
    graphics: &mut Vec<Graphic>,
) -> f32 {
    let solution = journey.in_units();
    let steps = solution.steps().count();
    // The first cell has a gain of its own, so the reserve that is brought to it comes before it.
    let outset = Sample {
        across: 0.0,
        value: solution.outset().into(),
    };
    let after_steps = || {
        solution.steps().enumerate().map(|(number, step)| Sample {
            across: (number + 1) as f64 / steps as f64,
            value: step.reserve(),
        })
    };
    let samples = std::iter::once(outset).chain(after_steps());
    let chart = Chart::new(samples, top, width, RESERVE_HEIGHT);

    let mut title = heading(case, "Reserve along the route");
    if journey.route().legs().any(|leg| leg.repeat() > 2) {
        title += " (of a loop, the first and last lap)";
    }
    chart.draw(title, ROUTE, |units| amount(case, units), graphics);
    mark_tightest(&chart, after_steps(), graphics);
    let goal = format!("goal, at step {}", journey.route().step_count());
    chart.draw_tick(0.0, Anchor::Left, "start".to_owned(), graphics);
    chart.draw_tick(1.0, Anchor::Right, goal, graphics)
}

fn draw_by_distance(
    case: &Case<'_>,
    profile: &[ProfilePoint],
    top: f32,
    width: f32,
    graphics: &mut Vec<Graphic>,
) -> f32 {
    // A route may start on its goal, and have no length.
    let length = profile.last().map_or(0.0, |point| point.distance).max(1.0);

    let heights = profile.iter().map(|point| Sample {
        across: point.distance / length,
        value: (point.height * 10_f64.powi(HEIGHT_DECIMALS.into())).round() as i128,
    });
    let ground = Chart::new(heights, top, width, GROUND_HEIGHT);
    let metres = |tenths| short(Decimal::new(tenths, HEIGHT_DECIMALS));
    ground.draw("Height, m".to_owned(), GROUND, metres, graphics);

    let reserves = profile.iter().map(|point| Sample {
        across: point.distance / length,
        value: point
            .reserve
            .units(case.decimals())
            .unwrap_or(i64::MAX)
            .into(),
    });
    let chart = Chart::new(reserves.clone(), ground.bottom(), width, RESERVE_HEIGHT);
    let title = heading(case, "Reserve");
    chart.draw(title, ROUTE, |units| amount(case, units), graphics);
    mark_tightest(&chart, reserves, graphics);

    let most_ticks = f64::from(width / PIXELS_A_TICK);
    let step = round_step((length / most_ticks).ceil() as u64);
    let mut bottom = chart.bottom();
    for tick in 0..=length as u64 / step {
        let metres = tick * step;
        let across = metres as f64 / length;
        bottom = chart.draw_tick(across, Anchor::Centre, distance(metres), graphics);
    }
    bottom
}

fn mark_tightest(
    chart: &Chart,
    reserves: impl Iterator<Item = Sample>,
    graphics: &mut Vec<Graphic>,
) {
    let tightest = reserves.min_by_key(|sample| sample.value);
    graphics.extend(tightest.map(|sample| TIGHTEST.at(chart.point(sample))));
}
