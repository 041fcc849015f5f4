//! Pictures of [`lowwater`]'s maps, tables and routes.
//!
//! PNG and SVG are behind the feature `images`, which is on by default.

mod markup;
#[cfg(feature = "images")]
mod picture;
pub mod terminal;

pub use markup::escape_markup;
#[cfg(feature = "images")]
pub use picture::{
    case::{ImageFormat, draw_needs, solve_and_draw},
    subject::Picture,
};
