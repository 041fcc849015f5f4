//! A visit to a tile in the wide table.
//!
//! The tile's keys are counted from the least of them. However large the slacks are, the keys within
//! one tile mostly differ by little enough for narrow lanes.

use fearless_simd::prelude::*;
use fearless_simd::{mask64x8, u64x8};

use super::bands::Bands;
use super::cells::TileCells;
use super::lane::{Lane, SHIFT};
use super::relax::PassRules;
use super::row::{Row, SIDE, Square, transpose, zip_row};
use super::surface::Surface;
use super::tile::{Tile, Visit};
use super::tiling::Area;
use crate::rules::Moves;
use crate::slack::NO_ROUTE;

/// Slacks under this are exact as floats, and so are their sums with a potential and a cost.
pub(super) const FLOAT_LIMIT: u64 = SHIFT as u64;

/// The buffers for such visits.
#[derive(Default)]
pub(super) struct WideVisitor {
    loaded: Loaded,
    narrow: Tile<u32>,
    wide: Tile<f64>,
    /// The last tile did not fit narrow lanes, so the next is not tried in them.
    skips_narrow: bool,
}

/// A tile as the map and the table have it.
#[derive(Default)]
struct Loaded {
    cells: TileCells,
    slacks: Square<u64>,
    keys: Square<f64>,
    /// The least of the keys.
    base: f64,
}

impl WideVisitor {
    /// Writes nothing, and returns `None`, if a slack outgrows floats.
    pub(super) fn run<S: Simd>(
        &mut self,
        simd: S,
        surface: &impl Surface,
        moves: Moves,
        cap: Option<u64>,
        table: &Bands<'_, u64>,
        area: &Area,
    ) -> Option<Visit> {
        simd.vectorize(
            #[inline(always)]
            || self.visit(simd, surface, moves, cap, table, area),
        )
    }

    #[inline(always)]
    fn visit<S: Simd>(
        &mut self,
        simd: S,
        surface: &impl Surface,
        moves: Moves,
        cap: Option<u64>,
        table: &Bands<'_, u64>,
        area: &Area,
    ) -> Option<Visit> {
        let loaded = &mut self.loaded;
        table.read(area, NO_ROUTE, &mut loaded.slacks);
        simd.vectorize(
            #[inline(always)]
            || loaded.load(simd, surface, area),
        );
        let mut visit = None;
        if !self.skips_narrow {
            visit = loaded.relax_in(simd, surface, moves, cap, &mut self.narrow);
        }
        if visit.is_none() {
            visit = loaded.relax_in(simd, surface, moves, cap, &mut self.wide);
            self.skips_narrow = !fits_narrow_lanes(&self.wide.upright.keys);
        }
        let visit = visit?;
        if visit.improved > 0 {
            table.lower(area, &loaded.slacks);
        }
        Some(visit)
    }
}

impl Loaded {
    /// Reads the cells, and finds the keys of the slacks.
    #[inline(always)]
    fn load<S: Simd>(&mut self, simd: S, surface: &impl Surface, area: &Area) {
        self.cells.load(simd, surface, area);
        let mut least = Row::splat(simd, f64::INFINITY);
        for row in 0..SIDE {
            let line = &mut self.keys[row];
            zip_row(&self.slacks[row].0, &mut line.0, |slack, _| to_float(slack));
            let keys = Row::load(simd, line) + Row::load(simd, &self.cells.potentials()[row]);
            keys.store(line);
            least = least.min(keys);
        }
        self.base = least.least();
    }

    /// Relaxes the tile in these lanes, and lowers `slacks`. `None` if they would not be exact.
    fn relax_in<S: Simd, L: Lane>(
        &mut self,
        simd: S,
        surface: &impl Surface,
        moves: Moves,
        cap: Option<u64>,
        tile: &mut Tile<L>,
    ) -> Option<Visit> {
        simd.vectorize(
            #[inline(always)]
            || {
                let base = Row::splat(simd, self.base);
                for (line, keys) in tile.upright.keys.iter_mut().zip(&self.keys) {
                    Row::from_floats(Row::load(simd, keys) - base).store(line);
                }
                let rules = PassRules {
                    diagonals: self.cells.find_costs(simd, surface, moves, tile),
                    is_bounded: self.find_bounds(simd, cap, tile),
                };
                let passes = tile.relax(simd, rules);
                let visit = tile.sum_up(simd, self.base, rules.diagonals, passes)?;
                self.take_slacks(simd, &tile.upright.keys).then_some(visit)
            },
        )
    }

    /// Gives the tile its floors and ceilings, if any key could meet one. Returns whether it did.
    #[inline(always)]
    fn find_bounds<S: Simd, L: Lane>(&self, simd: S, cap: Option<u64>, tile: &mut Tile<L>) -> bool {
        let potentials = self.cells.potentials();
        // A cap this high need not be exact as a float, and no slack that meets it is kept anyway.
        let cap = cap.filter(|&cap| cap < FLOAT_LIMIT);
        let over_cap = cap.map_or(f64::INFINITY, |cap| (cap + 1) as f64);
        let zero = Row::splat(simd, 0.0);
        let mut highest = zero;
        for line in potentials {
            highest = highest.max(Row::load(simd, line));
        }
        let limit: f64 = L::LIMIT.into();
        if highest.greatest() <= self.base && over_cap - self.base >= limit {
            return false;
        }
        let view = &mut tile.upright;
        for (row, line) in potentials.iter().enumerate() {
            let floors = Row::load(simd, line) - Row::splat(simd, self.base);
            Row::from_floats(floors.max(zero)).store(&mut view.floors[row]);
            // A ceiling that the lanes cannot hold must not drop a key that they cannot hold either.
            let ceilings = (floors + Row::splat(simd, over_cap)).under(Row::splat(simd, limit));
            Row::from_floats(ceilings.max(zero)).store(&mut view.ceilings[row]);
        }
        transpose(simd, &view.floors, &mut tile.transposed.floors);
        transpose(simd, &view.ceilings, &mut tile.transposed.ceilings);
        true
    }

    /// Turns keys back into slacks. Returns whether all are exact.
    #[inline(always)]
    fn take_slacks<S: Simd, L: Lane>(&mut self, simd: S, keys: &Square<L>) -> bool {
        let potentials = self.cells.potentials();
        let base = Row::splat(simd, self.base);
        let mut is_inexact = mask64x8::splat(simd, false);
        for row in 0..SIDE {
            let keys = Row::load(simd, &keys[row]).to_floats() + base;
            let Row(halves) = keys - Row::load(simd, &potentials[row]);
            for (half, slacks) in halves.into_iter().enumerate() {
                let has_route = slacks.simd_lt(f64::INFINITY);
                is_inexact |= has_route & slacks.simd_ge(SHIFT);
                let whole = (slacks + SHIFT).bitcast::<u64x8<S>>() ^ SHIFT.to_bits();
                has_route
                    .select(whole, u64x8::splat(simd, NO_ROUTE))
                    .store_slice(&mut self.slacks[row].0[8 * half..][..8]);
            }
        }
        !is_inexact.any_true()
    }
}

/// With room to spare, since a try that fails is wasted.
#[inline(always)]
fn fits_narrow_lanes(keys: &Square<f64>) -> bool {
    let mut fits = true;
    for line in keys {
        for key in line.0 {
            fits &= (key < f64::from(u32::LIMIT / 2)) | (key == f64::INFINITY);
        }
    }
    fits
}

#[inline(always)]
fn to_float(slack: u64) -> f64 {
    // A slack that is too large must stay so, for `take_slacks` to refuse it.
    let exact = if slack < FLOAT_LIMIT {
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

#[cfg(test)]
mod tests {
    use fearless_simd::Fallback;

    use super::*;
    use crate::Grid;
    use crate::map::grid::network::Losses;
    use crate::search::tiles::tiling::Tiling;

    /// Visits a map of one tile, whose first cell has this slack. Returns whether the lanes were
    /// narrow, and the slack of the last cell, which is 30 moves away.
    fn visited(slack: u64, loss: i64) -> (Option<bool>, u64) {
        let grid = Grid::new(vec![-loss; SIDE * SIDE], SIDE).unwrap();
        let mut slacks = vec![NO_ROUTE; SIDE * SIDE];
        slacks[0] = slack;
        let visit = Box::<WideVisitor>::default().run(
            Fallback::new(),
            &Losses(&grid),
            Moves::Four,
            None,
            &Bands::new(&mut slacks, SIDE).unwrap(),
            &Tiling::new(SIDE, SIDE).area(0),
        );
        (visit.map(|visit| visit.is_narrow), slacks[SIDE * SIDE - 1])
    }

    #[test]
    fn the_lanes_depend_on_how_far_keys_differ() {
        let slack = 1 << 45;
        assert_eq!(visited(slack, 1 << 25), (Some(true), slack + (30 << 25)));
        assert_eq!(visited(slack, 1 << 26), (Some(false), slack + (30 << 26)));
    }

    #[test]
    fn a_slack_that_is_too_large_for_floats_is_not_stored() {
        assert_eq!(visited(FLOAT_LIMIT - 31, 1), (Some(true), FLOAT_LIMIT - 1));
        for slack in [FLOAT_LIMIT - 30, FLOAT_LIMIT, NO_ROUTE - 1] {
            assert_eq!(visited(slack, 1), (None, NO_ROUTE));
        }
    }
}
