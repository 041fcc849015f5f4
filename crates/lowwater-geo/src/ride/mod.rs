//! Tracks and roads on the Earth: where they run, and how high.
//!
//! A [`Track`] is made of what a device recorded. For roads, a [`Layout`] turns each [`Line`] the way that its road is
//! driven, and [`drape`] finds the heights along it on a [`Surface`]. Both take the noise out of their heights with
//! `smooth`, and refuse or close what `voids` finds to have none.

mod drape;
mod fixes;
mod junctions;
mod layout;
mod line;
mod smooth;
mod surface;
mod track;
mod voids;

pub use drape::{Draped, Profile, RoadOnGround, drape};
pub use fixes::Fix;
pub use layout::{Layout, Misfit};
pub use line::{Line, LonLat};
pub use surface::Surface;
pub use track::{Track, TrackPoint};

/// In metres. A value outside this is a mark of missing data, since no road lies so low or so high.
const POSSIBLE_HEIGHTS: std::ops::RangeInclusive<f64> = -500.0..=8900.0;
