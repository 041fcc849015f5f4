//! Writing files. A failure leaves the old file as it was.

use std::path::PathBuf;

use lowwater_io::write::{self, RasterFormat, atomically};
use lowwater_io::{Georef, Options};
use pyo3::prelude::*;

use crate::cells::Cells;
use crate::wording::{Words, refusal};
use crate::work::detached;

const RASTER_FORMATS: &[(&str, RasterFormat)] =
    &[("tif", RasterFormat::GeoTiff), ("tiff", RasterFormat::GeoTiff), ("asc", RasterFormat::Esri)];

#[pyfunction]
pub fn save_bytes(py: Python<'_>, path: PathBuf, content: &[u8]) -> PyResult<()> {
    detached(py, |_| atomically(&path, |out| Ok(out.write_all(content)?)).map_err(refusal))
}

/// Cells with no georeference lie at the origin, and have this size. It returns notes.
#[pyfunction]
pub fn save_raster(py: Python<'_>, path: PathBuf, cells: Cells<'_>, cell_size: (f64, f64)) -> PyResult<Vec<String>> {
    let format = write::format_of(&path, RASTER_FORMATS).map_err(refusal)?;
    let sheet = cells.read(Options::new().heights())?;
    let at_origin = Georef::at_origin(sheet.grid().rows(), cell_size.0, cell_size.1);
    let georef = cells.georef().unwrap_or(&at_origin);
    let save = || atomically(&path, |out| write::raster(out, format, sheet.grid(), sheet.places(), georef));
    let note = detached(py, |_| match format {
        RasterFormat::Esri => write::with_prj(&path, Some(georef), save).map_err(refusal),
        _ => save().map(|()| None).map_err(refusal),
    })?;
    Ok(Words::FOR_ARRAYS.notes(sheet.typed_notes().iter().chain(&note)))
}
