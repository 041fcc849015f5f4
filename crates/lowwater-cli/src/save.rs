//! Writing a result to a file.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use lowwater_base::Error;
use lowwater_io::write::{Guard, atomically, is_pipe_or_device};

use crate::{console, interrupt};

/// The guard for a command with these inputs, among which `-` is standard input.
pub(crate) fn guard<'p>(inputs: impl IntoIterator<Item = &'p Path>) -> Guard {
    let (dashes, files): (Vec<&Path>, Vec<&Path>) =
        inputs.into_iter().partition(|path| path.as_os_str() == "-");
    let guard = Guard::new(files);
    if dashes.is_empty() {
        guard
    } else {
        guard.with_standard_input()
    }
}

/// A file, if one is given and the guard admits it, with the format that its extension names among `formats`.
pub(crate) fn admitted<'p, F: Copy>(
    guard: &mut Guard,
    path: Option<&'p Path>,
    formats: &[(&str, F)],
) -> Result<Option<(&'p Path, F)>> {
    let Some(path) = path else { return Ok(None) };
    Ok(Some((path, guard.admit(path, formats)?)))
}

/// Writes the whole file or, after a failure or Ctrl-C, leaves the old one as it was.
pub(crate) fn file(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
) -> Result<()> {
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
pub(crate) fn bytes(path: &Path, bytes: &[u8]) -> Result<()> {
    file(path, |out| Ok(out.write_all(bytes)?))
}

struct Interruptible<'a>(&'a mut dyn Write);

impl Write for Interruptible<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if interrupt::requested() {
            Err(io::Error::other("interrupted"))
        } else {
            self.0.write(bytes)
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
