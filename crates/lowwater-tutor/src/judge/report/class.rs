//! The results of checking several solutions: a line for each, the totals, and a spreadsheet.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use lowwater_base::csv_text;
use lowwater_draw::terminal::{BAD, FAINT, GOOD, STRONG, columns, printable, styled, width};
use serde::Serialize;

use super::json::{self, ReportJson};
use crate::judge::build_error::BuildError;
use crate::judge::judging::Judging;
use crate::judge::outcome::{Caveat, Reply, Report, Verdict};
use crate::words::{Language, say};

/// A larger grid would not fit in a spreadsheet's cell.
const MAX_CELLS_IN_CSV: usize = 2500;

/// One file, and what its check found.
#[derive(Clone, Debug)]
pub struct Entry {
    file: String,
    result: Result<Report, BuildError>,
}

#[derive(Serialize)]
struct EntryJson<'a> {
    #[serde(flatten)]
    report: ReportJson<'a>,
    file: &'a str,
}

impl Entry {
    /// The report on `file`, or why it could not be built.
    pub fn new(file: &Path, result: Result<Report, BuildError>) -> Self {
        Self {
            file: file.to_string_lossy().into_owned(),
            result,
        }
    }

    /// The verdict on the file.
    pub fn verdict(&self) -> Verdict {
        match &self.result {
            Ok(report) => report.verdict(),
            Err(_) => Verdict::Unbuildable,
        }
    }

    /// One line of JSON.
    pub fn json(&self) -> String {
        match &self.result {
            Ok(report) => json::line(&EntryJson {
                report: ReportJson::new(report),
                file: &self.file,
            }),
            Err(cause) => {
                let message = cause.text(Language::English);
                json::line(&EntryJson {
                    report: ReportJson::unbuildable(&message),
                    file: &self.file,
                })
            }
        }
    }

    /// The file, its verdict and the cause, with ANSI styles. The name is padded to `name_width`.
    pub fn line(&self, name_width: usize, language: Language) -> String {
        let padded = |text: String, to: usize| {
            let spaces = " ".repeat(to.saturating_sub(width(&text)));
            text + &spaces
        };
        let style = if self.verdict() == Verdict::Accepted {
            GOOD
        } else {
            BAD
        };
        let name = padded(printable(&self.file), name_width);
        let verdict = styled(style, self.verdict().label(language));
        match self.remark(language) {
            Some(remark) => format!(
                "{name}  {}  {}\n",
                padded(verdict, "wrong-answer".len()),
                printable(&remark)
            ),
            None => format!("{name}  {verdict}\n"),
        }
    }

    /// The report that checking this file alone would print, with ANSI styles.
    pub fn full_text(&self, judging: &Judging<'_>, language: Language, width: usize) -> String {
        match &self.result {
            Ok(report) => report.text(judging, language, width),
            Err(cause) => cause
                .text(language)
                .lines()
                .map(|line| printable(line) + "\n")
                .collect(),
        }
    }

    /// The cause of a failure, or what an acceptance left untried.
    fn remark(&self, language: Language) -> Option<String> {
        match &self.result {
            Ok(report) if report.failure.is_some() => report.summary(language),
            Ok(report) if report.untried > 0 => Some(say!(
                language,
                ClassUntried,
                report.passed,
                report.passed + report.untried
            )),
            Ok(report) if report.printed_extra => Some(say!(language, ClassPrintedExtra)),
            Ok(report) => {
                // A class runs unconfined only if the teacher has asked for that.
                let mut caveats = report.caveats.iter();
                let caveat = caveats.find(|&caveat| *caveat != Caveat::Unconfined)?;
                Some(caveat.text(language))
            }
            Err(cause) => {
                // The whole path stands beside the remark already.
                let name = Path::new(&self.file)
                    .file_name()
                    .unwrap_or_default()
                    .to_string_lossy();
                Some(cause.summary(language).replace(&self.file, &name))
            }
        }
    }

    fn csv_fields(&self, language: Language) -> [String; 10] {
        let report = self.result.as_ref().ok();
        let failure = report.and_then(|report| report.failure.as_ref());
        let got = match failure.map(|failure| &failure.reply) {
            Some(Reply::Number(number)) => Some(number.to_string()),
            Some(Reply::Other(text)) => Some(text.clone()),
            _ => None,
        };
        let puzzle = failure.map(|failure| &failure.puzzle);
        [
            Some(self.file.clone()),
            Some(self.verdict().name().to_owned()),
            failure
                .and_then(|failure| failure.mistake)
                .map(|mistake| mistake.name().to_owned()),
            self.remark(language),
            failure
                .and_then(|failure| failure.line)
                .map(|line| line.to_string()),
            puzzle
                .filter(|puzzle| puzzle.cell_count() <= MAX_CELLS_IN_CSV)
                .map(ToString::to_string),
            puzzle.map(|puzzle| puzzle.least_start().to_string()),
            got,
            report.map(|report| report.passed.to_string()),
            report.map(|report| report.untried.to_string()),
        ]
        .map(|field| csv_text(&field.unwrap_or_default()))
    }
}

impl Report {
    /// What to tell the user if [`printed_extra`](Self::printed_extra) is set.
    pub fn extra_output_note(&self, language: Language) -> String {
        say!(language, ClassPrintedExtra)
    }
}

/// What to tell the user of a file in a class's folder that is in no known language.
pub fn skipped_note(file: &Path, language: Language) -> String {
    say!(language, ClassSkipped, printable(&file.to_string_lossy()))
}

/// The results of checking several solutions.
#[derive(Clone, Debug, Default)]
pub struct ClassReport {
    entries: Vec<Entry>,
    /// The files that are in no known language.
    skipped: Vec<PathBuf>,
}

impl ClassReport {
    /// The results of the files that were checked, beside those that were `skipped`.
    pub fn new(entries: Vec<Entry>, skipped: Vec<PathBuf>) -> Self {
        Self { entries, skipped }
    }

    /// Whether every solution was accepted.
    pub fn all_accepted(&self) -> bool {
        self.entries
            .iter()
            .all(|entry| entry.verdict() == Verdict::Accepted)
    }

    /// How many were accepted, and how many failed by each cause, the commonest first. It has ANSI styles.
    pub fn totals(&self, language: Language) -> String {
        let mut counts: BTreeMap<(String, String), usize> = BTreeMap::new();
        for entry in self
            .entries
            .iter()
            .filter(|entry| entry.verdict() != Verdict::Accepted)
        {
            // Why a file does not build is particular to it, so those are counted together.
            let cause = entry
                .result
                .as_ref()
                .ok()
                .and_then(|report| report.summary(language));
            *counts
                .entry((entry.verdict().label(language), cause.unwrap_or_default()))
                .or_default() += 1;
        }
        let accepted = self.entries.len() - counts.values().sum::<usize>();
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));

        let mut text = format!(
            "\n{}\n",
            styled(
                STRONG,
                say!(language, ClassAccepted, accepted, self.entries.len())
            )
        );
        let rows: Vec<Vec<String>> = counts
            .into_iter()
            .map(|((verdict, cause), count)| vec![count.to_string(), verdict, printable(&cause)])
            .collect();
        if !rows.is_empty() {
            for line in columns(&rows, |column| column == 0) {
                text += &format!("  {line}\n");
            }
            text += &format!("{}\n", styled(FAINT, say!(language, ClassAdvice)));
        }
        if !self.skipped.is_empty() {
            text += &say!(language, ClassSkippedCount, self.skipped.len());
            text.push('\n');
        }
        text
    }

    /// A row for each file. Only the cause is in `language`.
    pub fn csv(&self, language: Language) -> String {
        let mut text =
            "file,verdict,mistake,cause,line,grid,expected,got,passed,untried\n".to_owned();
        for entry in &self.entries {
            text += &entry.csv_fields(language).join(",");
            text.push('\n');
        }
        // A student who handed in the wrong kind of file must not look like one who handed in nothing.
        for file in &self.skipped {
            let file = csv_text(&file.to_string_lossy());
            let cause = csv_text(&say!(language, ClassNotSource));
            text += &format!("{file},skipped,,{cause},,,,,,\n");
        }
        // Excel garbles names and causes that are not ASCII unless there is a byte order mark.
        if text.is_ascii() {
            text
        } else {
            format!("\u{feff}{text}")
        }
    }
}
