//! Cells from Python: borrowed where the solver can take them as they are, and otherwise read under
//! the same rules as a file.

use lowwater::{Cell, Grid};
use lowwater_case::{Case, Question};
use lowwater_io::{Options, Sheet, SheetBuilder};
use numpy::{
    Element, PyArray2, PyArrayMethods, PyReadonlyArray1, PyUntypedArray, PyUntypedArrayMethods,
};
use pyo3::prelude::*;

use crate::georef::Georef;
use crate::keywords::Keywords;
use crate::rows::read_rows;
use crate::wording::refusal;
use crate::work::detached;

/// `lowwater._cells.Cells`.
#[derive(FromPyObject)]
pub(crate) struct Cells<'py>(
    /// An array in C or Fortran order, or a list of rows.
    Bound<'py, PyAny>,
    /// An array's mask, flattened.
    Option<PyReadonlyArray1<'py, bool>>,
    Option<Bound<'py, Georef>>,
);

impl Cells<'_> {
    /// Calls `work` with the case of these cells.
    pub(crate) fn with_case<T>(
        &self,
        keywords: &Keywords<'_>,
        question: &Question,
        work: impl FnOnce(Case<'_>) -> PyResult<T>,
    ) -> PyResult<T> {
        let (Self(values, mask, _), georef) = (self, self.georef());
        let read = || {
            let options = keywords.options(question)?.threads(keywords.threads()?);
            match georef {
                Some(georef) if question.terrain.is_some() => {
                    // The file's marks for no data were scaled with its heights.
                    self.read(
                        georef
                            .scaled_marks
                            .iter()
                            .fold(options, |options, mark| options.wall(mark)),
                    )
                }
                _ => self.read(options),
            }
        };
        // Gains are held at the scale of the rules, and heights are searched for marks of no-data.
        let are_as_given = question.terrain.is_none() && question.decimals() == 0;
        let whole_walls: Option<Vec<i64>> = question
            .rules
            .wall
            .iter()
            .map(|wall| wall.parse().ok())
            .collect();
        if let Some(walls) =
            whole_walls.filter(|walls| walls.len() <= 1 && are_as_given && mask.is_none())
        {
            macro_rules! try_to_borrow {
                ($($int:ty),*) => {$(
                    if let Ok(array) = values.cast::<PyArray2<$int>>() {
                        // Reading puts Fortran order into rows faster than a copy does, but refuses `i64::MIN`.
                        if !array.is_c_contiguous() && let Ok(sheet) = read() {
                            return work(Case::of_sheet_at(&sheet, georef, question).map_err(refusal)?);
                        }
                        return borrowed(array, &walls, |grid| work(Case::of_grid(grid, 0, georef, question).map_err(refusal)?));
                    }
                )*};
            }
            try_to_borrow!(i32, i64, i16, i8);
        }
        work(Case::of_sheet_at(&read()?, georef, question).map_err(refusal)?)
    }

    pub(crate) fn georef(&self) -> Option<&lowwater_geo::Georef> {
        self.2.as_ref().map(|georef| &georef.get().0)
    }

    pub(crate) fn read(&self, options: Options) -> PyResult<Sheet> {
        let Self(values, ..) = self;
        // The array is already in memory, so the default limit, which guards against files, does not apply.
        let options = options.without_default_limit();
        let builder = if values.hasattr("dtype")? {
            self.read_array(&options)?
        } else {
            read_rows(values, &options)?
        };
        builder.finish().map_err(refusal)
    }

    fn read_array<'o>(&self, options: &'o Options) -> PyResult<SheetBuilder<'o>> {
        let Self(values, mask, _) = self;
        let descr: String = values.getattr("dtype")?.getattr("str")?.extract()?;
        let (_, cols): (usize, usize) = values.getattr("shape")?.extract()?;
        let by_columns = !values.cast::<PyUntypedArray>()?.is_c_contiguous();
        let flat = values.call_method1("ravel", (if by_columns { "F" } else { "C" },))?;
        let bytes: PyReadonlyArray1<'_, u8> = flat.call_method1("view", ("u1",))?.extract()?;
        let bytes = bytes.as_slice()?;
        let mask = mask.as_ref().map(|mask| mask.as_slice()).transpose()?;
        detached(values.py(), |_| {
            let mut builder = SheetBuilder::new(cols, options);
            let add = if by_columns {
                SheetBuilder::array_by_columns
            } else {
                SheetBuilder::array
            };
            add(&mut builder, &descr, bytes, mask.unwrap_or_default()).map_err(refusal)?;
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
    let array = if array.is_c_contiguous() {
        array.clone()
    } else {
        array.call_method1("copy", ("C",))?.cast_into()?
    };
    let cells = array.try_readonly()?;
    let grid = Grid::new(cells.as_slice()?, array.shape()[1])
        .and_then(|grid| walls.iter().copied().try_fold(grid, Grid::with_wall));
    work(&grid.map_err(refusal)?)
}
