//! A graph as it was read, with the names of its nodes.

use std::borrow::Cow;
use std::collections::HashMap;

use lowwater::{Graph, Node};

use crate::error::quoted;
use crate::{Error, Options, printable};

/// A graph from an input, with the names of its nodes.
#[derive(Clone, Debug)]
pub struct NamedGraph {
    pub(crate) graph: Graph,
    pub(crate) names: Names,
    pub(crate) places: u8,
    pub(crate) notes: Vec<String>,
}

#[derive(Clone, Debug)]
pub(crate) enum Names {
    /// DIMACS: the numbers from 1.
    Numbers,
    /// In the order of their first appearance.
    Listed(Vec<String>),
}

impl NamedGraph {
    /// The graph, with gains in units of `10^-places`.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// The number of decimal places that the gains are held with.
    pub fn places(&self) -> u8 {
        self.places
    }

    /// A node's name, exactly as the input has it. It is empty for a node of some other graph.
    pub fn name(&self, node: Node) -> Cow<'_, str> {
        match &self.names {
            Names::Numbers if node.0 < self.graph.nodes() => (node.0 + 1).to_string().into(),
            Names::Numbers => "".into(),
            Names::Listed(names) => names.get(node.0).map_or("", String::as_str).into(),
        }
    }

    /// The node with this name.
    ///
    /// # Errors
    ///
    /// There is none. The refusal suggests the nearest name.
    pub fn node(&self, name: &str) -> Result<Node, Error> {
        let unknown = || Error::bad(format!("the graph has no node {}", quoted(name)));
        let Names::Listed(names) = &self.names else {
            let number = name.parse().ok().filter(|number| (1..=self.graph.nodes()).contains(number));
            return number
                .map(|number| Node(number - 1))
                .ok_or_else(|| unknown().help(format!("its nodes are numbered from 1 to {}", self.graph.nodes())));
        };
        names.iter().position(|known| known == name).map(Node).ok_or_else(|| {
            let wanted = name.to_lowercase();
            let alike = names
                .iter()
                .filter(|known| known.len() < 2 * name.len() + 8)
                .map(|known| (strsim::jaro_winkler(&known.to_lowercase(), &wanted), known));
            match alike.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|&(likeness, _)| likeness > 0.7) {
                Some((_, nearest)) => unknown().help(format!("did you mean {}?", quoted(nearest))),
                None => unknown().help(format!(
                    "its first nodes are {}",
                    names.iter().take(5).map(|name| quoted(name)).collect::<Vec<_>>().join(", ")
                )),
            }
        })
    }

    /// What was skipped, assumed or rounded, in sentences that are safe to print.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        self.notes.iter().map(|note| printable(note))
    }
}

/// Numbers names as they appear.
#[derive(Default)]
pub(crate) struct Interner {
    numbers: HashMap<String, usize>,
    /// Roughly the memory that they take.
    pub(crate) bytes: usize,
}

impl Interner {
    pub(crate) fn node(&mut self, name: &str) -> Result<Node, Error> {
        if let Some(&number) = self.numbers.get(name) {
            return Ok(Node(number));
        }
        let (next, mut owned) = (self.numbers.len(), String::new());
        self.bytes += name.len() + 96;
        let room = self.numbers.try_reserve(1).and_then(|()| owned.try_reserve_exact(name.len()));
        room.map_err(|_| lowwater::Error::OutOfMemory { bytes: self.bytes })?;
        self.numbers.insert(owned + name, next);
        Ok(Node(next))
    }

    pub(crate) fn finish(self, options: &Options) -> Result<Vec<String>, Error> {
        let mut names = Vec::new();
        options.reserve(&mut names, self.numbers.len())?;
        names.resize(self.numbers.len(), String::new());
        self.numbers.into_iter().for_each(|(name, number)| names[number] = name);
        Ok(names)
    }
}
