//! Single-band GeoTIFF. The `tiff` crate finds the tags. They are interpreted here, after TIFF 6.0,
//! OGC GeoTIFF 1.1 and GDAL's no-data tag.

mod band;
mod chunks;
mod lerc;
mod mask;
pub(crate) mod metadata;
mod position;
mod predictor;
mod tags;
mod unpack;

use std::path::Path;

use band::Band;
use chunks::Layout;
use lowwater_base::{Error, Note};
use metadata::{Metadata, vertical_scaling};
use tags::{Tiff, number, open, unsupported};
use tiff::tags::Tag;

use super::foreign::{coloured, file_name};
use super::no_data::NoData;
use super::sidecar::Sidecars;
use crate::cells::element::Kind;
use crate::{Options, Sheet};
use lowwater_base::shell_word;

/// As in GDAL, an `.aux.xml` overrides what the file itself says.
pub(super) fn read(bytes: &[u8], path: Option<&Path>, options: &Options) -> Result<Sheet, Error> {
    let mut tiff = open(bytes)?;
    let sidecars = Sidecars::beside(path)?;
    refuse_several_bands(&mut tiff, &file_name(path))?;
    let metadata = Metadata::read(&mut tiff)?;
    let cell_type = cell_type(&mut tiff)?;
    if metadata.is_a_colour && cell_type.1 == 8 && options.reads_heights {
        return Err(coloured("this is one band of a picture", "WHOLE-PICTURE"));
    }
    let layout = Layout::read(&mut tiff, bytes, cell_type)?;
    let keys = position::keys(&mut tiff)?;
    let mut notes = Vec::from_iter(sidecars.aux_note());

    let scaling = sidecars
        .scaling()?
        .or(metadata.band.scaling()?)
        .or(vertical_scaling(&mut tiff, &keys)?);
    let scaling = scaling.filter(|&scaling| scaling != (1.0, 0.0));
    let unit = sidecars.unit().or(metadata.band.unit);
    let no_data = sidecars
        .no_data()
        .or(metadata.band.no_data)
        .and_then(|text| NoData::new(&text, options));
    let (georef, is_south_up) = position::read(
        &mut tiff,
        keys,
        layout.rows,
        &sidecars,
        unit.as_deref(),
        &mut notes,
    )?;
    notes.extend(scaling.map(|(scale, offset)| Note::ValuesScaled { scale, offset }));

    let mask = mask::read(&mut tiff, bytes, &layout, &sidecars, options, &mut notes)?;
    let band = Band {
        layout,
        no_data,
        scaling,
        mask,
        is_south_up,
    };
    let mut sheet = band.read(options)?;
    sheet.georef = georef.map(Box::new);
    if let Some(georef) = &mut sheet.georef {
        georef.scaled_marks = band.scaled_marks();
    }
    sheet.notes.extend(notes);
    Ok(sheet)
}

fn refuse_several_bands(tiff: &mut Tiff<'_>, file: &str) -> Result<(), Error> {
    const ALPHA: [u32; 2] = [1, 2];
    let bands = number(tiff, Tag::SamplesPerPixel, 1)?;
    if bands == 1 {
        return Ok(());
    }
    let cause = format!("the TIFF has {bands} bands");
    if (3..=4).contains(&bands) && number(tiff, Tag::BitsPerSample, 1)? == 8 {
        return Err(coloured(&format!("{cause}: it is a picture"), file));
    }
    let has_alpha = bands == 2 && ALPHA.contains(&number(tiff, Tag::ExtraSamples, 0)?);
    let mask = if has_alpha { " -mask 2" } else { "" };
    let command = format!(
        "gdal_translate -b 1{mask} {} converted.tif",
        shell_word(file)
    );
    Err(Error::bad(format!("{cause}, where one is needed"))
        .help(format!("take the first, say, with: {command}")))
}

/// The cells' kind and their size in bits, if the image is of a kind that is read.
fn cell_type(tiff: &mut Tiff<'_>) -> Result<(Kind, usize), Error> {
    if number(tiff, Tag::Orientation, 1)? != 1 {
        return Err(unsupported("the TIFF is stored flipped or with a rotation"));
    }
    let format = number(tiff, Tag::SampleFormat, 1)?;
    let bits = number(tiff, Tag::BitsPerSample, 1)?;
    match (format, bits) {
        (1, 8 | 16 | 32 | 64) => Ok((Kind::Unsigned, bits as usize)),
        (2, 8 | 16 | 32 | 64) => Ok((Kind::Signed, bits as usize)),
        (3, 16 | 32 | 64) => Ok((Kind::Float, bits as usize)),
        _ => Err(unsupported(&format!(
            "the TIFF's cells are of format {format} with {bits} bits, and not plain integers or floats"
        ))),
    }
}
