//! A map and its rules, as `solve`, `table`, `reach` and `trip` take them.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use lowwater_case::{Maps, Question};
use lowwater_io::write::Guard;
use lowwater_io::{Input, Options};

use super::input::InputArgs;
use super::rules::RuleArgs;
use crate::progress::Progress;
use crate::save;

#[derive(clap::Args)]
pub struct MapArgs {
    /// The most threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    threads: Option<u16>,

    #[command(flatten)]
    pub input: InputArgs,

    /// An edge list's columns, by name or by position from 1, as in from=A,to=B,cost=3; also gain, time, length, rise, grade, oneway and reverse_cost
    #[arg(long, value_name = "LIST", help_heading = "Reading the input")]
    columns: Option<String>,

    /// An edge list's units, as in length=km,rise=ft,grade=%,time=min [default: those that it names, or else metres and seconds]
    #[arg(long, value_name = "LIST", help_heading = "Reading the input")]
    units: Option<String>,

    #[command(flatten)]
    pub rules: RuleArgs,
}

impl MapArgs {
    /// As the libraries take it: 0 means one for each core.
    pub fn threads(&self) -> usize {
        self.threads.map_or(0, usize::from)
    }

    pub fn question(&self, progress: &Progress) -> Result<Question> {
        self.rules.question(&self.input.limits(progress).threads(self.threads()), self.input.max_memory())
    }

    /// The guard that protects the input and the layers.
    pub fn guard(&self) -> Guard {
        save::guard(self.rules.files().map(PathBuf::as_path).chain([self.input.path()]))
    }

    /// How to read the input for this question.
    pub fn options(&self, question: &Question, progress: &Progress) -> Result<Options> {
        let mut options = self.input.options(progress)?.threads(self.threads());
        for wall in &self.rules.wall {
            options = options.wall(wall);
        }
        if let Some(columns) = &self.columns {
            ensure!(self.rules.graph, "--columns applies only to an edge list\nhelp: pass --graph, or leave it out");
            options = options.columns(columns)?;
        }
        if let Some(units) = &self.units {
            ensure!(self.rules.graph, "--units applies only to an edge list\nhelp: pass --graph, or leave it out");
            options = options.units(units)?;
        }
        Ok(question.reading(options))
    }

    pub fn read(&self, input: Input, options: &Options) -> Result<Maps> {
        Ok(if self.rules.graph { Maps::graph(input, options)? } else { Maps::grids(input, options)? })
    }
}
