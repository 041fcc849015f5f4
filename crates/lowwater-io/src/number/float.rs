//! The decimal that a binary float stands for: the shortest that rounds to it.

use std::fmt::LowerExp;

use super::decimal::Decimal;
use super::digits::{Fault, Number, Rounding, read_as_written};

pub(crate) fn from_f64(float: f64, rounding: Rounding) -> Result<Number, Fault> {
    few_places(float, 1e9, |decimal| decimal == float).map_or_else(|| shortest(float, rounding), Ok)
}

pub(crate) fn from_f32(float: f32, rounding: Rounding) -> Result<Number, Fault> {
    few_places(float.into(), 1.6e7, |decimal| decimal as f32 == float).map_or_else(|| shortest(float, rounding), Ok)
}

/// `half` prints by way of `f32`, which is not the shortest, so the digits are counted up.
pub(crate) fn from_f16(float: half::f16, rounding: Rounding) -> Result<Number, Fault> {
    let round_trips = |text: &String| text.parse().is_ok_and(|back| half::f16::from_f64(back) == float);
    let text = (0..5).map(|digits| format!("{:.digits$e}", float.to_f64())).find(round_trips);
    read_as_written(&text.ok_or(Fault::NotANumber)?, rounding)
}

/// Finds the shortest decimal by arithmetic, if it has few enough places. Under `limit` every
/// whole number is a float, and every product here is a whole number of 53 bits or near one.
#[inline]
fn few_places(float: f64, limit: f64, round_trips: impl Fn(f64) -> bool) -> Option<Number> {
    let mut scale = 1.0;
    for places in (0..=Decimal::MAX_PLACES).take_while(|_| float.abs() < limit) {
        let scaled = float * scale;
        let units = (scaled + 0.5_f64.copysign(scaled)) as i64;
        if round_trips(units as f64 / scale) {
            // Of two decimals that are equally near, `shortest` chooses.
            return ((units as f64 - scaled).abs() != 0.5).then(|| Number::exact(Decimal::new(units, places)));
        }
        scale *= 10.0;
    }
    None
}

/// The nearest whole number to a float under 2^51, as a float and as an integer. Adding `SHIFT`
/// leaves it in the low bits, which unlike a cast can be done on a vector.
#[inline(always)]
pub(crate) fn nearest_whole(float: f64) -> (f64, i64) {
    const SHIFT: f64 = (3_u64 << 51) as f64;
    ((float + SHIFT) - SHIFT, (float + SHIFT).to_bits().wrapping_sub(SHIFT.to_bits()) as i64)
}

/// Rust prints a float as its shortest round-trip decimal.
fn shortest(float: impl LowerExp, rounding: Rounding) -> Result<Number, Fault> {
    read_as_written(&format!("{float:e}"), rounding)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arithmetic_finds_the_decimal_that_printing_does() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..100_000 {
            let size = 10_i64.pow(rng.u32(1..18));
            let float = rng.i64(-size..size) as f64 / 10_f64.powi(rng.i32(0..10));
            assert_eq!(from_f64(float, Rounding::Down), shortest(float, Rounding::Down), "{float}");
            assert_eq!(from_f32(float as f32, Rounding::Down), shortest(float as f32, Rounding::Down), "{float}");
        }
        assert_eq!(from_f16(half::f16::from_f64(0.1), Rounding::Down), Ok(Number::exact(Decimal::new(1, 1))));
    }
}
