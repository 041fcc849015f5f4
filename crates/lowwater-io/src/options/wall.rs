//! The numbers and texts that mark a cell as a wall.

use lowwater_base::number::{self, Fault, Number, Rounding, Syntax};
use lowwater_base::{Decimal, DecimalMark};

#[derive(Clone, Debug, Default)]
pub(crate) struct Walls {
    texts: Vec<String>,
    exact: Vec<Decimal>,
    /// The whole numbers among `exact`, for the fast loops.
    pub(crate) whole: Vec<i64>,
    /// Values that no `Decimal` holds exactly, such as NaN or a raster's `-3.4028235e38`.
    floats: Vec<f64>,
    /// A no-data value that a text grid may spell with any digits that make the same `f32`.
    single: Option<f32>,
}

/// What stands for a missing height, in files that may not say so. The extreme floats do too.
pub(crate) const CUSTOMARY_MARKS: [i32; 6] = [-9999, -32767, -32768, 32767, -99999, -999_999];

/// Programs mark missing data with the extremes of `f32` and `f64`, which they round as they like.
fn is_extreme(float: f64) -> bool {
    float.is_finite() && float.abs() >= 3e38
}

impl Walls {
    pub(crate) fn add(&mut self, value: &str) {
        let value = value.trim();
        self.texts.push(value.to_owned());
        match number::read(value, Syntax::Plain(DecimalMark::Point), Rounding::Down) {
            Ok(number) if !number.rounded => {
                self.exact.push(number.value);
                self.whole.extend(number.value.units(0));
            }
            _ => self.floats.extend(value.parse::<f64>().ok()),
        }
    }

    pub(crate) fn add_customary_marks(&mut self) {
        for mark in CUSTOMARY_MARKS {
            self.add(&mark.to_string());
        }
        self.floats.extend([f32::MIN, f32::MAX].map(f64::from));
    }

    /// Adds the no-data value of a text grid. GDAL holds such cells as `f32`, and so may write a
    /// fraction with other digits in the cells than in the header.
    pub(crate) fn add_as_single(&mut self, value: f64) {
        let single = value as f32;
        if value.fract() == 0.0 || !single.is_finite() {
            return;
        }
        self.single = Some(single);
        for decimals in 1..=usize::from(Decimal::MAX_DECIMALS) {
            let text = format!("{single:.decimals$}");
            if text.parse() == Ok(single) && !text.ends_with('0') {
                self.add(&text);
            }
        }
    }

    /// Whether a cell is a wall. `is_inexact_wall` decides for one that gives no exact `number`.
    #[inline]
    pub(crate) fn has(
        &self,
        number: Result<Number, Fault>,
        is_inexact_wall: impl FnOnce() -> bool,
    ) -> bool {
        match number {
            Ok(Number {
                value,
                rounded: false,
            }) => self.has_exact(value),
            _ => is_inexact_wall(),
        }
    }

    /// The nearest `f64` to each wall that is a number, and what an extreme one becomes in an `f32`.
    pub(crate) fn as_floats(&self) -> impl Iterator<Item = f64> {
        let singles = self
            .floats
            .iter()
            .map(|&wall| f64::from(wall as f32))
            .filter(|wall| wall.abs() > 1e19);
        let extremes = self
            .floats
            .iter()
            .filter(|&&wall| is_extreme(wall))
            .map(|&wall| f64::from(f32::MAX).copysign(wall));
        self.exact
            .iter()
            .map(|wall| wall.to_f64())
            .chain(self.floats.iter().copied())
            .chain(singles)
            .chain(extremes)
    }

    #[inline]
    pub(crate) fn has_text(&self, text: &str) -> bool {
        self.texts.iter().any(|wall| wall == text)
    }

    #[inline]
    pub(crate) fn has_exact(&self, value: Decimal) -> bool {
        self.exact.contains(&value)
    }

    /// The walls that are whole numbers of `10^-decimals`, in those units.
    pub(crate) fn in_units(&self, decimals: u8) -> impl Iterator<Item = i64> {
        self.exact
            .iter()
            .filter_map(move |wall| wall.units(decimals))
    }

    pub(crate) fn has_a_comma(&self) -> bool {
        self.texts.iter().any(|wall| wall.contains(','))
    }

    /// Whether `text` is a wall that is no exact decimal. It catches `NaN` for `nan`, too.
    pub(crate) fn has_float_text(&self, text: &str) -> bool {
        let is_wall = |float: f64| self.has_float(float) || self.single == Some(float as f32);
        (!self.floats.is_empty() || self.single.is_some()) && text.parse().is_ok_and(is_wall)
    }

    /// Programs write the extremes of `f32` with more or fewer digits, so past 64 bits two values
    /// match if they are one `f32`, or are both extremes of one sign.
    pub(crate) fn has_float(&self, float: f64) -> bool {
        let alike = |wall: f64| {
            (wall.abs() > 1e19 && (wall as f32).is_finite() && wall as f32 == float as f32)
                || (is_extreme(wall) && is_extreme(float) && wall.signum() == float.signum())
        };
        self.floats
            .iter()
            .any(|&wall| wall == float || (wall.is_nan() && float.is_nan()) || alike(wall))
    }
}
