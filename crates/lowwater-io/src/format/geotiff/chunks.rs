//! A TIFF's strips or tiles. They are unpacked here because the `tiff` crate's own decoder refuses
//! some LZW tiles that GDAL writes, and inverts rasters that are marked white-is-zero.

use std::ops::Range;

use lowwater_base::Error;
use tiff::decoder::ChunkType;
use tiff::tags::Tag;

use super::lerc;
use super::predictor::Predictor;
use super::tags::{Tiff, damaged, number, unsupported};
use super::unpack::{LERC, PACKBITS, UNCOMPRESSED, Unpacker, cut_short};
use crate::Options;
use crate::cells::element::{Element, Kind};

const LERC_PARAMETERS: Tag = Tag::Unknown(50674);

/// How a picture is stored. A stripe is one strip, or one row of tiles.
pub(super) struct Layout<'f> {
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) stripe_rows: usize,
    chunk_cols: usize,
    /// The bytes in one row of a chunk, and of the picture.
    stride: usize,
    row_bytes: usize,
    pub(super) element: Element,
    compression: u32,
    lerc_wrapping: u32,
    predictor: Predictor,
    /// `None` for a chunk that lies outside the file. One that is left out is empty.
    chunks: Vec<Option<&'f [u8]>>,
}

/// The stripe that was last unpacked, and a row that is put together from it.
#[derive(Default)]
pub(super) struct Scratch {
    unpacker: Unpacker,
    line: Vec<u8>,
}

impl<'f> Layout<'f> {
    pub(super) fn read(
        tiff: &mut Tiff<'_>,
        file: &'f [u8],
        (kind, bits): (Kind, usize),
    ) -> Result<Self, Error> {
        let compression = compression(tiff)?;
        let predictor = match compression {
            UNCOMPRESSED | PACKBITS | LERC => Predictor::None,
            _ => Predictor::of_tag(number(tiff, Tag::Predictor, 1)?)?,
        };
        let lerc_parameters: Option<Vec<u32>> = tiff
            .find_tag_unsigned_vec(LERC_PARAMETERS)
            .map_err(damaged)?;
        let (cols, rows) = tiff.dimensions().map_err(damaged)?;
        let tags = match tiff.get_chunk_type() {
            ChunkType::Strip => [Tag::StripOffsets, Tag::StripByteCounts],
            ChunkType::Tile => [Tag::TileOffsets, Tag::TileByteCounts],
        };
        let [offsets, lens] = tags.map(|tag| tiff.get_tag_u64_vec(tag).map_err(damaged));
        let chunk = |(offset, len)| {
            file.get(usize::try_from(offset).ok()?..)?
                .get(..usize::try_from(len).ok()?)
        };
        let (chunk_cols, chunk_rows) = tiff.chunk_dimensions();
        let size = bits.div_ceil(8);
        let chunk_cols = chunk_cols.max(1) as usize;
        Ok(Self {
            rows: rows as usize,
            cols: cols as usize,
            stripe_rows: chunk_rows.max(1) as usize,
            chunk_cols,
            stride: (chunk_cols * bits).div_ceil(8),
            row_bytes: (cols as usize * bits).div_ceil(8),
            element: Element {
                kind,
                size,
                big_endian: file.starts_with(b"MM") && predictor != Predictor::Bytes,
            },
            compression,
            lerc_wrapping: lerc_parameters
                .and_then(|values| values.get(1).copied())
                .unwrap_or(0),
            predictor,
            chunks: offsets?.into_iter().zip(lens?).map(chunk).collect(),
        })
    }

    pub(super) fn stripes(&self) -> usize {
        self.rows.div_ceil(self.stripe_rows)
    }

    pub(super) fn rows_of(&self, stripe: usize) -> Range<usize> {
        stripe * self.stripe_rows..self.rows.min((stripe + 1) * self.stripe_rows)
    }

    fn chunks_of(&self, stripe: usize) -> impl Iterator<Item = Option<&'f [u8]>> {
        let across = self.row_bytes.div_ceil(self.stride);
        (stripe * across..(stripe + 1) * across)
            .map(|index| self.chunks.get(index).copied().flatten())
    }

    pub(super) fn leaves_out_any(&self) -> bool {
        self.chunks.iter().flatten().any(|chunk| chunk.is_empty())
    }

    /// The columns of a stripe whose chunks are left out of the file. They unpack as zeros.
    pub(super) fn left_out(&self, stripe: usize) -> impl Iterator<Item = Range<usize>> {
        let empty = self
            .chunks_of(stripe)
            .enumerate()
            .filter(|(_, chunk)| chunk.is_some_and(<[u8]>::is_empty));
        empty.map(|(number, _)| {
            number * self.chunk_cols..self.cols.min((number + 1) * self.chunk_cols)
        })
    }

    pub(super) fn unpack(
        &self,
        stripe: usize,
        scratch: &mut Scratch,
        options: &Options,
    ) -> Result<(), Error> {
        let len = self.rows_of(stripe).len().saturating_mul(self.stride);
        options.allow(len.saturating_mul(self.row_bytes.div_ceil(self.stride)))?;
        for (number, packed) in self.chunks_of(stripe).enumerate() {
            let packed = packed.ok_or_else(cut_short)?;
            let place = (number * len, len);
            if packed.is_empty() {
                scratch.unpacker.clear(place, options)?;
            } else if self.compression == LERC {
                let shape = (self.stripe_rows, self.chunk_cols, self.element.size);
                lerc::unpack(
                    packed,
                    self.lerc_wrapping,
                    shape,
                    scratch.unpacker.clear(place, options)?,
                    options,
                )?;
            } else {
                scratch
                    .unpacker
                    .unpack(packed, self.compression, place, options)?;
            }
        }
        Ok(())
    }

    /// The cells of a row of the stripe that was last unpacked. Each row can be taken only once.
    pub(super) fn line<'s>(&self, row: usize, scratch: &'s mut Scratch) -> &'s [u8] {
        let height = self.rows_of(row / self.stripe_rows).len();
        let row = row % self.stripe_rows;
        scratch.line.resize(self.row_bytes, 0);
        // The last tile is padded beyond the raster's edge.
        for (number, part) in scratch.line.chunks_mut(self.stride).enumerate() {
            let stored =
                &mut scratch.unpacker.bytes[(number * height + row) * self.stride..][..self.stride];
            self.predictor.undo(stored, self.element, part);
        }
        &scratch.line
    }
}

fn compression(tiff: &mut Tiff<'_>) -> Result<u32, Error> {
    let name = match number(tiff, Tag::Compression, UNCOMPRESSED)? {
        known @ (UNCOMPRESSED | 5 | 8 | PACKBITS | 32946 | LERC | 50000) => return Ok(known),
        6 | 7 => "JPEG".to_owned(),
        34925 => "LZMA".to_owned(),
        50001 => "WebP".to_owned(),
        other => format!("method {other}"),
    };
    Err(unsupported(&format!(
        "the TIFF's compression is {name}; LZW, Deflate, ZSTD, LERC and PackBits are read"
    )))
}
