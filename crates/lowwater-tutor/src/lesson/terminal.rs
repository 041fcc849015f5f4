//! The lesson's blocks as text.

use std::ops::Range;

use lowwater::Pos;
use lowwater_draw::terminal::{
    BAD, FAINT, STRONG, columns, panel, side_by_side, styled, width, wrap,
};

use super::block::{Block, Board};
use crate::words::{Language, say};

/// Prose is wrapped at this width even on a wider terminal.
const PROSE_WIDTH: usize = 88;
const MAX_ROWS: usize = 14;

pub(super) fn render(blocks: &[Block<'_>], limit: usize, language: Language) -> String {
    let prose = limit.min(PROSE_WIDTH);
    let mut lines: Vec<String> = Vec::new();
    for block in blocks {
        let shown = match block {
            Block::Heading(title) => vec![
                styled(STRONG, title),
                styled(FAINT, "─".repeat(width(title).min(limit))),
            ],
            Block::Subheading(title) => vec![styled(STRONG, title)],
            Block::CodeChoice => wrap(&say!(language, CodeFlag), prose),
            Block::Code(version, code) => version
                .source(*code)
                .lines()
                .map(|line| format!("    {line}").trim_end().to_owned())
                .collect(),
            Block::Text(text) => wrap(text, prose),
            Block::Worked(steps) => steps
                .iter()
                .flat_map(|step| wrap(step, limit.saturating_sub(4)))
                .map(|line| format!("    {line}"))
                .collect(),
            Block::Boards(boards) => draw_boards(boards, limit, language),
            Block::Comparison(rows) => {
                let mut table = columns(rows, |col| matches!(col, 1 | 2));
                table[0] = styled(STRONG, &table[0]);
                table
            }
            Block::Chart(_) => continue,
        };
        if lines.last().is_some_and(|last| !last.contains('─')) {
            lines.push(String::new());
        }
        lines.extend(shown);
    }
    lines.join("\n") + "\n"
}

fn draw_boards(boards: &[Board<'_>], limit: usize, language: Language) -> Vec<String> {
    // The window opens at the first mark, since the text speaks of it.
    let focus = boards[0]
        .marks
        .first()
        .map_or(Pos::new(0, 0), |&(at, _)| at);
    let window = |centre: usize, size: usize, len: usize| {
        let start = centre
            .saturating_sub(size / 3)
            .min(len.saturating_sub(size));
        start..len.min(start + size)
    };
    let draw = |board: &Board<'_>, rows: &Range<usize>, cols: &Range<usize>| {
        let cell = |at| {
            format!(
                "{}{}",
                board
                    .mark(at)
                    .map(|letter| styled(BAD, format!("{letter}:")))
                    .unwrap_or_default(),
                (board.cell)(at)
            )
        };
        panel(
            &board.title,
            rows.start..rows.end.min(board.rows),
            cols.start..cols.end.min(board.cols),
            &board.route,
            cell,
        )
    };
    let height = boards.iter().map(|board| board.rows).max().unwrap_or(0);
    let full_width = boards.iter().map(|board| board.cols).max().unwrap_or(0);
    let rows = window(focus.row, MAX_ROWS, height);
    let fits = |cols: &Range<usize>| {
        boards.iter().all(|board| {
            draw(board, &rows, cols)[1..]
                .iter()
                .all(|line| width(line) <= limit)
        })
    };
    // The widest window that fits. A column takes three characters at least.
    let mut windows = (1..=full_width.min(limit / 3))
        .rev()
        .map(|size| window(focus.col, size, full_width));
    let cols = windows.find(fits).unwrap_or(focus.col..focus.col + 1);

    let mut lines = side_by_side(
        &boards
            .iter()
            .map(|board| draw(board, &rows, &cols))
            .collect::<Vec<_>>(),
        limit,
    );
    if rows.len() < height || cols.len() < full_width {
        lines.push(styled(
            FAINT,
            say!(
                language,
                Window,
                rows.start,
                rows.end - 1,
                cols.start,
                cols.end - 1
            ),
        ));
    }
    lines
}
