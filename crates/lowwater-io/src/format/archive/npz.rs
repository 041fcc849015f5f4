//! NumPy's `.npz`: a zip of `.npy` files, of which some may only describe the grids, as in
//! `savez(f, grid=g, seed=7, start=[0, 0], title="cave")`.

use lowwater_base::{Error, ErrorKind, Note, quoted};

use super::container::{Archive, damaged};
use crate::cells::sheets::Sheets;
use crate::format::npy::{self, Description};
use crate::format::unused::{InputKind, refuse_cropping};
use crate::{Options, Sheet};

pub(super) fn read(
    archive: &mut Archive<'_>,
    members: &[String],
    options: &Options,
) -> Result<Vec<Sheet>, Error> {
    refuse_cropping(options)?;
    let mut is_side_data = Vec::new();
    for index in 0..members.len() {
        // A header that cannot be read is refused below, unless another array is picked.
        let description = archive
            .by_index(index)
            .ok()
            .and_then(|mut member| Description::read(&mut member).ok());
        is_side_data.push(description.is_some_and(|description| description.is_side_data()));
    }
    let grids = is_side_data
        .iter()
        .filter(|is_side_data| !**is_side_data)
        .count();
    let skips_side_data = match options.pick.as_deref() {
        // With no grid, the first array's refusal says what is wrong.
        None => grids > 0,
        // A position counts every array, but the only grid is also the first.
        Some(pick) => pick == "1" && grids == 1,
    };

    let mut sheets = Sheets::new(options);
    let mut skipped = Vec::new();
    for (index, member) in members.iter().enumerate() {
        let name = member.strip_suffix(".npy").unwrap_or(member);
        if skips_side_data && is_side_data[index] {
            skipped.push(name.to_owned());
            continue;
        }
        let sheet = read_array(archive, index, options);
        sheets.add(
            Some(name),
            sheet.map_err(|error| error.in_part(format!("array {}", quoted(name)))),
        )?;
    }
    let mut sheets = sheets.finish()?;
    if !skipped.is_empty() {
        sheets[0].notes.push(Note::SkippedArrays(skipped));
    }
    sheets[0]
        .notes
        .extend(InputKind::Array.unused_settings(options));
    Ok(sheets)
}

fn read_array(archive: &mut Archive<'_>, index: usize, options: &Options) -> Result<Sheet, Error> {
    match npy::read(archive.by_index(index).map_err(damaged)?, options) {
        // The archive is in memory, so only its compression can fail.
        Err(error) if matches!(error.kind(), ErrorKind::Io(_)) => Err(damaged(error)),
        result => result,
    }
}
