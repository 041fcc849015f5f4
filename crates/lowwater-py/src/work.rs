//! Working without the GIL, while Ctrl-C can still stop the work.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

/// Taking the GIL back may mean waiting for another thread, so it is done only this often.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

/// Lets Python's signal handlers run during long work, and keeps what they raise.
#[derive(Clone, Default)]
pub(crate) struct Signals(Arc<Mutex<(Option<Instant>, Option<PyErr>)>>);

impl Signals {
    pub(crate) fn poll(&self) -> ControlFlow<()> {
        let (last, raised) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if raised.is_none() && last.get_or_insert_with(Instant::now).elapsed() > SIGNAL_INTERVAL {
            *raised = Python::attach(|py| py.check_signals()).err();
            *last = Some(Instant::now());
        }
        if raised.is_some() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}

/// Runs `work` with the GIL released. Ctrl-C stops it if it polls the signals.
pub(crate) fn detached<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&Signals) -> PyResult<T> + Send,
) -> PyResult<T> {
    let signals = Signals::default();
    let result = py.detach(|| catch_unwind(AssertUnwindSafe(|| work(&signals))));
    let raised = signals
        .0
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .1
        .take();
    raised.map_or(Ok(()), Err)?;
    result.unwrap_or_else(|_| {
        Err(PyRuntimeError::new_err(
            "lowwater met a fault of its own; please report it with this input",
        ))
    })
}
