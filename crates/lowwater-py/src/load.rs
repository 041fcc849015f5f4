//! Reading files.

use std::path::{Path, PathBuf};

use lowwater::Grid;
use lowwater_io::{
    Case, Error, ErrorKind, HeightUnit, Input, Options, Question, Sheet, TerrainRules, read_graph, read_grids,
};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::georef::Georef;
use crate::graph::Graph;
use crate::keywords::Keywords;
use crate::values::masked_array;
use crate::wording::Words;
use crate::work::detached;

/// A grid of a file.
#[pyclass(frozen, get_all, module = "lowwater._native")]
pub struct Loaded {
    values: Py<PyAny>,
    notes: Vec<String>,
    /// `None` unless it is a raster.
    georef: Option<Py<Georef>>,
    /// In metres, if the raster settles it.
    cell_size: Option<(f64, f64)>,
    /// How that size was converted, or why it is unknown.
    size_note: Option<String>,
    /// As heights, its values would be taken as metres.
    is_in_metres: bool,
}

fn read<T: Send>(path: PathBuf, given: Bound<'_, PyDict>, read: fn(&Path, Options) -> Result<T, Error>) -> PyResult<T> {
    let (py, keywords) = (given.py(), Keywords(Some(given)));
    let options = keywords.options(&keywords.question()?)?;
    detached(py, |signals| {
        let signals = signals.clone();
        read(&path, options.watch(move |_| signals.poll())).map_err(|error| Words::FOR_FILES.refusal(error))
    })
}

/// (The graph, why its times could not be read.) No question has been asked yet, so a file whose
/// times are unusable is read again without them.
#[pyfunction]
pub fn load_graph(path: PathBuf, options: Bound<'_, PyDict>) -> PyResult<(Graph, Option<String>)> {
    let (graph, time_fault) = read(path, options, |path, options| {
        match read_graph(Input::path(path)?, &options.clone().times()) {
            // A pipe can be read only once.
            Err(fault) if matches!(fault.kind(), ErrorKind::BadInput | ErrorKind::Limit) && path.is_file() => {
                Ok((read_graph(Input::path(path)?, &options)?, Some(fault.worded(&Words::FOR_FILES))))
            }
            graph => Ok((graph?, None)),
        }
    })?;
    Ok((Graph { graph, is_loaded: true }, time_fault))
}

#[pyfunction]
pub fn load_grids(py: Python<'_>, path: PathBuf, options: Bound<'_, PyDict>) -> PyResult<Vec<Loaded>> {
    let mut grids = Vec::new();
    for sheet in read(path, options, |path, options| read_grids(Input::path(path)?, &options))? {
        let (cell_size, size_note) = if sheet.georef().is_some() { cell_size(&sheet) } else { (None, None) };
        grids.push(Loaded {
            values: masked_array(py, || sheet.grid().iter(), sheet.grid().cols(), sheet.places())?.unbind(),
            notes: Words::FOR_FILES.notes(sheet.typed_notes()),
            georef: sheet.georef().map(|georef| Py::new(py, Georef(georef.clone()))).transpose()?,
            cell_size,
            size_note,
            is_in_metres: sheet.georef().is_none_or(is_in_metres),
        });
    }
    Ok(grids)
}

fn is_in_metres(georef: &lowwater_io::Georef) -> bool {
    let mut question = Question::default();
    question.terrain.insert(TerrainRules::default()).cell_size = Some((1.0, 1.0));
    let cell = Grid::new(vec![0_i8], 1).expect("one cell is a grid");
    let case = Case::of_grid(&cell, 0, Some(georef), &question);
    // A note says that the unit was converted or is in doubt.
    case.is_ok_and(|case| case.notes().is_empty() && case.terrain().is_some_and(|terrain| terrain.height_unit() == 1.0))
}

/// The size that a raster's cells would have as a terrain, and a note on it.
fn cell_size(sheet: &Sheet) -> (Option<(f64, f64)>, Option<String>) {
    let mut question = Question::default();
    // The size is wanted even if the heights' unit is unknown.
    question.terrain.insert(TerrainRules::default()).height_unit = Some(HeightUnit::Metre);
    match Case::of_grid(sheet.grid(), sheet.places(), sheet.georef(), &question) {
        Ok(case) => {
            let notes = Words::FOR_FILES.notes(case.notes());
            (case.terrain().map(|terrain| terrain.cell_size()), (!notes.is_empty()).then(|| notes.join("; ")))
        }
        Err(error) => (None, Some(error.worded(&Words::FOR_FILES))),
    }
}
