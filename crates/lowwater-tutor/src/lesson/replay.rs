//! The first steps of the listings that are not a method's own: the recursion, the memo and the one row.

use lowwater::Pos;

use super::code::Line;
use super::frame::Frame;
use super::narrate;
use crate::methods::trace::TraceStep;
use crate::puzzle::Puzzle;
use crate::words::{Language, say};

/// Plain recursion takes exponentially many steps, and the idea of each version is clear long before this.
pub(super) const MAX_FRAMES: usize = 300;

/// The calls and returns of the recursion, and whether they reach its end.
pub(super) fn recursion(puzzle: &Puzzle, language: Language, has_memo: bool) -> (Vec<Frame>, bool) {
    let mut recursion = Recursion {
        puzzle,
        language,
        has_memo,
        memo: vec![vec![None; puzzle.cols()]; puzzle.rows()],
        calls: vec![vec![0; puzzle.cols()]; puzzle.rows()],
        frames: Vec::new(),
    };
    let is_whole = recursion.need(Pos::new(0, 0)).is_some();
    (recursion.frames, is_whole)
}

struct Recursion<'p> {
    puzzle: &'p Puzzle,
    language: Language,
    has_memo: bool,
    memo: Vec<Vec<Option<i64>>>,
    calls: Vec<Vec<usize>>,
    frames: Vec<Frame>,
}

impl Recursion<'_> {
    /// `None` once there is no room for more frames.
    fn need(&mut self, at: Pos) -> Option<i64> {
        let puzzle = self.puzzle;
        let language = self.language;
        self.calls[at.row][at.col] += 1;
        if at == puzzle.goal() {
            let need = (1 - puzzle[at]).max(1);
            let text = format!(
                "need{at} = max(1, 1 - {}) = {need}",
                narrate::operand(puzzle[at])
            );
            self.record(at, Some(need), Line::Goal, text)?;
            return Some(need);
        }
        if let Some(need) = self.memo[at.row][at.col] {
            self.record(
                at,
                Some(need),
                Line::Recall,
                say!(language, StepRecall, at, need),
            )?;
            return Some(need);
        }
        let text = match self.calls[at.row][at.col] {
            1 => say!(language, StepCall, at),
            calls => say!(language, StepCallAgain, at, calls),
        };
        self.record(at, None, Line::Ask, text)?;
        let mut below = None;
        let mut right = None;
        for next in puzzle.after(at) {
            let side = if next.row > at.row {
                &mut below
            } else {
                &mut right
            };
            *side = Some(self.need(next)?);
        }
        let need = (narrate::cheaper(below, right) - puzzle[at]).max(1);
        if self.has_memo {
            self.memo[at.row][at.col] = Some(need);
        }
        let text = narrate::step(
            &TraceStep::Need {
                at,
                below,
                right,
                need,
            },
            puzzle,
            language,
        );
        self.record(at, Some(need), Line::Fill, text)?;
        Some(need)
    }

    fn record(&mut self, at: Pos, need: Option<i64>, line: Line, text: String) -> Option<()> {
        if self.frames.len() == MAX_FRAMES {
            return None;
        }
        // Plain recursion keeps no value, so its board counts the calls.
        let shown = match need {
            _ if !self.has_memo => format!("×{}", self.calls[at.row][at.col]),
            Some(need) => need.to_string(),
            None => "…".to_owned(),
        };
        let reads = self.puzzle.after(at).filter(|_| line != Line::Recall);
        self.frames.push(Frame {
            text,
            line: Some(line),
            ..Frame::filling(at, shown, reads)
        });
        Some(())
    }
}

/// `need`'s steps when each value takes the place of the one below it.
pub(super) fn one_row(steps: &[TraceStep], puzzle: &Puzzle, language: Language) -> Vec<Frame> {
    let mut frames = Vec::new();
    for step in steps.iter().take(MAX_FRAMES) {
        let &TraceStep::Need {
            at,
            below,
            right,
            need,
        } = step
        else {
            continue;
        };
        // The row's last element stays infinite, even beside the goal.
        let right = right.filter(|_| at != puzzle.goal());
        let arithmetic = narrate::step(
            &TraceStep::Need {
                at,
                below,
                right,
                need,
            },
            puzzle,
            language,
        );
        let mut frame = Frame::filling(
            at,
            need,
            [Pos::new(at.row + 1, at.col), Pos::new(at.row, at.col + 1)],
        );
        frame.writes.push((at.row + 1, at.col, String::new()));
        frames.push(Frame {
            text: format!("row[{}] = {arithmetic}", at.col),
            line: Some(Line::Fill),
            ..frame
        });
    }
    frames
}
