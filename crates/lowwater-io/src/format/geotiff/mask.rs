//! A mask of missing cells: a further picture in the TIFF, or a `.msk` file beside it.

use lowwater_base::{Error, Note};
use tiff::tags::Tag;

use super::chunks::{Layout, Scratch};
use super::tags::{Tiff, damaged, number, open, unsupported};
use crate::Options;
use crate::cells::element::Kind;
use crate::format::sidecar::Sidecars;

const MAX_PICTURES: usize = 64;
/// The bits of a picture's subfile type.
const OVERVIEW: u32 = 1;
const MASK: u32 = 4;

/// Whether each cell is missing, row after row as they are stored. With no mask it is empty.
/// This also refuses a second picture that is not an overview.
pub(super) fn read(
    tiff: &mut Tiff<'_>,
    file: &[u8],
    raster: &Layout<'_>,
    sidecars: &Sidecars,
    options: &Options,
    notes: &mut Vec<Note>,
) -> Result<Vec<bool>, Error> {
    let mut mask = Vec::new();
    for _ in 0..MAX_PICTURES {
        if !tiff.more_images() {
            break;
        }
        tiff.next_image().map_err(damaged)?;
        match number(tiff, Tag::NewSubfileType, 0)? & (OVERVIEW | MASK) {
            0 => {
                return Err(unsupported(
                    "the TIFF holds several pictures, where one band is needed",
                ));
            }
            MASK if mask.is_empty() => mask = cells(tiff, file, raster, options)?,
            _ => {}
        }
    }
    // As in GDAL, the TIFF's own mask comes first.
    if let Some(sidecar) = sidecars.mask.as_ref().filter(|_| mask.is_empty()) {
        let file = sidecar.bytes(options)?;
        let read = open(&file).and_then(|mut tiff| cells(&mut tiff, &file, raster, options));
        mask = read.map_err(|error| error.context(format!("cannot use {}", sidecar.name())))?;
        notes.push(Note::SidecarRead(sidecar.name()));
    }
    Ok(mask)
}

fn cells(
    tiff: &mut Tiff<'_>,
    file: &[u8],
    raster: &Layout<'_>,
    options: &Options,
) -> Result<Vec<bool>, Error> {
    let bits = number(tiff, Tag::BitsPerSample, 1)? as usize;
    if !matches!(bits, 1 | 8)
        || number(tiff, Tag::SamplesPerPixel, 1)? != 1
        || number(tiff, Tag::FillOrder, 1)? != 1
    {
        return Err(Error::bad(
            "the mask is not one plain band of bits or bytes",
        ));
    }
    let layout = Layout::read(tiff, file, (Kind::Unsigned, bits))?;
    if (layout.rows, layout.cols) != (raster.rows, raster.cols) {
        return Err(Error::bad("the mask is not of the raster's size"));
    }
    let mut mask = Vec::new();
    let mut scratch = Scratch::default();
    for stripe in 0..layout.stripes() {
        layout.unpack(stripe, &mut scratch, options)?;
        for row in layout.rows_of(stripe) {
            let line = layout.line(row, &mut scratch);
            let is_missing = |col: usize| {
                if bits == 8 {
                    line[col] == 0
                } else {
                    line[col / 8] & (0x80 >> (col % 8)) == 0
                }
            };
            options.reserve(&mut mask, layout.cols)?;
            mask.extend((0..layout.cols).map(is_missing));
        }
    }
    Ok(mask)
}
