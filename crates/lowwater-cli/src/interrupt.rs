//! Putting off Ctrl-C until temporary files and child processes are cleared away.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};

/// The signal that arrived, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// From now on a signal only sets a flag, which long work must poll through `requested`.
pub fn defer() -> io::Result<()> {
    for signal in [SIGINT, SIGTERM, SIGHUP] {
        signal_hook::flag::register_usize(signal, Arc::clone(&SIGNAL), signal as usize)?;
    }
    // With this caught, a write past the limit on file size fails as one on a full disk does.
    signal_hook::flag::register(SIGXFSZ, Arc::default()).map(drop)
}

pub fn requested() -> bool {
    SIGNAL.load(Ordering::Relaxed) != 0
}

/// Lets a deferred signal end the process, as the shell expects it to.
pub fn resume() {
    if requested() {
        crate::console::error(&anyhow::anyhow!("interrupted; no file was left half written"));
        signal_hook::low_level::emulate_default_handler(SIGNAL.load(Ordering::Relaxed) as i32).ok();
    }
}
