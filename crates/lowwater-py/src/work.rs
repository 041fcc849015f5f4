//! Working without the GIL, and turning failures into Python's exceptions.

use std::fmt::Display;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use lowwater_io::ErrorKind;
use pyo3::exceptions::{PyMemoryError, PyRuntimeError, PyValueError};
use pyo3::prelude::*;

/// Taking the GIL back may mean waiting for another thread, so it is done only this often.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

pub fn value_error(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

pub fn refusal(error: impl Into<lowwater_io::Error>) -> PyErr {
    let error = error.into();
    match error.kind() {
        ErrorKind::Io(kind) => std::io::Error::new(*kind, error.to_string()).into(),
        ErrorKind::Solver(lowwater::Error::OutOfMemory { .. }) => PyMemoryError::new_err(error.to_string()),
        _ => value_error(error),
    }
}

/// Lets Python's signal handlers run during long work, and keeps what they raise.
#[derive(Clone, Default)]
pub struct Signals(Arc<Mutex<(Option<Instant>, Option<PyErr>)>>);

impl Signals {
    pub fn poll(&self) -> ControlFlow<()> {
        let (last, raised) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if raised.is_none() && last.get_or_insert_with(Instant::now).elapsed() > SIGNAL_INTERVAL {
            *raised = Python::attach(|py| py.check_signals()).err();
            *last = Some(Instant::now());
        }
        if raised.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// Runs `work` with the GIL released. Ctrl-C stops it if it polls the signals.
pub fn detached<T: Send>(py: Python<'_>, work: impl FnOnce(&Signals) -> PyResult<T> + Send) -> PyResult<T> {
    let signals = Signals::default();
    let result = py.detach(|| catch_unwind(AssertUnwindSafe(|| work(&signals))));
    let raised = signals.0.lock().unwrap_or_else(PoisonError::into_inner).1.take();
    raised.map_or(Ok(()), Err)?;
    result.unwrap_or_else(|_| {
        Err(PyRuntimeError::new_err("lowwater met a fault of its own; please report it with this input"))
    })
}

/// One of a library's choices, by its name or by its character if it has one.
pub fn choose<T: Copy>(
    given: Option<&str>,
    keyword: &str,
    all: &[T],
    name: fn(T) -> &'static str,
    byte: fn(T) -> Option<u8>,
) -> PyResult<Option<T>> {
    let Some(given) = given else { return Ok(None) };
    let found = all
        .iter()
        .copied()
        .find(|&choice| name(choice) == given || byte(choice).is_some_and(|byte| given.as_bytes() == [byte]));
    let names: Vec<_> = all.iter().copied().map(name).collect();
    found.map(Some).ok_or_else(|| value_error(format!("{keyword} must be one of {names:?}, and not {given:?}")))
}
