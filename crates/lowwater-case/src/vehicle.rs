//! The vehicle as a person describes it. Nothing that was left out is assumed in its favour.

use lowwater::{Preset, Vehicle};
use lowwater_base::{Decimal, Error, Message, Setting, message};
use lowwater_io::Road;

use crate::quantity::{Mass, Power, Speed};
use crate::settings::TerrainRules;

/// In metres a second. Faster than this, the air takes too much to be left out.
const FASTEST_WITHOUT_DRAG: f64 = 3.0;
/// In kilograms. Nothing heavier goes at the default's walking pace.
const HEAVIEST_WITHOUT_SPEED: f64 = 500.0;

/// What was not given of the vehicle is the preset's, or else the default.
impl TerrainRules {
    /// The vehicle on terrain, where every move is at its own speed.
    pub(crate) fn on_terrain(&self) -> Result<Vehicle, Error> {
        let vehicle = self.filled_in()?;
        self.require_speed()?;
        Ok(vehicle)
    }

    /// The vehicle on these roads, whose times may stand in for its speed.
    pub(crate) fn on_roads(&self, roads: &[Road]) -> Result<Vehicle, Error> {
        let vehicle = self.filled_in()?;
        if roads.iter().any(|road| road.time.is_none()) {
            self.require_speed()?;
        }
        // A speed that was given has been checked, and no road is driven faster.
        if self.lacks_drag() && self.speed.is_none() {
            for (number, road) in (1_usize..).zip(roads) {
                refuse_speed_without_drag(speed_of(road))
                    .map_err(|error| error.in_part(format!("road {number}")))?;
            }
        }
        Ok(vehicle)
    }

    /// The chargers' power, if there are any. Each needs the other, and both a battery of a known size.
    pub(crate) fn charging(
        &self,
        vehicle: &Vehicle,
        cap: Option<Decimal>,
    ) -> Result<Option<f64>, Error> {
        match (
            self.chargers.is_empty(),
            self.charge_power.map(|Power(watts)| watts),
        ) {
            (true, None) => Ok(None),
            (false, None) => Err(Error::bad(message![
                "a charger needs its power in watts, from ",
                Setting::ChargePower
            ])),
            (true, Some(_)) => Err(Error::bad(message![
                Setting::ChargePower,
                " needs ",
                Setting::Charger
            ])),
            (false, Some(watts))
                if vehicle.standing_load > 0.0 && watts <= vehicle.standing_load =>
            {
                let load = vehicle.standing_load;
                let cause = format!(
                    "a charger of {watts} W gains nothing, since the vehicle draws {load} W all the while"
                );
                Err(Error::bad(cause).help(message![
                    "raise ",
                    Setting::ChargePower,
                    " or lower ",
                    Setting::StandingLoad
                ]))
            }
            (false, Some(_)) if cap.is_none() => Err(Error::bad(
                "with no limit on the battery, one stop at a charger would pay for any distance",
            )
            .help(message!["give the battery's size with ", Setting::Cap])),
            (false, Some(watts)) => Ok(Some(watts)),
        }
    }

    fn filled_in(&self) -> Result<Vehicle, Error> {
        let mut vehicle = self.vehicle.map(Preset::vehicle).unwrap_or_default();
        vehicle.mass = self.mass.map_or(vehicle.mass, |Mass(kilograms)| kilograms);
        vehicle.rolling = self.rolling.unwrap_or(vehicle.rolling);
        vehicle.drive_efficiency = self.drive_efficiency.unwrap_or(vehicle.drive_efficiency);
        vehicle.regen_efficiency = self.regen_efficiency.unwrap_or(vehicle.regen_efficiency);
        vehicle.max_slope = self.max_slope.or(vehicle.max_slope);
        vehicle.max_ground_slope = self.max_ground_slope.or(vehicle.max_ground_slope);
        if let Some(Speed(speed)) = self.speed {
            vehicle.speed = speed;
            vehicle.top_speed = Some(speed);
        }
        vehicle.drag = self.drag.unwrap_or(vehicle.drag);
        vehicle.standing_load = self
            .standing_load
            .map_or(vehicle.standing_load, |Power(watts)| watts);
        vehicle.check()?;
        if self.lacks_drag() {
            refuse_speed_without_drag(vehicle.speed)?;
        }
        Ok(vehicle)
    }

    fn lacks_drag(&self) -> bool {
        self.vehicle.is_none() && self.drag.is_none()
    }

    fn require_speed(&self) -> Result<(), Error> {
        let lacks_speed = self.vehicle.is_none() && self.speed.is_none();
        match self.mass {
            Some(Mass(mass)) if lacks_speed && mass > HEAVIEST_WITHOUT_SPEED => {
                let cause = format!(
                    "what a vehicle of {mass} kg takes depends on its speed, which is not known"
                );
                Err(Error::bad(cause).help(preset_or("the speed", Setting::Speed)))
            }
            _ => Ok(()),
        }
    }
}

/// In metres a second, by the road's own time. It is 0 if there is none, or if that is 0.
fn speed_of(road: &Road) -> f64 {
    match road.time {
        None | Some(0) => 0.0,
        Some(microseconds) => road.length * 1e6 / microseconds as f64,
    }
}

fn refuse_speed_without_drag(speed: f64) -> Result<(), Error> {
    // The margin keeps a speed of exactly the limit, which a division may miss by a hair.
    if speed <= FASTEST_WITHOUT_DRAG * (1.0 + 1e-12) {
        return Ok(());
    }
    let cause = format!(
        "at {speed:.1} m/s ({:.0} km/h) the air counts, and the drag is not known",
        speed * 3.6
    );
    Err(Error::bad(cause).help(preset_or(
        "the drag coefficient times the frontal area",
        Setting::Drag,
    )))
}

fn preset_or(what: &str, setting: Setting) -> Message {
    let names: Vec<&str> = Preset::ALL.iter().map(|preset| preset.name()).collect();
    message![
        "choose a preset with ",
        Setting::Vehicle,
        format!(" ({}), or give {what} with ", names.join(", ")),
        setting
    ]
}
