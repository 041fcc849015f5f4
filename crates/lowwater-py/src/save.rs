//! Writing files. A failure leaves the old file as it was.

use std::io::Write;
use std::path::PathBuf;

use lowwater_geo::Georef;
use lowwater_io::Options;
use lowwater_io::write::{self, Contents, Guard, RasterFormat, SidecarChanges, atomically};
use pyo3::prelude::*;

use crate::cells::Cells;
use crate::wording::{Words, refusal};
use crate::work::detached;

const RASTER_FORMATS: &[(&str, RasterFormat)] = &[
    ("tif", RasterFormat::GeoTiff),
    ("tiff", RasterFormat::GeoTiff),
    ("asc", RasterFormat::Esri),
];

/// Cells with no georeference lie at the origin, and have this size. None of `inputs` is written over.
/// `are_own` says that the cells are those that their georeference came with. It returns notes.
#[pyfunction]
pub(crate) fn save_raster(
    py: Python<'_>,
    path: PathBuf,
    cells: Cells<'_>,
    cell_size: (f64, f64),
    inputs: Vec<PathBuf>,
    are_own: bool,
) -> PyResult<Vec<String>> {
    let mut guard = Guard::new(inputs);
    let format = guard.admit(&path, RASTER_FORMATS).map_err(refusal)?;
    let mut sidecars =
        SidecarChanges::plan(&path, format, cells.georef(), &guard).map_err(refusal)?;
    let sheet = cells.read(Options::new().measures())?;
    let at_origin = Georef::at_origin(sheet.grid().rows(), cell_size.0, cell_size.1);
    let georef = cells.georef().unwrap_or(&at_origin);
    let contents = if are_own {
        Contents::Own
    } else {
        Contents::Unknown
    };
    if format == RasterFormat::Esri {
        sidecars
            .plan_unit(&path, contents, georef, &guard)
            .map_err(refusal)?;
    }
    let write_cells = |out: &mut dyn Write| {
        write::raster(
            out,
            format,
            sheet.grid(),
            sheet.decimals(),
            georef,
            contents,
        )
    };
    detached(py, |_| atomically(&path, write_cells).map_err(refusal))?;
    sidecars.apply().map_err(refusal)?;
    Ok(Words::FOR_ARRAYS.notes(sheet.notes()))
}
