//! The libraries' results as Python's numbers, tuples and arrays.

use lowwater_base::Decimal;
use lowwater_case::{Answer, AnyPlace, AnyTable, JourneyStep};
use lowwater_io::write;
use numpy::{IntoPyArray, PyArrayMethods};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyType};

use crate::wording::refusal;

/// An int on a map of whole numbers, and otherwise a `Decimal`. That is built from its digits, so
/// the caller's decimal context cannot round it.
pub(crate) fn number(py: Python<'_>, amount: Decimal, decimals: u8) -> PyResult<Bound<'_, PyAny>> {
    static DECIMAL: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    if decimals > 0 {
        return DECIMAL
            .import(py, "decimal", "Decimal")?
            .call1((amount.to_string(),));
    }
    match amount.units(0) {
        Some(whole) => whole.into_bound_py_any(py),
        // Gains can pile up past 64 bits.
        None => py
            .get_type::<pyo3::types::PyInt>()
            .call1((amount.to_string(),)),
    }
}

/// `(row, col)`, or a node's number.
fn place(py: Python<'_>, place: AnyPlace) -> PyResult<Bound<'_, PyAny>> {
    match place.cell() {
        Some(at) => (at.row, at.col).into_bound_py_any(py),
        None => place.node().map(|node| node.0).into_bound_py_any(py),
    }
}

/// The decimal places that a case holds its amounts and its times with.
#[derive(Clone, Copy)]
pub(crate) struct Decimals {
    pub amounts: u8,
    pub times: u8,
}

/// The fields of a `lowwater.Solution`, by their names.
pub(crate) fn solution_fields<'py>(
    py: Python<'py>,
    answer: &Answer,
    margin: Option<Decimal>,
    decimals: Decimals,
) -> PyResult<Bound<'py, PyDict>> {
    let time = |time| number(py, time, decimals.times);
    let number = |amount| number(py, amount, decimals.amounts);
    let fields = PyDict::new(py);
    fields.set_item("reason", answer.reason())?;
    fields.set_item("least_cap", answer.least_cap().map(number).transpose()?)?;
    fields.set_item("least_start", answer.least_start().map(number).transpose()?)?;
    fields.set_item("margin", margin.map(number).transpose()?)?;
    let Some(journey) = answer.journey() else {
        return Ok(fields);
    };

    if let Some(ground) = journey.ground {
        fields.set_item("length", ground.length)?;
        fields.set_item("climb", ground.climb)?;
        fields.set_item("descent", ground.descent)?;
        fields.set_item("steepest", ground.steepest)?;
        fields.set_item("time", time(ground.time)?)?;
    }
    if let Some(trip) = journey.trip {
        fields.set_item("time", time(trip.time)?)?;
        fields.set_item("time_with_no_limit", time(trip.time_with_no_limit)?)?;
        fields.set_item("proved", trip.is_proved())?;
        fields.set_item("time_at_least", time(trip.time_at_least)?)?;
    }
    fields.set_item("arcs", &journey.arcs)?;
    let stops = journey
        .stops
        .iter()
        .map(|stop| Ok((place(py, stop.place)?, time(stop.time)?)));
    fields.set_item("stops", stops.collect::<PyResult<Vec<_>>>()?)?;

    let mut legs = Vec::new();
    for leg in journey.route().legs() {
        legs.push((
            leg.path()
                .map(|at| place(py, at))
                .collect::<PyResult<Vec<_>>>()?,
            leg.repeat(),
        ));
    }
    let reserve_at = |step: JourneyStep| Ok((place(py, step.place)?, number(step.reserve)?));
    let vias: PyResult<Vec<_>> = journey.vias().map(reserve_at).collect();
    fields.set_item("vias", vias?)?;
    fields.set_item("start", place(py, journey.route().start())?)?;
    fields.set_item("route", legs)?;
    fields.set_item(
        "reserves",
        journey
            .reserves()
            .map(number)
            .collect::<PyResult<Vec<_>>>()?,
    )?;
    fields.set_item("tightest", reserve_at(journey.tightest())?)?;
    fields.set_item("arrival", number(journey.arrival())?)?;
    fields.set_item("spilled", number(journey.spilled())?)?;
    Ok(fields)
}

/// A masked array or, on a graph, a list.
pub(crate) fn table_values<'py>(
    py: Python<'py>,
    table: &AnyTable,
    decimals: u8,
) -> PyResult<Bound<'py, PyAny>> {
    match table {
        AnyTable::Cells(table) => masked_array(py, || table.iter(), table.cols(), decimals),
        AnyTable::Nodes(table) => {
            let amount = |units| number(py, Decimal::new(units, decimals), decimals);
            let amounts: PyResult<Vec<_>> = table
                .iter()
                .map(|units| units.map(amount).transpose())
                .collect();
            amounts?.into_bound_py_any(py)
        }
    }
}

/// A masked array: int64 for whole numbers and float64 for decimals, unless a float would misstate one.
pub(crate) fn masked_array<'py, I: Iterator<Item = Option<i64>>>(
    py: Python<'py>,
    cells: impl Fn() -> I,
    cols: usize,
    decimals: u8,
) -> PyResult<Bound<'py, PyAny>> {
    let mask: Vec<bool> = cells().map(|cell| cell.is_none()).collect();
    let shape = [mask.len() / cols, cols];
    let units = cells().map(|cell| cell.unwrap_or(0));
    let values = if decimals == 0 {
        units
            .collect::<Vec<i64>>()
            .into_pyarray(py)
            .reshape(shape)?
            .into_any()
    } else {
        let mut floats = Vec::with_capacity(mask.len());
        for float in write::exact_floats(units.map(Some), cols, decimals) {
            floats.push(float.map_err(refusal)?);
        }
        floats.into_pyarray(py).reshape(shape)?.into_any()
    };
    py.import("numpy.ma")?.call_method1(
        "MaskedArray",
        (values, mask.into_pyarray(py).reshape(shape)?),
    )
}
