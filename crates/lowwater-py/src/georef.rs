//! A raster's georeference, which Python holds on to between calls.

use lowwater::Pos;
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::wording::{refusal, value_error};

/// It is pickled as JSON.
#[pyclass(frozen, module = "lowwater._native")]
pub struct Georef(pub lowwater_geo::Georef);

#[pymethods]
impl Georef {
    #[new]
    fn new(json: &str) -> PyResult<Self> {
        serde_json::from_str(json).map(Self).map_err(value_error)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyType>, (String,))> {
        Ok((
            py.get_type::<Self>(),
            (serde_json::to_string(&self.0).map_err(value_error)?,),
        ))
    }

    fn epsg(&self) -> Option<u16> {
        self.0.epsg()
    }

    fn transform(&self) -> [f64; 6] {
        self.0.transform()
    }

    fn centre(&self, row: usize, col: usize) -> (f64, f64) {
        self.0.centre(Pos::new(row, col))
    }

    fn lon_lat(&self, x: f64, y: f64) -> PyResult<(f64, f64)> {
        self.0.lon_lat((x, y)).map_err(refusal)
    }
}
