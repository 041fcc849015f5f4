//! Running one child process within limits, and leaving nothing of it behind.
//!
//! All that differs between Unix and Windows is in `system`, which has the same items on each:
//!
//! - `PROGRAM`, the name of what a compiler makes, and `LINK_FLAGS` for a compiler of C or C++;
//! - `tool`, which takes a tool's usual name on Unix, and gives its name here;
//! - `Group`, a child within limits, with all the processes that it starts. Dropping it kills them all;
//! - `ending`, which tells how a child ended.

pub(crate) mod environment;
pub(crate) mod limits;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
pub(crate) mod system;

use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use limits::{Ending, Limits};
use lowwater_tutor::judge::{Observation, Obstacle, RunError};
use system::Group;

/// How much of each output is kept, at each end.
const KEPT: usize = Observation::MAX_OUTPUT;

pub(crate) struct Finished {
    pub(crate) ending: Ending,
    /// Empty unless the command had it piped.
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

/// Runs `command` in a group of processes of its own, until it ends or `poll` gives the reason to end it.
/// `poll` is called every few milliseconds, with the child's process number.
pub(crate) fn run(
    mut command: Command,
    limits: &Limits,
    mut poll: impl FnMut(u32) -> Result<Option<Ending>, RunError>,
) -> Result<Finished, RunError> {
    let program = command.get_program().to_string_lossy().into_owned();
    let cannot_start = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound => Obstacle::NotFound {
            program: program.clone(),
        },
        _ => Obstacle::CannotStart {
            program: program.clone(),
            reason: error.to_string(),
        },
    };
    command.stderr(Stdio::piped());
    let mut group = Group::spawn(command, limits).map_err(cannot_start)?;
    let (stdout, stderr) = group.take_pipes();
    let stdout = stdout.map(Drain::start).transpose()?;
    let stderr = stderr.map(Drain::start).transpose()?;

    let began = Instant::now();
    let mut forced_ending = None;
    while !group.has_ended()? {
        forced_ending = poll(group.id())?;
        if forced_ending.is_some() {
            break;
        }
        thread::sleep(
            (began.elapsed() / 16).clamp(Duration::from_micros(200), Duration::from_millis(5)),
        );
    }
    let status = group.kill()?;
    let ending = match forced_ending {
        Some(ending) => ending,
        None => system::ending(status).map_err(cannot_start)?,
    };
    Ok(Finished {
        ending,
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
        // An unconfined process that left the group may hold the pipe open for ever.
        let patience = Instant::now() + Duration::from_secs(1);
        while !self.thread.is_finished() && Instant::now() < patience {
            thread::sleep(Duration::from_micros(100));
        }
        String::from_utf8_lossy(&self.kept.lock().unwrap_or_else(PoisonError::into_inner))
            .replace("\r\n", "\n")
    }
}
