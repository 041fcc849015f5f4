//! A battery vehicle, and what it spends and regains on one stretch of road.

use crate::error::Error;

const GRAVITY: f64 = 9.81;
/// In degrees. Few vehicles can drive on steeper ground.
const USUAL_MAX_GROUND_SLOPE: f64 = 30.0;
/// Half the density of air, in kilograms a cubic metre.
const HALF_AIR_DENSITY: f64 = 0.6;
const UNITS_PER_JOULE: f64 = 1e6 / 3600.0;
/// Well inside the range in which a float holds every whole number.
pub(super) const MAX_ENERGY: f64 = (1_u64 << 46) as f64;
/// A few float roundings must not push an amount that is exactly whole up by one.
pub(super) const MARGIN: f64 = 1e-15;

/// A battery vehicle. A move of horizontal length `d` that rises by `h`, at the speed `v`, takes
/// `work = mass × 9.81 × (rolling × d + h) + 0.6 × drag × v² × d` joules. Positive work costs
/// `work / drive_efficiency`, and negative work gains `-work × regen_efficiency`. The standing load
/// is drawn on top of that, for as long as the move takes.
///
/// The default is a slow delivery robot on firm ground, which regains nothing. For anything faster, set
/// the `drag` too, or begin with a [`Preset`](crate::Preset).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Vehicle {
    /// In kilograms; by default 100.
    pub mass: f64,
    /// The coefficient of rolling resistance; by default 0.03.
    pub rolling: f64,
    /// The share of the battery's energy that reaches the ground; by default 0.8.
    pub drive_efficiency: f64,
    /// The share of braking energy that reaches the battery; by default 0.
    pub regen_efficiency: f64,
    /// The steepest move allowed, uphill or down, in degrees; by default there is no limit.
    pub max_slope: Option<f64>,
    /// On terrain, the steepest ground that it can be on, in degrees; 90 lifts the limit. By default it
    /// is 30, or `max_slope` if that is greater.
    pub max_ground_slope: Option<f64>,
    /// In metres a second, where a road does not give its time; by default 1.
    pub speed: f64,
    /// In metres a second. A road whose time is shorter takes longer; by default there is no limit.
    pub top_speed: Option<f64>,
    /// The drag coefficient times the frontal area, in square metres; by default 0.
    pub drag: f64,
    /// The watts that are drawn all the while; by default 0.
    pub standing_load: f64,
}

impl Default for Vehicle {
    fn default() -> Self {
        Self {
            mass: 100.0,
            rolling: 0.03,
            drive_efficiency: 0.8,
            regen_efficiency: 0.0,
            max_slope: None,
            max_ground_slope: None,
            speed: 1.0,
            top_speed: None,
            drag: 0.0,
            standing_load: 0.0,
        }
    }
}

impl Vehicle {
    /// The seconds that one lap at a charger takes. A lap is a step from the charger to itself.
    pub const LAP_SECONDS: u32 = 60;
    /// The decimal places that a vehicle's times are held with: they are in microseconds.
    pub const TIME_PLACES: u8 = 6;
    /// [`LAP_SECONDS`](Self::LAP_SECONDS) in microseconds.
    pub const LAP_TIME: u64 = Self::LAP_SECONDS as u64 * 1_000_000;

    /// What one lap gains while this power reaches the battery, in millionths of a watt-hour, rounded down.
    ///
    /// # Errors
    ///
    /// The power is too small to gain anything, or impossibly large.
    pub fn lap_gain(watts: f64) -> Result<i64, Error> {
        let gain = watts * f64::from(Self::LAP_SECONDS) * UNITS_PER_JOULE * (1.0 + MARGIN);
        require(
            "charging power",
            "at least 0.00006 W, and under 4 GW",
            (1.0..=MAX_ENERGY).contains(&gain),
        )?;
        Ok(gain as i64)
    }

    /// The [`lap_gain`](Self::lap_gain) at a charger of this power, which also feeds the standing load.
    ///
    /// # Errors
    ///
    /// The lap gains nothing, or the power is impossibly large.
    pub fn gain_at_charger(&self, watts: f64) -> Result<i64, Error> {
        require(
            "charging power",
            "over the standing load",
            watts > self.standing_load,
        )?;
        Self::lap_gain(watts - self.standing_load)
    }

    /// The [`max_ground_slope`](Self::max_ground_slope) in force, in degrees.
    pub fn ground_slope_limit(&self) -> f64 {
        let by_default = self.max_slope.unwrap_or(0.0).max(USUAL_MAX_GROUND_SLOPE);
        self.max_ground_slope.unwrap_or(by_default)
    }

    /// Refuses values that are impossible.
    ///
    /// # Errors
    ///
    /// The first such value.
    pub fn check(&self) -> Result<(), Error> {
        let is_amount = |value: f64| value >= 0.0 && value.is_finite();
        require("mass", "over 0", self.mass > 0.0 && self.mass.is_finite())?;
        require("rolling resistance", "0 or more", is_amount(self.rolling))?;
        require(
            "drive efficiency",
            "over 0 and at most 1",
            self.drive_efficiency > 0.0 && self.drive_efficiency <= 1.0,
        )?;
        require(
            "regeneration efficiency",
            "from 0 to 1",
            (0.0..=1.0).contains(&self.regen_efficiency),
        )?;
        require_slope("maximum slope", self.max_slope.unwrap_or(90.0))?;
        require_slope("maximum slope of the ground", self.ground_slope_limit())?;
        require(
            "speed",
            "over 0",
            self.speed > 0.0 && self.speed.is_finite(),
        )?;
        require(
            "top speed",
            "no less than the speed",
            self.top_speed.is_none_or(|top| top >= self.speed),
        )?;
        require("drag", "0 or more", is_amount(self.drag))?;
        require("standing load", "0 or more", is_amount(self.standing_load))
    }

    /// The microseconds that this many metres take at the vehicle's speed, rounded up.
    ///
    /// # Errors
    ///
    /// That is over 140 years.
    pub fn time_over(&self, length: f64) -> Result<u64, Error> {
        microseconds(length / self.speed)
    }

    /// The microseconds that a road of this many metres takes: its own, unless that would pass the top
    /// speed. With none of its own, it is driven at the vehicle's speed.
    ///
    /// # Errors
    ///
    /// As [`time_over`](Self::time_over).
    pub fn time_on_road(&self, length: f64, own_time: Option<u64>) -> Result<u64, Error> {
        match own_time {
            Some(time) => Ok(time.max(microseconds(self.least_seconds(length))?)),
            None => self.time_over(length),
        }
    }

    fn least_seconds(&self, length: f64) -> f64 {
        self.top_speed.map_or(0.0, |top_speed| length / top_speed)
    }

    /// The gain on a stretch of road, in millionths of a watt-hour and rounded against the
    /// traveller, or `None` if it is too steep. The length and the rise are in metres. Without
    /// `seconds`, it is driven at the vehicle's speed, and with them no faster than its top speed.
    ///
    /// ```
    /// let mut vehicle = lowwater::Vehicle::default();
    /// vehicle.standing_load = 36.0;
    /// assert_eq!(vehicle.gain_on_road(0.0, 0.0, Some(100.0))?, Some(-1_000_000));
    /// # Ok::<(), lowwater::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A value is impossible, or the stretch takes more than 70 MWh.
    pub fn gain_on_road(
        &self,
        length: f64,
        rise: f64,
        seconds: Option<f64>,
    ) -> Result<Option<i64>, Error> {
        self.check()?;
        let seconds = seconds.unwrap_or(length / self.speed);
        require(
            "length of a road",
            "0 or more",
            length >= 0.0 && length.is_finite(),
        )?;
        require(
            "time of a road",
            "0 or more",
            seconds >= 0.0 && seconds.is_finite(),
        )?;
        if rise.abs() > most_rise(self.max_slope, length) {
            return Ok(None);
        }
        let seconds = seconds.max(self.least_seconds(length));
        let speed = if seconds > 0.0 { length / seconds } else { 0.0 };
        let flat = self.weight() * self.rolling * length + self.air_work(speed, length);
        let lift = self.weight() * rise;
        let cost = self.cost_before_rounding(flat, lift, self.standing_cost(seconds));
        require(
            "energy of one move",
            "under 70 MWh: check the units",
            cost.abs() <= MAX_ENERGY,
        )?;
        Ok(Some(-(cost.ceil() as i64)))
    }

    /// The work of rising by a metre.
    pub(super) fn weight(&self) -> f64 {
        self.mass * GRAVITY * UNITS_PER_JOULE
    }

    pub(super) fn air_work(&self, speed: f64, length: f64) -> f64 {
        HALF_AIR_DENSITY * self.drag * speed * speed * length * UNITS_PER_JOULE
    }

    pub(super) fn standing_cost(&self, seconds: f64) -> f64 {
        self.standing_load * seconds * UNITS_PER_JOULE * (1.0 - MARGIN)
    }

    /// `flat` is the work that the move would take on the level, and `lift` that of its rise.
    #[inline(always)]
    pub(super) fn cost_before_rounding(&self, flat: f64, lift: f64, standing: f64) -> f64 {
        let work = flat + lift - (flat + lift.abs()) * MARGIN;
        let driven = work * (1.0 / self.drive_efficiency);
        let braked = work * self.regen_efficiency;
        standing + if driven > braked { driven } else { braked }
    }
}

/// Rounded up.
fn microseconds(seconds: f64) -> Result<u64, Error> {
    let time = (seconds * 1e6 * (1.0 - MARGIN)).ceil();
    require(
        "time of one move",
        "under 140 years: check the speed",
        time < (1_u64 << 52) as f64,
    )?;
    Ok(time as u64)
}

/// The most that a move of this length may rise or fall.
pub(super) fn most_rise(max_slope: Option<f64>, length: f64) -> f64 {
    match max_slope {
        // The margin keeps a slope of exactly the limit, which `tan` may miss by a hair.
        Some(degrees) if degrees < 90.0 => degrees.to_radians().tan() * (1.0 + 1e-12) * length,
        _ => f64::INFINITY,
    }
}

pub(super) fn require_slope(quantity: &'static str, degrees: f64) -> Result<(), Error> {
    require(
        quantity,
        "from 0 to 90 degrees",
        (0.0..=90.0).contains(&degrees),
    )
}

pub(super) fn require(
    quantity: &'static str,
    allowed: &'static str,
    holds: bool,
) -> Result<(), Error> {
    if holds {
        Ok(())
    } else {
        Err(Error::Impossible { quantity, allowed })
    }
}
