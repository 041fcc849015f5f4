//! Inside the brackets, where nothing is ignored but spaces and comments.

use lowwater_base::number::{Fault, Syntax, is_scalar_type};
use lowwater_base::{DecimalMark, Error, Flaw};

use super::opening::{LOOKAHEAD, OPENERS, ROW_PREFIXES, closer, comment_len};
use crate::cells::collect::Collector;
use crate::cells::refusal::ragged;
use crate::text::filler::ROOM_FOR_A_CELL;
use crate::text::{Text, cell_error, fast};
use crate::{Options, Sheet};

pub(crate) fn syntax(options: &Options) -> Syntax {
    Syntax::Code(options.decimal.unwrap_or(DecimalMark::Point))
}

/// The fast loop on what lies between a row's brackets.
pub(crate) fn fast_row(row: &[u8], cells: &mut Collector<'_>) -> Option<usize> {
    let delimiter = if memchr::memchr(b',', row).is_some() {
        b','
    } else {
        b' '
    };
    fast::row(row, delimiter, syntax(cells.options), cells).filter(|&count| count > 0)
}

pub(super) struct Reader<'a, 'o> {
    text: &'a mut Text<'o>,
    cells: Collector<'o>,
    /// The grid was pasted inside a block comment, whose lines may begin with `*`.
    in_comment: bool,
    pub(super) rows: usize,
    cols: usize,
}

impl<'a, 'o> Reader<'a, 'o> {
    pub(super) fn new(text: &'a mut Text<'o>, in_comment: bool) -> Self {
        let cells = Collector::new(text.options);
        Self {
            text,
            cells,
            in_comment,
            rows: 0,
            cols: 0,
        }
    }

    pub(super) fn finish(self) -> Result<Sheet, Error> {
        self.cells.finish(self.cols)
    }

    /// Reads a list of rows, from its opening bracket: `[[1, 2], [3, 4]]`.
    pub(super) fn nested(&mut self) -> Result<(), Error> {
        let end = self.open();
        let mut after_row = false;
        loop {
            let next = self.next_mark(true)?;
            if let Some(prefix) = ROW_PREFIXES
                .iter()
                .find(|prefix| self.text.ahead().starts_with(*prefix))
            {
                self.text.advance(prefix.len());
            } else if OPENERS.contains(&char::from(next)) {
                self.row()?;
                after_row = true;
            } else if matches!(next, b',' | b';') && after_row {
                self.text.advance(1);
                after_row = false;
            } else if next == end {
                self.text.advance(1);
                return Ok(());
            } else {
                let word = &self.text.ahead()[..self.word_len().max(1)];
                // `[[0] * 3]`
                let flaw = if word.starts_with('*') {
                    Flaw::Computed
                } else {
                    Flaw::BadNesting
                };
                let error = match word {
                    "..." => Fault::NotANumber.error(word),
                    _ if self.text.behind().trim_end().ends_with(';') => repeat_syntax(),
                    _ => Error::flawed(
                        flaw,
                        format!(
                            "{} stands where a row in brackets should begin",
                            lowwater_base::quoted(word)
                        ),
                    ),
                };
                return Err(self.text.error(0..word.len(), error));
            }
        }
    }

    /// Reads a list of cells, in which a `;` or a line end closes a row: `[1 2; 3 4]`.
    pub(super) fn flat(&mut self) -> Result<(), Error> {
        let is_macro = self.text.behind().ends_with('!');
        let end = self.open();
        loop {
            let (count, stop) = self.cells_until(end, false)?;
            if stop == b';' && is_macro {
                return Err(self.text.error(0..1, repeat_syntax()));
            }
            if count > 0 {
                self.end_row(count)?;
            }
            self.text.advance(1);
            if stop == end {
                return Ok(());
            }
        }
    }

    /// Moves on to the next flat list, if only spaces, commas and comments lie before it.
    pub(super) fn reach_another(&mut self, opener: u8) -> Result<bool, Error> {
        while self.skip_filler(true)? == Some(b',') {
            self.text.advance(1);
        }
        let behind = self.text.behind();
        let ahead = self.text.ahead();
        let opens_rows =
            || super::opening::opening(behind, ahead, self.text.options) == super::Opening::Nested;
        Ok(ahead.as_bytes().first() == Some(&opener) && !opens_rows())
    }

    fn open(&mut self) -> u8 {
        let end = closer(self.text.ahead().as_bytes()[0]);
        self.text.advance(1);
        end
    }

    fn row(&mut self) -> Result<(), Error> {
        let end = self.open();
        // A row that begins with another bracket is refused, and its end need not be sought.
        let is_too_deep = self
            .text
            .look_ahead(LOOKAHEAD)?
            .trim_start()
            .starts_with(OPENERS);
        let len = if is_too_deep {
            0
        } else {
            self.text.distance_to(end)?
        };
        let row = self
            .text
            .ahead()
            .as_bytes()
            .get(..=len)
            .map(|row| &row[..len]);
        let count = match row.and_then(|row| fast_row(row, &mut self.cells)) {
            Some(count) => {
                self.text.count_as_cells(len + ROOM_FOR_A_CELL);
                self.text.advance(len);
                count
            }
            None => match self.cells_until(end, true)? {
                (_, b';') => return Err(self.text.error(0..1, repeat_syntax())),
                (count, _) => count,
            },
        };
        self.end_row(count)?;
        self.text.advance(1);
        Ok(())
    }

    fn end_row(&mut self, count: usize) -> Result<(), Error> {
        if self.rows == 0 {
            self.cols = count;
        }
        if count != self.cols {
            return Err(self.text.error(0..1, ragged(self.rows, count, self.cols)));
        }
        if count == 0 {
            return Err(self.text.error(
                0..1,
                Error::flawed(Flaw::NoCells, "the grid's first row has no cells"),
            ));
        }
        self.rows += 1;
        self.cells.settle()
    }

    /// Reads cells up to `end`, a `;` or, unless `across_lines`, a line end. Returns how many
    /// there were and what stopped them, which is not taken.
    fn cells_until(&mut self, end: u8, across_lines: bool) -> Result<(usize, u8), Error> {
        let mut count = 0;
        let mut after_comma = false;
        let mut uses_commas = None;
        loop {
            let next = self.next_mark(across_lines)?;
            if next == end || next == b';' || next == b'\n' {
                return Ok((count, next));
            }
            if next == b',' && count > 0 && !after_comma {
                self.text.advance(1);
                after_comma = true;
                continue;
            }
            if OPENERS.contains(&char::from(next)) {
                let error = Error::flawed(Flaw::BadNesting, "brackets are nested too deep here")
                    .help("a grid is a list of rows, and a row is a list of numbers");
                return Err(self.text.error(0..1, error));
            }
            if b"]})".contains(&next) {
                return Err(self.text.error(
                    0..1,
                    Error::flawed(
                        Flaw::Unclosed,
                        format!("`{}` is needed here to close the row", char::from(end)),
                    ),
                ));
            }
            let len = self.word_len();
            let word = &self.text.ahead()[..len];
            let bare = ['"', '\'']
                .iter()
                .find_map(|&quote| word.strip_prefix(quote)?.strip_suffix(quote))
                .map_or(word, str::trim);
            let pushed = self.cells.push_text(bare, syntax(self.text.options));
            pushed.map_err(|fault| {
                self.text
                    .error(0..len, cell_error(fault, bare, self.rows, count))
            })?;
            // `1, 2 -3` is arithmetic in most languages, and `1 000, 2` groups digits.
            if count > 0 && *uses_commas.get_or_insert(after_comma) != after_comma {
                return Err(self.text.error(
                    0..len,
                    Error::flawed(
                        Flaw::MixedDelimiters,
                        "this row parts some cells with commas and others with spaces alone",
                    ),
                ));
            }
            self.text.count_as_cells(len + ROOM_FOR_A_CELL);
            self.text.advance(len);
            self.cells.settle()?;
            (count, after_comma) = (count + 1, false);
        }
    }

    /// The length of the cell at the position: `-5`, `"1 000"` or `np.int64(5)`, less any `// comment`.
    fn word_len(&self) -> usize {
        let ahead = self.text.ahead();
        let ahead = &ahead[..ahead.floor_char_boundary(LOOKAHEAD)];
        let through = |from: usize, end: char| ahead[from..].find(end).map(|len| from + len + 1);
        let len = ahead
            .find(|c: char| c.is_whitespace() || ",;[]{}()".contains(c))
            .unwrap_or(ahead.len());
        match ahead.chars().next() {
            Some(quote @ ('"' | '\'')) => through(1, quote).unwrap_or(len),
            _ if ahead[len..].starts_with('(') && is_scalar_type(&ahead[..len]) => {
                through(len, ')').unwrap_or(len)
            }
            _ => ahead[..len]
                .find("/*")
                .or_else(|| ahead[..len].find("//"))
                .unwrap_or(len),
        }
    }

    fn next_mark(&mut self, across_lines: bool) -> Result<u8, Error> {
        let cut_short = || {
            Error::flawed(Flaw::Unclosed, "the input ends before the closing bracket")
                .help("it may have been cut short")
        };
        self.skip_filler(across_lines)?
            .ok_or_else(|| self.text.error_at_end(cut_short()))
    }

    /// Skips spaces and comments, and returns the byte after them.
    fn skip_filler(&mut self, across_lines: bool) -> Result<Option<u8>, Error> {
        let mut at_line_start = self.text.behind().ends_with('\n');
        loop {
            let options = self.text.options;
            let ahead = self.text.look_ahead(LOOKAHEAD)?;
            let Some(next) = ahead.chars().next() else {
                return Ok(None);
            };
            let is_margin =
                next == '*' && self.in_comment && at_line_start && !ahead.starts_with("*/");
            if is_margin || (next.is_whitespace() && (across_lines || next != '\n')) {
                at_line_start = next == '\n' || (at_line_start && !is_margin);
                self.text.advance(next.len_utf8());
            } else if let Some(len) = comment_len(ahead, options) {
                // A comment that runs past what is held is looked at again with more.
                let held = ahead.len();
                if len < held || self.text.look_ahead(2 * held)?.len() == held {
                    self.text.advance(len);
                }
            } else {
                return Ok(Some(ahead.as_bytes()[0]));
            }
        }
    }
}

fn repeat_syntax() -> Error {
    Error::flawed(
        Flaw::Computed,
        "`;` here repeats a value or nests rows too deep, and is not read",
    )
    .help("write every cell out")
}
