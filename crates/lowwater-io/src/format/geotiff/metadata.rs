//! What GDAL records of a TIFF's band: in tags of its own, or in the third axis of the TIFF's position.

use lowwater_base::Error;
use lowwater_geo::keys::GeoKeys;
use tiff::tags::Tag;

use super::tags::{Tiff, damaged, doubles, text};
use crate::format::sidecar::aux_xml::BandFacts;
use crate::format::xml::each_element;

pub(crate) const GDAL_METADATA: Tag = Tag::Unknown(42112);

#[derive(Default)]
pub(super) struct Metadata {
    pub(super) band: BandFacts,
    /// The band was the red, the green or the blue of a picture.
    pub(super) is_a_colour: bool,
}

impl Metadata {
    pub(super) fn read(tiff: &mut Tiff<'_>) -> Result<Self, Error> {
        let mut found = Self::default();
        found.band.no_data = text(tiff, Tag::GdalNodata).map_err(damaged)?;
        let xml = text(tiff, GDAL_METADATA)
            .map_err(damaged)?
            .unwrap_or_default();
        let read = each_element(&xml, |_, item| {
            if item.name != "item" || item.attribute("sample") != Some("0") {
                return;
            }
            match item.attribute("role") {
                Some("scale") => found.band.scale = item.text(),
                Some("offset") => found.band.offset = item.text(),
                Some("unittype") => found.band.unit = item.text(),
                Some("colorinterp") => {
                    found.is_a_colour =
                        matches!(item.text().as_deref(), Some("Red" | "Green" | "Blue"))
                }
                _ => {}
            }
        });
        read.map_err(|error| error.context("cannot read the TIFF's metadata".to_owned()))?;
        Ok(found)
    }
}

/// The scale and the offset that the Z of the pixel scale and of the tie point give. GDAL keeps them there if the
/// TIFF has a vertical system. Other programs leave any number in those places, so otherwise they mean nothing.
pub(super) fn vertical_scaling(
    tiff: &mut Tiff<'_>,
    keys: &GeoKeys,
) -> Result<Option<(f64, f64)>, Error> {
    let scales = doubles(tiff, Tag::ModelPixelScaleTag)?;
    let ties = doubles(tiff, Tag::ModelTiepointTag)?;
    let (&[_, _, scale, ..], &[_, _, stored, _, _, height, ..]) = (&scales[..], &ties[..]) else {
        return Ok(None);
    };
    // A scale of 0 says that the position has two axes only.
    if scale == 0.0 || !keys.has_vertical_system() {
        return Ok(None);
    }
    let offset = height - stored * scale;
    if !(scale + offset).is_finite() {
        return Err(Error::bad("the raster's scale is not a number"));
    }
    Ok(Some((scale, offset)))
}
