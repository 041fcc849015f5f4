//! Which rows and columns of a table are its grid: titles, headers, labels and margins.

use std::ops::Range;

use lowwater_base::{Error, Flaw, Message, Note, Setting, Value, counted, message, quoted};

use super::head::{Head, Line};
use super::line::{Style, is_word};
use super::row::{Index, RowFormat, is_total, total_error};
use super::size::Size;
use crate::Options;

/// Numbers that may head a column as years.
const YEARS: Range<u16> = 1900..2100;

/// The help for a first row or column that may or may not be cells.
pub(crate) fn skip_or_read(setting: Setting) -> Message {
    message![
        "pass ",
        setting.on(),
        " to skip it, or ",
        setting.off(),
        " to read it as cells"
    ]
}

/// How a table with one grid is to be read.
pub(crate) struct Layout {
    pub(crate) format: RowFormat,
    /// The first of the head's lines that holds cells.
    pub(crate) first: usize,
    /// A number of rows which, if it turns out to be right, makes the first row a size line.
    suspect_size: Option<usize>,
    pub(crate) skipped: Vec<String>,
    pub(crate) note: Option<Note>,
}

impl Layout {
    pub(crate) fn find(head: &Head, options: &Options) -> Result<Self, Error> {
        let mut first = head.title_count(options);
        let Some(top) = head.lines.get(first) else {
            let line = &head.lines[0];
            let error = Error::flawed(Flaw::NoCells, "the input holds no numbers");
            return Err(head.error(
                line,
                &line.text,
                error.help("a grid has one line of numbers for each row"),
            ));
        };
        let survey = Survey { head, options };
        let width = survey.span(&head.lines[first..]);
        // The last line of words is a header if it names every column but perhaps the first.
        let mut header = first
            .checked_sub(1)
            .map(|last| &head.lines[last])
            .filter(|line| survey.names_columns(line, &width));
        match options.header {
            Some(false) if header.is_some_and(|line| head.filled(line).len() >= width.len()) => {
                (first, header) = (first - 1, None)
            }
            Some(false) => header = None,
            Some(true) if header.is_none() || survey.counts_across(top, width.start).is_some() => {
                (first, header) = (first + 1, Some(top))
            }
            None if survey.heads_an_index(top, &head.lines[first + 1..], &width) => {
                (first, header) = (first + 1, Some(top))
            }
            _ => {}
        }
        let body = &head.lines[first..];
        if body.is_empty() {
            return Err(head.error(
                top,
                &top.text,
                Error::flawed(Flaw::NoCells, "no cells follow the header"),
            ));
        }

        let span = survey.span_under(header, body)?;
        let index = survey.index(header, body, &span)?;
        let cells = span.start + usize::from(index != Index::None)..span.end;
        if cells.is_empty() {
            return Err(head.error(
                &body[0],
                &body[0].text,
                Error::bad("no cells follow the row's label").help(message![
                    "pass ",
                    Setting::Index.off(),
                    " if it is a cell"
                ]),
            ));
        }
        // Nothing has said whether the first row of numbers is a header.
        let unsettled = options.header.is_none()
            && header.is_none_or(|line| head.filled(line).len() < cells.len());
        let may_be_header = unsettled && cells.len() > 1 && body.len() > 1;
        if may_be_header && let Some(cause) = survey.doubt_about_first_row(body, &cells, index) {
            let error = Error::bad(cause).help(skip_or_read(Setting::Header));
            return Err(head.error(&body[0], &body[0].text, error));
        }
        if index == Index::Words {
            survey.refuse_only_label(body, span.start)?;
        }
        survey.refuse_empty_edge(header, body, &cells)?;
        // `4 2` above rows of two cells is a size line if just four follow, which is not known yet.
        let size = Size::of(&body[0].text, head.delimiter).filter(|size| {
            unsettled && size.written == cells.len() && (size.written == 1 || size.cols == 2)
        });

        let mut skipped = Vec::new();
        let titles = first - usize::from(header.is_some());
        if titles > 0 {
            skipped.push(format!("{} of words", counted(titles, "line")));
        }
        if let Some(line) = header {
            skipped.push(format!("the header {}", quoted(line.text.trim())));
        }
        if index != Index::None {
            skipped.push("the first column, as labels".to_owned());
        }
        let has_margins = span.start > 0 || head.fields(&body[0]).count() > span.end;
        // A Markdown row, `| 1 | 2 |`, always has them.
        if has_margins && head.delimiter != crate::Delimiter::Pipe {
            skipped.push("empty columns at the edge".to_owned());
        }
        let syntax = head.syntax(body, |col| cells.contains(&col), options);
        let margin = span.start;
        let pads = survey.pads();
        let format = RowFormat {
            margin,
            index,
            pads,
            ..RowFormat::plain(head.delimiter, syntax, cells.len())
        };
        let has_empty_row =
            options.reads_blanks() && body.iter().any(|line| head.filled(line).end <= cells.start);
        let note = has_empty_row.then_some(Note::EmptyRowRead);
        Ok(Self {
            format,
            first,
            suspect_size: size.map(|size| size.rows),
            skipped,
            note,
        })
    }

    /// The last check, which needs the number of rows in the whole table.
    pub(crate) fn check_row_count(&self, head: &Head, rows: usize) -> Result<(), Error> {
        if self.suspect_size != Some(rows - 1) {
            return Ok(());
        }
        let (line, error) = (
            &head.lines[self.first],
            Error::bad("the first line is the size of the rest, so it may be a size line or cells"),
        );
        Err(head.error(line, &line.text, error.help(skip_or_read(Setting::Header))))
    }
}

/// Questions about a table's first lines.
struct Survey<'a> {
    head: &'a Head,
    options: &'a Options,
}

impl Survey<'_> {
    fn pads(&self) -> bool {
        self.head.style == Style::Worksheet && self.options.reads_blanks()
    }

    /// Where empty cells count, refuses an edge column with no name that is wholly empty, as the last of
    /// `1,2,` and `3,4,` is. It may be cells, or only what a delimiter at the end of each line leaves.
    fn refuse_empty_edge(
        &self,
        header: Option<&Line>,
        body: &[Line],
        cols: &Range<usize>,
    ) -> Result<(), Error> {
        if !self.options.reads_blanks() {
            return Ok(());
        }
        let is_empty = |col| {
            header
                .into_iter()
                .chain(body)
                .all(|line| self.head.fields(line).nth(col) == Some(""))
        };
        let has_cells = body.iter().any(|line| !self.head.filled(line).is_empty());
        if !has_cells || !(is_empty(cols.start) || is_empty(cols.end - 1)) {
            return Ok(());
        }
        let error =
            Error::bad("a column at the edge is wholly empty, so it may be a margin or cells");
        Err(self.head.error(
            &body[0],
            &body[0].text,
            error.help(message!["give the grid's corners with ", Setting::Range]),
        ))
    }

    /// Refuses a label that all of several lines have: the `X` of `X,1` and `X,2`.
    fn refuse_only_label(&self, lines: &[Line], col: usize) -> Result<(), Error> {
        let label_of = |line| self.head.fields(line).nth(col).unwrap_or_default();
        let label = label_of(&lines[0]);
        if lines.len() < 2 || lines.iter().any(|line| label_of(line) != label) {
            return Ok(());
        }
        let error = Error::bad(format!(
            "every row begins with {}, so it may be a label or a wall",
            quoted(label)
        ));
        let wall = Setting::Wall.with(Value::Text(label.to_owned()));
        let help = message![
            "pass ",
            Setting::Index.on(),
            " to skip it, or ",
            wall,
            " to make it a wall"
        ];
        Err(self.head.error(&lines[0], label, error.help(help)))
    }

    /// Whether the first of several lines is 1, 2, 3, 4 and so on, and the second does not count on from there.
    fn numbers_columns_from_one(&self, lines: &[Line], cols: &Range<usize>) -> bool {
        let next = self
            .head
            .fields(&lines[1])
            .nth(cols.start)
            .and_then(|field| field.parse().ok());
        cols.len() > 3
            && self.counts_across(&lines[0], cols.start) == Some(1)
            && next != Some(cols.len() + 1)
    }

    /// Whether the first line is three or more years in a row, and the next has none.
    fn names_years(&self, lines: &[Line], cols: &Range<usize>) -> bool {
        let years_in = |line: &Line| -> Vec<Option<u16>> {
            let fields = self.head.fields(line).take(cols.end).skip(cols.start);
            let numbers = fields.map(|field| field.parse().ok());
            numbers
                .map(|number| number.filter(|it| YEARS.contains(it)))
                .collect()
        };
        let follows = |pair: &[Option<u16>]| pair[0].is_some_and(|year| pair[1] == Some(year + 1));
        let first = years_in(&lines[0]);
        first.len() > 2
            && first.windows(2).all(follows)
            && years_in(&lines[1]).iter().all(Option::is_none)
    }

    /// Why the first of these rows of numbers may be a header, if it may.
    fn doubt_about_first_row(
        &self,
        lines: &[Line],
        cols: &Range<usize>,
        index: Index,
    ) -> Option<&'static str> {
        // `0,1,2` above `-5,4,3`
        if self.counts_across(&lines[0], cols.start) == Some(0) {
            return Some(
                "the first row counts up from 0, so it may be a header, as pandas writes it, or cells",
            );
        }
        // `Row,1,2` above `x,-5,4`
        if index == Index::Words && self.numbers_columns(&lines[0], cols) {
            return Some(
                "the first row counts up beside the labels, so it may be a header or cells",
            );
        }
        // `1,2,3,4` above `-5,4,3,2`
        if self.numbers_columns_from_one(lines, cols) {
            return Some("the first row counts up from 1, so it may be a header or cells");
        }
        // `2021,2022,2023` above `-5,4,3`
        self.names_years(lines, cols)
            .then_some("the first row looks like years, so it may be a header or cells")
    }

    /// The fields that are filled in some line, up to the width of the first.
    fn span(&self, lines: &[Line]) -> Range<usize> {
        if self.options.reads_blanks()
            && !self.pads()
            && self.head.delimiter != crate::Delimiter::Pipe
        {
            return 0..self.head.fields(&lines[0]).count();
        }
        lines
            .iter()
            .map(|line| self.head.filled(line))
            .filter(|filled| !filled.is_empty())
            .reduce(|a, b| a.start.min(b.start)..a.end.max(b.end))
            .unwrap_or_default()
    }

    /// The body's columns. One that the header names is never an empty margin: under `a,b,c`, the
    /// row `1,2,` lacks a cell.
    fn span_under(&self, header: Option<&Line>, body: &[Line]) -> Result<Range<usize>, Error> {
        let mut span = self.span(body);
        let fields = self.head.fields(&body[0]).count();
        if let Some(header) = header {
            if let Some(total) = self
                .head
                .fields(header)
                .skip(span.start + 1)
                .find(|name| is_total(name))
            {
                return Err(self.head.error(header, total, total_error(total, "column")));
            }
            if self.head.fields(header).count() == fields {
                let named = self.head.filled(header);
                span = span.start.min(named.start)..span.end.max(named.end);
            }
        }
        // A first row that is short sets the width, and the next row is the one refused.
        Ok(if self.pads() {
            span
        } else {
            span.start..span.end.min(fields).max(span.start)
        })
    }

    /// Whether a line of words is a header, as `a,b,c` is above `1,2,3`, and not a title like `Level 1`.
    fn names_columns(&self, line: &Line, width: &Range<usize>) -> bool {
        let named = self
            .head
            .fields(line)
            .enumerate()
            .filter(|(col, name)| width.contains(col) && !name.is_empty())
            .count();
        named == width.len() || (named + 1 == width.len() && self.lacks_corner(line, width))
    }

    /// Whether the line has a name for every column but the first: its corner is empty, or it is
    /// one field short. Above `x,1,2`, these are `,a,b` and `a,b`.
    fn lacks_corner(&self, line: &Line, width: &Range<usize>) -> bool {
        let filled = self.head.filled(line);
        filled == (width.start + 1..width.end)
            || (filled.len() + 1 == width.len() && self.head.fields(line).count() + 1 == width.end)
    }

    /// Whether `line` is a header of numbers, which goes only with an index under its corner:
    /// `,0,1` above `0,-5,4` and `1,2,-6`, as pandas writes it.
    fn heads_an_index(&self, line: &Line, body: &[Line], width: &Range<usize>) -> bool {
        let names = self.head.filled(line);
        let has_labels = || {
            self.options.index.unwrap_or_else(|| {
                self.only_words_down(body, width.start)
                    || self.counts_down(body, width.start).is_some()
            })
        };
        // A lone number is more likely a size line, but pandas prints `0` above its only column.
        let is_lone_number =
            names.len() <= 1 && names.start <= width.start && line.text.trim() != "0";
        if body.is_empty() || is_lone_number {
            return false;
        }
        self.lacks_corner(line, width)
            && self.counts_across(line, names.start).is_some()
            && has_labels()
    }

    /// Whether the first column labels the rows, as in `north,1,2` and `south,3,4`.
    fn index(
        &self,
        header: Option<&Line>,
        body: &[Line],
        span: &Range<usize>,
    ) -> Result<Index, Error> {
        if let Some(index) = self.options.index {
            return Ok(if index { Index::Anything } else { Index::None });
        }
        if span.len() < 2 {
            return Ok(Index::None);
        }
        if self.only_words_down(body, span.start) {
            return Ok(Index::Words);
        }
        let counts_from = self.counts_down(body, span.start);
        let lacks_corner = header.is_some_and(|line| self.lacks_corner(line, span));
        let has_empty_corner =
            lacks_corner && header.is_some_and(|line| self.head.filled(line).start > span.start);
        let is_numbered = header.is_some_and(|line| {
            self.counts_across(line, self.head.filled(line).start)
                .is_some()
        });
        let cause = match counts_from {
            // `,a` or `a,b` above rows that begin `0,` and `1,`.
            // One word above two columns is more likely a title than a header.
            Some(_) if has_empty_corner || (lacks_corner && (span.len() > 2 || is_numbered)) => {
                return Ok(Index::Anything);
            }
            // `0,5`, `1,6`, `2,7`
            Some(0) if body.len() > 2 => "the first column counts up from 0",
            // `id,a` above `1,5`, `2,6`, `3,7`
            Some(1) if body.len() > 2 && header.is_some() => "the first column counts up from 1",
            // `,a,b` above `10,5,6`
            _ if has_empty_corner => "the first column has no name in the header",
            _ => return Ok(Index::None),
        };
        let field = self
            .head
            .fields(&body[0])
            .nth(span.start)
            .unwrap_or(&body[0].text);
        Err(self.head.error(
            &body[0],
            field,
            Error::bad(format!("{cause}, so it may label the rows or be cells"))
                .help(skip_or_read(Setting::Index)),
        ))
    }

    /// Whether the fields count up by one from 1, or over three columns from anywhere, as years do:
    /// `Name,2023,2024,2025`.
    fn numbers_columns(&self, line: &Line, cols: &Range<usize>) -> bool {
        let numbers = self
            .head
            .fields(line)
            .take(cols.end)
            .skip(cols.start)
            .map(|field| field.parse::<usize>().ok());
        let first = numbers
            .clone()
            .next()
            .flatten()
            .filter(|&first| first == 1 || cols.len() > 2);
        first.is_some_and(|first| {
            numbers
                .enumerate()
                .all(|(step, number)| number == first.checked_add(step))
        })
    }

    fn only_words_down(&self, lines: &[Line], col: usize) -> bool {
        lines.iter().all(|line| {
            self.head
                .fields(line)
                .nth(col)
                .is_some_and(|field| is_word(field, self.options))
        })
    }

    fn counts_down(&self, lines: &[Line], col: usize) -> Option<usize> {
        counts(
            lines
                .iter()
                .map(|line| self.head.fields(line).nth(col).unwrap_or_default()),
        )
    }

    fn counts_across(&self, line: &Line, from: usize) -> Option<usize> {
        counts(
            self.head
                .fields(line)
                .take(self.head.filled(line).end)
                .skip(from),
        )
    }
}

/// The first of the fields, if they count up from 0 or 1.
fn counts<'t>(fields: impl Iterator<Item = &'t str>) -> Option<usize> {
    let mut numbers = fields.map(|field| field.parse::<usize>().ok());
    let first = numbers.next()?.filter(|&first| first <= 1)?;
    numbers
        .zip(first + 1..)
        .all(|(number, expected)| number == Some(expected))
        .then_some(first)
}
