//! A tile's row of 16 floats, in memory and in vectors.
//!
//! A float holds every whole number under 2^53 exactly. Unlike a 64-bit integer it has a vector
//! minimum on every processor, an infinity for "no route" and a NaN for a wall.

use std::ops::Add;

use fearless_simd::prelude::*;
use fearless_simd::{f64x2, f64x8};

/// The cells along a side of a tile.
pub(crate) const SIDE: usize = 16;

/// A number for each cell of a row, in memory.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Line(pub(super) [f64; SIDE]);

/// A number for each cell of a tile.
pub(super) type Square = [Line; SIDE];

/// A `Line` in vectors: its left half and its right.
#[derive(Clone, Copy)]
pub(super) struct Row<S: Simd>(pub(super) [f64x8<S>; 2]);

impl<S: Simd> Row<S> {
    #[inline(always)]
    pub(super) fn splat(simd: S, value: f64) -> Self {
        Self([f64x8::splat(simd, value); 2])
    }

    #[inline(always)]
    pub(super) fn load(simd: S, line: &Line) -> Self {
        Self([
            f64x8::from_slice(simd, &line.0[..8]),
            f64x8::from_slice(simd, &line.0[8..]),
        ])
    }

    #[inline(always)]
    pub(super) fn store(self, line: &mut Line) {
        self.0[0].store_slice(&mut line.0[..8]);
        self.0[1].store_slice(&mut line.0[8..]);
    }

    /// Each cell takes the number on its right, and the last takes `fill`.
    #[inline(always)]
    pub(super) fn shift_left(self, fill: f64) -> Self {
        let [left, right] = self.0;
        Self([left.slide::<1>(right), right.slide::<1>(fill)])
    }

    /// Each cell takes the number on its left, and the first takes `fill`.
    #[inline(always)]
    pub(super) fn shift_right(self, fill: f64) -> Self {
        let [left, right] = self.0;
        Self([
            f64x8::splat(left.simd, fill).slide::<7>(left),
            left.slide::<7>(right),
        ])
    }

    #[inline(always)]
    pub(super) fn min(self, other: Self) -> Self {
        Self([self.0[0].min(other.0[0]), self.0[1].min(other.0[1])])
    }

    #[inline(always)]
    pub(super) fn max(self, other: Self) -> Self {
        Self([self.0[0].max(other.0[0]), self.0[1].max(other.0[1])])
    }

    /// Infinity in place of each number that is over `most`.
    #[inline(always)]
    pub(super) fn up_to(self, most: f64) -> Self {
        let [left, right] = self.0;
        let infinity = f64x8::splat(left.simd, f64::INFINITY);
        Self([
            left.simd_gt(most).select(infinity, left),
            right.simd_gt(most).select(infinity, right),
        ])
    }
}

impl<S: Simd> Add for Row<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self([self.0[0] + other.0[0], self.0[1] + other.0[1]])
    }
}

/// Turns rows into columns, in blocks of 2×2. Those need no shuffle across a vector's halves.
#[inline(always)]
pub(super) fn transpose<S: Simd>(simd: S, from: &Square, into: &mut Square) {
    for row in 0..SIDE / 2 {
        for col in 0..SIDE / 2 {
            let upper = f64x2::from_slice(simd, &from[2 * row].0[2 * col..][..2]);
            let lower = f64x2::from_slice(simd, &from[2 * row + 1].0[2 * col..][..2]);
            let (left, right) = upper.interleave(lower);
            left.store_slice(&mut into[2 * col].0[2 * row..][..2]);
            right.store_slice(&mut into[2 * col + 1].0[2 * row..][..2]);
        }
    }
}
