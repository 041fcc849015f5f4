//! A graph that is built once, and that Python holds on to between calls.

use lowwater::{Node, Vehicle};
use lowwater_base::Decimal;
use lowwater_io::{NamedGraph, Options, Road, Sheet};
use pyo3::prelude::*;

use crate::rows::read_rows;
use crate::values::number;
use crate::wording::{Words, refusal, value_error};
use crate::work::detached;

#[pyclass(frozen, module = "lowwater._native")]
pub struct Graph {
    pub graph: NamedGraph,
    /// Its notes were given when it was read, and are not repeated for each question.
    pub is_loaded: bool,
}

/// An arc's two ends, by their numbers.
type Ends = (usize, usize);

/// One of Python's numbers for each arc.
type Numbers<'py> = Vec<Bound<'py, PyAny>>;

#[pymethods]
impl Graph {
    /// From the lists that a pickle holds, as is `of_roads`.
    #[new]
    fn new<'py>(
        py: Python<'py>,
        nodes: usize,
        ends: Vec<Ends>,
        gains: Numbers<'py>,
        times: Option<Numbers<'py>>,
        rows: Vec<usize>,
    ) -> PyResult<Self> {
        let gains = read_row(py, gains, Options::new())?;
        let times = read_times(py, times)?;
        let ends: Vec<_> = ends
            .into_iter()
            .map(|(from, to)| (Node(from), Node(to)))
            .collect();
        detached(py, |_| {
            let mut graph = NamedGraph::numbered(nodes, &ends, &gains)
                .map_err(refusal)?
                .with_rows(rows);
            if let Some(times) = times {
                graph = graph.with_times(&times).map_err(refusal)?;
            }
            Ok(Self {
                graph,
                is_loaded: false,
            })
        })
    }

    /// `shapes` gives each road's length and rise.
    #[staticmethod]
    fn of_roads<'py>(
        py: Python<'py>,
        nodes: usize,
        ends: Vec<Ends>,
        shapes: Vec<(f64, f64)>,
        times: Option<Numbers<'py>>,
        rows: Vec<usize>,
    ) -> PyResult<Self> {
        let road = |((from, to), (length, rise))| Road::new(Node(from), Node(to), length, rise);
        let mut roads: Vec<Road> = ends.into_iter().zip(shapes).map(road).collect();
        if let Some(times) = read_times(py, times)? {
            for (road, units) in roads.iter_mut().zip(times.grid().iter()) {
                let time = units.and_then(|units| {
                    Decimal::new(units, times.decimals()).units(Vehicle::TIME_PLACES)
                });
                let time = time.and_then(|time| u64::try_from(time).ok());
                road.time = Some(
                    time.ok_or_else(|| value_error("a road's time is negative or too large"))?,
                );
            }
        }
        detached(py, |_| {
            Ok(Self {
                graph: NamedGraph::of_roads(nodes, roads)
                    .map_err(refusal)?
                    .with_rows(rows),
                is_loaded: false,
            })
        })
    }

    fn notes(&self) -> Vec<String> {
        Words::FOR_FILES.notes(self.graph.notes())
    }

    fn arc_count(&self) -> usize {
        self.graph.graph().arcs().count()
    }

    fn rows(&self) -> Vec<usize> {
        self.graph.rows().to_vec()
    }

    fn has_layout(&self) -> bool {
        self.graph.layout().is_ok()
    }

    fn has_roads(&self) -> bool {
        self.graph.roads().is_some()
    }

    /// The ends and the gains, in the order of the input.
    fn arcs<'py>(&self, py: Python<'py>) -> PyResult<(Vec<Ends>, Numbers<'py>)> {
        let mut arcs: Vec<_> = self.graph.graph().numbered_arcs().collect();
        arcs.sort_unstable_by_key(|&(position, _)| position);
        let decimals = self.graph.decimals();
        arcs.into_iter()
            .map(|(_, (from, to, gain))| {
                Ok((
                    (from.0, to.0),
                    number(py, Decimal::new(gain, decimals), decimals)?,
                ))
            })
            .collect()
    }

    /// Each arc's length and rise, if they are roads.
    fn shapes(&self) -> Option<Vec<(f64, f64)>> {
        self.graph
            .roads()
            .map(|roads| roads.iter().map(|road| (road.length, road.rise)).collect())
    }

    /// Each arc's time, if they have times.
    fn times<'py>(&self, py: Python<'py>) -> PyResult<Option<Numbers<'py>>> {
        let (times, decimals): (Option<Vec<u64>>, _) = match self.graph.roads() {
            Some(roads) => (
                roads.iter().map(|road| road.time).collect(),
                Vehicle::TIME_PLACES,
            ),
            None => (
                self.graph.graph().times().map(<[u64]>::to_vec),
                self.graph.time_decimals(),
            ),
        };
        let time = |units| number(py, Decimal::new(units, decimals), decimals);
        times
            .map(|times| times.into_iter().map(time).collect())
            .transpose()
    }
}

/// Numbers as a grid of one row, which may not be empty.
fn read_row<'py>(py: Python<'py>, numbers: Numbers<'py>, options: Options) -> PyResult<Sheet> {
    let row = if numbers.is_empty() {
        vec![0_i64.into_pyobject(py)?.into_any()]
    } else {
        numbers
    };
    read_rows(&[row].into_pyobject(py)?, &options.max_memory(u64::MAX))?
        .finish()
        .map_err(refusal)
}

/// Times are rounded up, as costs are.
fn read_times<'py>(py: Python<'py>, times: Option<Numbers<'py>>) -> PyResult<Option<Sheet>> {
    let times = times.filter(|times| !times.is_empty());
    times
        .map(|times| read_row(py, times, Options::new().costs()))
        .transpose()
}
