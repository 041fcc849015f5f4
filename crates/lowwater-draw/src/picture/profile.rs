//! The chart of the reserve along a route.

use lowwater::{Pos, Solution};

use super::Picture;
use super::shape::{FAINT, Frame, INK, ROUTE, Shape};

pub(super) fn draw(picture: &Picture<'_>, solution: &Solution<Pos>, frame: Frame) -> Vec<Shape> {
    // On a grid the first cell has a gain of its own, so the reserve that is brought to it comes first.
    let outset = picture.terrain.is_none().then(|| solution.least_start().into());
    let reserves: Vec<i128> = outset.into_iter().chain(solution.replay().steps().map(|step| step.reserve())).collect();
    let (low, high) =
        reserves.iter().fold((i128::MAX, i128::MIN), |(low, high), &reserve| (low.min(reserve), high.max(reserve)));
    let (right, bottom) = (frame.left + frame.width, frame.top + frame.height);
    let point = |step: usize| {
        let (across, up) = (
            step as f64 / (reserves.len() - 1).max(1) as f64,
            (reserves[step] - low) as f64 / (high - low).max(1) as f64,
        );
        (frame.left + frame.width * across as f32, bottom - frame.height * up as f32)
    };
    // Of the steps that share a pixel, the lowest and the highest are kept.
    let per_pixel = reserves.len().div_ceil(frame.width as usize);
    let extremes = (0..reserves.len()).step_by(per_pixel).flat_map(|first| {
        let steps = first..reserves.len().min(first + per_pixel);
        let (lowest, highest) =
            (steps.clone().min_by_key(|&step| reserves[step]), steps.max_by_key(|&step| reserves[step]));
        [lowest.min(highest), lowest.max(highest)]
    });
    let lowest = solution.replay().tightest().reserve();
    let tightest = (usize::from(outset.is_some())..reserves.len()).find(|&step| reserves[step] == lowest).unwrap_or(0);
    let laps =
        if solution.route().legs().any(|leg| leg.repeat() > 2) { " (of a loop, the first and last lap)" } else { "" };
    vec![
        Shape::text(
            (frame.left - 64.0, frame.top - 20.0),
            0.0,
            format!("Reserve along the route{}{laps}", picture.unit().replace(' ', ", ")),
            INK,
        ),
        Shape::Line {
            points: vec![(frame.left, frame.top), (frame.left, bottom), (right, bottom)],
            width: 1.0,
            colour: FAINT,
        },
        Shape::text(
            (frame.left - 10.0, frame.top),
            1.0,
            if high > low { picture.amount(high) } else { String::new() },
            INK,
        ),
        Shape::text((frame.left - 10.0, bottom), 1.0, picture.amount(low), INK),
        Shape::text((frame.left, bottom + 18.0), 0.0, "start", FAINT),
        Shape::text((right, bottom + 18.0), 1.0, format!("goal, at step {}", solution.route().step_count()), FAINT),
        Shape::Line { points: extremes.flatten().map(point).collect(), width: 2.0, colour: ROUTE },
        Shape::tightest(point(tightest)),
    ]
}
