//! Threads that run ahead of the reader of a text, and find the plain lines of the blocks to come.
//!
//! They only offer lines. The reader takes them where they begin at its position, and reads a line
//! by itself wherever none does. So a line inside a quoted field may well be scanned, but is never
//! taken, and neither a result nor a refusal depends on the threads.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, OnceLock, Weak};
use std::thread;

use super::plain::{Layout, PlainLines, Scanned};
use crate::Options;
use crate::text::Text;

/// How many blocks wait, beyond one for each thread.
const SPARE_BLOCKS: usize = 3;

struct Block {
    /// Where it begins in the text.
    offset: u64,
    text: Arc<String>,
    /// Some thread has begun to scan it.
    is_claimed: AtomicBool,
    scanned: OnceLock<Scanned>,
}

impl Block {
    fn new(offset: u64, text: Arc<String>) -> Arc<Self> {
        Arc::new(Self {
            offset,
            text,
            is_claimed: AtomicBool::new(false),
            scanned: OnceLock::new(),
        })
    }

    fn end(&self) -> u64 {
        self.offset + self.text.len() as u64
    }

    /// It waits if another thread is scanning.
    fn scanned(&self, layout: &Layout<'_>) -> &Scanned {
        self.scanned.get_or_init(|| layout.scan(&self.text))
    }

    fn scan_unless_claimed(&self, layout: &Layout<'_>) {
        if !self.is_claimed.swap(true, Ordering::Relaxed) {
            self.scanned(layout);
        }
    }
}

pub(super) struct Scanner<'a> {
    layout: &'a Layout<'a>,
    /// In order, from the one that the reader is in.
    blocks: VecDeque<Arc<Block>>,
    most_blocks: usize,
    /// `None` if there are no helpers.
    to_helpers: Option<Sender<Weak<Block>>>,
}

/// Lends `read` a scanner. No thread outlives the call.
pub(super) fn run<T>(
    layout: &Layout<'_>,
    options: &Options,
    read: impl FnOnce(&mut Scanner<'_>) -> T,
) -> T {
    let (sender, receiver) = channel();
    let receiver = Mutex::new(receiver);
    let help = || {
        while let Some(block) = next_block(&receiver) {
            // The reader may have passed it already.
            if let Some(block) = block.upgrade() {
                block.scan_unless_claimed(layout);
            }
        }
    };
    thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        let helpers = (1..options.thread_count())
            .filter(|_| thread::Builder::new().spawn_scoped(scope, help).is_ok())
            .count();
        read(&mut Scanner {
            layout,
            blocks: VecDeque::new(),
            most_blocks: 1 + helpers + SPARE_BLOCKS,
            to_helpers: (helpers > 0).then_some(sender),
        })
    })
}

/// `None` once the scanner is gone.
fn next_block(receiver: &Mutex<Receiver<Weak<Block>>>) -> Option<Weak<Block>> {
    receiver.lock().ok()?.recv().ok()
}

impl Scanner<'_> {
    /// Takes some plain lines from `text`, if one is next, and adds them to the count of `lines_passed`.
    pub(super) fn take(
        &mut self,
        text: &mut Text<'_>,
        lines_passed: &mut usize,
    ) -> Option<PlainLines<'_>> {
        self.keep_ahead(text);
        let first = self.blocks.front()?;
        let start = text.offset().checked_sub(first.offset)?;
        // Scanning a later block is better than waiting for this one.
        for block in &self.blocks {
            if first.scanned.get().is_some() {
                break;
            }
            block.scan_unless_claimed(self.layout);
        }
        let scanned = first.scanned(self.layout);
        let lines = scanned.lines_at(start, *lines_passed + 1, &first.text, self.layout)?;
        text.pass_rows(lines.len(), lines.bytes());
        *lines_passed += lines.len();
        Some(lines)
    }

    /// Drops the blocks that the reader has passed, and adds as many.
    fn keep_ahead(&mut self, text: &mut Text<'_>) {
        let offset = text.offset();
        while self
            .blocks
            .front()
            .is_some_and(|block| block.end() <= offset)
        {
            self.blocks.pop_front();
        }
        if self.blocks.is_empty() && !text.ahead().is_empty() {
            self.add(Block::new(offset, Arc::new(text.ahead().to_owned())));
        }
        while self.blocks.len() < self.most_blocks
            && let Some((offset, block)) = text.preview()
        {
            self.add(Block::new(offset, block));
        }
    }

    fn add(&mut self, block: Arc<Block>) {
        if let Some(to_helpers) = &self.to_helpers {
            // Should they have stopped, the reader scans the block itself.
            to_helpers.send(Arc::downgrade(&block)).ok();
        }
        self.blocks.push_back(block);
    }
}
