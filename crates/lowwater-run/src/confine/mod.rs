//! Keeping a compiler or a solution from harming its user.
//!
//! `grants.rs` decides which files a process may use, and `system` has the kernel enforce that. Where
//! the system cannot, [`apply`] fails: nothing runs unconfined by accident.

mod grants;
#[cfg(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
))]
mod linux;
#[cfg(not(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
)))]
mod unsupported;

use std::sync::LazyLock;

pub(crate) use grants::{Grants, folder_of, parts_of_prefix};
use lowwater_tutor::judge::Denial;
pub(crate) use system::{UsageWatch, apply};

#[cfg(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
))]
use self::linux as system;
#[cfg(not(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
)))]
use self::unsupported as system;

/// What a solution and its compiler may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rights {
    /// They may read the system and their toolchain, and write only their own folder. They have no
    /// network, and cannot signal other processes or outlive the check.
    Confined,
    /// They may do whatever the user may.
    Unconfined,
}

impl Rights {
    /// The least that this system can give.
    pub fn least() -> Self {
        if Self::why_not_confined().is_none() {
            Self::Confined
        } else {
            Self::Unconfined
        }
    }

    /// Why this system cannot confine, and where that can be done. `None` if it can.
    pub fn why_not_confined() -> Option<&'static str> {
        static REASON: LazyLock<Option<&str>> = LazyLock::new(system::why_not_confined);
        *REASON
    }
}

/// The kinds of confined process.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// It runs none of the solution's code, and may start the other programs of its toolchain.
    Compiler,
    /// It stays one process.
    Solution,
}

/// Each kind of refusal has an error number of its own, which the languages word like this.
const DENIALS: &[(Denial, &[&str])] = &[
    (
        Denial::File,
        &["permission denied", "accessdeniedexception", "eacces"],
    ),
    (
        Denial::Network,
        &[
            "network is down",
            "enetdown",
            "failure in name resolution",
            "unknownhostexception",
            "eai_again",
        ],
    ),
    (
        Denial::Process,
        &[
            "resource temporarily unavailable",
            "eagain",
            "can't start new thread",
        ],
    ),
    (Denial::Other, &["function not implemented", "enosys"]),
];

/// What a confined process was denied, if its message tells.
pub(crate) fn denial_in(message: &str) -> Option<Denial> {
    let message = message.to_lowercase();
    let found = DENIALS
        .iter()
        .find(|(_, phrases)| phrases.iter().any(|phrase| message.contains(phrase)));
    found.map(|&(denial, _)| denial)
}
