//! The unit that a written raster names.

use lowwater_geo::Georef;

/// What a raster's values are, which settles the unit that its file names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contents {
    /// The values of the raster that the georeference came with.
    Own,
    /// Values that are no heights, such as needs.
    Amounts,
    /// Values that may or may not be heights in that raster's unit.
    Unknown,
}

impl Contents {
    /// The unit to name, if the file would be misread without one.
    pub(super) fn unit(self, georef: &Georef) -> Option<&'static str> {
        match self {
            Self::Own => georef.unit_to_write(true),
            Self::Unknown => georef.unit_to_write(false),
            Self::Amounts => None,
        }
    }
}
