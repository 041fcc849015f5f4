//! A report for a terminal.

use lowwater::Pos;
use lowwater_draw::terminal::{
    self, BAD, FAINT, GOOD, STRONG, columns, printable, side_by_side, styled, wrap,
};

use super::block::{Block, Panel};
use super::diagnosis::space;
use crate::judge::judging::Judging;
use crate::judge::outcome::Report;
use crate::words::Language;

/// Prose is wrapped at this width even on a wider terminal.
const PROSE_WIDTH: usize = 88;

impl Report {
    /// The report for a terminal `width` columns wide, with ANSI styles. `judging` is what made it.
    pub fn text(&self, judging: &Judging, language: Language, width: usize) -> String {
        let blocks = self.blocks(judging, language);
        let paragraphs: Vec<String> = blocks
            .iter()
            .map(|block| lines(block, language, width).join("\n"))
            .collect();
        paragraphs.join(if self.failure.is_some() { "\n\n" } else { "\n" }) + "\n"
    }
}

fn lines(block: &Block, language: Language, width: usize) -> Vec<String> {
    let prose = |text: &str| wrap(text, width.min(PROSE_WIDTH));
    let faint = |text: &str| {
        prose(text)
            .into_iter()
            .map(|line| styled(FAINT, line))
            .collect::<Vec<_>>()
    };
    match block {
        Block::Headline {
            accepted,
            verdict,
            text,
        } => vec![styled(if *accepted { GOOD } else { BAD }, verdict) + text],
        Block::Answers { expected, got } => {
            let rows = [
                vec![format!("  {}", expected.0), styled(GOOD, &expected.1)],
                vec![format!("  {}", got.0), styled(BAD, printable(&got.1))],
            ];
            columns(&rows, |_| false)
        }
        Block::Paragraph { lead, text } => {
            // A cause may quote the solution's own words.
            let text = text.lines().map(printable).collect::<Vec<_>>().join("\n");
            match lead {
                Some(lead) => prose(&format!(
                    "{}{}{text}",
                    styled(STRONG, lead),
                    space(language)
                )),
                None => prose(&text),
            }
        }
        Block::Note { text } => faint(text),
        Block::Lines { lines } => lines.clone(),
        Block::Output { title, lines } => {
            let mut shown = vec![styled(STRONG, title)];
            shown.extend(
                lines
                    .iter()
                    .map(|line| format!("  {}", printable(&line.replace('\t', "    ")))),
            );
            shown
        }
        Block::Grids {
            panels,
            key,
            in_words,
        } => {
            let drawn: Vec<Vec<String>> = panels.iter().map(draw).collect();
            if drawn
                .iter()
                .flatten()
                .any(|line| terminal::width(line) > width)
            {
                return in_words.clone();
            }
            let mut shown = side_by_side(&drawn, width);
            shown.extend(key.iter().flat_map(|key| faint(key)));
            shown
        }
        Block::Table { panels, key, .. } => {
            let drawn: Vec<Vec<String>> = panels.iter().map(draw).collect();
            let mut shown = side_by_side(&drawn, width);
            shown.extend(key.iter().flat_map(|key| faint(key)));
            shown
        }
        Block::Command { title, text }
        | Block::WhyForwardFails {
            title,
            command: text,
            ..
        } => vec![styled(STRONG, title), text.clone()],
    }
}

fn draw(panel: &Panel) -> Vec<String> {
    let (top, left) = panel.origin;
    let route: Vec<Pos> = panel
        .route
        .iter()
        .map(|&(row, col)| Pos::new(row, col))
        .collect();
    let cell = |at: Pos| {
        let text = match panel.cells[at.row - top][at.col - left].as_str() {
            "" => styled(FAINT, "·"),
            text => printable(text),
        };
        match panel.marked {
            // The brackets show where there is no colour.
            Some(marked) if marked == (at.row, at.col) => {
                styled(if panel.is_wrong { BAD } else { GOOD }, format!("[{text}]"))
            }
            Some(_) => format!("{text} "),
            None => text,
        }
    };
    terminal::panel(
        &printable(&panel.title),
        top..top + panel.cells.len(),
        left..left + panel.cells[0].len(),
        &route,
        cell,
    )
}
