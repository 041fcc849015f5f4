//! A map and its rules, as `solve`, `table`, `reach` and `trip` take them.

use std::path::PathBuf;

use anyhow::Result;
use lowwater_case::settings::{GivenRules, TerrainRules};
use lowwater_case::{Layer, Maps, Question};
use lowwater_io::write::Guard;
use lowwater_io::{Input, Options};

use super::input::InputArgs;
use crate::progress::Progress;
use crate::save;

#[derive(clap::Args)]
pub(crate) struct MapArgs {
    /// The most threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    threads: Option<u16>,

    #[command(flatten)]
    pub input: InputArgs,

    #[command(flatten)]
    pub rules: GivenRules,

    #[command(flatten)]
    terrain: TerrainRules,
}

impl MapArgs {
    /// As the libraries take it: 0 means one for each core.
    pub(crate) fn threads(&self) -> usize {
        self.threads.map_or(0, usize::from)
    }

    pub(crate) fn question(&self, progress: &Progress) -> Result<Question> {
        let mut question = Question::new(
            self.rules.clone(),
            self.terrain.clone(),
            self.input.max_memory(),
        )?;
        let options = Options::new()
            .watch(progress.stage("reading"))
            .threads(self.threads());
        question.read_layers(&options, |_, path, options| {
            Layer::read(Input::path(path)?, &options)
        })?;
        Ok(question)
    }

    /// The guard that protects the input and the layers.
    pub(crate) fn guard(&self) -> Guard {
        let layers = [
            &self.rules.avoid,
            &self.terrain.ground,
            &self.terrain.heights,
        ];
        let layers = layers.into_iter().flatten();
        save::guard(layers.map(PathBuf::as_path).chain([self.input.path()]))
    }

    /// Reads the input's maps for this question.
    pub(crate) fn read(&self, question: &Question, progress: &Progress) -> Result<Maps> {
        let input = self.input.open()?;
        let options = self.options(question, progress)?;
        Ok(Maps::read(input, &options, question)?)
    }

    /// How to read the input for this question.
    pub(crate) fn options(&self, question: &Question, progress: &Progress) -> Result<Options> {
        Ok(question.reading(self.input.options(progress)?.threads(self.threads()))?)
    }
}
