//! Any grid as a raster that lies on the Earth.

use std::io::Write;

use lowwater::Grid;

use crate::{Error, Georef};

/// A format for a raster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RasterFormat {
    /// As [`esri`](super::esri).
    Esri,
    /// As [`geotiff`](super::geotiff).
    #[cfg(feature = "geotiff")]
    GeoTiff,
}

/// Writes cells that are held with `places` decimal places. Walls become no-data.
///
/// # Errors
///
/// The write failed, or the format cannot hold the cells.
pub fn raster(
    out: &mut dyn Write,
    format: RasterFormat,
    grid: &Grid<'_>,
    places: u8,
    georef: &Georef,
) -> Result<(), Error> {
    let shape = (grid.rows(), grid.cols());
    match format {
        RasterFormat::Esri => super::esri::write(out, || grid.iter(), shape, places, georef),
        #[cfg(feature = "geotiff")]
        RasterFormat::GeoTiff => super::geotiff::write(out, || grid.iter(), shape, places, georef),
    }
}
