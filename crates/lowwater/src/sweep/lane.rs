//! The two widths of vector lane, and the few operations that differ between them.
//!
//! There are no 16-bit lanes. Around a wide offset they gain a quarter in the cache and lose a third
//! from memory, before any upkeep of the offset.

use fearless_simd::prelude::*;
use fearless_simd::{SimdIntElement, i32x8, i64x2, i64x8, u32x8, u64x8};

use super::shape::{CHUNK, LANES};
use crate::grid::{Cell, widen};
use crate::transpose::four_columns;

/// An array with `$item` evaluated for each lane. Written out, unlike a loop or `array::from_fn`,
/// it lets the compiler drop bounds checks and keep the vectors in registers.
macro_rules! each_lane {
    ($lane:ident => $item:expr) => {
        each_lane!($lane => $item; 0 1 2 3 4 5 6 7)
    };
    ($lane:ident => $item:expr; $($number:literal)*) => {
        [$({
            let $lane: usize = $number;
            $item
        }),*]
    };
}
pub(super) use each_lane;

/// A lane holds a gain or a slack.
pub(super) trait Lane: SimdIntElement + Into<i64> {
    type Vector<S: Simd>: SimdInt<S, Element = Self, Array = [Self; LANES]>;
    const MIN: Self;
    const MAX: Self;

    /// The low bits of `value`.
    fn truncate(value: i64) -> Self;

    /// The lanes' minimum as unsigned numbers, under which "no route" is the largest.
    fn min_unsigned<S: Simd>(a: Self::Vector<S>, b: Self::Vector<S>) -> Self::Vector<S>;

    /// All ones in the lanes that are equal, and 0 in the others.
    #[inline(always)]
    fn equal<S: Simd>(a: Self::Vector<S>, b: Self::Vector<S>) -> Self::Vector<S> {
        a.simd_eq(b).select(
            splat::<S, Self>(a.token(), -1),
            splat::<S, Self>(a.token(), 0),
        )
    }

    /// Turns a chunk from each of eight rows into a vector for each column.
    fn transpose<S: Simd, T: Cell>(simd: S, rows: [&[T; CHUNK]; LANES])
    -> [Self::Vector<S>; CHUNK];
}

#[inline(always)]
pub(super) fn splat<S: Simd, L: Lane>(simd: S, value: i64) -> L::Vector<S> {
    L::Vector::splat(simd, L::truncate(value))
}

impl Lane for i32 {
    type Vector<S: Simd> = i32x8<S>;
    const MIN: Self = Self::MIN;
    const MAX: Self = Self::MAX;

    #[inline(always)]
    fn truncate(value: i64) -> Self {
        value as Self
    }

    #[inline(always)]
    fn min_unsigned<S: Simd>(a: i32x8<S>, b: i32x8<S>) -> i32x8<S> {
        a.bitcast::<u32x8<S>>()
            .min(b.bitcast::<u32x8<S>>())
            .bitcast()
    }

    #[inline(always)]
    fn transpose<S: Simd, T: Cell>(simd: S, rows: [&[T; CHUNK]; LANES]) -> [i32x8<S>; CHUNK] {
        four_columns(simd, rows)
    }
}

impl Lane for i64 {
    type Vector<S: Simd> = i64x8<S>;
    const MIN: Self = Self::MIN;
    const MAX: Self = Self::MAX;

    #[inline(always)]
    fn truncate(value: i64) -> Self {
        value
    }

    #[inline(always)]
    fn min_unsigned<S: Simd>(a: i64x8<S>, b: i64x8<S>) -> i64x8<S> {
        a.bitcast::<u64x8<S>>()
            .min(b.bitcast::<u64x8<S>>())
            .bitcast()
    }

    #[inline(always)]
    fn transpose<S: Simd, T: Cell>(simd: S, rows: [&[T; CHUNK]; LANES]) -> [i64x8<S>; CHUNK] {
        #[inline(always)]
        fn two_columns<S: Simd, T: Cell>(
            simd: S,
            rows: [&[T; CHUNK]; LANES],
            col: usize,
        ) -> (i64x8<S>, i64x8<S>) {
            let mut squares = [(i64x2::splat(simd, 0), i64x2::splat(simd, 0)); LANES / 2];
            for (square, pair) in squares.iter_mut().zip(rows.as_chunks::<2>().0) {
                let upper = i64x2::load_array(simd, [widen(pair[0][col]), widen(pair[0][col + 1])]);
                let lower = i64x2::load_array(simd, [widen(pair[1][col]), widen(pair[1][col + 1])]);
                *square = upper.interleave(lower);
            }
            let [a, b, c, d] = squares;
            (
                a.0.combine(b.0).combine(c.0.combine(d.0)),
                a.1.combine(b.1).combine(c.1.combine(d.1)),
            )
        }
        let ((first, second), (third, fourth)) =
            (two_columns(simd, rows, 0), two_columns(simd, rows, 2));
        [first, second, third, fourth]
    }
}
