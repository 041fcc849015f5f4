//! Reading what a solution's process left behind.

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

use rustix::process::Signal;

use super::process::Finished;
use crate::error::Error;
use crate::judge::outcome::Reply;

pub(super) fn driver_replies(count: usize, text: &str, finished: &Finished) -> Result<Vec<Reply>, Error> {
    let Some(answers) = text.strip_prefix("ready\n") else {
        let cause = if let Reply::Crash(message) = failure(finished) {
            message
        } else {
            "it was still loading when time ran out".to_owned()
        };
        return Err(Error::Unbuildable(format!("the solution could not be loaded\n{cause}")));
    };
    let mut replies: Vec<Reply> =
        answers.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n')).take(count).map(reply).collect();
    if replies.len() < count {
        replies.push(failure(finished));
    }
    Ok(replies)
}

/// A float that is whole counts, since `inf` as a sentinel makes floats of Python's integers.
pub(super) fn reply(line: &str) -> Reply {
    line.strip_suffix(".0")
        .unwrap_or(line)
        .parse()
        .map_or_else(|_| Reply::Other(line.chars().take(80).collect()), Reply::Number)
}

pub(super) fn failure(Finished { status, stderr }: &Finished) -> Reply {
    let Some(status) = status else { return Reply::Timeout };
    let lines: Vec<String> =
        stderr.lines().filter(|line| !line.trim().is_empty()).map(|line| line.chars().take(300).collect()).collect();
    let mut message = lines[lines.len().saturating_sub(10)..].to_vec();
    if message.is_empty() || status.signal().is_some() {
        message.push(describe(*status));
    }
    Reply::Crash(message.join("\n"))
}

fn describe(status: ExitStatus) -> String {
    match status.signal().and_then(Signal::from_named_raw) {
        Some(Signal::SEGV | Signal::BUS) => {
            "segmentation fault: an index out of bounds, or recursion with no end".to_owned()
        }
        Some(Signal::ABORT) => "aborted".to_owned(),
        Some(Signal::FPE) => "arithmetic fault, such as a division by zero".to_owned(),
        Some(Signal::ILL | Signal::TRAP) => {
            "illegal instruction: a function may end without returning a value".to_owned()
        }
        Some(Signal::XFSZ) => "it wrote more than the limit of 64 MiB".to_owned(),
        _ => format!("it ended before it answered ({status})"),
    }
}
