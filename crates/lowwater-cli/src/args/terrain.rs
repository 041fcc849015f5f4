//! The vehicle and the ground, as flags.

use lowwater::{Terrain, Vehicle};
use lowwater_io::{Error, Sheet};

use super::pair;

#[derive(clap::Args)]
#[command(next_help_heading = "Terrain")]
pub struct TerrainArgs {
    /// The input is heights in metres, and amounts are in watt-hours
    #[arg(long, conflicts_with = "graph")]
    pub terrain: bool,

    /// The vehicle's mass with its load
    #[arg(long, value_name = "KG", requires = "terrain", allow_negative_numbers = true, default_value_t = Vehicle::default().mass)]
    mass: f64,

    /// The coefficient of rolling resistance
    #[arg(long, value_name = "C", requires = "terrain", allow_negative_numbers = true, default_value_t = Vehicle::default().rolling)]
    rolling: f64,

    /// The share of the battery's energy that reaches the ground
    #[arg(long, value_name = "E", requires = "terrain", allow_negative_numbers = true, default_value_t = Vehicle::default().drive_efficiency)]
    drive_efficiency: f64,

    /// The share of braking energy that reaches the battery
    #[arg(long, value_name = "E", requires = "terrain", allow_negative_numbers = true, default_value_t = Vehicle::default().regen_efficiency)]
    regen_efficiency: f64,

    /// The steepest move allowed, uphill or down [default: no limit]
    #[arg(long, value_name = "DEGREES", requires = "terrain", allow_negative_numbers = true)]
    max_slope: Option<f64>,

    /// A cell's size in metres; one number for a square [default: from the file]
    #[arg(long, value_name = "DX,DY", requires = "terrain", allow_hyphen_values = true, value_parser = cell_size)]
    cell_size: Option<(f64, f64)>,
}

fn cell_size(text: &str) -> Result<(f64, f64), &'static str> {
    text.parse().map(|side| (side, side)).or_else(|_| pair(text))
}

impl TerrainArgs {
    /// The terrain of these heights, and notes on them.
    pub fn on<'s>(&self, heights: &'s Sheet) -> Result<(Terrain<'s>, Vec<String>), Error> {
        let mut vehicle = Vehicle::default();
        (vehicle.mass, vehicle.rolling, vehicle.max_slope) = (self.mass, self.rolling, self.max_slope);
        (vehicle.drive_efficiency, vehicle.regen_efficiency) = (self.drive_efficiency, self.regen_efficiency);
        heights.terrain(self.cell_size, vehicle)
    }
}
