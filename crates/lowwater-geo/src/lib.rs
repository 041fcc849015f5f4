//! Where a raster lies on the Earth, and how large its cells are on the ground.
//!
//! A [`Georef`] is a raster's corner and cell size in a [`system::System`]. The feature `projections`, which
//! is on by default, adds a map's scale on the ground and its longitudes and latitudes.
//!
//! [`ride`] has tracks and roads, and the heights along them.

// Some methods of the shared types serve only that feature.
#![cfg_attr(not(feature = "projections"), allow(dead_code))]

mod align;
mod cell_size;
#[cfg(feature = "projections")]
mod datum;
#[cfg(feature = "projections")]
mod epsg;
mod georef;
pub mod heights;
pub mod keys;
pub mod place;
pub mod points;
#[cfg_attr(not(feature = "projections"), path = "no_projection.rs")]
mod projection;
pub mod ride;
pub mod system;
pub mod unit;
mod user_defined;
pub mod wkt;

pub use georef::Georef;
pub use unit::HeightUnit;

/// The options under which `gdalwarp` leaves as no-data what lies outside of its input, where it would write 0.
pub const WARP_OPTIONS: &str = "-ot Float32 -dstnodata nan";
