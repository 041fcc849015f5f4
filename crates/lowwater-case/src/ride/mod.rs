//! Questions on a track, or on roads whose lines are known.
//!
//! The solver sees such a road as a chain of pieces, each with one slope, so that its dips and summits count. The nodes
//! within a chain are *inner* nodes, and are numbered after the user's own. `outline` keeps them out of a journey's
//! route, and `course` and `zones` turn the pieces back into lines on the Earth.

mod course;
mod heights;
mod outline;
mod shortfall;
mod turn;
mod zones;

pub use course::CoursePoint;
pub use zones::ZoneLines;
