//! A solution that has been built, and can be asked about grids.

use std::cell::Cell;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Path};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::language::language_of;
use super::process::{self, Finished};
use super::replies::{driver_replies, failure, reply};
use crate::error::Error;
use crate::judge::cause::{BuildError, Caveat};
use crate::judge::outcome::Reply;
use crate::judge::rules::{Judge, contest_input};
use crate::judge::runner::{BatchLimit, Observation, RunError, Runner};
use crate::judge::submission::{Stage, Submission, Watch};
use crate::puzzle::Puzzle;

const MAX_SOURCE: u64 = 1 << 20;
const BUILD_TIME: Duration = Duration::from_secs(60);
/// What a process may take to start, beyond the time limit.
const START_TIME: Duration = Duration::from_secs(10);
const INPUT: &str = "grids.txt";
const ANSWERS: &str = "answers.txt";

pub(in crate::judge) struct Program<'w> {
    folder: TempDir,
    command: Vec<OsString>,
    judge: Judge,
    /// It reads standard input and prints its answers, with no driver between.
    is_whole: bool,
    /// The copy's name and the user's, which replaces it in messages.
    names: Option<(&'static str, String)>,
    time_limit: Duration,
    watch: Watch<'w>,
    stage: Cell<Stage>,
    built_at: Instant,
    printed_extra: Cell<bool>,
}

impl<'w> Program<'w> {
    pub(in crate::judge) fn build(
        submission: &Submission,
        judge: Judge,
        time_limit: Duration,
        watch: Watch<'w>,
    ) -> Result<Self, RunError> {
        let folder = tempfile::Builder::new().prefix("lowwater-").tempdir()?;
        let stage = Cell::new(Stage::Building);
        let mut program = Self {
            folder,
            command: Vec::new(),
            judge,
            is_whole: true,
            names: None,
            time_limit,
            watch,
            stage,
            built_at: Instant::now(),
            printed_extra: Cell::new(false),
        };
        match submission {
            Submission::File(path) => program.compile(path).map_err(typed)?,
            // It will run in the temporary folder, where the paths that it names must still work.
            Submission::Command(words) if !words.is_empty() => {
                let is_path = |at: usize, word: &OsStr| {
                    Path::new(word).exists() && (at > 0 || word.as_encoded_bytes().contains(&b'/'))
                };
                let anchored = |(at, word): (usize, &OsString)| {
                    if is_path(at, word) { path::absolute(word).map(Into::into) } else { Ok(word.clone()) }
                };
                program.command = words.iter().enumerate().map(anchored).collect::<io::Result<_>>()?;
            }
            Submission::Command(_) => return Err(typed(Error::Unbuildable("the command is empty".to_owned()))),
        }
        program.built_at = Instant::now();
        Ok(program)
    }

    fn compile(&mut self, path: &Path) -> Result<(), Error> {
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|file| file.take(MAX_SOURCE + 1).read_to_end(&mut bytes));
        let unreadable = |error| format!("cannot read {}: {error}", path.display());
        if read.map_err(|error| Error::Unbuildable(unreadable(error)))? as u64 > MAX_SOURCE {
            return Err(Error::Unbuildable(format!("{} is longer than the limit of 1 MiB", path.display())));
        }
        let language = language_of(path, self.judge)?;
        let source = String::from_utf8_lossy(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&bytes));
        fs::write(self.folder.path().join(language.file), (language.prepare)(&source))?;
        fs::write(self.folder.path().join(language.driver.0), language.driver.1)?;
        self.is_whole = self.judge == Judge::Spoj;
        self.names = Some((language.file, path.display().to_string()));

        let source = if self.is_whole { language.file } else { language.driver.0 };
        let filled = |words: &[&str]| -> Vec<OsString> {
            words.iter().map(|word| word.replace("SOURCE", source).replace("JUDGE", self.judge.name()).into()).collect()
        };
        let (build, began) = (filled(language.build), Instant::now());
        self.command = filled(language.run);
        let mut command = self.command_for(&build);
        command.stdin(Stdio::null()).stdout(Stdio::null());
        match self.run(command, 2 * BUILD_TIME, || began.elapsed() > BUILD_TIME) {
            Ok(Finished { status: Some(status), .. }) if status.success() => Ok(()),
            Ok(Finished { status: None, .. }) => {
                Err(Error::Unbuildable(format!("compiling took more than {} seconds", BUILD_TIME.as_secs())))
            }
            Ok(Finished { stderr, .. }) => {
                let lines: Vec<&str> =
                    stderr.lines().filter(|line| !line.starts_with("In file included from driver")).take(30).collect();
                Err(Error::Unbuildable(format!(
                    "{} does not compile as a {} solution\n{}",
                    path.display(),
                    self.judge.name(),
                    lines.join("\n")
                )))
            }
            Err(Error::Unbuildable(cause)) => Err(Error::Unbuildable(format!(
                "{cause}\nhelp: to check {}, install {}",
                language.name, language.install
            ))),
            Err(error) => Err(error),
        }
    }

    pub(in crate::judge) fn set_stage(&self, stage: Stage) {
        self.stage.set(stage);
    }

    pub(in crate::judge) fn printed_extra(&self) -> bool {
        self.printed_extra.get()
    }

    pub(in crate::judge) fn caveats(&self) -> Vec<Caveat> {
        Vec::new()
    }

    /// Gives the grids to one fresh process. The replies end early after a crash or a time-out.
    fn ask_process(&self, puzzles: &[Puzzle]) -> Result<Vec<Reply>, Error> {
        let (input, answers) = (self.folder.path().join(INPUT), self.folder.path().join(ANSWERS));
        fs::write(&input, contest_input(puzzles))?;
        let output = File::create(&answers)?;
        let mut command = self.command_for(&self.command);
        if self.is_whole {
            command.stdin(File::open(&input)?).stdout(output.try_clone()?);
        } else {
            command.args([self.judge.name(), INPUT, ANSWERS]).stdin(Stdio::null()).stdout(Stdio::null());
        }
        // A driver's every line of answer restarts the clock.
        let (mut since, mut written) = (Instant::now(), 0);
        let cpu = self.time_limit.saturating_add(START_TIME).saturating_mul(2 * puzzles.len() as u32);
        let finished = self.run(command, cpu, || {
            let len = output.metadata().map_or(written, |metadata| metadata.len());
            if !self.is_whole && len > std::mem::replace(&mut written, len) {
                since = Instant::now();
            }
            since.elapsed().saturating_sub(if self.is_whole || written > 0 { Duration::ZERO } else { START_TIME })
                > self.time_limit
        })?;
        let text = String::from_utf8_lossy(&fs::read(&answers)?).into_owned();
        if self.is_whole {
            self.whole_replies(puzzles, &text, &finished)
        } else {
            driver_replies(puzzles.len(), &text, &finished)
        }
    }

    fn whole_replies(&self, puzzles: &[Puzzle], text: &str, finished: &Finished) -> Result<Vec<Reply>, Error> {
        let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        let numbers: Vec<Reply> =
            lines.iter().map(|line| reply(line)).filter(|reply| matches!(reply, Reply::Number(_))).collect();
        let ended_well = finished.status.is_some_and(|status| status.success());
        if ended_well && !numbers.is_empty() && (numbers.len() == puzzles.len() || puzzles.len() == 1) {
            self.printed_extra.set(self.printed_extra() || lines.len() > puzzles.len());
            return Ok(numbers[numbers.len() - puzzles.len()..].to_vec());
        }
        if let [_] = puzzles {
            return Ok(vec![if ended_well { reply(lines.last().unwrap_or(&"no answer")) } else { failure(finished) }]);
        }
        // Its output may have been buffered, so it does not show which grid is to blame.
        let mut replies = Vec::new();
        for puzzle in puzzles {
            replies.push(self.ask_process(std::slice::from_ref(puzzle))?.remove(0));
            if matches!(replies.last(), Some(Reply::Crash(_) | Reply::Timeout)) {
                return Ok(replies);
            }
        }
        // If no grid fails alone, it is the run of several that the program cannot take.
        if finished.status.is_some() && (!ended_well || numbers.len() < puzzles.len()) {
            replies.pop();
            replies.push(if ended_well { Reply::Other("no answer".to_owned()) } else { failure(finished) });
        }
        Ok(replies)
    }

    fn command_for(&self, words: &[OsString]) -> Command {
        let folder = self.folder.path();
        let mut command = Command::new(
            Path::new(&words[0]).strip_prefix(".").map_or_else(|_| words[0].clone().into(), |name| folder.join(name)),
        );
        command
            .args(&words[1..])
            .current_dir(folder)
            .env("TMPDIR", folder)
            .env("NO_COLOR", "1")
            .env("RUST_BACKTRACE", "0");
        command
    }

    fn run(&self, command: Command, cpu: Duration, mut is_late: impl FnMut() -> bool) -> Result<Finished, Error> {
        let name = command.get_program().to_string_lossy().into_owned();
        let poll = || if (self.watch)(self.stage.get()).is_break() { Err(Error::Stopped) } else { Ok(is_late()) };
        let mut finished = process::run(command, cpu, poll).map_err(|error| match error {
            Error::Io(error) if error.kind() == io::ErrorKind::NotFound => {
                Error::Unbuildable(format!("`{name}` was not found"))
            }
            Error::Io(error) => Error::Unbuildable(format!("cannot start `{name}`: {error}")),
            error => error,
        })?;
        finished.stderr = finished.stderr.replace(&format!("{}/", self.folder.path().display()), "");
        if let Some((copy, original)) = &self.names {
            finished.stderr = finished.stderr.replace(copy, original);
        }
        Ok(finished)
    }
}

fn typed(error: Error) -> RunError {
    match error {
        Error::Unbuildable(text) => RunError::Build(BuildError(text)),
        other => other.into(),
    }
}

impl Runner for Program<'_> {
    fn ask(&self, puzzles: &[Puzzle]) -> Result<Vec<Reply>, RunError> {
        self.ask_process(puzzles).map_err(typed)
    }

    fn observe(&self, puzzle: &Puzzle) -> Result<Observation, RunError> {
        Ok(Observation::new(self.ask(std::slice::from_ref(puzzle))?.remove(0)))
    }

    /// A whole program has one time limit for a run, so it gets large grids singly.
    fn batch_limit(&self) -> BatchLimit {
        match self.judge {
            Judge::Spoj => BatchLimit { grids: 5, cells: 20_000 },
            _ if self.is_whole => BatchLimit { grids: 100, cells: 20_000 },
            _ => BatchLimit { grids: 2000, cells: 300_000 },
        }
    }

    fn elapsed(&self) -> Duration {
        self.built_at.elapsed()
    }
}
