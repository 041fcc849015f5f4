//! A report as a web page shows it: with no commands or flags, and with a browser's own limits.

use super::block::Block;
use crate::judge::build_error::{BuildError, Obstacle};
use crate::judge::cause::Cause;
use crate::judge::judging::Judging;
use crate::judge::outcome::{Reply, Report};
use crate::words::catalogue as words;
use crate::words::{Language, Message, say};

/// The sentences that name a flag of the program, and what a page says instead.
const WITHOUT_FLAGS: [(Message, Message); 5] = [
    (words::ReportEachCellOnce, words::PageEachCellOnce),
    (words::ReportTooLong, words::PageTooLong),
    (words::ReportNoProof, words::PageNoProof),
    (words::ReportOnlyThisGrid, words::PageOnlyThisGrid),
    (words::ReportOutputCut, words::PageOutputCut),
];

impl Report {
    /// As [`blocks`](Self::blocks), for a solution that ran in a browser. The commands that open
    /// the lesson are left out, since the page has the lesson itself.
    pub fn page_blocks(&self, judging: &Judging, language: Language) -> Vec<Block> {
        let lesson_titles = [
            say!(language, ReportWorkedOut),
            say!(language, ReportWhyForwardFails),
        ];
        let mut blocks = self.blocks(judging, language);
        blocks.retain(
            |block| !matches!(block, Block::Command { title, .. } if lesson_titles.contains(title)),
        );
        for block in &mut blocks {
            if let Block::Paragraph { text, .. } | Block::Note { text } = block {
                for (with_flag, without) in WITHOUT_FLAGS {
                    *text =
                        text.replace(&language.say(with_flag, &[]), &language.say(without, &[]));
                }
            }
        }
        if let Some(failure) = &self.failure {
            // On a few cells, no browser is slow or shallow enough to be the cause.
            let is_large = failure.puzzle.cell_count() > 400;
            if is_large && failure.reply == Reply::Timeout {
                blocks.push(Block::Note {
                    text: say!(language, PageSlower),
                });
            }
            if is_large && overflowed_stack(&failure.reply) {
                blocks.push(Block::Note {
                    text: say!(language, PageSmallerStack),
                });
            }
        }
        blocks
    }
}

/// Read from the reply, because a browser's stack holds more calls on one run than on another, and
/// so the run that gives a failure its cause may not fail.
fn overflowed_stack(reply: &Reply) -> bool {
    let Reply::Crash(text) = reply else {
        return false;
    };
    text.split_once(": ")
        .and_then(|(name, message)| Cause::of_exception(name, message))
        == Some(Cause::StackOverflow)
}

impl BuildError {
    /// What [`text`](Self::text) says, for a solution that was loaded in a browser.
    pub fn page_blocks(&self, language: Language) -> Vec<Block> {
        let (summary, help) = match self.obstacle() {
            Obstacle::MissingLibrary { .. } | Obstacle::NeedsNewer { .. } => (
                say!(language, PageLacks),
                Some(say!(language, PageLacksHelp)),
            ),
            Obstacle::NoFunction { .. } => {
                (self.summary(language), Some(say!(language, PageKeepName)))
            }
            _ => (self.summary(language), self.help(language)),
        };
        let verdict = say!(language, PageCouldNotRun);
        let text = say!(language, PageBecause, summary);
        let mut blocks = vec![Block::Headline {
            accepted: false,
            verdict,
            text,
        }];
        if !self.details().is_empty() {
            let lines = self.details().lines().map(str::to_owned).collect();
            blocks.push(Block::Output {
                title: say!(language, ReportCrashMessage),
                lines,
            });
        }
        blocks.extend(help.map(|help| Block::led(say!(language, ReportHint), help)));
        blocks
    }
}
