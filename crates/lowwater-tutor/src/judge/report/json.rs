//! A report as JSON.

use serde::Serialize;

use crate::judge::outcome::{Caveat, Reply, Report, Verdict};
use crate::mistakes::known::Mistake;
use crate::puzzle::Puzzle;

impl Report {
    /// The report as one line of JSON, with its line end.
    pub fn json(&self) -> String {
        line(&ReportJson::new(self))
    }
}

pub(super) fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a report has only text for keys") + "\n"
}

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum ReportJson<'a> {
    Accepted {
        verdict: &'static str,
        mistake: Option<&'static str>,
        passed: usize,
        untried: usize,
        caveats: Vec<&'static str>,
    },
    Unbuildable {
        verdict: &'static str,
        mistake: Option<&'static str>,
        message: &'a str,
    },
    Failed {
        verdict: &'static str,
        grid: &'a [Vec<i64>],
        expected: i64,
        got: Option<Answer<'a>>,
        mistake: Option<&'static str>,
        hint: Option<&'static str>,
        message: Option<&'a str>,
        passed: usize,
        after: Vec<&'a [Vec<i64>]>,
        flaky: bool,
        output: &'a str,
        line: Option<usize>,
        wrong_cell: Option<(usize, usize)>,
        untried: usize,
        caveats: Vec<&'static str>,
    },
}

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Answer<'a> {
    Number(i64),
    Text(&'a str),
}

impl<'a> ReportJson<'a> {
    pub(super) fn new(report: &'a Report) -> Self {
        let verdict = report.verdict().name();
        let caveats = report.caveats.iter().copied().map(Caveat::name).collect();
        let Some(failure) = &report.failure else {
            return Self::Accepted {
                verdict,
                mistake: None,
                passed: report.passed,
                untried: report.untried,
                caveats,
            };
        };
        let (got, message) = match &failure.reply {
            Reply::Number(number) => (Some(Answer::Number(*number)), None),
            Reply::Other(text) => (Some(Answer::Text(text)), None),
            Reply::Crash(message) => (None, Some(message.as_str())),
            Reply::Timeout => (None, None),
        };
        Self::Failed {
            verdict,
            grid: failure.puzzle.gains(),
            expected: failure.puzzle.least_start(),
            got,
            mistake: failure.mistake.map(Mistake::name),
            hint: failure.best_hint().map(|hint| hint.text.english),
            message,
            passed: report.passed,
            after: failure.after.iter().map(Puzzle::gains).collect(),
            flaky: failure.is_flaky,
            output: &failure.output,
            line: failure.line,
            wrong_cell: failure.wrong_cell,
            untried: report.untried,
            caveats,
        }
    }

    pub(super) fn unbuildable(message: &'a str) -> Self {
        Self::Unbuildable {
            verdict: Verdict::Unbuildable.name(),
            mistake: None,
            message,
        }
    }
}
