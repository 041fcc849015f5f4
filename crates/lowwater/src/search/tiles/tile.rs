//! A tile in lanes of either kind: relaxing it until nothing changes, and finding what has.

use fearless_simd::prelude::*;

use super::costs::Diagonals;
use super::lane::Lane;
use super::relax::{PassRules, View, pass};
use super::row::{Row, SIDE, Square, transpose};

/// Its keys are counted from a base, which the caller chooses.
#[derive(Default)]
pub(super) struct Tile<L> {
    pub(super) upright: View<L>,
    pub(super) transposed: View<L>,
    /// The upright keys before they were relaxed.
    before: Square<L>,
}

/// What a visit to a tile took and achieved.
pub(super) struct Visit {
    pub(super) is_narrow: bool,
    pub(super) diagonals: Diagonals,
    pub(super) passes: usize,
    /// How many cells improved.
    pub(super) improved: usize,
    /// For each neighbour, the least key among the improved cells that it shares. This tile is in
    /// the middle.
    shared_keys: [[Option<u64>; 3]; 3],
}

impl Visit {
    /// The key with which the neighbour at this offset must be queued, if it must be.
    pub(super) fn key_for(&self, (down, across): (isize, isize)) -> Option<u64> {
        self.shared_keys[(1 + down) as usize][(1 + across) as usize]
    }
}

impl<L: Lane> Tile<L> {
    /// Passes over the two views in turn until no move improves a cell. Returns the number of passes.
    pub(super) fn relax<S: Simd>(&mut self, simd: S, rules: PassRules) -> usize {
        simd.vectorize(
            #[inline(always)]
            || self.before = self.upright.keys,
        );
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
            let fell = pass(simd, view, rules);
            quiet = if fell { 0 } else { quiet + 1 };
            passes += 1;
            if quiet >= quiet_needed && passes >= 2 {
                // The last pass changed nothing, so the two views agree.
                return passes;
            }
            transpose(simd, &view.keys, &mut other.keys);
            (view, other) = (other, view);
        }
    }

    /// For a tile that has been relaxed. `None` if a key has outgrown the lanes.
    #[inline(always)]
    pub(super) fn sum_up<S: Simd>(
        &self,
        simd: S,
        base: f64,
        diagonals: Diagonals,
        passes: usize,
    ) -> Option<Visit> {
        let mut improved = 0_u32;
        let mut is_inexact = false;
        for (line, old_line) in self.upright.keys.iter().zip(&self.before) {
            for at in 0..SIDE {
                let key = line.0[at];
                improved += u32::from(key != old_line.0[at]);
                is_inexact |= (key >= L::LIMIT) & (key != L::INFINITY);
            }
        }
        if is_inexact {
            return None;
        }
        let top = self.improved_keys(simd, 0);
        let bottom = self.improved_keys(simd, SIDE - 1);
        let mut any_row = top.min(bottom);
        for row in 1..SIDE - 1 {
            any_row = any_row.min(self.improved_keys(simd, row));
        }
        let absolute = |key: L| (key != L::INFINITY).then_some((base + key.into()) as u64);
        let mut shared_keys = [[None; 3]; 3];
        for (keys, row) in shared_keys.iter_mut().zip([top, any_row, bottom]) {
            let first = row.0[0][0];
            let last = row.0[1][SIDE / 2 - 1];
            *keys = [absolute(first), absolute(row.least()), absolute(last)];
        }
        Some(Visit {
            is_narrow: size_of::<L>() == size_of::<u32>(),
            diagonals,
            passes,
            improved: improved as usize,
            shared_keys,
        })
    }

    /// A row's keys, with infinity for those that have not improved.
    #[inline(always)]
    fn improved_keys<S: Simd>(&self, simd: S, row: usize) -> Row<S, L> {
        Row::load(simd, &self.upright.keys[row]).under(Row::load(simd, &self.before[row]))
    }
}
