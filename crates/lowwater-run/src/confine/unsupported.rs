//! Systems on which nothing can be confined.

use std::io;
use std::path::Path;
use std::process::Command;

use super::{Grants, Role};
use crate::process::limits::Ending;

pub(super) fn why_not_confined() -> Option<&'static str> {
    Some(if cfg!(windows) {
        "Windows cannot confine solutions, but Linux under WSL 2 can"
    } else {
        "this system cannot confine solutions, but Linux on x86-64 or aarch64 can"
    })
}

pub(crate) fn apply(_: &mut Command, _: Role, _: &Grants) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// No confined process ever starts here, so there is none to watch.
pub(crate) struct UsageWatch;

impl UsageWatch {
    pub(crate) fn new(_: &Path) -> Self {
        Self
    }

    pub(crate) fn excess(&mut self, _: u32) -> Option<Ending> {
        None
    }
}
