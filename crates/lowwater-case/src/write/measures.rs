//! The measures of a route over terrain or roads, and what is proved of a trip, as files hold them.

use serde::Serialize;

use super::serialize::Exact;
use crate::{GroundCovered, TripTimes};

/// Six decimal places, which drops the noise of binary floats: 412.3, and not 412.30000000000007.
pub(super) fn tidy(measure: f64) -> f64 {
    // Adding 0 turns -0 into 0.
    (measure * 1e6).round() / 1e6 + 0.0
}

#[derive(Serialize)]
pub(super) struct Measures {
    length: f64,
    climb: f64,
    descent: f64,
    steepest: f64,
    time: Exact,
}

impl From<GroundCovered> for Measures {
    fn from(
        GroundCovered {
            length,
            climb,
            descent,
            steepest,
            time,
        }: GroundCovered,
    ) -> Self {
        let [length, climb, descent, steepest] = [length, climb, descent, steepest].map(tidy);
        Self {
            length,
            climb,
            descent,
            steepest,
            time: Exact(time),
        }
    }
}

#[derive(Serialize)]
pub(super) struct Proof {
    proved: bool,
    time_at_least: Exact,
}

impl From<TripTimes> for Proof {
    fn from(trip: TripTimes) -> Self {
        Self {
            proved: trip.is_proved(),
            time_at_least: Exact(trip.time_at_least),
        }
    }
}
