//! Single-band GeoTIFF. The `tiff` crate finds the tags. They are interpreted here, after TIFF 6.0,
//! OGC GeoTIFF 1.1 and GDAL's no-data tag.

mod chunks;
mod predictor;
mod tags;
mod unpack;

use std::io::Cursor;

use tags::{Tiff, damaged, doubles, number, text, unsupported};
use tiff::decoder::{Decoder, Limits};
use tiff::tags::Tag;

use crate::cells::element::Kind;
use crate::geo::keys::GeoKeys;
use crate::{Error, Georef, Options, Sheet};

const GDAL_METADATA: Tag = Tag::Unknown(42112);

pub(super) fn read(bytes: &[u8], options: &Options) -> Result<Sheet, Error> {
    let mut limits = Limits::default();
    // No tag can be longer than the file, though its values take more room once they are read.
    limits.decoding_buffer_size = bytes.len().saturating_mul(32);
    let mut tiff = Decoder::new(Cursor::new(bytes)).map_err(damaged)?.with_limits(limits);
    let cell_type = cell_type(&mut tiff)?;
    let georef = georef(&mut tiff)?;

    let mut options = options.clone();
    if let Some(no_data) = text(&mut tiff, Tag::GdalNodata).map_err(damaged)? {
        // The tag is written as a double, and stands for the nearest value of the band's own type.
        let as_single = no_data
            .trim()
            .parse::<f64>()
            .ok()
            .filter(|_| cell_type == (Kind::Float, 4))
            .map(|value| format!("{:e}", value as f32));
        options.walls.add(&as_single.unwrap_or(no_data));
    }
    let mut sheet = chunks::read(&mut tiff, bytes, cell_type, &options)?;
    sheet.georef = georef.map(Box::new);
    check_other_images(&mut tiff)?;
    Ok(sheet)
}

/// What GDAL says of the band under `role`.
fn band_item(tiff: &mut Tiff<'_>, role: &str) -> Result<Option<String>, Error> {
    let metadata = text(tiff, GDAL_METADATA).map_err(damaged)?.unwrap_or_default();
    let rest = metadata.split_once(&format!("role=\"{role}\">")).map(|(_, rest)| rest);
    Ok(rest.and_then(|rest| rest.split('<').next()).map(|value| value.trim().to_ascii_lowercase()))
}

/// The cells' kind and their size in bytes, if the image is of a kind that is read.
fn cell_type(tiff: &mut Tiff<'_>) -> Result<(Kind, usize), Error> {
    let bands = number(tiff, Tag::SamplesPerPixel, 1)?;
    if bands != 1 {
        return Err(unsupported(&format!("the TIFF has {bands} bands, where one is needed")));
    }
    let compression = match number(tiff, Tag::Compression, 1)? {
        1 | 5 | 8 | 32946 => None,
        32773 => Some("PackBits".to_owned()),
        6 | 7 => Some("JPEG".to_owned()),
        34887 => Some("LERC".to_owned()),
        34925 => Some("LZMA".to_owned()),
        50000 => Some("ZSTD".to_owned()),
        50001 => Some("WebP".to_owned()),
        other => Some(format!("method {other}")),
    };
    if let Some(name) = compression {
        return Err(unsupported(&format!("the TIFF's compression is {name}; LZW and Deflate are read")));
    }
    if number(tiff, Tag::Orientation, 1)? != 1 {
        return Err(unsupported("the TIFF is stored flipped or with a rotation"));
    }
    for (role, neutral) in [("scale", 1.0), ("offset", 0.0)] {
        let value = band_item(tiff, role)?.and_then(|value| value.parse::<f64>().ok());
        if value.is_some_and(|value| value != neutral) {
            return Err(Error::bad(format!("the TIFF's values have a {role} to be applied"))
                .help("gdal_translate -unscale -ot Float64 applies it"));
        }
    }
    let (format, bits) = (number(tiff, Tag::SampleFormat, 1)?, number(tiff, Tag::BitsPerSample, 1)?);
    match (format, bits) {
        (1, 8 | 16 | 32 | 64) => Ok((Kind::Unsigned, bits as usize / 8)),
        (2, 8 | 16 | 32 | 64) => Ok((Kind::Signed, bits as usize / 8)),
        (3, 16 | 32 | 64) => Ok((Kind::Float, bits as usize / 8)),
        _ => Err(unsupported(&format!(
            "the TIFF's cells are of format {format} with {bits} bits, and not plain integers or floats"
        ))),
    }
}

/// Overviews can be ignored. A mask or a second picture cannot.
fn check_other_images(tiff: &mut Tiff<'_>) -> Result<(), Error> {
    for _ in 0..64 {
        if !tiff.more_images() {
            break;
        }
        tiff.next_image().map_err(damaged)?;
        match number(tiff, Tag::NewSubfileType, 0)? {
            kind if kind & 4 != 0 => {
                return Err(Error::bad("the TIFF marks missing cells with a mask")
                    .help("gdalwarp -dstnodata marks them with a value"));
            }
            kind if kind & 1 == 0 => {
                return Err(unsupported("the TIFF holds several pictures, where one band is needed"));
            }
            _ => {}
        }
    }
    Ok(())
}

fn georef(tiff: &mut Tiff<'_>) -> Result<Option<Georef>, Error> {
    let (matrix, scale, ties) = (
        doubles(tiff, Tag::ModelTransformationTag)?,
        doubles(tiff, Tag::ModelPixelScaleTag)?,
        doubles(tiff, Tag::ModelTiepointTag)?,
    );
    let (left, top, dx, dy) = match (&matrix[..], &scale[..], &ties[..]) {
        (&[dx, 0.0, _, left, 0.0, dy, _, top, ..], ..) => (left, top, dx, -dy),
        ([_, ..], ..) => return Err(unsupported("the GeoTIFF has a rotation")),
        (_, &[dx, dy, ..], &[col, row, _, x, y, _, ..]) => (x - col * dx, y + row * dy, dx, dy),
        (_, &[dx, dy, ..], []) => (0.0, 0.0, dx, dy),
        (_, [], []) => return Ok(None),
        _ => return Err(unsupported("the GeoTIFF is placed by control points, and has no cell size")),
    };
    if !(dx > 0.0 && dy > 0.0 && (left + top + dx + dy).is_finite()) {
        return Err(unsupported("the GeoTIFF is not north-up: its rows or columns are flipped"));
    }
    let keys = GeoKeys {
        directory: tiff.find_tag_unsigned_vec(Tag::GeoKeyDirectoryTag).map_err(damaged)?.unwrap_or_default(),
        doubles: doubles(tiff, Tag::GeoDoubleParamsTag)?,
        text: text(tiff, Tag::GeoAsciiParamsTag).map_err(damaged)?.unwrap_or_default(),
    };
    let to_corner = if keys.ties_centres() { 0.5 } else { 0.0 };
    let is_metres = |unit: String| matches!(unit.as_str(), "" | "m") || unit.starts_with("met");
    let heights_may_be_metres = keys.allows_heights_in_metres() && band_item(tiff, "unittype")?.is_none_or(is_metres);
    Ok(Some(Georef { left: left - to_corner * dx, top: top + to_corner * dy, dx, dy, keys, heights_may_be_metres }))
}
