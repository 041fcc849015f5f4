//! A journey along roads or a track, as a line on the Earth.

use lowwater_base::Error;
use lowwater_geo::ride::{Layout, LonLat};

use crate::answer::Journey;
use crate::place::AnyPlace;
use crate::profile::ProfilePoint;
use crate::whole::Case;

/// A point of a [`course`](Case::course).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CoursePoint {
    /// Where it is.
    pub position: LonLat,
    /// In metres, if the heights along the roads are known.
    pub height: Option<f64>,
}

/// Roads on the Earth.
impl<'m> Case<'m> {
    /// Where the nodes and the roads of a graph lie.
    ///
    /// # Errors
    ///
    /// The map is no graph, or as [`NamedGraph::layout`](lowwater_io::NamedGraph::layout).
    pub fn layout(&self) -> Result<&'m Layout, Error> {
        let lacks = || Error::bad("this map has no roads");
        self.graph().ok_or_else(lacks)?.layout()
    }

    /// Where a node lies.
    ///
    /// # Errors
    ///
    /// As [`layout`](Self::layout), or the node has no road.
    pub fn position(&self, place: AnyPlace) -> Result<LonLat, Error> {
        let layout = self.layout()?;
        let position = place.node().and_then(|node| layout.position(node));
        position.ok_or_else(|| Error::bad("a node with no road has no position"))
    }

    /// Where a point of a journey's [`profile`](Self::profile) lies.
    ///
    /// # Errors
    ///
    /// As [`position`](Self::position).
    pub fn position_of_point(&self, point: &ProfilePoint) -> Result<LonLat, Error> {
        match point.piece {
            Some(piece) => Ok(self.layout()?.lines()[piece.road].at(piece.shares().1)),
            None => self.position(point.place),
        }
    }

    /// The line that a journey follows, with every bend of its roads.
    ///
    /// # Errors
    ///
    /// As [`position`](Self::position).
    pub fn course(&self, journey: &Journey) -> Result<Vec<CoursePoint>, Error> {
        let layout = self.layout()?;
        let start = journey.route().start();
        let has_heights = self.follows_heights();
        let mut course = vec![CoursePoint {
            position: self.position(start)?,
            height: self.height(start),
        }];
        for pair in self.profile(journey).unwrap_or_default().windows(2) {
            // A lap at a charger goes nowhere.
            let Some(piece) = pair[1].piece else { continue };
            let (from, to) = piece.shares();
            let positions = layout.lines()[piece.road].part(from, to);
            let steps = || {
                positions
                    .windows(2)
                    .map(|step| step[0].distance_to(step[1]))
            };
            let length: f64 = steps().sum();
            let mut left = length;
            for (step, &position) in steps().zip(&positions[1..]) {
                left -= step;
                let share_left = if length > 0.0 { left / length } else { 0.0 };
                let height = pair[1].height - share_left * (pair[1].height - pair[0].height);
                course.push(CoursePoint {
                    position,
                    height: has_heights.then_some(height),
                });
            }
        }
        Ok(course)
    }
}
