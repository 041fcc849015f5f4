//! Exact decimal numbers.

use std::fmt;

use crate::Error;

/// An exact decimal: a whole number of units, each of which is `10^-decimals`.
///
/// ```
/// use lowwater_base::Decimal;
///
/// assert_eq!(Decimal::new(2500, 3).to_string(), "2.5");
/// assert_eq!("2.50".parse::<Decimal>()?.units(2), Some(250));
/// # Ok::<(), lowwater_base::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Decimal {
    /// No multiple of ten, unless `decimals` is 0.
    units: i128,
    decimals: u8,
}

impl Decimal {
    /// The most decimal places that a map or a rule may have.
    pub const MAX_DECIMALS: u8 = 6;

    /// `units × 10^-decimals`.
    #[inline]
    pub fn new(units: impl Into<i128>, mut decimals: u8) -> Self {
        let mut units = units.into();
        // Dividing 128-bit numbers is slow, and nearly all numbers are small.
        while decimals > 0 {
            units = match i64::try_from(units) {
                Ok(small) if small % 10 == 0 => (small / 10).into(),
                Err(_) if units % 10 == 0 => units / 10,
                _ => break,
            };
            decimals -= 1;
        }
        Self { units, decimals }
    }

    /// The fewest decimal places that show this number.
    pub fn decimals(self) -> u8 {
        self.decimals
    }

    /// This number in units of `10^-decimals`, if that is a whole number of 64 bits.
    #[inline]
    pub fn units(self, decimals: u8) -> Option<i64> {
        let factor = 10_i64.checked_pow(decimals.checked_sub(self.decimals)?.into())?;
        i64::try_from(self.units).ok()?.checked_mul(factor)
    }

    /// The nearest binary float.
    pub fn to_f64(self) -> f64 {
        if self.units.unsigned_abs() < 1 << 53 && self.decimals <= 22 {
            // Both numbers are exact as floats, so their quotient is rounded only once.
            return self.units as i64 as f64 / 10_f64.powi(self.decimals.into());
        }
        self.to_string()
            .parse()
            .expect("a decimal is written as a float is")
    }

    /// The binary float that stands for exactly this number, if there is one.
    #[inline]
    pub fn to_exact_f64(self) -> Option<f64> {
        let float = self.to_f64();
        // Fifteen digits always survive a float, and Rust prints a float as its shortest decimal.
        let survives = || float.to_string() == self.to_string();
        (self.units.unsigned_abs() < 10_u128.pow(15) || survives()).then_some(float)
    }

    /// Appends the number as [`Display`](fmt::Display) shows it, but faster.
    #[inline]
    pub fn write_to(self, out: &mut Vec<u8>) {
        let mut buffer = itoa::Buffer::new();
        let digits = match u64::try_from(self.units.unsigned_abs()) {
            Ok(small) => buffer.format(small),
            Err(_) => buffer.format(self.units.unsigned_abs()),
        };
        if self.units < 0 {
            out.push(b'-');
        }
        let decimals = usize::from(self.decimals);
        let (whole, fraction) = digits
            .as_bytes()
            .split_at(digits.len().saturating_sub(decimals));
        out.extend_from_slice(if whole.is_empty() { b"0" } else { whole });
        if decimals > 0 {
            out.push(b'.');
            out.resize(out.len() + decimals - fraction.len(), b'0');
            out.extend_from_slice(fraction);
        }
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        self.write_to(&mut text);
        let text = String::from_utf8_lossy(&text);
        f.pad_integral(self.units >= 0, "", text.trim_start_matches('-'))
    }
}

impl From<i64> for Decimal {
    fn from(whole: i64) -> Self {
        Self::new(whole, 0)
    }
}

impl Error {
    /// One of the solver's refusals, on a map whose amounts have `decimals` decimal places.
    pub fn from_solver(error: lowwater::Error, decimals: u8) -> Self {
        Self::of_solver(error, |units| Decimal::new(units, decimals).to_string())
    }
}
