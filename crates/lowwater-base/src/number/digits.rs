//! From a run of digits to an exact decimal, or to the reason why it gives none.

use super::decimal::Decimal;
use super::syntax::{DecimalMark, Syntax, split_sign};
use crate::error::{Error, Flaw, Note, Setting, quoted};
use crate::message;

/// The longest cell, in bytes. It leaves room for any `f64` written out in full.
pub const MAX_CELL: usize = 400;
const MAX_DECIMALS: i64 = Decimal::MAX_DECIMALS as i64;

/// What becomes of digits past the last decimal place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rounding {
    /// For gains.
    Down,
    /// For costs.
    Up,
    /// For heights.
    Nearest,
}

/// A number as it was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    /// Its value.
    pub value: Decimal,
    /// It had more decimal places than are kept.
    pub rounded: bool,
}

impl Rounding {
    /// The note which says that this rounding took place.
    pub fn note(self) -> Note {
        match self {
            Self::Down => Note::GainsRoundedDown,
            Self::Up => Note::CostsRoundedUp,
            Self::Nearest => Note::HeightsRounded,
        }
    }
}

impl Number {
    /// A number that needed no rounding.
    pub fn exact(value: Decimal) -> Self {
        Self {
            value,
            rounded: false,
        }
    }
}

/// Why a cell gives no number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It fits no spelling of a number.
    NotANumber,
    /// Its value depends on which decimal mark is meant.
    EitherMark,
    /// It begins with a 0, which in code may mean octal.
    LeadingZero,
    /// It has too many characters.
    TooLong,
    /// It does not fit in 64 bits.
    TooLarge,
    /// It fits 64 bits alone, but not with the decimal places that the other numbers need.
    TooWide,
}

impl Fault {
    /// The refusal of `text`, which has this fault.
    pub fn error(self, text: &str) -> Error {
        let cell = quoted(text);
        match self {
            Self::NotANumber if text.is_empty() => {
                Error::flawed(Flaw::EmptyCell, "a cell is empty where a number is needed")
            }
            Self::NotANumber if text.contains("...") || text.contains('…') => Error::flawed(
                Flaw::Ellipsis,
                format!("{cell} stands for values that were left out"),
            )
            .help("save the whole array, not its printed summary"),
            Self::NotANumber if matches!(text, "-" | "+" | "*" | "/") => Error::flawed(
                Flaw::Computed,
                format!("{cell} stands alone, and arithmetic is not read"),
            )
            .help("write each cell as one number, such as -2"),
            Self::NotANumber => Error::flawed(Flaw::NotANumber, format!("{cell} is not a number")),
            Self::EitherMark => Error::flawed(
                Flaw::AmbiguousMark,
                format!("the mark in {cell} may group thousands or begin a fraction"),
            )
            .help(message![
                "say which character begins a fraction, with ",
                Setting::Decimal.choice("point"),
                " or ",
                Setting::Decimal.choice("comma")
            ]),
            Self::LeadingZero => Error::flawed(
                Flaw::LeadingZero,
                format!("{cell} has a leading zero, which is octal in some languages"),
            )
            .help("remove the zero"),
            Self::TooLong => Error::limit(format!(
                "a cell is longer than the limit of {MAX_CELL} bytes"
            )),
            Self::TooLarge => Error::flawed(
                Flaw::TooLarge,
                format!("{cell} is too large to hold in 64 bits"),
            ),
            Self::TooWide => Error::flawed(
                Flaw::TooLarge,
                format!(
                    "with {cell}, the numbers and their decimal places no longer fit in 64 bits"
                ),
            ),
        }
    }
}

/// A plain number, all of whose digits count.
pub(crate) fn read_as_written(text: &str, rounding: Rounding) -> Result<Number, Fault> {
    let syntax = Syntax::Plain(DecimalMark::Point);
    let (negative, body) = split_sign(text, syntax);
    Digits::scan(body, syntax)?.number(negative, rounding)
}

/// The value `mantissa × 10^exponent`, with no zeros at either end of the mantissa.
pub(super) struct Digits {
    /// Meaningless if `count` is over 19.
    mantissa: u64,
    pub(super) count: usize,
    pub(super) exponent: i64,
}

impl Digits {
    pub(super) fn scan(body: &str, syntax: Syntax) -> Result<Self, Fault> {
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
                Syntax::Code(_) => whole
                    .split('_')
                    .all(|group| !group.is_empty() && all_digits(group)),
            };
        if !whole_is_valid || !all_digits(fraction) || whole.len() + fraction.len() == 0 {
            return Err(Fault::NotANumber);
        }
        if matches!(syntax, Syntax::Code(_)) && whole.len() > 1 && whole.starts_with('0') {
            return Err(Fault::LeadingZero);
        }
        let mut digits = Self {
            mantissa: 0,
            count: 0,
            exponent: exponent - fraction.len() as i64,
        };
        let mut zeros = 0;
        for digit in whole
            .bytes()
            .chain(fraction.bytes())
            .filter(u8::is_ascii_digit)
        {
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
        digits.exponent = if digits.count == 0 {
            0
        } else {
            digits.exponent + zeros as i64
        };
        Ok(digits)
    }

    /// The nearest float. The mantissa is taken again, in full, from the text that was scanned.
    pub(super) fn float(&self, negative: bool, body: &str) -> f64 {
        let significant = body
            .chars()
            .filter(char::is_ascii_digit)
            .skip_while(|&digit| digit == '0');
        let mantissa: String = significant.take(self.count).collect();
        let size: f64 = format!("0{mantissa}e{}", self.exponent)
            .parse()
            .expect("digits and an exponent are a float");
        if negative { -size } else { size }
    }

    pub(super) fn number(&self, negative: bool, rounding: Rounding) -> Result<Number, Fault> {
        if self.count > 19 || self.count as i64 + self.exponent > 19 {
            return Err(Fault::TooLarge);
        }
        let units = if negative {
            -i128::from(self.mantissa)
        } else {
            self.mantissa.into()
        };
        let (units, decimals) = match self.exponent {
            0.. => (units * 10_i128.pow(self.exponent as u32), 0),
            exponent if exponent >= -MAX_DECIMALS => (units, -exponent),
            exponent => {
                let divisor = 10_i128.pow((-exponent - MAX_DECIMALS).min(30) as u32);
                let nudge = match rounding {
                    Rounding::Down => 0,
                    Rounding::Up => divisor - 1,
                    Rounding::Nearest => divisor / 2,
                };
                ((units + nudge).div_euclid(divisor), MAX_DECIMALS)
            }
        };
        let value = Decimal::new(units, decimals as u8);
        value.units(value.decimals()).ok_or(Fault::TooLarge)?;
        Ok(Number {
            value,
            rounded: self.exponent < -MAX_DECIMALS,
        })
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
    Ok(if text.starts_with('-') {
        -i64::from(size)
    } else {
        size.into()
    })
}

/// Whether one separator parts the digits in threes, as in `1,234,567` or `1 234`.
/// The decimal mark has been cut off before.
fn is_grouped(whole: &str) -> bool {
    const SEPARATORS: [char; 9] = [
        ',', '.', ' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’', '_',
    ];
    let Some(separator) = whole.chars().find(|c| SEPARATORS.contains(c)) else {
        return false;
    };
    let mut groups = whole.split(separator);
    let leads = |first: &str| {
        (1..=3).contains(&first.len()) && all_digits(first) && !first.starts_with('0')
    };
    groups.next().is_some_and(leads) && groups.all(|group| group.len() == 3 && all_digits(group))
}
