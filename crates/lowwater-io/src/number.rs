//! The one grammar of numbers.

use crate::error::quoted;
use crate::float::from_f64;
use crate::{Decimal, DecimalMark, Error};

/// The longest cell, in bytes. It leaves room for any `f64` written out in full.
pub(crate) const MAX_CELL: usize = 400;
/// A fraction with more significant digits than this was printed from a binary float.
const FLOAT_DIGITS: usize = 15;
const PLACES: i64 = Decimal::MAX_PLACES as i64;

/// Which spellings are numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Syntax {
    /// A sign, digits, a decimal mark and an exponent.
    Plain(DecimalMark),
    /// Also digits grouped in threes, and an accountant's `(29)` and `29-`.
    Sheet(DecimalMark),
    /// As `Sheet` with a point, where the file has not shown its mark: a number that reads
    /// otherwise with a comma is refused.
    Unsettled,
    /// Also `1_000`, a type's suffix and a wrapper such as `np.int64(5)`; but no leading zero.
    Code(DecimalMark),
}

/// What becomes of digits past the last decimal place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rounding {
    Down,
    Up,
    Nearest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Number {
    pub(crate) value: Decimal,
    pub(crate) rounded: bool,
}

impl Number {
    pub(crate) fn exact(value: Decimal) -> Self {
        Self { value, rounded: false }
    }
}

/// Why a cell gives no number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    NotANumber,
    EitherMark,
    LeadingZero,
    TooLong,
    TooLarge,
    /// It fits 64 bits alone, but not with the decimal places that the other numbers need.
    TooWide,
}

impl Fault {
    pub(crate) fn error(self, text: &str) -> Error {
        let cell = quoted(text);
        match self {
            Self::NotANumber if text.is_empty() => Error::bad("a cell is empty where a number is needed"),
            Self::NotANumber if text.contains("...") || text.contains('…') => {
                Error::bad(format!("{cell} stands for values that were left out"))
                    .help("save the whole array, not its printed summary")
            }
            Self::NotANumber if matches!(text, "-" | "+" | "*" | "/") => {
                Error::bad(format!("{cell} stands alone, and arithmetic is not read"))
                    .help("write each cell as one number, such as -2")
            }
            Self::NotANumber => Error::bad(format!("{cell} is not a number")),
            Self::EitherMark => Error::bad(format!("the mark in {cell} may group thousands or begin a fraction"))
                .help("say which character begins a fraction, with --decimal point or --decimal comma"),
            Self::LeadingZero => Error::bad(format!("{cell} has a leading zero, which is octal in some languages"))
                .help("remove the zero"),
            Self::TooLong => Error::limit(format!("a cell is longer than the limit of {MAX_CELL} bytes")),
            Self::TooLarge => Error::bad(format!("{cell} is too large to hold in 64 bits")),
            Self::TooWide => {
                Error::bad(format!("with {cell}, the numbers and their decimal places no longer fit in 64 bits"))
            }
        }
    }
}

/// Whether `text` begins as a number does, or is one of the usual names for a missing value.
/// Such text is a cell, if perhaps a bad one, and is never skipped as a label.
pub(crate) fn is_numberlike(text: &str) -> bool {
    const MISSING: [&str; 11] = ["nan", "inf", "infinity", "n/a", "na", "n.a.", "<na>", "null", "none", "nil", "…"];
    let bare = text.trim_start_matches(['-', '+', '(', '.', '$', '€', '£', '¥', '?']);
    bare.is_empty()
        || bare.starts_with(|c: char| c.is_ascii_digit())
        || MISSING.iter().any(|name| bare.eq_ignore_ascii_case(name))
}

pub(crate) fn read(text: &str, syntax: Syntax, rounding: Rounding) -> Result<Number, Fault> {
    if text.len() > MAX_CELL {
        return Err(Fault::TooLong);
    }
    if syntax == Syntax::Unsettled {
        let [point, comma] =
            [DecimalMark::Point, DecimalMark::Comma].map(|mark| read(text, Syntax::Sheet(mark), rounding));
        return if comma.is_ok() && comma != point { Err(Fault::EitherMark) } else { point };
    }
    let (negative, body) = signed(text, syntax);
    let digits = Digits::scan(body, syntax)?;
    if digits.exponent < 0 && digits.count > FLOAT_DIGITS {
        let float: f64 = format!("{}e{}", digits.text(body), digits.exponent).parse().map_err(|_| Fault::NotANumber)?;
        return from_f64(if negative { -float } else { float }, rounding);
    }
    digits.number(negative, rounding)
}

/// A plain number, all of whose digits count.
pub(crate) fn read_as_written(text: &str, rounding: Rounding) -> Result<Number, Fault> {
    let syntax = Syntax::Plain(DecimalMark::Point);
    let (negative, body) = signed(text, syntax);
    Digits::scan(body, syntax)?.number(negative, rounding)
}

/// Takes off the sign and whatever wraps the digits.
fn signed(mut text: &str, syntax: Syntax) -> (bool, &str) {
    match syntax {
        Syntax::Plain(_) => {}
        Syntax::Sheet(_) | Syntax::Unsettled => {
            let bracketed = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
            if let Some(digits) = bracketed.or_else(|| text.strip_suffix('-')) {
                return (true, digits);
            }
        }
        Syntax::Code(_) => {
            if let Some((name, inner)) = text.strip_suffix(')').and_then(|call| call.split_once('(')) {
                text = if is_scalar_type(name) { inner } else { text };
            }
            if text.bytes().any(|byte| byte.is_ascii_alphabetic()) {
                const SUFFIXES: [&str; 18] = [
                    "i8", "i16", "i32", "i64", "i128", "isize", "u8", "u16", "u32", "u64", "usize", "f32", "f64", "LL",
                    "ll", "L", "l", "f",
                ];
                text = SUFFIXES
                    .iter()
                    .find_map(|suffix| text.strip_suffix(suffix))
                    .map_or(text, |bare| bare.trim_end_matches('_'));
            }
        }
    }
    match text.strip_prefix('-') {
        Some(digits) => (true, digits),
        None => (false, text.strip_prefix('+').unwrap_or(text)),
    }
}

/// Whether `name(5)` is just 5, as NumPy prints its scalars.
pub(crate) fn is_scalar_type(name: &str) -> bool {
    let kind = name.strip_prefix("np.").or_else(|| name.strip_prefix("numpy."));
    kind.is_some_and(|kind| matches!(kind.trim_end_matches(|c: char| c.is_ascii_digit()), "int" | "uint" | "float"))
}

/// The value `mantissa × 10^exponent`, with no zeros at either end of the mantissa.
struct Digits {
    /// Meaningless if `count` is over 19.
    mantissa: u64,
    count: usize,
    exponent: i64,
}

impl Digits {
    fn scan(body: &str, syntax: Syntax) -> Result<Self, Fault> {
        let mark = match syntax {
            Syntax::Plain(mark) | Syntax::Sheet(mark) | Syntax::Code(mark) => mark,
            Syntax::Unsettled => DecimalMark::Point,
        };
        let (written, exponent) = match body.bytes().position(|byte| byte | 0x20 == b'e') {
            Some(at) => (&body[..at], read_exponent(&body[at + 1..])?),
            None => (body, 0),
        };
        let (whole, fraction) = match written.bytes().position(|byte| byte == mark.byte()) {
            Some(at) => (&written[..at], &written[at + 1..]),
            None => (written, ""),
        };
        let whole_is_valid = all_digits(whole)
            || match syntax {
                Syntax::Plain(_) => false,
                Syntax::Sheet(_) | Syntax::Unsettled => is_grouped(whole),
                Syntax::Code(_) => whole.split('_').all(|group| !group.is_empty() && all_digits(group)),
            };
        if !whole_is_valid || !all_digits(fraction) || whole.len() + fraction.len() == 0 {
            return Err(Fault::NotANumber);
        }
        if matches!(syntax, Syntax::Code(_)) && whole.len() > 1 && whole.starts_with('0') {
            return Err(Fault::LeadingZero);
        }
        let mut digits = Self { mantissa: 0, count: 0, exponent: exponent - fraction.len() as i64 };
        let mut zeros = 0;
        for digit in whole.bytes().chain(fraction.bytes()).filter(u8::is_ascii_digit) {
            if digit == b'0' {
                zeros += usize::from(digits.count > 0);
                continue;
            }
            for _ in 0..=zeros {
                digits.mantissa = digits.mantissa.wrapping_mul(10);
            }
            digits.mantissa = digits.mantissa.wrapping_add((digit - b'0').into());
            digits.count += zeros + 1;
            zeros = 0;
        }
        digits.exponent = if digits.count == 0 { 0 } else { digits.exponent + zeros as i64 };
        Ok(digits)
    }

    /// The mantissa in full, taken again from the text that was scanned.
    fn text(&self, body: &str) -> String {
        body.chars().filter(char::is_ascii_digit).skip_while(|&digit| digit == '0').take(self.count).collect()
    }

    fn number(&self, negative: bool, rounding: Rounding) -> Result<Number, Fault> {
        if self.count > 19 || self.count as i64 + self.exponent > 19 {
            return Err(Fault::TooLarge);
        }
        let units = if negative { -i128::from(self.mantissa) } else { self.mantissa.into() };
        let (units, places) = match self.exponent {
            0.. => (units * 10_i128.pow(self.exponent as u32), 0),
            exponent if exponent >= -PLACES => (units, -exponent),
            exponent => {
                let divisor = 10_i128.pow((-exponent - PLACES).min(30) as u32);
                let nudge = match rounding {
                    Rounding::Down => 0,
                    Rounding::Up => divisor - 1,
                    Rounding::Nearest => divisor / 2,
                };
                ((units + nudge).div_euclid(divisor), PLACES)
            }
        };
        let value = Decimal::new(units, places as u8);
        value.units(value.places()).ok_or(Fault::TooLarge)?;
        Ok(Number { value, rounded: self.exponent < -PLACES })
    }
}

fn all_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

fn read_exponent(text: &str) -> Result<i64, Fault> {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    if digits.is_empty() || !all_digits(digits) {
        return Err(Fault::NotANumber);
    }
    // Far past what any cell can make up for, so that the exact figure does not matter.
    let size = digits.parse().unwrap_or(u16::MAX);
    Ok(if text.starts_with('-') { -i64::from(size) } else { size.into() })
}

/// Whether one separator parts the digits in threes. The decimal mark has been cut off before.
fn is_grouped(whole: &str) -> bool {
    const SEPARATORS: [char; 9] = [',', '.', ' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’', '_'];
    let Some(separator) = whole.chars().find(|c| SEPARATORS.contains(c)) else { return false };
    let mut groups = whole.split(separator);
    let leads = |first: &str| (1..=3).contains(&first.len()) && all_digits(first) && !first.starts_with('0');
    groups.next().is_some_and(leads) && groups.all(|group| group.len() == 3 && all_digits(group))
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
            ("-9007199254740993.000000", Syntax::Plain(Point), "-9007199254740993"),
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
            assert_eq!(shown(text, Syntax::Sheet(Point)), Err(Fault::NotANumber), "{text}");
        }
        for text in ["1_", "_1", "abs(5)", "1,000", "5-", "inf"] {
            assert_eq!(shown(text, Syntax::Code(Point)), Err(Fault::NotANumber), "{text}");
        }
        assert_eq!(shown("-010", Syntax::Code(Point)), Err(Fault::LeadingZero));
        for text in ["9223372036854775808", "18446744073709551621", "1e19", "1e99999999999"] {
            assert_eq!(shown(text, Syntax::Plain(Point)), Err(Fault::TooLarge), "{text}");
        }
    }

    #[test]
    fn each_rounding_goes_its_own_way() {
        let round = |text, rounding| read(text, Syntax::Plain(Point), rounding).unwrap().value.units(6).unwrap();
        assert_eq!([Rounding::Down, Rounding::Up, Rounding::Nearest].map(|way| round("-0.0000014", way)), [-2, -1, -1]);
        assert_eq!([Rounding::Down, Rounding::Up, Rounding::Nearest].map(|way| round("0.0000016", way)), [1, 2, 2]);
    }
}
