//! A report as a web page shows it: with no commands or flags, and with a browser's own limits.

use super::block::Block;
use super::diagnosis::{diagnosis, grid_count};
use crate::judge::build_error::{BuildError, Obstacle};
use crate::judge::cause::Cause;
use crate::judge::judging::Judging;
use crate::judge::outcome::{Reply, Report};
use crate::judge::recognise::extension_of;
use crate::judge::rules::MAX_GAIN;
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

/// A recursion along a route of this many cells fits in any browser's stack.
const SHORT_ROUTE: usize = 20;

impl Report {
    /// Whether the solution's only failure is a recursion too deep for a browser. One that never
    /// ends would have been shrunk to a small grid.
    pub fn is_too_deep_for_browser(&self, judging: &Judging) -> bool {
        self.failure.as_ref().is_some_and(|failure| {
            let route = failure.puzzle.rows() + failure.puzzle.cols() - 1;
            judging.grid.is_none() && route > SHORT_ROUTE && overflowed_stack(&failure.reply)
        })
    }

    /// As [`blocks`](Self::blocks), for a solution that ran in a browser. The command that opens
    /// the lesson is left out, since the page has the lesson itself.
    pub fn page_blocks(&self, judging: &Judging, language: Language) -> Vec<Block> {
        if self.is_too_deep_for_browser(judging) {
            let headline = Block::Headline {
                accepted: false,
                verdict: say!(language, PageUndecided),
                text: say!(language, PageTooDeep, grid_count(self.passed, language)),
            };
            return vec![headline, Block::plain(say!(language, PageSmallerStack))];
        }
        let worked_out = say!(language, ReportWorkedOut);
        let mut blocks = self.blocks(judging, language);
        blocks
            .retain(|block| !matches!(block, Block::Command { title, .. } if *title == worked_out));
        if let Some(failure) = &self.failure {
            let causes = diagnosis(failure, judging.grid.is_some(), language);
            put_causes_first(&mut blocks, &causes);
        }
        for block in &mut blocks {
            if let Block::Paragraph { text, .. } | Block::Note { text } = block {
                for (with_flag, without) in WITHOUT_FLAGS {
                    *text =
                        text.replace(&language.say(with_flag, &[]), &language.say(without, &[]));
                }
            }
        }
        if judging.grid.is_some_and(|grid| !judging.judge.allows(grid)) {
            let longest = *judging.judge.sides().end();
            blocks.insert(
                1,
                Block::plain(say!(language, PageOutsideLimits, longest, MAX_GAIN)),
            );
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

/// A terminal shows the end of a report, and a page its beginning. So there the cause comes before the tables.
fn put_causes_first(blocks: &mut [Block], diagnosis: &[Block]) {
    let rank = |block: &Block| match block {
        Block::Headline { .. } | Block::Answers { .. } => 0,
        Block::Paragraph { lead: Some(_), .. } if diagnosis.contains(block) => 1,
        _ => 2,
    };
    blocks.sort_by_key(rank);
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
            Obstacle::OtherLanguage { found, .. } => return needs_program(found, language),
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

/// How to check a solution in a language that a page cannot run.
fn needs_program(name: &str, language: Language) -> Vec<Block> {
    let check = match extension_of(name) {
        Some(extension) => Block::Command {
            title: say!(language, PageCheckFile),
            text: format!("lowwater check solution.{extension}"),
        },
        None => Block::Command {
            title: say!(language, PageCheckCommand, name),
            text: "lowwater check --run 'COMMAND'".to_owned(),
        },
    };
    vec![
        Block::Headline {
            accepted: false,
            verdict: say!(language, PageNeedsProgram, name),
            text: say!(language, PageNeedsProgramBecause),
        },
        Block::Command {
            title: say!(language, PageInstall),
            text: "cargo install --locked --path crates/lowwater-cli".to_owned(),
        },
        check,
    ]
}
