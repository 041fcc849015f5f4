//! The vehicle and the ground, as flags.

use std::path::PathBuf;

use clap::ArgGroup;
use lowwater::Preset;
use lowwater_case::{Spot, TerrainRules, parse_power, parse_speed};
use lowwater_geo::HeightUnit;

use super::values::{one_of, pair};

#[derive(clap::Args)]
#[command(
    next_help_heading = "Terrain and roads",
    group = ArgGroup::new("driven").args(["terrain", "vehicle"]).multiple(true)
)]
pub struct TerrainArgs {
    /// The input is heights or, with --graph, roads; amounts are in Wh, and may be written as 0.5kWh or 60%
    #[arg(long)]
    terrain: bool,

    /// As --terrain, with this vehicle's values in place of the defaults below
    #[arg(long, value_name = "NAME", value_parser = one_of(Preset::ALL, Preset::name))]
    vehicle: Option<Preset>,

    /// The vehicle's mass with its load [default: 100]
    #[arg(long, value_name = "KG", requires = "driven", allow_negative_numbers = true)]
    mass: Option<f64>,

    /// The coefficient of rolling resistance [default: 0.03]
    #[arg(long, value_name = "C", requires = "driven", allow_negative_numbers = true)]
    rolling: Option<f64>,

    /// The share of the battery's energy that reaches the ground [default: 0.8]
    #[arg(long, value_name = "E", requires = "driven", allow_negative_numbers = true)]
    drive_efficiency: Option<f64>,

    /// The share of braking energy that reaches the battery [default: 0]
    #[arg(long, value_name = "E", requires = "driven", allow_negative_numbers = true)]
    regen_efficiency: Option<f64>,

    /// In m/s, or as 25km/h or 15mph; if it is given, no road is driven faster [default: 1, up to 500 kg]
    #[arg(long, value_name = "SPEED", requires = "driven", allow_negative_numbers = true, value_parser = parse_speed)]
    speed: Option<f64>,

    /// The drag coefficient times the frontal area [default: 0, up to 3 m/s]
    #[arg(long, value_name = "M²", requires = "driven", allow_negative_numbers = true)]
    drag: Option<f64>,

    /// The power that is drawn all the while, at a charger too; in W, or as 1.5kW [default: 0]
    #[arg(long, value_name = "POWER", requires = "driven", allow_negative_numbers = true, value_parser = parse_power)]
    standing_load: Option<f64>,

    /// Where the vehicle can charge, a minute at a time; may be repeated, and needs --cap
    #[arg(long, value_name = "PLACE", requires = "driven", allow_hyphen_values = true)]
    charger: Vec<String>,

    /// The chargers' power; in W, or as 7.4kW
    #[arg(long, value_name = "POWER", requires = "driven", allow_negative_numbers = true, value_parser = parse_power)]
    charge_power: Option<f64>,

    /// A raster of rolling coefficients on the same cells; no-data is a wall
    #[arg(long, value_name = "FILE", requires = "driven", conflicts_with = "rolling")]
    pub ground: Option<PathBuf>,

    /// Close each cell whose slope to any neighbour is steeper; 90 closes none [default: 30, or --max-slope if that is greater]
    #[arg(long, value_name = "DEGREES", requires = "driven", allow_negative_numbers = true)]
    max_ground_slope: Option<f64>,

    /// The steepest move allowed, uphill or down [default: no limit]
    #[arg(long, value_name = "DEGREES", requires = "driven", allow_negative_numbers = true)]
    max_slope: Option<f64>,

    /// A cell's size in metres; one number for a square [default: from the file]
    #[arg(long, value_name = "DX,DY", requires = "driven", allow_hyphen_values = true, value_parser = cell_size)]
    cell_size: Option<(f64, f64)>,

    /// What the heights are in [default: from the file, or else m]
    #[arg(long, value_name = "UNIT", requires = "driven", value_parser = one_of(HeightUnit::ALL, HeightUnit::name))]
    height_unit: Option<HeightUnit>,
}

fn cell_size(text: &str) -> Result<(f64, f64), &'static str> {
    text.parse().map(|side| (side, side)).or_else(|_| pair(text))
}

impl TerrainArgs {
    /// `None` unless there is a vehicle. The ground's layer is still to be read.
    pub fn rules(&self) -> Option<TerrainRules> {
        let mut rules = TerrainRules::default();
        rules.vehicle.preset = self.vehicle;
        rules.vehicle.mass = self.mass;
        rules.vehicle.rolling = self.rolling;
        rules.vehicle.drive_efficiency = self.drive_efficiency;
        rules.vehicle.regen_efficiency = self.regen_efficiency;
        rules.vehicle.max_slope = self.max_slope;
        rules.vehicle.max_ground_slope = self.max_ground_slope;
        rules.vehicle.speed = self.speed;
        rules.vehicle.drag = self.drag;
        rules.vehicle.standing_load = self.standing_load;
        rules.chargers = self.charger.iter().cloned().map(Spot::Text).collect();
        rules.charge_power = self.charge_power;
        rules.height_unit = self.height_unit;
        rules.cell_size = self.cell_size;
        (self.terrain || self.vehicle.is_some()).then_some(rules)
    }
}
