//! Reading files.

use std::path::PathBuf;

use lowwater::{Node, Vehicle};
use lowwater_io::{DecimalMark, Delimiter, Input, Options, read_graph, read_grids};
use pyo3::prelude::*;

use crate::ask::units_and_mask;
use crate::work::{Signals, choose, detached, refusal};

/// `lowwater._load.Settings`.
#[derive(FromPyObject)]
pub struct Settings {
    pick: Option<String>,
    header: Option<bool>,
    index: Option<bool>,
    delimiter: Option<String>,
    decimal: Option<String>,
    encoding: Option<String>,
    walls: Vec<String>,
    blank: Option<String>,
    range: Option<String>,
    max_memory: Option<u64>,
    terrain: bool,
}

impl Settings {
    fn options(&self, signals: &Signals) -> PyResult<Options> {
        let signals = signals.clone();
        let mut options =
            self.walls.iter().fold(Options::new().watch(move |_| signals.poll()), |options, wall| options.wall(wall));
        options = self.pick.iter().fold(options, Options::pick);
        options = self.header.into_iter().fold(options, Options::header);
        options = self.index.into_iter().fold(options, Options::index);
        options = self.max_memory.into_iter().fold(options, Options::max_memory);
        let delimiter =
            choose(self.delimiter.as_deref(), "delimiter", Delimiter::ALL, Delimiter::name, |mark| Some(mark.byte()))?;
        let decimal =
            choose(self.decimal.as_deref(), "decimal", DecimalMark::ALL, DecimalMark::name, |mark| Some(mark.byte()))?;
        options = delimiter.into_iter().fold(options, Options::delimiter);
        options = decimal.into_iter().fold(options, Options::decimal);
        options = self
            .blank
            .iter()
            .try_fold(options, |options, text| text.parse().map(|blank| options.blank(blank)))
            .map_err(refusal)?;
        options = self.range.iter().try_fold(options, |options, corners| options.range(corners)).map_err(refusal)?;
        options = if self.terrain { options.heights() } else { options };
        self.encoding.iter().try_fold(options, |options, label| options.encoding(label)).map_err(refusal)
    }
}

/// A raster's cell size in metres if that is known, and a note on it or the reason why not.
type Ground = (Option<(f64, f64)>, Option<String>);
/// The cells, their decimal places, notes, and the ground if it is a raster.
type Loaded = (Py<PyAny>, u8, Vec<String>, Option<Ground>);

#[pyfunction]
pub fn load_grids(py: Python<'_>, path: PathBuf, settings: Settings) -> PyResult<Vec<Loaded>> {
    let sheets = detached(py, |signals| {
        read_grids(Input::path(path).map_err(refusal)?, &settings.options(signals)?).map_err(refusal)
    })?;
    let loaded = sheets.iter().map(|sheet| {
        let ground = sheet.georef().map(|_| match sheet.terrain(None, Vehicle::default()) {
            Ok((terrain, notes)) => (Some(terrain.cell_size()), (!notes.is_empty()).then(|| notes.join("; "))),
            Err(error) => (None, Some(error.to_string())),
        });
        Ok((
            units_and_mask(py, sheet.grid().iter(), sheet.grid().cols())?,
            sheet.places(),
            sheet.notes().collect(),
            ground,
        ))
    });
    loaded.collect()
}

/// The nodes' names, the arcs, the decimal places of their gains, and notes.
type LoadedGraph = (Vec<String>, Vec<(usize, usize, i64)>, u8, Vec<String>);

#[pyfunction]
pub fn load_graph(py: Python<'_>, path: PathBuf, settings: Settings) -> PyResult<LoadedGraph> {
    detached(py, |signals| {
        let named = read_graph(Input::path(path).map_err(refusal)?, &settings.options(signals)?).map_err(refusal)?;
        let names = (0..named.graph().nodes()).map(|node| named.name(Node(node)).into_owned()).collect();
        Ok((
            names,
            named.graph().arcs().map(|(from, to, gain)| (from.0, to.0, gain)).collect(),
            named.places(),
            named.notes().collect(),
        ))
    })
}
