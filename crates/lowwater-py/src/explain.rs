//! The lesson.

use lowwater_case::Question;
use lowwater_tutor::Puzzle;
use lowwater_tutor::lesson::{Language, Lesson};
use lowwater_tutor::methods::Method;
use pyo3::prelude::*;

use crate::cells::Cells;
use crate::keywords::Keywords;
use crate::wording::value_error;
use crate::work::detached;

/// The lesson as text with no styles, and as a page if the grid is small enough for one.
#[pyfunction]
pub(crate) fn explain(
    py: Python<'_>,
    cells: Cells<'_>,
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
    let puzzle = cells.with_case(&Keywords(None), &Question::default(), |case| {
        match case.cells() {
            Some((grid, 0)) => Puzzle::from_grid(grid).map_err(value_error),
            _ => Err(value_error(
                "the lesson is about whole numbers, and this grid has decimals",
            )),
        }
    })?;
    let lesson = Lesson::new(
        &puzzle,
        if chinese {
            Language::Chinese
        } else {
            Language::English
        },
    );
    let name = format!("{}×{}", puzzle.rows(), puzzle.cols());
    detached(py, |_| {
        let text = method
            .map_or_else(
                || Ok(lesson.text(88)),
                |method| lesson.method_text(method, 88),
            )
            .map_err(value_error)?;
        Ok((
            anstream::adapter::strip_str(&text).to_string(),
            lesson.page(&name, method).ok(),
        ))
    })
}
