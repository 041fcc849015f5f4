//! The keywords whose values are grids: `ground` and `avoid`.

use std::path::PathBuf;

use lowwater_base::Setting;
use lowwater_case::{Layer, Question};
use lowwater_io::{Input, Options};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::cells::Cells;
use crate::keywords::Keywords;
use crate::wording::{Words, value_error};
use crate::work::detached;

#[derive(FromPyObject)]
enum Source<'py> {
    Cells(Cells<'py>),
    File(PathBuf),
}

/// The question of these keywords, with its layers read.
pub fn layered_question(keywords: &Keywords<'_>) -> PyResult<Question> {
    let mut question = keywords.question()?;
    question.avoid = layer(keywords, Setting::Avoid, &question)?;
    let ground = layer(keywords, Setting::Ground, &question)?;
    if let Some(terrain) = &mut question.terrain {
        terrain.ground = ground;
    }
    Ok(question)
}

fn layer(keywords: &Keywords<'_>, setting: Setting, so_far: &Question) -> PyResult<Option<Layer>> {
    let Some(value) = keywords.value(setting.name())? else { return Ok(None) };
    let py = value.py();
    let options = so_far.within_limit(Options::new().threads(keywords.threads()?)).layer(setting);
    let layer = match value.extract()? {
        Source::Cells(cells) => cells.read(options).map(|sheet| Layer::new(sheet, cells.georef().cloned())),
        Source::File(path) => detached(py, |_| {
            let layer = Input::path(path).and_then(|input| Layer::read(input, &options));
            layer.map_err(|error| Words::FOR_FILES.refusal(error))
        }),
    };
    // Without its keyword, a bad cell would seem to be one of the map's.
    layer.map(Some).map_err(|error| {
        if error.is_instance_of::<PyValueError>(py) {
            value_error(format!("{}: {}", setting.name(), error.value(py)))
        } else {
            error
        }
    })
}
