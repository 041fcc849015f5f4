//! The temporary folder in which one solution is built and run.
//!
//! | Inside it | A compiler may | The solution may |
//! |---|---|---|
//! | `build/`, with the source, the driver and the program | write | read |
//! | `grids.txt` | | read |
//! | `answers.txt` | | write |
//! | `work…/`, an empty working folder for each run | | write |
//!
//! So a solution that tidies its working folder harms nothing, and one run cannot affect the next.

use std::cell::Cell;
use std::ffi::OsStr;
use std::ops::ControlFlow;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, io};

use lowwater_tutor::judge::{Denial, Obstacle, RunError, Stage};
use tempfile::TempDir;

use crate::confine::{self, Grants, Role, UsageWatch};
use crate::process::limits::{Ending, Limits};
use crate::process::{self, Finished, environment};

const BUILD_TIME: Duration = Duration::from_secs(60);
pub(crate) const GRIDS: &str = "grids.txt";
pub(crate) const ANSWERS: &str = "answers.txt";

type Watch<'a> = &'a dyn Fn(Stage) -> ControlFlow<()>;

pub(crate) struct Folder<'w> {
    root: TempDir,
    build: PathBuf,
    trust: Trust,
    watch: Watch<'w>,
    stage: Cell<Stage>,
}

/// What the folder's processes may see and do.
pub(crate) enum Trust {
    /// The user's own commands have the user's rights and environment.
    Full,
    /// They have the user's rights, and a cleared environment.
    Unconfined,
    /// They have a cleared environment, and these files outside the folder.
    Confined(Grants),
}

/// What came of running a compiler.
pub(crate) struct Compiled {
    pub(crate) succeeded: bool,
    pub(crate) messages: String,
}

impl<'w> Folder<'w> {
    pub(crate) fn new(watch: Watch<'w>) -> io::Result<Self> {
        let root = tempfile::Builder::new().prefix("lowwater-").tempdir()?;
        let build = root.path().join("build");
        fs::create_dir(&build)?;
        Ok(Self {
            root,
            build,
            trust: Trust::Full,
            watch,
            stage: Cell::new(Stage::Building),
        })
    }

    /// Call this before any of a solution's text is given to a process.
    pub(crate) fn set_trust(&mut self, trust: Trust) {
        self.trust = trust;
    }

    pub(crate) fn trust(&self) -> &Trust {
        &self.trust
    }

    pub(crate) fn set_stage(&self, stage: Stage) {
        self.stage.set(stage);
    }

    /// The path of [`GRIDS`] or [`ANSWERS`].
    pub(crate) fn file(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    /// The path of a file in `build/`.
    pub(crate) fn built(&self, name: &str) -> PathBuf {
        self.build.join(name)
    }

    pub(crate) fn write(&self, name: &str, text: &str) -> io::Result<()> {
        fs::write(self.built(name), text)
    }

    /// A command that is ready to run here. A program named `./x` is the one in `build/`.
    pub(crate) fn command(&self, words: &[impl AsRef<OsStr>]) -> Command {
        let program = Path::new(&words[0]);
        let mut command = match program.strip_prefix(".") {
            Ok(name) => Command::new(self.build.join(name)),
            Err(_) => Command::new(program),
        };
        command.args(&words[1..]);
        if !matches!(self.trust, Trust::Full) {
            environment::clear(&mut command);
        }
        command.envs(environment::SETTINGS);
        command
    }

    /// Runs a compiler, in the locale whose messages can be recognised.
    pub(crate) fn compile(&self, mut command: Command) -> Result<Compiled, RunError> {
        command.env("LC_ALL", "C").stdout(Stdio::null());
        let finished = self.run_tool(command)?;
        Ok(Compiled {
            succeeded: finished.ending == Ending::Success,
            messages: finished.stderr,
        })
    }

    /// Runs a program of the toolchain in `build/`.
    pub(crate) fn run_tool(&self, mut command: Command) -> Result<Finished, RunError> {
        command.stdin(Stdio::null());
        if let Trust::Confined(outside) = &self.trust {
            let mut grants = outside.clone();
            grants.writable.push(self.build.clone());
            confine::apply(&mut command, Role::Compiler, &grants)?;
        }
        let began = Instant::now();
        let limits = self.limits(2 * BUILD_TIME, true);
        let is_late = |_| (began.elapsed() > BUILD_TIME).then_some(Ending::OutOfTime);
        let finished = self.run_in(&self.build, command, &limits, is_late)?;
        if finished.ending == Ending::OutOfTime {
            return Err(Obstacle::CompilingTooSlow {
                seconds: BUILD_TIME.as_secs(),
            }
            .into());
        }
        Ok(finished)
    }

    /// Runs a solution until it ends, or `verdict` gives the reason to end it.
    pub(crate) fn run_solution(
        &self,
        mut command: Command,
        limits: &Limits,
        mut verdict: impl FnMut() -> Option<Ending>,
    ) -> Result<Finished, RunError> {
        if matches!(self.trust, Trust::Full) {
            // The user's command keeps its folder from run to run, so it may build there once.
            fs::create_dir_all(&self.build)?;
            return self.run_in(&self.build, command, limits, |_| verdict());
        }
        let work = tempfile::Builder::new()
            .prefix("work")
            .tempdir_in(&self.root)?;
        let Trust::Confined(outside) = &self.trust else {
            return self.run_in(work.path(), command, limits, |_| verdict());
        };

        // A compiler's cache is not for the solution, so nothing outside stays writable.
        let mut grants = Grants {
            writable: vec![work.path().to_owned(), self.file(ANSWERS)],
            ..outside.clone()
        };
        grants
            .readable
            .extend([self.build.clone(), self.file(GRIDS)]);
        confine::apply(&mut command, Role::Solution, &grants)?;
        let mut usage = UsageWatch::new(work.path());
        self.run_in(work.path(), command, limits, |pid| {
            verdict().or_else(|| usage.excess(pid))
        })
    }

    /// The limits of a process that runs here.
    pub(crate) fn limits(&self, cpu: Duration, memory: bool) -> Limits {
        Limits {
            cpu,
            memory,
            are_hard: matches!(self.trust, Trust::Confined(_)),
        }
    }

    /// What a process's message shows that it was denied. An unconfined one was denied nothing by us.
    pub(crate) fn denial_in(&self, message: &str) -> Option<Denial> {
        match self.trust {
            Trust::Confined(_) => confine::denial_in(message),
            Trust::Full | Trust::Unconfined => None,
        }
    }

    fn run_in(
        &self,
        working_folder: &Path,
        mut command: Command,
        limits: &Limits,
        mut verdict: impl FnMut(u32) -> Option<Ending>,
    ) -> Result<Finished, RunError> {
        command.current_dir(working_folder);
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, working_folder)));
        let poll = |pid| match (self.watch)(self.stage.get()) {
            ControlFlow::Continue(()) => Ok(verdict(pid)),
            ControlFlow::Break(()) => Err(RunError::Stopped),
        };
        let mut finished = process::run(command, limits, poll)?;

        // Some tools resolve links first, and on macOS the temporary folder lies behind one.
        let resolved = fs::canonicalize(&self.build).unwrap_or_else(|_| self.build.clone());
        for folder in [&resolved, &self.build] {
            finished.stderr = finished
                .stderr
                .replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "");
        }
        Ok(finished)
    }
}
