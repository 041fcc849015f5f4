//! Bracketed grids: JSON, JSON Lines, and literals pasted from a problem or from source code.
//!
//! This file walks the prose around the grids. `opening` decides whether a bracket begins one,
//! and `grid` reads it strictly.

pub(crate) mod grid;
mod opening;

use grid::Reader;
use lowwater_base::{Error, Flaw, Note};
use opening::{LOOKAHEAD, OPENERS};
pub(crate) use opening::{Opening, opening, present};

use crate::Sheet;
use crate::cells::sheets::Sheets;
use crate::text::Text;

pub(crate) fn read(text: &mut Text<'_>) -> Result<Vec<Sheet>, Error> {
    let options = text.options;
    let is_all_brackets = text.ahead().trim_start().starts_with(['[', '{']);
    let mut prose = Prose::default();
    let mut grids = Sheets::new(options);
    let mut lists = Lists {
        sheets: Sheets::new(options),
        fault: None,
        all_matrices: true,
    };
    let mut noted_key = None;
    while let Some(kind) = prose.skip_to_list(text)? {
        let name = name_before(text.behind());
        if kind == Opening::Flat {
            prose.has_other_data = true;
            lists.read(text, name.as_deref(), prose.in_comment)?;
            continue;
        }
        let key = key_before(text.behind()).map(str::to_owned);
        let several = grids.seen() > 0;
        let sheet = checked(text, false, prose.in_comment, |reader| reader.nested());
        let mut sheet = sheet.map_err(|error| {
            if several {
                error.in_part(format!("grid {}", grids.seen() + 1))
            } else {
                error
            }
        })?;
        // JSON Lines has the same key on every line, and one note will do.
        if key != noted_key || options.pick.is_some() {
            sheet.notes.extend(key.clone().map(Note::GridFromKey));
            noted_key = key;
        }
        grids.add(name.as_deref(), Ok(sheet))?;
    }
    if is_all_brackets && prose.depth > 0 {
        return Err(text.error_at_end(
            Error::flawed(Flaw::Unclosed, "the input ends before the closing bracket")
                .help("it may have been cut short"),
        ));
    }
    // Beside a grid, flat lists are such things as `"start": [0, 0]`.
    if grids.seen() > 0 {
        let mut sheets = grids.finish()?;
        if !prose.has_other_data {
            for sheet in &mut sheets {
                sheet
                    .notes
                    .retain(|note| !matches!(note, Note::GridFromKey(_)));
            }
        }
        return Ok(sheets);
    }
    match lists.fault {
        Some(fault) => Err(fault),
        None if lists.sheets.seen() > 0 => lists.sheets.finish(),
        None => Err(no_grid(Flaw::NoCells, "the input holds no list of numbers")),
    }
}

fn no_grid(flaw: Flaw, cause: &str) -> Error {
    Error::flawed(flaw, cause)
        .help("a grid is a list of rows, such as [[-2,-3],[5,-1]]; pandas writes one with to_json(orient='values')")
}

/// Flat lists, which make grids only if the input has no list of rows.
struct Lists<'o> {
    sheets: Sheets<'o>,
    fault: Option<Error>,
    /// Each so far has several rows and is not the value of a key, which may be a column.
    all_matrices: bool,
}

impl Lists<'_> {
    fn read(
        &mut self,
        text: &mut Text<'_>,
        name: Option<&str>,
        in_comment: bool,
    ) -> Result<(), Error> {
        let opener = text.ahead().as_bytes()[0];
        let is_keyed = key_before(text.behind()).is_some();
        // Placing a refusal takes time, so one is made only for a list that may be the first at fault.
        let seen = self.sheets.seen();
        let may_be_first_fault = seen == 1 || (seen > 1 && is_keyed && self.fault.is_none());
        let apart = may_be_first_fault.then(|| text.error(0..1, separate_lists()));
        let mut rows = 0;
        let sheet = checked(text, true, in_comment, |reader| {
            // `[1, 2]` and `[3, 4]` on lines of their own are two rows of one grid.
            let mut lists = 0;
            while lists == 0 || (reader.rows == lists && reader.reach_another(opener)?) {
                reader.flat()?;
                lists += 1;
            }
            rows = reader.rows;
            Ok(())
        });
        self.all_matrices &= rows > 1 && !is_keyed;
        match sheet {
            Err(error)
                if *error.kind() != lowwater_base::ErrorKind::BadInput
                    || text.ahead().starts_with(OPENERS) =>
            {
                return Err(error);
            }
            Err(error) => _ = self.fault.get_or_insert(error),
            // `a = [1, 2]` and `b = [3, 4]`
            Ok(_) if self.sheets.seen() > 0 && !self.all_matrices => {
                _ = self
                    .fault
                    .get_or_insert_with(|| apart.unwrap_or_else(separate_lists))
            }
            // `{"cols": 2, "data": [1, 2, 3, 4]}`: the other keys may give it a shape, or it may be no cells at all.
            Ok(_) if is_keyed => {
                self.fault.get_or_insert_with(|| {
                    no_grid(
                        Flaw::SeparateLists,
                        "the object holds separate lists or a flat one, and no list of rows",
                    )
                });
            }
            Ok(sheet) => self.sheets.add(name, Ok(sheet))?,
        }
        Ok(())
    }
}

fn separate_lists() -> Error {
    no_grid(
        Flaw::SeparateLists,
        "the input holds separate lists, which may be rows, columns or neither",
    )
}

/// Reads a list, and refuses it if the code around it changes its shape or its values.
fn checked<'a, 'o>(
    text: &'a mut Text<'o>,
    is_flat: bool,
    in_comment: bool,
    read: impl for<'r> FnOnce(&mut Reader<'r, 'o>) -> Result<(), Error>,
) -> Result<Sheet, Error> {
    let reshaped = |text: &Text<'_>| {
        text.error(
            0..1,
            Error::flawed(
                Flaw::Computed,
                "code around this list changes its shape or its values, and is not read",
            )
            .help("print the finished grid, and paste that"),
        )
    };
    let before = text
        .behind()
        .rsplit('\n')
        .next()
        .unwrap_or_default()
        .to_owned();
    let bare =
        before.trim_end_matches(|c: char| c.is_ascii_alphabetic() || matches!(c, '.' | '(' | '!'));
    // `2 * np.array([…])`
    let is_scaled = bare
        .trim_end()
        .strip_suffix(['*', '/', '+'])
        .is_some_and(|factor| factor.trim_end().ends_with(|c: char| c.is_ascii_digit()));
    // `-np.array([…])`
    let is_negated = bare
        .strip_suffix('-')
        .is_some_and(|rest| rest.is_empty() || rest.ends_with([' ', '=', '(']));
    // `int d[2][2] = {1, 2, 3, 4}`
    let has_declared_shape = is_flat && before.contains("][");
    let changed_before = is_scaled || is_negated || has_declared_shape || names_reshaping(&before);
    let early = changed_before.then(|| reshaped(text));

    let mut reader = Reader::new(text, in_comment);
    read(&mut reader)?;
    let sheet = reader.finish()?;
    if let Some(error) = early {
        return Err(error);
    }

    text.look_ahead(LOOKAHEAD)?;
    if !text.behind().ends_with([']', '}', ')']) {
        return Ok(sheet);
    }
    let after = text.ahead()[..text.ahead().floor_char_boundary(200)]
        .split(['\n', '#', '"'])
        .next()
        .unwrap_or_default();
    let next = after.trim_start_matches([')', ' ']);
    // `[[1, 2]] * 3`
    let is_operand = next.starts_with(['*', '+', '-', '/', '@', '^'])
        && next[1..]
            .trim_start_matches([' ', '-'])
            .starts_with(|c: char| c.is_ascii_digit() || c == '[');
    // `np.array([…])[1:]`
    let is_sliced = next.starts_with('[')
        && next
            .split(']')
            .next()
            .is_some_and(|index| index.contains(':'));
    // `[1 2; 3 4]'` or `np.array([…]).T`
    let is_transposed = (next.starts_with('\'') && !before.contains('\''))
        || next.starts_with(".'")
        || after.contains(".T");
    if is_operand || is_transposed || is_sliced || names_reshaping(after) {
        return Err(reshaped(text));
    }
    Ok(sheet)
}

/// `np.flipud([…])` or `[…].reshape(2, 2)`.
fn names_reshaping(code: &str) -> bool {
    const CALLS: [&str; 12] = [
        "reshape(",
        "transpose(",
        "flip(",
        "flipud(",
        "fliplr(",
        "rot90(",
        "zip(*",
        "repmat(",
        "tile(",
        ".view(",
        ".flatten(",
        ".ravel(",
    ];
    CALLS.iter().any(|call| code.contains(call))
}

/// The variable or key that a list is given to: `hard` in `hard = [[1]]`.
fn name_before(behind: &str) -> Option<String> {
    let line = behind.rsplit('\n').next()?;
    let left = &line[..line.rfind('=').or_else(|| line.rfind(':'))?];
    let name = left
        .trim_end_matches([' ', '"', '\''])
        .rsplit(|c: char| !c.is_alphanumeric() && c != '_')
        .next()?;
    (!name.is_empty()).then(|| name.to_owned())
}

/// The quoted key whose value begins here: `my map` after `{"id": 3, "my map": `.
fn key_before(behind: &str) -> Option<&str> {
    let quoted = behind.trim_end().strip_suffix(':')?.trim_end();
    let quote = quoted
        .chars()
        .next_back()
        .filter(|c| matches!(c, '"' | '\''))?;
    quoted[..quoted.len() - 1].rsplit(quote).next()
}

/// Whether the text after a closing quote gives a key a value that holds no grid: `: 3`,
/// `: "cave"` or `: ["a", "b"]`.
fn begins_other_data(after_quote: &str) -> bool {
    let Some(value) = after_quote.trim_start().strip_prefix(':') else {
        return false;
    };
    let value = value.trim_start();
    !value
        .strip_prefix('[')
        .unwrap_or(value)
        .trim_start()
        .starts_with(['[', '{'])
}

/// The state of the text between grids.
#[derive(Default)]
struct Prose {
    in_comment: bool,
    in_string: bool,
    /// How many square and curly brackets are open.
    depth: usize,
    /// A flat list was met, or a key with a value that is no grid.
    has_other_data: bool,
}

impl Prose {
    /// Moves to the bracket that opens the next list.
    fn skip_to_list(&mut self, text: &mut Text<'_>) -> Result<Option<Opening>, Error> {
        loop {
            text.look_ahead(LOOKAHEAD)?;
            let behind = text.behind();
            let ahead = text.ahead();
            let Some(next) = ahead.chars().next() else {
                return Ok(None);
            };
            let mut len = next.len_utf8();
            // A bracket in a document's string, `{"title": "up :]"}`, need have no partner.
            let in_value = self.in_string && self.depth > 0;
            match next {
                '[' | '{' | '(' => match opening(behind, ahead, text.options) {
                    Opening::Prose if in_value || next == '(' => {}
                    Opening::Prose => self.depth += 1,
                    list => return Ok(Some(list)),
                },
                ']' | '}' if in_value => {}
                // `[1,2],[3,4]]`
                ']' if self.depth == 0
                    && behind.trim_end().trim_end_matches(',').ends_with(']') =>
                {
                    return Err(text.error(
                        0..1,
                        Error::flawed(Flaw::Unopened, "this bracket closes nothing")
                            .help("the beginning of the grid may be missing"),
                    ));
                }
                ']' | '}' => self.depth = self.depth.saturating_sub(1),
                '"' if behind.ends_with('\\') => {}
                '"' => {
                    self.has_other_data |= self.in_string && begins_other_data(&ahead[1..]);
                    self.in_string = !self.in_string;
                }
                '\n' => self.in_string = false,
                '/' if ahead.starts_with("/*") => self.in_comment = true,
                '*' if ahead.starts_with("*/") => self.in_comment = false,
                '#' | '%' | '/' if !self.in_string && (next != '/' || ahead.starts_with("//")) => {
                    // `# see [1]` and `x = 3; // see [1]` are comments, and `50% of [1]` is not.
                    let begins_line = behind
                        .rsplit('\n')
                        .next()
                        .is_none_or(|line| line.trim().is_empty());
                    if begins_line
                        || (behind.ends_with([' ', '\t', ';'])
                            && ahead[1..].starts_with([' ', '/']))
                    {
                        len = text.distance_to(b'\n')?;
                    }
                }
                _ => {
                    len = ahead
                        .find(|c| "[{(]}\"\n/*#%".contains(c))
                        .unwrap_or(ahead.len())
                        .max(len)
                }
            }
            text.advance(len);
        }
    }
}
