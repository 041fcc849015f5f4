//! Positions on WGS84, and lines through them.

use lowwater_base::Error;

use crate::cell_size::in_space;

/// In metres.
const MEAN_RADIUS: f64 = 6_371_008.8;

/// A position on WGS84, in degrees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LonLat {
    /// From -180 to 180.
    pub longitude: f64,
    /// From -90 to 90.
    pub latitude: f64,
}

impl LonLat {
    /// The position with these coordinates.
    ///
    /// # Errors
    ///
    /// One of them is out of range.
    pub fn new(longitude: f64, latitude: f64) -> Result<Self, Error> {
        if longitude.abs() <= 180.0 && latitude.abs() <= 90.0 {
            return Ok(Self {
                longitude,
                latitude,
            });
        }
        Err(Error::bad(format!(
            "there is no place at longitude {longitude} and latitude {latitude}"
        )))
    }

    /// The distance over the ground, in metres.
    pub fn distance_to(self, other: Self) -> f64 {
        let here = in_space((self.longitude, self.latitude));
        let there = in_space((other.longitude, other.latitude));
        let squares = here.iter().zip(there).map(|(a, b)| (a - b) * (a - b));
        let chord = squares.sum::<f64>().sqrt();
        2.0 * MEAN_RADIUS * (chord / (2.0 * MEAN_RADIUS)).min(1.0).asin()
    }

    /// How many degrees `other` lies to the east, by the shorter way round.
    pub fn degrees_east_to(self, other: Self) -> f64 {
        within_half_a_turn(other.longitude - self.longitude)
    }

    /// The position that lies this share of the way to `other`.
    pub(super) fn towards(self, other: Self, share: f64) -> Self {
        Self {
            longitude: within_half_a_turn(self.longitude + share * self.degrees_east_to(other)),
            latitude: self.latitude + share * (other.latitude - self.latitude),
        }
    }

    /// The position that someone meant who gave the latitude first, if there is one.
    pub fn swapped(self) -> Option<Self> {
        Self::new(self.latitude, self.longitude).ok()
    }
}

fn within_half_a_turn(degrees: f64) -> f64 {
    if degrees.abs() > 180.0 {
        degrees - 360_f64.copysign(degrees)
    } else {
        degrees
    }
}

/// Two or more positions, joined by straight pieces.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    points: Vec<LonLat>,
    /// For each point, the metres along the line to it.
    distances: Vec<f64>,
}

impl Line {
    /// `None` if there are fewer than two points.
    pub fn new(points: Vec<LonLat>) -> Option<Self> {
        (points.len() >= 2).then(|| Self {
            distances: distances_along(&points),
            points,
        })
    }

    /// Its points, in order.
    pub fn points(&self) -> &[LonLat] {
        &self.points
    }

    /// Its first point.
    pub fn start(&self) -> LonLat {
        self.points[0]
    }

    /// Its last point.
    pub fn end(&self) -> LonLat {
        self.points[self.points.len() - 1]
    }

    /// In metres.
    pub fn length(&self) -> f64 {
        self.distances[self.distances.len() - 1]
    }

    /// The position at this share of its length, from 0 to 1.
    pub fn at(&self, share: f64) -> LonLat {
        let distance = share * self.length();
        let next = self.distances.partition_point(|&known| known <= distance);
        if next == self.points.len() {
            return self.end();
        }
        let before = self.distances[next - 1];
        let share_of_piece = (distance - before) / (self.distances[next] - before);
        self.points[next - 1].towards(self.points[next], share_of_piece)
    }

    /// The part between two shares of its length, with every bend.
    pub fn part(&self, from: f64, to: f64) -> Vec<LonLat> {
        let first = self
            .distances
            .partition_point(|&known| known <= from * self.length());
        let end = self
            .distances
            .partition_point(|&known| known < to * self.length());
        let mut points = vec![self.at(from)];
        points.extend(self.points.get(first..end).unwrap_or_default());
        points.push(self.at(to));
        points
    }

    pub(super) fn reverse(&mut self) {
        self.points.reverse();
        self.distances = distances_along(&self.points);
    }
}

/// For each of these points, the metres to it from the first, by way of those between.
pub(super) fn distances_along(points: &[LonLat]) -> Vec<f64> {
    let mut distances = vec![0.0];
    let mut total = 0.0;
    for pair in points.windows(2) {
        total += pair[0].distance_to(pair[1]);
        distances.push(total);
    }
    distances
}
