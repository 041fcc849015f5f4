//! The shuffles that turn rows of 32-bit numbers into columns, for the sweep and the tile search.

use fearless_simd::prelude::*;
use fearless_simd::{i32x4, i32x8};

use crate::grid::{Cell, widen};

/// A vector for each of the four columns of eight rows.
#[inline(always)]
pub(crate) fn four_columns<S: Simd, T: Cell>(simd: S, rows: [&[T; 4]; 8]) -> [i32x8<S>; 4] {
    #[inline(always)]
    fn load<S: Simd, T: Cell>(simd: S, &[a, b, c, d]: &[T; 4]) -> i32x4<S> {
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
