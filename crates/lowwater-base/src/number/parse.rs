//! The one grammar of numbers.

use std::str::FromStr;

use super::decimal::Decimal;
use super::digits::{Digits, Fault, MAX_CELL, Number, Rounding};
use super::float::from_f64;
use super::syntax::{DecimalMark, Syntax, split_sign};
use crate::Error;

/// A fraction with more significant digits than this was printed from a binary float:
/// `numpy.savetxt` writes -2.66 as `-2.660000000000000142e+00`.
const FLOAT_DIGITS: usize = 15;

/// Reads one number, under the one grammar that every format shares.
pub fn read(text: &str, syntax: Syntax, rounding: Rounding) -> Result<Number, Fault> {
    if text.len() > MAX_CELL {
        return Err(Fault::TooLong);
    }
    if syntax == Syntax::Unsettled {
        let [point, comma] = [DecimalMark::Point, DecimalMark::Comma]
            .map(|mark| read(text, Syntax::Sheet(mark), rounding));
        return if comma.is_ok() && comma != point {
            Err(Fault::EitherMark)
        } else {
            point
        };
    }
    let (negative, body) = split_sign(text, syntax);
    number_of(&Digits::scan(body, syntax)?, negative, body, rounding)
}

/// A plain number times ten to this power. It is rounded only once it has been scaled.
pub fn read_scaled(text: &str, power_of_ten: u8, rounding: Rounding) -> Result<Decimal, Fault> {
    if text.len() > MAX_CELL {
        return Err(Fault::TooLong);
    }
    let syntax = Syntax::Plain(DecimalMark::Point);
    let (negative, body) = split_sign(text, syntax);
    let mut digits = Digits::scan(body, syntax)?;
    digits.exponent += i64::from(power_of_ten);
    Ok(number_of(&digits, negative, body, rounding)?.value)
}

/// `body` is the text that the digits were scanned from.
fn number_of(
    digits: &Digits,
    negative: bool,
    body: &str,
    rounding: Rounding,
) -> Result<Number, Fault> {
    if digits.exponent < 0 && digits.count > FLOAT_DIGITS {
        return from_f64(digits.float(negative, body), rounding);
    }
    digits.number(negative, rounding)
}

/// As `read`, but the nearest float, in which digits past the last decimal place count too.
pub fn read_float(text: &str, syntax: Syntax) -> Result<f64, Fault> {
    let number = read(text, syntax, Rounding::Nearest)?;
    if !number.rounded {
        return Ok(number.value.to_f64());
    }
    let (negative, body) = split_sign(text, syntax);
    Ok(Digits::scan(body, syntax)?.float(negative, body))
}

/// Reads a number such as `-12.5` or `1e6`, with at most [`Decimal::MAX_DECIMALS`] places.
impl FromStr for Decimal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match read(text, Syntax::Plain(DecimalMark::Point), Rounding::Down) {
            Ok(number) if number.rounded => Err(Error::bad(format!(
                "{text} has more than {} decimal places",
                Self::MAX_DECIMALS
            ))),
            Ok(number) => Ok(number.value),
            Err(fault) => Err(fault.error(text)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::DecimalMark::{Comma, Point};

    fn shown(text: &str, syntax: Syntax) -> Result<String, Fault> {
        read(text, syntax, Rounding::Down)
            .map(|number| format!("{}{}", if number.rounded { "~" } else { "" }, number.value))
    }

    #[test]
    fn spellings_that_are_numbers() {
        for (text, syntax, value) in [
            ("+5", Syntax::Plain(Point), "5"),
            ("-.50", Syntax::Plain(Point), "-0.5"),
            ("1.e3", Syntax::Plain(Point), "1000"),
            ("0e99999999999", Syntax::Plain(Point), "0"),
            (
                "-9007199254740993.000000",
                Syntax::Plain(Point),
                "-9007199254740993",
            ),
            ("-2.660000000000000142e+00", Syntax::Plain(Point), "-2.66"),
            ("0.30000000000000004", Syntax::Plain(Point), "~0.3"),
            ("-1e-400", Syntax::Plain(Point), "~-0.000001"),
            ("1.2345678", Syntax::Plain(Point), "~1.234567"),
            ("(1,029.5)", Syntax::Sheet(Point), "-1029.5"),
            ("1.234.567,8", Syntax::Sheet(Comma), "1234567.8"),
            ("5\u{a0}500-", Syntax::Sheet(Comma), "-5500"),
            ("007", Syntax::Sheet(Point), "7"),
            ("-3_367i32", Syntax::Code(Point), "-3367"),
            ("np.float32(-2.5)", Syntax::Code(Point), "-2.5"),
        ] {
            assert_eq!(shown(text, syntax).as_deref(), Ok(value), "{text}");
        }
    }

    #[test]
    fn spellings_that_are_not() {
        for text in [
            "",
            "-",
            ".",
            "e5",
            "1e",
            "--1",
            "1-2",
            "(-1)",
            "-1-",
            "1,23",
            "0,123",
            "1,234 567",
            "1.2.3",
            "0x10",
            "nan",
            "inf",
            "-1O",
            "5%",
        ] {
            assert_eq!(
                shown(text, Syntax::Sheet(Point)),
                Err(Fault::NotANumber),
                "{text}"
            );
        }
        for text in ["1_", "_1", "abs(5)", "1,000", "5-", "inf"] {
            assert_eq!(
                shown(text, Syntax::Code(Point)),
                Err(Fault::NotANumber),
                "{text}"
            );
        }
        assert_eq!(shown("-010", Syntax::Code(Point)), Err(Fault::LeadingZero));
        for text in [
            "9223372036854775808",
            "18446744073709551621",
            "1e19",
            "1e99999999999",
        ] {
            assert_eq!(
                shown(text, Syntax::Plain(Point)),
                Err(Fault::TooLarge),
                "{text}"
            );
        }
    }

    #[test]
    fn a_float_keeps_all_its_digits() {
        for (text, syntax, value) in [
            ("0", Syntax::Plain(Point), 0.0),
            (
                "-0.012345678901234567",
                Syntax::Plain(Point),
                -0.012345678901234567,
            ),
            ("+1.5E-9", Syntax::Unsettled, 1.5e-9),
            ("(1.234,56789012)", Syntax::Sheet(Comma), -1234.56789012),
            ("1,234.56789012-", Syntax::Sheet(Point), -1234.56789012),
        ] {
            assert_eq!(read_float(text, syntax), Ok(value), "{text}");
        }
        assert_eq!(
            read_float("1,234", Syntax::Unsettled),
            Err(Fault::EitherMark)
        );
    }

    #[test]
    fn each_rounding_goes_its_own_way() {
        let round = |text, rounding| {
            read(text, Syntax::Plain(Point), rounding)
                .unwrap()
                .value
                .units(6)
                .unwrap()
        };
        assert_eq!(
            [Rounding::Down, Rounding::Up, Rounding::Nearest].map(|way| round("-0.0000014", way)),
            [-2, -1, -1]
        );
        assert_eq!(
            [Rounding::Down, Rounding::Up, Rounding::Nearest].map(|way| round("0.0000016", way)),
            [1, 2, 2]
        );
    }
}
