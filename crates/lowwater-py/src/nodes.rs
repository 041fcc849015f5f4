//! Numbering a graph's nodes, which may be any of Python's hashable objects.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use lowwater::Node;
use lowwater_io::NodeNames;
use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyFloat, PyInt, PyIterator, PyString};

use crate::wording::{refusal, value_error};

/// The one form of a name under which it is compared with others.
#[pyfunction]
pub(crate) fn plain_name(name: &str) -> String {
    NodeNames::plain_form(name)
        .unwrap_or(name.into())
        .into_owned()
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

    /// The ends of each edge. `edge` names the one in a row.
    pub(crate) fn ends(
        &mut self,
        tails: &Bound<'py, PyAny>,
        heads: &Bound<'py, PyAny>,
        edge: impl Fn(usize) -> PyResult<String>,
    ) -> PyResult<Vec<(Node, Node)>> {
        if let (Ok(tails), Ok(heads)) = (tails.extract(), heads.extract()) {
            return self.ends_of_ids(&tails, &heads);
        }
        let mut ends = Vec::with_capacity(tails.len()?);
        for (tail, head) in objects(tails)?.zip(objects(heads)?) {
            self.numbers.py().check_signals()?;
            match self.node(tail?)?.zip(self.node(head?)?) {
                Some(pair) => ends.push(pair),
                None => {
                    return Err(value_error(format!(
                        "the edge {} lacks a node at one end",
                        edge(ends.len())?
                    )));
                }
            }
        }
        Ok(ends)
    }

    /// Large graphs number their nodes, and those need no Python object for each edge.
    fn ends_of_ids(
        &mut self,
        tails: &PyReadonlyArray1<'py, i64>,
        heads: &PyReadonlyArray1<'py, i64>,
    ) -> PyResult<Vec<(Node, Node)>> {
        let mut seen = HashMap::new();
        let mut node = |id: i64| -> PyResult<Node> {
            match seen.entry(id) {
                Entry::Occupied(known) => Ok(*known.get()),
                Entry::Vacant(new) => {
                    let number = self
                        .numbers
                        .call_method1("setdefault", (id, self.count))?
                        .extract()?;
                    self.count += usize::from(number == self.count);
                    Ok(*new.insert(Node(number)))
                }
            }
        };
        tails
            .as_array()
            .iter()
            .zip(heads.as_array())
            .map(|(&tail, &head)| Ok((node(tail)?, node(head)?)))
            .collect()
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
                .node(&object.str()?.to_string_lossy())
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

/// A column's values. An array would give NumPy's whole numbers, and nodes are to be Python's.
fn objects<'py>(column: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyIterator>> {
    if column.is_instance_of::<PyArray1<i64>>() {
        column.call_method0("tolist")?.try_iter()
    } else {
        column.try_iter()
    }
}
