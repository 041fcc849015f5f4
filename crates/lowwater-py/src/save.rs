//! Writing files. A failure leaves the old file as it was.

use std::path::{Path, PathBuf};

use lowwater::{Grid, Pos, Problem, Rules, Table};
use lowwater_io::write::{self, atomically};
use lowwater_io::{Error, Georef, Note, Options};
use pyo3::prelude::*;

use crate::cells::Cells;
use crate::wording::{Words, refusal, value_error};
use crate::work::detached;

#[derive(Clone, Copy)]
enum RasterFormat {
    Esri,
    GeoTiff,
}

const RASTER_FORMATS: &[(&str, RasterFormat)] =
    &[("tif", RasterFormat::GeoTiff), ("tiff", RasterFormat::GeoTiff), ("asc", RasterFormat::Esri)];

/// The format that a file's extension names.
pub fn format_of<F: Copy>(path: &Path, formats: &[(&str, F)]) -> PyResult<F> {
    let extension = path.extension().unwrap_or_default();
    let found = formats.iter().find(|(name, _)| extension.eq_ignore_ascii_case(name));
    found.map(|&(_, format)| format).ok_or_else(|| {
        let names: Vec<String> = formats.iter().map(|(name, _)| format!(".{name}")).collect();
        value_error(format!(
            "cannot tell what format to write {path:?} in; end its name with one of {}",
            names.join(", ")
        ))
    })
}

#[pyfunction]
pub fn save_bytes(py: Python<'_>, path: PathBuf, content: &[u8]) -> PyResult<()> {
    detached(py, |_| atomically(&path, |out| Ok(out.write_all(content)?)).map_err(refusal))
}

/// Cells with no georeference lie at the origin, and have this size. It returns notes.
#[pyfunction]
pub fn save_raster(py: Python<'_>, path: PathBuf, cells: Cells<'_>, cell_size: (f64, f64)) -> PyResult<Vec<String>> {
    let format = format_of(&path, RASTER_FORMATS)?;
    let sheet = cells.read(Options::new().heights())?;
    if sheet.grid().iter().all(|cell| cell.is_none()) {
        return Err(value_error("every cell is masked or NaN, so there is nothing to save"));
    }
    let at_origin = Georef::at_origin(sheet.grid().rows(), cell_size.0, cell_size.1);
    let georef = cells.georef().unwrap_or(&at_origin);
    let save = || -> Result<Option<Note>, Error> {
        let table = as_table(sheet.grid())?;
        match format {
            RasterFormat::GeoTiff => {
                atomically(&path, |out| write::geotiff(out, &table, sheet.places(), georef)).map(|()| None)
            }
            RasterFormat::Esri => write::with_prj(&path, Some(georef), || {
                atomically(&path, |out| write::esri(out, &table, sheet.places(), georef))
            }),
        }
    };
    let note = detached(py, |_| save().map_err(refusal))?;
    Ok(Words::FOR_ARRAYS.notes(sheet.typed_notes().iter().chain(&note)))
}

/// The writers of rasters take a `Table`, which only a problem can make. Where every cell is a goal
/// and no gain is positive, a cell's need is the floor plus its own loss.
fn as_table(values: &Grid<'_>) -> Result<Table<Pos>, lowwater::Error> {
    const WALL: i64 = 1;
    let (cols, floor) = (values.cols(), values.iter().flatten().min().unwrap_or(0));
    let (mut gains, mut rules) = (Vec::new(), Rules::new().floor(floor));
    for (index, value) in values.iter().enumerate() {
        let at = Pos::new(index / cols, index % cols);
        gains.push(match value {
            Some(value) => {
                rules = rules.goal(at);
                floor.checked_sub(value).ok_or(lowwater::Error::Overflow { at: Some(at) })?
            }
            None => WALL,
        });
    }
    Problem::new(&Grid::new(gains, cols)?.with_wall(WALL)?, &rules)?.table()
}
