//! Writing a result to a file.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, bail};
use lowwater_io::write::{atomically, is_pipe_or_device};
use lowwater_io::{Error, printable};

use crate::{console, interrupt};

/// A file, if one is given, with the format that its extension names among `formats`.
pub fn with_format<'p, F: Copy>(path: Option<&'p Path>, formats: &[(&str, F)]) -> Result<Option<(&'p Path, F)>> {
    let Some(path) = path else { return Ok(None) };
    let extension = path.extension().unwrap_or_default();
    if let Some(&(_, format)) = formats.iter().find(|(name, _)| extension.eq_ignore_ascii_case(name)) {
        return Ok(Some((path, format)));
    }
    let names: Vec<String> = formats.iter().map(|(name, _)| format!(".{name}")).collect();
    bail!(
        "cannot tell what format to write {} in\nhelp: end its name with one of {}",
        printable(&path.to_string_lossy()),
        names.join(", ")
    )
}

/// Writes the whole file or, after a failure or Ctrl-C, leaves the old one as it was.
pub fn file(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<(), Error>) -> Result<()> {
    // A named pipe may wait for ever for its reader, and leaves nothing to clear away.
    let is_regular = !is_pipe_or_device(path);
    if is_regular {
        interrupt::defer()?;
    }
    let written = atomically(path, |out| write(&mut Interruptible(out)));
    if is_regular {
        interrupt::stop_deferring();
    }
    match written {
        Err(error) if console::is_closed_pipe(&error) => Ok(()),
        result => Ok(result?),
    }
}

/// As `file`, for bytes that are ready.
pub fn bytes(path: &Path, bytes: &[u8]) -> Result<()> {
    file(path, |out| Ok(out.write_all(bytes)?))
}

struct Interruptible<'a>(&'a mut dyn Write);

impl Write for Interruptible<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if interrupt::requested() { Err(io::Error::other("interrupted")) } else { self.0.write(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
