//! The keywords whose values are grids: `ground`, `avoid` and `heights`.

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
pub(crate) fn layered_question(keywords: &Keywords<'_>) -> PyResult<Question> {
    // On a small grid, looking for every setting would take a good part of the call.
    let Keywords(Some(_)) = keywords else {
        return Ok(Question::default());
    };
    let mut question = keywords.question()?;
    let options = Options::new().threads(keywords.threads()?);
    question.read_layers(&options, |setting, _, options| {
        let value = keywords
            .value(setting.name())?
            .expect("only the layers that were given are read");
        layer(setting, &value, options)
    })?;
    Ok(question)
}

fn layer(setting: Setting, value: &Bound<'_, PyAny>, options: Options) -> PyResult<Layer> {
    let py = value.py();
    let layer = match value.extract()? {
        Source::Cells(cells) => cells
            .read(options)
            .map(|sheet| Layer::new(sheet, cells.georef().cloned())),
        Source::File(path) => detached(py, |_| {
            let layer = Input::path(path).and_then(|input| Layer::read(input, &options));
            layer.map_err(|error| Words::FOR_FILES.refusal(error))
        }),
    };
    // Without its keyword, a bad cell would seem to be one of the map's.
    layer.map_err(|error| {
        if error.is_instance_of::<PyValueError>(py) {
            value_error(format!("{}: {}", setting.name(), error.value(py)))
        } else {
            error
        }
    })
}
