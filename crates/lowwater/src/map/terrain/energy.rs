//! The energy of a move between two heights, one at a time and on vectors.
//!
//! The two forms do the same float operations in the same order, so they agree to the last unit.

use fearless_simd::f64x8;
use fearless_simd::prelude::*;

use crate::map::grid::lattice::Axis;

/// A few float roundings must not push a cost that is exactly whole up by one.
const MARGIN: f64 = 1e-15;

/// The energy model, in the heights' own units. The arrays are indexed by `Axis`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Energy {
    /// The work of a level move.
    pub(super) flat: [f64; 3],
    pub(super) most_rise: [f64; 3],
    /// The work of rising by one unit.
    pub(super) lift: f64,
    pub(super) per_drive: f64,
    pub(super) regen: f64,
    pub(super) lowest: i64,
    /// From the lowest height to the highest.
    pub(super) relief: i64,
    /// The least that any move loses beyond its change in potential: its rolling resistance.
    pub(super) least_step: u64,
}

impl Energy {
    /// The energy of being lifted from the lowest cell. No descent regains more.
    #[inline(always)]
    pub(super) fn potential(&self, height: i64) -> i64 {
        -ceiling(-(height.wrapping_sub(self.lowest) as f64 * self.lift))
    }

    /// The gain of a move between two heights, or `None` if it is too steep.
    #[inline(always)]
    pub(super) fn gain(&self, from: i64, to: i64, axis: Axis) -> Option<i64> {
        let (rise, flat) = ((to - from) as f64, self.flat[axis as usize]);
        let lift = self.lift * rise;
        let work = flat + lift - (flat + lift.abs()) * MARGIN;
        let (driven, braked) = (work * self.per_drive, work * self.regen);
        let gain = -ceiling(if driven > braked { driven } else { braked });
        // With no rolling resistance to absorb them, float errors could invent a gain loop.
        let gain = if self.least_step > 0 { gain } else { gain.min(self.potential(from) - self.potential(to)) };
        (rise.abs() <= self.most_rise[axis as usize]).then_some(gain)
    }

    /// The costs of the moves from `here` to `there`, and back. These heights are above the lowest.
    #[inline(always)]
    pub(super) fn costs<S: Simd>(&self, here: f64x8<S>, there: f64x8<S>, axis: Axis) -> (f64x8<S>, f64x8<S>) {
        let (rise, flat) = (there - here, f64x8::splat(here.simd, self.flat[axis as usize]));
        let lift = rise * self.lift;
        let margin = (flat + lift.abs()) * MARGIN;
        let (mut out, mut back) = (self.cost_of(flat + lift - margin), self.cost_of(flat - lift - margin));
        if self.least_step == 0 {
            let rise_in_potential = (there * self.lift).floor() - (here * self.lift).floor();
            (out, back) = (out.max(rise_in_potential), back.max(-rise_in_potential));
        }
        // A wall's NaN fails this test too.
        let is_allowed = rise.abs().simd_le(self.most_rise[axis as usize]);
        let infinity = f64x8::splat(here.simd, f64::INFINITY);
        (is_allowed.select(out, infinity), is_allowed.select(back, infinity))
    }

    #[inline(always)]
    fn cost_of<S: Simd>(&self, work: f64x8<S>) -> f64x8<S> {
        (work * self.per_drive).max(work * self.regen).ceil()
    }
}

/// For a float under 2^51 in size. Adding `SHIFT` leaves the nearest whole number in the low bits.
/// `f64::ceil` would call the system's library, as plain x86-64 has no instruction for it.
#[inline(always)]
fn ceiling(float: f64) -> i64 {
    const SHIFT: f64 = (3_u64 << 51) as f64;
    let shifted = float + SHIFT;
    shifted.to_bits() as i64 - SHIFT.to_bits() as i64 + i64::from(float > shifted - SHIFT)
}
