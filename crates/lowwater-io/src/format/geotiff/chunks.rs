//! A TIFF's strips or tiles. They are unpacked here because the `tiff` crate's own decoder refuses
//! some LZW tiles that GDAL writes, and inverts rasters that are marked white-is-zero.

use lowwater::Pos;
use tiff::decoder::ChunkType;
use tiff::tags::Tag;

use super::predictor::Predictor;
use super::tags::{Tiff, damaged, number};
use super::unpack::{UNCOMPRESSED, Unpacker, cut_short};
use crate::cells::collect::Collector;
use crate::cells::element::{Element, Kind};
use crate::cells::pieces::{PIECE_CELLS, gather};
use crate::{Error, Options, Sheet};

/// How a raster is stored. A band is one strip, or one row of tiles.
struct Layout<'f> {
    rows: usize,
    cols: usize,
    band_rows: usize,
    /// The bytes in one row of a chunk.
    stride: usize,
    element: Element,
    compression: u32,
    predictor: Predictor,
    /// `None` for a chunk that lies outside the file.
    chunks: Vec<Option<&'f [u8]>>,
}

pub(super) fn read(
    tiff: &mut Tiff<'_>,
    file: &[u8],
    cell_type: (Kind, usize),
    options: &Options,
) -> Result<Sheet, Error> {
    let layout = Layout::read(tiff, file, cell_type)?;
    let Layout { rows, cols, band_rows, .. } = layout;
    let piece_rows = (PIECE_CELLS / cols.max(1)).max(1).div_ceil(band_rows) * band_rows;
    let mut cells = Collector::new(options);
    cells.expect_promised(rows.saturating_mul(cols));
    gather(
        &mut cells,
        rows.div_ceil(piece_rows),
        piece_rows.saturating_mul(cols),
        |piece, (unpacker, line), cells| {
            let mut tops = (piece * piece_rows..rows).take(piece_rows).step_by(band_rows);
            tops.try_for_each(|top| layout.read_band(top, unpacker, line, cells))
        },
    )?;
    cells.finish(cols)
}

impl<'f> Layout<'f> {
    fn read(tiff: &mut Tiff<'_>, file: &'f [u8], (kind, size): (Kind, usize)) -> Result<Self, Error> {
        let (compression, predictor) = (number(tiff, Tag::Compression, 1)?, number(tiff, Tag::Predictor, 1)?);
        let predictor = if compression == UNCOMPRESSED { Predictor::None } else { Predictor::of_tag(predictor)? };
        let (cols, rows) = tiff.dimensions().map_err(damaged)?;
        let tags = match tiff.get_chunk_type() {
            ChunkType::Strip => [Tag::StripOffsets, Tag::StripByteCounts],
            ChunkType::Tile => [Tag::TileOffsets, Tag::TileByteCounts],
        };
        let [offsets, lens] = tags.map(|tag| tiff.get_tag_u64_vec(tag).map_err(damaged));
        let chunk = |(offset, len)| file.get(usize::try_from(offset).ok()?..)?.get(..usize::try_from(len).ok()?);
        let (chunk_cols, chunk_rows) = tiff.chunk_dimensions();
        Ok(Self {
            rows: rows as usize,
            cols: cols as usize,
            band_rows: chunk_rows.max(1) as usize,
            stride: chunk_cols.max(1) as usize * size,
            element: Element { kind, size, big_endian: file.starts_with(b"MM") && predictor != Predictor::Bytes },
            compression,
            predictor,
            chunks: offsets?.into_iter().zip(lens?).map(chunk).collect(),
        })
    }

    /// Adds the band whose first row is `top`. Each of its rows is put together in `line`.
    fn read_band(
        &self,
        top: usize,
        unpacker: &mut Unpacker,
        line: &mut Vec<u8>,
        cells: &mut Collector<'_>,
    ) -> Result<(), Error> {
        let &Self { cols, stride, element, .. } = self;
        let (height, row_bytes) = (self.band_rows.min(self.rows - top), cols * element.size);
        let (len, across) = (height.saturating_mul(stride), row_bytes.div_ceil(stride));
        cells.options.allow(len.saturating_mul(across))?;
        for number in 0..across {
            let packed = self.chunks.get(top / self.band_rows * across + number).copied().flatten();
            unpacker.unpack(packed.ok_or_else(cut_short)?, self.compression, (number * len, len), cells.options)?;
        }
        line.resize(row_bytes, 0);
        for row in 0..height {
            // The last tile is padded beyond the raster's edge.
            for (number, part) in line.chunks_mut(stride).enumerate() {
                self.predictor.undo(&mut unpacker.bytes[number * len + row * stride..][..stride], element, part);
            }
            element.decode(line, &[], cells, |index| Pos::new(index / cols, index % cols))?;
        }
        Ok(())
    }
}
