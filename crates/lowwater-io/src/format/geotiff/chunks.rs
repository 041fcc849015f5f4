//! A TIFF's strips or tiles. They are unpacked here because the `tiff` crate's own decoder refuses
//! some LZW tiles that GDAL writes, and inverts rasters that are marked white-is-zero.

use std::io::Read;

use flate2::read::ZlibDecoder;
use lowwater::Pos;
use tiff::decoder::ChunkType;
use tiff::tags::Tag;
use weezl::{BitOrder, LzwStatus};

use super::tags::{Tiff, damaged, number, unsupported};
use crate::cells::collect::Collector;
use crate::cells::element::{Element, Kind};
use crate::{Error, Options, Sheet};

const DIFFERENCES: u32 = 2;
const FLOAT_DIFFERENCES: u32 = 3;

fn cut_short() -> Error {
    Error::bad("a strip or tile of the TIFF is damaged, missing or cut short")
}

/// Unpacks one row of tiles, or one strip, at a time.
pub(super) fn read(
    tiff: &mut Tiff<'_>,
    file: &[u8],
    (kind, size): (Kind, usize),
    options: &Options,
) -> Result<Sheet, Error> {
    let (compression, predictor) = (number(tiff, Tag::Compression, 1)?, number(tiff, Tag::Predictor, 1)?);
    let predictor = if compression == 1 { 1 } else { predictor };
    if !(1..=FLOAT_DIFFERENCES).contains(&predictor) {
        return Err(unsupported(&format!("the TIFF uses predictor {predictor}")));
    }
    let (cols, rows) = tiff.dimensions().map_err(damaged)?;
    let (rows, cols) = (rows as usize, cols as usize);
    let big_endian = file.starts_with(b"MM") || predictor == FLOAT_DIFFERENCES;
    let element = Element { kind, size, big_endian };
    let tags = match tiff.get_chunk_type() {
        ChunkType::Strip => [Tag::StripOffsets, Tag::StripByteCounts],
        ChunkType::Tile => [Tag::TileOffsets, Tag::TileByteCounts],
    };
    let [offsets, lens] = tags.map(|tag| tiff.get_tag_u64_vec(tag).map_err(damaged));
    let mut packed = offsets?
        .into_iter()
        .zip(lens?)
        .map(|(offset, len)| file.get(usize::try_from(offset).ok()?..)?.get(..usize::try_from(len).ok()?));

    let (chunk_cols, chunk_rows) = tiff.chunk_dimensions();
    let (stride, row_bytes) = (chunk_cols.max(1) as usize * size, cols * size);
    let mut cells = Collector::new(options);
    for top in (0..rows).step_by(chunk_rows.max(1) as usize) {
        options.report(top as f64 / rows as f64)?;
        let (height, across) = ((rows - top).min(chunk_rows.max(1) as usize), row_bytes.div_ceil(stride));
        let len = height.saturating_mul(stride);
        options.allow(len.saturating_mul(across))?;
        let unpack = |_| unpacked(packed.next().flatten().ok_or_else(cut_short)?, compression, len, options);
        let mut chunks = (0..across).map(unpack).collect::<Result<Vec<_>, _>>()?;
        for row in 0..height {
            for (number, chunk) in chunks.iter_mut().enumerate() {
                let bytes = &mut chunk[row * stride..][..stride];
                undo_predictor(bytes, predictor, element);
                // The last tile is padded beyond the raster's edge.
                element.decode(&bytes[..stride.min(row_bytes - number * stride)], &mut cells, |index| {
                    Pos::new(index / cols, index % cols)
                })?;
            }
        }
    }
    cells.finish(cols)
}

/// At least the first `len` bytes of a chunk. Memory grows only as they arrive.
fn unpacked(mut packed: &[u8], compression: u32, len: usize, options: &Options) -> Result<Vec<u8>, Error> {
    let (mut bytes, mut block) = (Vec::new(), vec![0; len.clamp(1 << 13, 1 << 16)]);
    let mut lzw = (compression == 5).then(|| weezl::decode::Decoder::with_tiff_size_switch(BitOrder::Msb, 8));
    let mut deflate = (compression > 5).then(|| ZlibDecoder::new(packed));
    while bytes.len() < len {
        let (count, goes_on) = match (&mut lzw, &mut deflate) {
            (Some(lzw), _) => {
                let result = lzw.decode_bytes(packed, &mut block);
                packed = &packed[result.consumed_in..];
                (result.consumed_out, matches!(result.status, Ok(LzwStatus::Ok)) && result.consumed_in > 0)
            }
            (_, Some(deflate)) => (deflate.read(&mut block).map_err(|_| cut_short())?, false),
            _ => (packed.read(&mut block)?, false),
        };
        if count == 0 && !goes_on {
            return Err(cut_short());
        }
        options.reserve(&mut bytes, count)?;
        bytes.extend_from_slice(&block[..count]);
    }
    Ok(bytes)
}

fn undo_predictor(row: &mut [u8], predictor: u32, element: Element) {
    let size = element.size;
    if predictor == DIFFERENCES {
        let mut sum = 0_u64;
        for cell in row.chunks_exact_mut(size) {
            let shift = |at: usize| 8 * if element.big_endian { size - 1 - at } else { at };
            sum = sum.wrapping_add(cell.iter().enumerate().map(|(at, &byte)| u64::from(byte) << shift(at)).sum());
            cell.iter_mut().enumerate().for_each(|(at, byte)| *byte = (sum >> shift(at)) as u8);
        }
    } else if predictor == FLOAT_DIFFERENCES {
        // The row holds every cell's top byte, then every cell's next byte, each as a difference.
        let sums = row.iter().scan(0_u8, |sum, &byte| {
            *sum = sum.wrapping_add(byte);
            Some(*sum)
        });
        let (planes, count): (Vec<u8>, _) = (sums.collect(), row.len() / size);
        row.iter_mut().enumerate().for_each(|(at, byte)| *byte = planes[at % size * count + at / size]);
    }
}
