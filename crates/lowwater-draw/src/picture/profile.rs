//! The chart of the reserve along a route.

use lowwater_case::Journey;

use super::graphic::{Anchor, FAINT, Frame, Graphic, HEADING_GAP, INK, MARGIN, ROUTE, TIGHTEST};
use super::subject::Picture;

const HEIGHT: f32 = 110.0;
// The room on each side of the chart, for its heading and labels.
const ABOVE: f32 = 50.0;
const LEFT: f32 = 64.0;
const RIGHT: f32 = 12.0;
const BELOW: f32 = 16.0;
// From the axes to their labels.
const AMOUNT_GAP: f32 = 10.0;
const STEP_GAP: f32 = 18.0;
const AXIS_WIDTH: f32 = 1.0;
const CURVE_WIDTH: f32 = 2.0;

/// A step's number, and the reserve after it.
type Sample = (usize, i128);

/// Draws the chart under `top`, across a picture of this width. Returns its bottom.
pub(super) fn draw(
    picture: &Picture<'_>,
    journey: &Journey,
    top: f32,
    width: f32,
    graphics: &mut Vec<Graphic>,
) -> f32 {
    let frame = Frame {
        left: MARGIN + LEFT,
        top: top + ABOVE,
        width: width - 2.0 * MARGIN - LEFT - RIGHT,
        height: HEIGHT,
    };
    let solution = journey.in_units();
    // On a grid the first cell has a gain of its own, so the reserve that is brought to it comes first.
    let outset = picture.terrain.is_none().then(|| solution.outset().into());
    let samples = || {
        outset
            .into_iter()
            .chain(solution.steps().map(|step| step.reserve()))
            .enumerate()
    };
    let count = samples().count();
    let outline = outline(samples(), count.div_ceil(frame.width as usize));
    let low = outline
        .iter()
        .map(|&(_, reserve)| reserve)
        .min()
        .unwrap_or(0);
    let high = outline
        .iter()
        .map(|&(_, reserve)| reserve)
        .max()
        .unwrap_or(0);
    let tightest = samples()
        .skip(usize::from(outset.is_some()))
        .min_by_key(|&(_, reserve)| reserve);
    let point = |(step, reserve): Sample| {
        let across = step as f64 / (count - 1).max(1) as f64;
        let up = (reserve - low) as f64 / (high - low).max(1) as f64;
        (
            frame.left + frame.width * across as f32,
            frame.bottom() - frame.height * up as f32,
        )
    };

    let mut heading = picture.heading("Reserve along the route");
    if journey.route().legs().any(|leg| leg.repeat() > 2) {
        heading += " (of a loop, the first and last lap)";
    }
    let highest = if high > low {
        picture.amount(high)
    } else {
        String::new()
    };
    let goal = format!("goal, at step {}", journey.route().step_count());
    let axes = vec![
        (frame.left, frame.top),
        (frame.left, frame.bottom()),
        (frame.right(), frame.bottom()),
    ];
    graphics.extend([
        Graphic::text(
            (MARGIN, frame.top - HEADING_GAP),
            Anchor::Left,
            heading,
            INK,
        ),
        Graphic::Line(axes, AXIS_WIDTH, FAINT),
        Graphic::text(
            (frame.left - AMOUNT_GAP, frame.top),
            Anchor::Right,
            highest,
            INK,
        ),
        Graphic::text(
            (frame.left - AMOUNT_GAP, frame.bottom()),
            Anchor::Right,
            picture.amount(low),
            INK,
        ),
        Graphic::text(
            (frame.left, frame.bottom() + STEP_GAP),
            Anchor::Left,
            "start",
            FAINT,
        ),
        Graphic::text(
            (frame.right(), frame.bottom() + STEP_GAP),
            Anchor::Right,
            goal,
            FAINT,
        ),
        Graphic::Line(outline.into_iter().map(point).collect(), CURVE_WIDTH, ROUTE),
    ]);
    graphics.extend(tightest.map(|sample| TIGHTEST.at(point(sample))));
    frame.bottom() + BELOW
}

/// Of each `per_pixel` steps, the lowest and the highest, in their order.
fn outline(mut samples: impl Iterator<Item = Sample>, per_pixel: usize) -> Vec<Sample> {
    let mut kept = Vec::new();
    while let Some(first) = samples.next() {
        let mut lowest = first;
        let mut highest = first;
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
