//! The `.prj` file that gives an ESRI grid its coordinate system.

#[cfg(feature = "files")]
use std::{fs, path::Path};

use crate::Georef;
#[cfg(feature = "files")]
use crate::{Error, Note, geo::system::System};

/// The text of a `.prj` file for a raster's horizontal system, if that has a known description.
pub fn prj(georef: &Georef) -> Option<String> {
    georef.system.prj()
}

/// Calls `write_grid`, which writes an ESRI grid to `grid`, and makes the `.prj` beside it match.
/// That of a grid which is replaced is replaced too, or removed if there is no system.
///
/// # Errors
///
/// A write failed, or a `.prj` of another system is there with no grid, and so belongs to another
/// file. Nothing is written then.
#[cfg(feature = "files")]
pub fn with_prj<E: From<Error>>(
    grid: &Path,
    georef: Option<&Georef>,
    write_grid: impl FnOnce() -> Result<(), E>,
) -> Result<Option<Note>, E> {
    if super::atomic::is_pipe_or_device(grid) {
        return write_grid().map(|()| None);
    }
    let existing = ["prj", "PRJ"].map(|end| grid.with_extension(end)).into_iter().find(|path| path.is_file());
    let text = georef.and_then(prj);
    if let Some(path) = &existing {
        let failure = |error| Error::from(error).context(format!("cannot read {}", path.display()));
        let old = System::of_text(String::from_utf8_lossy(&fs::read(path).map_err(failure)?).trim());
        let same_code = old.epsg().is_some() && old.epsg() == georef.and_then(Georef::epsg);
        // It may be the input's own, and say more than the new text would.
        if text.is_some() && (same_code || old.prj() == text) {
            return write_grid().map(|()| None);
        }
        if !grid.exists() {
            let cause = format!("{} belongs to another file, and would misplace the grid", path.display());
            return Err(Error::bad(cause).help("choose another name, or remove that file").into());
        }
    }
    write_grid()?;
    match (&text, existing) {
        (Some(text), existing) => {
            let path = existing.unwrap_or_else(|| grid.with_extension("prj"));
            super::atomic::atomically(&path, |out| Ok(out.write_all(text.as_bytes())?))?;
        }
        (None, Some(stale)) => fs::remove_file(&stale)
            .map_err(|error| Error::from(error).context(format!("cannot remove {}", stale.display())))?,
        (None, None) => {}
    }
    let is_lost = text.is_none() && georef.is_some_and(|georef| georef.system.keys.has_system());
    Ok(is_lost.then_some(Note::SystemNotWritten))
}
