//! A progress bar that appears on a terminal once the work has taken a second.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::interrupt;

const DELAY: Duration = Duration::from_secs(1);
const STEPS: u64 = 1000;

#[derive(Clone)]
pub(crate) struct Progress(Arc<Shared>);

struct Shared {
    /// `None` if standard error is no terminal.
    began: Option<Instant>,
    bar: OnceLock<ProgressBar>,
}

impl Progress {
    pub(crate) fn new() -> Self {
        Self(Arc::new(Shared {
            began: io::stderr().is_terminal().then(Instant::now),
            bar: OnceLock::new(),
        }))
    }

    /// Shows that the fraction `done` of a stage is done, and says whether to go on.
    pub(crate) fn show(&self, stage: &'static str, done: f64) -> ControlFlow<()> {
        if self.0.began.is_some_and(|began| began.elapsed() >= DELAY) {
            let bar = self.0.bar.get_or_init(|| {
                let style = ProgressStyle::with_template("{spinner} {msg} {bar:30} {percent}%")
                    .expect("the template is valid");
                ProgressBar::new(STEPS).with_style(style)
            });
            if bar.message() != stage {
                bar.set_message(stage);
            }
            bar.set_position((done * STEPS as f64) as u64);
        }
        if interrupt::requested() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    /// A watch for the libraries that shows one stage.
    pub(crate) fn stage(
        &self,
        stage: &'static str,
    ) -> impl Fn(f64) -> ControlFlow<()> + Send + Sync + 'static {
        let progress = self.clone();
        move |done| progress.show(stage, done)
    }

    /// Hides the bar while `print` runs.
    pub(crate) fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        match self.0.bar.get() {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    /// Takes the bar away, before anything is printed.
    pub(crate) fn clear(&self) {
        self.0.bar.get().inspect(|bar| bar.finish_and_clear());
    }
}
