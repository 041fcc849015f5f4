//! The measures of a route over terrain or roads.

use lowwater::{Pos, Route, Terrain, Vehicle};
use lowwater_base::{Decimal, Error};
use lowwater_io::{Piece, RoadNetwork, Roads};

use crate::place::AnyPlace;

/// How far a route over terrain or roads goes, every lap counted. Lengths are in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GroundCovered {
    /// Its horizontal length.
    pub length: f64,
    /// The sum of its rises.
    pub climb: f64,
    /// The sum of its falls.
    pub descent: f64,
    /// The slope of its steepest step, up or down, in degrees.
    pub steepest: f64,
    /// In seconds, with the time at chargers.
    pub time: Decimal,
}

/// One step over terrain or along a road. Lengths are in metres.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Stretch {
    /// Its horizontal length.
    pub length: f64,
    /// Negative for a fall.
    pub rise: f64,
    /// In microseconds.
    pub time: u64,
    /// It is a lap at a charger.
    pub is_charging: bool,
    /// On roads, its position among the network's arcs.
    pub arc: u32,
}

const LAP: Stretch = Stretch {
    length: 0.0,
    rise: 0.0,
    time: Vehicle::LAP_TIME,
    is_charging: true,
    arc: 0,
};

impl Stretch {
    pub(crate) fn on_terrain(terrain: &Terrain<'_>, from: Pos, to: Pos) -> Result<Self, Error> {
        if from == to {
            return Ok(LAP);
        }
        let height = |at: Pos| terrain.heights().get(at).expect("a route enters no wall");
        let rise = (height(to) - height(from)) as f64 * terrain.height_unit();
        let length = terrain.move_length(from, to);
        Ok(Self {
            length,
            rise,
            time: terrain.vehicle().time_over(length)?,
            ..Self::default()
        })
    }

    pub(crate) fn on_road(roads: &Roads, network: &RoadNetwork, arc: usize) -> Self {
        let Some(piece) = network.piece(roads, arc) else {
            return LAP;
        };
        let road = roads.part(piece);
        let time = network.graph.times().expect("roads have times")[arc];
        Self {
            length: road.length,
            rise: road.rise,
            time,
            is_charging: false,
            arc: arc as u32,
        }
    }

    /// On roads, the piece that it goes along, unless it is a lap at a charger.
    pub(crate) fn piece(&self, roads: &Roads, network: &RoadNetwork) -> Option<Piece> {
        network
            .piece(roads, self.arc as usize)
            .filter(|_| !self.is_charging)
    }
}

impl GroundCovered {
    /// `stretches` has one for each place of each leg.
    pub(crate) fn along(route: &Route<AnyPlace>, stretches: &[Stretch]) -> Self {
        let mut length = 0.0;
        let mut climb = 0.0;
        let mut descent = 0.0;
        let mut steepest = 0.0_f64;
        let mut time = 0_i128;
        let laps = route
            .legs()
            .flat_map(|leg| leg.path().map(move |_| leg.repeat()));
        for (stretch, laps) in stretches.iter().zip(laps) {
            length += stretch.length * laps as f64;
            climb += stretch.rise.max(0.0) * laps as f64;
            descent += (-stretch.rise).max(0.0) * laps as f64;
            steepest = steepest.max(stretch.rise.abs().atan2(stretch.length).to_degrees());
            time = time.saturating_add(i128::from(stretch.time) * i128::from(laps));
        }
        Self {
            length,
            climb,
            descent,
            steepest,
            time: Decimal::new(time, Vehicle::TIME_PLACES),
        }
    }
}
