//! The temporary folder in which one solution is built and run.

use std::cell::Cell;
use std::ffi::OsStr;
use std::path::{MAIN_SEPARATOR, Path};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, io};

use tempfile::TempDir;

use super::limits::{Ending, Limits};
use super::process::{self, Finished};
use crate::error::Error;
use crate::judge::cause::{BuildError, Obstacle};
use crate::judge::runner::RunError;
use crate::judge::submission::{Stage, Watch};

const BUILD_TIME: Duration = Duration::from_secs(60);

pub(super) struct Folder<'w> {
    directory: TempDir,
    watch: Watch<'w>,
    stage: Cell<Stage>,
}

impl<'w> Folder<'w> {
    pub(super) fn new(watch: Watch<'w>) -> io::Result<Self> {
        let directory = tempfile::Builder::new().prefix("lowwater-").tempdir()?;
        Ok(Self { directory, watch, stage: Cell::new(Stage::Building) })
    }

    pub(super) fn path(&self) -> &Path {
        self.directory.path()
    }

    pub(super) fn set_stage(&self, stage: Stage) {
        self.stage.set(stage);
    }

    pub(super) fn write(&self, name: &str, text: &str) -> io::Result<()> {
        fs::write(self.path().join(name), text)
    }

    /// A command that runs here. A program named `./x` is the folder's own.
    pub(super) fn command(&self, words: &[impl AsRef<OsStr>]) -> Command {
        let program = Path::new(&words[0]);
        let mut command = match program.strip_prefix(".") {
            Ok(name) => Command::new(self.path().join(name)),
            Err(_) => Command::new(program),
        };
        command
            .args(&words[1..])
            .current_dir(self.path())
            .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.path())))
            .envs([
                ("NO_COLOR", "1"),
                ("ONLINE_JUDGE", "1"),
                ("RUST_BACKTRACE", "0"),
                ("PYTHONIOENCODING", "utf-8"),
                // Other checks are using the other cores.
                ("GOMAXPROCS", "1"),
            ]);
        command
    }

    /// Runs a command until it ends, `is_late` says so, or the watch stops the check.
    pub(super) fn run(
        &self,
        command: Command,
        limits: &Limits,
        mut is_late: impl FnMut() -> bool,
    ) -> Result<Finished, RunError> {
        let program = command.get_program().to_string_lossy().into_owned();
        let poll = || if (self.watch)(self.stage.get()).is_break() { Err(Error::Stopped) } else { Ok(is_late()) };
        let mut finished = process::run(command, limits, poll).map_err(|error| match error {
            Error::Io(error) if error.kind() == io::ErrorKind::NotFound => Obstacle::NotFound { program }.into(),
            Error::Io(error) => Obstacle::CannotStart { program, reason: error.to_string() }.into(),
            error => RunError::Other(error),
        })?;
        // Some tools resolve links first, and on macOS the temporary folder lies behind one.
        for folder in [fs::canonicalize(self.path())?.as_path(), self.path()] {
            finished.stderr = finished.stderr.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "");
        }
        Ok(finished)
    }

    /// Runs a compiler, in the locale whose messages can be recognised.
    pub(super) fn compile(&self, mut command: Command) -> Result<Compiled, RunError> {
        command.env("LC_ALL", "C").stdin(Stdio::null()).stdout(Stdio::null());
        let began = Instant::now();
        let limits = Limits { cpu: 2 * BUILD_TIME, memory: true };
        let finished = self.run(command, &limits, || began.elapsed() > BUILD_TIME)?;
        if finished.ending == Ending::OutOfTime {
            return Err(Obstacle::CompilingTooSlow { seconds: BUILD_TIME.as_secs() }.into());
        }
        Ok(Compiled { succeeded: finished.ending == Ending::Success, messages: finished.stderr })
    }
}

/// What came of running a compiler.
pub(super) struct Compiled {
    pub(super) succeeded: bool,
    pub(super) messages: String,
}

impl From<BuildError> for RunError {
    fn from(error: BuildError) -> Self {
        Self::Build(error)
    }
}

impl From<Obstacle> for RunError {
    fn from(obstacle: Obstacle) -> Self {
        Self::Build(obstacle.into())
    }
}
