//! A recorded track or a planned route, as a row of points with smoothed heights.

use std::ops::Range;

use lowwater_base::{Error, Message, Note, Setting, counted, message};

use super::fixes::{Fix, drop_false_heights, thinned};
use super::line::distances_along;
use super::smooth::{Mesh, SHORTEST_LINK};
use super::voids::first_void;
use super::{LonLat, Surface};

/// In metres: the reach of the smoothing of a track's own heights.
const REACH: f64 = 50.0;
/// In metres. Points are added so that none are further apart, and any place on the track is near one.
const WIDEST_SPACING: f64 = 50.0;
/// In metres. Between fixes that are further apart, the way may wind or go over a hill.
const GAP: f64 = 500.0;
/// Gaps are refused if one is longer than this, in metres, or if together they are over this share of the track.
const LONGEST_GAP: f64 = 2000.0;
const MOST_IN_GAPS: f64 = 0.05;
/// In metres. Few ways keep exactly one height for longer.
const LONGEST_LEVEL: f64 = 3000.0;
/// In metres: once round the Earth.
const LONGEST_TRACK: f64 = 40_000_000.0;

/// A line on the Earth with heights. Its places are kilometres from its first point.
#[derive(Clone, Debug, PartialEq)]
pub struct Track {
    /// At least two, and each at least a metre on from the last.
    points: Vec<TrackPoint>,
}

/// One point of a [`Track`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TrackPoint {
    /// Where it is.
    pub position: LonLat,
    /// The metres along the track to it.
    pub distance: f64,
    /// In metres.
    pub height: f64,
}

impl Track {
    /// The track through these fixes, with their own heights or those of `surface`, and notes on what was assumed.
    /// `gaps_are_straight` says that the way really runs straight between fixes that are far apart.
    ///
    /// # Errors
    ///
    /// It goes nowhere, or so much of its way or of its heights is unknown that an answer could be too low.
    pub fn new(
        mut fixes: Vec<Fix>,
        surface: Option<&Surface<'_>>,
        gaps_are_straight: bool,
    ) -> Result<(Self, Vec<Note>), Error> {
        let mut notes = Vec::new();
        drop_false_heights(&mut fixes);
        let mut way = Way::through(&fixes, &mut notes)?;
        if !gaps_are_straight {
            notes.extend(way.check_gaps()?);
        }
        if let Some(surface) = surface {
            way = way.divided(surface.spacing());
            way.take_heights_from(surface)?;
            way.smooth(surface.reach());
        } else {
            way.require_own_heights()?;
            notes.extend(way.note_on_level_stretch());
            // This comes before points are added, so that the summits of a sparse route are not rounded off.
            way.smooth(REACH);
            way = way.divided(WIDEST_SPACING);
        }
        Ok((Self::of_points(way.into_points())?, notes))
    }

    /// The track that has these [`points`](Self::points).
    ///
    /// # Errors
    ///
    /// They are not two or more, in order.
    pub fn of_points(points: Vec<TrackPoint>) -> Result<Self, Error> {
        if points.len() < 2 || !points.is_sorted_by(|a, b| a.distance < b.distance) {
            return Err(goes_nowhere());
        }
        Ok(Self { points })
    }

    /// Its points, from first to last.
    pub fn points(&self) -> &[TrackPoint] {
        &self.points
    }

    /// The kilometres along it to a point, to the nearest metre.
    pub fn kilometre(&self, point: usize) -> f64 {
        self.points[point].distance.round() / 1000.0
    }

    /// The point that is nearest to this kilometre.
    ///
    /// # Errors
    ///
    /// That lies off the track.
    pub fn point_at(&self, kilometre: f64) -> Result<usize, Error> {
        let distance = kilometre * 1000.0;
        let last = self.points.len() - 1;
        if !(0.0..=self.points[last].distance + WIDEST_SPACING).contains(&distance) {
            return Err(Error::bad(format!("km {kilometre} is off the track"))
                .help(format!("it runs from 0 to {}", self.kilometre(last))));
        }
        let after = self.points[..last].partition_point(|point| point.distance < distance);
        let before = after.saturating_sub(1);
        let miss = |point: usize| (self.points[point].distance - distance).abs();
        Ok(if miss(before) < miss(after) {
            before
        } else {
            after
        })
    }
}

fn goes_nowhere() -> Error {
    Error::bad("the track goes nowhere").help("it needs two points that are apart")
}

/// A track in the making. Each list has an item for each point.
struct Way {
    positions: Vec<LonLat>,
    distances: Vec<f64>,
    heights: Vec<Option<f64>>,
}

impl Way {
    fn through(fixes: &[Fix], notes: &mut Vec<Note>) -> Result<Self, Error> {
        if fixes.is_empty() {
            return Err(goes_nowhere());
        }
        let mut kept = thinned(fixes);
        // The last fix is kept however near it is.
        kept.fixes.dedup_by(|later, earlier| {
            earlier.position.distance_to(later.position) < SHORTEST_LINK
        });
        if kept.wandering > 0.0 {
            notes.push(Note::OnRide(message![format!(
                "left out {:.0} m of wandering on the spot, as pauses",
                kept.wandering
            )]));
        }
        let positions: Vec<LonLat> = kept.fixes.iter().map(|fix| fix.position).collect();
        let way = Self {
            distances: distances_along(&positions),
            heights: kept.fixes.iter().map(|fix| fix.height).collect(),
            positions,
        };
        if way.positions.len() < 2 {
            return Err(goes_nowhere());
        }
        if way.length() > LONGEST_TRACK {
            return Err(Error::limit(format!(
                "the track is {:.0} km long, which is more than once round the Earth",
                way.length() / 1000.0
            )));
        }
        Ok(way)
    }

    fn length(&self) -> f64 {
        self.distances[self.distances.len() - 1]
    }

    /// Refuses gaps that could hide much, and notes the others.
    fn check_gaps(&self) -> Result<Option<Note>, Error> {
        let length_of = |gap: &Range<f64>| gap.end - gap.start;
        let steps = self.distances.windows(2).map(|pair| pair[0]..pair[1]);
        let gaps: Vec<Range<f64>> = steps.filter(|step| length_of(step) > GAP).collect();
        let Some(longest) = gaps
            .iter()
            .max_by(|a, b| length_of(a).total_cmp(&length_of(b)))
        else {
            return Ok(None);
        };
        let total: f64 = gaps.iter().map(length_of).sum();
        let found = format!(
            "the track has {} of over {GAP} m between its points, {:.1} km in all, and the longest is {}",
            counted(gaps.len(), "gap"),
            total / 1000.0,
            in_kilometres(longest)
        );
        if length_of(longest) <= LONGEST_GAP && total <= MOST_IN_GAPS * self.length() {
            return Ok(Some(Note::OnRide(message![
                found,
                "; each is ridden as a straight line"
            ])));
        }
        Err(Error::bad(found).help(message![
            "the bends and hills in a gap are unknown, so have a route planner save the whole way as a track; \
             if the way really is straight there, pass ",
            Setting::StraightGaps.on(),
            "; if the file holds several rides, choose one with ",
            Setting::Pick
        ]))
    }

    fn require_own_heights(&self) -> Result<(), Error> {
        let Some(void) = first_void(&self.distances, &self.heights) else {
            return Ok(());
        };
        let cause = if self.heights.iter().all(Option::is_none) {
            "the track has no heights, or only 0 or -1 in their place".to_owned()
        } else {
            format!("the track has no heights {}", in_kilometres(&void))
        };
        Err(Error::bad(cause).help(where_to_get_heights()))
    }

    /// With no jump at its end, a stuck altimeter cannot be told from a lake's shore.
    fn note_on_level_stretch(&self) -> Option<Note> {
        let points: Vec<(f64, f64)> = (self.distances.iter().zip(&self.heights))
            .filter_map(|(&distance, &height)| Some((distance, height?)))
            .collect();
        let runs = points.chunk_by(|earlier, later| earlier.1 == later.1);
        let mut stretches = runs.map(|run| run[0].0..run[run.len() - 1].0);
        let level = stretches.find(|stretch| stretch.end - stretch.start > LONGEST_LEVEL)?;
        Some(Note::OnRide(message![
            format!(
                "the height does not change at all {}",
                in_kilometres(&level)
            ),
            "; if the way is not level there, ",
            where_to_get_heights()
        ]))
    }

    fn take_heights_from(&mut self, surface: &Surface<'_>) -> Result<(), Error> {
        let heights = self.positions.iter().map(|&at| surface.height(at));
        self.heights = heights.collect();
        let Some(void) = first_void(&self.distances, &self.heights) else {
            return Ok(());
        };
        let middle = void.start.midpoint(void.end);
        let at = self.positions[self.distances.partition_point(|&known| known < middle)];
        let fault = if surface.covers(at) {
            "the raster has no data under the track"
        } else {
            "the track is off the raster"
        };
        Err(Error::bad(format!(
            "{fault} {}, near longitude {:.5} and latitude {:.5}",
            in_kilometres(&void),
            at.longitude,
            at.latitude
        ))
        .help(message![
            "give ",
            Setting::Heights,
            " a raster that has heights for all of it"
        ]))
    }

    /// Afterwards every point has a height.
    fn smooth(&mut self, reach: f64) {
        let mut mesh = Mesh::new(reach);
        for &height in &self.heights {
            mesh.add_point(height);
        }
        for (point, pair) in self.distances.windows(2).enumerate() {
            mesh.join(point, point + 1, pair[1] - pair[0]);
        }
        let first = self.heights.iter().position(Option::is_some);
        let last = self.heights.iter().rposition(Option::is_some);
        for end in first.into_iter().chain(last) {
            mesh.pin(end);
        }
        self.heights = mesh.smoothed().into_iter().map(Some).collect();
    }

    /// The same way, with points added evenly between those that are over `spacing` metres apart.
    fn divided(&self, spacing: f64) -> Self {
        let mut way = Self {
            positions: vec![self.positions[0]],
            distances: vec![0.0],
            heights: vec![self.heights[0]],
        };
        for to in 1..self.positions.len() {
            let from = to - 1;
            let length = self.distances[to] - self.distances[from];
            let ends = self.heights[from].zip(self.heights[to]);
            let pieces = (length / spacing).ceil() as u32;
            for piece in 1..=pieces {
                let share = f64::from(piece) / f64::from(pieces);
                let position = self.positions[from].towards(self.positions[to], share);
                let height = ends.map(|(before, after)| before + share * (after - before));
                way.positions.push(position);
                way.distances.push(self.distances[from] + share * length);
                way.heights.push(height);
            }
        }
        way
    }

    fn into_points(self) -> Vec<TrackPoint> {
        let point = |index: usize| TrackPoint {
            position: self.positions[index],
            distance: self.distances[index],
            height: self.heights[index].expect("the heights were smoothed"),
        };
        (0..self.positions.len()).map(point).collect()
    }
}

fn where_to_get_heights() -> Message {
    message![
        "have a route planner save the ride with elevation, or give ",
        Setting::Heights,
        " a raster of the ground, such as the area's SRTM .hgt tile"
    ]
}

/// "from km 1.20 to km 3.45".
fn in_kilometres(metres: &Range<f64>) -> String {
    format!(
        "from km {:.2} to km {:.2}",
        metres.start / 1000.0,
        metres.end / 1000.0
    )
}
