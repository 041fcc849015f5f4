//! A directed graph with a gain on each arc.

use crate::search::{MAX_PLACES, Network};
use crate::{Error, Node, memory};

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
        arcs.clone().for_each(|(own, ..)| starts[own.0] += 1);
        (1..=nodes).for_each(|node| starts[node] += starts[node - 1]);
        let mut sorted = memory::filled((0, 0), starts[nodes])?;
        for (own, other, gain) in arcs.rev() {
            starts[own.0] -= 1;
            sorted[starts[own.0]] = (other.0 as u32, gain);
        }
        Ok(Self { starts, arcs: sorted })
    }

    #[inline]
    fn visit(&self, node: usize, mut visit: impl FnMut(usize, i64)) {
        self.arcs[self.starts[node]..self.starts[node + 1]]
            .iter()
            .for_each(|&(other, gain)| visit(other as usize, gain));
    }
}

impl Graph {
    /// A graph of the nodes `0..nodes`, from arcs given as (from, to, gain).
    ///
    /// # Errors
    ///
    /// There are no nodes or too many, or an arc names one that does not exist.
    pub fn new(nodes: usize, arcs: &[(Node, Node, i64)]) -> Result<Self, Error> {
        match arcs.iter().map(|&(from, to, _)| from.max(to)).find(|node| node.0 >= nodes) {
            _ if nodes == 0 => Err(Error::Empty),
            _ if nodes > MAX_PLACES => Err(Error::TooManyPlaces),
            Some(node) => Err(Error::NoSuchNode(node)),
            None => Ok(Self {
                incoming: Adjacency::new(nodes, arcs.iter().map(|&(from, to, gain)| (to, from, gain)))?,
                outgoing: Adjacency::new(nodes, arcs.iter().copied())?,
                has_gains: arcs.iter().any(|&(.., gain)| gain > 0),
            }),
        }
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

impl Network for Graph {
    fn len(&self) -> usize {
        self.nodes()
    }

    #[inline]
    fn moves_into(&self, to: usize, visit: impl FnMut(usize, i64)) {
        self.incoming.visit(to, visit);
    }

    #[inline]
    fn moves_from(&self, from: usize, visit: impl FnMut(usize, i64)) {
        self.outgoing.visit(from, visit);
    }

    fn has_potential(&self) -> bool {
        !self.has_gains
    }
}
