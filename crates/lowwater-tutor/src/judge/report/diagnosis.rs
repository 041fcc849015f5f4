//! The cause of a failure in words, and what to do next when the cause is not known.

use super::block::Block;
use crate::judge::cause::Cause;
use crate::judge::outcome::{Failure, Reply, Report, WrongStart};
use crate::judge::table::{self, Meaning};
use crate::words::hints::{Hint, INFINITE_ANSWER};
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
        if let Some(hint) = failure.best_hint() {
            return Some(language.say(hint.summary, &[]));
        }
        Some(match failure.reply {
            _ if failure.is_flaky => say!(language, SummaryFlaky),
            _ if !failure.after.is_empty() => say!(language, SummaryKeepsState),
            Reply::Timeout if never_ends(failure) => say!(language, SummaryNeverEnds),
            Reply::Timeout => say!(language, SummarySlow),
            Reply::Crash(_) => say!(language, SummaryCrash),
            Reply::Number(_) | Reply::Other(_) => say!(language, SummaryUnknown),
        })
    }
}

/// Whether a time-out is on a grid so small that even trying every route takes no time.
fn never_ends(failure: &Failure) -> bool {
    const TINY: usize = 25;
    failure.puzzle.cell_count() <= TINY
}

/// A hint that is a guess from a message or an odd answer gives way to a known cause.
fn hint_to_show(failure: &Failure) -> Option<Hint> {
    match (&failure.cause, &failure.reply) {
        // The first wrong cell says where the infinity came from.
        _ if failure.hint == Some(INFINITE_ANSWER) && failure.wrong_cell.is_some() => None,
        _ if failure.goes_forward() => failure.hint,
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
    let table = failure.table.as_ref();
    let is_compared = table.is_some_and(|table| table.comparison.is_some());
    let mut advice = Vec::new();
    match failure.reply {
        Reply::Timeout if !is_explained && never_ends(failure) => {
            advice.push(say!(language, ReportNeverEnds));
        }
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
        Reply::Number(_) | Reply::Other(_) if !is_compared => {
            if !is_explained {
                advice.push(say!(language, ReportUnknown));
                advice.extend(where_to_look(failure, language));
            }
            let is_needless = is_explained && failure.table.is_some();
            // Comparing does not help a solution whose table is of another kind, or is never finished.
            if !failure.goes_forward() && failure.cause.is_none() && !is_needless {
                advice.extend(how_to_compare(failure, language));
            }
        }
        _ => {}
    }
    if !advice.is_empty() {
        blocks.push(Block::plain(advice.join(space(language))));
    }
    blocks
}

/// Someone whose table has been seen is not asked to print it.
fn how_to_compare(failure: &Failure, language: Language) -> Vec<String> {
    if failure.table.is_some() {
        vec![say!(language, ReportCompareByHand)]
    } else if table::could_be_in(&failure.output, &failure.puzzle) {
        vec![
            say!(language, ReportNoTableFound),
            say!(language, ReportCompareByHand),
        ]
    } else {
        vec![say!(language, ReportPrintTable)]
    }
}

/// The one step at which its answers go wrong, with the arithmetic that it should have done.
fn where_to_look(failure: &Failure, language: Language) -> Option<String> {
    let WrongStart { at, answer } = failure.wrong_start?;
    let puzzle = &failure.puzzle;
    let formula = Meaning::Need.formula(puzzle, &Meaning::Need.table(puzzle), at);
    Some(if at == puzzle.goal() {
        say!(language, ReportWrongFromGoal, answer, formula)
    } else {
        say!(language, ReportWrongFromCell, at, answer, formula)
    })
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
