//! Where a raster lies on the Earth, and how large its cells are on the ground.

mod align;
pub(crate) mod georef;
pub(crate) mod heights;
pub(crate) mod keys;
pub(crate) mod unit;
