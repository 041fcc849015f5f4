//! A graph as it was read, with the names of its nodes.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use lowwater::{Graph, Node};
use lowwater_base::{Decimal, Error, Note, quoted};

use super::growth::{filled, reserved};
use super::names::{NAME_BYTES, NodeNames};
use super::roads::{Road, Roads};
use crate::{Geography, Options, Sheet};

/// A graph from an input, with the names of its nodes.
#[derive(Clone, Debug)]
pub struct NamedGraph {
    graph: Graph,
    names: Names,
    decimals: u8,
    time_decimals: u8,
    /// The same graph with 1, 2, … decimal places, each made when a rule first needs it.
    rescaled: [OnceLock<Graph>; Decimal::MAX_DECIMALS as usize],
    /// With these, the arcs' gains depend on the vehicle.
    pub roads: Option<Arc<Roads>>,
    /// The row of the input that each arc comes from. It is empty where each row is one arc.
    rows: Vec<usize>,
    pub(crate) notes: Vec<Note>,
}

#[derive(Clone, Debug)]
pub(crate) enum Names {
    /// The numbers from 1, as in DIMACS.
    Numbers,
    /// In the order of their first appearance.
    Listed(NodeNames),
}

impl NamedGraph {
    pub(crate) fn new(graph: Graph, names: Names, decimals: u8, notes: Vec<Note>) -> Self {
        Self {
            graph,
            names,
            decimals,
            time_decimals: 0,
            rescaled: Default::default(),
            roads: None,
            rows: Vec::new(),
            notes,
        }
    }

    /// A graph whose nodes are named by the numbers from 1. `ends` gives each arc as (from, to),
    /// and the cells of `gains` are their gains, in the same order.
    ///
    /// # Errors
    ///
    /// There are no nodes, or an arc names one that does not exist or has no gain.
    pub fn numbered(nodes: usize, ends: &[(Node, Node)], gains: &Sheet) -> Result<Self, Error> {
        let mut cells = gains.grid().iter();
        let mut arcs = reserved(ends.len())?;
        for &(from, to) in ends {
            let gain = cells
                .next()
                .flatten()
                .ok_or_else(|| Error::bad("an arc has no gain"))?;
            arcs.push((from, to, gain));
        }
        Ok(Self::new(
            Graph::new(nodes, &arcs)?,
            Names::Numbers,
            gains.decimals(),
            gains.notes.clone(),
        ))
    }

    /// Roads between nodes that are named by the numbers from 1.
    ///
    /// # Errors
    ///
    /// There are no nodes, or a road names one that does not exist.
    pub fn of_roads(nodes: usize, roads: Vec<Road>) -> Result<Self, Error> {
        Self::of_named_roads(nodes, roads, Names::Numbers, &Options::new().threads(1))
    }

    pub(crate) fn of_named_roads(
        nodes: usize,
        roads: Vec<Road>,
        names: Names,
        options: &Options,
    ) -> Result<Self, Error> {
        let mut ends = reserved(roads.len())?;
        ends.extend(roads.iter().map(|road| narrowed([road.from, road.to])));
        let gains = filled(0, roads.len())?;
        let graph = Graph::from_columns(nodes, &ends, &gains, options.thread_count())?;
        Ok(Self {
            roads: Some(Arc::new(Roads::new(roads))),
            ..Self::new(graph, names, 0, Vec::new())
        })
    }

    /// The arcs in their order, if they are roads. Their gains then depend on the vehicle, and are 0
    /// in [`graph`](Self::graph).
    pub fn roads(&self) -> Option<&[Road]> {
        self.roads.as_ref().map(|roads| &roads.list[..])
    }

    /// Gives each arc, in their order, the time in a cell of `times`.
    ///
    /// # Errors
    ///
    /// A time is missing or negative.
    pub fn with_times(self, times: &Sheet) -> Result<Self, Error> {
        self.with_repeated_times(times, &[])
    }

    /// As `with_times`, where the last arcs take the times of those at the positions `repeated`.
    pub(crate) fn with_repeated_times(
        mut self,
        times: &Sheet,
        repeated: &[usize],
    ) -> Result<Self, Error> {
        let mut units = reserved(times.grid().rows() * times.grid().cols() + repeated.len())?;
        for (position, time) in times.grid().iter().enumerate() {
            let time = time.and_then(|time| u64::try_from(time).ok());
            units.push(time.ok_or_else(|| {
                Error::bad(format!(
                    "the time of arc {} must be 0 or more",
                    position + 1
                ))
            })?);
        }
        for &position in repeated {
            units.push(units[position]);
        }
        // Times are read as costs are.
        if times.notes.contains(&Note::CostsRoundedUp) {
            self.notes.push(Note::TimesRoundedUp);
        }
        let graph = self.graph.with_times(units)?;
        Ok(Self {
            graph,
            time_decimals: times.decimals(),
            rescaled: Default::default(),
            ..self
        })
    }

    /// Says which row of the input each arc comes from, where a row may be two arcs or none.
    #[must_use]
    pub fn with_rows(self, rows: Vec<usize>) -> Self {
        Self { rows, ..self }
    }

    /// What was given to [`with_rows`](Self::with_rows).
    pub fn rows(&self) -> &[usize] {
        &self.rows
    }

    /// The row of the input that an arc comes from, counted from 0.
    pub fn row(&self, arc: usize) -> usize {
        self.rows.get(arc).copied().unwrap_or(arc)
    }

    /// The number of decimal places that the graph's times are held with.
    pub fn time_decimals(&self) -> u8 {
        self.time_decimals
    }

    /// The graph, with gains in units of `10^-decimals`.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// The number of decimal places that the gains are held with.
    pub fn decimals(&self) -> u8 {
        self.decimals
    }

    /// About the memory that it takes.
    pub fn bytes(&self) -> usize {
        let names = match &self.names {
            Names::Numbers => 0,
            // Long names are rare, and adding up millions would slow every question.
            Names::Listed(names) => names.count() * NAME_BYTES,
        };
        let geography = self.geography().map_or(0, Geography::bytes);
        self.graph.bytes()
            + names
            + geography
            + size_of_val(self.rows())
            + self.roads().map_or(0, size_of_val)
    }

    /// The most that a copy with other gains takes, with the lists that it is made from.
    pub fn bytes_of_a_copy(&self) -> usize {
        self.graph
            .bytes()
            .saturating_mul(if self.roads.is_some() { 3 } else { 2 })
    }

    /// The graph with its gains held to this many decimal places, which are at least its own.
    pub fn with_decimals(&self, decimals: u8) -> Result<&Graph, Error> {
        if decimals == self.decimals {
            return Ok(&self.graph);
        }
        let too_wide = || {
            Error::bad(format!(
                "with {decimals} decimal places, the gains no longer fit in 64 bits"
            ))
        };
        let kept = self
            .rescaled
            .get(usize::from(decimals) - 1)
            .ok_or_else(too_wide)?;
        if let Some(graph) = kept.get() {
            return Ok(graph);
        }
        let count = self.graph.arcs().count();
        let mut arcs = reserved(count)?;
        arcs.resize(count, (Node(0), Node(0), 0));
        for (position, (from, to, gain)) in self.graph.numbered_arcs() {
            arcs[position] = (
                from,
                to,
                Decimal::new(gain, self.decimals)
                    .units(decimals)
                    .ok_or_else(too_wide)?,
            );
        }
        let mut graph = Graph::new(self.graph.nodes(), &arcs)?;
        if let Some(times) = self.graph.times() {
            graph = graph.with_times(times.to_vec())?;
        }
        Ok(kept.get_or_init(|| graph))
    }

    /// A node's name, in its plain form. It is empty for a node of some other graph.
    pub fn name(&self, node: Node) -> Cow<'_, str> {
        match &self.names {
            Names::Numbers if node.0 < self.graph.nodes() => (node.0 + 1).to_string().into(),
            Names::Numbers => "".into(),
            Names::Listed(names) => names.name(node).text(),
        }
    }

    /// The node with this name, in any spelling.
    pub fn find(&self, name: &str) -> Option<Node> {
        match &self.names {
            Names::Numbers => {
                let node = name.parse::<usize>().ok()?.checked_sub(1)?;
                (node < self.graph.nodes()).then_some(Node(node))
            }
            Names::Listed(names) => names.find(name),
        }
    }

    /// As [`find`](Self::find).
    ///
    /// # Errors
    ///
    /// There is none. The refusal suggests the nearest name.
    pub fn node(&self, name: &str) -> Result<Node, Error> {
        self.find(name).ok_or_else(|| {
            let help = match &self.names {
                Names::Numbers => {
                    format!("its nodes are numbered from 1 to {}", self.graph.nodes())
                }
                Names::Listed(names) => names.suggestion(name),
            };
            Error::bad(format!("the graph has no node {}", quoted(name))).help(help)
        })
    }

    /// What was skipped, assumed or rounded.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }
}

/// An arc's ends as [`Graph::from_columns`] takes them. A node past 32 bits becomes one that no graph has.
#[inline]
pub(crate) fn narrowed(ends: [Node; 2]) -> [u32; 2] {
    ends.map(|node| u32::try_from(node.0).unwrap_or(u32::MAX))
}
