//! The parts of a report, worded but not laid out, for a terminal and a page alike.

use serde::Serialize;

/// One part of a report. Its strings are plain text, and some are the solution's own: whoever
/// shows them must escape them. In JSON, `kind` names the variant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Block {
    /// The first sentence.
    Headline {
        /// Whether the news is good.
        accepted: bool,
        /// The sentence's first words.
        verdict: String,
        /// The rest, with the space or punctuation that joins it on.
        text: String,
    },
    /// The right answer and the solution's.
    Answers {
        /// A label, and the right answer.
        expected: (String, String),
        /// A label, and what the solution gave.
        got: (String, String),
    },
    /// Prose.
    Paragraph {
        /// Opening words to be stressed.
        lead: Option<String>,
        /// The rest.
        text: String,
    },
    /// A remark of less weight.
    Note {
        /// The remark.
        text: String,
    },
    /// Lines whose breaks are to be kept.
    Lines {
        /// The lines.
        lines: Vec<String>,
    },
    /// What the solution or its tools printed.
    Output {
        /// What it is.
        title: String,
        /// Its lines, cut to a length that can be read.
        lines: Vec<String>,
    },
    /// Grids to be set side by side.
    Grids {
        /// The grids.
        panels: Vec<Panel>,
        /// How to read them.
        key: Option<String>,
        /// What to say instead where there is no room for them.
        in_words: Vec<String>,
    },
    /// The solution's own table, beside the right one. A page can play back how it was filled.
    ///
    /// ```json
    /// {"kind": "table", "panels": [GAINS, OWN, RIGHT], "order": [[0, 1], [0, 0]], "key": null}
    /// ```
    Table {
        /// The gains, the solution's table as it ended, the right table, and at times the reserve
        /// along the best route. All show the same places. The first three have the first wrong
        /// cell marked, if one is known. A cell that the solution's table lacks is empty.
        panels: Vec<Panel>,
        /// The places shown, each at most once, in the order in which the solution gave them their
        /// last values. A place that is not listed holds its value from the outset. Empty if the
        /// table was printed, and then there is nothing to play.
        order: Vec<(usize, usize)>,
        /// How to read the panels.
        key: Option<String>,
    },
    /// The way to the lesson on why going forward fails: a link on a page, and a command elsewhere.
    ///
    /// ```json
    /// {"kind": "why_forward_fails", "grid": [[0, -1], [2, 0]], "link": "…", "title": "…", "command": "…"}
    /// ```
    WhyForwardFails {
        /// A grid on which the lesson's forward table fails, small enough for a page.
        grid: Vec<Vec<i64>>,
        /// The words of a link to that lesson.
        link: String,
        /// What the command is for.
        title: String,
        /// The `lowwater explain` command for the grid.
        command: String,
    },
    /// A command or an input, to be copied as it stands.
    Command {
        /// What it is for.
        title: String,
        /// What to copy.
        text: String,
    },
}

/// A grid, or a part of one. Places are (row, column) in the whole grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Panel {
    /// What it holds.
    pub title: String,
    /// The place of the first cell shown.
    pub origin: (usize, usize),
    /// The rows shown. A cell with nothing to show is empty.
    pub cells: Vec<Vec<String>>,
    /// The places along the best route, if it is drawn.
    pub route: Vec<(usize, usize)>,
    /// The cell to look at.
    pub marked: Option<(usize, usize)>,
    /// Whether the marked cell holds a wrong value.
    pub is_wrong: bool,
}

impl Panel {
    /// The cells in these rows and columns, with no route and no mark.
    pub(super) fn new(
        title: String,
        rows: std::ops::Range<usize>,
        cols: std::ops::Range<usize>,
        cell: impl Fn(usize, usize) -> String,
    ) -> Self {
        let origin = (rows.start, cols.start);
        let cells = rows
            .map(|row| cols.clone().map(|col| cell(row, col)).collect())
            .collect();
        Self {
            title,
            origin,
            cells,
            route: Vec::new(),
            marked: None,
            is_wrong: false,
        }
    }
}

impl Block {
    pub(super) fn plain(text: String) -> Self {
        Self::Paragraph { lead: None, text }
    }

    pub(super) fn led(lead: String, text: String) -> Self {
        Self::Paragraph {
            lead: Some(lead),
            text,
        }
    }
}
