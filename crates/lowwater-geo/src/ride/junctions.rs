//! Which roads meet at each node.

use lowwater::Node;

/// One end of a road, as it is seen from the node there.
#[derive(Clone, Copy)]
pub(super) struct Arm {
    /// The road's position in the list.
    pub(super) road: usize,
    /// The node at its other end.
    pub(super) far_end: Node,
}

/// The arms of each node, whichever way their roads are driven.
pub(super) struct Junctions(Vec<Vec<Arm>>);

impl Junctions {
    /// `ends` has the two nodes of each road.
    pub(super) fn new(nodes: usize, ends: impl Iterator<Item = (Node, Node)>) -> Self {
        let mut arms = vec![Vec::new(); nodes];
        for (road, (from, to)) in ends.enumerate() {
            arms[from.0].push(Arm { road, far_end: to });
            arms[to.0].push(Arm {
                road,
                far_end: from,
            });
        }
        Self(arms)
    }

    pub(super) fn nodes(&self) -> impl Iterator<Item = Node> + use<> {
        (0..self.0.len()).map(Node)
    }

    pub(super) fn arms(&self, node: Node) -> &[Arm] {
        &self.0[node.0]
    }

    /// Whether the node's open roads, apart from loops, all lead to or from one other node.
    pub(super) fn is_dead_end(&self, node: Node, is_open: impl Fn(usize) -> bool) -> bool {
        let open = self.arms(node).iter().filter(|arm| is_open(arm.road));
        let mut neighbours = open.map(|arm| arm.far_end).filter(|&end| end != node);
        neighbours
            .next()
            .is_some_and(|first| neighbours.all(|other| other == first))
    }
}
