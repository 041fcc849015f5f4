//! What a report on terrain or roads needs to know, beyond the map itself.

use crate::case::Case;
use crate::case::answer::AnyPlace;
use crate::case::join::{Held, MapWithRules};
use crate::case::question::TerrainRules;

impl Case<'_> {
    /// The vehicle and the ground as they were given, if the map is a terrain or roads.
    pub fn terrain_rules(&self) -> Option<&TerrainRules> {
        match &self.map {
            MapWithRules::Terrain { given, .. } | MapWithRules::Graph { given: Some(given), .. } => Some(given),
            _ => None,
        }
    }

    /// The chargers on a terrain or on roads, each once.
    pub fn chargers(&self) -> Vec<AnyPlace> {
        match &self.map {
            MapWithRules::Terrain { layered, .. } => layered.terrain().chargers().iter().map(|&at| at.into()).collect(),
            MapWithRules::Graph { graph: Held::Made(roads), .. } => {
                roads.chargers.nodes.iter().map(|&node| node.into()).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The height in metres of a terrain's cell, if it has one.
    pub fn height(&self, place: AnyPlace) -> Option<f64> {
        Some(self.bare_heights()?.get(place.cell()?)? as f64 * self.terrain()?.height_unit())
    }
}
