//! Whether the tile search is doing better than Dijkstra's method would.
//!
//! Each cell that improves for the first time earns the work that Dijkstra's method would spend on
//! it, and each visit spends some. The unit is that method's time for one cell of a grid. The
//! figures were fitted to the benchmarks' maps, and affect only the time.

use super::costs::Diagonals;
use super::row::SIDE;
use super::surface::Surface;
use super::tile::Visit;
use crate::error::Error;
use crate::memory;

/// The first tiles are visited often, before the front has straightened.
const ALLOWED_AT_FIRST: i64 = 5000;

pub(super) struct Work {
    allowed: i64,
    /// What a cell earns. It is more where moves differ in cost, since Dijkstra's method has to compute each.
    per_cell: i64,
    /// For each tile, how many more of its cells may earn.
    unpaid: Vec<u16>,
}

impl Work {
    pub(super) fn new<F: Surface>(tiles: usize) -> Result<Self, Error> {
        let unpaid = memory::filled(((SIDE - 1) * (SIDE - 1)) as u16, tiles)?;
        Ok(Self {
            allowed: ALLOWED_AT_FIRST,
            per_cell: if F::IS_LOSSES { 1 } else { 3 },
            unpaid,
        })
    }

    /// Returns the number of cells that earned.
    pub(super) fn add(&mut self, tile: usize, visit: &Visit) -> usize {
        let (copying, per_pass) = match visit.diagonals {
            Diagonals::Forbidden => (30, 4),
            Diagonals::AsStraight => (30, 6),
            Diagonals::Own => (50, 10),
        };
        let paid = self.unpaid[tile].min(visit.improved as u16);
        self.unpaid[tile] -= paid;
        let passing = per_pass * visit.passes as i64 / if visit.is_narrow { 2 } else { 1 };
        self.allowed += i64::from(paid) * self.per_cell - copying - passing;
        paid.into()
    }

    pub(super) fn is_spent(&self) -> bool {
        self.allowed < 0
    }
}
