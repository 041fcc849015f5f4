//! Any grid as a raster that lies on the Earth.

use std::io::Write;

use lowwater::Grid;
use lowwater_base::Error;
use lowwater_geo::Georef;

use super::contents::Contents;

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

/// Writes cells that are held with `decimals` decimal places. Walls become no-data.
///
/// # Errors
///
/// The write failed, or the format cannot hold the cells.
pub fn raster(
    out: &mut dyn Write,
    format: RasterFormat,
    grid: &Grid<'_>,
    decimals: u8,
    georef: &Georef,
    contents: Contents,
) -> Result<(), Error> {
    let can_mark_depths = format != RasterFormat::Esri && georef.system.keys.has_depths();
    if contents == Contents::Own && georef.system.has_depths() && !can_mark_depths {
        return Err(
            Error::bad("the raster holds depths, and the new file could not say so")
                .help("save its negated values, which are heights"),
        );
    }
    let shape = (grid.rows(), grid.cols());
    match format {
        RasterFormat::Esri => super::esri::write(out, || grid.iter(), shape, decimals, georef),
        #[cfg(feature = "geotiff")]
        RasterFormat::GeoTiff => {
            super::geotiff::write(out, || grid.iter(), shape, decimals, georef, contents)
        }
    }
}
