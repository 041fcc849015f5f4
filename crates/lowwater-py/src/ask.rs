//! The questions. Each makes a case of a map and its keywords, and returns (the answer, notes).

use std::path::PathBuf;

use lowwater_base::Error;
use lowwater_case::write::{self, RouteFormat};
use lowwater_case::{Case, Question};
use lowwater_draw::{ImageFormat, draw_reach, draw_trip, solve_and_draw};
use lowwater_io::write::format_of;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict};

use crate::cells::Cells;
use crate::graph::Graph;
use crate::keywords::Keywords;
use crate::layers::layered_question;
use crate::values::{Solved, number, solution_fields, table_values};
use crate::wording::{Words, refusal};
use crate::work::detached;

/// Cells come first, since a failed attempt takes longer than a small grid does to solve.
#[derive(FromPyObject)]
pub enum Map<'py> {
    Cells(Cells<'py>),
    Graph(Bound<'py, Graph>),
}

type Rules<'py> = Option<Bound<'py, PyDict>>;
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
                asked.notes.drain(..graph.notes().len());
            }
            Ok(asked)
        }
    }
}

#[pyfunction]
pub fn least_start<'py>(py: Python<'py>, map: Map<'py>, rules: Rules<'py>) -> PyResult<Reply<'py>> {
    let keywords = Keywords(rules);
    let Asked { answer: (least, note), decimals, mut notes } =
        ask(py, &map, &keywords, &layered_question(&keywords)?, |case| {
            let least = case.least_start()?;
            Ok((least, case.note_on_no_route(least)?))
        })?;
    notes.extend(Words::FOR_ARRAYS.notes(&note));
    let least = least.map(|least| number(py, least, decimals)).transpose()?;
    Ok((least.into_bound_py_any(py)?, notes))
}

/// The quickest trip if `is_trip`, and otherwise the route of the least start.
fn find_route(case: &Case<'_>, is_trip: bool) -> Result<Solved, Error> {
    Ok(Solved::new(case, if is_trip { case.trip()? } else { case.solve()? }))
}

#[pyfunction]
pub fn solve<'py>(py: Python<'py>, map: Map<'py>, rules: Rules<'py>, is_trip: bool) -> PyResult<Reply<'py>> {
    let keywords = Keywords(rules);
    let Asked { answer: (note, solved), decimals, mut notes } =
        ask(py, &map, &keywords, &layered_question(&keywords)?, |case| {
            let solved = find_route(case, is_trip)?;
            Ok((case.note_on_no_route(solved.answer.least_start())?, solved))
        })?;
    notes.extend(Words::FOR_ARRAYS.notes(&note));
    Ok((solution_fields(py, &solved, decimals)?.into_any(), notes))
}

/// (What `solve` gives, its route as the content of a file of this name.) The notes are the format's.
#[pyfunction]
pub fn route_file<'py>(
    py: Python<'py>,
    map: Map<'py>,
    rules: Rules<'py>,
    is_trip: bool,
    path: PathBuf,
) -> PyResult<Reply<'py>> {
    let (keywords, format) = (Keywords(rules), format_of(&path, RouteFormat::EXTENSIONS).map_err(refusal)?);
    let Asked { answer: (solved, content, note), decimals, .. } =
        ask(py, &map, &keywords, &layered_question(&keywords)?, |case| {
            let (note, solved, mut content) = (format.check(case)?, find_route(case, is_trip)?, Vec::new());
            if let Some(journey) = solved.answer.journey() {
                write::route(&mut content, format, case, journey)?;
            }
            Ok((solved, content, note))
        })?;
    let reply = (solution_fields(py, &solved, decimals)?, PyBytes::new(py, &content));
    Ok((reply.into_bound_py_any(py)?, Words::FOR_ARRAYS.notes(&note)))
}

/// (What `solve` gives, its picture as SVG.)
#[pyfunction]
pub fn picture<'py>(py: Python<'py>, map: Map<'py>, rules: Rules<'py>, is_trip: bool) -> PyResult<Reply<'py>> {
    let keywords = Keywords(rules);
    let Asked { answer: (solved, svg), decimals, notes } =
        ask(py, &map, &keywords, &layered_question(&keywords)?, |case| {
            let (answer, svg) = if is_trip {
                let answer = case.trip()?;
                let svg = draw_trip(case, &answer, ImageFormat::Svg)?;
                (answer, svg)
            } else {
                solve_and_draw(case, ImageFormat::Svg)?
            };
            Ok((Solved::new(case, answer), svg))
        })?;
    Ok(((solution_fields(py, &solved, decimals)?, String::from_utf8_lossy(&svg)).into_bound_py_any(py)?, notes))
}

#[pyfunction]
pub fn table<'py>(py: Python<'py>, map: Map<'py>, rules: Rules<'py>) -> PyResult<Reply<'py>> {
    let keywords = Keywords(rules);
    let mut question = layered_question(&keywords)?;
    let ignored = question.drop_start();
    let Asked { answer, decimals, mut notes } = ask(py, &map, &keywords, &question, |case| {
        case.check_room_for_copies(1)?;
        case.table()
    })?;
    notes.extend(Words::FOR_ARRAYS.notes(&ignored));
    Ok((table_values(py, &answer, decimals)?, notes))
}

/// (The reserves, the margins or None, whether the edge is in reach or None.)
#[pyfunction]
pub fn reach<'py>(py: Python<'py>, map: Map<'py>, rules: Rules<'py>) -> PyResult<Reply<'py>> {
    let keywords = Keywords(rules);
    let Asked { answer, decimals, mut notes } = ask(py, &map, &keywords, &layered_question(&keywords)?, |case| {
        case.check_room_for_copies(case.tables_of_reach())?;
        case.reach()
    })?;
    notes.extend(Words::FOR_ARRAYS.notes(&answer.note()));
    let margins = answer.margins.map(|margins| table_values(py, &margins, decimals)).transpose()?;
    Ok(((table_values(py, &answer.reserves, decimals)?, margins, answer.meets_edge).into_bound_py_any(py)?, notes))
}

/// (The margins or else the reserves, their picture as SVG.)
#[pyfunction]
pub fn reach_picture<'py>(py: Python<'py>, map: Map<'py>, rules: Rules<'py>) -> PyResult<Reply<'py>> {
    let keywords = Keywords(rules);
    let Asked { answer: (svg, reach), decimals, notes } =
        ask(py, &map, &keywords, &layered_question(&keywords)?, |case| {
            let reach = case.reach()?;
            Ok((draw_reach(case, &reach, ImageFormat::Svg)?, reach))
        })?;
    let reply = (table_values(py, reach.main_table(), decimals)?, String::from_utf8_lossy(&svg));
    Ok((reply.into_bound_py_any(py)?, notes))
}
