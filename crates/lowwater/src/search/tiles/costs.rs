//! The cost of every move within a tile: how much it raises the key.

use fearless_simd::prelude::*;

use super::lane::Lane;
use super::row::{Row, SIDE, Square, transpose};

/// What diagonal moves cost.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Diagonals {
    Forbidden,
    /// The same as the straight move out of the same cell.
    AsStraight,
    /// What `Direction` says.
    Own,
}

/// The costs of the moves down, or of those up. Each is kept under the upper one of its two rows,
/// and a diagonal under the left one of its two columns.
#[derive(Default)]
pub(super) struct Direction<L> {
    pub(super) straight: Square<L>,
    pub(super) to_right: Square<L>,
    pub(super) to_left: Square<L>,
}

#[derive(Default)]
pub(super) struct Costs<L> {
    pub(super) down: Direction<L>,
    pub(super) up: Direction<L>,
}

impl<L: Lane> Costs<L> {
    /// Makes each move up cost what the move down out of the same cell does.
    #[inline(always)]
    pub(super) fn copy_down_to_up<S: Simd>(&mut self, simd: S) {
        for row in 1..SIDE {
            Row::load(simd, &self.down.straight[row]).store(&mut self.up.straight[row - 1]);
        }
    }

    /// Makes each diagonal cost what the straight move out of the same cell does.
    #[inline(always)]
    pub(super) fn copy_to_diagonals<S: Simd>(&mut self, simd: S) {
        for direction in [&mut self.down, &mut self.up] {
            direction.to_right = direction.straight;
            for (to_left, straight) in direction.to_left.iter_mut().zip(&direction.straight) {
                Row::load(simd, straight)
                    .shift_left(L::INFINITY)
                    .store(to_left);
            }
        }
    }

    /// One wall shuts all diagonals of a block of 2×2 cells. `walls` is infinite at each, and else 0.
    #[inline(always)]
    pub(super) fn shut_diagonals<S: Simd>(&mut self, simd: S, walls: &Square<L>) {
        for row in 0..SIDE - 1 {
            let on_left = Row::load(simd, &walls[row]).max(Row::load(simd, &walls[row + 1]));
            let in_block = on_left.max(on_left.shift_left(L::INFINITY));
            for direction in [&mut self.down, &mut self.up] {
                for line in [&mut direction.to_right[row], &mut direction.to_left[row]] {
                    Row::load(simd, line).max(in_block).store(line);
                }
            }
        }
    }

    /// Takes the diagonals of the other view.
    pub(super) fn transpose_diagonals<S: Simd>(&mut self, simd: S, from: &Self) {
        transpose(simd, &from.down.to_right, &mut self.down.to_right);
        transpose(simd, &from.down.to_left, &mut self.up.to_right);
        transpose(simd, &from.up.to_right, &mut self.down.to_left);
        transpose(simd, &from.up.to_left, &mut self.up.to_left);
    }
}
