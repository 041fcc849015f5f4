//! A table that the solution printed, set beside the right one.

use std::ops::Range;

use lowwater::Pos;

use super::block::{Block, Panel};
use crate::judge::printed::{Meaning, PrintedTable};
use crate::puzzle::Puzzle;
use crate::words::{Language, say};

/// Of a larger table, this many rows and columns around the wrong cell are shown.
const MAX_SHOWN_SIDE: usize = 8;

pub(super) fn comparison(puzzle: &Puzzle, table: &PrintedTable, language: Language) -> Vec<Block> {
    let centre = table.first_wrong.unwrap_or(Pos::new(0, 0));
    let (rows, cols) = (
        around(centre.row, puzzle.rows()),
        around(centre.col, puzzle.cols()),
    );
    let panel = |title, cell: &dyn Fn(usize, usize) -> String| Panel {
        marked: table.first_wrong.map(|at| (at.row, at.col)),
        ..Panel::new(title, rows.clone(), cols.clone(), cell)
    };
    let right_title = match table.meaning {
        Meaning::Need => say!(language, ReportRightNeeds),
        Meaning::NeedLessOne => say!(language, ReportRightNeedsLessOne),
        Meaning::Lowest | Meaning::LowestOrZero => say!(language, ReportRightLowest),
    };
    let printed = panel(say!(language, ReportYourTable), &|row, col| {
        table.cells[row][col].text.clone()
    });
    let panels = vec![
        panel(say!(language, ReportGains), &|row, col| {
            puzzle.gains()[row][col].to_string()
        }),
        Panel {
            is_wrong: table.first_wrong.is_some(),
            ..printed
        },
        panel(right_title, &|row, col| table.right[row][col].to_string()),
    ];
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
    let mut blocks = vec![Block::Grids {
        panels,
        key,
        in_words: Vec::new(),
    }];

    let Some(at) = table.first_wrong else {
        let advice = say!(
            language,
            ReportAnswerFromTable,
            table.meaning.answer_formula(table.right[0][0])
        );
        blocks.push(Block::led(say!(language, ReportTableRight), advice));
        return blocks;
    };
    let held = &table.cells[at.row][at.col].text;
    let formula = table.meaning.formula(puzzle, &table.right, at);
    let moves = puzzle.after(at).count();
    let text = match moves {
        0 => say!(language, ReportWrongGoal, held, formula),
        1 => say!(language, ReportWrongEdge, held, formula),
        _ => say!(language, ReportWrongInside, held, formula),
    };
    blocks.push(Block::led(say!(language, ReportWrongCell, at), text));
    if table.has_helpers && moves < 2 {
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
