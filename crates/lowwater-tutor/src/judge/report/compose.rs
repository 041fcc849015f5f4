//! What a report says, and in which order.

use super::block::Block;
use super::diagnosis::{diagnosis, grid_count, shape};
use super::route::best_route;
use super::table::own_table;
use crate::judge::grids;
use crate::judge::judging::Judging;
use crate::judge::outcome::{Failure, Reply, Report, Verdict};
use crate::judge::rules::Judge;
use crate::lesson::MAX_PAGE_SIDE;
use crate::methods::{Trace, forward};
use crate::puzzle::Puzzle;
use crate::words::{Language, say};

/// A larger grid is left to the JSON.
const MAX_PRINTED_CELLS: usize = 1000;
/// How much of a solution's output is shown.
const MAX_OUTPUT_LINES: usize = 20;
const MAX_LINE_CHARS: usize = 300;

impl Report {
    /// The report for a person, as parts to be laid out. `judging` is what made it.
    pub fn blocks(&self, judging: &Judging, language: Language) -> Vec<Block> {
        let mut blocks = match &self.failure {
            Some(failure) => self.failed(failure, judging, language),
            None => self.accepted(judging, language),
        };
        if self.untried > 0 {
            blocks.push(Block::plain(say!(
                language,
                ReportUntried,
                grid_count(self.untried, language)
            )));
        }
        blocks.extend(
            self.caveats
                .iter()
                .map(|caveat| Block::plain(caveat.text(language))),
        );
        blocks
    }

    fn accepted(&self, judging: &Judging, language: Language) -> Vec<Block> {
        let largest = shape(self.largest_passed);
        let (text, limit) = match judging.grid {
            Some(grid) => (
                say!(language, ReportRightHere, largest, grid.least_start()),
                say!(language, ReportOnlyThisGrid),
            ),
            None => (
                say!(
                    language,
                    ReportAllRight,
                    grid_count(self.passed, language),
                    largest
                ),
                say!(language, ReportNoProof),
            ),
        };
        vec![
            Block::Headline {
                accepted: true,
                verdict: say!(language, ReportAccepted),
                text,
            },
            Block::plain(limit),
        ]
    }

    fn failed(&self, failure: &Failure, judging: &Judging, language: Language) -> Vec<Block> {
        let mut blocks = self.what_happened(failure, judging, language);
        if let Reply::Crash(message) = &failure.reply {
            blocks.extend(output(
                say!(language, ReportCrashMessage),
                message,
                language,
            ));
        }
        blocks.extend(output(
            say!(language, ReportPrinted),
            &failure.output,
            language,
        ));
        match &failure.table {
            Some(table) => blocks.extend(own_table(&failure.puzzle, table, language)),
            None if failure.reply == Reply::Timeout => {}
            None => blocks.push(best_route(&failure.puzzle, language)),
        }
        blocks.extend(diagnosis(failure, judging.grid.is_some(), language));
        blocks.extend(next_steps(failure, judging.judge, language));
        blocks
    }

    fn what_happened(
        &self,
        failure: &Failure,
        judging: &Judging,
        language: Language,
    ) -> Vec<Block> {
        let puzzle = &failure.puzzle;
        let (verdict, got) = match &failure.reply {
            Reply::Number(number) => (say!(language, ReportWrongAnswer), number.to_string()),
            Reply::Other(text) => (say!(language, ReportWrongAnswer), text.clone()),
            Reply::Crash(_) => (say!(language, ReportCrash), say!(language, ReportNoAnswer)),
            Reply::Timeout => (
                say!(language, ReportTimeout),
                say!(
                    language,
                    ReportNoAnswerInTime,
                    judging.time_limit.as_secs_f64()
                ),
            ),
        };
        let size = shape((puzzle.rows(), puzzle.cols()));
        let passed = grid_count(self.passed, language);
        let text = if judging.grid.is_some() {
            say!(language, ReportFailsOnOwn, size)
        } else if failure.found_at.0 * failure.found_at.1 > puzzle.cell_count() {
            say!(
                language,
                ReportFailsOnShrunk,
                size,
                shape(failure.found_at),
                passed
            )
        } else {
            say!(language, ReportFailsOn, size, passed)
        };
        vec![
            Block::Headline {
                accepted: false,
                verdict,
                text,
            },
            Block::Answers {
                expected: (
                    say!(language, ReportExpected),
                    puzzle.least_start().to_string(),
                ),
                got: (say!(language, ReportGot), got),
            },
        ]
    }
}

/// The beginning of `text`, if there is any, and a note if that is not all.
fn output(title: String, text: &str, language: Language) -> Vec<Block> {
    let text = text.trim_end();
    if text.is_empty() {
        return Vec::new();
    }
    let lines: Vec<String> = text
        .lines()
        .take(MAX_OUTPUT_LINES)
        .map(|line| line.chars().take(MAX_LINE_CHARS).collect())
        .collect();
    let is_cut = !text.lines().eq(lines.iter().map(String::as_str));
    let mut blocks = vec![Block::Output { title, lines }];
    if is_cut {
        blocks.push(Block::Note {
            text: say!(language, ReportOutputCut),
        });
    }
    blocks
}

/// How to see the failure again, and how to see the right answer worked out.
fn next_steps(failure: &Failure, judge: Judge, language: Language) -> Vec<Block> {
    let explain = |puzzle: &Puzzle, flags: &str| {
        let lang = if language == Language::Chinese {
            " --lang zh"
        } else {
            ""
        };
        format!("lowwater explain '{puzzle}'{flags}{lang}")
    };
    let mut calls = failure.after.clone();
    calls.push(failure.puzzle.clone());
    let is_short = calls.iter().map(Puzzle::cell_count).sum::<usize>() <= MAX_PRINTED_CELLS;

    let mut blocks = Vec::new();
    if is_short {
        let text = judge.test_box(&calls).trim_end().to_owned();
        blocks.push(Block::Command {
            title: say!(language, ReportPaste, judge.title()),
            text,
        });
        let is_wrong_answer = failure.reply.verdict_if_wrong() == Verdict::WrongAnswer;
        // A lesson on one cell has nothing to show.
        if is_wrong_answer && failure.after.is_empty() && failure.puzzle.cell_count() > 1 {
            blocks.push(Block::Command {
                title: say!(language, ReportWorkedOut),
                text: explain(&failure.puzzle, ""),
            });
        }
    } else {
        blocks.push(Block::Note {
            text: say!(language, ReportTooLong),
        });
    }
    if failure.goes_forward() {
        // The lesson's own forward table may be lucky where this one is not.
        let fails_here = failure.puzzle.rows().max(failure.puzzle.cols()) <= MAX_PAGE_SIDE
            && forward(&failure.puzzle, &mut Trace::default()) != failure.puzzle.least_start();
        let grid = if fails_here {
            failure.puzzle.clone()
        } else {
            grids::beyond_tie_breaks(judge)
        };
        blocks.push(Block::WhyForwardFails {
            grid: grid.gains().to_vec(),
            link: say!(language, PageWhyForwardFails),
            title: say!(language, ReportWhyForwardFails),
            command: explain(&grid, " --method forward"),
        });
    }
    blocks
}
