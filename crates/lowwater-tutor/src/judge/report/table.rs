//! The solution's own table, set beside the right one.

use std::ops::Range;

use lowwater::Pos;

use super::block::{Block, Panel};
use super::diagnosis::space;
use super::route::best_route;
use crate::judge::table::{Comparison, Meaning, OwnTable};
use crate::puzzle::Puzzle;
use crate::words::hints::{WRONG_EDGE, WRONG_GOAL};
use crate::words::{Language, say};

/// Of a larger table, this many rows and columns around the wrong cell are shown.
const MAX_SHOWN_SIDE: usize = 8;

pub(super) fn own_table(puzzle: &Puzzle, table: &OwnTable, language: Language) -> Vec<Block> {
    let Some(comparison) = &table.comparison else {
        return beside_best_route(puzzle, table, language);
    };
    let mut blocks = vec![beside_right_table(puzzle, table, comparison, language)];
    blocks.extend(finding(puzzle, table, comparison, language));
    blocks
}

/// For a table with no right one to compare it with. No part of a large one matters more than another.
fn beside_best_route(puzzle: &Puzzle, table: &OwnTable, language: Language) -> Vec<Block> {
    match best_route(puzzle, language) {
        Block::Grids {
            mut panels, key, ..
        } if puzzle.rows().max(puzzle.cols()) <= MAX_SHOWN_SIDE => {
            panels.insert(
                1,
                own_panel(table, 0..puzzle.rows(), 0..puzzle.cols(), language),
            );
            let order = table.order.iter().map(|at| (at.row, at.col)).collect();
            let text = say!(language, ReportNotCompared);
            vec![Block::Table { panels, order, key }, Block::Note { text }]
        }
        route => vec![route],
    }
}

fn beside_right_table(
    puzzle: &Puzzle,
    table: &OwnTable,
    comparison: &Comparison,
    language: Language,
) -> Block {
    let centre = comparison.first_wrong.unwrap_or(Pos::new(0, 0));
    let rows = around(centre.row, puzzle.rows());
    let cols = around(centre.col, puzzle.cols());
    let numbers = |title, cells: &[Vec<i64>]| {
        Panel::new(title, rows.clone(), cols.clone(), |row, col| {
            cells[row][col].to_string()
        })
    };
    let right_title = match comparison.meaning {
        Meaning::Need => say!(language, ReportRightNeeds),
        Meaning::NeedLessOne => say!(language, ReportRightNeedsLessOne),
        Meaning::UnclampedNeed => say!(language, ReportRightUnclamped),
        Meaning::Lowest | Meaning::LowestOrZero => say!(language, ReportRightLowest),
    };
    let mut panels = vec![
        numbers(say!(language, ReportGains), puzzle.gains()),
        Panel {
            is_wrong: comparison.first_wrong.is_some(),
            ..own_panel(table, rows.clone(), cols.clone(), language)
        },
        numbers(right_title, &comparison.right),
    ];
    for panel in &mut panels {
        panel.marked = comparison.first_wrong.map(|at| (at.row, at.col));
    }
    let order = table
        .order
        .iter()
        .filter(|at| rows.contains(&at.row) && cols.contains(&at.col))
        .map(|at| (at.row, at.col))
        .collect();
    let is_part = rows.len() * cols.len() < puzzle.cell_count();
    let key = is_part.then(|| {
        say!(
            language,
            Window,
            rows.start,
            rows.end - 1,
            cols.start,
            cols.end - 1
        )
    });
    Block::Table { panels, order, key }
}

fn own_panel(
    table: &OwnTable,
    rows: Range<usize>,
    cols: Range<usize>,
    language: Language,
) -> Panel {
    let title = match table.name.as_str() {
        "" => say!(language, ReportYourTable),
        name => say!(language, ReportYourNamedTable, name),
    };
    Panel::new(title, rows, cols, |row, col| {
        table.cells[row][col].text.clone()
    })
}

/// The first wrong cell with its arithmetic, and where to look.
fn finding(
    puzzle: &Puzzle,
    table: &OwnTable,
    comparison: &Comparison,
    language: Language,
) -> Vec<Block> {
    let Comparison { meaning, right, .. } = comparison;
    let advice = language.say(comparison.hint.advice, &[]);
    let Some(at) = comparison.first_wrong else {
        let answer = say!(
            language,
            ReportAnswerFromTable,
            meaning.answer_formula(right[0][0])
        );
        let text = [advice, answer].join(space(language));
        return vec![Block::led(say!(language, ReportTableRight), text)];
    };
    let held = &table.cells[at.row][at.col].text;
    let arithmetic = say!(
        language,
        ReportShouldHold,
        held,
        meaning.formula(puzzle, right, at)
    );
    let text = [arithmetic, advice].join(space(language));
    let mut blocks = vec![Block::led(say!(language, ReportWrongCell, at), text)];
    if table.has_helpers && [WRONG_GOAL, WRONG_EDGE].contains(&comparison.hint) {
        blocks.push(Block::plain(say!(language, ReportWrongHelper)));
    }
    blocks
}

fn around(centre: usize, len: usize) -> Range<usize> {
    let start = centre
        .saturating_sub(MAX_SHOWN_SIDE / 2)
        .min(len.saturating_sub(MAX_SHOWN_SIDE));
    start..len.min(start + MAX_SHOWN_SIDE)
}
