//! Reading grids: `detect` recognises the format, and each format has a file or folder of its own.

#[cfg(feature = "archives")]
mod archive;
pub(crate) mod brackets;
pub(crate) mod detect;
pub(crate) mod esri;
pub(crate) mod foreign;
#[cfg(feature = "geotiff")]
pub(crate) mod geotiff;
pub(crate) mod gpx;
pub(crate) mod graph;
mod no_data;
pub(crate) mod npy;
pub(crate) mod sidecar;
mod srtm;
pub(crate) mod table;
pub(crate) mod track;
pub(crate) mod unused;
pub(crate) mod xml;

use std::path::Path;

use detect::{Binary, Textual, binary_format, text_format};
use lowwater_base::Error;
use lowwater_geo::points::refuse_points;
use unused::{InputKind, refuse_cropping};

use crate::cells::sheets::Sheets;
use crate::input::Bytes;
use crate::text::{Text, encoding_note};
use crate::{Input, Options, Sheet};

/// Reads every grid in an input, in order, or the one that the options pick.
///
/// # Errors
///
/// The input cannot be read, is past a limit, or could mean more than one thing. One bad grid
/// among several refuses them all.
pub fn read_grids(input: Input, options: &Options) -> Result<Vec<Sheet>, Error> {
    let name = input.name().to_owned();
    let path = input.path.clone();
    let bytes = input
        .open(options)
        .map_err(|error| error.in_source(&name))?;
    read_opened(bytes, &name, path.as_deref(), options)
}

/// As [`read_grids`], for an input whose first bytes have been looked at.
pub(crate) fn read_opened(
    bytes: Bytes<'_>,
    name: &str,
    path: Option<&Path>,
    options: &Options,
) -> Result<Vec<Sheet>, Error> {
    read(bytes, name, path, options)
        .and_then(|sheets| unless_points(sheets, path, options))
        .map_err(|error| foreign::advise_by_extension(error, path).in_source(name))
}

/// A question refuses points too, but only here is the file's name known for the advice.
fn unless_points(
    sheets: Vec<Sheet>,
    path: Option<&Path>,
    options: &Options,
) -> Result<Vec<Sheet>, Error> {
    for sheet in sheets
        .iter()
        .filter(|sheet| options.reads_heights && sheet.georef().is_none())
    {
        refuse_points(sheet.grid(), sheet.decimals(), &foreign::file_name(path))?;
    }
    Ok(sheets)
}

fn read(
    bytes: Bytes<'_>,
    name: &str,
    path: Option<&Path>,
    options: &Options,
) -> Result<Vec<Sheet>, Error> {
    let format = binary_format(bytes.head());
    // An SRTM tile has no signature, and its first heights may look like that of another format.
    if srtm::is_named(name) && !matches!(format, Ok(Some(_))) {
        return Sheets::only(options, srtm::read(bytes, name, path, options)?);
    }
    foreign::refuse_by_signature(bytes.head(), &foreign::file_name(path), options)?;
    let (mut sheet, kind) = match format? {
        None => return read_text(&mut Text::new(bytes, options)?, path),
        #[cfg(feature = "archives")]
        Some(Binary::Zip) => {
            let file = bytes.hold(options)?;
            return archive::read(&file, &options.beside(file.len()));
        }
        #[cfg(not(feature = "archives"))]
        Some(Binary::Zip) => {
            return Err(detect::left_out(
                "a zip file, such as .xlsx or .npz",
                "archives",
            ));
        }
        Some(Binary::Npy) => {
            refuse_cropping(options)?;
            (npy::read(bytes, options)?, InputKind::Array)
        }
        #[cfg(feature = "geotiff")]
        Some(Binary::Tiff) => {
            refuse_cropping(options)?;
            let file = bytes.hold(options)?;
            (
                geotiff::read(&file, path, &options.beside(file.len()))?,
                InputKind::Tiff,
            )
        }
        #[cfg(not(feature = "geotiff"))]
        Some(Binary::Tiff) => return Err(detect::left_out("a TIFF", "geotiff")),
    };
    sheet.notes.extend(kind.unused_settings(options));
    Sheets::only(options, sheet)
}

/// Notes on the input as a whole go with its first grid.
fn read_text(text: &mut Text<'_>, path: Option<&Path>) -> Result<Vec<Sheet>, Error> {
    let options = text.options;
    let (mut sheets, unused) = match text_format(text)? {
        Textual::Table => (
            table::read(&mut table::TextLines::new(text), options)?,
            Vec::new(),
        ),
        Textual::Esri => {
            refuse_cropping(options)?;
            (
                Sheets::only(options, esri::read(text, path)?)?,
                InputKind::Esri.unused_settings(options),
            )
        }
        Textual::Brackets => {
            refuse_cropping(options)?;
            (
                brackets::read(text)?,
                InputKind::Brackets.unused_settings(options),
            )
        }
    };
    sheets[0].notes.extend(unused);
    sheets[0]
        .notes
        .extend(encoding_note(text.decoder().charset(), options));
    Ok(sheets)
}
