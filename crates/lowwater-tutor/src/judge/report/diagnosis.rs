//! The cause of a failure in words, and what to do next when the cause is not known.

use super::block::Block;
use crate::judge::cause::Cause;
use crate::judge::outcome::{Failure, Reply, Report};
use crate::words::hints::Hint;
use crate::words::{Language, say};

impl Report {
    /// The failure's cause in a few words, which are the same for the same cause. `None` if the
    /// solution was accepted.
    pub fn summary(&self, language: Language) -> Option<String> {
        let failure = self.failure.as_ref()?;
        if let Some(mistake) = failure.mistake {
            return Some(mistake.name().to_owned());
        }
        if let Some(hint) = hint_to_show(failure) {
            return Some(language.say(hint.summary, &[]));
        }
        if let Some(cause) = &failure.cause {
            return Some(cause.summary(language));
        }
        Some(match failure.reply {
            _ if failure.is_flaky => say!(language, SummaryFlaky),
            _ if !failure.after.is_empty() => say!(language, SummaryKeepsState),
            Reply::Timeout => say!(language, SummarySlow),
            Reply::Crash(_) => say!(language, SummaryCrash),
            Reply::Number(_) | Reply::Other(_) => say!(language, SummaryUnknown),
        })
    }
}

/// A hint that is a guess from a message or an odd answer gives way to a known cause.
fn hint_to_show(failure: &Failure) -> Option<Hint> {
    match (&failure.cause, &failure.reply) {
        (None | Some(Cause::SignedOverflow), _) | (_, Reply::Number(_) | Reply::Timeout) => {
            failure.hint
        }
        _ => None,
    }
}

pub(super) fn diagnosis(failure: &Failure, is_own_grid: bool, language: Language) -> Vec<Block> {
    if failure.is_flaky {
        return vec![Block::plain(say!(language, ReportFlaky))];
    }
    if !failure.after.is_empty() {
        let advice = say!(
            language,
            ReportResetState,
            grid_count(failure.after.len(), language)
        );
        return vec![match failure.reply {
            Reply::Crash(_) => Block::plain(say!(language, ReportCrashAfterCalls)),
            _ => Block::led(say!(language, ReportKeepsState), advice),
        }];
    }

    let mut blocks = Vec::new();
    let at_line = failure.line.map(|line| say!(language, ReportAtLine, line));
    if let Some(cause) = &failure.cause {
        blocks.push(Block::led(
            at_line
                .clone()
                .unwrap_or_else(|| say!(language, ReportCause)),
            cause.explanation(language),
        ));
    }
    if let Some(mistake) = failure.mistake {
        blocks.push(Block::led(
            say!(language, ReportMistake, mistake.name()),
            mistake.explanation(language),
        ));
    }
    if let Some(hint) = hint_to_show(failure) {
        blocks.push(Block::led(
            say!(language, ReportHint),
            language.say(hint.text, &[]),
        ));
    }

    let is_explained = !blocks.is_empty();
    let mut advice = Vec::new();
    match failure.reply {
        Reply::Timeout if !is_explained => {
            if !is_own_grid {
                advice.push(say!(
                    language,
                    ReportTimeoutsBegin,
                    shape((failure.puzzle.rows(), failure.puzzle.cols()))
                ));
            }
            advice.push(say!(language, ReportEachCellOnce));
        }
        Reply::Crash(_) if failure.cause.is_none() => {
            blocks.push(Block::Paragraph {
                lead: at_line,
                text: say!(language, ReportReadCrash),
            });
        }
        Reply::Number(_) | Reply::Other(_) if failure.table.is_none() => {
            if !is_explained {
                advice.push(say!(language, ReportUnknown));
                advice.extend(where_to_look(failure, language));
            }
            // Printing does not help a solution whose table is of another kind, or is never finished.
            if !failure.goes_forward() && failure.cause.is_none() {
                if !failure.output.trim().is_empty() {
                    advice.push(say!(language, ReportNoTableFound));
                }
                advice.push(say!(language, ReportPrintTable));
            }
        }
        _ => {}
    }
    if !advice.is_empty() {
        blocks.push(Block::plain(advice.join(space(language))));
    }
    blocks
}

/// A thin grid uses only a part of a solution.
fn where_to_look(failure: &Failure, language: Language) -> Option<String> {
    match (failure.puzzle.rows(), failure.puzzle.cols()) {
        (1, 1) => Some(say!(language, ReportLookAtGoal)),
        (1, _) => Some(say!(language, ReportLookAtRow)),
        (_, 1) => Some(say!(language, ReportLookAtColumn)),
        _ => None,
    }
}

/// What stands between two sentences.
pub(super) fn space(language: Language) -> &'static str {
    if language == Language::Chinese {
        ""
    } else {
        " "
    }
}

pub(super) fn shape((rows, cols): (usize, usize)) -> String {
    format!("{rows}×{cols}")
}

pub(super) fn grid_count(count: usize, language: Language) -> String {
    if count == 1 {
        say!(language, ReportOneGrid)
    } else {
        say!(language, ReportGridCount, count)
    }
}
