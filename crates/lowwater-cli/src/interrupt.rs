//! Putting off Ctrl-C until temporary files and child processes are cleared away.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use crate::system;

/// The signal that arrived, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
/// Whether a signal ends the process at once.
static IS_IMMEDIATE: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static IS_REGISTERED: AtomicBool = AtomicBool::new(false);
/// How many calls of `defer` have not been ended. A report may be saved while other checks run.
static DEFERRALS: AtomicUsize = AtomicUsize::new(0);

/// From now on a signal only sets a flag, which long work must poll through `requested`.
pub(crate) fn defer() -> io::Result<()> {
    DEFERRALS.fetch_add(1, Ordering::SeqCst);
    IS_IMMEDIATE.store(false, Ordering::SeqCst);
    if IS_REGISTERED.swap(true, Ordering::SeqCst) {
        return Ok(());
    }
    system::catch_interrupts(Arc::clone(&IS_IMMEDIATE), Arc::clone(&SIGNAL))
}

/// Ends one `defer`. After the last there is nothing to clear away, so a signal ends the process at once again.
pub(crate) fn stop_deferring() {
    if DEFERRALS.fetch_sub(1, Ordering::SeqCst) == 1 {
        IS_IMMEDIATE.store(true, Ordering::SeqCst);
        resume();
    }
}

pub(crate) fn requested() -> bool {
    SIGNAL.load(Ordering::Relaxed) != 0
}

/// Lets a deferred signal end the process, as the shell expects it to.
pub(crate) fn resume() {
    if requested() {
        crate::console::error(&anyhow::anyhow!(
            "interrupted; no file was left half written"
        ));
        system::end_by(SIGNAL.load(Ordering::Relaxed));
    }
}
