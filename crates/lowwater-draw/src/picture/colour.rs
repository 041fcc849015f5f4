//! The colour of each cell: a perceptual scale, walls, closed cells, places with no route, and hill shading.

use std::f64::consts::FRAC_1_SQRT_2;

use lowwater::Pos;
use lowwater_base::Decimal;

use super::graphic::{Pixels, Rgb};
use super::label::{amount, heading, round_step, short};
use super::subject::{Fill, Picture};

pub(super) const WALL: Rgb = [20, 20, 20];
pub(super) const CLOSED: Rgb = [196, 124, 132];
/// Orange against the blues of reach, which most people with colour blindness can tell apart too.
pub(super) const ONE_WAY: Rgb = [244, 165, 70];
pub(super) const NO_ROUTE: Rgb = [205, 205, 205];
/// Heights are coloured in millimetres, whatever unit they are held in.
const HEIGHT_DECIMALS: u8 = 3;
const MAX_TICK_GAPS: u64 = 7;
/// The most cells across, and down, that are averaged for one pixel.
const MAX_SAMPLES: usize = 4;

/// The part of a gradient that is used. Its very ends would be taken for walls or for paper.
struct Palette {
    gradient: colorous::Gradient,
    from: f64,
    span: f64,
}

const GAINS: Palette = Palette {
    gradient: colorous::RED_BLUE,
    from: 0.08,
    span: 0.84,
};
const REACH: Palette = Palette {
    gradient: colorous::BLUES,
    from: 0.45,
    span: 0.5,
};
const NEEDS_OR_HEIGHTS: Palette = Palette {
    gradient: colorous::VIRIDIS,
    from: 0.08,
    span: 0.92,
};

pub(super) struct Scale<'a> {
    picture: &'a Picture<'a>,
    low: i64,
    high: i64,
    /// The colours of the cells that have no value, each once.
    pub other_colours: Vec<Rgb>,
}

impl<'a> Scale<'a> {
    pub(super) fn new(picture: &'a Picture<'a>) -> Self {
        let mut scale = Self {
            picture,
            low: i64::MAX,
            high: i64::MIN,
            other_colours: Vec::new(),
        };
        for at in picture.positions() {
            if let Some(value) = scale.value(at) {
                scale.low = scale.low.min(value);
                scale.high = scale.high.max(value);
                continue;
            }
            let colour = scale.colour_without_value(at);
            if !scale.other_colours.contains(&colour) {
                scale.other_colours.push(colour);
            }
        }
        if scale.low > scale.high {
            scale.low = 0;
            scale.high = 0;
        } else if let Fill::Gains = picture.fill {
            // No gain is white, so that losses and gains differ in hue.
            scale.high = scale.low.saturating_abs().max(scale.high);
            scale.low = -scale.high;
        }
        scale
    }

    pub(super) fn title(&self) -> String {
        match self.picture.fill {
            Fill::Gains => heading(self.picture.case, "gain"),
            Fill::Heights => "height, m".to_owned(),
            Fill::Needs(_) => heading(self.picture.case, "need"),
            Fill::Reserves(_) => heading(self.picture.case, "reserve"),
            Fill::Margins { .. } => heading(self.picture.case, "margin"),
        }
    }

    pub(super) fn value(&self, at: Pos) -> Option<i64> {
        match self.picture.fill {
            Fill::Gains => self.picture.cells.get(at),
            Fill::Heights => {
                let metres = self.picture.cells.get(at)? as f64
                    * self.picture.terrain.as_ref()?.height_unit();
                Some((metres * 10_f64.powi(HEIGHT_DECIMALS.into())).round() as i64)
            }
            Fill::Needs(table) | Fill::Reserves(table) | Fill::Margins { margins: table, .. } => {
                table.get(at)
            }
        }
    }

    pub(super) fn label(&self, value: i64) -> String {
        match self.picture.fill {
            Fill::Heights => short(Decimal::new(value, HEIGHT_DECIMALS)),
            _ => amount(self.picture.case, value),
        }
    }

    /// Round values to label.
    pub(super) fn ticks(&self) -> impl Iterator<Item = i64> {
        let step = round_step(self.high.abs_diff(self.low).div_ceil(MAX_TICK_GAPS));
        let low = i128::from(self.low);
        let first = low + (-low).rem_euclid(step.into());
        (first..=self.high.into())
            .step_by(step as usize)
            .map(|value| value as i64)
    }

    /// How far up the scale a value lies, from 0 to 1.
    pub(super) fn fraction(&self, value: i64) -> f64 {
        if self.low == self.high {
            0.5
        } else {
            value.abs_diff(self.low) as f64 / self.high.abs_diff(self.low) as f64
        }
    }

    pub(super) fn at_fraction(&self, fraction: f64) -> Rgb {
        let palette = match self.picture.fill {
            Fill::Gains => GAINS,
            Fill::Heights | Fill::Needs(_) => NEEDS_OR_HEIGHTS,
            Fill::Reserves(_) | Fill::Margins { .. } => REACH,
        };
        palette
            .gradient
            .eval_continuous(palette.from + palette.span * fraction)
            .into_array()
    }

    fn colour_without_value(&self, at: Pos) -> Rgb {
        match self.picture.fill {
            _ if self.picture.bare.get(at).is_none() => WALL,
            _ if self.picture.cells.get(at).is_none() => CLOSED,
            Fill::Margins { reserves, .. } if reserves.get(at).is_some() => ONE_WAY,
            _ => NO_ROUTE,
        }
    }

    pub(super) fn colour(&self, at: Pos) -> Rgb {
        let plain = match self.value(at) {
            Some(value) => self.at_fraction(self.fraction(value)),
            None => self.colour_without_value(at),
        };
        let light = self.light(at);
        // The cast saturates, so ground that faces the sun cannot wrap round to black.
        plain.map(|channel| (f64::from(channel) * light) as u8)
    }

    /// The brightness of the ground under a sun in the north-west. Level ground, a wall and a grid's cell have 1.
    fn light(&self, at: Pos) -> f64 {
        let Picture {
            terrain: Some(terrain),
            bare,
            ..
        } = self.picture
        else {
            return 1.0;
        };
        let Some(here) = bare.get(at) else { return 1.0 };
        let metres =
            |row, col| bare.get(Pos::new(row, col)).unwrap_or(here) as f64 * terrain.height_unit();
        let (dx, dy) = terrain.cell_size();
        // Slopes are doubled, or gentle hills would not show.
        let east = (metres(at.row, at.col + 1) - metres(at.row, at.col.wrapping_sub(1))) / dx;
        let south = (metres(at.row + 1, at.col) - metres(at.row.wrapping_sub(1), at.col)) / dy;
        let facing =
            (1.0 + (east + south) * FRAC_1_SQRT_2) / (1.0 + east * east + south * south).sqrt();
        let shade = self.shade(at);
        1.0 - shade + shade * facing.max(0.0)
    }

    /// The share of its brightness that a cell loses in full shade.
    fn shade(&self, at: Pos) -> f64 {
        match self.picture.fill {
            Fill::Gains | Fill::Heights => 0.55,
            // Deeper shade would be taken for a lower need.
            Fill::Needs(_) => 0.2,
            // These are told by brightness alone, so any shade would misstate them.
            Fill::Reserves(_) | Fill::Margins { .. } if self.value(at).is_some() => 0.0,
            Fill::Reserves(_) | Fill::Margins { .. } => 0.3,
        }
    }

    /// The map in at most this many pixels.
    pub(super) fn pixels(&self, width: usize, height: usize) -> Pixels {
        let rows = samples(self.picture.cells.rows(), height);
        let cols = samples(self.picture.cells.cols(), width);
        let colours = rows
            .iter()
            .flat_map(|rows| cols.iter().map(move |cols| self.mean_colour(rows, cols)));
        Pixels {
            cols: cols.len(),
            colours: colours.collect(),
        }
    }

    fn mean_colour(&self, rows: &[usize], cols: &[usize]) -> Rgb {
        let mut sums = [0; 3];
        for at in rows
            .iter()
            .flat_map(|&row| cols.iter().map(move |&col| Pos::new(row, col)))
        {
            for (sum, channel) in sums.iter_mut().zip(self.colour(at)) {
                *sum += usize::from(channel);
            }
        }
        sums.map(|sum| (sum / (rows.len() * cols.len())) as u8)
    }
}

/// For each pixel along one side of the map, the rows or columns that are averaged for it.
fn samples(cells: usize, max_pixels: usize) -> Vec<Vec<usize>> {
    let pixels = max_pixels.clamp(1, cells);
    let of_pixel = |pixel: usize| {
        let covered = pixel * cells / pixels..(pixel + 1) * cells / pixels;
        let stride = covered.len().div_ceil(MAX_SAMPLES);
        covered.step_by(stride).collect()
    };
    (0..pixels).map(of_pixel).collect()
}
