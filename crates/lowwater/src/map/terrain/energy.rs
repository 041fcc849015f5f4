//! The energy of a move between two cells, one at a time and on vectors.
//!
//! The two forms do the same float operations in the same order, so they agree to the last unit.

use fearless_simd::f64x8;
use fearless_simd::prelude::*;

use super::vehicle::{MARGIN, MAX_ENERGY, Vehicle, most_rise, require};
use crate::error::Error;
use crate::map::grid::lattice::Axis;
use crate::search::tiles::surface::Cells;

/// A vehicle on cells of one size, in the heights' own units. The arrays are indexed by `Axis`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Energy {
    pub(super) vehicle: Vehicle,
    /// In metres.
    pub(super) lengths: [f64; 3],
    /// The work of a level move, beyond what ground cover adds.
    flat: [f64; 3],
    /// The work that ground cover adds, for each unit in the sum of the two cells' coefficients.
    per_cover: [f64; 3],
    standing: [f64; 3],
    most_rise: [f64; 3],
    /// The work of rising by one unit.
    pub(super) lift: f64,
    pub(super) lowest: i64,
    /// From the lowest height to the highest.
    pub(super) relief: i64,
    /// That of the highest cell.
    pub(super) most_potential: i64,
    /// The least that any move loses beyond its change in potential.
    pub(super) least_step: u64,
}

/// The rolling coefficients of a ground cover, as whole units.
#[derive(Clone, Copy)]
pub(super) struct CoverRange {
    pub(super) unit: f64,
    pub(super) least: i64,
    pub(super) most: i64,
}

impl Energy {
    /// For heights from `lowest` to `highest`, in units of `metres`.
    pub(super) fn new(
        vehicle: Vehicle,
        (dx, dy): (f64, f64),
        metres: f64,
        (lowest, highest): (i64, i64),
        cover: Option<CoverRange>,
    ) -> Result<Self, Error> {
        vehicle.check()?;
        require("cell size", "over 0", dx > 0.0 && dy > 0.0 && dx.hypot(dy).is_finite())?;
        require("unit of height", "over 0", metres > 0.0 && metres.is_finite())?;
        let (weight, lengths) = (vehicle.weight(), [dx, dy, dx.hypot(dy)]);
        let rolling = if cover.is_some() { 0.0 } else { vehicle.rolling };
        let cover = cover.unwrap_or(CoverRange { unit: 0.0, least: 0, most: 0 });
        let mut energy = Self {
            vehicle,
            lengths,
            flat: lengths.map(|length| weight * rolling * length + vehicle.air_work(vehicle.speed, length)),
            per_cover: lengths.map(|length| weight * cover.unit / 2.0 * length),
            standing: lengths.map(|length| vehicle.standing_cost(length / vehicle.speed)),
            most_rise: lengths.map(|length| most_rise(vehicle.max_slope, length) / metres),
            lift: weight * metres,
            lowest,
            relief: highest.max(lowest).checked_sub(lowest).ok_or(Error::Overflow { at: None })?,
            most_potential: 0,
            least_step: 0,
        };
        let level = |axis: Axis, cover: i64| energy.flat_work(axis, 2 * cover);
        let most_work = level(Axis::Diagonal, cover.most) + energy.relief as f64 * energy.lift;
        let most_cost = most_work / vehicle.drive_efficiency + energy.standing[Axis::Diagonal as usize];
        let allowed = "under 70 MWh: check the units, and that no-data heights are walls";
        require("energy of one move", allowed, most_cost <= MAX_ENERGY)?;
        // Rounding the two potentials and the gain takes off less than 3.
        energy.least_step = (level(Axis::Across, cover.least).min(level(Axis::Down, cover.least)) - 3.0) as u64;
        energy.most_potential = energy.potential(lowest + energy.relief);
        Ok(energy)
    }

    /// The energy of being lifted from the lowest cell. No descent regains more.
    #[inline(always)]
    pub(super) fn potential(&self, height: i64) -> i64 {
        -ceiling(-(height.wrapping_sub(self.lowest) as f64 * self.lift))
    }

    /// The gain of a move between two heights, or `None` if it is too steep. `cover` is the sum of
    /// the two cells' rolling coefficients, or 0 if there is no ground cover.
    #[inline(always)]
    pub(super) fn gain(&self, from: i64, to: i64, cover: i64, axis: Axis) -> Option<i64> {
        let rise = (to - from) as f64;
        let standing = self.standing[axis as usize];
        let gain = -ceiling(self.vehicle.cost_before_rounding(self.flat_work(axis, cover), self.lift * rise, standing));
        // With no rolling resistance to absorb them, float errors could invent a gain loop.
        let gain = if self.least_step > 0 { gain } else { gain.min(self.potential(from) - self.potential(to)) };
        (rise.abs() <= self.most_rise[axis as usize]).then_some(gain)
    }

    #[inline(always)]
    fn flat_work(&self, axis: Axis, cover: i64) -> f64 {
        cover as f64 * self.per_cover[axis as usize] + self.flat[axis as usize]
    }

    /// The costs of the moves from `here` to `there`, and back. These heights are above the lowest.
    #[inline(always)]
    pub(super) fn costs<S: Simd>(&self, here: Cells<S>, there: Cells<S>, axis: Axis) -> (f64x8<S>, f64x8<S>) {
        let (rise, axis) = (there.values - here.values, axis as usize);
        let mut flat = f64x8::splat(rise.simd, self.flat[axis]);
        if self.per_cover[axis] > 0.0 {
            flat += (here.cover + there.cover) * self.per_cover[axis];
        }
        let lift = rise * self.lift;
        let margin = (flat + lift.abs()) * MARGIN;
        let (mut out, mut back) = (self.cost_of(flat + lift - margin, axis), self.cost_of(flat - lift - margin, axis));
        if self.least_step == 0 {
            let rise_in_potential = (there.values * self.lift).floor() - (here.values * self.lift).floor();
            (out, back) = (out.max(rise_in_potential), back.max(-rise_in_potential));
        }
        // A wall's NaN fails this test too.
        let is_allowed = rise.abs().simd_le(self.most_rise[axis]);
        let infinity = f64x8::splat(rise.simd, f64::INFINITY);
        (is_allowed.select(out, infinity), is_allowed.select(back, infinity))
    }

    #[inline(always)]
    fn cost_of<S: Simd>(&self, work: f64x8<S>, axis: usize) -> f64x8<S> {
        let (driven, braked) = (work * (1.0 / self.vehicle.drive_efficiency), work * self.vehicle.regen_efficiency);
        (driven.max(braked) + self.standing[axis]).ceil()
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
