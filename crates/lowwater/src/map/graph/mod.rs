//! A directed graph with a gain on each arc.

mod network;
mod solve;

use std::cmp::Reverse;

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
    /// By the arcs' positions.
    times: Option<Vec<u64>>,
}

/// For each node, a run of its arcs.
#[derive(Clone, Debug)]
struct Adjacency {
    starts: Vec<usize>,
    arcs: Vec<Arc>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Arc {
    gain: i64,
    /// The node at its other end.
    other: u32,
    /// Where it stood among the arcs that the graph was made from.
    position: u32,
}

impl Adjacency {
    fn new(
        nodes: usize,
        arcs: impl DoubleEndedIterator<Item = (Node, Node, i64)> + ExactSizeIterator + Clone,
    ) -> Result<Self, Error> {
        let mut starts = memory::filled(0, nodes + 1)?;
        // A counting sort: first find where each node's run ends, then fill the runs backward.
        for (own, ..) in arcs.clone() {
            starts[own.0] += 1;
        }
        for node in 1..=nodes {
            starts[node] += starts[node - 1];
        }
        let mut sorted = memory::filled(Arc::default(), starts[nodes])?;
        for (position, (own, other, gain)) in arcs.enumerate().rev() {
            starts[own.0] -= 1;
            sorted[starts[own.0]] = Arc {
                gain,
                other: other.0 as u32,
                position: position as u32,
            };
        }
        Ok(Self {
            starts,
            arcs: sorted,
        })
    }

    #[inline]
    fn of(&self, node: usize) -> &[Arc] {
        &self.arcs[self.starts[node]..self.starts[node + 1]]
    }

    #[inline]
    fn visit(&self, node: usize, mut visit: impl FnMut(usize, i64)) {
        for arc in self.of(node) {
            visit(arc.other as usize, arc.gain);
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
        if nodes.max(arcs.len()) > MAX_PLACES {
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
            times: None,
        })
    }

    /// Every arc as (from, to, gain), in the order of their origins.
    pub fn arcs(&self) -> impl Iterator<Item = (Node, Node, i64)> {
        self.numbered_arcs().map(|(_, arc)| arc)
    }

    /// As [`arcs`](Self::arcs), each with its position among those that the graph was made from.
    pub fn numbered_arcs(&self) -> impl Iterator<Item = (usize, (Node, Node, i64))> {
        (0..self.nodes()).flat_map(|from| {
            let arcs = self.outgoing.of(from).iter();
            arcs.map(move |arc| {
                (
                    arc.position as usize,
                    (Node(from), Node(arc.other as usize), arc.gain),
                )
            })
        })
    }

    /// Gives each arc the time that it takes, in the order in which the graph was made.
    ///
    /// # Errors
    ///
    /// There is not one time for each arc, or a time passes 63 bits.
    pub fn with_times(self, times: Vec<u64>) -> Result<Self, Error> {
        if times.len() != self.outgoing.arcs.len()
            || times.iter().any(|&time| i64::try_from(time).is_err())
        {
            return Err(Error::Impossible {
                quantity: "times",
                allowed: "one for each arc, and within 63 bits",
            });
        }
        Ok(Self {
            times: Some(times),
            ..self
        })
    }

    /// The arcs' times by their positions, if they have been given.
    pub fn times(&self) -> Option<&[u64]> {
        self.times.as_deref()
    }

    /// The position of the arc that a route takes between two nodes. Of parallel arcs that is the
    /// one with the best gain, then the quickest, and then the first.
    pub fn best_arc(&self, from: Node, to: Node) -> Option<usize> {
        if from.0 >= self.nodes() {
            return None;
        }
        let time = |arc: &Arc| {
            self.times
                .as_ref()
                .map(|times| times[arc.position as usize])
        };
        let parallel = self
            .outgoing
            .of(from.0)
            .iter()
            .filter(|arc| arc.other as usize == to.0);
        parallel
            .min_by_key(|arc| (Reverse(arc.gain), time(arc)))
            .map(|arc| arc.position as usize)
    }

    /// The number of nodes.
    pub fn nodes(&self) -> usize {
        self.incoming.starts.len() - 1
    }

    /// The bytes that its arcs and their times take.
    pub fn bytes(&self) -> usize {
        let Adjacency { starts, arcs } = &self.outgoing;
        2 * (size_of_val(&starts[..]) + size_of_val(&arcs[..]))
            + self.times().map_or(0, size_of_val)
    }
}
