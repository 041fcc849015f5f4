//! Tracks, and roads whose lines are known.
//!
//! `written` keeps the lines of an edge list. Those, or a track, become the `geography` of some roads.

mod geography;
mod hills;
mod written;

pub use self::geography::{Geography, Piece};
pub use self::written::WrittenLines;
