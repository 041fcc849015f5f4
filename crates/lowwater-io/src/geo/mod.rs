//! Where a raster lies on the Earth, and how large its cells are on the ground.

mod align;
mod cell_size;
#[cfg(feature = "projections")]
mod datum;
#[cfg(feature = "projections")]
mod epsg;
pub(crate) mod georef;
pub(crate) mod heights;
pub(crate) mod keys;
pub(crate) mod place;
pub(crate) mod points;
#[cfg_attr(not(feature = "projections"), path = "no_projection.rs")]
mod projection;
pub(crate) mod system;
pub(crate) mod unit;
mod user_defined;
pub(crate) mod wkt;
