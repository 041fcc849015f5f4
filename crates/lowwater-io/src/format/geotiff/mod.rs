//! Single-band GeoTIFF. The `tiff` crate finds the tags. They are interpreted here, after TIFF 6.0,
//! OGC GeoTIFF 1.1 and GDAL's no-data tag.

mod band;
mod chunks;
mod lerc;
mod mask;
mod position;
mod predictor;
mod tags;
mod unpack;

use std::path::Path;

use band::Band;
use chunks::Layout;
use tags::{Tiff, damaged, number, open, text, unsupported};
use tiff::tags::Tag;

use super::no_data::NoData;
use super::sidecar::Sidecars;
use crate::cells::element::Kind;
use crate::geo::unit::metres_in;
use crate::{Error, Note, Options, Sheet};

const GDAL_METADATA: Tag = Tag::Unknown(42112);

/// As in GDAL, an `.aux.xml` overrides what the file itself says.
pub(super) fn read(bytes: &[u8], path: Option<&Path>, options: &Options) -> Result<Sheet, Error> {
    let (mut tiff, sidecars) = (open(bytes)?, Sidecars::beside(path)?);
    let cell_type = cell_type(&mut tiff)?;
    let layout = Layout::read(&mut tiff, bytes, cell_type)?;
    let mut notes = Vec::from_iter(sidecars.aux_note());

    let unit = sidecars.unit().or(band_item(&mut tiff, "unittype")?);
    let (georef, is_south_up) = position::read(&mut tiff, layout.rows, &sidecars, unit.as_deref(), &mut notes)?;
    let is_unused = |unit: &String| georef.is_none() && metres_in(unit).flatten().is_some_and(|metres| metres != 1.0);
    notes.extend(unit.filter(is_unused).map(Note::HeightUnitUnused));

    let no_data = sidecars.no_data().or(text(&mut tiff, Tag::GdalNodata).map_err(damaged)?);
    let no_data = no_data.and_then(|text| NoData::new(&text, options));
    let scale = factor(sidecars.scale().or(band_item(&mut tiff, "scale")?), "scale", 1.0)?;
    let offset = factor(sidecars.offset().or(band_item(&mut tiff, "offset")?), "offset", 0.0)?;
    let scaling = Some((scale, offset)).filter(|&scaling| scaling != (1.0, 0.0));
    notes.extend(scaling.map(|_| Note::ValuesScaled { scale, offset }));

    let mask = mask::read(&mut tiff, bytes, &layout, &sidecars, options, &mut notes)?;
    let mut sheet = Band { layout, no_data, scaling, mask, is_south_up }.read(options)?;
    sheet.georef = georef.map(Box::new);
    sheet.notes.extend(notes);
    Ok(sheet)
}

fn factor(text: Option<String>, role: &str, neutral: f64) -> Result<f64, Error> {
    let value = text.map_or(Some(neutral), |text| text.parse().ok()).filter(|value| value.is_finite());
    value.ok_or_else(|| Error::bad(format!("the raster's {role} is not a number")))
}

/// What GDAL says of the band under `role`.
fn band_item(tiff: &mut Tiff<'_>, role: &str) -> Result<Option<String>, Error> {
    let metadata = text(tiff, GDAL_METADATA).map_err(damaged)?.unwrap_or_default();
    let rest = metadata.split_once(&format!("role=\"{role}\">")).map(|(_, rest)| rest);
    Ok(rest.and_then(|rest| rest.split('<').next()).map(|value| value.trim().to_ascii_lowercase()))
}

/// The cells' kind and their size in bits, if the image is of a kind that is read.
fn cell_type(tiff: &mut Tiff<'_>) -> Result<(Kind, usize), Error> {
    let bands = number(tiff, Tag::SamplesPerPixel, 1)?;
    if bands != 1 {
        return Err(unsupported(&format!("the TIFF has {bands} bands, where one is needed")));
    }
    if number(tiff, Tag::Orientation, 1)? != 1 {
        return Err(unsupported("the TIFF is stored flipped or with a rotation"));
    }
    let (format, bits) = (number(tiff, Tag::SampleFormat, 1)?, number(tiff, Tag::BitsPerSample, 1)?);
    match (format, bits) {
        (1, 8 | 16 | 32 | 64) => Ok((Kind::Unsigned, bits as usize)),
        (2, 8 | 16 | 32 | 64) => Ok((Kind::Signed, bits as usize)),
        (3, 16 | 32 | 64) => Ok((Kind::Float, bits as usize)),
        _ => Err(unsupported(&format!(
            "the TIFF's cells are of format {format} with {bits} bits, and not plain integers or floats"
        ))),
    }
}
