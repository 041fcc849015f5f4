//! A strip or tile in Esri's LERC, which may be wrapped in Deflate or ZSTD.

use std::io::Read;

use bytemuck::cast_slice;
use flate2::read::ZlibDecoder;
use lerc_core::PixelData;
use lowwater_base::Error;
use ruzstd::decoding::StreamingDecoder;

use super::unpack::cut_short;
use crate::Options;

/// Fills `chunk`, which is the first rows of a chunk of this shape, with cells of `size` bytes.
/// `wrapping` is the second number of the LercParameters tag.
pub(super) fn unpack(
    packed: &[u8],
    wrapping: u32,
    (rows, cols, size): (usize, usize, usize),
    chunk: &mut [u8],
    options: &Options,
) -> Result<(), Error> {
    let plain_len = rows.saturating_mul(cols * size);
    let reader: Box<dyn Read> = match wrapping {
        0 => Box::new(packed),
        1 => Box::new(ZlibDecoder::new(packed)),
        2 => Box::new(StreamingDecoder::new(packed).map_err(|_| cut_short())?),
        _ => return Err(cut_short()),
    };
    options.allow(plain_len)?;
    // At worst a blob is the plain cells, a mask and a header.
    let mut blob = Vec::new();
    reader
        .take((plain_len as u64).saturating_mul(2).saturating_add(1024))
        .read_to_end(&mut blob)
        .map_err(|_| cut_short())?;

    let info = lerc_reader::inspect_first(&blob).map_err(|_| cut_short())?;
    if info.width as usize != cols || info.height as usize > rows || info.depth != 1 {
        return Err(cut_short());
    }
    let mut decoded = lerc_reader::decode_first(&blob).map_err(|_| cut_short())?;
    // LERC cannot hold NaN, so libtiff stores it as a masked cell.
    let masked = decoded.mask.iter().flatten().map(|&valid| valid == 0);
    let all_masked = info.valid_pixel_count == 0;
    let masked = masked.chain(std::iter::repeat(all_masked));
    match &mut decoded.pixels {
        PixelData::F32(cells) => cells
            .iter_mut()
            .zip(masked)
            .filter(|pair| pair.1)
            .for_each(|pair| *pair.0 = f32::NAN),
        PixelData::F64(cells) => cells
            .iter_mut()
            .zip(masked)
            .filter(|pair| pair.1)
            .for_each(|pair| *pair.0 = f64::NAN),
        _ => {}
    }
    let bytes: &[u8] = match &decoded.pixels {
        PixelData::I8(cells) => cast_slice(cells),
        PixelData::U8(cells) => cells,
        PixelData::I16(cells) => cast_slice(cells),
        PixelData::U16(cells) => cast_slice(cells),
        PixelData::I32(cells) => cast_slice(cells),
        PixelData::U32(cells) => cast_slice(cells),
        PixelData::F32(cells) => cast_slice(cells),
        PixelData::F64(cells) => cast_slice(cells),
    };
    if bytes.len() != info.height as usize * cols * size || bytes.len() < chunk.len() {
        return Err(cut_short());
    }
    chunk.copy_from_slice(&bytes[..chunk.len()]);
    if cfg!(target_endian = "big") {
        chunk.chunks_exact_mut(size).for_each(<[u8]>::reverse);
    }
    Ok(())
}
