//! Where the input is and how to read it.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use lowwater_case::settings::Reading;
use lowwater_io::{Input, Options};

use crate::progress::Progress;
use crate::{console, system};

#[derive(clap::Args)]
pub(crate) struct InputArgs {
    /// A file; `-` or nothing for standard input; or the grid itself, starting with `[`
    input: Option<PathBuf>,

    #[command(flatten)]
    reading: Reading,
}

/// Whether an argument is a grid, perhaps after its name as in `dungeon = [[1]]`.
fn is_pasted(text: &str) -> bool {
    text.starts_with('[')
        || text
            .split_once('=')
            .is_some_and(|(_, value)| value.trim_start().starts_with("[["))
}

/// Opens a file, standard input, or a grid that is given as the argument itself.
pub(super) fn open(input: Option<&Path>) -> Result<Input> {
    match input {
        Some(path) if is_pasted(&path.to_string_lossy()) && !path.exists() => Ok(Input::bytes(
            "the argument",
            path.as_os_str().as_encoded_bytes(),
        )),
        // Windows' Command Prompt passes single quotes on.
        Some(path) if path.to_string_lossy().starts_with("'[") && !path.exists() => Ok(
            Input::bytes("the argument", path.to_string_lossy().trim_matches('\'')),
        ),
        Some(path) if path.as_os_str() != "-" => Ok(Input::path(path)?),
        _ => {
            if io::stdin().is_terminal() {
                console::notes([format!(
                    "reading standard input: paste a grid, then press {} on an empty line",
                    system::END_OF_INPUT
                )]);
            }
            system::standard_input().context("cannot read standard input")
        }
    }
}

impl InputArgs {
    /// The argument, which is `-` for standard input.
    pub(crate) fn path(&self) -> &Path {
        self.input.as_deref().unwrap_or(Path::new("-"))
    }

    pub(crate) fn open(&self) -> Result<Input> {
        open(self.input.as_deref())
    }

    /// Whether no input was named, and none is being piped in.
    pub(crate) fn is_absent(&self) -> bool {
        self.input.is_none() && io::stdin().is_terminal()
    }

    pub(crate) fn is_a_file(&self) -> bool {
        self.input.as_ref().is_some_and(|path| path.is_file())
    }

    pub(crate) fn max_memory(&self) -> Option<u64> {
        self.reading.max_memory
    }

    pub(crate) fn options(&self, progress: &Progress) -> Result<Options> {
        Ok(self
            .reading
            .options(Options::new().watch(progress.stage("reading")))?)
    }
}
