//! Where on a ride the reserve is lowest, and where it runs out.

use lowwater::{Node, Replay};
use lowwater_base::Decimal;

use crate::answer::{Answer, Journey};
use crate::join::MapWithRules;
use crate::profile::ProfilePoint;
use crate::question::Question;
use crate::whole::Case;

/// On a track, or roads that follow a raster. On any other map these give `None`.
impl Case<'_> {
    /// The first point at which the reserve is lowest.
    pub fn tightest_point(&self, journey: &Journey) -> Option<ProfilePoint> {
        if !self.follows_heights() {
            return None;
        }
        let lowest = journey.tightest().reserve;
        let profile = self.profile(journey)?;
        profile.into_iter().find(|point| point.reserve == lowest)
    }

    /// The last point of a journey that is reached with the question's reserve, if that runs out.
    pub fn last_point_reached(&self, journey: &Journey) -> Option<ProfilePoint> {
        let reserve = self.reserve().filter(|_| self.follows_heights())?;
        let with_reserve = journey.setting_out_with(reserve)?;
        self.last_point_of(journey, &with_reserve.solution.replay())
    }

    /// As [`last_point_reached`](Self::last_point_reached). A track has a way even if the answer has no journey.
    pub fn where_it_runs_out(&self, answer: &Answer) -> Option<ProfilePoint> {
        match answer {
            Answer::Solved(journey) => self.last_point_reached(journey),
            // The way under a larger cap may pass chargers that this one would have to stop at.
            Answer::CapTooSmall { .. } if !self.chargers().is_empty() => None,
            Answer::CapTooSmall { .. } | Answer::ReserveTooSmall { .. } => {
                self.track()?;
                self.last_point_on_track(&self.way_that_would_work(answer)?)
            }
            Answer::NoRoute => None,
        }
    }

    /// If the cap or the reserve is too small, the journey under the least of them that would do.
    pub fn way_that_would_work(&self, answer: &Answer) -> Option<Journey> {
        let graph = self.graph().filter(|_| self.follows_heights())?;
        let mut question = Question::clone(&self.question);
        question.cap = match answer {
            Answer::CapTooSmall { least_cap } => Some(*least_cap),
            Answer::ReserveTooSmall { .. } => question.cap,
            Answer::Solved(_) | Answer::NoRoute => return None,
        };
        let answer = Case::of_graph(graph, &question).ok()?.solve().ok()?;
        answer.journey().cloned()
    }

    /// Rides a journey's way under the question's own cap and reserve.
    fn last_point_on_track(&self, journey: &Journey) -> Option<ProfilePoint> {
        let MapWithRules::Graph { graph, rules, .. } = &self.map else {
            return None;
        };
        let solution = journey.solution.clone();
        let way = solution.map_places(|place| place.node().unwrap_or(Node(0)));
        let problem = self.problem(graph.get(), rules).ok()?;
        let replay = problem.replay(way.route(), self.outset().ok()?).ok()?;
        self.last_point_of(journey, &replay)
    }

    /// `replay` is of the journey's route.
    fn last_point_of<P: Copy + PartialEq>(
        &self,
        journey: &Journey,
        replay: &Replay<'_, P>,
    ) -> Option<ProfilePoint> {
        let failed = replay.runs_out()?;
        let survived = replay.steps().take_while(|step| *step != failed);
        let (index, last) = survived.enumerate().last()?;
        Some(ProfilePoint {
            reserve: Decimal::new(last.reserve(), self.decimals),
            ..*self.profile(journey)?.get(index)?
        })
    }
}
