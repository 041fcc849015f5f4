//! A column of an edge list's values. An array is borrowed where it can be.

use std::fmt::Write;

use lowwater_io::{ColumnValues, Entry};
use numpy::{PyArray1, PyArrayMethods, PyReadonlyArray1};
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyInt};

/// What [`ColumnValues`] borrows from.
pub(crate) enum Column<'py> {
    Wholes(PyReadonlyArray1<'py, i64>),
    Floats(PyReadonlyArray1<'py, f64>),
    Seconds(PyReadonlyArray1<'py, f64>),
    Mixed(Vec<Entry>),
    Coded(Vec<Entry>, PyReadonlyArray1<'py, i64>),
}

impl<'py> Column<'py> {
    /// The one at this position of a `lowwater._edges.Edges`.
    pub(crate) fn of(edges: &Bound<'py, PyAny>, col: usize) -> PyResult<Self> {
        let py = edges.py();
        let coded = edges.call_method1("coded", (col,))?;
        if !coded.is_none() {
            let (codes, distinct): (_, Bound<'py, PyAny>) = coded.extract()?;
            return Ok(Self::Coded(entries(&distinct)?, codes));
        }
        let column = edges.call_method1("column", (col,))?;
        if let Ok(wholes) = column.extract() {
            return Ok(Self::Wholes(wholes));
        }
        if let Ok(floats) = column.extract() {
            return Ok(Self::Floats(floats));
        }
        if column.is_instance_of::<PyArray1<bool>>() {
            return Ok(Self::Wholes(
                column.call_method1("astype", ("int64",))?.extract()?,
            ));
        }
        if let Ok(singles) = column.extract::<PyReadonlyArray1<'_, f32>>() {
            let mut text = String::new();
            let floats = singles
                .as_slice()?
                .iter()
                .map(|&single| widened(single, &mut text));
            return Ok(Self::Floats(PyArray1::from_iter(py, floats).readonly()));
        }
        if column.hasattr("dtype")? && column.getattr("dtype")?.getattr("kind")?.eq("m")? {
            let second = py.import("numpy")?.call_method1("timedelta64", (1, "s"))?;
            return Ok(Self::Seconds(column.div(second)?.extract()?));
        }
        entries(&column).map(Self::Mixed)
    }

    pub(crate) fn values(&self) -> PyResult<ColumnValues<'_>> {
        Ok(match self {
            Self::Wholes(wholes) => ColumnValues::Wholes(wholes.as_slice()?),
            Self::Floats(floats) => ColumnValues::Floats(floats.as_slice()?),
            Self::Seconds(seconds) => ColumnValues::Seconds(seconds.as_slice()?),
            Self::Mixed(entries) => ColumnValues::Mixed(entries),
            Self::Coded(entries, codes) => ColumnValues::Coded(entries, codes.as_slice()?),
        })
    }
}

fn entries(values: &Bound<'_, PyAny>) -> PyResult<Vec<Entry>> {
    values.try_iter()?.map(|value| entry(&value?)).collect()
}

/// The `f64` of the same shortest decimal. A cast would add digits.
fn widened(single: f32, text: &mut String) -> f64 {
    text.clear();
    write!(text, "{single:e}").expect("a string takes any text");
    text.parse().expect("a float is read as it is written")
}

fn entry(value: &Bound<'_, PyAny>) -> PyResult<Entry> {
    value.py().check_signals()?;
    if value.is_exact_instance_of::<PyInt>()
        && let Ok(whole) = value.extract()
    {
        return Ok(Entry::Whole(whole));
    }
    if value.is_instance_of::<PyFloat>() {
        return Ok(Entry::Float(value.extract()?));
    }
    // Every other kind of number prints its exact digits, and a duration prints as a clock does.
    Ok(match &*value.str()?.to_string_lossy() {
        "None" | "<NA>" | "NaT" => Entry::Float(f64::NAN),
        text => Entry::Text(text.into()),
    })
}
