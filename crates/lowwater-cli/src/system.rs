//! All that differs between Unix and Windows. Each has the same items:
//!
//! - `END_OF_INPUT`, the keys that end what is typed;
//! - `STOP_SIGNALS`, those that ask the program to end;
//! - `end_on`, which makes such a signal end the program while a flag is set, and `end_by`, which ends it now;
//! - `survive_file_size_limit`, after which a write past that limit fails as one on a full disk does;
//! - `standard_input`. Where that was redirected from a file, it can be read in any order;
//! - `split_command`, which makes words of a command line, or `None` if a quote is not closed.

#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

const STANDARD_INPUT: &str = "standard input";

#[cfg(unix)]
mod unix {
    use std::io;
    use std::os::fd::AsFd;
    use std::sync::Arc;
    use std::sync::atomic::AtomicBool;

    use lowwater_io::Input;
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};

    pub const END_OF_INPUT: &str = "Ctrl-D";
    pub const STOP_SIGNALS: &[i32] = &[SIGINT, SIGTERM, SIGHUP];

    pub fn end_on(signal: i32, flag: Arc<AtomicBool>) -> io::Result<()> {
        signal_hook::flag::register_conditional_default(signal, flag).map(drop)
    }

    pub fn end_by(signal: i32) {
        signal_hook::low_level::emulate_default_handler(signal).ok();
    }

    pub fn survive_file_size_limit() -> io::Result<()> {
        signal_hook::flag::register(SIGXFSZ, Arc::default()).map(drop)
    }

    pub fn standard_input() -> io::Result<Input> {
        Input::file(super::STANDARD_INPUT, io::stdin().as_fd().try_clone_to_owned()?.into())
    }

    pub fn split_command(line: &str) -> Option<Vec<String>> {
        shlex::split(line)
    }
}

#[cfg(windows)]
mod windows {
    use std::io;
    use std::os::windows::io::AsHandle;
    use std::sync::Arc;
    use std::sync::atomic::AtomicBool;

    use lowwater_io::Input;
    use signal_hook::consts::{SIGINT, SIGTERM};

    pub const END_OF_INPUT: &str = "Ctrl-Z and Enter";
    pub const STOP_SIGNALS: &[i32] = &[SIGINT, SIGTERM];
    /// `STATUS_CONTROL_C_EXIT`, with which Windows itself ends a program on Ctrl-C.
    const INTERRUPTED: i32 = 0xC000_013A_u32.cast_signed();

    pub fn end_on(signal: i32, flag: Arc<AtomicBool>) -> io::Result<()> {
        signal_hook::flag::register_conditional_shutdown(signal, INTERRUPTED, flag).map(drop)
    }

    pub fn end_by(_: i32) {
        std::process::exit(INTERRUPTED);
    }

    /// Windows has no such limit.
    pub fn survive_file_size_limit() -> io::Result<()> {
        Ok(())
    }

    pub fn standard_input() -> io::Result<Input> {
        // A pipe describes itself as a file here, and only `Stdin` gives a console's text as UTF-8.
        if winapi_util::file::typ(winapi_util::HandleRef::stdin())?.is_disk() {
            Input::file(super::STANDARD_INPUT, io::stdin().as_handle().try_clone_to_owned()?.into())
        } else {
            Ok(Input::reader(super::STANDARD_INPUT, io::stdin()))
        }
    }

    /// A backslash is part of a path here, and escapes nothing.
    pub fn split_command(line: &str) -> Option<Vec<String>> {
        // No argument can hold a null, so that can stand in for it.
        let words = shlex::split(&line.replace('\\', "\0"))?;
        Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
    }
}
