//! Edges that Python holds, column by column, as a graph. The rules for reading them are a file's.

use std::fmt::Write;

use lowwater::Pos;
use lowwater_base::{Error, Setting, Value, Wording};
use lowwater_io::{ColumnValues, EdgeSource, EdgeTable, Entry, Options};
use numpy::PyReadonlyArray1;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyFloat, PyInt};

use crate::graph::Graph;
use crate::keywords::Keywords;
use crate::nodes::Numbering;
use crate::wording::{Words, refusal, value_error};
use crate::work::detached;

/// Whether a DataFrame with these labels holds edges, and not a grid.
#[pyfunction]
pub(crate) fn names_edges(labels: Vec<String>, terrain: bool) -> bool {
    let names: Vec<&str> = labels.iter().map(String::as_str).collect();
    EdgeTable::is_named_as_one(
        &names,
        &if terrain {
            Options::new().heights()
        } else {
            Options::new()
        },
    )
}

/// (The graph, the number of each node.) `edges` is a `lowwater._edges.Edges`, and `nodes` come before
/// those that it names.
#[pyfunction]
pub(crate) fn read_edges<'py>(
    edges: Bound<'py, PyAny>,
    nodes: Vec<Bound<'py, PyAny>>,
    keywords: Bound<'py, PyDict>,
    reads_times: bool,
) -> PyResult<(Graph, Bound<'py, PyDict>)> {
    let py = edges.py();
    let labels: Vec<String> = edges.getattr("labels")?.extract()?;
    let source = match &*edges.getattr("source")?.extract::<String>()? {
        "table" => EdgeSource::Table,
        "directed" => EdgeSource::Directed,
        _ => EdgeSource::Undirected,
    };
    let table = find_columns(&labels, source, &Keywords(Some(keywords)), reads_times)?;
    let column = |col: usize| edges.call_method1("column", (col,));
    let [from, to] = table.ends();
    let edge = |row: usize| {
        edges
            .call_method1("name", (row, from, to))?
            .extract::<String>()
    };

    let mut numbering = Numbering::new(py, source == EdgeSource::Table);
    for node in nodes {
        numbering
            .node(node.clone())?
            .ok_or_else(|| value_error(format!("{node:?} cannot be a node")))?;
    }
    let ends = numbering.ends(&column(from)?, &column(to)?, edge)?;
    let mut values = vec![None; labels.len()];
    for col in table.value_columns() {
        values[col] = Some(column_values(&column(col)?)?);
    }

    let Numbering {
        numbers,
        count,
        names,
        ..
    } = numbering;
    let graph = detached(py, |signals| {
        let signals = signals.clone();
        Ok(table
            .watch(move |_| signals.poll())
            .read(count, &names, &ends, &values))
    })?;
    match graph {
        Ok(graph) => Ok((
            Graph {
                graph,
                is_loaded: false,
            },
            numbers,
        )),
        Err(error) => Err(refusal_in_edge(error, &labels, edge)?),
    }
}

fn find_columns(
    labels: &[String],
    source: EdgeSource,
    keywords: &Keywords<'_>,
    reads_times: bool,
) -> PyResult<EdgeTable> {
    let names: Vec<&str> = labels.iter().map(String::as_str).collect();
    // The edges are already in memory, so the default limit, which guards against files, does not apply.
    let mut options = keywords.edge_options(Options::new().without_default_limit())?;
    if let Some(weight) = keywords.value("weight")? {
        options = EdgeTable::with_weights(options, weight.eq("cost")?).map_err(refusal)?;
    }
    let are_roads = match keywords.value("terrain")? {
        Some(terrain) => terrain.is_truthy()?,
        None => EdgeTable::holds_roads(&names, source, &options),
    };
    if are_roads {
        options = options.heights();
    }
    if reads_times {
        options = options.times();
    }
    EdgeTable::new(&names, source, options).map_err(refusal)
}

fn column_values(column: &Bound<'_, PyAny>) -> PyResult<ColumnValues> {
    if let Ok(wholes) = column.extract::<PyReadonlyArray1<'_, i64>>() {
        return Ok(ColumnValues::Wholes(wholes.as_array().to_vec()));
    }
    if let Ok(flags) = column.extract::<PyReadonlyArray1<'_, bool>>() {
        return Ok(ColumnValues::Wholes(
            flags.as_array().iter().map(|&flag| flag.into()).collect(),
        ));
    }
    if let Ok(floats) = column.extract::<PyReadonlyArray1<'_, f64>>() {
        return Ok(ColumnValues::Floats(floats.as_array().to_vec()));
    }
    if let Ok(singles) = column.extract::<PyReadonlyArray1<'_, f32>>() {
        let mut text = String::new();
        return Ok(ColumnValues::Floats(
            singles
                .as_array()
                .iter()
                .map(|&single| widened(single, &mut text))
                .collect(),
        ));
    }
    if column.hasattr("dtype")? && column.getattr("dtype")?.getattr("kind")?.eq("m")? {
        let second = column
            .py()
            .import("numpy")?
            .call_method1("timedelta64", (1, "s"))?;
        let seconds: PyReadonlyArray1<'_, f64> = column.div(second)?.extract()?;
        return Ok(ColumnValues::Seconds(seconds.as_array().to_vec()));
    }
    column
        .try_iter()?
        .map(|value| entry(&value?))
        .collect::<PyResult<_>>()
        .map(ColumnValues::Mixed)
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

/// Names the edge and the column that a refusal is about, if it is about one.
fn refusal_in_edge(
    error: Error,
    labels: &[String],
    edge: impl Fn(usize) -> PyResult<String>,
) -> PyResult<PyErr> {
    let Some(Pos { row, col }) = error.location().cell() else {
        return Ok(refusal(error));
    };
    let place = format!("(the {} of the edge {})", labels[col], edge(row)?);
    Ok(value_error(error.worded(&InEdge(place))))
}

struct InEdge(String);

impl Wording for InEdge {
    fn setting(&self, setting: Setting, value: Option<&Value>) -> String {
        Words::FOR_ARRAYS.setting(setting, value)
    }

    fn cell(&self, _: Pos) -> String {
        self.0.clone()
    }
}
