//! The questions. Each makes a case of a map and its keywords, and returns (the answer, notes).

use lowwater_base::Error;
use lowwater_case::settings::Source;
use lowwater_case::{Case, Question};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::cells::Cells;
use crate::found::Found;
use crate::graph::Graph;
use crate::keywords::Keywords;
use crate::layers::layered_question;
use crate::values::{Decimals, number, solution_fields, table_values};
use crate::wording::{Words, refusal};
use crate::work::detached;

/// Cells come first, since a failed attempt takes longer than a small grid does to solve.
#[derive(FromPyObject)]
pub(crate) enum Map<'py> {
    Cells(Cells<'py>),
    Graph(Bound<'py, Graph>),
}

pub(crate) type Rules<'py> = Option<Bound<'py, PyDict>>;
type Reply<'py> = (Bound<'py, PyAny>, Vec<String>);

pub(crate) struct Asked<T> {
    pub answer: T,
    decimals: Decimals,
    notes: Vec<String>,
}

/// Puts a question to the case, without the GIL.
pub(crate) fn ask<T: Send>(
    py: Python<'_>,
    map: &Map<'_>,
    keywords: &Keywords<'_>,
    question: &Question,
    ask: impl Fn(&Case<'_>) -> Result<T, Error> + Sync,
) -> PyResult<Asked<T>> {
    let threads = keywords.threads()?;
    let on_case = |case: Case<'_>| {
        let decimals = Decimals {
            amounts: case.decimals(),
            times: case.time_decimals(),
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
            // Python keeps the nodes, and hands over their names only when they are to be written.
            let names: Vec<String> = keywords.get("node_names")?;
            let case = Case::of_graph(graph, question).map_err(refusal)?;
            let mut asked = on_case(case.naming_nodes(&names))?;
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
        answer: (answer, margin, points, note),
        decimals,
        mut notes,
    } = ask(py, &map, &keywords, &layered_question(&keywords)?, |case| {
        let answer = if is_trip { case.trip()? } else { case.solve()? };
        let margin = answer.least_start().and_then(|least| case.margin(least));
        let note = case.note_on(&answer)?;
        let journey = answer.journey();
        let tightest = journey.and_then(|journey| case.tightest_point(journey));
        let last = case.where_it_runs_out(&answer);
        let points = [("tightest_km", tightest), ("runs_out_km", last)];
        Ok((answer, margin, points, note))
    })?;
    notes.extend(Words::FOR_ARRAYS.notes(&note));
    let fields = solution_fields(py, &answer, margin, decimals)?;
    for (name, point) in points {
        fields.set_item(name, point.map(|point| point.kilometres()))?;
    }
    Ok(((fields, Found::route(answer)).into_bound_py_any(py)?, notes))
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
    let reply = (reserves, margins, answer.meets_edge, Found::reach(answer));
    Ok((reply.into_bound_py_any(py)?, notes))
}
