//! Arcs that have a length and a rise, and the graph that they make for a vehicle.

use std::sync::{Arc, Mutex, PoisonError};

use lowwater::{Graph, Node, Vehicle};
use lowwater_base::Error;

use super::graph::narrowed;
use super::growth::reserved;
use crate::{Geography, Piece};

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
    pub(crate) geography: Option<Geography>,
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
    /// In millionths of a watt-hour and of a second. Its arcs are the pieces of the roads that are not too
    /// steep, and then a lap at each charger. The nodes between a road's pieces come after those of the input.
    pub graph: Graph,
    /// For each arc that is no lap, its road's position in the input.
    positions: Vec<usize>,
}

impl Roads {
    pub(crate) fn new(list: Vec<Road>) -> Self {
        Self {
            list,
            geography: None,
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
                .insert(Arc::new(RoadNetwork::new(self, nodes, vehicle, chargers)?))
                .clone()),
        }
    }
}

impl RoadNetwork {
    fn new(
        roads: &Roads,
        mut nodes: usize,
        vehicle: Vehicle,
        chargers: Chargers,
    ) -> Result<Self, Error> {
        vehicle.check()?;
        let piece_counts = (0..roads.list.len()).map(|road| roads.piece_count(road));
        let most_arcs = piece_counts.sum::<usize>() + chargers.nodes.len();
        let mut ends = reserved(most_arcs)?;
        let mut gains = reserved(most_arcs)?;
        let mut times = reserved(most_arcs)?;
        let mut positions = reserved(most_arcs)?;
        let mut pieces = Vec::new();
        for (position, road) in roads.list.iter().enumerate() {
            drive(roads, position, &vehicle, &mut pieces)
                .map_err(|error| Error::from(error).in_part(format!("road {}", position + 1)))?;
            let mut from = road.from;
            for (index, &(gain, time)) in pieces.iter().enumerate() {
                let is_last = index + 1 == pieces.len();
                let to = if is_last { road.to } else { Node(nodes) };
                nodes += usize::from(!is_last);
                ends.push(narrowed([from, to]));
                gains.push(gain);
                times.push(time);
                positions.push(position);
                from = to;
            }
        }
        for &node in &chargers.nodes {
            ends.push(narrowed([node, node]));
            gains.push(chargers.lap_gain);
            times.push(Vehicle::LAP_TIME);
        }
        Ok(Self {
            vehicle,
            chargers,
            graph: Graph::from_columns(nodes, &ends, &gains, 1)?.with_times(times)?,
            positions,
        })
    }

    /// The piece of one of `roads` that this arc is. `None` for a lap at a charger.
    pub fn piece(&self, roads: &Roads, arc: usize) -> Option<Piece> {
        let road = self.position(arc)?;
        Some(Piece {
            road,
            index: arc - self.positions.partition_point(|&earlier| earlier < road),
            count: roads.piece_count(road),
        })
    }

    /// The position in the input of the road that is this arc. `None` for a lap at a charger.
    pub fn position(&self, arc: usize) -> Option<usize> {
        self.positions.get(arc).copied()
    }
}

/// Fills `pieces` with the gain and the time of each piece of a road, or with none if any is too steep.
fn drive(
    roads: &Roads,
    road: usize,
    vehicle: &Vehicle,
    pieces: &mut Vec<(i64, u64)>,
) -> Result<(), lowwater::Error> {
    pieces.clear();
    let count = roads.piece_count(road);
    for index in 0..count {
        let part = roads.part(Piece { road, index, count });
        let seconds = part.time.map(|time| time as f64 / 1e6);
        let Some(gain) = vehicle.gain_on_road(part.length, part.rise, seconds)? else {
            pieces.clear();
            break;
        };
        pieces.push((gain, vehicle.time_on_road(part.length, part.time)?));
    }
    Ok(())
}
