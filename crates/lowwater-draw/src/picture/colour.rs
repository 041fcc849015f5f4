//! The colour of each cell: a perceptual scale, walls, closed cells, places with no route, and hill shading.

use lowwater::Pos;
use lowwater_base::Decimal;

use super::label::{round_step, short};
use super::shape::{Pixels, Rgb};
use super::subject::Picture;

pub(super) const WALL: Rgb = [20, 20, 20];
pub(super) const CLOSED: Rgb = [196, 124, 132];
/// Orange against the blues of reach, which most people with colour blindness can tell apart too.
pub(super) const ONE_WAY: Rgb = [244, 165, 70];
pub(super) const NO_ROUTE: Rgb = [205, 205, 205];
/// Heights are coloured in millimetres, whatever unit they are held in.
const HEIGHT_DECIMALS: u8 = 3;

pub(super) struct Scale<'a> {
    picture: &'a Picture<'a>,
    low: i64,
    high: i64,
    pub(super) has_walls: bool,
    pub(super) has_closed_cells: bool,
    pub(super) has_dead_ends: bool,
}

impl<'a> Scale<'a> {
    pub(super) fn new(picture: &'a Picture<'a>) -> Self {
        let mut scale = Self {
            picture,
            low: i64::MAX,
            high: i64::MIN,
            has_walls: false,
            has_closed_cells: false,
            has_dead_ends: false,
        };
        for at in (0..picture.cells.rows()).flat_map(|row| (0..picture.cells.cols()).map(move |col| Pos::new(row, col)))
        {
            match scale.value(at) {
                Some(value) => (scale.low, scale.high) = (scale.low.min(value), scale.high.max(value)),
                None if picture.bare.get(at).is_none() => scale.has_walls = true,
                None if picture.cells.get(at).is_none() => scale.has_closed_cells = true,
                None if scale.is_one_way(at) => {}
                None => scale.has_dead_ends = true,
            }
        }
        if scale.low > scale.high {
            (scale.low, scale.high) = (0, 0);
        } else if scale.shows_gains() {
            // No gain is white, so that losses and gains differ in hue.
            scale.high = scale.low.saturating_abs().max(scale.high);
            scale.low = -scale.high;
        }
        scale
    }

    fn shows_gains(&self) -> bool {
        self.picture.needs.is_none() && self.picture.terrain.is_none()
    }

    pub(super) fn title(&self) -> String {
        let amount = match (self.picture.reach, self.picture.needs, self.picture.terrain) {
            (Some(zones), ..) if zones.reserves.is_some() => "margin",
            (Some(_), ..) => "reserve",
            (None, Some(_), _) => "need",
            (None, None, Some(_)) => return "height, m".to_owned(),
            (None, None, None) => "gain",
        };
        format!("{amount}{}", self.picture.unit().replace(' ', ", "))
    }

    fn is_one_way(&self, at: Pos) -> bool {
        self.picture.reach.and_then(|zones| zones.reserves).is_some_and(|reserves| reserves.get(at).is_some())
    }

    pub(super) fn value(&self, at: Pos) -> Option<i64> {
        match (self.picture.needs, self.picture.terrain) {
            (Some(needs), _) => needs.get(at),
            (None, Some(terrain)) => {
                let metres = self.picture.cells.get(at)? as f64 * terrain.height_unit();
                Some((metres * 10_f64.powi(HEIGHT_DECIMALS.into())).round() as i64)
            }
            (None, None) => self.picture.cells.get(at),
        }
    }

    pub(super) fn label(&self, value: i64) -> String {
        match (self.picture.needs, self.picture.terrain) {
            (None, Some(_)) => short(Decimal::new(value, HEIGHT_DECIMALS)),
            _ => self.picture.amount(value),
        }
    }

    /// Round values to label, each with its fraction of the way up the scale.
    pub(super) fn ticks(&self) -> Vec<(f32, i64)> {
        let step = round_step(self.high.abs_diff(self.low).div_ceil(7));
        let first = i128::from(self.low) + i128::from(self.low).wrapping_neg().rem_euclid(step.into());
        let values = (first..=self.high.into()).step_by(step as usize).map(|value| value as i64);
        values.map(|value| (self.fraction(value) as f32, value)).collect()
    }

    fn fraction(&self, value: i64) -> f64 {
        if self.low == self.high { 0.5 } else { value.abs_diff(self.low) as f64 / self.high.abs_diff(self.low) as f64 }
    }

    pub(super) fn at_fraction(&self, fraction: f64) -> Rgb {
        if self.shows_gains() {
            colorous::RED_BLUE.eval_continuous(0.08 + 0.84 * fraction)
        } else if self.picture.reach.is_some() {
            colorous::BLUES.eval_continuous(0.45 + 0.5 * fraction)
        } else {
            colorous::VIRIDIS.eval_continuous(0.08 + 0.92 * fraction)
        }
        .into_array()
    }

    pub(super) fn colour(&self, at: Pos) -> Rgb {
        let plain = match self.value(at) {
            Some(value) => self.at_fraction(self.fraction(value)),
            None if self.picture.bare.get(at).is_none() => return WALL,
            None if self.picture.cells.get(at).is_none() => CLOSED,
            None if self.is_one_way(at) => ONE_WAY,
            None => NO_ROUTE,
        };
        let light = self.light(at);
        plain.map(|channel| (f64::from(channel) * light).min(255.0) as u8)
    }

    /// The brightness of the ground under a sun in the north-west; level ground has 1.
    fn light(&self, at: Pos) -> f64 {
        let (Some(terrain), Some(here)) = (self.picture.terrain, self.picture.bare.get(at)) else { return 1.0 };
        let metres =
            |row, col| self.picture.bare.get(Pos::new(row, col)).unwrap_or(here) as f64 * terrain.height_unit();
        let (dx, dy) = terrain.cell_size();
        // Slopes are doubled, or gentle hills would not show.
        let east = (metres(at.row, at.col + 1) - metres(at.row, at.col.wrapping_sub(1))) / dx;
        let south = (metres(at.row + 1, at.col) - metres(at.row.wrapping_sub(1), at.col)) / dy;
        let facing =
            (1.0 + (east + south) * std::f64::consts::FRAC_1_SQRT_2) / (1.0 + east * east + south * south).sqrt();
        // In deep shade the zones of reach could not be told apart.
        let depth = if self.picture.reach.is_some() { 0.3 } else { 0.55 };
        1.0 - depth + depth * facing.max(0.0)
    }

    /// The map in at most this many pixels. Each is the mean of up to 4×4 of its cells.
    pub(super) fn pixels(&self, width: usize, height: usize) -> Pixels {
        let (rows, cols) = (self.picture.cells.rows(), self.picture.cells.cols());
        let (width, height) = (width.clamp(1, cols), height.clamp(1, rows));
        let samples = |pixel: usize, pixels: usize, cells: usize| {
            let (first, end) = (pixel * cells / pixels, (pixel + 1) * cells / pixels);
            (first..end).step_by((end - first).div_ceil(4))
        };
        let pixel = |y, x| {
            let colours = samples(y, height, rows)
                .flat_map(|row| samples(x, width, cols).map(move |col| self.colour(Pos::new(row, col))));
            let (sums, count) = colours.fold(([0_u32; 3], 0), |(sums, count), colour| {
                ([0, 1, 2].map(|at| sums[at] + u32::from(colour[at])), count + 1)
            });
            sums.map(|sum| (sum / count) as u8)
        };
        Pixels { cols: width, colours: (0..height).flat_map(|y| (0..width).map(move |x| pixel(y, x))).collect() }
    }
}
