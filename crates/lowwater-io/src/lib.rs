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

mod array;
mod collect;
mod decimal;
mod error;
mod float;
mod format;
mod geokeys;
mod georef;
mod input;
mod names;
mod number;
mod options;
mod question;
mod range;
mod sheet;
mod store;
mod stream;
#[cfg(test)]
mod tests;
mod text;
mod wall;
pub mod write;

pub use array::SheetBuilder;
pub use decimal::Decimal;
pub use error::{Error, ErrorKind, printable};
pub use format::graph::read_graph;
pub use format::read_grids;
pub use georef::Georef;
pub use input::Input;
pub use names::NamedGraph;
pub use options::{DecimalMark, Delimiter, Options};
pub use question::{Question, Spot};
pub use sheet::Sheet;
pub use stream::Streamed;
