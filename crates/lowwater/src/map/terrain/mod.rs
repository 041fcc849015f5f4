//! A grid of heights, and the energy that a vehicle spends and regains on it.

mod energy;
pub(crate) mod network;
mod solve;

use self::energy::Energy;
use super::grid::{Grid, widen, with_cells};
use crate::error::Error;

const GRAVITY: f64 = 9.81;
const UNITS_PER_JOULE: f64 = 1e6 / 3600.0;
/// Well inside the range in which a float holds every whole number.
const MAX_ENERGY: f64 = (1_u64 << 46) as f64;

/// A battery vehicle. A move of horizontal length `d` that rises by `h` takes
/// `work = mass × 9.81 × (rolling × d + h)` joules. Positive work costs `work / drive_efficiency`,
/// and negative work gains `-work × regen_efficiency`.
///
/// The default is a delivery robot or a loaded bicycle on firm ground.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Vehicle {
    /// In kilograms; by default 100.
    pub mass: f64,
    /// The coefficient of rolling resistance; by default 0.03.
    pub rolling: f64,
    /// The share of the battery's energy that reaches the ground; by default 0.8.
    pub drive_efficiency: f64,
    /// The share of braking energy that reaches the battery; by default 0.6.
    pub regen_efficiency: f64,
    /// The steepest move allowed, uphill or down, in degrees; by default there is no limit.
    pub max_slope: Option<f64>,
}

impl Default for Vehicle {
    fn default() -> Self {
        Self { mass: 100.0, rolling: 0.03, drive_efficiency: 0.8, regen_efficiency: 0.6, max_slope: None }
    }
}

/// A map of heights. Every amount on it, in rules and in results, is in millionths of a watt-hour,
/// and each move is rounded against the traveller. By default there are 8 moves and the floor is 0.
///
/// ```
/// use lowwater::{Grid, Problem, Rules, Terrain, Vehicle};
///
/// let heights = Grid::from_rows(&[[0, 36, 0]])?;
/// let mut vehicle = Vehicle::default();
/// vehicle.rolling = 0.0;
/// let terrain = Terrain::new(&heights, 0, (50.0, 50.0), vehicle)?;
/// // Lifting 100 kg by 36 m takes 9.81 Wh, and the drive wastes a fifth of what it is given.
/// assert_eq!(Problem::new(&terrain, &Rules::new())?.least_start()?, Some(12_262_500));
/// # Ok::<(), lowwater::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Terrain<'a> {
    heights: &'a Grid<'a>,
    cell_size: (f64, f64),
    vehicle: Vehicle,
    pub(crate) energy: Energy,
}

impl<'a> Terrain<'a> {
    /// The decimal places of a watt-hour in which amounts are counted.
    pub const PLACES: u8 = 6;

    /// Heights in units of `10^-decimals` metres, on cells that measure `cell_size` metres across
    /// and down. Walls cannot be entered.
    ///
    /// # Errors
    ///
    /// A value is impossible, or one move could take more than 70 MWh.
    pub fn new(heights: &'a Grid<'a>, decimals: u8, cell_size: (f64, f64), vehicle: Vehicle) -> Result<Self, Error> {
        let Vehicle { mass, rolling, drive_efficiency: drive, regen_efficiency: regen, max_slope } = vehicle;
        let ((dx, dy), slope) = (cell_size, max_slope.unwrap_or(90.0));
        let checks = [
            ("mass", "over 0", mass > 0.0 && mass.is_finite()),
            ("rolling resistance", "0 or more", rolling >= 0.0 && rolling.is_finite()),
            ("drive efficiency", "over 0 and at most 1", drive > 0.0 && drive <= 1.0),
            ("regeneration efficiency", "from 0 to 1", (0.0..=1.0).contains(&regen)),
            ("maximum slope", "from 0 to 90 degrees", (0.0..=90.0).contains(&slope)),
            ("cell size", "over 0", dx > 0.0 && dy > 0.0 && dx.hypot(dy).is_finite()),
        ];
        if let Some((quantity, allowed, _)) = checks.into_iter().find(|&(.., holds)| !holds) {
            return Err(Error::Impossible { quantity, allowed });
        }

        let (lowest, highest) = with_cells!(&heights.cells, layout => {
            let open = (0..heights.rows()).flat_map(|row| layout.row(row)).map(|&cell| widen(cell)).filter(|&cell| Some(cell) != heights.wall);
            open.fold((i64::MAX, i64::MIN), |(lowest, highest), height| (lowest.min(height), highest.max(height)))
        });
        let (weight, metres) = (mass * GRAVITY * UNITS_PER_JOULE, 10_f64.powi(-i32::from(decimals)));
        let lengths = [dx, dy, dx.hypot(dy)];
        let relief = highest.max(lowest).checked_sub(lowest).ok_or(Error::Overflow { at: None })?;
        if weight * (rolling * lengths[2] + relief as f64 * metres) / drive > MAX_ENERGY || !weight.is_finite() {
            return Err(Error::Impossible {
                quantity: "energy of one move",
                allowed: "under 70 MWh: check the units, and that no-data heights are walls",
            });
        }
        // The margin keeps a slope of exactly the limit, which `tan` may miss by a hair.
        let steepest = if slope < 90.0 { slope.to_radians().tan() * (1.0 + 1e-12) } else { f64::INFINITY };
        let energy = Energy {
            flat: lengths.map(|length| weight * rolling * length),
            most_rise: lengths.map(|length| steepest * length / metres),
            lift: weight * metres,
            per_drive: 1.0 / drive,
            regen,
            lowest,
            relief,
            // Rounding the two potentials and the gain takes off less than 3.
            least_step: (weight * rolling * dx.min(dy) - 3.0) as u64,
        };
        Ok(Self { heights, cell_size, vehicle, energy })
    }

    /// The heights.
    pub fn heights(&self) -> &'a Grid<'a> {
        self.heights
    }

    /// The lowest height that is not a wall.
    pub fn lowest_height(&self) -> i64 {
        self.energy.lowest
    }

    /// A cell's size in metres, across and down.
    pub fn cell_size(&self) -> (f64, f64) {
        self.cell_size
    }

    /// The vehicle.
    pub fn vehicle(&self) -> Vehicle {
        self.vehicle
    }
}
