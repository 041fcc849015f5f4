//! Numbering a graph's nodes, which may be any of Python's hashable objects.

use lowwater::Node;
use lowwater_io::{Name, NodeNames};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyFloat, PyInt, PyString};

use crate::graph::Graph;
use crate::wording::refusal;

/// The one form of a name under which it is compared with others.
#[pyfunction]
pub(crate) fn plain_name(name: &str) -> String {
    NodeNames::plain_form(name)
        .unwrap_or(name.into())
        .into_owned()
}

/// Nodes that are all `int` or all `str`. Making an object and a dict's item for each of a million
/// would take longer than a search, so they stay here until they are asked for.
#[pyclass(frozen, module = "lowwater._native")]
pub struct Nodes(Held);

enum Held {
    Ints(NodeNames),
    Strs(NodeNames),
    OfFile(Py<Graph>),
}

impl Nodes {
    pub(crate) fn of_ints(names: NodeNames) -> Self {
        Self(Held::Ints(names))
    }

    pub(crate) fn of_strs(names: NodeNames) -> Self {
        Self(Held::Strs(names))
    }
}

#[pymethods]
impl Nodes {
    /// Those of a graph that was read from a file.
    #[new]
    fn new(graph: Py<Graph>) -> Self {
        Self(Held::OfFile(graph))
    }

    /// The number of the node that is exactly this `int` or `str`.
    fn find(&self, node: &Bound<'_, PyAny>) -> Option<usize> {
        let text = || node.cast::<PyString>().ok()?.to_str().ok();
        let found = match &self.0 {
            Held::Ints(names) => names.get(Name::Whole(node.extract().ok()?)),
            Held::Strs(names) => names.get(Name::of(text()?)),
            Held::OfFile(graph) => {
                let graph = &graph.get().graph;
                let text = text()?;
                graph.find(text).filter(|&node| graph.name(node) == text)
            }
        };
        found.map(|node| node.0)
    }

    /// All of them, in order.
    fn objects<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        match &self.0 {
            Held::Ints(names) | Held::Strs(names) => {
                let object = |name| match (name, &self.0) {
                    (Name::Whole(whole), Held::Ints(_)) => whole.into_bound_py_any(py),
                    _ => name.text().into_bound_py_any(py),
                };
                names.iter().map(object).collect()
            }
            Held::OfFile(graph) => {
                let graph = &graph.get().graph;
                let object = |node| graph.name(Node(node)).into_bound_py_any(py);
                (0..graph.graph().nodes()).map(object).collect()
            }
        }
    }
}

/// Numbers nodes as they appear. Those that a file would have as one name are one node.
pub(crate) struct Numbering<'py> {
    /// From each spelling of a node to its number.
    pub numbers: Bound<'py, PyDict>,
    pub count: usize,
    pub names: NodeNames,
    /// The node of each of `names`.
    named: Vec<Node>,
    /// The nodes are a table's cells. There, a column's type is an accident: 2, 2.0 and "2" are one node.
    are_cells: bool,
}

impl<'py> Numbering<'py> {
    pub(crate) fn new(py: Python<'py>, are_cells: bool) -> Self {
        Self {
            numbers: PyDict::new(py),
            count: 0,
            names: NodeNames::default(),
            named: Vec::new(),
            are_cells,
        }
    }

    /// `None` if it cannot be a node.
    pub(crate) fn node(&mut self, mut object: Bound<'py, PyAny>) -> PyResult<Option<Node>> {
        match self.numbers.get_item(&object) {
            Ok(Some(number)) => return Ok(Some(Node(number.extract()?))),
            Ok(None) => {}
            Err(_) => return Ok(None),
        }
        // NaN and NaT differ from themselves, and pandas' NA cannot say.
        if self.are_cells && (object.is_none() || !object.eq(&object).unwrap_or(false)) {
            return Ok(None);
        }
        let is_float = object.is_instance_of::<PyFloat>();
        let is_number = is_float || object.is_exact_instance_of::<PyInt>();
        let mut node = Node(self.count);
        if object.is_instance_of::<PyString>() || (self.are_cells && is_number) {
            let Node(name) = self
                .names
                .node(Name::of(&object.str()?.to_string_lossy()))
                .map_err(refusal)?;
            if name == self.named.len() {
                self.named.push(node);
            }
            node = self.named[name];
        }
        if self.are_cells && is_float && object.call_method0("is_integer")?.is_truthy()? {
            object = object.call_method0("__int__")?;
        }
        self.count += usize::from(node.0 == self.count);
        self.numbers.set_item(object, node.0)?;
        Ok(Some(node))
    }
}
