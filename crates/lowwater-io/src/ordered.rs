//! Threads that prepare pieces of work side by side, and hand them to one consumer in order.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use lowwater_base::Error;

use crate::Options;

/// What the threads share.
struct Shared<C> {
    state: Mutex<State<C>>,
    changed: Condvar,
}

struct State<C> {
    consumer: C,
    /// The piece that may use the consumer now.
    turn: usize,
    failure: Option<Error>,
}

impl<C> Shared<C> {
    fn lock(&self) -> MutexGuard<'_, State<C>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn fail(&self, error: Error) {
        self.lock().failure.get_or_insert(error);
        self.changed.notify_all();
    }
}

/// One piece's right to the consumer. It must be used, unless the piece fails.
pub(crate) struct Turn<'a, C> {
    shared: &'a Shared<C>,
    piece: usize,
}

impl<C> Turn<'_, C> {
    /// Waits until all the pieces before are consumed, and then runs `consume` alone.
    pub(crate) fn take(
        self,
        consume: impl FnOnce(&mut C) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let must_wait = |state: &mut State<C>| state.turn != self.piece && state.failure.is_none();
        let waited = self
            .shared
            .changed
            .wait_while(self.shared.lock(), must_wait);
        let mut state = waited.unwrap_or_else(PoisonError::into_inner);
        if state.failure.is_some() {
            return Err(lowwater::Error::Stopped.into());
        }
        consume(&mut state.consumer)?;
        state.turn += 1;
        self.shared.changed.notify_all();
        Ok(())
    }
}

/// Should a thread panic, the others must not wait for its turn.
struct PanicGuard<'a, C>(&'a Shared<C>);

impl<C> Drop for PanicGuard<'_, C> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.fail(lowwater::Error::Stopped.into());
        }
    }
}

/// Runs `prepare` on pieces `0..count`. Each thread has a `scratch` of its own. The first failure
/// stops them all.
pub(crate) fn for_each<C: Send, S>(
    count: usize,
    options: &Options,
    consumer: C,
    scratch: impl Fn() -> S + Sync,
    prepare: impl Fn(usize, &mut S, Turn<'_, C>) -> Result<(), Error> + Sync,
) -> Result<(), Error> {
    let shared = Shared {
        state: Mutex::new(State {
            consumer,
            turn: 0,
            failure: None,
        }),
        changed: Condvar::new(),
    };
    let next_piece = AtomicUsize::new(0);
    let work = || {
        let _guard = PanicGuard(&shared);
        let mut scratch = scratch();
        loop {
            let piece = next_piece.fetch_add(1, Ordering::Relaxed);
            if piece >= count {
                return;
            }
            if let Err(error) = prepare(
                piece,
                &mut scratch,
                Turn {
                    shared: &shared,
                    piece,
                },
            ) {
                return shared.fail(error);
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..options.thread_count().min(count) {
            // If the system refuses a thread, the others do its share.
            thread::Builder::new().spawn_scoped(scope, work).ok();
        }
        work();
    });
    let failure = shared.lock().failure.take();
    failure.map_or(Ok(()), Err)
}
