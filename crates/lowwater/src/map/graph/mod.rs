//! A directed graph with a gain on each arc.

mod adjacency;
mod network;
mod solve;

use std::cmp::Reverse;
use std::panic::resume_unwind;
use std::thread;

use self::adjacency::{Adjacency, Arc, ArcList};
use crate::error::Error;
use crate::place::Node;
use crate::search::network::MAX_PLACES;

/// A smaller graph is built in less time than a thread takes to start.
const ARCS_FOR_TWO_THREADS: usize = 1 << 14;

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

impl Graph {
    /// A graph of the nodes `0..nodes`, from arcs given as (from, to, gain).
    ///
    /// # Errors
    ///
    /// There are no nodes or too many, or an arc names one that does not exist.
    pub fn new(nodes: usize, arcs: &[(Node, Node, i64)]) -> Result<Self, Error> {
        Self::build(nodes, arcs.iter().copied(), 1)
    }

    /// As [`new`](Self::new), for millions of arcs. `ends` has each one's `[from, to]`, and `gains`
    /// its gain. It uses up to two of `threads`, where 0 means one for each core.
    ///
    /// ```
    /// use lowwater::{Graph, Node};
    ///
    /// let graph = Graph::from_columns(3, &[[1, 2], [0, 1]], &[5, -2], 0)?;
    /// assert_eq!(graph.arcs().next(), Some((Node(0), Node(1), -2)));
    /// # Ok::<(), lowwater::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for `new`, or there is not one gain for each arc.
    pub fn from_columns(
        nodes: usize,
        ends: &[[u32; 2]],
        gains: &[i64],
        threads: usize,
    ) -> Result<Self, Error> {
        if gains.len() != ends.len() {
            return Err(Error::Impossible {
                quantity: "gains",
                allowed: "one for each arc",
            });
        }
        let arcs = ends
            .iter()
            .zip(gains)
            .map(|(&[from, to], &gain)| (Node(from as usize), Node(to as usize), gain));
        Self::build(nodes, arcs, threads)
    }

    fn build(nodes: usize, arcs: impl ArcList + Sync, threads: usize) -> Result<Self, Error> {
        if nodes == 0 {
            return Err(Error::Empty);
        }
        if nodes.max(arcs.len()) > MAX_PLACES {
            return Err(Error::TooManyPlaces);
        }
        let mut has_gains = false;
        for (from, to, gain) in arcs.clone() {
            if from.max(to).0 >= nodes {
                return Err(Error::NoSuchNode(from.max(to)));
            }
            has_gains |= gain > 0;
        }
        let reversed = || arcs.clone().map(|(from, to, gain)| (to, from, gain));
        let incoming = || Adjacency::new(nodes, reversed());
        let outgoing = || Adjacency::new(nodes, arcs.clone());
        let (incoming, outgoing) = if arcs.len() >= ARCS_FOR_TWO_THREADS && allows_two(threads) {
            side_by_side(incoming, outgoing)
        } else {
            (incoming(), outgoing())
        };
        Ok(Self {
            incoming: incoming?,
            outgoing: outgoing?,
            has_gains,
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

fn allows_two(threads: usize) -> bool {
    match threads {
        0 => thread::available_parallelism().is_ok_and(|cores| cores.get() > 1),
        _ => threads > 1,
    }
}

/// Runs `first` on this thread, and `second` on another if the system gives one.
fn side_by_side<T: Send>(first: impl Fn() -> T, second: impl Fn() -> T + Sync) -> (T, T) {
    thread::scope(|scope| {
        let helper = thread::Builder::new().spawn_scoped(scope, &second);
        let first = first();
        let second = match helper {
            Ok(helper) => helper.join().unwrap_or_else(|panic| resume_unwind(panic)),
            Err(_) => second(),
        };
        (first, second)
    })
}
