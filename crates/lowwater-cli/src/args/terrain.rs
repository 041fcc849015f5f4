//! The vehicle and the ground, as flags.

use std::path::PathBuf;

use lowwater::Vehicle;
use lowwater_io::{HeightUnit, Spot, TerrainRules};

use super::values::{one_of, pair};

#[derive(clap::Args)]
#[command(next_help_heading = "Terrain and roads")]
pub struct TerrainArgs {
    /// The input is heights or, with --graph, roads; amounts are in watt-hours
    #[arg(long)]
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

    /// The speed, where a road does not give its time
    #[arg(long, value_name = "M/S", requires = "terrain", allow_negative_numbers = true, default_value_t = Vehicle::default().speed)]
    speed: f64,

    /// The drag coefficient times the frontal area
    #[arg(long, value_name = "M²", requires = "terrain", allow_negative_numbers = true, default_value_t = Vehicle::default().drag)]
    drag: f64,

    /// The power that is drawn all the while on the move
    #[arg(long, value_name = "W", requires = "terrain", allow_negative_numbers = true, default_value_t = Vehicle::default().standing_load)]
    standing_load: f64,

    /// Where the vehicle can charge, a minute at a time; may be repeated
    #[arg(long, value_name = "PLACE", requires = "terrain", allow_hyphen_values = true)]
    charger: Vec<String>,

    /// The power that the chargers add to the battery
    #[arg(long, value_name = "W", requires = "terrain", allow_negative_numbers = true)]
    charge_power: Option<f64>,

    /// A raster of rolling coefficients on the same cells; no-data is a wall
    #[arg(long, value_name = "FILE", requires = "terrain", conflicts_with = "rolling")]
    pub ground: Option<PathBuf>,

    /// Close each cell whose slope to any neighbour is steeper [default: no limit]
    #[arg(long, value_name = "DEGREES", requires = "terrain", allow_negative_numbers = true)]
    max_ground_slope: Option<f64>,

    /// The steepest move allowed, uphill or down [default: no limit]
    #[arg(long, value_name = "DEGREES", requires = "terrain", allow_negative_numbers = true)]
    max_slope: Option<f64>,

    /// A cell's size in metres; one number for a square [default: from the file]
    #[arg(long, value_name = "DX,DY", requires = "terrain", allow_hyphen_values = true, value_parser = cell_size)]
    cell_size: Option<(f64, f64)>,

    /// What the heights are in [default: from the file, or else m]
    #[arg(long, value_name = "UNIT", requires = "terrain", value_parser = one_of(HeightUnit::ALL, HeightUnit::name))]
    height_unit: Option<HeightUnit>,
}

fn cell_size(text: &str) -> Result<(f64, f64), &'static str> {
    text.parse().map(|side| (side, side)).or_else(|_| pair(text))
}

impl TerrainArgs {
    /// `None` unless there is a vehicle. The ground's layer is still to be read.
    pub fn rules(&self) -> Option<TerrainRules> {
        let mut rules = TerrainRules::default();
        rules.vehicle.mass = self.mass;
        rules.vehicle.rolling = self.rolling;
        rules.vehicle.drive_efficiency = self.drive_efficiency;
        rules.vehicle.regen_efficiency = self.regen_efficiency;
        rules.vehicle.max_slope = self.max_slope;
        rules.vehicle.speed = self.speed;
        rules.vehicle.drag = self.drag;
        rules.vehicle.standing_load = self.standing_load;
        rules.chargers = self.charger.iter().cloned().map(Spot::Text).collect();
        rules.charge_power = self.charge_power;
        rules.max_ground_slope = self.max_ground_slope;
        rules.height_unit = self.height_unit;
        rules.cell_size = self.cell_size;
        self.terrain.then_some(rules)
    }
}
