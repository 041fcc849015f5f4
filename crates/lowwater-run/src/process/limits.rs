//! What a child process may use, and how it can end.

use std::time::Duration;

use lowwater_tutor::judge::Cause;

/// The heap and the threads' stacks. Address space is left free, as virtual machines reserve much.
pub(crate) const MEMORY: u64 = 2 << 30;
pub(crate) const FILE_SIZE: u64 = 64 << 20;

pub(crate) struct Limits {
    /// A backstop for the case that this process is killed outright.
    pub(crate) cpu: Duration,
    /// False under the sanitizers, which map terabytes and so must keep to [`MEMORY`] themselves.
    pub(crate) memory: bool,
    /// The process cannot raise them.
    #[cfg_attr(windows, expect(dead_code, reason = "a job's limits are always hard"))]
    pub(crate) are_hard: bool,
}

/// How a process ended.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Ending {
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
    pub(crate) fn too_much_output() -> Self {
        Self::Fault {
            description: format!("it wrote more than the limit of {} MiB", FILE_SIZE >> 20),
            cause: None,
        }
    }
}
