//! A zip file: an `.xlsx` workbook, or NumPy's `.npz`.

mod appearance;
mod container;
mod npz;
mod rows;
mod workbook;

pub(super) use workbook::read_one_sheet;

use super::detect::unread;
use crate::{Error, Options, Sheet};

pub(super) fn read(bytes: &[u8], options: &Options) -> Result<Vec<Sheet>, Error> {
    let mut archive = container::open(bytes)?;
    let names = container::names(&mut archive)?;
    let has = |wanted: &str| names.iter().any(|name| name == wanted);
    if has(appearance::MAIN_PART) {
        return workbook::read(bytes, options);
    }
    if has("content.xml") {
        return Err(unread("an OpenDocument file"));
    }
    if names.is_empty() || !names.iter().all(|name| name.ends_with(".npy")) {
        return Err(unread("a zip file that is neither an .xlsx workbook nor an .npz"));
    }
    npz::read(&mut archive, &names, options)
}
