//! What a report or a picture needs to know about a case's map.

use std::borrow::Cow;

use lowwater::{Grid, RowSource, Terrain, Vehicle};
use lowwater_base::{Decimal, Note};
use lowwater_geo::Georef;
use lowwater_geo::ride::Track;
use lowwater_io::{NamedGraph, RoadNetwork, Roads};

use crate::join::{Held, MapWithRules};
use crate::place::AnyPlace;
use crate::settings::TerrainRules;
use crate::whole::Case;

/// About the map.
impl<'m> Case<'m> {
    /// What was skipped, assumed or rounded.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The decimal places that every amount is held with.
    pub fn decimals(&self) -> u8 {
        self.decimals
    }

    /// A number of the solver's whole units, as a decimal.
    pub fn amount(&self, units: i64) -> Decimal {
        Decimal::new(units, self.decimals)
    }

    /// The unit of every amount, if they have one.
    pub fn unit(&self) -> Option<&'static str> {
        self.vehicle().map(|_| "Wh")
    }

    /// The numbers of rows and columns, unless the map is a graph.
    pub fn shape(&self) -> Option<(usize, usize)> {
        if let MapWithRules::Streamed { file, .. } = &self.map {
            return Some((file.rows(), file.cols()));
        }
        self.cells().map(|(grid, _)| (grid.rows(), grid.cols()))
    }

    /// The gains or the heights, with their decimal places, if the map has cells and they are held.
    /// Closed cells are walls.
    pub fn cells(&self) -> Option<(&Grid<'_>, u8)> {
        match &self.map {
            MapWithRules::Grid { grid, .. } => Some((grid.get(), self.decimals)),
            MapWithRules::Terrain {
                layered,
                height_decimals,
                ..
            } => Some((layered.terrain().heights(), *height_decimals)),
            _ => None,
        }
    }

    /// The terrain, if the map is one.
    pub fn terrain(&self) -> Option<Terrain<'_>> {
        match &self.map {
            MapWithRules::Terrain { layered, .. } => Some(layered.terrain()),
            _ => None,
        }
    }

    /// A terrain's heights before any cell was closed.
    pub fn bare_heights(&self) -> Option<&'m Grid<'m>> {
        match &self.map {
            MapWithRules::Terrain { layered, .. } => Some(layered.bare_heights()),
            _ => None,
        }
    }

    /// The vehicle, if the map is a terrain or roads.
    pub fn vehicle(&self) -> Option<Vehicle> {
        match &self.map {
            MapWithRules::Graph {
                graph: Held::Made(roads),
                ..
            } => Some(roads.vehicle),
            _ => self.terrain().map(|terrain| terrain.vehicle()),
        }
    }

    /// The graph with its names, if the map is one.
    pub fn graph(&self) -> Option<&'m NamedGraph> {
        match &self.map {
            MapWithRules::Graph { names, .. } => Some(names),
            _ => None,
        }
    }

    /// The track, if the map is one.
    pub fn track(&self) -> Option<&'m Track> {
        self.graph()?.track()
    }

    /// On a track, the kilometres along it to a place.
    pub fn kilometre(&self, place: AnyPlace) -> Option<f64> {
        Some(self.track()?.kilometre(place.node()?.0))
    }

    /// Whether the map is a track, or roads that follow a raster of heights.
    pub fn follows_heights(&self) -> bool {
        self.graph().is_some_and(NamedGraph::follows_heights)
    }

    /// The roads, and the graph that they make for the vehicle.
    pub(crate) fn road_network(&self) -> Option<(&'m Roads, &RoadNetwork)> {
        match &self.map {
            MapWithRules::Graph {
                graph: Held::Made(network),
                names,
                ..
            } => Some((names.roads.as_deref()?, network)),
            _ => None,
        }
    }

    /// A node's name exactly as the input has it, a track's kilometre, or a cell as `(row,col)`.
    pub fn name(&self, place: AnyPlace) -> Cow<'m, str> {
        if let Some(kilometre) = self.kilometre(place) {
            return kilometre.to_string().into();
        }
        if let Some((names, node)) = self.node_names.zip(place.node()) {
            return names.get(node.0).map_or("", String::as_str).into();
        }
        match place.node().zip(self.graph()) {
            Some((node, graph)) => graph.name(node),
            None => place
                .cell()
                .map(|at| at.to_string())
                .unwrap_or_default()
                .into(),
        }
    }

    /// Where the map lies on the Earth.
    pub fn georef(&self) -> Option<&'m Georef> {
        self.georef
    }

    /// The vehicle and the ground as they were given, if the map is a terrain or roads.
    pub fn terrain_rules(&self) -> Option<&TerrainRules> {
        self.question.terrain.as_ref()
    }

    /// The chargers on a terrain or on roads, each once.
    pub fn chargers(&self) -> Vec<AnyPlace> {
        match &self.map {
            MapWithRules::Terrain { layered, .. } => layered
                .terrain()
                .chargers()
                .iter()
                .map(|&at| at.into())
                .collect(),
            MapWithRules::Graph {
                graph: Held::Made(roads),
                ..
            } => roads
                .chargers
                .nodes
                .iter()
                .map(|&node| node.into())
                .collect(),
            _ => Vec::new(),
        }
    }

    /// The height in metres of a cell or a node, if it has one.
    pub fn height(&self, place: AnyPlace) -> Option<f64> {
        if let Some(node) = place.node() {
            return self.graph()?.height(node);
        }
        Some(self.bare_heights()?.get(place.cell()?)? as f64 * self.terrain()?.height_unit())
    }
}
