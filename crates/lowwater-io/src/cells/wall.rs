//! The numbers and texts that mark a cell as a wall.

use crate::number::{self, Fault, Number, Rounding, Syntax};
use crate::{Decimal, DecimalMark};

#[derive(Clone, Debug, Default)]
pub(crate) struct Walls {
    texts: Vec<String>,
    exact: Vec<Decimal>,
    /// The whole numbers among `exact`, for the fast loops.
    pub(crate) whole: Vec<i64>,
    /// Values that no `Decimal` holds exactly, such as NaN or a raster's `-3.4028235e38`.
    floats: Vec<f64>,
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

    /// Whether a cell is a wall. `is_inexact_wall` decides for one that gives no exact `number`.
    #[inline]
    pub(crate) fn has(&self, number: Result<Number, Fault>, is_inexact_wall: impl FnOnce() -> bool) -> bool {
        match number {
            Ok(Number { value, rounded: false }) => self.has_exact(value),
            _ => is_inexact_wall(),
        }
    }

    /// The nearest `f64` to each wall that is a number, and what an extreme one becomes in an `f32`.
    pub(crate) fn as_floats(&self) -> impl Iterator<Item = f64> {
        let singles = self.floats.iter().map(|&wall| f64::from(wall as f32)).filter(|wall| wall.abs() > 1e19);
        self.exact.iter().map(|wall| wall.to_f64()).chain(self.floats.iter().copied()).chain(singles)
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
        self.exact.iter().filter_map(move |wall| wall.units(decimals))
    }

    pub(crate) fn has_a_comma(&self) -> bool {
        self.texts.iter().any(|wall| wall.contains(','))
    }

    /// Whether `text` is a wall that is no exact decimal. It catches `NaN` for `nan`, too.
    pub(crate) fn has_float_text(&self, text: &str) -> bool {
        !self.floats.is_empty() && text.parse().is_ok_and(|float| self.has_float(float))
    }

    /// Programs write the extremes of `f32` with more or fewer digits, so past 64 bits two values
    /// match if they are one `f32`.
    pub(crate) fn has_float(&self, float: f64) -> bool {
        let alike = |wall: f64| wall.abs() > 1e19 && (wall as f32).is_finite() && wall as f32 == float as f32;
        self.floats.iter().any(|&wall| wall == float || (wall.is_nan() && float.is_nan()) || alike(wall))
    }
}
