//! Reading files.

use std::path::{Path, PathBuf};

use lowwater_base::{Error, ErrorKind};
use lowwater_case::settings::Content;
use lowwater_io::{GridsOrTrack, Input, Options, Room, Sheet, read_graph, read_grids_or_track};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::georef::Georef;
use crate::graph::Graph;
use crate::keywords::Keywords;
use crate::layers::layered_question;
use crate::values::masked_array;
use crate::wording::Words;
use crate::work::detached;

/// A grid of a file.
#[pyclass(frozen, get_all, module = "lowwater._native")]
pub(crate) struct Loaded {
    values: Py<PyAny>,
    notes: Vec<String>,
    /// `None` unless it is a raster.
    georef: Option<Py<Georef>>,
    /// In metres, if the raster settles it.
    cell_size: Option<(f64, f64)>,
    /// How that size was converted, or why it is unknown.
    size_note: Option<String>,
}

fn read<T: Send>(
    path: PathBuf,
    given: Bound<'_, PyDict>,
    read: fn(&Path, Options) -> Result<T, Error>,
) -> PyResult<T> {
    let py = given.py();
    let keywords = Keywords(Some(given));
    let options = keywords.options(&keywords.question()?)?;
    detached(py, |signals| {
        let signals = signals.clone();
        read(&path, options.watch(move |_| signals.poll()))
            .map_err(|error| Words::FOR_FILES.refusal(error))
    })
}

/// (The graph, why its times could not be read.) No question has been asked yet, so a file whose
/// times are unusable is read again without them.
#[pyfunction]
pub(crate) fn load_graph(
    path: PathBuf,
    options: Bound<'_, PyDict>,
) -> PyResult<(Graph, Option<String>)> {
    let (graph, time_fault) = read(path, options, |path, options| {
        match read_graph(Input::path(path)?, &options.clone().times()) {
            // A pipe can be read only once.
            Err(fault)
                if matches!(fault.kind(), ErrorKind::BadInput | ErrorKind::Limit)
                    && path.is_file() =>
            {
                Ok((
                    read_graph(Input::path(path)?, &options)?,
                    Some(fault.worded(&Words::FOR_FILES)),
                ))
            }
            graph => Ok((graph?, None)),
        }
    })?;
    Ok((
        Graph {
            graph,
            is_loaded: true,
        },
        time_fault,
    ))
}

#[derive(IntoPyObject)]
pub(crate) enum LoadedMaps {
    Grids(Vec<Loaded>),
    Track(Py<Graph>),
}

#[pyfunction]
pub(crate) fn load_grids_or_track(
    py: Python<'_>,
    path: PathBuf,
    options: Bound<'_, PyDict>,
) -> PyResult<LoadedMaps> {
    let question = layered_question(&Keywords(Some(options.clone())))?;
    let name = path.display().to_string();
    let content = read(path, options, |path, options| {
        read_grids_or_track(Input::path(path)?, &options)
    })?;
    let in_file = |error: Error| Words::FOR_FILES.refusal(error.in_source(&name));
    match content {
        GridsOrTrack::Grids(sheets) => {
            question.check_scopes(Content::Raster).map_err(in_file)?;
            as_arrays(py, sheets, Room::new(question.max_memory)).map(LoadedMaps::Grids)
        }
        GridsOrTrack::Track(recording) => {
            let graph = detached(py, |_| question.lay_track(recording).map_err(in_file))?;
            let is_loaded = true;
            Py::new(py, Graph { graph, is_loaded }).map(LoadedMaps::Track)
        }
    }
}

fn as_arrays(py: Python<'_>, sheets: Vec<Sheet>, room: Room) -> PyResult<Vec<Loaded>> {
    let mut grids = Vec::new();
    room.check(sheets.iter().map(bytes_with_array).sum())
        .map_err(|error| Words::FOR_FILES.refusal(error))?;
    for sheet in sheets {
        let (cell_size, size_note) = cell_size(&sheet);
        grids.push(Loaded {
            values: masked_array(
                py,
                || sheet.grid().iter(),
                sheet.grid().cols(),
                sheet.decimals(),
            )?
            .unbind(),
            notes: Words::FOR_FILES.notes(sheet.notes()),
            georef: sheet
                .georef()
                .map(|georef| Py::new(py, Georef(georef.clone())))
                .transpose()?,
            cell_size,
            size_note,
        });
    }
    Ok(grids)
}

/// What a sheet takes, together with the masked array of 64-bit values that is made from it.
fn bytes_with_array(sheet: &Sheet) -> usize {
    let grid = sheet.grid();
    grid.bytes() + grid.rows() * grid.cols() * (size_of::<i64>() + size_of::<bool>())
}

/// The size of a raster's cells, and how it was converted or why it is unknown.
fn cell_size(sheet: &Sheet) -> (Option<(f64, f64)>, Option<String>) {
    let shape = (sheet.grid().rows(), sheet.grid().cols());
    match sheet.georef().map(|georef| georef.cell_size(shape)) {
        Some(Ok((size, notes))) => (
            Some(size),
            (!notes.is_empty()).then(|| Words::FOR_FILES.notes(&notes).join("; ")),
        ),
        Some(Err(error)) => (None, Some(error.worded(&Words::FOR_FILES))),
        None => (None, None),
    }
}
