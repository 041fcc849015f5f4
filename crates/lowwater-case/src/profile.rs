//! The height and the reserve along a journey over the ground, by distance.

use lowwater_base::Decimal;
use lowwater_io::Piece;

use crate::answer::Journey;
use crate::place::AnyPlace;
use crate::whole::Case;

/// A point of a [`profile`](Case::profile). Lengths are in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ProfilePoint {
    /// From the start, horizontally, with every lap counted.
    pub distance: f64,
    /// On roads whose heights are unknown, it is measured from the start.
    pub height: f64,
    /// What is held there.
    pub reserve: Decimal,
    /// The place that it lies at or, within a road, the node that the road leads to.
    pub place: AnyPlace,
    /// Whether it lies at that place.
    pub is_at_place: bool,
    /// On roads, the piece that ends there.
    pub(crate) piece: Option<Piece>,
}

impl Case<'_> {
    /// A point for each of the journey's [`steps`](Journey::steps), if it goes over terrain or roads, and more within
    /// roads that follow a raster.
    pub fn profile(&self, journey: &Journey) -> Option<Vec<ProfilePoint>> {
        journey.ground?;
        let roads = self.road_network();
        let mut distance = 0.0;
        let mut height = self.height(journey.route().start()).unwrap_or(0.0);
        let mut ground = vec![(distance, height, None)];
        let mut rest = &journey.stretches[..];
        for leg in journey.solution.route().legs() {
            let lap;
            (lap, rest) = rest.split_at(leg.path().len());
            let lap_length: f64 = lap.iter().map(|stretch| stretch.length).sum();
            // The steps show a repeated leg's first lap and its last.
            let shown = leg.repeat().min(2);
            for number in 0..shown {
                if number > 0 {
                    distance += (leg.repeat() - shown) as f64 * lap_length;
                }
                for stretch in lap {
                    distance += stretch.length;
                    height += stretch.rise;
                    let piece = roads.and_then(|(roads, network)| stretch.piece(roads, network));
                    ground.push((distance, height, piece));
                }
            }
        }
        let mut points = Vec::new();
        for ((distance, height, piece), step) in ground.into_iter().zip(journey.solution.steps()) {
            let end_of_road = roads
                .zip(piece)
                .map(|((roads, _), piece)| roads.list[piece.road].to);
            points.push(ProfilePoint {
                distance,
                height,
                reserve: Decimal::new(step.reserve(), self.decimals),
                place: end_of_road.map_or(step.place(), AnyPlace::from),
                is_at_place: !journey.is_inner(step.place()),
                piece,
            });
        }
        Some(points)
    }
}

impl ProfilePoint {
    /// Its distance from the start in kilometres, to the nearest metre.
    pub fn kilometres(&self) -> f64 {
        self.distance.round() / 1000.0
    }
}
