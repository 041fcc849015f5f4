//! The zip container, which workbooks and `.npz` files share.

use std::fmt::Display;
use std::io::Cursor;

use lowwater_base::Error;
use zip::ZipArchive;

pub(super) type Archive<'b> = ZipArchive<Cursor<&'b [u8]>>;

pub(super) fn open(bytes: &[u8]) -> Result<Archive<'_>, Error> {
    ZipArchive::new(Cursor::new(bytes)).map_err(damaged)
}

/// The names of the members, in order.
pub(super) fn names(archive: &mut Archive<'_>) -> Result<Vec<String>, Error> {
    let mut names = Vec::new();
    for index in 0..archive.len() {
        names.push(
            archive
                .by_index_raw(index)
                .map_err(damaged)?
                .name()
                .map_err(damaged)?
                .into_owned(),
        );
    }
    Ok(names)
}

pub(super) fn damaged(cause: impl Display) -> Error {
    Error::bad(format!(
        "the workbook or zip file is damaged or cut short ({cause})"
    ))
}
