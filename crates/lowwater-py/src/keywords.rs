//! Keyword arguments, as the settings that `lowwater_case::settings` declares. Each type is read once here.

use std::num::{NonZeroU16, NonZeroUsize};
use std::path::PathBuf;
use std::str::FromStr;

use lowwater::{Gains, Moves, Node, Pos, Preset};
use lowwater_base::{Decimal, DecimalMark, Error};
use lowwater_case::settings::{GivenRules, Reading, Source, Stops, TerrainRules};
use lowwater_case::{Amount, Mass, Power, Question, Speed, Spot};
use lowwater_geo::HeightUnit;
use lowwater_io::{Delimiter, Options};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyString};

use crate::wording::{Words, refusal, value_error};

/// A call's keywords. Python has checked their names, and has put places, walls and layers in
/// a plain form. A value of the wrong type is a `ValueError` that names its keyword.
pub(crate) struct Keywords<'py>(pub Option<Bound<'py, PyDict>>);

impl<'py> Keywords<'py> {
    /// The question without its layers, which `layers` adds.
    pub(crate) fn question(&self) -> PyResult<Question> {
        let rules = GivenRules::read(self)?;
        let terrain = TerrainRules::read(self)?;
        let mut question =
            Question::new(rules, terrain, self.get("max_memory")?).map_err(refusal)?;
        question
            .set_reserve(self.get("reserve")?)
            .map_err(refusal)?;
        question.set_stops(Stops::read(self)?);
        let max_labels: Option<NonZeroUsize> = self.get("max_labels")?;
        question.max_labels = max_labels.map(usize::from);
        Ok(question)
    }

    /// As the libraries take it: 0 means one for each core.
    pub(crate) fn threads(&self) -> PyResult<usize> {
        let Some(value) = self.value("threads")? else {
            return Ok(0);
        };
        let threads: NonZeroU16 = extract("threads", &value, "from 1 to 65535")?;
        Ok(threads.get().into())
    }

    /// How to read the map, for this question.
    pub(crate) fn options(&self, question: &Question) -> PyResult<Options> {
        let options = Reading::read(self)?.options(Options::new());
        options
            .and_then(|options| question.reading(options))
            .map_err(|error| Words::FOR_FILES.refusal(error))
    }

    /// Adds what applies to edges in memory.
    pub(crate) fn edge_options(&self, options: Options) -> PyResult<Options> {
        GivenRules::read(self)?
            .options(options)
            .map_err(|error| Words::FOR_FILES.refusal(error))
    }

    /// `None` if the keyword is left out or is `None`.
    pub(crate) fn value(&self, name: &str) -> PyResult<Option<Bound<'py, PyAny>>> {
        let Some(given) = &self.0 else {
            return Ok(None);
        };
        Ok(given.get_item(name)?.filter(|value| !value.is_none()))
    }
}

impl<T: FromKeyword + Default> Source<T, PyErr> for Keywords<'_> {
    fn get(&self, name: &str) -> PyResult<T> {
        match self.value(name)? {
            Some(value) => T::read(name, &value),
            None => Ok(T::default()),
        }
    }
}

/// A type that a setting may have.
trait FromKeyword: Sized {
    fn read(name: &str, value: &Bound<'_, PyAny>) -> PyResult<Self>;
}

/// Implements `FromKeyword` for each type in a list.
macro_rules! from_keyword {
    ($($type:ty => |$name:pat_param, $value:ident| $read:expr,)*) => {$(
        impl FromKeyword for $type {
            fn read($name: &str, $value: &Bound<'_, PyAny>) -> PyResult<Self> {
                $read
            }
        }
    )*};
}

from_keyword! {
    bool => |name, value| switch(name, value),
    f64 => |name, value| extract(name, value, "a number"),
    u64 => |name, value| extract(name, value, "a number of bytes"),
    NonZeroUsize => |name, value| extract(name, value, "a positive whole number"),
    String => |name, value| match name {
        // Python has turned a dict into text by now.
        "columns" | "units" => extract(name, value, "a dict or text"),
        _ => extract(name, value, "text"),
    },
    Amount => |name, value| parsed(name, value),
    Decimal => |name, value| parsed(name, value),
    Mass => |name, value| quantity(name, value, Mass),
    Speed => |name, value| quantity(name, value, Speed),
    Power => |name, value| quantity(name, value, Power),
    (f64, f64) => |name, value| cell_size(name, value),
    Spot => |name, value| place(name, value),
    Moves => |name, value| choice(name, value, Moves::ALL, Moves::name, None),
    Gains => |name, value| choice(name, value, Gains::ALL, Gains::name, None),
    Preset => |name, value| choice(name, value, Preset::ALL, Preset::name, None),
    HeightUnit => |name, value| choice(name, value, HeightUnit::ALL, HeightUnit::name, None),
    Delimiter => |name, value| choice(name, value, Delimiter::ALL, Delimiter::name, Some(Delimiter::byte)),
    DecimalMark => |name, value| choice(name, value, DecimalMark::ALL, DecimalMark::name, Some(DecimalMark::byte)),
    // A layer may be an array, which has no path. `layers` reads either from the keyword itself.
    PathBuf => |_, value| Ok(value.extract().unwrap_or_default()),
}

impl<T: FromKeyword> FromKeyword for Option<T> {
    fn read(name: &str, value: &Bound<'_, PyAny>) -> PyResult<Self> {
        T::read(name, value).map(Some)
    }
}

impl<T: FromKeyword> FromKeyword for Vec<T> {
    fn read(name: &str, value: &Bound<'_, PyAny>) -> PyResult<Self> {
        value
            .try_iter()?
            .map(|item| T::read(name, &item?))
            .collect()
    }
}

fn extract<'py, T: FromPyObjectOwned<'py>>(
    name: &str,
    value: &Bound<'py, PyAny>,
    expected: &str,
) -> PyResult<T> {
    // To Python a bool is a number, but nobody means `mass=True` as one kilogram.
    match value.extract() {
        Ok(extracted) if !value.is_instance_of::<PyBool>() => Ok(extracted),
        _ => Err(wrong(name, value, expected)),
    }
}

fn switch(name: &str, value: &Bound<'_, PyAny>) -> PyResult<bool> {
    value.extract().or_else(|_| match value.extract::<u8>() {
        Ok(number @ (0 | 1)) => Ok(number == 1),
        _ => Err(wrong(name, value, "True or False")),
    })
}

/// Every kind of number prints its exact digits, so it is read from those.
fn parsed<T: FromStr<Err = Error>>(name: &str, value: &Bound<'_, PyAny>) -> PyResult<T> {
    let parsed = T::from_str(&value.str()?.to_cow()?);
    parsed.map_err(|error| value_error(format!("{name}: {}", error.worded(&Words::FOR_FILES))))
}

/// Text with a unit, or a bare number.
fn quantity<T: FromStr<Err = Error>>(
    name: &str,
    value: &Bound<'_, PyAny>,
    bare: fn(f64) -> T,
) -> PyResult<T> {
    if value.is_instance_of::<PyString>() {
        parsed(name, value)
    } else {
        f64::read(name, value).map(bare)
    }
}

fn cell_size(name: &str, value: &Bound<'_, PyAny>) -> PyResult<(f64, f64)> {
    match value.extract::<[f64; 2]>() {
        Ok([across, down]) => Ok((across, down)),
        Err(_) => extract(name, value, "a number of metres, or two").map(|side| (side, side)),
    }
}

/// A place as `lowwater._rules` packs it.
#[derive(FromPyObject)]
enum Place {
    Node(usize),
    Cell(usize, usize),
    Coordinates(String),
}

fn place(name: &str, value: &Bound<'_, PyAny>) -> PyResult<Spot> {
    Ok(match extract(name, value, "a place")? {
        Place::Node(number) => Spot::Node(Node(number)),
        Place::Cell(row, col) => Spot::Cell(Pos::new(row, col)),
        Place::Coordinates(text) => Spot::Text(text),
    })
}

/// One of a library's choices, by its name or by its character if it has one.
fn choice<T: Copy>(
    keyword: &str,
    value: &Bound<'_, PyAny>,
    all: &[T],
    name: fn(T) -> &'static str,
    byte: Option<fn(T) -> u8>,
) -> PyResult<T> {
    let given = value.str()?.to_cow()?.into_owned();
    for &choice in all {
        if name(choice) == given || byte.is_some_and(|byte| given.as_bytes() == [byte(choice)]) {
            return Ok(choice);
        }
    }
    let names: Vec<_> = all.iter().copied().map(name).collect();
    Err(wrong(
        keyword,
        value,
        &format!("one of {}", names.join(", ")),
    ))
}

fn wrong(name: &str, value: &Bound<'_, PyAny>, expected: &str) -> PyErr {
    value_error(format!("{name} must be {expected}, and not {value:?}"))
}
