//! All that differs between Unix and Windows. Each has the same items:
//!
//! - `PROGRAM`, the name of what a compiler makes, and `LINK_FLAGS` for a compiler of C or C++;
//! - `tool`, which takes a tool's usual name on Unix, and gives its name here;
//! - `Group`, a child within limits, with all the processes that it starts. Dropping it kills them all;
//! - `ending`, which tells how a child ended.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub(super) use unix::{Group, LINK_FLAGS, PROGRAM, ending, tool};
#[cfg(windows)]
pub(super) use windows::{Group, LINK_FLAGS, PROGRAM, ending, tool};
