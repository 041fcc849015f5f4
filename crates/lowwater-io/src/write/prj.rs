//! The `.prj` file that gives an ESRI grid its coordinate system.

use lowwater_geo::Georef;

/// The text of a `.prj` file for a raster's horizontal system, if that has a known description.
pub fn prj(georef: &Georef) -> Option<String> {
    georef.system.prj()
}
