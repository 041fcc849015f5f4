//! A zip file: an `.xlsx` workbook, or NumPy's `.npz`.

use std::fmt::Display;
use std::io::Cursor;

use zip::ZipArchive;

use super::table::line::Lines;
use super::{no_range, npy, unread, workbook};
use crate::cells::sheets::Sheets;
use crate::error::quoted;
use crate::error::{Setting, message};
use crate::{Error, ErrorKind, Options, Sheet};

pub(super) type Archive<'b> = ZipArchive<Cursor<&'b [u8]>>;

pub(super) fn damaged(cause: impl Display) -> Error {
    Error::bad(format!("the workbook or zip file is damaged or cut short ({cause})"))
}

pub(super) fn read(bytes: &[u8], options: &Options) -> Result<Vec<Sheet>, Error> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let names = (0..archive.len())
        .map(|index| Ok(archive.by_index_raw(index).map_err(damaged)?.name().map_err(damaged)?.into_owned()));
    let names: Vec<String> = names.collect::<Result<_, Error>>()?;
    let has = |wanted: &str| names.iter().any(|name| name == wanted);
    if has(workbook::MAIN_PART) {
        return workbook::read(bytes, &mut archive, options);
    }
    if has("content.xml") {
        return Err(unread("an OpenDocument file"));
    }
    if names.is_empty() || !names.iter().all(|name| name.ends_with(".npy")) {
        return Err(unread("a zip file that is neither an .xlsx workbook nor an .npz"));
    }
    if options.range.is_some() {
        return Err(no_range());
    }
    let mut sheets = Sheets::new(options);
    for (index, name) in names.iter().enumerate() {
        let name = name.strip_suffix(".npy").unwrap_or(name);
        let sheet = archive.by_index(index).map_err(damaged).and_then(|member| npy::read(member, options));
        let sheet =
            sheet.map_err(|error| if matches!(error.kind(), ErrorKind::Io(_)) { damaged(error) } else { error });
        sheets.add(Some(name), sheet.map_err(|error| error.in_part(format!("array {}", quoted(name)))))?;
    }
    sheets.finish()
}

/// What `read` makes of a workbook's only worksheet with numbers, or of the one that is picked.
pub(super) fn read_one_sheet<T>(
    bytes: &[u8],
    options: &Options,
    read: impl Fn(&mut dyn Lines) -> Result<T, Error>,
) -> Result<T, Error> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut found, mut seen) = (None, 0_usize);
    workbook::each_sheet(bytes, &mut archive, options, read, |name, result| {
        seen += 1;
        let is_picked = options.pick.as_ref().is_none_or(|pick| pick == name || pick.parse() == Ok(seen));
        if is_picked && found.replace(result).is_some() {
            return Err(Error::bad("the workbook has several sheets with numbers")
                .help(message!["choose one with ", Setting::Pick]));
        }
        Ok(())
    })?;
    found.unwrap_or_else(|| Err(Error::bad("the workbook has no such sheet with numbers")))
}
