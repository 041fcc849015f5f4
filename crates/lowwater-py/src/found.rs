//! Drawing and saving a result that Python has kept. Each function is given the map and the rules again.

use std::path::PathBuf;

use lowwater_base::Error;
use lowwater_case::write::{self, RouteFormat};
use lowwater_case::{Answer, Case, Journey, Reach};
use lowwater_draw::{ImageFormat, draw_reach, draw_route};
use lowwater_io::write::{Guard, atomically};
use pyo3::prelude::*;

use crate::ask::{Map, Rules, ask};
use crate::keywords::Keywords;
use crate::layers::layered_question;
use crate::wording::{Words, refusal};

/// A result that Python keeps, to draw or save it later.
#[pyclass(frozen, module = "lowwater._native")]
pub(crate) struct Found(Finding);

enum Finding {
    Route(Answer),
    Reach(Box<Reach>),
}

impl Found {
    pub(crate) fn route(answer: Answer) -> Self {
        Self(Finding::Route(answer))
    }

    pub(crate) fn reach(reach: Reach) -> Self {
        Self(Finding::Reach(Box::new(reach)))
    }
}

/// What a file is to hold.
#[derive(Clone, Copy)]
enum Content<'f> {
    Route(&'f Journey, RouteFormat),
    Zones(&'f Reach),
    Picture(ImageFormat),
}

impl Finding {
    /// Whether the map is still the one on which this was found, as far as a route can show.
    fn still_holds(&self, case: &Case<'_>) -> bool {
        match self {
            Self::Route(answer) => answer
                .journey()
                .is_some_and(|journey| case.is_unchanged_along(journey)),
            Self::Reach(_) => true,
        }
    }

    fn draw(&self, case: &Case<'_>, format: ImageFormat) -> Result<Vec<u8>, Error> {
        match self {
            Self::Route(answer) => draw_route(case, answer, format),
            Self::Reach(reach) => draw_reach(case, reach, format),
        }
    }

    /// What it can be saved as, by extension.
    fn contents(&self) -> Vec<(&'static str, Content<'_>)> {
        let mut contents = Vec::new();
        match self {
            Self::Route(Answer::Solved(journey)) => {
                for &(extension, format) in RouteFormat::EXTENSIONS {
                    contents.push((extension, Content::Route(journey, format)));
                }
            }
            Self::Route(_) => {}
            Self::Reach(reach) => contents.push(("geojson", Content::Zones(reach))),
        }
        for &(extension, format) in ImageFormat::EXTENSIONS {
            contents.push((extension, Content::Picture(format)));
        }
        contents
    }
}

/// It as SVG. `None` if the map has since changed along the route.
#[pyfunction]
pub(crate) fn picture(
    py: Python<'_>,
    map: Map<'_>,
    rules: Rules<'_>,
    found: &Found,
) -> PyResult<Option<String>> {
    let keywords = Keywords(rules);
    let question = layered_question(&keywords)?;
    let asked = ask(py, &map, &keywords, &question, |case| {
        if !found.0.still_holds(case) {
            return Ok(None);
        }
        let svg = found.0.draw(case, ImageFormat::Svg)?;
        Ok(Some(String::from_utf8_lossy(&svg).into_owned()))
    })?;
    Ok(asked.answer)
}

/// Writes it in the format that the extension names, over none of `inputs`. It returns the format's notes.
#[pyfunction]
pub(crate) fn save_found(
    py: Python<'_>,
    map: Map<'_>,
    rules: Rules<'_>,
    found: &Found,
    path: PathBuf,
    inputs: Vec<PathBuf>,
) -> PyResult<Vec<String>> {
    let content = Guard::new(inputs)
        .admit(&path, &found.0.contents())
        .map_err(refusal)?;
    let keywords = Keywords(rules);
    let question = layered_question(&keywords)?;
    let asked = ask(py, &map, &keywords, &question, |case| {
        if !found.0.still_holds(case) {
            return Err(Error::bad("the map has changed since it was solved"));
        }
        match content {
            Content::Route(journey, format) => {
                let note = format.check(case)?;
                atomically(&path, |out| write::route(out, format, case, journey))?;
                Ok(note)
            }
            Content::Zones(reach) => {
                let note = write::check_zones(case)?;
                atomically(&path, |out| write::zones(out, case, reach))?;
                Ok(note)
            }
            Content::Picture(format) => {
                let bytes = found.0.draw(case, format)?;
                atomically(&path, |out| Ok(out.write_all(&bytes)?))?;
                Ok(None)
            }
        }
    })?;
    Ok(Words::FOR_ARRAYS.notes(&asked.answer))
}
