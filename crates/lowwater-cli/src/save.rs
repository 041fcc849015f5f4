//! Writing a result to a file.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, bail};
use lowwater_io::Error;

use crate::interrupt;

/// A file, if one is given, with the format that its extension names among `formats`.
pub fn with_format<'p, F: Copy>(path: Option<&'p Path>, formats: &[(&str, F)]) -> Result<Option<(&'p Path, F)>> {
    let Some(path) = path else { return Ok(None) };
    let extension = path.extension().unwrap_or_default();
    if let Some(&(_, format)) = formats.iter().find(|(name, _)| extension.eq_ignore_ascii_case(name)) {
        return Ok(Some((path, format)));
    }
    let names: Vec<String> = formats.iter().map(|(name, _)| format!(".{name}")).collect();
    bail!("cannot tell what format to write {} in\nhelp: end its name with one of {}", path.display(), names.join(", "))
}

/// Writes the whole file or, after a failure or Ctrl-C, leaves the old one as it was.
pub fn file(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<(), Error>) -> Result<()> {
    interrupt::defer()?;
    Ok(lowwater_io::write::atomically(path, |out| write(&mut Interruptible(out)))?)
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
