//! The course's blocks as text.

use std::ops::Range;

use lowwater::Pos;
use lowwater_draw::terminal::{
    BAD, FAINT, STRONG, columns, panel, side_by_side, styled, width, wrap,
};

use super::block::{Block, Span, spans};
use super::board::Board;
use super::listing::CodeLanguage;
use crate::words::{Language, say};

/// Prose is wrapped at this width even on a wider terminal.
const PROSE_WIDTH: usize = 88;
const MAX_ROWS: usize = 14;
/// More boards than this go on in another row.
const MAX_ABREAST: usize = 3;

/// Draws blocks for a terminal.
#[derive(Clone, Copy)]
pub(super) struct Terminal {
    pub(super) width: usize,
    pub(super) language: Language,
    pub(super) code: CodeLanguage,
}

/// One grid of text. A board takes two: one for the cells' own numbers, and one for its table.
struct Panel<'b> {
    title: String,
    board: &'b Board<'b>,
    route: &'b [Pos],
    cell: Box<dyn Fn(Pos) -> String + 'b>,
}

impl Terminal {
    pub(super) fn render<'a>(self, blocks: impl IntoIterator<Item = Block<'a>>) -> String {
        let paragraphs: Vec<String> = blocks
            .into_iter()
            .map(|block| self.lines(&block).join("\n"))
            .filter(|paragraph| !paragraph.is_empty())
            .collect();
        paragraphs.join("\n\n") + "\n"
    }

    fn lines(self, block: &Block<'_>) -> Vec<String> {
        let indented = |line: &str| format!("    {line}").trim_end().to_owned();
        match block {
            Block::Heading(title) => vec![
                styled(STRONG, title),
                styled(FAINT, "─".repeat(width(title).min(self.width))),
            ],
            Block::Subheading(title) => vec![styled(STRONG, format!("▸ {title}"))],
            Block::Text(text) | Block::Aside(text) | Block::Tip(text) => {
                wrap(&with_styles(text), self.width.min(PROSE_WIDTH))
            }
            Block::Listing(version) => version.source(self.code).lines().map(indented).collect(),
            Block::Worked(steps) => steps
                .iter()
                .flat_map(|step| wrap(step, self.width.saturating_sub(4)))
                .map(|line| indented(&line))
                .collect(),
            Block::Boards(boards) => self.boards(boards),
            Block::Comparison(rows) => {
                let mut table = columns(rows, |col| matches!(col, 1 | 2));
                table[0] = styled(STRONG, &table[0]);
                table
            }
            Block::Chart(_) | Block::Lines(_) => Vec::new(),
        }
    }

    fn boards(self, boards: &[Board<'_>]) -> Vec<String> {
        let panels = self.panels(boards);
        let first = &boards[0];
        let focus = first.focus().unwrap_or(Pos::new(0, 0));
        let rows = window(focus.row, MAX_ROWS, first.rows);
        let fits = |cols: &Range<usize>| {
            let mut lines = panels
                .iter()
                .flat_map(|panel| panel.draw(&rows, cols).into_iter().skip(1));
            lines.all(|line| width(&line) <= self.width)
        };
        // The widest window that fits. A column takes three characters at least.
        let mut windows = (1..=first.cols.min(self.width / 3))
            .rev()
            .map(|size| window(focus.col, size, first.cols));
        let cols = windows.find(fits).unwrap_or(focus.col..focus.col + 1);

        let drawn: Vec<Vec<String>> = panels
            .iter()
            .map(|panel| panel.draw(&rows, &cols))
            .collect();
        let abreast: Vec<Vec<String>> = drawn
            .chunks(MAX_ABREAST)
            .map(|panels| side_by_side(panels, self.width))
            .collect();
        let mut lines = abreast.join(&String::new());
        if rows.len() < first.rows || cols.len() < first.cols {
            let note = say!(
                self.language,
                Window,
                rows.start,
                rows.end - 1,
                cols.start,
                cols.end - 1
            );
            lines.push(styled(FAINT, note));
        }
        lines
    }

    /// Tables that stand together share one panel for the cells' own numbers.
    fn panels<'b>(self, boards: &'b [Board<'b>]) -> Vec<Panel<'b>> {
        let gains = |title: String, board: &'b Board<'b>| Panel {
            title,
            board,
            route: &board.route,
            cell: Box::new(|at| (board.gain)(at).map_or(String::new(), |gain| gain.to_string())),
        };
        let mut panels = Vec::new();
        for board in boards {
            let Some(value) = &board.value else {
                panels.push(gains(board.title.clone(), board));
                continue;
            };
            if panels.is_empty() {
                let mut shared = gains(say!(self.language, TheDungeon), board);
                if boards.len() > 1 {
                    shared.route = &[];
                }
                panels.push(shared);
            }
            let cell = move |at| match value(at) {
                text if text.is_empty() => "·".to_owned(),
                text => text,
            };
            panels.push(Panel {
                title: board.title.clone(),
                board,
                route: &board.route,
                cell: Box::new(cell),
            });
        }
        panels
    }
}

impl Panel<'_> {
    fn draw(&self, rows: &Range<usize>, cols: &Range<usize>) -> Vec<String> {
        let cell = |at| match self.board.mark(at) {
            Some(letter) => styled(BAD, format!("{letter}:")) + &(self.cell)(at),
            None => (self.cell)(at),
        };
        panel(&self.title, rows.clone(), cols.clone(), self.route, cell)
    }
}

/// `size` of the `len` rows or columns, with `focus` among the first of them.
fn window(focus: usize, size: usize, len: usize) -> Range<usize> {
    let start = focus.saturating_sub(size / 3).min(len.saturating_sub(size));
    start..len.min(start + size)
}

fn with_styles(text: &str) -> String {
    let shown = |span| match span {
        Span::Plain(text) | Span::Code(text) => text.to_owned(),
        Span::Term(text) => styled(STRONG, text),
    };
    spans(text).into_iter().map(shown).collect()
}
