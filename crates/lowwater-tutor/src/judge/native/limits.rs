//! What a child process may use, and how it can end.

use std::time::Duration;

use crate::judge::cause::Cause;

/// The heap and the threads' stacks. Address space is left free, as virtual machines reserve much.
pub(super) const MEMORY: u64 = 2 << 30;
pub(super) const FILE_SIZE: u64 = 64 << 20;

pub(super) struct Limits {
    /// A backstop for the case that this process is killed outright.
    pub(super) cpu: Duration,
    /// False under the sanitizers, which map terabytes and so must keep to [`MEMORY`] themselves.
    pub(super) memory: bool,
}

/// How a process ended.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Success,
    /// It chose to fail, with this status.
    Failure(String),
    /// The system ended it.
    Fault {
        description: String,
        cause: Option<Cause>,
    },
    OutOfTime,
}

impl Ending {
    pub(super) fn too_much_output() -> Self {
        Self::Fault { description: format!("it wrote more than the limit of {} MiB", FILE_SIZE >> 20), cause: None }
    }
}
