//! Whether the tile search is doing better than Dijkstra's method would.
//!
//! Each cell that improves for the first time earns the work that Dijkstra's method would spend on
//! it, and each visit spends some. The unit is that method's time for one cell of a maze. The
//! figures were fitted to the benchmarks' maps, and affect only the time.

use super::relax::Diagonals;
use super::row::SIDE;
use crate::error::Error;
use crate::memory;

/// The first tiles are visited often, before the front has straightened.
const ALLOWED_AT_FIRST: i64 = 10_000;
/// With more tiles than this waiting, Dijkstra's method would be missing the cache.
const LONG_FRONT: usize = 12;

/// What a visit to a tile took and achieved.
pub(super) struct Visit {
    pub(super) diagonals: Diagonals,
    pub(super) passes: usize,
    pub(super) improved: usize,
}

pub(super) struct Work {
    allowed: i64,
    /// What a cell earns on a short front.
    per_cell: i64,
    /// For each tile, how many more of its cells may earn.
    unpaid: Vec<u16>,
}

impl Work {
    /// Where moves differ in cost, Dijkstra's method has to compute each of them.
    pub(super) fn new(tiles: usize, is_same_cost_out: bool) -> Result<Self, Error> {
        let unpaid = memory::filled(((SIDE - 1) * (SIDE - 1)) as u16, tiles)?;
        Ok(Self { allowed: ALLOWED_AT_FIRST, per_cell: if is_same_cost_out { 1 } else { 2 }, unpaid })
    }

    /// Returns the number of cells that earned.
    pub(super) fn add(&mut self, tile: usize, visit: &Visit, tiles_waiting: usize) -> usize {
        let (copying, per_pass) = match visit.diagonals {
            Diagonals::Forbidden => (45, 6),
            Diagonals::AsStraight => (45, 9),
            Diagonals::Own => (70, 14),
        };
        let paid = self.unpaid[tile].min(visit.improved as u16);
        self.unpaid[tile] -= paid;
        let per_cell = if tiles_waiting > LONG_FRONT { 3 * self.per_cell } else { self.per_cell };
        self.allowed += i64::from(paid) * per_cell - copying - per_pass * visit.passes as i64;
        paid.into()
    }

    pub(super) fn is_spent(&self) -> bool {
        self.allowed < 0
    }
}
