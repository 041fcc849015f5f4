//! A visit to a tile: copy it out of the table, relax it until nothing changes, and copy it back.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use fearless_simd::Simd;

use super::costs::{Costs, Placement, TileCells};
use super::relax::{Diagonals, PassRules, pass};
use super::row::{Line, SIDE, Square, transpose};
use super::surface::Surface;
use super::tiling::Area;
use crate::map::grid::layers::as_float;
use crate::map::grid::{Cell, with_cells};
use crate::rules::Moves;
use crate::slack::NO_ROUTE;

/// Slacks under this are exact as floats, and so is their sum with any cost that is under it too.
pub(super) const FLOAT_LIMIT: u64 = 1 << 52;
/// Adding this to a whole number under it leaves the number in the float's low bits. Unlike a cast,
/// that can be done on vectors.
const SHIFT: f64 = FLOAT_LIMIT as f64;

/// A tile as it lies, or with its rows and columns swapped so that sweeps go right and left.
#[derive(Default)]
struct View {
    cells: TileCells,
    costs: Costs,
    slacks: Square,
}

/// The buffers for one visit, which fit the processor's nearest cache.
#[derive(Default)]
pub(super) struct Tile {
    upright: View,
    transposed: View,
    /// The upright slacks as they were loaded.
    before: Square,
    /// The slacks on their way between the table, which is read a cell at a time, and vectors.
    whole: [[u64; SIDE]; SIDE],
}

impl Tile {
    /// Off the map there are walls.
    #[inline(always)]
    pub(super) fn load<S: Simd>(
        &mut self,
        simd: S,
        surface: &impl Surface,
        table: &[AtomicU64],
        area: &Area,
    ) {
        let grid = surface.grid();
        let view = &mut self.upright;
        if area.rows.len() < SIDE || area.cols.len() < SIDE {
            view.cells.values = [Line([f64::NAN; SIDE]); SIDE];
            self.whole = [[NO_ROUTE; SIDE]; SIDE];
        }
        touch(area.places().map(|places| &table[places]), |slack| {
            slack.load(Relaxed)
        });
        with_cells!(&grid.cells, layout => touch(area.rows.clone().map(|row| &layout.row(row)[area.cols.clone()]), |&cell| cell));
        for (whole, places) in self.whole.iter_mut().zip(area.places()) {
            convert(&table[places], whole, |slack| slack.load(Relaxed));
        }
        for (line, whole) in view.slacks.iter_mut().zip(&self.whole) {
            convert(whole, &mut line.0, |&slack| to_float(slack));
        }
        with_cells!(&grid.cells, layout => {
            for (line, row) in view.cells.values.iter_mut().zip(area.rows.clone()) {
                load_values(&layout.row(row)[area.cols.clone()], grid.wall, surface.datum(), line);
            }
        });
        self.before = view.slacks;
        transpose(simd, &view.cells.values, &mut self.transposed.cells.values);
        if let Some(cover) = surface.cover() {
            touch(area.places().map(|places| &cover[places]), |&cell| cell);
            for (line, places) in view.cells.cover.iter_mut().zip(area.places()) {
                convert(&cover[places], &mut line.0, |&cell| f64::from(cell));
            }
            transpose(simd, &view.cells.cover, &mut self.transposed.cells.cover);
        }
    }

    /// Finds the cost of every move, and returns the rules for relaxing this tile.
    #[inline(always)]
    pub(super) fn find_costs<S: Simd, F: Surface>(
        &mut self,
        simd: S,
        surface: &F,
        area: &Area,
        moves: Moves,
        cap: Option<f64>,
    ) -> PassRules {
        let mut has_walls = false;
        if moves == Moves::Eight && surface.grid().wall.is_some() {
            for line in &self.upright.cells.values {
                has_walls |= line
                    .0
                    .iter()
                    .fold(false, |found, value| found | value.is_nan());
            }
        }
        let diagonals = match moves {
            Moves::Eight if F::SAME_COST_OUT && !has_walls => Diagonals::AsStraight,
            Moves::Eight => Diagonals::Own,
            _ => Diagonals::Forbidden,
        };
        for (view, is_transposed) in [(&mut self.upright, false), (&mut self.transposed, true)] {
            let placement = Placement {
                top: area.rows.start,
                is_transposed,
            };
            // Each `vectorize` is a call. Inlined all together, an unoptimised build overflows its stack.
            simd.vectorize(
                #[inline(always)]
                || {
                    view.costs
                        .fill_straight(simd, surface, &view.cells, placement)
                },
            );
            if diagonals == Diagonals::Own {
                simd.vectorize(
                    #[inline(always)]
                    || {
                        view.costs
                            .fill_diagonals(simd, surface, &view.cells, placement, has_walls)
                    },
                );
            }
        }
        PassRules {
            diagonals,
            has_gains: F::HAS_GAINS,
            cap,
        }
    }

    /// Passes over the two views in turn until no move improves a cell. Returns the number of passes.
    #[inline(always)]
    pub(super) fn relax<S: Simd>(&mut self, simd: S, rules: PassRules) -> usize {
        // With straight moves alone, a pass leaves nothing for a second one in the same view.
        let quiet_needed = if rules.diagonals == Diagonals::Forbidden {
            1
        } else {
            2
        };
        let mut view = &mut self.upright;
        let mut other = &mut self.transposed;
        let mut passes = 0;
        let mut quiet = 0;
        loop {
            let fell = pass(simd, &mut view.slacks, &view.costs, rules);
            quiet = if fell { 0 } else { quiet + 1 };
            passes += 1;
            if quiet >= quiet_needed && passes >= 2 {
                // The last pass changed nothing, so the two views agree.
                return passes;
            }
            transpose(simd, &view.slacks, &mut other.slacks);
            (view, other) = (other, view);
        }
    }

    /// Returns how many cells improved. Writes nothing, and returns `None`, if a slack is too large
    /// to be exact.
    #[inline(always)]
    pub(super) fn store(&mut self, table: &[AtomicU64], area: &Area) -> Option<usize> {
        let mut improved = 0;
        let mut is_inexact = false;
        for (line, old_line) in self.upright.slacks.iter().zip(&self.before) {
            for (&slack, &old) in line.0.iter().zip(&old_line.0) {
                improved += usize::from(slack < old);
                is_inexact |= (slack != f64::INFINITY) & (slack >= SHIFT);
            }
        }
        if is_inexact {
            return None;
        }
        for (whole, line) in self.whole.iter_mut().zip(&self.upright.slacks) {
            convert(&line.0, whole, |&slack| to_slack(slack));
        }
        for (row, (whole, places)) in self.whole.iter().zip(area.places()).enumerate() {
            let cells = &table[places];
            let is_edge = row == 0 || row == SIDE - 1;
            // The other thread may be lowering the cells that this tile shares, but no others.
            let lower = |col: usize| {
                if let Some(cell) = cells
                    .get(col)
                    .filter(|cell| whole[col] < cell.load(Relaxed))
                {
                    cell.fetch_min(whole[col], Relaxed);
                }
            };
            if is_edge || cells.len() < SIDE {
                (0..SIDE).for_each(lower);
            } else {
                lower(0);
                (1..SIDE - 1).for_each(|col| cells[col].store(whole[col], Relaxed));
                lower(SIDE - 1);
            }
        }
        Some(improved)
    }

    /// The least key, which is slack plus potential, among the improved cells that this tile shares
    /// with the one at this offset. Infinity if none improved.
    #[inline(always)]
    pub(super) fn least_shared_key(
        &self,
        surface: &impl Surface,
        (down, across): (isize, isize),
    ) -> f64 {
        let shared = |offset: isize| match offset {
            -1 => 0..1,
            0 => 0..SIDE,
            _ => SIDE - 1..SIDE,
        };
        let mut least = f64::INFINITY;
        for row in shared(down) {
            for col in shared(across) {
                let slack = self.upright.slacks[row].0[col];
                let key = slack + surface.potential(self.upright.cells.values[row].0[col]);
                let is_least = (slack < self.before[row].0[col]) & (key < least);
                least = std::hint::select_unpredictable(is_least, key, least);
            }
        }
        least
    }
}

/// Reads from each cache line of these rows. In so short a loop the processor waits for many lines
/// at once, which it cannot do while it converts them.
#[inline(always)]
fn touch<'r, T: 'r, V>(rows: impl Iterator<Item = &'r [T]>, read: impl Fn(&T) -> V) {
    for row in rows {
        std::hint::black_box((
            read(&row[0]),
            read(&row[row.len() / 2]),
            read(&row[row.len() - 1]),
        ));
    }
}

#[inline(always)]
fn load_values<T: Cell>(cells: &[T], wall: Option<i64>, datum: i64, line: &mut Line) {
    convert(
        cells,
        &mut line.0,
        #[inline(always)]
        |&cell| as_float(cell, wall, datum),
    );
}

/// Converts as many numbers as both sides have. A whole row has a length that the compiler knows,
/// so its loop becomes a few vector instructions.
#[inline(always)]
fn convert<A, B>(from: &[A], into: &mut [B], one: impl Fn(&A) -> B) {
    if let (Some(from), Some(into)) = (from.first_chunk::<SIDE>(), into.first_chunk_mut::<SIDE>()) {
        for at in 0..SIDE {
            into[at] = one(&from[at]);
        }
    } else {
        for (into, from) in into.iter_mut().zip(from) {
            *into = one(from);
        }
    }
}

#[inline(always)]
fn to_float(slack: u64) -> f64 {
    // A slack that is too large must stay so, for `store` to refuse it.
    let exact = if slack >> 52 == 0 {
        f64::from_bits(slack | SHIFT.to_bits()) - SHIFT
    } else {
        2.0 * SHIFT
    };
    if slack == NO_ROUTE {
        f64::INFINITY
    } else {
        exact
    }
}

#[inline(always)]
fn to_slack(float: f64) -> u64 {
    if float == f64::INFINITY {
        NO_ROUTE
    } else {
        (float + SHIFT).to_bits() ^ SHIFT.to_bits()
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::Fallback;

    use super::*;
    use crate::Grid;
    use crate::map::grid::network::Losses;
    use crate::search::tiles::tiling::Tiling;

    /// A map of one tile, whose cells all have this slack.
    fn loaded(slack: u64) -> (Tile, Vec<AtomicU64>, Area) {
        let grid = Grid::new(vec![0; SIDE * SIDE], SIDE).unwrap();
        let table: Vec<_> = (0..SIDE * SIDE).map(|_| AtomicU64::new(slack)).collect();
        let mut tile = Tile::default();
        let area = Tiling::new(SIDE, SIDE).area(0);
        tile.load(Fallback::new(), &Losses(&grid), &table, &area);
        (tile, table, area)
    }

    #[test]
    fn storing_keeps_what_the_other_thread_has_lowered() {
        let (mut tile, table, area) = loaded(9);
        let is_shared = |place: &usize| {
            [place / SIDE, place % SIDE]
                .iter()
                .any(|&at| at == 0 || at == SIDE - 1)
        };
        let shared: Vec<usize> = (0..SIDE * SIDE).filter(is_shared).collect();
        for &place in &shared {
            table[place].store(1, Relaxed);
        }
        assert_eq!(tile.store(&table, &area), Some(0));
        assert!(shared.iter().all(|&place| table[place].load(Relaxed) == 1));
    }

    #[test]
    fn a_slack_that_is_loaded_too_large_is_not_stored() {
        for (slack, improved) in [
            (FLOAT_LIMIT - 1, Some(0)),
            (FLOAT_LIMIT, None),
            (NO_ROUTE - 1, None),
        ] {
            let (mut tile, table, area) = loaded(slack);
            assert_eq!(tile.store(&table, &area), improved);
            assert!(table.iter().all(|cell| cell.load(Relaxed) == slack));
        }
    }
}
