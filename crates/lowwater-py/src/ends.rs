//! Numbering the two columns of an edge list's ends.
//!
//! Columns of whole numbers or of texts are numbered without the GIL, and with no Python object for
//! an edge or a node. Any others are numbered object by object.

use lowwater::Node;
use lowwater_base::Error;
use lowwater_io::{EdgeTable, Name, NodeNames};
use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyIterator, PyString};

use crate::nodes::{Nodes, Numbering};
use crate::wording::{refusal, value_error};
use crate::work::detached;

/// Each row's two nodes.
type Ends = Vec<[u32; 2]>;

pub(crate) struct Numbered {
    pub count: usize,
    /// Of the nodes that have one.
    pub names: NodeNames,
    pub ends: Ends,
    kind: NodeKind,
}

/// What the nodes are to Python.
enum NodeKind {
    /// Each is its name, as an `int`.
    Ints,
    /// Each is its name, as a `str`.
    Strs,
    /// This gives the number of each.
    Objects(Py<PyDict>),
}

impl Numbered {
    /// `edges` is a `lowwater._edges.Edges`, and `edge` names the one in a row. `numbering` has the
    /// nodes that come first.
    pub(crate) fn ends<'py>(
        edges: &Bound<'py, PyAny>,
        table: &EdgeTable,
        numbering: Numbering<'py>,
        edge: impl Fn(usize) -> PyResult<String>,
    ) -> PyResult<Self> {
        let [from, to] = table.ends();
        let in_bulk = match Self::of_ids(edges, table)? {
            None => Self::of_texts(edges, table)?,
            of_ids => of_ids,
        };
        match in_bulk {
            Some(numbered) if numbering.count == 0 => Ok(numbered),
            Some(numbered) => numbered.after(numbering),
            None => {
                let column = |col: usize| objects(&edges.call_method1("column", (col,))?);
                Self::of_objects(column(from)?, column(to)?, numbering, edge)
            }
        }
    }

    fn of_ids(edges: &Bound<'_, PyAny>, table: &EdgeTable) -> PyResult<Option<Self>> {
        let [from, to] = table.ends();
        let ids = |col: usize| -> PyResult<Option<PyReadonlyArray1<'_, i64>>> {
            Ok(edges.call_method1("ids", (col,))?.extract().ok())
        };
        let Some((tails, heads)) = ids(from)?.zip(ids(to)?) else {
            return Ok(None);
        };
        let tails = tails.as_slice()?;
        let heads = heads.as_slice()?;
        let names_in = |row: usize| [Name::Whole(tails[row]), Name::Whole(heads[row])];
        let numbered = Self::of_names(edges.py(), table, tails.len(), names_in, NodeKind::Ints)?;
        numbered.map(Some).map_err(refusal)
    }

    fn of_texts(edges: &Bound<'_, PyAny>, table: &EdgeTable) -> PyResult<Option<Self>> {
        let [from, to] = table.ends();
        let Some((tails, heads)) = TextColumn::of(edges, from)?.zip(TextColumn::of(edges, to)?)
        else {
            return Ok(None);
        };
        let tails = tails.texts()?;
        let heads = heads.texts()?;
        let names_in = |row: usize| [tails.name(row), heads.name(row)];
        let numbered = Self::of_names(edges.py(), table, tails.len(), names_in, NodeKind::Strs)?;
        // A node is given back as it was spelt, and only its object keeps that.
        let is_as_spelt = |numbered: &Self| !numbered.names.has_respellings();
        Ok(Some(numbered.map_err(refusal)?).filter(is_as_spelt))
    }

    fn of_names<'n>(
        py: Python<'_>,
        table: &EdgeTable,
        rows: usize,
        names_in: impl Fn(usize) -> [Name<'n>; 2] + Send,
        kind: NodeKind,
    ) -> PyResult<Result<Self, Error>> {
        let numbered = detached(py, |signals| {
            let signals = signals.clone();
            let table = table.clone().watch(move |_| signals.poll());
            Ok(table.number_nodes(rows, names_in))
        })?;
        Ok(numbered.map(|(names, ends)| Self {
            count: names.count(),
            names,
            ends,
            kind,
        }))
    }

    fn of_objects<'py>(
        tails: Bound<'py, PyIterator>,
        heads: Bound<'py, PyIterator>,
        mut numbering: Numbering<'py>,
        edge: impl Fn(usize) -> PyResult<String>,
    ) -> PyResult<Self> {
        let py = tails.py();
        let mut ends = Vec::new();
        for (tail, head) in tails.zip(heads) {
            py.check_signals()?;
            let Some((from, to)) = numbering.node(tail?)?.zip(numbering.node(head?)?) else {
                let edge = edge(ends.len())?;
                return Err(value_error(format!(
                    "the edge {edge} lacks a node at one end"
                )));
            };
            ends.push([from, to].map(narrowed));
        }
        Ok(Self::by(numbering, ends))
    }

    /// Numbers the nodes again, after those that `numbering` has.
    fn after(mut self, mut numbering: Numbering<'_>) -> PyResult<Self> {
        let py = numbering.numbers.py();
        let mut ends = std::mem::take(&mut self.ends);
        let mut renumbered = Vec::with_capacity(self.count);
        for object in self.into_nodes(py)?.call_method0("objects")?.try_iter()? {
            py.check_signals()?;
            let node = numbering
                .node(object?)?
                .expect("a number or a text can be a node");
            renumbered.push(narrowed(node));
        }
        for node in ends.as_flattened_mut() {
            *node = renumbered[*node as usize];
        }
        Ok(Self::by(numbering, ends))
    }

    fn by(numbering: Numbering<'_>, ends: Ends) -> Self {
        Self {
            count: numbering.count,
            names: numbering.names,
            ends,
            kind: NodeKind::Objects(numbering.numbers.unbind()),
        }
    }

    /// `Nodes`, or a dict with the number of each node.
    pub(crate) fn into_nodes(self, py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
        match self.kind {
            NodeKind::Ints => Nodes::of_ints(self.names).into_bound_py_any(py),
            NodeKind::Strs => Nodes::of_strs(self.names).into_bound_py_any(py),
            NodeKind::Objects(numbers) => numbers.into_bound_py_any(py),
        }
    }
}

/// A graph with more nodes than 32 bits can count is refused for their count.
fn narrowed(node: Node) -> u32 {
    node.0 as u32
}

/// A column's values. An array would give NumPy's whole numbers, and nodes are to be Python's.
fn objects<'py>(column: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyIterator>> {
    if column.is_instance_of::<PyArray1<i64>>() {
        column.call_method0("tolist")?.try_iter()
    } else {
        column.try_iter()
    }
}

/// What [`Texts`] borrows from.
enum TextColumn<'py> {
    Arrow(PyReadonlyArray1<'py, u8>, PyReadonlyArray1<'py, i64>),
    Copied(String, Vec<i64>),
}

/// Texts one after another, with where each begins and where the last ends.
struct Texts<'a> {
    joined: &'a str,
    offsets: &'a [i64],
}

impl<'py> TextColumn<'py> {
    /// `None` unless it is a table's column, and holds nothing but `str`.
    fn of(edges: &Bound<'py, PyAny>, col: usize) -> PyResult<Option<Self>> {
        let texts = edges.call_method1("texts", (col,))?;
        if let Ok((bytes, offsets)) = texts.extract() {
            return Ok(Some(Self::Arrow(bytes, offsets)));
        }
        let Ok(objects) = texts.extract::<PyReadonlyArray1<'py, Py<PyAny>>>() else {
            return Ok(None);
        };
        let mut joined = String::new();
        let mut offsets = vec![0];
        for object in objects.as_slice()? {
            let string = object.bind(edges.py()).cast_exact::<PyString>().ok();
            let Some(text) = string.and_then(|string| string.to_str().ok()) else {
                return Ok(None);
            };
            joined.push_str(text);
            offsets.push(joined.len() as i64);
        }
        Ok(Some(Self::Copied(joined, offsets)))
    }

    fn texts(&self) -> PyResult<Texts<'_>> {
        Ok(match self {
            Self::Arrow(bytes, offsets) => Texts {
                joined: str::from_utf8(bytes.as_slice()?)
                    .map_err(|_| value_error("a column of names is not valid UTF-8"))?,
                offsets: offsets.as_slice()?,
            },
            Self::Copied(joined, offsets) => Texts { joined, offsets },
        })
    }
}

impl<'a> Texts<'a> {
    fn len(&self) -> usize {
        self.offsets.len() - 1
    }

    #[inline]
    fn name(&self, row: usize) -> Name<'a> {
        Name::of(&self.joined[self.offsets[row] as usize..self.offsets[row + 1] as usize])
    }
}
