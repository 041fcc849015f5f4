//! Parsers for the values of flags.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::Spot;

/// Parses one of a library's own choices by its name.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    choice(all, move |choice| PossibleValue::new(name(choice)))
}

/// As `one_of`, for choices that may also be given as their characters.
pub(super) fn one_mark_of<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
    byte: fn(T) -> u8,
) -> impl TypedValueParser<Value = T> {
    choice(all, move |choice| {
        PossibleValue::new(name(choice)).alias(char::from(byte(choice)).to_string())
    })
}

fn choice<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    value: impl Fn(T) -> PossibleValue + Copy + Send + Sync + 'static,
) -> impl TypedValueParser<Value = T> {
    let find = move |given: String| {
        all.iter()
            .copied()
            .find(|&choice| value(choice).matches(&given, false))
            .ok_or("not a choice")
    };
    PossibleValuesParser::new(all.iter().copied().map(value)).try_map(find)
}

fn pair(text: &str) -> Result<(f64, f64), &'static str> {
    let numbers = text
        .split_once(',')
        .and_then(|(x, y)| x.trim().parse().ok().zip(y.trim().parse().ok()));
    numbers.ok_or("give two numbers with a comma between them")
}

pub(super) fn point(text: &str) -> Result<Spot, &'static str> {
    pair(text).map(|(x, y)| Spot::Point(x, y))
}

pub(super) fn cell_size(text: &str) -> Result<(f64, f64), &'static str> {
    text.parse()
        .map(|side| (side, side))
        .or_else(|_| pair(text))
}

/// Bytes, or a number with K, M, G or T for a power of 1024.
pub(super) fn size(text: &str) -> Result<u64, String> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let unit = unit.to_ascii_uppercase();
    let power = ["", "K", "M", "G", "T"]
        .iter()
        .position(|&name| name == unit.trim_end_matches('B').trim_end_matches('I'));
    match (number.trim().parse::<f64>(), power) {
        (Ok(number), Some(power)) if number > 0.0 => {
            Ok((number * 1024_f64.powi(power as i32)) as u64)
        }
        _ => Err("a size looks like 500M or 8G".to_owned()),
    }
}
