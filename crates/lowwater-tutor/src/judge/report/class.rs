//! The results of checking several solutions, a line for each.

use std::path::Path;

use lowwater_draw::terminal::{BAD, FAINT, GOOD, columns, printable, styled};
use serde::Serialize;

use super::json::{self, ReportJson};
use crate::error::Error;
use crate::judge::outcome::{Report, Verdict};
use crate::words::Language;

/// The results of checking several solutions.
#[derive(Clone, Debug, Default)]
pub struct ClassReport {
    entries: Vec<Entry>,
}

#[derive(Clone, Debug)]
struct Entry {
    file: String,
    /// The report, or why the file could not be built.
    result: Result<Report, String>,
}

#[derive(Serialize)]
struct EntryJson<'a> {
    #[serde(flatten)]
    report: ReportJson<'a>,
    file: &'a str,
}

impl ClassReport {
    /// Adds the result of checking `file`. A file that cannot be built gets a line like any other.
    ///
    /// # Errors
    ///
    /// `result` is an error that is not the file's fault, such as a stopped check.
    pub fn add(&mut self, file: &Path, result: Result<Report, Error>) -> Result<(), Error> {
        let result = match result {
            Ok(report) => Ok(report),
            Err(Error::Unbuildable(cause)) => Err(cause),
            Err(error) => return Err(error),
        };
        self.entries.push(Entry { file: file.to_string_lossy().into_owned(), result });
        Ok(())
    }

    /// Whether every solution was accepted.
    pub fn all_accepted(&self) -> bool {
        self.entries.iter().all(|entry| entry.verdict() == Verdict::Accepted)
    }

    /// A line of JSON for each file.
    pub fn json(&self) -> String {
        let mut lines = String::new();
        for entry in &self.entries {
            let report = match &entry.result {
                Ok(report) => ReportJson::new(report),
                Err(cause) => ReportJson::unbuildable(cause),
            };
            lines += &json::line(&EntryJson { report, file: &entry.file });
        }
        lines
    }

    /// A line for each file, with ANSI styles.
    pub fn text(&self) -> String {
        let mut rows = Vec::new();
        for entry in &self.entries {
            let style = if entry.verdict() == Verdict::Accepted { GOOD } else { BAD };
            let remark = entry.remark().unwrap_or_default();
            rows.push(vec![printable(&entry.file), styled(style, entry.verdict().name()), printable(&remark)]);
        }
        let advice = styled(FAINT, "Check one file alone to see the grid on which it fails.");
        format!("{}\n{advice}\n", columns(&rows, |_| false).join("\n"))
    }
}

impl Entry {
    fn verdict(&self) -> Verdict {
        match &self.result {
            Ok(report) => report.verdict(),
            Err(_) => Verdict::Unbuildable,
        }
    }

    /// The cause of the verdict, on one line.
    fn remark(&self) -> Option<String> {
        match &self.result {
            Ok(report) => report.summary(Language::English),
            Err(cause) => cause.lines().next().map(str::to_owned),
        }
    }
}
