//! The questions. Each makes a case of a map and its keywords, and returns (the answer, notes).

use std::path::PathBuf;

use lowwater_draw::{ImageFormat, solve_and_draw};
use lowwater_io::write::{self, RouteFormat};
use lowwater_io::{AnyTable, Case, Error, Journey, Question};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict};

use crate::cells::Cells;
use crate::graph::Graph;
use crate::keywords::Keywords;
use crate::layers::layered_question;
use crate::values::{masked_array, number, solution_fields};
use crate::wording::{Words, refusal};
use crate::work::detached;

/// Cells come first, since a failed attempt takes longer than a small grid does to solve.
#[derive(FromPyObject)]
pub enum Map<'py> {
    Cells(Cells<'py>),
    Graph(Bound<'py, Graph>),
}

type Reply<'py> = (Bound<'py, PyAny>, Vec<String>);

/// An answer, with the decimal places of its amounts.
struct Asked<T> {
    answer: T,
    decimals: u8,
    notes: Vec<String>,
}

/// Puts a question to the case, without the GIL.
fn ask<T: Send>(
    py: Python<'_>,
    map: &Map<'_>,
    keywords: &Keywords<'_>,
    question: &Question,
    ask: impl Fn(&Case<'_>) -> Result<T, Error> + Sync,
) -> PyResult<Asked<T>> {
    let threads = keywords.threads()?;
    let on_case = |case: Case<'_>| {
        let (decimals, notes) = (case.places(), Words::FOR_ARRAYS.notes(case.notes()));
        let answer = detached(py, |signals| ask(&case.threads(threads).watch(&|_| signals.poll())).map_err(refusal))?;
        Ok(Asked { answer, decimals, notes })
    };
    match map {
        Map::Cells(cells) => cells.with_case(keywords, question, on_case),
        Map::Graph(held) => {
            let Graph { graph, is_loaded } = held.get();
            let mut asked = on_case(Case::of_graph(graph, question).map_err(refusal)?)?;
            if *is_loaded {
                asked.notes.drain(..graph.typed_notes().len());
            }
            Ok(asked)
        }
    }
}

#[pyfunction]
pub fn least_start<'py>(py: Python<'py>, map: Map<'py>, rules: Option<Bound<'py, PyDict>>) -> PyResult<Reply<'py>> {
    let keywords = Keywords(rules);
    let Asked { answer, decimals, notes } =
        ask(py, &map, &keywords, &layered_question(&keywords)?, |case| case.least_start())?;
    let least = answer.map(|least| number(py, least, decimals)).transpose()?;
    Ok((least.into_bound_py_any(py)?, notes))
}

#[pyfunction]
pub fn solve<'py>(py: Python<'py>, map: Map<'py>, rules: Option<Bound<'py, PyDict>>) -> PyResult<Reply<'py>> {
    let keywords = Keywords(rules);
    let Asked { answer: (covered, answer), decimals, notes } =
        ask(py, &map, &keywords, &layered_question(&keywords)?, |case| {
            let answer = case.solve()?;
            Ok((answer.journey().and_then(|journey| case.ground_covered(journey)), answer))
        })?;
    Ok((solution_fields(py, &answer, covered, decimals)?.into_any(), notes))
}

/// (What `solve` gives, its route as the content of a file of this name.) The notes are the format's.
#[pyfunction]
pub fn route_file<'py>(
    py: Python<'py>,
    map: Map<'py>,
    rules: Option<Bound<'py, PyDict>>,
    path: PathBuf,
) -> PyResult<Reply<'py>> {
    let (keywords, format) = (Keywords(rules), write::format_of(&path, RouteFormat::EXTENSIONS).map_err(refusal)?);
    let Asked { answer: (covered, answer, content, note), decimals, .. } =
        ask(py, &map, &keywords, &layered_question(&keywords)?, |case| {
            let (note, answer, mut content) = (format.check(case)?, case.solve()?, Vec::new());
            if let Some(journey) = answer.journey() {
                write::route(&mut content, format, case, journey)?;
            }
            Ok((answer.journey().and_then(|journey| case.ground_covered(journey)), answer, content, note))
        })?;
    let reply = (solution_fields(py, &answer, covered, decimals)?, PyBytes::new(py, &content));
    Ok((reply.into_bound_py_any(py)?, Words::FOR_ARRAYS.notes(&note)))
}

/// A masked array or, on a graph, a list.
#[pyfunction]
pub fn table<'py>(py: Python<'py>, map: Map<'py>, rules: Option<Bound<'py, PyDict>>) -> PyResult<Reply<'py>> {
    let keywords = Keywords(rules);
    let mut question = layered_question(&keywords)?;
    let ignored = question.drop_start();
    let Asked { answer, decimals, mut notes } = ask(py, &map, &keywords, &question, |case| case.table())?;
    notes.extend(Words::FOR_ARRAYS.notes(&ignored));
    let needs = match answer {
        AnyTable::Cells(table) => masked_array(py, || table.iter(), table.cols(), decimals)?,
        AnyTable::Nodes(table) => {
            let amount = |units| number(py, lowwater_io::Decimal::new(units, decimals), decimals);
            let needs: PyResult<Vec<_>> = table.iter().map(|need| need.map(amount).transpose()).collect();
            needs?.into_bound_py_any(py)?
        }
    };
    Ok((needs, notes))
}

/// (The least start, its picture as SVG.)
#[pyfunction]
pub fn picture<'py>(py: Python<'py>, map: Map<'py>, rules: Option<Bound<'py, PyDict>>) -> PyResult<Reply<'py>> {
    let keywords = Keywords(rules);
    let Asked { answer: (least, svg), decimals, notes } =
        ask(py, &map, &keywords, &layered_question(&keywords)?, |case| {
            let (answer, svg) = solve_and_draw(case, ImageFormat::Svg)?;
            Ok((answer.journey().map(Journey::least_start), svg))
        })?;
    let least = least.map(|least| number(py, least, decimals)).transpose()?;
    Ok(((least, String::from_utf8_lossy(&svg)).into_bound_py_any(py)?, notes))
}
