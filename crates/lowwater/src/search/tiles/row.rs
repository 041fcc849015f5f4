//! A tile's row of 16 numbers, in memory and in vectors.

use std::ops::{Add, Sub};

use fearless_simd::prelude::*;

use super::lane::Lane;

/// The cells along a side of a tile.
pub(super) const SIDE: usize = 16;

/// A number for each cell of a row, in memory.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Line<T>(pub(super) [T; SIDE]);

impl<L: Lane> Line<L> {
    /// The left half is 0, and the right 1.
    #[inline(always)]
    pub(super) fn half<S: Simd>(&self, simd: S, half: usize) -> L::Half<S> {
        L::Half::from_slice(simd, &self.0[8 * half..][..8])
    }

    #[inline(always)]
    pub(super) fn set_half<S: Simd>(&mut self, half: usize, lanes: L::Half<S>) {
        lanes.store_slice(&mut self.0[8 * half..][..8]);
    }
}

/// A number for each cell of a tile.
pub(super) type Square<T> = [Line<T>; SIDE];

/// A `Line` in vectors: its left half and its right.
#[derive(Clone, Copy)]
pub(super) struct Row<S: Simd, L: Lane>(pub(super) [L::Half<S>; 2]);

impl<S: Simd, L: Lane> Row<S, L> {
    #[inline(always)]
    pub(super) fn splat(simd: S, value: L) -> Self {
        Self([L::Half::splat(simd, value); 2])
    }

    #[inline(always)]
    pub(super) fn load(simd: S, line: &Line<L>) -> Self {
        Self([line.half(simd, 0), line.half(simd, 1)])
    }

    #[inline(always)]
    pub(super) fn store(self, line: &mut Line<L>) {
        line.set_half::<S>(0, self.0[0]);
        line.set_half::<S>(1, self.0[1]);
    }

    #[inline(always)]
    pub(super) fn from_floats(Row([left, right]): Row<S, f64>) -> Self {
        Self([L::from_floats(left), L::from_floats(right)])
    }

    #[inline(always)]
    pub(super) fn to_floats(self) -> Row<S, f64> {
        Row([L::to_floats(self.0[0]), L::to_floats(self.0[1])])
    }

    /// Each cell takes the number on its right, and the last takes `fill`.
    #[inline(always)]
    pub(super) fn shift_left(self, fill: L) -> Self {
        let [left, right] = self.0;
        let fill = L::Half::splat(left.token(), fill);
        Self([left.slide::<1>(right), right.slide::<1>(fill)])
    }

    /// Each cell takes the number on its left, and the first takes `fill`.
    #[inline(always)]
    pub(super) fn shift_right(self, fill: L) -> Self {
        let [left, right] = self.0;
        let fill = L::Half::splat(left.token(), fill);
        Self([fill.slide::<7>(left), left.slide::<7>(right)])
    }

    #[inline(always)]
    pub(super) fn min(self, other: Self) -> Self {
        Self([self.0[0].min(other.0[0]), self.0[1].min(other.0[1])])
    }

    #[inline(always)]
    pub(super) fn max(self, other: Self) -> Self {
        Self([self.0[0].max(other.0[0]), self.0[1].max(other.0[1])])
    }

    #[inline(always)]
    pub(super) fn least(self) -> L {
        self.0[0].min(self.0[1]).reduce_min()
    }

    #[inline(always)]
    pub(super) fn greatest(self) -> L {
        self.0[0].max(self.0[1]).reduce_max()
    }

    /// Infinity in place of each number that is not under its limit.
    #[inline(always)]
    pub(super) fn under(self, limits: Self) -> Self {
        let [left, right] = self.0;
        let infinity = L::Half::splat(left.token(), L::INFINITY);
        Self([
            left.simd_ge(limits.0[0]).select(infinity, left),
            right.simd_ge(limits.0[1]).select(infinity, right),
        ])
    }
}

impl<S: Simd, L: Lane> Add for Row<S, L> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self([self.0[0] + other.0[0], self.0[1] + other.0[1]])
    }
}

impl<S: Simd, L: Lane> Sub for Row<S, L> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self([self.0[0] - other.0[0], self.0[1] - other.0[1]])
    }
}

/// Turns rows into columns.
pub(super) fn transpose<S: Simd, L: Lane>(simd: S, from: &Square<L>, into: &mut Square<L>) {
    simd.vectorize(
        #[inline(always)]
        || L::transpose(simd, from, into),
    );
}

/// Calls `each` on as many pairs as both sides have. A whole row has a length that the compiler
/// knows, so its loop becomes a few vector instructions.
#[inline(always)]
pub(super) fn zip_row<A: Copy, B: Copy>(from: &[A], into: &mut [B], each: impl Fn(A, B) -> B) {
    if let (Some(&from), Some(into)) = (from.first_chunk::<SIDE>(), into.first_chunk_mut::<SIDE>())
    {
        for at in 0..SIDE {
            into[at] = each(from[at], into[at]);
        }
    } else {
        for (into, &from) in into.iter_mut().zip(from) {
            *into = each(from, *into);
        }
    }
}
