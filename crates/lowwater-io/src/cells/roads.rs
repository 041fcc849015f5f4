//! Arcs that have a length and a rise, and the graph that they make for a vehicle.

use std::sync::{Arc, Mutex, PoisonError};

use lowwater::{Graph, Node, Vehicle};
use lowwater_base::Error;

/// One way along a road.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Road {
    /// Where it begins.
    pub from: Node,
    /// Where it ends.
    pub to: Node,
    /// Its horizontal length, in metres.
    pub length: f64,
    /// In metres; negative for a fall.
    pub rise: f64,
    /// In microseconds. Without it, the road is driven at the vehicle's speed; with it, at no more than its top speed.
    pub time: Option<u64>,
}

impl Road {
    /// A road with no time of its own.
    pub fn new(from: Node, to: Node, length: f64, rise: f64) -> Self {
        Self {
            from,
            to,
            length,
            rise,
            time: None,
        }
    }
}

/// The roads of an input, in its order.
#[derive(Debug)]
pub struct Roads {
    /// The roads.
    pub list: Vec<Road>,
    /// Kept, since the next question is likely to be about the same vehicle.
    last_network: Mutex<Option<Arc<RoadNetwork>>>,
}

/// Chargers, and what one lap at any of them gains.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chargers {
    /// Where they are.
    pub nodes: Vec<Node>,
    /// In millionths of a watt-hour.
    pub lap_gain: i64,
}

/// Roads as one vehicle finds them.
#[derive(Debug)]
pub struct RoadNetwork {
    /// The vehicle.
    pub vehicle: Vehicle,
    /// Its chargers.
    pub chargers: Chargers,
    /// In millionths of a watt-hour and of a second. Its arcs are the roads that are not too steep,
    /// and then a lap at each charger.
    pub graph: Graph,
    /// For each arc that is a road, its position in the input.
    positions: Vec<usize>,
}

impl Roads {
    pub(crate) fn new(list: Vec<Road>) -> Self {
        Self {
            list,
            last_network: Mutex::new(None),
        }
    }

    /// These roads, between so many nodes, as a vehicle finds them.
    pub fn network(
        &self,
        nodes: usize,
        vehicle: Vehicle,
        chargers: Chargers,
    ) -> Result<Arc<RoadNetwork>, Error> {
        let mut last = self
            .last_network
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        match &*last {
            Some(network) if network.vehicle == vehicle && network.chargers == chargers => {
                Ok(network.clone())
            }
            _ => Ok(last
                .insert(Arc::new(RoadNetwork::new(
                    &self.list, nodes, vehicle, chargers,
                )?))
                .clone()),
        }
    }
}

impl RoadNetwork {
    fn new(
        roads: &[Road],
        nodes: usize,
        vehicle: Vehicle,
        chargers: Chargers,
    ) -> Result<Self, Error> {
        vehicle.check()?;
        let mut arcs = Vec::new();
        let mut times = Vec::new();
        let mut positions = Vec::new();
        for (position, road) in roads.iter().enumerate() {
            let in_road = |error| Error::from(error).in_part(format!("road {}", position + 1));
            let seconds = road.time.map(|time| time as f64 / 1e6);
            let Some(gain) = vehicle
                .gain_on_road(road.length, road.rise, seconds)
                .map_err(in_road)?
            else {
                continue;
            };
            arcs.push((road.from, road.to, gain));
            times.push(
                vehicle
                    .time_on_road(road.length, road.time)
                    .map_err(in_road)?,
            );
            positions.push(position);
        }
        for &node in &chargers.nodes {
            arcs.push((node, node, chargers.lap_gain));
            times.push(Vehicle::LAP_TIME);
        }
        Ok(Self {
            vehicle,
            chargers,
            graph: Graph::new(nodes, &arcs)?.with_times(times)?,
            positions,
        })
    }

    /// The position in the input of the road that is this arc. `None` for a lap at a charger.
    pub fn position(&self, arc: usize) -> Option<usize> {
        self.positions.get(arc).copied()
    }
}
