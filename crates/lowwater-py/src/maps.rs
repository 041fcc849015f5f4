//! What Python holds on to between calls: a graph that is built once, and a raster's georeference.

use lowwater::Node;
use lowwater_io::{NamedGraph, Options};
use pyo3::prelude::*;
use pyo3::types::PyType;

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

#[pymethods]
impl Graph {
    #[new]
    fn new(py: Python<'_>, nodes: usize, ends: Vec<Ends>, gains: Vec<Bound<'_, PyAny>>) -> PyResult<Self> {
        // The gains are read as a grid of one row, which may not be empty.
        let row = if gains.is_empty() { vec![0_i64.into_pyobject(py)?.into_any()] } else { gains };
        let options = Options::new().max_memory(u64::MAX);
        let gains = read_rows(&[row].into_pyobject(py)?, &options)?.finish().map_err(refusal)?;
        let ends: Vec<_> = ends.into_iter().map(|(from, to)| (Node(from), Node(to))).collect();
        detached(py, |_| {
            NamedGraph::numbered(nodes, &ends, &gains).map(|graph| Self { graph, is_loaded: false }).map_err(refusal)
        })
    }

    fn names(&self) -> Vec<String> {
        (0..self.graph.graph().nodes()).map(|node| self.graph.name(Node(node)).into_owned()).collect()
    }

    fn notes(&self) -> Vec<String> {
        Words::FOR_FILES.notes(self.graph.typed_notes())
    }

    fn arc_count(&self) -> usize {
        self.graph.graph().arcs().count()
    }

    /// The ends and the gains, as the constructor takes them.
    fn arcs<'py>(&self, py: Python<'py>) -> PyResult<(Vec<Ends>, Vec<Bound<'py, PyAny>>)> {
        let (mut ends, mut gains) = (Vec::new(), Vec::new());
        for (from, to, gain) in self.graph.graph().arcs() {
            ends.push((from.0, to.0));
            gains.push(number(py, lowwater_io::Decimal::new(gain, self.graph.places()), self.graph.places())?);
        }
        Ok((ends, gains))
    }
}

/// It is pickled as JSON.
#[pyclass(frozen, module = "lowwater._native")]
pub struct Georef(pub lowwater_io::Georef);

#[pymethods]
impl Georef {
    #[new]
    fn new(json: &str) -> PyResult<Self> {
        serde_json::from_str(json).map(Self).map_err(value_error)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyType>, (String,))> {
        Ok((py.get_type::<Self>(), (serde_json::to_string(&self.0).map_err(value_error)?,)))
    }
}
