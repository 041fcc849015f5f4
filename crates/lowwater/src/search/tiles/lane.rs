//! The two kinds of lane in which a tile is relaxed, and the few operations that differ between them.
//!
//! Narrow lanes take half the work. Wide ones are floats, which hold every whole number under 2^53
//! exactly and, unlike 64-bit integers, have a vector minimum on every processor.

use fearless_simd::prelude::*;
use fearless_simd::{SimdElement, f64x2, f64x8, u32x8, u64x8};

use super::row::{SIDE, Square};
use crate::slack_table::{NARROW_LIMIT, NARROW_NO_ROUTE};
use crate::transpose::four_columns;

/// Adding this to a whole number under it leaves the number in the float's low bits. Unlike a cast,
/// that can be done on vectors.
pub(super) const SHIFT: f64 = (1_u64 << 52) as f64;

/// A key or a cost, neither of which is ever negative.
pub(super) trait Lane: SimdElement + Into<f64> {
    /// Half of a tile's row.
    type Half<S: Simd>: SimdBase<S, Element = Self>;

    /// The key of a cell with no route, and the cost of a move that cannot be made. It can be added
    /// to itself.
    const INFINITY: Self;
    /// Finite numbers from here on stand for "at least this much". Twice the limit is still finite,
    /// so a route that is too dear for the lanes shows as such, and never as no route.
    const LIMIT: Self;

    /// Whole numbers or infinity. Those that are too large stay at least `LIMIT`.
    fn from_floats<S: Simd>(floats: f64x8<S>) -> Self::Half<S>;

    fn to_floats<S: Simd>(lanes: Self::Half<S>) -> f64x8<S>;

    fn transpose<S: Simd>(simd: S, from: &Square<Self>, into: &mut Square<Self>);
}

impl Lane for u32 {
    type Half<S: Simd> = u32x8<S>;

    const INFINITY: Self = NARROW_NO_ROUTE;
    const LIMIT: Self = NARROW_LIMIT;

    #[inline(always)]
    fn from_floats<S: Simd>(floats: f64x8<S>) -> u32x8<S> {
        let infinity = f64x8::splat(floats.simd, Self::INFINITY.into());
        let limited = floats.min(f64::from(Self::LIMIT));
        let lanes = floats.simd_eq(f64::INFINITY).select(infinity, limited);
        let (left, right) = (lanes + SHIFT).bitcast::<u64x8<S>>().split();
        left.narrow(right)
    }

    #[inline(always)]
    fn to_floats<S: Simd>(lanes: u32x8<S>) -> f64x8<S> {
        let (left, right) = lanes.widen();
        let floats = (left.combine(right) | SHIFT.to_bits()).bitcast::<f64x8<S>>() - SHIFT;
        let infinity = f64x8::splat(lanes.simd, f64::INFINITY);
        floats
            .simd_eq(f64::from(Self::INFINITY))
            .select(infinity, floats)
    }

    /// In blocks of eight rows and four columns.
    #[inline(always)]
    fn transpose<S: Simd>(simd: S, from: &Square<Self>, into: &mut Square<Self>) {
        for top in [0, SIDE / 2] {
            for chunk in 0..SIDE / 4 {
                let at = |row: usize| -> &[i32; 4] {
                    bytemuck::cast_ref(&from[top + row].0.as_chunks::<4>().0[chunk])
                };
                // Written out, unlike a loop, this leaves no work to be done on the addresses.
                let rows = [at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7)];
                for (column, line) in four_columns(simd, rows).iter().zip(&mut into[4 * chunk..]) {
                    line.set_half::<S>(top / 8, column.bitcast::<u32x8<S>>());
                }
            }
        }
    }
}

impl Lane for f64 {
    type Half<S: Simd> = f64x8<S>;

    const INFINITY: Self = Self::INFINITY;
    const LIMIT: Self = SHIFT;

    #[inline(always)]
    fn from_floats<S: Simd>(floats: f64x8<S>) -> f64x8<S> {
        floats
    }

    #[inline(always)]
    fn to_floats<S: Simd>(lanes: f64x8<S>) -> f64x8<S> {
        lanes
    }

    /// In blocks of 2×2, which need no shuffle across a vector's halves.
    #[inline(always)]
    fn transpose<S: Simd>(simd: S, from: &Square<Self>, into: &mut Square<Self>) {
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
}
