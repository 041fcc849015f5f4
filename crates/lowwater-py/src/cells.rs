//! Cells from Python: borrowed where the solver can take them as they are, and otherwise read under
//! the same rules as a file.

use lowwater::{Cell, Grid};
use lowwater_io::{Options, SheetBuilder};
use numpy::{Element, PyArray2, PyArrayMethods, PyReadonlyArray1, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyInt};

use crate::work::{detached, refusal, value_error};

/// A C-ordered array, and its mask flattened; or a list of rows, and `None`.
#[derive(FromPyObject)]
pub struct Cells<'py>(Bound<'py, PyAny>, Option<PyReadonlyArray1<'py, bool>>);

#[derive(Default)]
pub struct Reading {
    pub walls: Vec<String>,
    /// The decimal places that the rules need.
    pub places: u8,
    pub are_heights: bool,
}

impl Cells<'_> {
    /// Calls `work` with the grid, its decimal places, and notes on any rounding.
    pub fn with_grid<T>(
        &self,
        reading: &Reading,
        work: impl FnOnce(&Grid<'_>, u8, Vec<String>) -> PyResult<T>,
    ) -> PyResult<T> {
        let Self(values, mask) = self;
        let walls: Option<Vec<i64>> = reading.walls.iter().map(|wall| wall.parse().ok()).collect();
        if let Some(walls) = walls.filter(|_| reading.places == 0 && mask.is_none()) {
            macro_rules! try_to_borrow {
                ($($int:ty),*) => {$(
                    if let Ok(array) = values.cast::<PyArray2<$int>>() {
                        return borrowed(array, &walls, |grid| work(grid, 0, Vec::new()));
                    }
                )*};
            }
            try_to_borrow!(i32, i64, i16, i8);
        }
        // The array is already in memory, so the limit that guards against files does not apply.
        let options = reading
            .walls
            .iter()
            .fold(Options::new().places(reading.places).max_memory(u64::MAX), |options, wall| options.wall(wall));
        let options = if reading.are_heights { options.heights() } else { options };
        let builder = if values.hasattr("dtype")? { self.read_array(&options)? } else { read_rows(values, &options)? };
        let sheet = builder.finish().map_err(refusal)?;
        work(sheet.grid(), sheet.places(), sheet.notes().collect())
    }

    fn read_array<'o>(&self, options: &'o Options) -> PyResult<SheetBuilder<'o>> {
        let Self(values, mask) = self;
        let descr: String = values.getattr("dtype")?.getattr("str")?.extract()?;
        let (_, cols): (usize, usize) = values.getattr("shape")?.extract()?;
        let bytes: PyReadonlyArray1<'_, u8> = values.call_method0("ravel")?.call_method1("view", ("u1",))?.extract()?;
        let (bytes, mask) = (bytes.as_slice()?, mask.as_ref().map(|mask| mask.as_slice()).transpose()?);
        detached(values.py(), |_| {
            let mut builder = SheetBuilder::new(cols, options);
            builder.array(&descr, bytes, mask.unwrap_or_default()).map_err(refusal)?;
            Ok(builder)
        })
    }
}

fn borrowed<C: Cell + Element, T>(
    array: &Bound<'_, PyArray2<C>>,
    walls: &[i64],
    work: impl FnOnce(&Grid<'_>) -> PyResult<T>,
) -> PyResult<T> {
    // `as_slice` would also accept Fortran order, and scramble the cells.
    if !array.is_c_contiguous() {
        return Err(value_error("the array is not in C order"));
    }
    let cells = array.try_readonly()?;
    let grid = Grid::new(cells.as_slice()?, array.shape()[1])
        .and_then(|grid| walls.iter().copied().try_fold(grid, Grid::with_wall));
    work(&grid.map_err(refusal)?)
}

fn read_rows<'o>(rows: &Bound<'_, PyAny>, options: &'o Options) -> PyResult<SheetBuilder<'o>> {
    let cols = rows.get_item(0)?.len()?;
    let mut builder = SheetBuilder::new(cols, options);
    for row in rows.try_iter()? {
        rows.py().check_signals()?;
        for cell in row?.try_iter()? {
            let cell = cell?;
            let added = match cell.is_exact_instance_of::<PyInt>().then(|| cell.extract()) {
                Some(Ok(whole)) => builder.whole(whole),
                _ if cell.is_exact_instance_of::<PyFloat>() => builder.float(cell.extract()?),
                _ => builder.text(&cell.str()?.to_cow()?),
            };
            added.map_err(refusal)?;
        }
    }
    Ok(builder)
}
