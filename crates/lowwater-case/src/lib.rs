//! A map joined to its rules. The program and Python put every question through a [`Case`],
//! and [`write`](mod@write) writes its results.
//!
//! [`settings`] declares what a user can set, and a [`Question`] is made of that.
//! `whole` defines the case. `reach` and `trip` add their questions, and `about` what a report needs to know about
//! the map. `answer` has the results, and `along` fills in a journey. `steep` tells when steep ground is why there is
//! none. `ride` has what is particular to tracks, and to roads whose lines are known.

mod about;
mod along;
mod answer;
mod ground;
mod join;
mod land_cover;
mod layer;
mod maps;
mod nodes;
mod place;
mod profile;
mod quantity;
mod question;
mod reach;
mod ride;
pub mod settings;
mod steep;
mod trip;
mod vehicle;
mod whole;
pub mod write;

pub use answer::{Answer, AnyTable, Journey, JourneyStep, Stop, TripTimes};
pub use ground::GroundCovered;
pub use layer::Layer;
pub use maps::Maps;
pub use place::{AnyPlace, Spot};
pub use profile::ProfilePoint;
pub use quantity::{Amount, Mass, Power, Speed};
pub use question::Question;
pub use reach::{Reach, Zone};
pub use ride::{CoursePoint, ZoneLines};
pub use whole::Case;
