//! Grids and rasters as files, and the guard on the files that are written.

#[cfg(feature = "files")]
mod atomic;
mod contents;
mod esri;
mod extension;
mod floats;
#[cfg(feature = "geotiff")]
mod geotiff;
mod grid;
#[cfg(feature = "files")]
mod guard;
#[cfg(feature = "files")]
mod neighbours;
mod npy;
mod prj;
mod raster;
#[cfg(feature = "files")]
mod sidecars;

#[cfg(feature = "files")]
pub use atomic::{atomically, is_pipe_or_device};
pub use contents::Contents;
pub use esri::esri;
pub use floats::exact_floats;
#[cfg(feature = "geotiff")]
pub use geotiff::geotiff;
pub use grid::{csv, json};
#[cfg(feature = "files")]
pub use guard::Guard;
pub use npy::{npy, whole_npy};
pub use prj::prj;
pub use raster::{RasterFormat, raster};
#[cfg(feature = "files")]
pub use sidecars::SidecarChanges;
