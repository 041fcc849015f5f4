//! A line chart, whose samples are reduced to what its pixels can show.

use super::graphic::{Anchor, FAINT, Frame, Graphic, HEADING_GAP, INK, MARGIN, Point, Rgb};

// The room on each side of a chart, for its heading and labels.
const ABOVE: f32 = 44.0;
const LEFT: f32 = 64.0;
const RIGHT: f32 = 24.0;
// From the axes to their labels.
const VALUE_GAP: f32 = 10.0;
const TICK_GAP: f32 = 18.0;
const TICK_LENGTH: f32 = 4.0;
const AXIS_WIDTH: f32 = 1.0;
const CURVE_WIDTH: f32 = 2.0;

#[derive(Clone, Copy)]
pub(super) struct Sample {
    /// How far across the chart it lies, from 0 to 1.
    pub across: f64,
    /// In whole units, since a float could not tell large reserves apart.
    pub value: i128,
}

pub(super) struct Chart {
    frame: Frame,
    samples: Vec<Sample>,
    low: i128,
    high: i128,
}

impl Chart {
    /// A chart under `top`, across a picture of this width. The samples run from left to right.
    pub(super) fn new(
        samples: impl Iterator<Item = Sample>,
        top: f32,
        width: f32,
        height: f32,
    ) -> Self {
        let frame = Frame {
            left: MARGIN + LEFT,
            top: top + ABOVE,
            width: width - 2.0 * MARGIN - LEFT - RIGHT,
            height,
        };
        let samples = outline(samples, frame.width);
        let values = samples.iter().map(|sample| sample.value);
        Self {
            frame,
            low: values.clone().min().unwrap_or(0),
            high: values.max().unwrap_or(0),
            samples,
        }
    }

    pub(super) fn bottom(&self) -> f32 {
        self.frame.bottom()
    }

    pub(super) fn point(&self, sample: Sample) -> Point {
        let up = (sample.value - self.low) as f64 / (self.high - self.low).max(1) as f64;
        let y = self.frame.bottom() - self.frame.height * up as f32;
        (self.x(sample.across), y)
    }

    fn x(&self, across: f64) -> f32 {
        self.frame.left + self.frame.width * across as f32
    }

    /// Draws the heading, the axes with the lowest and the highest value, and the curve.
    pub(super) fn draw(
        &self,
        heading: String,
        colour: Rgb,
        label: impl Fn(i128) -> String,
        graphics: &mut Vec<Graphic>,
    ) {
        let frame = self.frame;
        let heading_at = (MARGIN, frame.top - HEADING_GAP);
        graphics.push(Graphic::text(heading_at, Anchor::Left, heading, INK));

        let axes = vec![
            (frame.left, frame.top),
            (frame.left, frame.bottom()),
            (frame.right(), frame.bottom()),
        ];
        graphics.push(Graphic::Line(axes, AXIS_WIDTH, FAINT));
        let labelled = |y, value| {
            Graphic::text(
                (frame.left - VALUE_GAP, y),
                Anchor::Right,
                label(value),
                INK,
            )
        };
        if self.high > self.low {
            graphics.push(labelled(frame.top, self.high));
        }
        graphics.push(labelled(frame.bottom(), self.low));

        let curve = self.samples.iter().map(|&sample| self.point(sample));
        graphics.push(Graphic::Line(curve.collect(), CURVE_WIDTH, colour));
    }

    /// Marks a place on the horizontal axis. Returns the middle of its label.
    pub(super) fn draw_tick(
        &self,
        across: f64,
        anchor: Anchor,
        label: String,
        graphics: &mut Vec<Graphic>,
    ) -> f32 {
        let x = self.x(across);
        let mark = vec![(x, self.bottom()), (x, self.bottom() + TICK_LENGTH)];
        graphics.push(Graphic::Line(mark, AXIS_WIDTH, FAINT));
        let y = self.bottom() + TICK_GAP;
        graphics.push(Graphic::text((x, y), anchor, label, FAINT));
        y
    }
}

/// Of the samples in each column of pixels, the first, the lowest, the highest and the last, in their order.
fn outline(samples: impl Iterator<Item = Sample>, pixels: f32) -> Vec<Sample> {
    let column = |sample: &Sample| (sample.across * f64::from(pixels)) as usize;
    let mut samples = samples.enumerate().peekable();
    let mut kept = Vec::new();
    while let Some(first) = samples.next() {
        let [mut lowest, mut highest, mut last] = [first; 3];
        while let Some(next) = samples.next_if(|(_, next)| column(next) == column(&first.1)) {
            if next.1.value < lowest.1.value {
                lowest = next;
            }
            if next.1.value > highest.1.value {
                highest = next;
            }
            last = next;
        }
        let mut extremes = vec![first, lowest, highest, last];
        extremes.sort_by_key(|&(number, _)| number);
        extremes.dedup_by_key(|&mut (number, _)| number);
        kept.extend(extremes.into_iter().map(|(_, sample)| sample));
    }
    kept
}
