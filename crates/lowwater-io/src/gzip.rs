//! Unzipping, with refusals that name gzip, which the decoder's own words do not.

use std::io::{self, Read, Take};

use flate2::read::MultiGzDecoder;
use lowwater_base::Error;

/// The content of gzip data.
///
/// Empty members unpack to nothing, so no limit on the content would ever stop a long run of them.
/// The decoder is therefore given an allowance of input, which grows with what it puts out.
pub(crate) struct Gunzip<R>(MultiGzDecoder<Take<R>>);

impl<R: Read> Gunzip<R> {
    /// The data may be twice as long as its content, and `max_padding` bytes more.
    pub(crate) fn new(zipped: R, max_padding: u64) -> Self {
        Self(MultiGzDecoder::new(zipped.take(max_padding)))
    }
}

impl<R: Read> Read for Gunzip<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let unzipped = self.0.read(buffer);
        let allowance = self.0.get_mut();
        // The decoder takes the end of its allowance for the end of the data.
        if allowance.limit() == 0 {
            let cause = "the gzip data within this gzip file is mostly empty";
            return Err(io::Error::other(Error::limit(cause).help("unzip it first")));
        }
        let count = unzipped.map_err(as_damage)?;
        allowance.set_limit(allowance.limit().saturating_add(2 * count as u64));
        Ok(count)
    }
}

fn as_damage(error: io::Error) -> io::Error {
    match error.kind() {
        io::ErrorKind::InvalidInput | io::ErrorKind::InvalidData | io::ErrorKind::UnexpectedEof => {
            let cause = format!("the gzip data is damaged or cut short ({error})");
            io::Error::other(Error::bad(cause))
        }
        _ => error,
    }
}
