//! The limit on text that holds no cells, such as blank lines and comments. It takes no memory, so
//! nothing else would stop a small gzip file from being read for minutes.

use lowwater_base::Error;

use crate::Options;
use crate::room::in_words;

/// What a cell may take with its punctuation and indentation, where those are not measured.
pub(crate) const ROOM_FOR_A_CELL: usize = 64;
/// A short line takes as long to pass over as this many bytes, so it counts as that.
const SHORTEST_LINE: u64 = 16;
/// A large file may have blank lines, comments or brackets of their own with each row.
const LINES_FOR_A_ROW: u64 = 4;

/// How much of a text has held nothing so far.
#[derive(Default)]
pub(super) struct Filler {
    passed: u64,
    rows: u64,
    in_rows: u64,
    /// The spaces and line ends with which the text so far ends, counted in whole blocks.
    blank_run: u64,
}

impl Filler {
    #[inline]
    pub(super) fn count_as_cells(&mut self, rows: usize, bytes: usize) {
        self.rows += rows as u64;
        self.in_rows += bytes as u64;
    }

    /// Called for each `fresh` block, with the bytes that the reader has `passed` since the last, and the
    /// `lines` that it has passed in all.
    pub(super) fn check(
        &mut self,
        passed: usize,
        lines: usize,
        fresh: &[u8],
        options: &Options,
    ) -> Result<(), Error> {
        self.passed += passed as u64;
        // A line or a row is held whole before it is passed, so blanks within one are counted apart.
        let tabs_part_cells = options.reads_blanks();
        let is_blank = fresh
            .iter()
            .all(|&byte| byte.is_ascii_whitespace() && !(byte == b'\t' && tabs_part_cells));
        self.blank_run = if is_blank {
            self.blank_run + fresh.len() as u64
        } else {
            0
        };

        let max_bytes = options.max_filler as u64;
        let max_lines = max_bytes / SHORTEST_LINE;
        let limit = if (lines as u64).saturating_sub(LINES_FOR_A_ROW * self.rows) > max_lines {
            format!("{max_lines} lines")
        } else if self
            .passed
            .saturating_sub(2 * self.in_rows)
            .max(self.blank_run)
            > max_bytes
        {
            in_words(max_bytes)
        } else {
            return Ok(());
        };
        Err(Error::limit(format!(
            "the input has more than the limit of {limit} of text that holds no cells"
        ))
        .help("remove its blank lines and comments"))
    }
}
