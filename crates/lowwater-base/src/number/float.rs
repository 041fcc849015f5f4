//! The decimal that a binary float stands for: the shortest that rounds to it.
//!
//! Printing finds that decimal, `d`, and is the specification. For a float `x` of ordinary size,
//! arithmetic without branches finds `d` as rounded to millionths. Call the numbers that round to
//! `x` its interval. Both `x` and `d` lie in it, so they are on one side of any number outside it.
//!
//! **`f64` under 10^9.** Let `k` be `x·10^6` to the nearest, and `q` the float nearest to `k/10^6`.
//! - If `q = x`, then `k/10^6` is in the interval. It has at most 15 digits, and no interval holds
//!   two such decimals, so it is `d`.
//! - Otherwise no millionth is in the interval, since one would be within 0.13 of `x·10^6` as
//!   computed, and so be `k`. Then `d` needs rounding, and lies on the side of `k/10^6` that `x`
//!   does of `q`.
//! - Under 10^8 the point halfway between two millionths also has at most 15 digits, so the same
//!   comparison says whether `d` is under it, on it or over it.
//!
//! **`f32` under 2^24.** Take the most places `p`, up to 6, whose step is no less than the
//! interval's width. Times 10^7 an `f32` has 41 bits, so the products are exact in `f64`.
//! - The interval holds at most one decimal of `p` places or fewer. If it holds one, that is `d`.
//! - Otherwise, if it holds the nearest decimal of `p + 1` places, that is `d`. For `p < 6` it must.
//! - Otherwise it holds no decimal of 7 places, so `d` rounds as `x` does.
//!
//! The ends of these intervals have more than `p + 1` places. A power of two has a lopsided interval,
//! but either has `p` places itself or is far from every decimal of 7.

use std::fmt::LowerExp;

use bytemuck::Pod;

use super::decimal::Decimal;
use super::digits::{Fault, Number, Rounding, read_as_written};

const MILLION: f64 = 10_u32.pow(Decimal::MAX_DECIMALS as u32) as f64;
const SINGLE_LIMIT: f32 = (1 << f32::MANTISSA_DIGITS) as f32;

/// A float's decimal, as arithmetic finds it.
pub struct Millionths {
    /// A whole number of at most 10^15.
    pub count: f64,
    /// Whether the float had more places than that.
    pub rounded: bool,
    /// If not, the other fields mean nothing.
    pub in_range: bool,
}

/// `f32` or `f64`.
pub trait Float: Pod + PartialEq + Into<f64> + LowerExp {
    /// The float of this type that is nearest to a double.
    fn nearest_to(double: f64) -> Self;

    /// Does the first part of the work, if it is too long for one loop: a processor overlaps the
    /// rounds of a short loop, but waits for each step of a long one.
    #[inline(always)]
    fn prepare(_floats: &[Self], _prepared: &mut [f64]) {}

    /// Its shortest decimal, in millionths. `prepared` is what `prepare` gave for it.
    fn millionths(self, prepared: f64, rounding: Rounding) -> Millionths;

    /// Its shortest decimal.
    #[inline]
    fn number(self, rounding: Rounding) -> Result<Number, Fault> {
        let mut prepared = [0.0];
        Self::prepare(&[self], &mut prepared);
        let Millionths {
            count,
            rounded,
            in_range,
        } = self.millionths(prepared[0], rounding);
        if !in_range {
            return shortest(self, rounding);
        }
        Ok(Number {
            value: Decimal::new(count as i64, Decimal::MAX_DECIMALS),
            rounded,
        })
    }
}

impl Float for f64 {
    fn nearest_to(double: f64) -> Self {
        double
    }

    #[inline(always)]
    fn millionths(self, _: f64, rounding: Rounding) -> Millionths {
        let near = nearest_whole(self * MILLION).0;
        let back = near / MILLION;
        let below = near - one_if(back > self);
        let (count, limit) = match rounding {
            Rounding::Down => (below, 1e9),
            Rounding::Up => (near + one_if(back < self), 1e9),
            Rounding::Nearest => (below + one_if((below + 0.5) / MILLION <= self), 1e8),
        };
        Millionths {
            count,
            rounded: back != self,
            in_range: self.abs() < limit,
        }
    }
}

impl Float for f32 {
    fn nearest_to(double: f64) -> Self {
        double as f32
    }

    /// Finds `d`, or else takes `x`, in tenths of a millionth.
    #[inline(always)]
    fn prepare(floats: &[Self], prepared: &mut [f64]) {
        const EXPONENT: u32 = 0x7f80_0000;
        for (scale, float) in prepared.iter_mut().zip(floats) {
            // Under each of these powers of two, floats are near enough for one more decimal place.
            let under = |power: u32, more: i32| {
                if float.abs() < (1 << power) as f32 {
                    more
                } else {
                    0
                }
            };
            let few_places = 1 + under(20, 9) + under(17, 90) + under(14, 900);
            *scale = f64::from(few_places + under(10, 9000) + under(7, 90_000) + under(4, 900_000));
        }
        for (prepared, &float) in prepared.iter_mut().zip(floats) {
            let scale = *prepared;
            let scaled = f64::from(float) * scale;
            let reach = f64::from(f32::from_bits(float.to_bits() & EXPONENT)) * scale
                / f64::from(SINGLE_LIMIT);
            let short = nearest_whole(scaled).0;
            // Of two decimals that are equally near, printing takes the one farther from zero.
            let long = nearest_whole(scaled * (10.0 + 64.0 * f64::EPSILON)).0;
            let tenths = if (scaled * 10.0 - long).abs() <= reach * 10.0 {
                long
            } else {
                scaled * 10.0
            };
            *prepared = if (scaled - short).abs() <= reach {
                short * 10.0
            } else {
                tenths
            } * (MILLION / scale);
        }
    }

    #[inline(always)]
    fn millionths(self, tenths: f64, rounding: Rounding) -> Millionths {
        let near = nearest_whole(tenths * 0.1).0;
        let rest = tenths - near * 10.0;
        let count = match rounding {
            Rounding::Down => near - one_if(rest < 0.0),
            Rounding::Up => near + one_if(rest > 0.0),
            Rounding::Nearest => near + one_if(rest >= 5.0) - one_if(rest < -5.0),
        };
        Millionths {
            count,
            rounded: rest != 0.0,
            in_range: self.abs() < SINGLE_LIMIT,
        }
    }
}

/// A double, taken as its shortest decimal.
#[inline]
pub fn from_f64(float: f64, rounding: Rounding) -> Result<Number, Fault> {
    float.number(rounding)
}

/// `half` prints by way of `f32`, which is not the shortest, so the digits are counted up.
#[inline]
pub fn from_f16(float: half::f16, rounding: Rounding) -> Result<Number, Fault> {
    let round_trips = |text: &String| {
        text.parse()
            .is_ok_and(|back| half::f16::from_f64(back) == float)
    };
    let text = (0..5)
        .map(|digits| format!("{:.digits$e}", float.to_f64()))
        .find(round_trips);
    read_as_written(&text.ok_or(Fault::NotANumber)?, rounding)
}

#[inline(always)]
fn one_if(condition: bool) -> f64 {
    if condition { 1.0 } else { 0.0 }
}

/// The nearest whole number to a float under 2^51, as a float and as an integer. Adding `SHIFT`
/// leaves it in the low bits, which unlike a cast can be done on a vector.
#[inline(always)]
pub fn nearest_whole(float: f64) -> (f64, i64) {
    const SHIFT: f64 = (3_u64 << 51) as f64;
    (
        (float + SHIFT) - SHIFT,
        (float + SHIFT).to_bits().wrapping_sub(SHIFT.to_bits()) as i64,
    )
}

/// Rust prints a float as its shortest round-trip decimal.
pub fn shortest(float: impl LowerExp, rounding: Rounding) -> Result<Number, Fault> {
    read_as_written(&format!("{float:e}"), rounding)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Tries the nearest float of each type, and its two neighbours.
    fn check_around(double: f64) {
        let single = double as f32;
        for rounding in [Rounding::Down, Rounding::Up, Rounding::Nearest] {
            for float in [double.next_down(), double, double.next_up()] {
                assert_eq!(
                    float.number(rounding),
                    shortest(float, rounding),
                    "{float:e} {rounding:?}"
                );
            }
            for float in [single.next_down(), single, single.next_up()] {
                assert_eq!(
                    float.number(rounding),
                    shortest(float, rounding),
                    "{float:e}f32 {rounding:?}"
                );
            }
        }
    }

    #[test]
    fn arithmetic_finds_the_decimal_that_printing_does() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..5000 {
            let size = 10_i64.pow(rng.u32(1..18));
            let digits = rng.i64(-size..size) as f64;
            check_around(digits / 10_f64.powi(rng.i32(0..12)));
            // Halfway between two millionths, and halfway between two shortest decimals.
            check_around((digits + 0.5) / MILLION);
            check_around(f64::from(rng.i32(..) >> rng.u32(7..31)) / f64::from(1 << rng.u32(0..12)));
            check_around((rng.f64() - 0.5) * 2_f64.powi(rng.i32(-25..33)));
        }
        assert_eq!(
            from_f16(half::f16::from_f64(0.1), Rounding::Down),
            Ok(Number::exact(Decimal::new(1, 1)))
        );
    }

    #[test]
    fn arithmetic_holds_at_the_edges() {
        let powers = (-160..70)
            .map(|power| 2_f64.powi(power))
            .chain((-12..20).map(|power| 10_f64.powi(power)));
        for size in powers.chain([0.0, 5e-7, f64::MAX, f64::INFINITY, f64::NAN]) {
            check_around(size);
            check_around(-size);
        }
    }
}
