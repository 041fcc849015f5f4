//! Saying so when the limit on the ground's slope is what stands in the way.

use lowwater_base::{Decimal, Error, ErrorKind, Note};

use crate::join::MapWithRules;
use crate::question::Question;
use crate::whole::Case;

/// The limit on the ground's slope.
impl Case<'_> {
    /// A note, if this case was found to have no least start and steep ground is all that cuts the goal off.
    ///
    /// # Errors
    ///
    /// The search for a route over that ground was stopped.
    pub fn note_on_no_route(&self, least_start: Option<Decimal>) -> Result<Option<Note>, Error> {
        let (None, Some(terrain)) = (least_start, self.terrain()) else {
            return Ok(None);
        };
        let limit = terrain.vehicle().ground_slope_limit();
        match self.is_cut_off_by_slope(limit) {
            Ok(is_cut_off) => Ok(is_cut_off.then_some(Note::CutOffBySteepGround { limit })),
            // The answer stands, though there is no room to find its reason.
            Err(error)
                if matches!(
                    error.kind(),
                    ErrorKind::Solver(lowwater::Error::OverMemoryLimit { .. })
                ) =>
            {
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }

    fn is_cut_off_by_slope(&self, limit: f64) -> Result<bool, Error> {
        if limit >= 90.0 {
            return Ok(false);
        }
        let is_cap_too_small = self.question.cap.is_some() && self.has_way_under(limit)?;
        Ok(!is_cap_too_small && self.has_way_under(90.0)?)
    }

    /// Whether any reserve gets over this terrain to a goal, under this limit on the ground's slope.
    fn has_way_under(&self, limit: f64) -> Result<bool, Error> {
        let MapWithRules::Terrain {
            layered,
            height_decimals,
            ..
        } = &self.map
        else {
            return Ok(false);
        };
        let mut question = Question::clone(&self.question);
        question.cap = None;
        if let Some(rules) = &mut question.terrain {
            rules.max_ground_slope = Some(limit);
            rules.chargers.clear();
            rules.charge_power = None;
        }
        let mut case = Case::of_grid(
            layered.bare_heights(),
            *height_decimals,
            self.georef,
            &question,
        )?;
        // This case's own copy of the heights is still held.
        case.room.take(layered.terrain().heights().bytes())?;
        case.threads = self.threads;
        case.watch = self.watch;
        Ok(case.least_start()?.is_some())
    }
}
