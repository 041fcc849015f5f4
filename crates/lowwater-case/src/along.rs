//! What lies along a journey of a case: its arcs, the ground that it covers, and its stops.
//!
//! A list with an item for each *step* has one for each place of each leg, with laps not counted.

use std::ops::Range;

use lowwater::Graph;
use lowwater_base::{Decimal, Error};

use crate::answer::{AnyPlace, Journey};
use crate::ground::{GroundCovered, Stretch, of_another_case};
use crate::join::{Held, MapWithRules};
use crate::whole::Case;

/// A stay at a charger.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stop {
    /// Where it is.
    pub place: AnyPlace,
    /// How long it lasts, in the unit of the map's times.
    pub time: Decimal,
    /// Its steps, among the places of all the legs.
    pub steps: Range<usize>,
}

/// About a journey.
impl Case<'_> {
    /// For each step of a trip on a graph, its arc's row in the input, from 0. A lap at one of the
    /// vehicle's chargers has none.
    pub fn arcs(&self, journey: &Journey) -> Option<Vec<Option<usize>>> {
        let (MapWithRules::Graph { graph, names, .. }, Some(timing)) = (&self.map, &journey.timing) else {
            return None;
        };
        let position = |&arc: &usize| match graph {
            Held::Own(_) => Some(arc),
            Held::Made(network) => network.position(arc),
        };
        Some(timing.arcs.iter().map(|arc| Some(names.row(position(arc)?))).collect())
    }

    /// On terrain or roads, a stretch for each step of a journey. Otherwise none.
    pub(crate) fn stretches(&self, journey: &Journey) -> Result<Vec<Stretch>, Error> {
        match (&self.map, journey.on_cells()) {
            (MapWithRules::Terrain { layered, .. }, Some(solution)) => {
                let (terrain, route) = (layered.terrain(), solution.route());
                let moves = route.places().zip(route.places().skip(1));
                moves.map(|(from, to)| Stretch::on_terrain(&terrain, from, to)).collect()
            }
            (MapWithRules::Graph { graph: Held::Made(network), names, .. }, None) => {
                let roads = names.roads.as_ref().expect("the network was made of them");
                let arcs = arcs_taken(&network.graph, journey).ok_or_else(of_another_case)?;
                Ok(arcs.into_iter().map(|arc| Stretch::on_road(roads, network, arc)).collect())
            }
            _ => Ok(Vec::new()),
        }
    }

    /// How far a journey of this case goes, if the map is a terrain or roads.
    pub fn ground_covered(&self, journey: &Journey) -> Option<GroundCovered> {
        self.vehicle()?;
        Some(GroundCovered::along(journey, &self.stretches(journey).ok()?))
    }

    /// Where a journey stays to charge: at the vehicle's chargers and, on a trip over a plain graph,
    /// on arcs from a node to itself. Laps that follow each other make one stop.
    pub fn stops(&self, journey: &Journey) -> Vec<Stop> {
        let mut lap_times = self.lap_times(journey).into_iter().enumerate();
        let mut stops: Vec<(AnyPlace, i128, Range<usize>)> = Vec::new();
        let mut was_in_circuit = false;
        for leg in journey.legs() {
            // A stop in a leg that goes round and round is made again each time, so it joins no other.
            let is_circuit = leg.repeat() > 1 && leg.path().nth(1).is_some();
            for (place, (step, lap_time)) in leg.path().zip(&mut lap_times) {
                let Some(lap_time) = lap_time else { continue };
                let time = i128::from(lap_time).saturating_mul(leg.repeat().into());
                match stops.last_mut() {
                    Some((_, total, steps)) if steps.end == step && !is_circuit && !was_in_circuit => {
                        (*total, steps.end) = (total.saturating_add(time), step + 1);
                    }
                    _ => stops.push((place, time, step..step + 1)),
                }
                was_in_circuit = is_circuit;
            }
        }
        let stop = |(place, time, steps)| Stop { place, time: Decimal::new(time, self.time_places()), steps };
        stops.into_iter().map(stop).collect()
    }

    /// For each step, its time if it is a lap at a charger.
    fn lap_times(&self, journey: &Journey) -> Vec<Option<u64>> {
        if let (MapWithRules::Graph { graph: Held::Own(graph), .. }, Some(solution), Some(timing)) =
            (&self.map, journey.on_nodes(), &journey.timing)
        {
            let (route, times) = (solution.route(), graph.times().unwrap_or_default());
            let steps = route.places().zip(route.places().skip(1)).zip(&timing.arcs);
            return steps.map(|((from, to), &arc)| times.get(arc).copied().filter(|_| from == to)).collect();
        }
        let stretches = self.stretches(journey).unwrap_or_default();
        stretches.iter().map(|stretch| stretch.is_charging.then_some(stretch.time)).collect()
    }
}

/// The arc of each step. A trip names its own, and any other journey takes the best of parallel arcs.
fn arcs_taken(graph: &Graph, journey: &Journey) -> Option<Vec<usize>> {
    let route = journey.on_nodes()?.route();
    match &journey.timing {
        Some(timing) => {
            let count = graph.times()?.len();
            timing.arcs.iter().map(|&arc| (arc < count).then_some(arc)).collect()
        }
        None => route.places().zip(route.places().skip(1)).map(|(from, to)| graph.best_arc(from, to)).collect(),
    }
}
