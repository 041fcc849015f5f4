//! Vehicles whose values were fitted to published figures.

use super::vehicle::Vehicle;

const KILOMETRE_AN_HOUR: f64 = 1000.0 / 3600.0;

/// A kind of vehicle, with no battery.
///
/// Its values are effective ones: stopping and starting are inside them. On level ground each takes
/// no less than its published figures, and at most a tenth more.
///
/// ```
/// let mut loaded = lowwater::Preset::Ebike.vehicle();
/// loaded.mass += 20.0;
/// assert_eq!(loaded.gain_on_road(1000.0, 0.0, None)?, Some(-13_387_715));
/// # Ok::<(), lowwater::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Preset {
    /// A 70 kg robot with skid steering, such as Clearpath's Husky A200.
    Rover,
    /// An electric bicycle and its rider, who does not pedal.
    Ebike,
    /// A compact electric car, such as the 30 kWh Nissan Leaf.
    Car,
}

impl Preset {
    /// All of them.
    pub const ALL: &[Self] = &[Self::Rover, Self::Ebike, Self::Car];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Rover => "rover",
            Self::Ebike => "ebike",
            Self::Car => "car",
        }
    }

    /// Its values.
    pub fn vehicle(self) -> Vehicle {
        match self {
            Self::Rover => Vehicle {
                mass: 70.0,
                rolling: 0.102,
                drive_efficiency: 0.7,
                speed: 1.0,
                top_speed: Some(1.0),
                drag: 0.3,
                standing_load: 60.0,
                max_ground_slope: Some(30.0),
                ..Vehicle::default()
            },
            Self::Ebike => Vehicle {
                mass: 115.0,
                rolling: 0.012,
                drive_efficiency: 0.75,
                speed: 25.0 * KILOMETRE_AN_HOUR,
                top_speed: Some(25.0 * KILOMETRE_AN_HOUR),
                drag: 0.7,
                ..Vehicle::default()
            },
            Self::Car => Vehicle {
                mass: 1636.0,
                rolling: 0.0167,
                drive_efficiency: 0.88,
                regen_efficiency: 0.7,
                speed: 80.0 * KILOMETRE_AN_HOUR,
                drag: 0.61,
                standing_load: 250.0,
                ..Vehicle::default()
            },
        }
    }
}
