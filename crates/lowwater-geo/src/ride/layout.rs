//! Where the nodes of a road network lie, and which way each road's line runs.
//!
//! A table may store a line from either end: both rows of a two-way street often share one. So a line's order is not
//! trusted. A node lies where its roads' lines meet, and each line is turned to fit its nodes.

use lowwater::Node;

use super::{Line, LonLat};

/// In metres. A line that ends further than this from its node is not that road's.
const FURTHEST_FROM_NODE: f64 = 100.0;
/// In metres. A smaller difference is rounding.
const CLEAR_DIFFERENCE: f64 = 0.1;

/// A road network on the Earth.
#[derive(Clone, Debug)]
pub struct Layout {
    /// A node with no road has no position.
    positions: Vec<Option<LonLat>>,
    lines: Vec<Line>,
}

/// A road whose line does not reach one of its nodes.
#[derive(Clone, Copy, Debug)]
pub struct Misfit {
    /// The road's position in the list.
    pub road: usize,
    /// The metres between its line's end and that of the node's other roads.
    pub distance: f64,
}

/// One of the two ends of a node's first line, as the node's position.
#[derive(Clone, Copy)]
struct Candidate {
    position: LonLat,
    /// The metres from here to the nearer end of each of the node's lines, added up.
    miss: f64,
}

impl Layout {
    /// The layout of so many nodes, with a line for each of the roads that join these `ends`.
    ///
    /// # Errors
    ///
    /// The lines of the roads at some node do not meet.
    pub fn new(nodes: usize, ends: &[(Node, Node)], mut lines: Vec<Line>) -> Result<Self, Misfit> {
        let mut positions = junctions(nodes, ends, &lines);
        for (road, (line, &(from, to))) in lines.iter_mut().zip(ends).enumerate() {
            let miss = |node: Node, end: LonLat| {
                positions[node.0].map_or(0.0, |position| position.distance_to(end))
            };
            let as_written = miss(from, line.start()).max(miss(to, line.end()));
            let backward = miss(from, line.end()).max(miss(to, line.start()));
            if backward < as_written {
                line.reverse();
            }
            let distance = as_written.min(backward);
            if distance > FURTHEST_FROM_NODE {
                return Err(Misfit { road, distance });
            }
            positions[from.0].get_or_insert(line.start());
            positions[to.0].get_or_insert(line.end());
        }
        Ok(Self { positions, lines })
    }

    /// Where a node lies, if it has a road.
    pub fn position(&self, node: Node) -> Option<LonLat> {
        self.positions[node.0]
    }

    /// Each road's line, from where the road begins.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The node that is nearest to a position, with its distance in metres.
    pub fn nearest_node(&self, to: LonLat) -> Option<(Node, f64)> {
        let distances = self.positions.iter().enumerate();
        distances
            .filter_map(|(node, &position)| Some((Node(node), position?.distance_to(to))))
            .min_by(|a, b| a.1.total_cmp(&b.1))
    }

    pub(super) fn node_count(&self) -> usize {
        self.positions.len()
    }
}

/// The positions of the nodes at which lines meet at one end only. A dead end has none yet, since either would fit.
fn junctions(nodes: usize, ends: &[(Node, Node)], lines: &[Line]) -> Vec<Option<LonLat>> {
    let mut candidates: Vec<Option<[Candidate; 2]>> = vec![None; nodes];
    for (line, &(from, to)) in lines.iter().zip(ends) {
        let own = [line.start(), line.end()].map(|position| Candidate {
            position,
            miss: 0.0,
        });
        for node in [from, to] {
            for candidate in candidates[node.0].get_or_insert(own) {
                let to_start = candidate.position.distance_to(line.start());
                let to_end = candidate.position.distance_to(line.end());
                candidate.miss += to_start.min(to_end);
            }
        }
    }
    let better = |[first, second]: [Candidate; 2]| {
        let is_clear = (first.miss - second.miss).abs() > CLEAR_DIFFERENCE;
        let best = if first.miss < second.miss {
            first
        } else {
            second
        };
        is_clear.then_some(best.position)
    };
    let junction = |pair: Option<[Candidate; 2]>| pair.and_then(better);
    candidates.into_iter().map(junction).collect()
}
