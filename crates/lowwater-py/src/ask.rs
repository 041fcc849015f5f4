//! The questions. Each makes a case of a map and its keywords, and returns (the answer, notes).

use std::path::PathBuf;

use lowwater_base::Error;
use lowwater_case::write::{self, RouteFormat};
use lowwater_case::{Answer, Case, Question, Reach};
use lowwater_draw::{ImageFormat, draw_reach, draw_solution, draw_trip};
use lowwater_io::write::{Guard, atomically};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::cells::Cells;
use crate::graph::Graph;
use crate::keywords::Keywords;
use crate::layers::layered_question;
use crate::values::{Decimals, number, solution_fields, table_values};
use crate::wording::{Words, refusal, value_error};
use crate::work::detached;

/// Cells come first, since a failed attempt takes longer than a small grid does to solve.
#[derive(FromPyObject)]
pub(crate) enum Map<'py> {
    Cells(Cells<'py>),
    Graph(Bound<'py, Graph>),
}

type Rules<'py> = Option<Bound<'py, PyDict>>;
type Reply<'py> = (Bound<'py, PyAny>, Vec<String>);

/// A result that Python keeps, to draw or save it later.
#[pyclass(frozen, module = "lowwater._native")]
pub(crate) struct Found(Finding);

enum Finding {
    Route(Answer),
    Reach(Box<Reach>),
}

struct Asked<T> {
    answer: T,
    decimals: Decimals,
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
        let decimals = Decimals {
            amounts: case.places(),
            times: case.time_places(),
        };
        let notes = Words::FOR_ARRAYS.notes(case.notes());
        let answer = detached(py, |signals| {
            ask(&case.threads(threads).watch(&|_| signals.poll())).map_err(refusal)
        })?;
        Ok(Asked {
            answer,
            decimals,
            notes,
        })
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
pub(crate) fn least_start<'py>(
    py: Python<'py>,
    map: Map<'py>,
    rules: Rules<'py>,
) -> PyResult<Reply<'py>> {
    let keywords = Keywords(rules);
    let Asked {
        answer: (least, note),
        decimals,
        mut notes,
    } = ask(py, &map, &keywords, &layered_question(&keywords)?, |case| {
        let least = case.least_start()?;
        Ok((least, case.note_on_no_route(least)?))
    })?;
    notes.extend(Words::FOR_ARRAYS.notes(&note));
    let least = least
        .map(|least| number(py, least, decimals.amounts))
        .transpose()?;
    Ok((least.into_bound_py_any(py)?, notes))
}

/// (The fields of a `Solution`, what was found.) That is the quickest trip if `is_trip`, and otherwise the route of the
/// least start.
#[pyfunction]
pub(crate) fn solve<'py>(
    py: Python<'py>,
    map: Map<'py>,
    rules: Rules<'py>,
    is_trip: bool,
) -> PyResult<Reply<'py>> {
    let keywords = Keywords(rules);
    let Asked {
        answer: (answer, margin, note),
        decimals,
        mut notes,
    } = ask(py, &map, &keywords, &layered_question(&keywords)?, |case| {
        let answer = if is_trip { case.trip()? } else { case.solve()? };
        let margin = answer.least_start().and_then(|least| case.margin(least));
        let note = case.note_on_no_route(answer.least_start())?;
        Ok((answer, margin, note))
    })?;
    notes.extend(Words::FOR_ARRAYS.notes(&note));
    let fields = solution_fields(py, &answer, margin, decimals)?;
    Ok((
        (fields, Found(Finding::Route(answer))).into_bound_py_any(py)?,
        notes,
    ))
}

#[pyfunction]
pub(crate) fn table<'py>(
    py: Python<'py>,
    map: Map<'py>,
    rules: Rules<'py>,
) -> PyResult<Reply<'py>> {
    let keywords = Keywords(rules);
    let mut question = layered_question(&keywords)?;
    let ignored = question.drop_start();
    let Asked {
        answer,
        decimals,
        mut notes,
    } = ask(py, &map, &keywords, &question, |case| {
        case.check_room_for_copies(1)?;
        case.table()
    })?;
    notes.extend(Words::FOR_ARRAYS.notes(&ignored));
    Ok((table_values(py, &answer, decimals.amounts)?, notes))
}

/// (The reserves, the margins or None, whether the edge is in reach or None, what was found.)
#[pyfunction]
pub(crate) fn reach<'py>(
    py: Python<'py>,
    map: Map<'py>,
    rules: Rules<'py>,
) -> PyResult<Reply<'py>> {
    let keywords = Keywords(rules);
    let Asked {
        answer,
        decimals,
        mut notes,
    } = ask(py, &map, &keywords, &layered_question(&keywords)?, |case| {
        case.check_room_for_copies(case.tables_of_reach())?;
        case.reach()
    })?;
    notes.extend(Words::FOR_ARRAYS.notes(&answer.note()));
    let values = |table| table_values(py, table, decimals.amounts);
    let reserves = values(&answer.reserves)?;
    let margins = answer.margins.as_ref().map(values).transpose()?;
    let reply = (
        reserves,
        margins,
        answer.meets_edge,
        Found(Finding::Reach(Box::new(answer))),
    );
    Ok((reply.into_bound_py_any(py)?, notes))
}

/// What was found on this map under these rules, as SVG. `None` if the map has since changed along the route.
#[pyfunction]
pub(crate) fn picture(
    py: Python<'_>,
    map: Map<'_>,
    rules: Rules<'_>,
    found: &Found,
) -> PyResult<Option<String>> {
    let keywords = Keywords(rules);
    let svg = ask(
        py,
        &map,
        &keywords,
        &layered_question(&keywords)?,
        |case| match &found.0 {
            Finding::Reach(reach) => draw_reach(case, reach, ImageFormat::Svg).map(Some),
            Finding::Route(answer) => match answer
                .journey()
                .filter(|journey| case.is_unchanged_along(journey))
            {
                Some(journey) if journey.trip.is_some() => {
                    draw_trip(case, answer, ImageFormat::Svg).map(Some)
                }
                Some(_) => draw_solution(case, answer, ImageFormat::Svg).map(Some),
                None => Ok(None),
            },
        },
    )?;
    Ok(svg
        .answer
        .map(|svg| String::from_utf8_lossy(&svg).into_owned()))
}

/// Writes the route that was found on this map under these rules, over none of `inputs`. It returns the format's notes.
#[pyfunction]
pub(crate) fn save_route(
    py: Python<'_>,
    map: Map<'_>,
    rules: Rules<'_>,
    found: &Found,
    path: PathBuf,
    inputs: Vec<PathBuf>,
) -> PyResult<Vec<String>> {
    let Finding::Route(Answer::Solved(journey)) = &found.0 else {
        return Err(value_error("there is no route to save"));
    };
    let format = Guard::new(inputs)
        .admit(&path, RouteFormat::EXTENSIONS)
        .map_err(refusal)?;
    let keywords = Keywords(rules);
    let note = ask(py, &map, &keywords, &layered_question(&keywords)?, |case| {
        let note = format.check(case)?;
        if !case.is_unchanged_along(journey) {
            return Err(Error::bad("the map has changed since it was solved"));
        }
        atomically(&path, |out| write::route(out, format, case, journey))?;
        Ok(note)
    })?;
    Ok(Words::FOR_ARRAYS.notes(&note.answer))
}
