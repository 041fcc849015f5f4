//! Writing a file so that a failure never damages the one that was there.

use std::fs::{self, Permissions};
use std::io::{BufWriter, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use crate::Error;

/// Calls `write` on a temporary file beside `path`, and renames that to `path` if all went well.
/// A link is followed, and an existing file keeps its permissions.
///
/// # Errors
///
/// `write` failed, or the system refused. `path` is then as it was.
pub fn atomically(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<(), Error>) -> Result<(), Error> {
    let attempt = || {
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let existing = fs::metadata(&target).ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            // A pipe or a device has no content to protect, and must not be replaced.
            let mut out = BufWriter::new(fs::OpenOptions::new().write(true).open(&target)?);
            write(&mut out)?;
            return Ok(out.flush()?);
        }
        if existing.as_ref().is_some_and(|existing| existing.permissions().readonly()) {
            return Err(std::io::Error::new(std::io::ErrorKind::PermissionDenied, "it is read-only").into());
        }
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let temporary = tempfile::Builder::new()
            .prefix(".lowwater-")
            .permissions(Permissions::from_mode(0o666))
            .tempfile_in(folder)?;
        let mut out = BufWriter::with_capacity(1 << 18, temporary.as_file());
        write(&mut out)?;
        out.into_inner().map_err(|error| error.into_error())?;
        if let Some(existing) = existing {
            temporary.as_file().set_permissions(existing.permissions())?;
            // Without this, a crash soon after the rename could leave neither version.
            temporary.as_file().sync_data()?;
        }
        temporary.persist(&target).map_err(|error| error.error)?;
        Ok(())
    };
    attempt().map_err(|error: Error| error.context(format!("cannot write {}", path.display())))
}
