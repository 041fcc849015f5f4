//! The energy of a move between two cells, one at a time and on vectors.
//!
//! The two forms do the same float operations in the same order, so they agree to the last unit.

use fearless_simd::f64x8;
use fearless_simd::prelude::*;

use super::rows::lengths;
use super::vehicle::{MARGIN, MAX_ENERGY, Vehicle, most_rise, require};
use crate::error::Error;
use crate::search::tiles::surface::Cells;

/// What follows from a move's length. `T` holds a number for one move, or one for each of several.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stride<T> {
    /// The work of a level move, beyond what ground cover adds.
    pub(super) flat: T,
    /// The work that ground cover adds, for each unit in the sum of the two cells' coefficients.
    pub(super) per_cover: T,
    /// What the standing load takes in the move's time.
    pub(super) standing: T,
    /// The most that the move may rise or fall, in the heights' units.
    pub(super) most_rise: T,
}

impl<T> Stride<T> {
    #[inline(always)]
    pub(super) fn map<U>(&self, convert: impl Fn(&T) -> U) -> Stride<U> {
        Stride {
            flat: convert(&self.flat),
            per_cover: convert(&self.per_cover),
            standing: convert(&self.standing),
            most_rise: convert(&self.most_rise),
        }
    }
}

impl Stride<f64> {
    #[inline(always)]
    fn flat_work(&self, cover: i64) -> f64 {
        cover as f64 * self.per_cover + self.flat
    }
}

/// A vehicle on a grid of heights, in the heights' own units.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Energy {
    pub(super) vehicle: Vehicle,
    /// The metres in a unit of height.
    metres: f64,
    cover: Option<CoverRange>,
    /// By `Axis`, where all cells have one size.
    pub(super) strides: [Stride<f64>; 3],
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
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct CoverRange {
    pub(super) unit: f64,
    pub(super) least: i64,
    pub(super) most: i64,
}

impl Energy {
    /// For heights from `lowest` to `highest`, in units of `metres`.
    pub(super) fn new(
        vehicle: Vehicle,
        cell_size: (f64, f64),
        metres: f64,
        (lowest, highest): (i64, i64),
        cover: Option<CoverRange>,
    ) -> Result<Self, Error> {
        vehicle.check()?;
        require_size(cell_size)?;
        require(
            "unit of height",
            "over 0",
            metres > 0.0 && metres.is_finite(),
        )?;
        let mut energy = Self {
            vehicle,
            metres,
            cover,
            strides: Default::default(),
            lift: vehicle.weight() * metres,
            lowest,
            relief: highest
                .max(lowest)
                .checked_sub(lowest)
                .ok_or(Error::Overflow { at: None })?,
            most_potential: 0,
            least_step: u64::MAX,
        };
        energy.strides = energy.admit(lengths(cell_size, cell_size))?;
        energy.most_potential = energy.potential(lowest + energy.relief);
        Ok(energy)
    }

    /// The strides of moves with these lengths. From now on `least_step` holds for them too.
    pub(super) fn admit(&mut self, lengths: [f64; 3]) -> Result<[Stride<f64>; 3], Error> {
        let strides = lengths.map(|length| self.stride(length));
        let cover = self.cover.unwrap_or_default();
        for stride in &strides {
            let most_work = stride.flat_work(2 * cover.most) + self.relief as f64 * self.lift;
            let most_cost = most_work / self.vehicle.drive_efficiency + stride.standing;
            let allowed = "under 70 MWh: check the units, and that no-data heights are walls";
            require("energy of one move", allowed, most_cost <= MAX_ENERGY)?;
            // Rounding the two potentials and the gain takes off less than 3.
            let least_loss = (stride.flat_work(2 * cover.least) - 3.0) as u64;
            self.least_step = self.least_step.min(least_loss);
        }
        Ok(strides)
    }

    fn stride(&self, length: f64) -> Stride<f64> {
        let vehicle = &self.vehicle;
        let rolling = if self.cover.is_some() {
            0.0
        } else {
            vehicle.rolling
        };
        Stride {
            flat: vehicle.weight() * rolling * length + vehicle.air_work(vehicle.speed, length),
            per_cover: vehicle.weight() * self.cover.unwrap_or_default().unit / 2.0 * length,
            standing: vehicle.standing_cost(length / vehicle.speed),
            most_rise: most_rise(vehicle.max_slope, length) / self.metres,
        }
    }

    /// The energy of being lifted from the lowest cell. No descent regains more.
    #[inline(always)]
    pub(super) fn potential(&self, height: i64) -> i64 {
        -ceiling(-(height.wrapping_sub(self.lowest) as f64 * self.lift))
    }

    /// The gain of a move between two heights, or `None` if it is too steep. `cover` is the sum of
    /// the two cells' rolling coefficients, or 0 if there is no ground cover.
    #[inline(always)]
    pub(super) fn gain(&self, from: i64, to: i64, cover: i64, stride: Stride<f64>) -> Option<i64> {
        let rise = (to - from) as f64;
        let gain = -ceiling(self.vehicle.cost_before_rounding(
            stride.flat_work(cover),
            self.lift * rise,
            stride.standing,
        ));
        // With no rolling resistance to absorb them, float errors could invent a gain loop.
        let gain = if self.least_step > 0 {
            gain
        } else {
            gain.min(self.potential(from) - self.potential(to))
        };
        (rise.abs() <= stride.most_rise).then_some(gain)
    }

    /// The costs of the moves from `here` to `there`, and back. These heights are above the lowest.
    #[inline(always)]
    pub(super) fn costs<S: Simd>(
        &self,
        here: Cells<S>,
        there: Cells<S>,
        stride: Stride<f64x8<S>>,
    ) -> (f64x8<S>, f64x8<S>) {
        let rise = there.values - here.values;
        let mut flat = stride.flat;
        if self.cover.is_some() {
            flat += (here.cover + there.cover) * stride.per_cover;
        }
        let lift = rise * self.lift;
        let margin = (flat + lift.abs()) * MARGIN;
        let mut out = self.cost_of(flat + lift - margin, stride.standing);
        let mut back = self.cost_of(flat - lift - margin, stride.standing);
        if self.least_step == 0 {
            let rise_in_potential =
                (there.values * self.lift).floor() - (here.values * self.lift).floor();
            out = out.max(rise_in_potential);
            back = back.max(-rise_in_potential);
        }
        // A wall's NaN fails this test too.
        let is_allowed = rise.abs().simd_le(stride.most_rise);
        let infinity = f64x8::splat(rise.simd, f64::INFINITY);
        (
            is_allowed.select(out, infinity),
            is_allowed.select(back, infinity),
        )
    }

    #[inline(always)]
    fn cost_of<S: Simd>(&self, work: f64x8<S>, standing: f64x8<S>) -> f64x8<S> {
        let driven = work * (1.0 / self.vehicle.drive_efficiency);
        let braked = work * self.vehicle.regen_efficiency;
        (driven.max(braked) + standing).ceil()
    }
}

pub(super) fn require_size((dx, dy): (f64, f64)) -> Result<(), Error> {
    require(
        "cell size",
        "over 0",
        dx > 0.0 && dy > 0.0 && dx.hypot(dy).is_finite(),
    )
}

/// For a float under 2^51 in size. Adding `SHIFT` leaves the nearest whole number in the low bits.
/// `f64::ceil` would call the system's library, as plain x86-64 has no instruction for it.
#[inline(always)]
fn ceiling(float: f64) -> i64 {
    const SHIFT: f64 = (3_u64 << 51) as f64;
    let shifted = float + SHIFT;
    shifted.to_bits() as i64 - SHIFT.to_bits() as i64 + i64::from(float > shifted - SHIFT)
}
