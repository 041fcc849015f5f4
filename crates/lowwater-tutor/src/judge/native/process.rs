//! Running one child process within limits, and leaving nothing of it behind.

use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::limits::{Ending, Limits};
use super::system::{self, Group};
use crate::error::Error;
use crate::judge::runner::Observation;

/// How much of each output is kept, at each end.
const KEPT: usize = Observation::MAX_OUTPUT;

pub(super) struct Finished {
    pub(super) ending: Ending,
    /// Empty unless the command had it piped.
    pub(super) stdout: String,
    pub(super) stderr: String,
}

/// Runs `command` in a group of processes of its own until it ends, or `is_late` says to stop waiting.
pub(super) fn run(
    mut command: Command,
    limits: &Limits,
    mut is_late: impl FnMut() -> Result<bool, Error>,
) -> Result<Finished, Error> {
    command.stderr(Stdio::piped());
    let mut group = Group::spawn(command, limits)?;
    let (stdout, stderr) = group.take_pipes();
    let (stdout, stderr) = (stdout.map(Drain::start).transpose()?, stderr.map(Drain::start).transpose()?);

    let began = Instant::now();
    let in_time = loop {
        if group.has_ended()? {
            break true;
        }
        if is_late()? {
            break false;
        }
        thread::sleep((began.elapsed() / 16).clamp(Duration::from_micros(200), Duration::from_millis(5)));
    };
    let status = group.kill()?;
    Ok(Finished {
        ending: if in_time { system::ending(status)? } else { Ending::OutOfTime },
        stdout: stdout.map(Drain::text).unwrap_or_default(),
        stderr: stderr.map(Drain::text).unwrap_or_default(),
    })
}

/// A thread that empties a pipe, and keeps both ends of what came through it.
struct Drain {
    thread: JoinHandle<()>,
    kept: Arc<Mutex<Vec<u8>>>,
}

impl Drain {
    fn start(mut pipe: impl Read + Send + 'static) -> io::Result<Self> {
        let kept = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&kept);
        let thread = thread::Builder::new().spawn(move || {
            let mut block = [0; 1 << 16];
            while let Ok(len @ 1..) = pipe.read(&mut block) {
                let mut kept = shared.lock().unwrap_or_else(PoisonError::into_inner);
                kept.extend_from_slice(&block[..len]);
                if kept.len() > 3 * KEPT {
                    let tail = kept.len() - KEPT;
                    kept.drain(KEPT..tail);
                }
            }
        })?;
        Ok(Self { thread, kept })
    }

    /// What was kept, with `\n` ending each line.
    fn text(self) -> String {
        // A process that left the group may hold the pipe open for ever.
        let patience = Instant::now() + Duration::from_secs(1);
        while !self.thread.is_finished() && Instant::now() < patience {
            thread::sleep(Duration::from_micros(100));
        }
        String::from_utf8_lossy(&self.kept.lock().unwrap_or_else(PoisonError::into_inner)).replace("\r\n", "\n")
    }
}
