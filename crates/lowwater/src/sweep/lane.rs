//! The two widths of vector lane, and the few operations that differ between them.
//!
//! There are no 16-bit lanes. Around a wide offset they gain a quarter in the cache and lose a third
//! from memory, before any upkeep of the offset.

use fearless_simd::prelude::*;
use fearless_simd::{SimdIntElement, i32x4, i32x8, i64x2, i64x8, u32x8, u64x8};

use super::shape::{CHUNK, LANES};
use crate::map::grid::{Cell, widen};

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
        #[inline(always)]
        fn load<S: Simd, T: Cell>(simd: S, &[a, b, c, d]: &[T; CHUNK]) -> i32x4<S> {
            i32x4::load_array(
                simd,
                [
                    widen(a) as i32,
                    widen(b) as i32,
                    widen(c) as i32,
                    widen(d) as i32,
                ],
            )
        }
        #[inline(always)]
        fn square<S: Simd>([a, b, c, d]: [i32x4<S>; 4]) -> [i32x4<S>; 4] {
            let ((ac_low, ac_high), (bd_low, bd_high)) = (a.interleave(c), b.interleave(d));
            let ((first, second), (third, fourth)) =
                (ac_low.interleave(bd_low), ac_high.interleave(bd_high));
            [first, second, third, fourth]
        }
        let upper = [
            load(simd, rows[0]),
            load(simd, rows[1]),
            load(simd, rows[2]),
            load(simd, rows[3]),
        ];
        let lower = [
            load(simd, rows[4]),
            load(simd, rows[5]),
            load(simd, rows[6]),
            load(simd, rows[7]),
        ];
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = simd.level().as_avx2() {
            let [a, b, c, d] = x86::two_squares(
                avx2,
                [
                    *upper[0].combine(lower[0]),
                    *upper[1].combine(lower[1]),
                    *upper[2].combine(lower[2]),
                    *upper[3].combine(lower[3]),
                ],
            );
            return [
                a.simd_into(simd),
                b.simd_into(simd),
                c.simd_into(simd),
                d.simd_into(simd),
            ];
        }
        let (upper, lower) = (square(upper), square(lower));
        [
            upper[0].combine(lower[0]),
            upper[1].combine(lower[1]),
            upper[2].combine(lower[2]),
            upper[3].combine(lower[3]),
        ]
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

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use fearless_simd::prelude::*;
    use fearless_simd::{i32x8, kernel};

    kernel!(
        /// Transposes a 4×4 square in each 128-bit half at once. The portable `interleave` moves
        /// lanes between the halves, which doubles the shuffles.
        #[inline(always)]
        pub(super) fn two_squares(avx2: Avx2, rows: [[i32; 8]; 4]) -> [[i32; 8]; 4] {
            let load = |row: [i32; 8]| __m256i::from(i32x8::load_array(avx2, row));
            let store = |column: __m256i| i32x8::simd_from(avx2, column).to_array();
            let a = load(rows[0]);
            let b = load(rows[1]);
            let c = load(rows[2]);
            let d = load(rows[3]);
            let ab_low = _mm256_unpacklo_epi32(a, b);
            let ab_high = _mm256_unpackhi_epi32(a, b);
            let cd_low = _mm256_unpacklo_epi32(c, d);
            let cd_high = _mm256_unpackhi_epi32(c, d);
            [
                store(_mm256_unpacklo_epi64(ab_low, cd_low)),
                store(_mm256_unpackhi_epi64(ab_low, cd_low)),
                store(_mm256_unpacklo_epi64(ab_high, cd_high)),
                store(_mm256_unpackhi_epi64(ab_high, cd_high)),
            ]
        }
    );
}
