//! The limits that the kernel cannot set for one process: its threads, all of its memory, and what
//! its folder holds.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use lowwater_tutor::judge::{Cause, Denial};
use walkdir::WalkDir;

use crate::process::limits::{Ending, MEMORY};

const INTERVAL: Duration = Duration::from_millis(10);
const MAX_THREADS: u64 = 256;
/// Above [`MEMORY`], so that a runtime meets that limit first, and reports the line.
const MAX_RESIDENT: u64 = MEMORY + MEMORY / 4;
const MAX_FILES: usize = 1000;
const MAX_FOLDER_SIZE: u64 = 256 << 20;

pub(crate) struct UsageWatch<'a> {
    folder: &'a Path,
    last_look: Instant,
}

impl<'a> UsageWatch<'a> {
    pub(crate) fn new(folder: &'a Path) -> Self {
        Self {
            folder,
            last_look: Instant::now(),
        }
    }

    /// The reason to end the process, if it has passed a limit.
    pub(crate) fn excess(&mut self, pid: u32) -> Option<Ending> {
        if self.last_look.elapsed() < INTERVAL {
            return None;
        }
        self.last_look = Instant::now();

        let status = fs::read_to_string(format!("/proc/{pid}/status")).unwrap_or_default();
        let fault = |description, cause| {
            Some(Ending::Fault {
                description,
                cause: Some(cause),
            })
        };
        if field(&status, "Threads:") > MAX_THREADS {
            fault(
                format!("it started more than {MAX_THREADS} threads"),
                Cause::Denied(Denial::Process),
            )
        } else if field(&status, "VmRSS:") * 1024 > MAX_RESIDENT {
            fault(
                format!("it used more than the limit of {} GiB", MEMORY >> 30),
                Cause::OutOfMemory,
            )
        } else if self.is_folder_full() {
            let description = format!(
                "it made more than {MAX_FILES} files or {} MiB",
                MAX_FOLDER_SIZE >> 20
            );
            fault(description, Cause::Denied(Denial::DiskSpace))
        } else {
            None
        }
    }

    fn is_folder_full(&self) -> bool {
        let entries: Vec<_> = WalkDir::new(self.folder)
            .min_depth(1)
            .into_iter()
            .take(MAX_FILES + 1)
            .collect();
        let sizes = entries
            .iter()
            .flatten()
            .filter_map(|entry| entry.metadata().ok())
            .map(|metadata| metadata.len());
        entries.len() > MAX_FILES || sizes.sum::<u64>() > MAX_FOLDER_SIZE
    }
}

/// The number on a line of `/proc/PID/status`. A process that has just ended lacks some lines.
fn field(status: &str, name: &str) -> u64 {
    let value = status.lines().find_map(|line| line.strip_prefix(name));
    value
        .and_then(|value| value.split_whitespace().next()?.parse().ok())
        .unwrap_or(0)
}
