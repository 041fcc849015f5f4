//! What the search for a trip asks of a map.

/// A move, seen from one of its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The place at its other end.
    pub(crate) other: usize,
    /// On a grid, the gain of the cell that it enters.
    pub(crate) gain: i64,
    pub(crate) time: u64,
    /// On a graph, the arc's position.
    pub(crate) arc: Option<u32>,
}

/// Numbered places, and moves that take time. It is used as `dyn`, so that the searches are compiled
/// once for all maps.
pub trait Timed {
    fn places(&self) -> usize;

    /// Always in the same order.
    fn moves_from(&self, from: usize, visit: &mut dyn FnMut(Move));

    fn moves_into(&self, to: usize, visit: &mut dyn FnMut(Move));

    /// The least time that a move takes, or less. Searches take places that are this close in one batch.
    fn least_time(&self) -> u64 {
        0
    }

    /// A potential that accounts for every gain but a lap's. A map knows one for all places or for none.
    fn potential(&self, _place: usize) -> Option<u64> {
        None
    }
}
