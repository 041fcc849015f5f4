//! The vehicle and the ground, as flags.

use lowwater::Vehicle;
use lowwater_io::TerrainRules;

use super::values::pair;

#[derive(clap::Args)]
#[command(next_help_heading = "Terrain")]
pub struct TerrainArgs {
    /// The input is heights in metres, and amounts are in watt-hours
    #[arg(long, conflicts_with = "graph")]
    terrain: bool,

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
    /// `None` unless the input is a terrain.
    pub fn rules(&self) -> Option<TerrainRules> {
        let mut rules = TerrainRules::default();
        rules.vehicle.mass = self.mass;
        rules.vehicle.rolling = self.rolling;
        rules.vehicle.drive_efficiency = self.drive_efficiency;
        rules.vehicle.regen_efficiency = self.regen_efficiency;
        rules.vehicle.max_slope = self.max_slope;
        rules.cell_size = self.cell_size;
        self.terrain.then_some(rules)
    }
}
