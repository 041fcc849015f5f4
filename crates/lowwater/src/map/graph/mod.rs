//! A directed graph with a gain on each arc.

mod network;
mod solve;

use crate::error::Error;
use crate::memory;
use crate::place::Node;
use crate::search::network::MAX_PLACES;

/// A map of nodes and directed arcs. The traveller receives an arc's gain on following it, and of
/// parallel arcs the best counts. The floor is 0 by default, and there is no default start or goal.
///
/// ```
/// use lowwater::{Graph, Node, Problem, Rules};
///
/// // A charger at node 1 gives 3 a lap.
/// let [depot, charger, summit] = [0, 1, 2].map(Node);
/// let graph = Graph::new(3, &[(depot, charger, -2), (charger, charger, 3), (charger, summit, -10)])?;
/// let rules = Rules::new().start(depot).goal(summit).cap(10);
/// let solution = Problem::new(&graph, &rules)?.solve()?.solution().expect("there is a route");
/// assert_eq!(solution.least_start(), 2);
/// assert_eq!(solution.route().legs().map(|leg| leg.repeat()).collect::<Vec<_>>(), [1, 4, 1]);
/// # Ok::<(), lowwater::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Graph {
    incoming: Adjacency,
    outgoing: Adjacency,
    has_gains: bool,
}

/// For each node, a run of (the node at the arc's other end, the gain).
#[derive(Clone, Debug)]
struct Adjacency {
    starts: Vec<usize>,
    arcs: Vec<(u32, i64)>,
}

impl Adjacency {
    fn new(nodes: usize, arcs: impl DoubleEndedIterator<Item = (Node, Node, i64)> + Clone) -> Result<Self, Error> {
        let mut starts = memory::filled(0, nodes + 1)?;
        // A counting sort: first find where each node's run ends, then fill the runs backward.
        for (own, ..) in arcs.clone() {
            starts[own.0] += 1;
        }
        for node in 1..=nodes {
            starts[node] += starts[node - 1];
        }
        let mut sorted = memory::filled((0, 0), starts[nodes])?;
        for (own, other, gain) in arcs.rev() {
            starts[own.0] -= 1;
            sorted[starts[own.0]] = (other.0 as u32, gain);
        }
        Ok(Self { starts, arcs: sorted })
    }

    #[inline]
    fn visit(&self, node: usize, mut visit: impl FnMut(usize, i64)) {
        for &(other, gain) in &self.arcs[self.starts[node]..self.starts[node + 1]] {
            visit(other as usize, gain);
        }
    }
}

impl Graph {
    /// A graph of the nodes `0..nodes`, from arcs given as (from, to, gain).
    ///
    /// # Errors
    ///
    /// There are no nodes or too many, or an arc names one that does not exist.
    pub fn new(nodes: usize, arcs: &[(Node, Node, i64)]) -> Result<Self, Error> {
        if nodes == 0 {
            return Err(Error::Empty);
        }
        if nodes > MAX_PLACES {
            return Err(Error::TooManyPlaces);
        }
        for &(from, to, _) in arcs {
            if from.max(to).0 >= nodes {
                return Err(Error::NoSuchNode(from.max(to)));
            }
        }
        Ok(Self {
            incoming: Adjacency::new(nodes, arcs.iter().map(|&(from, to, gain)| (to, from, gain)))?,
            outgoing: Adjacency::new(nodes, arcs.iter().copied())?,
            has_gains: arcs.iter().any(|&(.., gain)| gain > 0),
        })
    }

    /// Every arc as (from, to, gain), in the order of their origins.
    pub fn arcs(&self) -> impl Iterator<Item = (Node, Node, i64)> {
        let Adjacency { starts, arcs } = &self.outgoing;
        let from = move |node: usize| {
            arcs[starts[node]..starts[node + 1]].iter().map(move |&(to, gain)| (Node(node), Node(to as usize), gain))
        };
        (0..self.nodes()).flat_map(from)
    }

    /// The number of nodes.
    pub fn nodes(&self) -> usize {
        self.incoming.starts.len() - 1
    }
}
