//! `lowwater._native`. It only carries values across: `python/lowwater` shapes them for users, and
//! the other crates do the work.

mod ask;
mod cells;
mod load;
mod work;

use lowwater_tutor::Puzzle;
use lowwater_tutor::lesson::{Language, Lesson};
use lowwater_tutor::methods::Method;
use pyo3::prelude::*;

use crate::work::{detached, value_error};

/// The lesson as text with ANSI styles, and as a page if the grid is small enough for one.
#[pyfunction]
fn explain(
    py: Python<'_>,
    cells: cells::Cells<'_>,
    chinese: bool,
    method: Option<&str>,
) -> PyResult<(String, Option<String>)> {
    let find = |name| {
        Method::ALL
            .iter()
            .copied()
            .find(|method| method.name() == name)
            .ok_or_else(|| value_error(format!("there is no method {name:?}")))
    };
    let method = method.map(find).transpose()?;
    let puzzle = cells.with_grid(&cells::Reading::default(), |grid, places, _| match places {
        0 => Puzzle::from_grid(grid).map_err(value_error),
        _ => Err(value_error("the lesson is about whole numbers, and this grid has decimals")),
    })?;
    let lesson = Lesson::new(&puzzle, if chinese { Language::Chinese } else { Language::English });
    let name = format!("{}×{}", puzzle.rows(), puzzle.cols());
    detached(py, |_| {
        let text =
            method.map_or_else(|| Ok(lesson.text(88)), |method| lesson.method_text(method, 88)).map_err(value_error)?;
        Ok((text, lesson.page_from(&name, method.unwrap_or(Method::Need)).ok()))
    })
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::ask::{ask_cells, ask_graph};
    #[pymodule_export]
    use super::explain;
    #[pymodule_export]
    use super::load::{load_graph, load_grids};
}
