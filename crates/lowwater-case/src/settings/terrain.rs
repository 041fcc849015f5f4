//! The settings for the vehicle and the ground.

use std::path::PathBuf;

use lowwater::Preset;
use lowwater_base::Setting;
use lowwater_geo::HeightUnit;

use super::values::{cell_size, one_of};
use crate::{Mass, Power, Speed, Spot};

settings! {
    /// What makes a terrain of a grid of heights, and roads of a graph.
    #[command(next_help_heading = "Terrain and roads")]
    pub struct TerrainRules {
        /// The input is heights, a GPX track or, with --graph, roads; amounts are in Wh, and may be written as 0.5kWh or 60%
        #[arg(long, num_args = 0, default_missing_value = "true")]
        terrain: Option<bool> => Any,

        /// As --terrain, with this vehicle's values in place of the defaults below
        #[arg(long, value_name = "NAME", value_parser = one_of(Preset::ALL, Preset::name))]
        vehicle: Option<Preset> => Driven,

        /// The vehicle's mass with its load; in kg, or as 250lb [default: 100]
        #[arg(long, value_name = "KG", allow_negative_numbers = true)]
        mass: Option<Mass> => Driven,

        /// The coefficient of rolling resistance [default: 0.03]
        #[arg(long, value_name = "C", allow_negative_numbers = true)]
        rolling: Option<f64> => Driven,

        /// The share of the battery's energy that reaches the ground [default: 0.8]
        #[arg(long, value_name = "E", allow_negative_numbers = true)]
        drive_efficiency: Option<f64> => Driven,

        /// The share of braking energy that reaches the battery [default: 0]
        #[arg(long, value_name = "E", allow_negative_numbers = true)]
        regen_efficiency: Option<f64> => Driven,

        /// In m/s, or as 25km/h or 15mph; if it is given, no road is driven faster [default: 1, up to 500 kg]
        #[arg(long, value_name = "SPEED", allow_negative_numbers = true)]
        speed: Option<Speed> => Driven,

        /// The drag coefficient times the frontal area [default: 0, up to 3 m/s]
        #[arg(long, value_name = "M²", allow_negative_numbers = true)]
        drag: Option<f64> => Driven,

        /// The power that is drawn all the while, at a charger too; in W, or as 1.5kW [default: 0]
        #[arg(long, value_name = "POWER", allow_negative_numbers = true)]
        standing_load: Option<Power> => Driven,

        /// Where the vehicle can charge, a minute at a time; may be repeated, and needs --cap
        #[arg(long = "charger", value_name = "PLACE", allow_hyphen_values = true)]
        chargers: Vec<Spot> => Driven,

        /// The chargers' power; in W, or as 7.4kW
        #[arg(long, value_name = "POWER", allow_negative_numbers = true)]
        charge_power: Option<Power> => Driven,

        /// A raster of rolling coefficients on the same cells; no-data is a wall
        #[arg(long, value_name = "FILE")]
        ground: Option<PathBuf> => Terrain,

        /// Close each cell whose slope to any neighbour is steeper; 90 closes none [default: 30, or --max-slope if that is greater]
        #[arg(long, value_name = "DEGREES", allow_negative_numbers = true)]
        max_ground_slope: Option<f64> => Terrain,

        /// The steepest move allowed, uphill or down [default: no limit]
        #[arg(long, value_name = "DEGREES", allow_negative_numbers = true)]
        max_slope: Option<f64> => Driven,

        /// A raster of heights, for a track or for roads with a `geometry` column
        #[arg(long, value_name = "FILE")]
        heights: Option<PathBuf> => Lines,

        /// Each road really has one slope, though the country is hilly and it has a geometry
        #[arg(long)]
        even_slopes: bool => Roads,

        /// A track really runs straight across its gaps of over 500 m
        #[arg(long)]
        straight_gaps: bool => Track,

        /// A cell's size in metres; one number for a square [default: from the file]
        #[arg(long, value_name = "DX,DY", allow_hyphen_values = true, value_parser = cell_size)]
        cell_size: Option<(f64, f64)> => Terrain,

        /// The unit of the heights, in the input or in --heights [default: from the file, or else m]
        #[arg(long, value_name = "UNIT", value_parser = one_of(HeightUnit::ALL, HeightUnit::name))]
        height_unit: Option<HeightUnit> => Terrain,
    }
}
