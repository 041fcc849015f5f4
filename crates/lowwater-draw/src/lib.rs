//! Pictures of [`lowwater`]'s maps, tables and routes.
//!
//! PNG and SVG are behind the feature `images`, which is on by default.

#[cfg(feature = "images")]
mod amounts;
mod markup;
#[cfg(feature = "images")]
mod picture;
pub mod terminal;

#[cfg(feature = "images")]
pub use amounts::{time_in_words, with_unit};
pub use markup::escape_markup;
#[cfg(feature = "images")]
pub use picture::results::{ImageFormat, draw_needs, draw_reach, draw_route};
