//! The chart of the reserve along a route.

use lowwater::{Pos, Solution};

use super::shape::{FAINT, Frame, INK, ROUTE, Shape};
use super::subject::Picture;

/// A step's number, and the reserve after it.
type Sample = (usize, i128);

pub(super) fn draw(picture: &Picture<'_>, solution: &Solution<Pos>, frame: Frame) -> Vec<Shape> {
    // On a grid the first cell has a gain of its own, so the reserve that is brought to it comes first.
    let outset = picture.terrain.is_none().then(|| solution.outset().into());
    let reserves = || outset.into_iter().chain(solution.steps().map(|step| step.reserve())).enumerate();
    let count = reserves().count();
    let outline = outline(reserves(), count.div_ceil(frame.width as usize));
    let low = outline.iter().map(|&(_, reserve)| reserve).min().unwrap_or(0);
    let high = outline.iter().map(|&(_, reserve)| reserve).max().unwrap_or(0);
    let tightest = reserves().skip(usize::from(outset.is_some())).min_by_key(|&(_, reserve)| reserve);

    let (right, bottom) = (frame.left + frame.width, frame.top + frame.height);
    let point = |(step, reserve): Sample| {
        let across = step as f64 / (count - 1).max(1) as f64;
        let up = (reserve - low) as f64 / (high - low).max(1) as f64;
        (frame.left + frame.width * across as f32, bottom - frame.height * up as f32)
    };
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
        Shape::Line { points: outline.iter().copied().map(point).collect(), width: 2.0, colour: ROUTE },
        Shape::tightest(point(tightest.unwrap_or((0, low)))),
    ]
}

/// Of each `per_pixel` steps, the lowest and the highest, in their order.
fn outline(mut samples: impl Iterator<Item = Sample>, per_pixel: usize) -> Vec<Sample> {
    let mut kept = Vec::new();
    while let Some(first) = samples.next() {
        let (mut lowest, mut highest) = (first, first);
        for sample in samples.by_ref().take(per_pixel - 1) {
            if sample.1 < lowest.1 {
                lowest = sample;
            }
            if sample.1 > highest.1 {
                highest = sample;
            }
        }
        kept.extend([lowest.min(highest), lowest.max(highest)]);
    }
    kept
}
