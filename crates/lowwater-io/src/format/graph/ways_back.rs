//! Which two-way rows lack a row for their way back.
//!
//! Some tables have a row for each street, and others, as OSMnx's, one for each way along it. Both
//! mark a street as two-way, so only the rows themselves tell which kind a table is.

use lowwater::Node;

/// A street's two rows may differ in length by this share, through rounding.
const LENGTH_TOLERANCE: f64 = 0.01;

/// An arc from a row that is marked as two-way.
#[derive(Clone, Copy)]
pub(super) struct TwoWayArc {
    /// Its position among the arcs.
    pub(super) arc: usize,
    pub(super) from: Node,
    pub(super) to: Node,
    /// It tells parallel roads apart. It is 0 for an arc that is no road.
    pub(super) length: f64,
}

impl TwoWayArc {
    fn ends(&self) -> (usize, usize) {
        (self.from.0, self.to.0)
    }
}

/// The positions of the arcs whose way back must be added, in order.
pub(super) fn lacking(mut arcs: Vec<TwoWayArc>) -> Vec<usize> {
    arcs.sort_unstable_by(|a, b| a.ends().cmp(&b.ends()).then(a.length.total_cmp(&b.length)));
    // The shortest arc that runs the other way, and is at least so long.
    let opposite = |arc: &TwoWayArc, least_length: f64| {
        let ends = (arc.to.0, arc.from.0);
        let first =
            arcs.partition_point(|other| (other.ends(), other.length) < (ends, least_length));
        arcs.get(first).filter(|other| other.ends() == ends)
    };
    if arcs.iter().all(|arc| opposite(arc, 0.0).is_some()) {
        return Vec::new();
    }
    let has_way_back = |arc: &TwoWayArc| {
        let tolerance = arc.length * LENGTH_TOLERANCE;
        opposite(arc, arc.length - tolerance)
            .is_some_and(|other| other.length <= arc.length + tolerance)
    };
    let mut lacking: Vec<usize> = arcs
        .iter()
        .filter(|arc| !has_way_back(arc))
        .map(|arc| arc.arc)
        .collect();
    lacking.sort_unstable();
    lacking
}
