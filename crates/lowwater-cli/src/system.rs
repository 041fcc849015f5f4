//! All that differs between Unix and Windows. Each has the same items:
//!
//! - `END_OF_INPUT`, the keys that end what is typed;
//! - `catch_interrupts`, after which Ctrl-C ends the program at once if `is_immediate` is set, and
//!   otherwise only stores a number other than 0 in `caught`;
//! - `end_by`, which ends the program as that interrupt would have;
//! - `standard_input`. Where that was redirected from a file, it can be read in any order;
//! - `split_command`, which makes words of a command line, or `None` if a quote is not closed.

#[cfg(unix)]
pub(crate) use unix::*;
#[cfg(windows)]
pub(crate) use windows::*;

const STANDARD_INPUT: &str = "standard input";

#[cfg(unix)]
mod unix {
    use std::io;
    use std::os::fd::AsFd;
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, AtomicUsize};

    use lowwater_io::Input;
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
    use signal_hook::flag;

    pub(crate) const END_OF_INPUT: &str = "Ctrl-D";

    pub(crate) fn catch_interrupts(
        is_immediate: Arc<AtomicBool>,
        caught: Arc<AtomicUsize>,
    ) -> io::Result<()> {
        for signal in [SIGINT, SIGTERM, SIGHUP] {
            flag::register_conditional_default(signal, Arc::clone(&is_immediate))?;
            flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
        }
        // With this caught, a write past the limit on file size fails as one on a full disk does.
        flag::register(SIGXFSZ, Arc::default()).map(drop)
    }

    pub(crate) fn end_by(signal: usize) {
        signal_hook::low_level::emulate_default_handler(signal as i32).ok();
    }

    pub(crate) fn standard_input() -> io::Result<Input> {
        Input::file(
            super::STANDARD_INPUT,
            io::stdin().as_fd().try_clone_to_owned()?.into(),
        )
    }

    pub(crate) fn split_command(line: &str) -> Option<Vec<String>> {
        shlex::split(line)
    }
}

#[cfg(windows)]
mod windows {
    use std::io;
    use std::os::windows::io::AsHandle;
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

    use lowwater_io::Input;

    pub(crate) const END_OF_INPUT: &str = "Ctrl-Z and Enter";
    /// `STATUS_CONTROL_C_EXIT`, with which Windows itself ends a program on Ctrl-C.
    const INTERRUPTED: u32 = 0xC000_013A;

    pub(crate) fn catch_interrupts(
        is_immediate: Arc<AtomicBool>,
        caught: Arc<AtomicUsize>,
    ) -> io::Result<()> {
        let on_interrupt = move || {
            caught.store(1, Ordering::SeqCst);
            if is_immediate.load(Ordering::SeqCst) {
                end_by(1);
            }
        };
        ctrlc::set_handler(on_interrupt).map_err(io::Error::other)
    }

    pub(crate) fn end_by(_: usize) {
        std::process::exit(INTERRUPTED.cast_signed());
    }

    pub(crate) fn standard_input() -> io::Result<Input> {
        // A pipe describes itself as a file here, and only `Stdin` gives a console's text as UTF-8.
        if winapi_util::file::typ(winapi_util::HandleRef::stdin())?.is_disk() {
            Input::file(
                super::STANDARD_INPUT,
                io::stdin().as_handle().try_clone_to_owned()?.into(),
            )
        } else {
            Ok(Input::reader(super::STANDARD_INPUT, io::stdin()))
        }
    }

    /// A backslash is part of a path here, and escapes nothing.
    pub(crate) fn split_command(line: &str) -> Option<Vec<String>> {
        // No argument can hold a null, so that can stand in for it.
        let words = shlex::split(&line.replace('\\', "\0"))?;
        Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
    }
}
