//! Edges that Python holds, column by column, as a graph. The rules for reading them are a file's.

use lowwater::Pos;
use lowwater_base::{Error, Setting, Value, Wording};
use lowwater_io::{EdgeSource, EdgeTable, Options};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::column::Column;
use crate::ends::Numbered;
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

/// The graph, and either its `Nodes` or a dict with the number of each node. `edges` is a
/// `lowwater._edges.Edges`, and `nodes` come before those that it names.
#[pyfunction]
pub(crate) fn read_edges<'py>(
    edges: Bound<'py, PyAny>,
    nodes: Vec<Bound<'py, PyAny>>,
    keywords: Bound<'py, PyDict>,
    reads_times: bool,
) -> PyResult<(Graph, Bound<'py, PyAny>)> {
    let py = edges.py();
    let labels: Vec<String> = edges.getattr("labels")?.extract()?;
    let source = match &*edges.getattr("source")?.extract::<String>()? {
        "table" => EdgeSource::Table,
        "directed" => EdgeSource::Directed,
        _ => EdgeSource::Undirected,
    };
    let table = find_columns(&labels, source, &Keywords(Some(keywords)), reads_times)?;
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
    let numbered = Numbered::ends(&edges, &table, numbering, edge)?;

    let mut columns = Vec::new();
    for col in table.value_columns() {
        columns.push((col, Column::of(&edges, col)?));
    }
    let mut values = vec![None; labels.len()];
    for (col, column) in &columns {
        values[*col] = Some(column.values()?);
    }

    let graph = detached(py, |signals| {
        let signals = signals.clone();
        let table = table.watch(move |_| signals.poll());
        Ok(table.read(numbered.count, &numbered.names, &numbered.ends, &values))
    })?;
    match graph {
        Ok(graph) => Ok((
            Graph {
                graph,
                is_loaded: false,
            },
            numbered.into_nodes(py)?,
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
    options = options.threads(keywords.threads()?);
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
    if keywords.value("heights")?.is_some() {
        options = options.without_slopes();
    }
    if reads_times {
        options = options.times();
    }
    EdgeTable::new(&names, source, options).map_err(refusal)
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
