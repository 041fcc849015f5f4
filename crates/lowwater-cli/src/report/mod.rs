//! Results as text, for a person or for a program.

mod human;
mod json;
mod needs;

use std::marker::PhantomData;

pub use human::human;
pub use json::{json, terrain_fields};
use lowwater::{Grid, Node, Place, Pos, Terrain, Vehicle};
use lowwater_io::{Decimal, NamedGraph, printable, write};
pub use needs::{graph_table, grid_table};

/// What a report needs to know about the map.
pub struct Scene<'a, P> {
    /// The decimal places of every amount.
    pub places: u8,
    shape: Option<(usize, usize)>,
    /// The cells, if they are held.
    grid: Option<&'a Grid<'a>>,
    terrain: Option<&'a Terrain<'a>>,
    height_places: u8,
    graph: Option<&'a NamedGraph>,
    place: PhantomData<P>,
}

impl<'a> Scene<'a, Pos> {
    pub fn of_shape(rows: usize, cols: usize, places: u8) -> Self {
        Self {
            places,
            shape: Some((rows, cols)),
            grid: None,
            terrain: None,
            height_places: 0,
            graph: None,
            place: PhantomData,
        }
    }

    pub fn of_grid(grid: &'a Grid<'a>, places: u8) -> Self {
        Self { grid: Some(grid), ..Self::of_shape(grid.rows(), grid.cols(), places) }
    }

    pub fn of_terrain(terrain: &'a Terrain<'a>, height_places: u8) -> Self {
        Self { terrain: Some(terrain), height_places, ..Self::of_grid(terrain.heights(), Terrain::PLACES) }
    }
}

impl<'a> Scene<'a, Node> {
    pub fn of_graph(graph: &'a NamedGraph) -> Self {
        Self {
            places: graph.places(),
            shape: None,
            grid: None,
            terrain: None,
            height_places: 0,
            graph: Some(graph),
            place: PhantomData,
        }
    }
}

impl<P> Scene<'_, P> {
    pub fn number(&self, units: impl Into<i128>) -> Decimal {
        Decimal::new(units, self.places)
    }

    fn amount(&self, units: impl Into<i128>) -> String {
        format!("{}{}", self.number(units), if self.terrain.is_some() { " Wh" } else { "" })
    }

    /// The values that a terrain's answer rests on.
    pub fn vehicle_in_words(&self) -> Option<String> {
        let (Vehicle { mass, rolling, drive_efficiency, regen_efficiency, max_slope, .. }, (dx, dy)) =
            (self.terrain?.vehicle(), self.terrain?.cell_size());
        let slope = max_slope.map(|slope| format!(", slopes up to {slope}°")).unwrap_or_default();
        let [dx, dy] = [dx, dy].map(|metres| (metres * 1000.0).round() / 1000.0);
        Some(format!(
            "mass {mass} kg, rolling {rolling}, drive efficiency {drive_efficiency}, regeneration {regen_efficiency}{slope}; cells {dx} by {dy} m"
        ))
    }
}

/// A place as reports name it.
pub trait Spoken: Place {
    /// Safe to print on a terminal.
    fn name(self, scene: &Scene<'_, Self>) -> String;
    fn write_json(self, scene: &Scene<'_, Self>, out: &mut String);
    fn cell(self) -> Option<Pos>;
}

impl Spoken for Pos {
    fn name(self, _: &Scene<'_, Self>) -> String {
        self.to_string()
    }

    fn write_json(self, _: &Scene<'_, Self>, out: &mut String) {
        *out += &format!("[{},{}]", self.row, self.col);
    }

    fn cell(self) -> Option<Pos> {
        Some(self)
    }
}

impl Spoken for Node {
    fn name(self, scene: &Scene<'_, Self>) -> String {
        scene.graph.map(|graph| printable(&graph.name(self))).unwrap_or_default()
    }

    fn write_json(self, scene: &Scene<'_, Self>, out: &mut String) {
        out.extend(scene.graph.map(|graph| write::json_text(&graph.name(self))));
    }

    fn cell(self) -> Option<Pos> {
        None
    }
}

/// "1 step", "2 steps".
pub fn counted(count: impl Into<u128>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
