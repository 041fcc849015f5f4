//! Decompressing a TIFF's strips or tiles.

use std::io::Read;

use flate2::{Decompress, FlushDecompress};
use lowwater_base::Error;
use ruzstd::decoding::{FrameDecoder, StreamingDecoder};
use weezl::{BitOrder, LzwStatus};

use crate::Options;

pub(super) const UNCOMPRESSED: u32 = 1;
const LZW: u32 = 5;
pub(super) const PACKBITS: u32 = 32773;
pub(super) const LERC: u32 = 34887;
const ZSTD: u32 = 50000;

/// Memory grows by at most this much ahead of the bytes that arrive, whatever the tags promise.
const STEP: usize = 1 << 18;
/// Room past a chunk's end, so that Deflate goes on to check its sum.
const SPARE: usize = 512;

pub(super) fn cut_short() -> Error {
    Error::bad("a strip or tile of the TIFF is damaged, missing or cut short")
}

/// Keeps its memory from chunk to chunk.
#[derive(Default)]
pub(super) struct Unpacker {
    pub(super) bytes: Vec<u8>,
    deflate: Option<Decompress>,
    zstd: Option<FrameDecoder>,
}

impl Unpacker {
    /// Puts `len` zeros at `start`, and lends them out.
    pub(super) fn clear(
        &mut self,
        (start, len): (usize, usize),
        options: &Options,
    ) -> Result<&mut [u8], Error> {
        self.bytes.truncate(start);
        options.reserve(&mut self.bytes, len)?;
        self.bytes.resize(start + len, 0);
        Ok(&mut self.bytes[start..])
    }

    /// Puts the first `len` bytes of a chunk at `start`. What lies after them is lost.
    pub(super) fn unpack(
        &mut self,
        mut packed: &[u8],
        compression: u32,
        (start, len): (usize, usize),
        options: &Options,
    ) -> Result<(), Error> {
        let mut lzw = (compression == LZW)
            .then(|| weezl::decode::Decoder::with_tiff_size_switch(BitOrder::Msb, 8));
        if let Some(deflate) = &mut self.deflate {
            deflate.reset(true);
        }
        let mut zstd = None;
        if compression == ZSTD {
            let frames = self.zstd.get_or_insert_with(FrameDecoder::new);
            zstd =
                Some(StreamingDecoder::new_with_decoder(packed, frames).map_err(|_| cut_short())?);
        }
        let mut done = 0;
        while done < len {
            let end = start + done + (len - done).min(STEP) + SPARE;
            if let Some(more) = end.checked_sub(self.bytes.len()) {
                options.reserve(&mut self.bytes, more)?;
                self.bytes.resize(end, 0);
            }
            let room = &mut self.bytes[start + done..end];
            let (read, written) = if let Some(lzw) = &mut lzw {
                let result = lzw.decode_bytes(packed, room);
                if result.consumed_out == 0 && !matches!(result.status, Ok(LzwStatus::Ok)) {
                    return Err(cut_short());
                }
                (result.consumed_in, result.consumed_out)
            } else if let Some(zstd) = &mut zstd {
                (0, zstd.read(room).map_err(|_| cut_short())?)
            } else if compression == PACKBITS {
                unpack_bits(packed, room)
            } else if compression == UNCOMPRESSED {
                let count = { packed }.read(room)?;
                (count, count)
            } else {
                let deflate = self.deflate.get_or_insert_with(|| Decompress::new(true));
                let before = deflate.total_in();
                deflate
                    .decompress(packed, room, FlushDecompress::None)
                    .map_err(|_| cut_short())?;
                (
                    (deflate.total_in() - before) as usize,
                    deflate.total_out() as usize - done,
                )
            };
            if read + written == 0 {
                return Err(cut_short());
            }
            (packed, done) = (&packed[read..], done + written);
        }
        Ok(())
    }
}

/// Expands as many whole runs of PackBits as fit, and gives the counts of bytes read and written.
fn unpack_bits(packed: &[u8], room: &mut [u8]) -> (usize, usize) {
    let mut read = 0;
    let mut written = 0;
    while let [header, ref rest @ ..] = packed[read..] {
        let (taken, count) = match usize::from(header) {
            literal @ ..128 => (literal + 1, literal + 1),
            128 => (0, 0),
            repeat => (1, 257 - repeat),
        };
        match (rest.get(..taken), room.get_mut(written..written + count)) {
            (Some(&[byte]), Some(run)) => run.fill(byte),
            (Some(bytes), Some(run)) => run.copy_from_slice(bytes),
            _ => break,
        }
        (read, written) = (read + 1 + taken, written + count);
    }
    (read, written)
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn chunks_come_back_whole_or_are_refused() {
        let plain: Vec<u8> = (0..STEP + 3 * SPARE).map(|at| (at / 700) as u8).collect();
        let mut deflate = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
        deflate.write_all(&plain).unwrap();
        let lzw = weezl::encode::Encoder::with_tiff_size_switch(BitOrder::Msb, 8)
            .encode(&plain)
            .unwrap();
        let mut deflated = deflate.finish().unwrap();
        let mut unpacker = Unpacker::default();
        let options = Options::new();
        for (packed, compression) in [
            (&deflated, 8),
            (&lzw, LZW),
            (&plain, UNCOMPRESSED),
            (&deflated, 8),
        ] {
            assert!(
                unpacker
                    .unpack(
                        &packed[..packed.len() / 2],
                        compression,
                        (0, plain.len()),
                        &options
                    )
                    .is_err()
            );
            unpacker
                .unpack(packed, compression, (0, 1000), &options)
                .unwrap();
            unpacker
                .unpack(packed, compression, (1000, plain.len()), &options)
                .unwrap();
            assert!(
                unpacker.bytes[..1000] == plain[..1000]
                    && unpacker.bytes[1000..].starts_with(&plain)
            );
        }
        *deflated.last_mut().unwrap() ^= 1;
        assert!(
            unpacker
                .unpack(&deflated, 8, (0, plain.len()), &options)
                .is_err(),
            "the sum is checked"
        );
    }
}
