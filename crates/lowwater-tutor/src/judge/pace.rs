//! Asking a solution within a time budget.
//!
//! A call of a runner cannot be cut short, and each of its grids may take nearly the time limit.
//! So batches start small, and grow only as far as the solution has shown itself quick.

use std::cell::Cell;
use std::time::Duration;

use super::outcome::Reply;
use super::runner::{BatchLimit, Observation, RunError, Runner};
use super::table::Watched;
use crate::puzzle::Puzzle;

/// How long a batch should take, at most.
const BATCH_TIME: Duration = Duration::from_secs(3);
const FIRST_BATCH: BatchLimit = BatchLimit {
    grids: 8,
    cells: 64,
};
/// A runner that takes fewer grids than this at a time is given fewer in all.
const FEW_GRIDS: usize = 100;

/// A runner, with a deadline on its clock and the size of batch that it can bear.
pub(super) struct Paced<'a> {
    runner: &'a dyn Runner,
    deadline: Cell<Duration>,
    bearable: Cell<BatchLimit>,
}

impl<'a> Paced<'a> {
    pub(super) fn new(runner: &'a dyn Runner, deadline: Duration) -> Self {
        Self {
            runner,
            deadline: Cell::new(deadline),
            bearable: Cell::new(FIRST_BATCH),
        }
    }

    pub(super) fn elapsed(&self) -> Duration {
        self.runner.elapsed()
    }

    pub(super) fn is_out_of_time(&self) -> bool {
        self.elapsed() >= self.deadline.get()
    }

    /// When a step that may take `budget` must end.
    pub(super) fn deadline_within(&self, budget: Duration) -> Duration {
        self.deadline.get().min(self.elapsed() + budget)
    }

    /// Puts the deadline off, if less than `time` is left.
    pub(super) fn allow_at_least(&self, time: Duration) {
        self.deadline
            .set(self.deadline.get().max(self.elapsed() + time));
    }

    /// It must be started again for every few grids.
    pub(super) fn is_slow_to_start(&self) -> bool {
        self.runner.batch_limit().grids < FEW_GRIDS
    }

    /// It is slow to start, or slow to answer.
    pub(super) fn is_slow_to_ask(&self) -> bool {
        self.batch_limit().grids < FEW_GRIDS
    }

    pub(super) fn batch_limit(&self) -> BatchLimit {
        let allowed = self.runner.batch_limit();
        let bearable = self.bearable.get();
        BatchLimit {
            grids: allowed.grids.min(bearable.grids).max(1),
            cells: allowed.cells.min(bearable.cells),
        }
    }

    /// As many of the first grids as one instance should be given, and at least one.
    pub(super) fn next_batch<'p>(&self, puzzles: &'p [Puzzle]) -> &'p [Puzzle] {
        let limit = self.batch_limit();
        let mut len = 1;
        let mut cells = puzzles[0].cell_count();
        while len < puzzles.len().min(limit.grids)
            && cells + puzzles[len].cell_count() <= limit.cells
        {
            cells += puzzles[len].cell_count();
            len += 1;
        }
        &puzzles[..len]
    }

    /// As [`Runner::ask`], and learns from the time that it takes.
    pub(super) fn ask(&self, puzzles: &[Puzzle]) -> Result<Vec<Reply>, RunError> {
        let started = self.elapsed();
        let replies = self.runner.ask(puzzles)?;
        let took = self.elapsed().saturating_sub(started);

        let scaled = |count: usize| {
            usize::try_from(count as u128 * BATCH_TIME.as_micros() / took.as_micros().max(1))
                .unwrap_or(usize::MAX)
        };
        let cells = puzzles
            .iter()
            .take(replies.len())
            .map(Puzzle::cell_count)
            .sum();
        let mut bearable = BatchLimit {
            grids: scaled(replies.len()),
            cells: scaled(cells),
        };
        // A short batch's time is mostly that of starting, and is no reason for smaller batches.
        if took <= BATCH_TIME {
            let before = self.bearable.get();
            bearable = BatchLimit {
                grids: bearable.grids.max(before.grids),
                cells: bearable.cells.max(before.cells),
            };
        }
        self.bearable.set(bearable);
        Ok(replies)
    }

    pub(super) fn ask_alone(&self, puzzle: &Puzzle) -> Result<Reply, RunError> {
        Ok(self.ask(std::slice::from_ref(puzzle))?.remove(0))
    }

    pub(super) fn observe(&self, puzzle: &Puzzle) -> Result<Observation, RunError> {
        self.runner.observe(puzzle)
    }

    pub(super) fn watch(&self, puzzle: &Puzzle) -> Result<Option<Watched>, RunError> {
        self.runner.watch(puzzle)
    }

    /// A reply for every grid, or `None` if the time ran out. A crash or a time-out stands for the
    /// replies after it.
    pub(super) fn ask_each(&self, puzzles: &[Puzzle]) -> Result<Option<Vec<Reply>>, RunError> {
        let mut replies = Vec::new();
        while replies.len() < puzzles.len() {
            if self.is_out_of_time() {
                return Ok(None);
            }
            replies.extend(self.ask(self.next_batch(&puzzles[replies.len()..]))?);
            if let Some(last @ (Reply::Crash(_) | Reply::Timeout)) = replies.last().cloned() {
                replies.resize(puzzles.len(), last);
            }
        }
        Ok(Some(replies))
    }

    /// Whether it was seen to be right on every grid.
    pub(super) fn solves_all(&self, puzzles: &[Puzzle]) -> Result<bool, RunError> {
        let Some(replies) = self.ask_each(puzzles)? else {
            return Ok(false);
        };
        Ok(puzzles
            .iter()
            .zip(replies)
            .all(|(puzzle, reply)| reply.solves(puzzle)))
    }
}
