//! The results of `check` on several solutions, a line for each.

use std::path::Path;

use lowwater_draw::terminal::{BAD, FAINT, GOOD, columns, styled};
use lowwater_io::printable;
use lowwater_tutor::judge::Report;
use serde_json::json;

/// A file, and its report or the reason why it could not be built.
type Entry<'a> = (&'a Path, Result<Report, String>);

const UNBUILDABLE: &str = "unbuildable";

pub fn json(entries: &[Entry<'_>]) -> String {
    let line = |(file, result): &Entry<'_>| {
        let mut object = match result {
            Ok(report) => super::check::json(report),
            Err(cause) => json!({ "verdict": UNBUILDABLE, "mistake": null, "message": cause }),
        };
        object["file"] = json!(file.to_string_lossy());
        format!("{object}\n")
    };
    entries.iter().map(line).collect()
}

pub fn human(entries: &[Entry<'_>]) -> String {
    let row = |(file, result): &Entry<'_>| {
        let (verdict, remark) = match result.as_ref().map(|report| &report.failure) {
            Ok(None) => (styled(GOOD, "accepted"), None),
            Ok(Some(failure)) => {
                let hint = failure.hint.and_then(|hint| hint.split(". ").next());
                (styled(BAD, failure.reply.verdict()), failure.mistake.map(|mistake| mistake.name()).or(hint))
            }
            Err(cause) => (styled(BAD, UNBUILDABLE), cause.lines().next()),
        };
        vec![printable(&file.to_string_lossy()), verdict, printable(remark.unwrap_or_default())]
    };
    let lines = columns(&entries.iter().map(row).collect::<Vec<_>>(), |_| false);
    format!("{}\n{}\n", lines.join("\n"), styled(FAINT, "Check one file alone to see the grid on which it fails."))
}
