//! Reading a crash from what a process left on standard error.

use lowwater_tutor::judge::{BuildError, Cause};

use crate::build::source_file::SourceFile;
use crate::process::Finished;
use crate::process::limits::Ending;

/// A driver writes this before an exception that it caught.
const UNCAUGHT: &str = "\nlowwater: uncaught\n";
/// How a report begins, from a sanitizer or the runtime of C++, Go or Rust. The solution's own
/// last print may come before it on the same line.
const OPENINGS: &[&str] = &[
    "=================================================================\n==",
    "AddressSanitizer:DEADLYSIGNAL",
    "terminate called",
    "panic: ",
    "fatal error: ",
    "runtime: goroutine stack exceeds",
    "runtime: out of memory",
    "memory allocation of ",
];
/// What stands further along the first line of the other reports.
const MIDDLES: &[&str] = &[
    ": runtime error: ",
    "AddressSanitizer",
    ": Assertion ",
    " panicked at ",
    " has overflowed its stack",
];
const MAX_LINES: usize = 10;
const MAX_FRAMES: usize = 3;

pub(crate) struct Crash {
    /// The gist of the report, in the words of the language's tools.
    pub(crate) message: String,
    /// What the solution itself wrote to standard error before it.
    pub(crate) printed: String,
    pub(crate) line: Option<usize>,
    pub(crate) cause: Option<Cause>,
    /// What this machine lacks, if the crash would not happen on the judge.
    pub(crate) lack: Option<BuildError>,
}

impl Crash {
    pub(crate) fn read(finished: &Finished, solution: Option<&SourceFile>) -> Self {
        let stderr = finished.stderr.as_str();
        let mut cause = None;
        let mut lack = None;
        let (printed, report, mut lines);
        if let Some(parts) = stderr.rsplit_once(UNCAUGHT) {
            (printed, report) = parts;
            let exception = report.lines().next().unwrap_or_default();
            let (type_name, message) = exception.split_once(": ").unwrap_or((exception, ""));
            cause = Cause::of_exception(type_name, message);
            lack = BuildError::of_exception(type_name, message);
            lines = report.lines().take(MAX_LINES).map(str::to_owned).collect();
        } else if let Some(at) = report_start(stderr) {
            (printed, report) = stderr.split_at(at);
            cause = Cause::of_report(report);
            lines = gist(report, solution);
        } else {
            (printed, report) = (stderr, stderr);
            let all: Vec<&str> = stderr
                .lines()
                .filter(|line| !line.trim().is_empty())
                .collect();
            lines = all[all.len().saturating_sub(MAX_LINES)..]
                .iter()
                .map(|&line| line.to_owned())
                .collect();
            // A whole program in JavaScript has no driver, and Node.js prints its exception.
            if let Some((type_name, message)) = all.iter().find_map(|line| exception(line)) {
                cause = Cause::of_exception(type_name, message);
                lack = solution.and(BuildError::of_exception(type_name, message));
            }
        }

        match &finished.ending {
            Ending::Fault {
                description,
                cause: fault,
            } => {
                lines.push(description.clone());
                cause = cause.or(fault.clone());
            }
            Ending::Failure(status) if lines.is_empty() => {
                lines.push(format!("it ended before it answered ({status})"))
            }
            _ if lines.is_empty() => lines.push("it ended before it answered".to_owned()),
            _ => {}
        }
        let message = lines
            .iter()
            .map(|line| line.chars().take(300).collect())
            .collect::<Vec<String>>()
            .join("\n");
        Self {
            message: solution
                .map_or_else(|| message.clone(), |solution| solution.renamed(&message)),
            printed: printed.to_owned(),
            line: solution.and_then(|solution| solution.line_in(report)),
            cause,
            lack,
        }
    }
}

fn report_start(stderr: &str) -> Option<usize> {
    let first = |marks: &[&str]| marks.iter().filter_map(|mark| stderr.find(mark)).min();
    match (first(OPENINGS), first(MIDDLES)) {
        (Some(opening), Some(middle)) if opening <= middle => Some(opening),
        (_, Some(middle)) => Some(
            stderr[..middle]
                .rfind('\n')
                .map_or(0, |newline| newline + 1),
        ),
        (opening, None) => opening,
    }
}

fn exception(line: &str) -> Option<(&str, &str)> {
    line.split_once(": ")
        .filter(|(type_name, _)| type_name.ends_with("Error") && !type_name.contains(' '))
}

/// A report's headline and the user's own frames, without the addresses that change from run to run.
fn gist(report: &str, solution: Option<&SourceFile>) -> Vec<String> {
    let is_padding =
        |line: &&str| line.trim_matches(['=', ' ']).is_empty() || line.ends_with("DEADLYSIGNAL");
    // After that come the frames that allocated the memory, which are not those of the crash.
    let mut rest = report
        .lines()
        .take_while(|line| !line.contains(" is located "))
        .filter(|line| !is_padding(line));
    let first = rest.next().unwrap_or_default();
    let mut lines = Vec::new();
    match first.find("AddressSanitizer") {
        Some(at) => lines.extend(first[at..].split(" on ").next().map(str::to_owned)),
        None => lines.push(first.to_owned()),
    }
    // Rust and C++ give the reason on a line of its own.
    if first.ends_with(':') || first.starts_with("terminate called after") {
        lines.extend(rest.next().map(str::to_owned));
    }
    let Some(solution) = solution else {
        return lines;
    };
    let mut numbers: Vec<usize> = [first]
        .into_iter()
        .chain(rest)
        .filter_map(|line| solution.line_in(line))
        .collect();
    numbers.dedup();
    let already_named = usize::from(solution.line_in(first).is_some());
    for number in numbers.into_iter().take(MAX_FRAMES).skip(already_named) {
        lines.push(format!("    at {}:{number}", solution.language.file));
    }
    lines
}

/// For the fuzzer: what is made of a C++ solution that failed, and left this on standard error.
#[cfg(fuzzing)]
pub fn read_crash(stderr: &str) -> lowwater_tutor::judge::Observation {
    use lowwater_tutor::judge::{Judge, Observation, Reply};

    let solution = SourceFile::of_text("a.cpp".as_ref(), "", Judge::LeetCode).ok();
    let finished = Finished {
        ending: Ending::Failure(String::new()),
        stdout: String::new(),
        stderr: stderr.into(),
    };
    let Crash {
        message,
        printed,
        line,
        cause,
        ..
    } = Crash::read(&finished, solution.as_ref());
    let mut seen = Observation::new(Reply::Crash(message));
    seen.output = printed;
    seen.line = line;
    seen.cause = cause;
    seen
}
