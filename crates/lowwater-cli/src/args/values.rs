//! Parsers for the values of flags.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

/// Parses one of a library's own choices by its name.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    choice(all, move |choice| PossibleValue::new(name(choice)))
}

/// As `one_of`, for choices that may also be given as their characters.
pub fn one_mark_of<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
    byte: fn(T) -> u8,
) -> impl TypedValueParser<Value = T> {
    choice(all, move |choice| PossibleValue::new(name(choice)).alias(char::from(byte(choice)).to_string()))
}

fn choice<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    value: impl Fn(T) -> PossibleValue + Copy + Send + Sync + 'static,
) -> impl TypedValueParser<Value = T> {
    let find = move |given: String| {
        all.iter().copied().find(|&choice| value(choice).matches(&given, false)).ok_or("not a choice")
    };
    PossibleValuesParser::new(all.iter().copied().map(value)).try_map(find)
}

pub fn pair(text: &str) -> Result<(f64, f64), &'static str> {
    let numbers = text.split_once(',').and_then(|(x, y)| x.trim().parse().ok().zip(y.trim().parse().ok()));
    numbers.ok_or("give two numbers with a comma between them")
}
