//! The ways in which people and programs spell a number.

/// What stands between a number's whole part and its fraction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecimalMark {
    /// `1,234.5`
    Point,
    /// `1.234,5`
    Comma,
}

impl DecimalMark {
    /// Both of them.
    pub const ALL: &[Self] = &[Self::Point, Self::Comma];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Point => "point",
            Self::Comma => "comma",
        }
    }

    /// Its character.
    pub fn byte(self) -> u8 {
        match self {
            Self::Point => b'.',
            Self::Comma => b',',
        }
    }
}

/// Which spellings are numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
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

/// Whether `text` begins as a number does, or is one of the usual names for a missing value.
/// Such text is a cell, if perhaps a bad one, and is never skipped as a label: `-1O`, `$5`, `n/a`.
pub fn is_numberlike(text: &str) -> bool {
    const MISSING: [&str; 11] = [
        "nan", "inf", "infinity", "n/a", "na", "n.a.", "<na>", "null", "none", "nil", "…",
    ];
    let bare = text.trim_start_matches(['-', '+', '(', '.', '$', '€', '£', '¥', '?']);
    bare.is_empty()
        || bare.starts_with(|c: char| c.is_ascii_digit())
        || MISSING.iter().any(|name| bare.eq_ignore_ascii_case(name))
}

/// Takes off the sign and whatever wraps the digits: `(29)` and `29-` in a sheet, `np.int64(-29)`
/// and `-29i32` in code. Returns whether the number is negative, and its digits.
pub(super) fn split_sign(mut text: &str, syntax: Syntax) -> (bool, &str) {
    match syntax {
        Syntax::Plain(_) => {}
        Syntax::Sheet(_) | Syntax::Unsettled => {
            let bracketed = text
                .strip_prefix('(')
                .and_then(|rest| rest.strip_suffix(')'));
            if let Some(digits) = bracketed.or_else(|| text.strip_suffix('-')) {
                return (true, digits);
            }
        }
        Syntax::Code(_) => {
            if let Some((name, inner)) =
                text.strip_suffix(')').and_then(|call| call.split_once('('))
            {
                text = if is_scalar_type(name) { inner } else { text };
            }
            if text.bytes().any(|byte| byte.is_ascii_alphabetic()) {
                const SUFFIXES: [&str; 18] = [
                    "i8", "i16", "i32", "i64", "i128", "isize", "u8", "u16", "u32", "u64", "usize",
                    "f32", "f64", "LL", "ll", "L", "l", "f",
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
pub fn is_scalar_type(name: &str) -> bool {
    let kind = name
        .strip_prefix("np.")
        .or_else(|| name.strip_prefix("numpy."));
    kind.is_some_and(|kind| {
        matches!(
            kind.trim_end_matches(|c: char| c.is_ascii_digit()),
            "int" | "uint" | "float"
        )
    })
}
