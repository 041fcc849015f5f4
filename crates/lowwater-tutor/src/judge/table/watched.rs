//! Choosing a solution's table among all that `watcher.py` saw it fill.

use std::cmp::Reverse;
use std::collections::HashSet;

use lowwater::Pos;
use serde::Deserialize;

use super::OwnTable;
use super::fit::Template;
use super::meaning::Meaning;
use super::rows::{self, Entry};
use crate::judge::outcome::Reply;
use crate::puzzle::Puzzle;

/// A cell's text, or a table's name, is cut to this length.
const MAX_CHARS: usize = 24;
/// The row and column at which a table may hold the grid's first cell.
const ORIGINS: [(i64, i64); 4] = [(0, 0), (1, 1), (0, 1), (1, 0)];

/// A solution's run on one grid, with all that it filled which could be a table.
#[derive(Clone, Debug)]
pub struct Watched {
    pub(super) reply: Reply,
    candidates: Vec<Candidate>,
}

/// Its cells are (row, column, text), by the solution's own indices.
#[derive(Clone, Debug, Deserialize)]
struct Candidate {
    name: String,
    /// Its cells are known only from the gains that were used as they were filled.
    is_inferred: bool,
    /// In the order in which they got their values.
    filled: Vec<(i64, i64, String)>,
    unfilled: Vec<(i64, i64, String)>,
}

impl Watched {
    /// Reads what the loader gives for the purpose `watching`: the answer's line, and then the
    /// watcher's. `None` if it is anything else.
    pub fn read(text: &str) -> Option<Self> {
        let mut lines = text.lines().rev().filter(|line| !line.trim().is_empty());
        let candidates = serde_json::from_str(lines.next()?).ok()?;
        let reply = Reply::of_answer(lines.next()?.trim());
        Some(Self { reply, candidates })
    }

    /// The values of every table, in order.
    pub(super) fn values(&self) -> Vec<&str> {
        let cells = self.candidates.iter().flat_map(|table| &table.filled);
        cells.map(|(_, _, text)| text.as_str()).collect()
    }
}

/// Where a solution keeps its table, as its run on the sample grid shows.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    candidate: &'a Candidate,
    origin: (i64, i64),
}

impl<'a> Source<'a> {
    /// The tables that pass for backward ones, the best first, and what their cells mean.
    pub(super) fn backward(run: &'a Watched, sample: &Puzzle) -> Vec<(Self, Meaning)> {
        let mut scored = Vec::new();
        for (source, table) in Self::all(run, sample) {
            // A memo may leave out its base case, but two rows that take turns are not the table.
            if sample.cells().filter(|&at| !table.has(at)).count() > 1 {
                continue;
            }
            for meaning in Meaning::ALL {
                let template = Template::new(sample, run.reply.number(), meaning);
                scored.push((template.score(template.fit(&table.cells)), source, meaning));
            }
        }
        scored.retain(|&(score, ..)| score > 0);
        scored.sort_by_key(|&(score, ..)| Reverse(score));
        // Only the best reading of each table counts.
        let mut names = HashSet::new();
        scored
            .into_iter()
            .filter(|(_, source, _)| names.insert(&source.candidate.name))
            .map(|(_, source, meaning)| (source, meaning))
            .collect()
    }

    /// The table of any kind that is filled in every cell, and has the most different values.
    pub(super) fn richest(run: &'a Watched, sample: &Puzzle) -> Option<Self> {
        let mut best = None;
        // Flags, such as those of the cells seen, have fewer.
        let mut most_values = 2;
        for (source, table) in Self::all(run, sample) {
            let values: HashSet<&String> = table
                .cells
                .iter()
                .flatten()
                .map(|cell| &cell.text)
                .collect();
            if table.order.len() == sample.cell_count() && values.len() > most_values {
                best = Some(source);
                most_values = values.len();
            }
        }
        best
    }

    /// The same table, in a run on another grid.
    pub(super) fn table(&self, run: &Watched, puzzle: &Puzzle) -> Option<OwnTable> {
        let is_same = |other: &&Candidate| {
            other.name == self.candidate.name && other.is_inferred == self.candidate.is_inferred
        };
        run.candidates
            .iter()
            .find(is_same)?
            .table(puzzle, self.origin)
    }

    fn all(run: &'a Watched, sample: &Puzzle) -> Vec<(Self, OwnTable)> {
        let mut all = Vec::new();
        for candidate in &run.candidates {
            for origin in ORIGINS {
                if let Some(table) = candidate.table(sample, origin) {
                    all.push((Self { candidate, origin }, table));
                }
            }
        }
        all
    }
}

impl Candidate {
    /// The part that lies on the grid.
    fn table(&self, puzzle: &Puzzle, (top, left): (i64, i64)) -> Option<OwnTable> {
        let place = |&(row, col, _): &(i64, i64, String)| {
            let row = usize::try_from(row.checked_sub(top)?).ok()?;
            let col = usize::try_from(col.checked_sub(left)?).ok()?;
            (row < puzzle.rows() && col < puzzle.cols()).then_some(Pos::new(row, col))
        };
        let mut table = OwnTable {
            name: self.name.chars().take(MAX_CHARS).collect(),
            cells: vec![vec![Entry::default(); puzzle.cols()]; puzzle.rows()],
            is_watched: true,
            order: self.filled.iter().filter_map(place).collect(),
            has_helpers: false,
            comparison: None,
        };
        for cell in self.filled.iter().chain(&self.unfilled) {
            match place(cell) {
                Some(at) => table.cells[at.row][at.col] = entry(&cell.2),
                None => table.has_helpers = true,
            }
        }
        // With a gain that went unused, the other cells may have been taken for the wrong ones.
        let is_sure = !self.is_inferred || table.order.len() == puzzle.cell_count();
        is_sure.then_some(table)
    }
}

fn entry(text: &str) -> Entry {
    Entry {
        text: text.chars().take(MAX_CHARS).collect(),
        number: rows::entry(text).and_then(|entry| entry.number),
    }
}
