//! A solution that has been built, and can be asked about grids.

use std::cell::Cell;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::slice;
use std::time::{Duration, Instant};

use lowwater_tutor::Puzzle;
use lowwater_tutor::judge::{
    BatchLimit, BuildError, Cause, Caveat, Judge, Judging, Observation, Obstacle, Reply, RunError,
    Runner, Stage, Watched, contest_input, function_name,
};

use crate::build::c_family::{self, SANITIZED_PROGRAM, Sanitizers};
use crate::build::language::Build;
use crate::build::source_file::SourceFile;
use crate::build::{Built, compile};
use crate::confine::{Grants, Rights};
use crate::crash::Crash;
use crate::folder::{ANSWERS, Folder, GRIDS, Trust};
use crate::process::Finished;
use crate::process::limits::{Ending, FILE_SIZE};

/// What a process may take to start, beyond the time limit.
const START_TIME: Duration = Duration::from_secs(10);

pub(crate) struct Program<'w> {
    folder: Folder<'w>,
    /// `None` for a command of the user's.
    solution: Option<SourceFile>,
    built: Built,
    judge: Judge,
    /// It reads standard input and prints its answers, with no driver between.
    is_whole: bool,
    time_limit: Duration,
    built_at: Instant,
    printed_extra: Cell<bool>,
    /// The line of the solution's own test that failed as it was loaded.
    failed_test: Cell<Option<usize>>,
}

/// What a run is for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    /// The answers, as fast as may be.
    Answers,
    /// Also the prints, and a crash's line.
    Observing,
    /// The answer if `/` rounded down.
    Python2Division,
    /// Why a program that was built without sanitizers crashed.
    Sanitizing,
    /// The tables that it fills.
    Watching,
}

impl Purpose {
    /// What the Python loader calls it.
    fn name(self) -> &'static str {
        match self {
            Self::Answers | Self::Sanitizing => "answers",
            Self::Observing => "observing",
            Self::Python2Division => "python2_division",
            Self::Watching => "watching",
        }
    }
}

impl<'w> Program<'w> {
    pub(crate) fn of_file(
        mut folder: Folder<'w>,
        mut solution: SourceFile,
        judging: &Judging<'_>,
        rights: Rights,
        private_folders: &[PathBuf],
    ) -> Result<Self, RunError> {
        solution.find_toolchain(&folder)?;
        folder.set_trust(match rights {
            Rights::Unconfined => Trust::Unconfined,
            Rights::Confined => {
                let mut grants =
                    Grants::for_toolchain(&solution.toolchain.folders, private_folders);
                grants.writable.extend(solution.toolchain.cache.clone());
                Trust::Confined(grants)
            }
        });
        let built = compile(&folder, &solution)?;
        Ok(Self::new(folder, Some(solution), built, judging))
    }

    pub(crate) fn of_command(
        folder: Folder<'w>,
        words: &[OsString],
        judging: &Judging<'_>,
    ) -> Result<Self, RunError> {
        if words.is_empty() {
            return Err(Obstacle::EmptyCommand.into());
        }
        Ok(Self::new(
            folder,
            None,
            Built::plain(anchored(words)?),
            judging,
        ))
    }

    fn new(
        folder: Folder<'w>,
        solution: Option<SourceFile>,
        built: Built,
        judging: &Judging<'_>,
    ) -> Self {
        Self {
            is_whole: solution.as_ref().is_none_or(SourceFile::is_whole),
            folder,
            solution,
            built,
            judge: judging.judge,
            time_limit: judging.time_limit,
            built_at: Instant::now(),
            printed_extra: Cell::new(false),
            failed_test: Cell::new(None),
        }
    }

    pub(crate) fn set_stage(&self, stage: Stage) {
        self.folder.set_stage(stage);
    }

    pub(crate) fn printed_extra(&self) -> bool {
        self.printed_extra.get()
    }

    fn is_sanitized(&self, purpose: Purpose) -> bool {
        self.built.sanitizers == Sanitizers::On || purpose == Purpose::Sanitizing
    }

    fn command(&self, purpose: Purpose) -> Command {
        let mut command = match purpose {
            Purpose::Sanitizing => self.folder.command(&[SANITIZED_PROGRAM]),
            _ => self.folder.command(&self.built.command),
        };
        if self.is_sanitized(purpose) {
            c_family::set_sanitizer_options(&mut command, purpose != Purpose::Answers);
        }
        command.env("LOWWATER_PURPOSE", purpose.name());
        if purpose == Purpose::Observing {
            command
                .env("LOWWATER_OUTPUT", "1")
                .env("PYTHONUNBUFFERED", "1");
        }
        command
    }

    /// Gives the grids to one fresh process. Returns how it ended, and the answers that it wrote.
    fn run(&self, puzzles: &[Puzzle], purpose: Purpose) -> Result<(Finished, String), RunError> {
        let input = self.folder.file(GRIDS);
        let answers = self.folder.file(ANSWERS);
        fs::write(&input, contest_input(puzzles))?;
        let output = File::create(&answers)?;
        let mut command = self.command(purpose);
        match function_name(self.judge) {
            Some(function) if !self.is_whole => {
                let prints = if purpose == Purpose::Observing {
                    Stdio::piped()
                } else {
                    Stdio::null()
                };
                command.args([function, &format!("../{GRIDS}"), &format!("../{ANSWERS}")]);
                command.stdin(Stdio::null()).stdout(prints)
            }
            _ => command
                .stdin(File::open(&input)?)
                .stdout(output.try_clone()?),
        };

        let cpu = self
            .time_limit
            .saturating_add(START_TIME)
            .saturating_mul(2 * puzzles.len() as u32);
        let limits = self.folder.limits(cpu, !self.is_sanitized(purpose));
        let start_time = if self.is_whole {
            Duration::ZERO
        } else {
            START_TIME
        };
        let mut deadline = Instant::now() + start_time + self.time_limit;
        let mut written = 0;
        let mut finished = self.folder.run_solution(command, &limits, || {
            let len = output.metadata().map_or(written, |metadata| metadata.len());
            // Windows has no limit on the size of files.
            if len > FILE_SIZE {
                return Some(Ending::too_much_output());
            }
            // A driver's every line of answer restarts the clock.
            if !self.is_whole && len > written {
                written = len;
                deadline = Instant::now() + self.time_limit;
            }
            (Instant::now() > deadline).then_some(Ending::OutOfTime)
        })?;
        if output.metadata()?.len() > FILE_SIZE {
            finished.ending = Ending::too_much_output();
            output.set_len(FILE_SIZE)?;
        }
        Ok((
            finished,
            String::from_utf8_lossy(&fs::read(&answers)?).replace("\r\n", "\n"),
        ))
    }

    /// The replies end early after a crash or a time-out.
    fn replies(
        &self,
        puzzles: &[Puzzle],
        text: &str,
        finished: &Finished,
    ) -> Result<Vec<Reply>, RunError> {
        if self.is_whole {
            return self.whole_replies(puzzles, text, finished);
        }
        let after_ready = text.strip_prefix("ready");
        let Some((failed_test, answers)) = after_ready.and_then(|rest| rest.split_once('\n'))
        else {
            return Err(self.loading_error(finished).into());
        };
        self.failed_test.set(failed_test.trim().parse().ok());
        let whole_lines = answers
            .split_inclusive('\n')
            .filter_map(|line| line.strip_suffix('\n'));
        let mut replies: Vec<Reply> = whole_lines
            .take(puzzles.len())
            .map(Reply::of_answer)
            .collect();
        if replies.len() < puzzles.len() {
            replies.push(self.failure(finished)?);
        }
        Ok(replies)
    }

    fn whole_replies(
        &self,
        puzzles: &[Puzzle],
        text: &str,
        finished: &Finished,
    ) -> Result<Vec<Reply>, RunError> {
        let lines: Vec<&str> = text
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty())
            .collect();
        let numbers: Vec<Reply> = lines
            .iter()
            .map(|line| Reply::of_answer(line))
            .filter(|reply| matches!(reply, Reply::Number(_)))
            .collect();
        let ended_well = finished.ending == Ending::Success;
        if ended_well
            && !numbers.is_empty()
            && (numbers.len() == puzzles.len() || puzzles.len() == 1)
        {
            self.printed_extra
                .set(self.printed_extra() || lines.len() > puzzles.len());
            return Ok(numbers[numbers.len() - puzzles.len()..].to_vec());
        }
        if let [_] = puzzles {
            return Ok(vec![if ended_well {
                Reply::of_answer(lines.last().unwrap_or(&"no answer"))
            } else {
                self.failure(finished)?
            }]);
        }
        // Its output may have been buffered, so it does not show which grid is to blame.
        let mut replies = Vec::new();
        for puzzle in puzzles {
            replies.push(self.ask(std::slice::from_ref(puzzle))?.remove(0));
            if matches!(replies.last(), Some(Reply::Crash(_) | Reply::Timeout)) {
                return Ok(replies);
            }
        }
        // If no grid fails alone, it is the run of several that the program cannot take.
        if finished.ending != Ending::OutOfTime && (!ended_well || numbers.len() < puzzles.len()) {
            replies.pop();
            replies.push(if ended_well {
                Reply::Other("no answer".to_owned())
            } else {
                self.failure(finished)?
            });
        }
        Ok(replies)
    }

    fn crash(&self, finished: &Finished) -> Crash {
        let mut crash = Crash::read(finished, self.solution.as_ref());
        crash.cause = crash
            .cause
            .or_else(|| self.folder.denial_in(&crash.message).map(Cause::Denied));
        crash
    }

    /// The reply of a process that ended without answering, unless this machine is to blame.
    fn failure(&self, finished: &Finished) -> Result<Reply, BuildError> {
        if finished.ending == Ending::OutOfTime {
            return Ok(Reply::Timeout);
        }
        let crash = self.crash(finished);
        crash.lack.map_or(Ok(Reply::Crash(crash.message)), Err)
    }

    fn loading_error(&self, finished: &Finished) -> BuildError {
        if finished.ending == Ending::OutOfTime {
            return Obstacle::LoadingTooSlow.into();
        }
        let crash = self.crash(finished);
        if let Some(lack) = crash.lack {
            return lack;
        }
        if let Some(Cause::Denied(denial)) = crash.cause {
            return BuildError::from(Obstacle::Denied(denial)).with_details(&crash.message);
        }
        match &self.solution {
            Some(solution) => solution.traced(solution.loading_error(&crash.message)),
            None => BuildError::loading(&crash.message),
        }
    }

    /// Whether it is a Python solution that is right on this grid when `/` rounds down.
    fn needs_python2_division(&self, puzzle: &Puzzle) -> Result<bool, RunError> {
        if !self
            .solution
            .as_ref()
            .is_some_and(|it| it.language.has_python_loader && it.text.contains('/'))
        {
            return Ok(false);
        }
        let (finished, text) = self.run(slice::from_ref(puzzle), Purpose::Python2Division)?;
        Ok(self
            .replies(slice::from_ref(puzzle), &text, &finished)
            .is_ok_and(|replies| replies[0].solves(puzzle)))
    }

    /// What the sanitizers make of a crash, under a judge that runs C and C++ without them.
    fn sanitized_crash(&self, puzzle: &Puzzle) -> Result<Option<Crash>, RunError> {
        let Some(solution) = &self.solution else {
            return Ok(None);
        };
        let Build::C(compiler) = &solution.language.build else {
            return Ok(None);
        };
        if self.built.sanitizers != Sanitizers::Unwanted
            || !c_family::build_sanitized(&self.folder, solution, compiler)?
        {
            return Ok(None);
        }
        let (finished, _) = self.run(slice::from_ref(puzzle), Purpose::Sanitizing)?;
        Ok(Some(self.crash(&finished)).filter(|crash| crash.line.is_some()))
    }
}

/// A command will run in the temporary folder, where the paths that it names must still work.
fn anchored(words: &[OsString]) -> io::Result<Vec<OsString>> {
    let is_path = |at: usize, word: &OsStr| {
        Path::new(word).exists() && (at > 0 || word.to_string_lossy().contains(path::is_separator))
    };
    let anchor = |(at, word): (usize, &OsString)| {
        if is_path(at, word) {
            path::absolute(word).map(Into::into)
        } else {
            Ok(word.clone())
        }
    };
    words.iter().enumerate().map(anchor).collect()
}

/// What a whole program printed, less the line that was taken as its answer.
fn without_answer(text: &str, answer: &Reply) -> String {
    let mut lines: Vec<&str> = text.split_inclusive('\n').collect();
    if let Some(at) = lines
        .iter()
        .rposition(|line| Reply::of_answer(line.trim()) == *answer)
    {
        lines.remove(at);
    }
    lines.concat()
}

impl Runner for Program<'_> {
    fn ask(&self, puzzles: &[Puzzle]) -> Result<Vec<Reply>, RunError> {
        let (finished, text) = self.run(puzzles, Purpose::Answers)?;
        self.replies(puzzles, &text, &finished)
    }

    fn observe(&self, puzzle: &Puzzle) -> Result<Observation, RunError> {
        let puzzles = slice::from_ref(puzzle);
        let (finished, text) = self.run(puzzles, Purpose::Observing)?;
        let mut seen = Observation::new(self.replies(puzzles, &text, &finished)?.remove(0));
        seen.output = if self.is_whole {
            without_answer(&text, &seen.reply)
        } else {
            finished.stdout.clone()
        };

        if matches!(seen.reply, Reply::Crash(_)) {
            let crash = self.crash(&finished);
            seen.output += &crash.printed;
            let crash = self.sanitized_crash(puzzle)?.unwrap_or(crash);
            (seen.reply, seen.line, seen.cause) =
                (Reply::Crash(crash.message), crash.line, crash.cause);
        } else {
            seen.output += &finished.stderr;
        }
        if seen.output.len() > Observation::MAX_OUTPUT {
            seen.output
                .truncate(seen.output.floor_char_boundary(Observation::MAX_OUTPUT));
            // So much printing may itself have taken the time.
            if seen.reply == Reply::Timeout && !self.is_whole {
                seen.reply = self.ask(puzzles)?.remove(0);
            }
        }

        if seen.reply.solves(puzzle) {
            return Ok(seen);
        }
        if self.needs_python2_division(puzzle)? {
            seen.cause = Some(Cause::Python2Division);
        } else if let Reply::Other(answer) = &seen.reply {
            seen.cause = Cause::of_answer(answer);
        } else if seen.cause.is_none() && self.built.missing_return.is_some() {
            (seen.cause, seen.line) = (Some(Cause::MissingReturn), self.built.missing_return);
        }
        // It may have caught the error, and printed it.
        seen.cause = seen
            .cause
            .or_else(|| self.folder.denial_in(&seen.output).map(Cause::Denied));
        Ok(seen)
    }

    fn watch(&self, puzzle: &Puzzle) -> Result<Option<Watched>, RunError> {
        let language = self.solution.as_ref().map(|solution| solution.language);
        if !language.is_some_and(|language| language.has_python_loader) {
            return Ok(None);
        }
        let (_, text) = self.run(slice::from_ref(puzzle), Purpose::Watching)?;
        Ok(Watched::read(&text))
    }

    fn caveats(&self) -> Vec<Caveat> {
        let mut caveats = Vec::new();
        if let Some(line) = self.failed_test.get() {
            caveats.push(Caveat::OwnTestFails { line });
        }
        if self.built.sanitizers == Sanitizers::Missing {
            caveats.push(Caveat::NoSanitizers);
        }
        if matches!(self.folder.trust(), Trust::Unconfined) {
            caveats.push(Caveat::Unconfined);
        }
        caveats
    }

    /// A whole program has one time limit for a run, so it gets large grids singly.
    fn batch_limit(&self) -> BatchLimit {
        match self.judge {
            Judge::Spoj => BatchLimit {
                grids: 5,
                cells: 20_000,
            },
            _ if self.is_whole => BatchLimit {
                grids: 100,
                cells: 20_000,
            },
            _ => BatchLimit {
                grids: 2000,
                cells: 300_000,
            },
        }
    }

    fn elapsed(&self) -> Duration {
        self.built_at.elapsed()
    }
}
