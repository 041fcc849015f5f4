//! Files in and out for [`lowwater`]: maps as people save them, exact decimals, and results.
//!
//! ```
//! use lowwater_io::{Input, Options, read_grids};
//!
//! let input = Input::bytes("level.csv", "west;east\n-0,1;-0,2\n");
//! let sheet = &read_grids(input, &Options::new())?[0];
//! assert_eq!((sheet.grid().rows(), sheet.grid().cols(), sheet.places()), (1, 2, 1));
//! assert_eq!(sheet.grid().iter().flatten().collect::<Vec<_>>(), [-1, -2]);
//! # Ok::<(), lowwater_io::Error>(())
//! ```
//!
//! A format is recognised by its content. What cannot be read for certain is refused, with the
//! place, the cause, and the option that would settle it.
//!
//! A [`Case`] joins a map to a [`Question`] and answers it, and [`write`](mod@write) writes the result.
//!
//! Four features are on by default: `archives` for `.xlsx`, `.npz` and zipped `.hgt`, `geotiff`,
//! `projections` for a map's scale on the ground and its longitudes and latitudes, and `files` for
//! streaming large files and replacing files safely.

// Some methods of the shared types serve only one feature.
#![cfg_attr(not(all(feature = "files", feature = "geotiff", feature = "projections")), allow(dead_code))]

mod case;
mod cells;
mod error;
mod format;
mod geo;
mod input;
mod number;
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

pub use case::along::Stop;
pub use case::answer::{Answer, AnyPlace, AnyTable, Journey, Leg, Step};
pub use case::ground::GroundCovered;
pub use case::layer::Layer;
pub use case::maps::Maps;
pub use case::quantity::{Amount, parse_power, parse_speed};
pub use case::question::{Question, Spot, TerrainRules};
pub use case::reach::{Reach, Zone};
pub use case::vehicle::GivenVehicle;
pub use case::whole::Case;
pub use cells::builder::SheetBuilder;
pub use cells::graph::NamedGraph;
pub use cells::names::NodeNames;
pub use cells::roads::Road;
pub use cells::sheet::Sheet;
pub use error::{Error, ErrorKind, Flags, Location, Message, Note, Setting, Value, Wording, printable};
pub use format::graph::columns::EdgeSource;
pub use format::graph::memory::{ColumnValues, EdgeTable, Entry};
pub use format::graph::read_graph;
pub use format::read_grids;
pub use geo::georef::Georef;
pub use geo::unit::HeightUnit;
pub use input::Input;
pub use number::{Decimal, DecimalMark};
pub use options::{Delimiter, Options};
pub use room::Room;
#[cfg(feature = "files")]
pub use stream::Streamed;
