//! Reading [`lowwater`]'s maps as people save them.
//!
//! ```
//! use lowwater_io::{Input, Options, read_grids};
//!
//! let input = Input::bytes("level.csv", "west;east\n-0,1;-0,2\n");
//! let sheet = &read_grids(input, &Options::new())?[0];
//! assert_eq!((sheet.grid().rows(), sheet.grid().cols(), sheet.decimals()), (1, 2, 1));
//! assert_eq!(sheet.grid().iter().flatten().collect::<Vec<_>>(), [-1, -2]);
//! # Ok::<(), lowwater_base::Error>(())
//! ```
//!
//! A format is recognised by its content. What cannot be read for certain is refused, with the
//! place, the cause, and the option that would settle it.
//!
//! [`write`](mod@write) writes grids and rasters, and guards the files that they go to.
//!
//! Four features are on by default: `archives` for `.xlsx`, `.npz` and zipped `.hgt`, `geotiff`,
//! `projections` for a map's scale on the ground and its longitudes and latitudes, and `files` for
//! streaming large files and replacing files safely.

// Some methods of the shared types serve only one feature.
#![cfg_attr(
    not(all(feature = "files", feature = "geotiff", feature = "projections")),
    allow(dead_code)
)]

mod cells;
mod fold;
mod format;
mod gzip;
mod input;
mod options;
#[cfg(feature = "files")]
mod ordered;
mod room;
#[cfg(feature = "files")]
mod stream;
#[cfg(test)]
mod tests;
mod text;
pub mod write;

pub use cells::builder::SheetBuilder;
pub use cells::graph::NamedGraph;
pub use cells::names::{Name, NodeNames};
pub use cells::ride::{Geography, Piece, WrittenLines};
pub use cells::roads::{Chargers, Road, RoadNetwork, Roads};
pub use cells::sheet::Sheet;
pub use format::gpx::Recording;
pub use format::graph::columns::EdgeSource;
pub use format::graph::memory::{ColumnValues, EdgeTable, Entry};
pub use format::graph::read_graph;
pub use format::read_grids;
pub use format::track::{GridsOrTrack, read_grids_or_track};
pub use input::Input;
pub use options::{Delimiter, Options};
pub use room::Room;
#[cfg(feature = "files")]
pub use stream::Streamed;
