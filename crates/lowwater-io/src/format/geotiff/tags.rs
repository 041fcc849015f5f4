//! The values of a TIFF's tags, and the refusals that its readers share.

use std::io::Cursor;

use lowwater_base::Error;
use lowwater_geo::WARP_OPTIONS;
use tiff::decoder::{Decoder, Limits};
use tiff::tags::Tag;
use tiff::{TiffError, TiffResult};

pub(super) type Tiff<'b> = Decoder<Cursor<&'b [u8]>>;

pub(super) fn open(bytes: &[u8]) -> Result<Tiff<'_>, Error> {
    let mut limits = Limits::default();
    // No tag can be longer than the file, though its values take more room once they are read.
    limits.decoding_buffer_size = bytes.len().saturating_mul(32);
    Ok(Decoder::new(Cursor::new(bytes))
        .map_err(damaged)?
        .with_limits(limits))
}

pub(super) fn damaged(error: TiffError) -> Error {
    match error {
        TiffError::UnsupportedError(what) => {
            unsupported(&format!("this TIFF is of a kind that is not read ({what})"))
        }
        error => Error::bad(format!("the TIFF file is damaged or cut short ({error})")),
    }
}

pub(super) fn unsupported(cause: &str) -> Error {
    Error::bad(cause).help(format!(
        "rewrite it, north-up and uncompressed, with: gdalwarp {WARP_OPTIONS} FILE converted.tif"
    ))
}

pub(super) fn number(tiff: &mut Tiff<'_>, tag: Tag, default: u32) -> Result<u32, Error> {
    Ok(tiff
        .find_tag_unsigned_vec(tag)
        .map_err(damaged)?
        .and_then(|values| values.first().copied())
        .unwrap_or(default))
}

pub(super) fn doubles(tiff: &mut Tiff<'_>, tag: Tag) -> Result<Vec<f64>, Error> {
    Ok(tiff
        .find_tag(tag)
        .and_then(|value| value.map(|value| value.into_f64_vec()).transpose())
        .map_err(damaged)?
        .unwrap_or_default())
}

pub(super) fn text(tiff: &mut Tiff<'_>, tag: Tag) -> TiffResult<Option<String>> {
    tiff.find_tag(tag)?
        .map(|value| value.into_string())
        .transpose()
}
