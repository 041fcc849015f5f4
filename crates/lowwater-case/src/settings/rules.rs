//! The settings for the kind of map and the rules of the journey.

use std::path::PathBuf;

use lowwater::{Gains, Moves};
use lowwater_base::{Error, Setting};
use lowwater_io::Options;

use super::values::{one_of, point};
use crate::{Amount, Spot};

settings! {
    /// The kind of map and the rules of the journey, as they were given.
    #[command(next_help_heading = "Rules")]
    pub struct GivenRules {
        /// An edge list's columns, by name or by position from 1, as in from=A,to=B,cost=3; also gain, time, length, rise, grade, oneway, reverse_cost, geometry, bridge and tunnel
        #[arg(long, value_name = "LIST", help_heading = "Reading the input")]
        columns: Option<String> => Edges,

        /// An edge list's units, as in length=km,rise=ft,grade=%,time=min [default: those that it names, or else metres and seconds]
        #[arg(long, value_name = "LIST", help_heading = "Reading the input")]
        units: Option<String> => Edges,

        /// The input is an edge list, such as from,to,gain or from,to,cost, or a DIMACS file
        #[arg(long)]
        graph: bool => Any,

        /// A grid's cells are costs, as in a friction raster: a positive one is a loss
        #[arg(long)]
        costs: bool => Grid,

        /// The start: ROW,COL counted from 0, xy:X,Y, lonlat:LON,LAT, a node's name, or a track's kilometre [default: the top-left cell, or km 0]
        #[arg(long = "from", value_name = "PLACE", allow_hyphen_values = true)]
        start: Option<Spot> => Any,

        /// A goal; may be repeated, and any one will do [default: the bottom-right cell, or a track's end]
        #[arg(long = "to", value_name = "PLACE", allow_hyphen_values = true)]
        goals: Vec<Spot> => Any,

        /// The start, in a raster's own map coordinates
        #[arg(long, value_name = "X,Y", allow_hyphen_values = true, value_parser = point, conflicts_with = "start")]
        from_xy: Option<Spot> => Cells,

        /// A goal, in a raster's own map coordinates; may be repeated
        #[arg(long, value_name = "X,Y", allow_hyphen_values = true, value_parser = point)]
        to_xy: Vec<Spot> => Cells,

        /// The directions in which a route may go; a diagonal needs both cells beside it open [default: right-down, and 8 on terrain]
        #[arg(long, value_parser = one_of(Moves::ALL, Moves::name))]
        moves: Option<Moves> => Cells,

        /// The lowest reserve allowed [default: 1 on a grid, otherwise 0]
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        floor: Option<Amount> => Any,

        /// The most that can be held, at the outset too; the excess spills
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        cap: Option<Amount> => Any,

        /// The reserve wanted at the goal [default: the floor]
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        arrive: Option<Amount> => Any,

        /// Cells with this number or text are walls; may be repeated
        #[arg(long, value_name = "VALUE", allow_hyphen_values = true)]
        wall: Vec<String> => Cells,

        /// A grid on the same cells; each cell that is not 0 in it is a wall
        #[arg(long, value_name = "FILE")]
        avoid: Option<PathBuf> => Cells,

        /// Under free moves: whether a positive cell is a potion or a charger
        #[arg(long, value_parser = one_of(Gains::ALL, Gains::name))]
        gains: Option<Gains> => Any,
    }
}

impl GivenRules {
    /// Adds the walls, and an edge list's columns and units, to the reader's options.
    ///
    /// # Errors
    ///
    /// The columns or the units cannot be understood.
    pub fn options(&self, mut options: Options) -> Result<Options, Error> {
        for wall in &self.wall {
            options = options.wall(wall);
        }
        if let Some(columns) = &self.columns {
            options = options.columns(columns)?;
        }
        if let Some(units) = &self.units {
            options = options.units(units)?;
        }
        Ok(options)
    }
}
