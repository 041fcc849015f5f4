//! Reading a file at a stated position, which several threads may do at once.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;

use lowwater_base::Error;

use crate::input::shrunk;

#[cfg(unix)]
fn read_some(file: &File, buffer: &mut [u8], position: u64) -> io::Result<usize> {
    std::os::unix::fs::FileExt::read_at(file, buffer, position)
}

/// This moves the file's cursor too, so nothing may rely on that cursor meanwhile.
#[cfg(windows)]
fn read_some(file: &File, buffer: &mut [u8], position: u64) -> io::Result<usize> {
    std::os::windows::fs::FileExt::seek_read(file, buffer, position)
}

/// A reader with a position of its own.
pub(super) struct ReaderAt<'f> {
    pub(super) file: &'f File,
    pub(super) position: u64,
}

impl Read for ReaderAt<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = read_some(self.file, buffer, self.position)?;
        self.position += count as u64;
        Ok(count)
    }
}

/// Reads into words, so that the bytes are aligned for any type of cell. Reading is preferred to
/// mapping, because a mapped file that shrinks kills the process.
pub(super) fn read_at<'b>(
    file: &File,
    range: Range<u64>,
    buffer: &'b mut Vec<u64>,
) -> Result<&'b [u8], Error> {
    let len = (range.end - range.start) as usize;
    if buffer.len() * 8 < len {
        buffer
            .try_reserve(len / 8 + 1 - buffer.len())
            .map_err(|_| lowwater::Error::OutOfMemory { bytes: len })?;
        buffer.resize(len / 8 + 1, 0);
    }
    let bytes = &mut bytemuck::cast_slice_mut(buffer)[..len];
    match (ReaderAt {
        file,
        position: range.start,
    })
    .read_exact(bytes)
    {
        Ok(()) => Ok(bytes),
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Err(shrunk()),
        Err(error) => Err(error.into()),
    }
}
