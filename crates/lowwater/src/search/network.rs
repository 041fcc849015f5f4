//! What the search asks of a map.

/// Places are numbered in 32 bits, and the last number means "none".
pub(crate) const MAX_PLACES: usize = u32::MAX as usize - 1;
pub(crate) const NONE: u32 = u32::MAX;

/// Numbered places and the moves between them. Nothing need be stored for a move.
pub(crate) trait Network: Sized {
    /// Every move can be taken back, and gains the `last_gain` of the place that it leaves.
    const IS_GRID: bool = false;

    fn len(&self) -> usize;

    /// Calls `visit` with the origin and the gain of each move into `to`.
    fn moves_into(&self, to: usize, visit: impl FnMut(usize, i64));

    /// Says that the moves into `to` will be asked for soon, for a network that stores them.
    fn prefetch_moves_into(&self, _to: usize) {}

    /// Calls `visit` with the end and the gain of each move out of `from`.
    fn moves_from(&self, from: usize, visit: impl FnMut(usize, i64));

    /// What is gained by ending the route at `goal`.
    fn last_gain(&self, _goal: usize) -> i64 {
        0
    }

    /// Whether `potential(from) >= potential(to) + gain` holds for every move.
    fn has_potential(&self) -> bool;

    /// At most `MAX_SLACK`.
    fn potential(&self, _place: usize) -> u64 {
        0
    }

    /// No more than `potential(from) - potential(to) - gain` for any move, unless it is 1.
    fn least_step(&self) -> u64 {
        1
    }

    /// The best gain of a move from `from` to `to`.
    fn gain(&self, from: usize, to: usize) -> Option<i64> {
        let mut best = None;
        self.moves_from(from, |end, gain| {
            best = best.max((end == to).then_some(gain))
        });
        best
    }
}
