//! A zip file: an `.xlsx` workbook, NumPy's `.npz`, or SRTM tiles.

mod appearance;
mod container;
mod npz;
mod rows;
mod workbook;

pub(super) use workbook::read_one_sheet;

use lowwater_base::Error;

use super::detect::unread;
use super::{foreign, srtm};
use crate::cells::sheets::Sheets;
use crate::input::Bytes;
use crate::{Options, Sheet};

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
    // macOS adds a member of the same name for each file's attributes.
    let is_tile = |name: &String| srtm::is_named(name) && !name.starts_with("__MACOSX/");
    if names.iter().any(is_tile) {
        let mut sheets = Sheets::new(options);
        for (index, name) in names.iter().enumerate().filter(|(_, name)| is_tile(name)) {
            let member = Bytes::new(archive.by_index(index).map_err(container::damaged)?);
            sheets.add(
                Some(name),
                member.and_then(|member| srtm::read(member, name, None, options)),
            )?;
        }
        return sheets.finish();
    }
    foreign::refuse_zipped(&names)?;
    if names.is_empty() || !names.iter().all(|name| name.ends_with(".npy")) {
        return Err(unread(
            "a zip file that is neither an .xlsx workbook nor an .npz",
        ));
    }
    npz::read(&mut archive, &names, options)
}
