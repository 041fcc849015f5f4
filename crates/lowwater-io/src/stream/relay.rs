//! Threads that prepare pieces of work side by side, and hand them over in order.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Condvar, Mutex, PoisonError};
use std::thread;

use crate::Error;

/// What `prepare` calls to wait for its turn. The function that it passes then runs alone, after
/// those of all the pieces before.
pub(super) type InTurn<'a, C> = &'a mut dyn FnMut(&mut dyn FnMut(&mut C) -> Result<(), Error>) -> Result<(), Error>;

struct Baton<C> {
    consumer: C,
    turn: usize,
    failure: Option<Error>,
}

/// Runs `prepare` on pieces `0..count`. Each thread has a `scratch` of its own. The first failure
/// stops them all.
pub(super) fn relay<C: Send, S>(
    count: usize,
    threads: usize,
    consumer: C,
    scratch: impl Fn() -> S + Sync,
    prepare: impl Fn(usize, &mut S, InTurn<'_, C>) -> Result<(), Error> + Sync,
) -> Result<(), Error> {
    let (next, moved) = (AtomicUsize::new(0), Condvar::new());
    let baton = Mutex::new(Baton { consumer, turn: 0, failure: None });
    let work = || {
        let mut scratch = scratch();
        // Should this thread panic, the others must not wait for its turn.
        let mut guard = Failing { baton: &baton, moved: &moved, error: Some(lowwater::Error::Stopped.into()) };
        let pieces = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&piece| piece < count);
        let mut run = |piece| {
            prepare(piece, &mut scratch, &mut |consume| {
                let held = baton.lock().unwrap_or_else(PoisonError::into_inner);
                let waiting = |baton: &mut Baton<C>| baton.turn != piece && baton.failure.is_none();
                let mut held = moved.wait_while(held, waiting).unwrap_or_else(PoisonError::into_inner);
                if held.failure.is_some() {
                    return Err(lowwater::Error::Stopped.into());
                }
                consume(&mut held.consumer)?;
                held.turn += 1;
                moved.notify_all();
                Ok(())
            })
        };
        guard.error = { pieces }.try_for_each(&mut run).err();
    };
    thread::scope(|scope| {
        for _ in 1..threads.min(count) {
            // If the system refuses a thread, the others do its share.
            thread::Builder::new().spawn_scoped(scope, work).ok();
        }
        work();
    });
    baton.into_inner().unwrap_or_else(PoisonError::into_inner).failure.map_or(Ok(()), Err)
}

struct Failing<'a, C> {
    baton: &'a Mutex<Baton<C>>,
    moved: &'a Condvar,
    error: Option<Error>,
}

impl<C> Drop for Failing<'_, C> {
    fn drop(&mut self) {
        if let Some(error) = self.error.take() {
            self.baton.lock().unwrap_or_else(PoisonError::into_inner).failure.get_or_insert(error);
            self.moved.notify_all();
        }
    }
}
