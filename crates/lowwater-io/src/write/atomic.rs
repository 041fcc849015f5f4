//! Writing a file so that a failure never damages the one that was there.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use lowwater_base::Error;
use tempfile::NamedTempFile;

/// As many links in a row as Linux follows.
const MAX_LINKS: usize = 40;

/// Calls `write` on a temporary file beside `path`, and renames that to `path` if all went well.
/// A link is followed, and an existing file keeps its permissions.
///
/// # Errors
///
/// `write` failed, or the system refused. `path` is then as it was.
pub fn atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
) -> Result<(), Error> {
    let written = if is_pipe_or_device(path) {
        write_in_place(path, write)
    } else {
        replace(path, write)
    };
    written.map_err(|error| cannot_write(path, error))
}

/// Refuses what [`atomically`] would refuse before it wrote a byte.
pub(super) fn check_writable(path: &Path) -> Result<(), Error> {
    let checked = if is_pipe_or_device(path) {
        Ok(())
    } else {
        follow_links(path)
            .and_then(|target| temporary_for(&target))
            .map(drop)
    };
    checked.map_err(|error| cannot_write(path, error.into()))
}

fn cannot_write(path: &Path, error: Error) -> Error {
    error.context(format!("cannot write {}", path.display()))
}

/// Whether [`atomically`] would write straight to `path`. A pipe or a device has no content to
/// protect, and must not be replaced.
pub fn is_pipe_or_device(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|existing| !existing.is_file() && !existing.is_dir())
}

fn write_in_place(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
) -> Result<(), Error> {
    let mut out = BufWriter::new(File::options().write(true).open(path)?);
    write(&mut out)?;
    Ok(out.flush()?)
}

fn replace(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
) -> Result<(), Error> {
    let target = follow_links(path)?;
    let temporary = temporary_for(&target)?;
    let mut out = BufWriter::with_capacity(1 << 18, temporary.as_file());
    write(&mut out)?;
    out.into_inner().map_err(|error| error.into_error())?;
    if let Ok(existing) = fs::metadata(&target) {
        temporary
            .as_file()
            .set_permissions(existing.permissions())?;
        // Without this, a crash soon after the rename could leave neither version.
        temporary.as_file().sync_data()?;
    }
    temporary.persist(&target).map_err(|error| error.error)?;
    Ok(())
}

/// An empty file that can be renamed to `target`. It is removed when it is dropped.
fn temporary_for(target: &Path) -> io::Result<NamedTempFile> {
    let folder = folder_of(target);
    let ends_as_a_folder = target.to_string_lossy().ends_with(std::path::is_separator);
    match fs::metadata(target) {
        Ok(existing) if existing.is_dir() => Err(io::Error::new(
            io::ErrorKind::IsADirectory,
            "it is a folder",
        )),
        Ok(existing) if existing.permissions().readonly() => Err(io::Error::new(
            io::ErrorKind::PermissionDenied,
            "it is read-only",
        )),
        Err(_) if ends_as_a_folder || !folder.is_dir() => Err(io::Error::new(
            io::ErrorKind::NotFound,
            "its folder does not exist",
        )),
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        // Created here and not by `tempfile`, which would make it private to its owner.
        _ => tempfile::Builder::new()
            .prefix(".lowwater-")
            .make_in(folder, |name| File::create_new(name)),
    }
}

pub(super) fn folder_of(file: &Path) -> &Path {
    file.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// Where `path` leads. Unlike `fs::canonicalize`, this follows a link to a file that is yet to be made.
pub(super) fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            return Ok(path);
        };
        path = path.parent().unwrap_or(Path::new("")).join(target);
    }
    Err(io::Error::other("its links go round in a circle"))
}
