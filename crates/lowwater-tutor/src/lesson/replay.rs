//! The steps of the methods and of the listings, as frames.

use lowwater::Pos;

use super::frame::{Change, Frame, Write};
use super::listing::Line;
use super::narrate;
use crate::methods::bisect::fill_most_health;
use crate::methods::trace::{TraceStep, Value};
use crate::puzzle::Puzzle;
use crate::words::{Language, say};

/// The cells that `need` reads, which may be helpers.
pub(super) fn below_and_right(at: Pos) -> [Pos; 2] {
    [Pos::new(at.row + 1, at.col), Pos::new(at.row, at.col + 1)]
}

/// What a method's step does to its table.
pub(super) fn change(step: &TraceStep, puzzle: &Puzzle) -> Change {
    match step {
        &TraceStep::Need { at, need, .. } => Change::filling(at, need, below_and_right(at)),
        &TraceStep::Lowest { at, lowest, .. } => Change::filling(at, lowest, puzzle.after(at)),
        &TraceStep::Forward { at, kept, .. } => Change::filling(at, kept, puzzle.before(at)),
        TraceStep::Pareto { at, kept, .. } => {
            Change::filling(*at, Value::Pairs(kept.clone()), puzzle.before(*at))
        }
        &TraceStep::Guess { guess, .. } => {
            let mut health = vec![vec![None; puzzle.cols()]; puzzle.rows()];
            fill_most_health(puzzle, guess, &mut health);
            let written = |at: Pos| Some(Write::new(at, health[at.row][at.col]?));
            Change {
                clears: true,
                writes: puzzle.cells().filter_map(written).collect(),
                ..Change::default()
            }
        }
        TraceStep::Route { route, .. } => Change {
            clears: true,
            writes: route
                .iter()
                .map(|&(at, pair)| Write::new(at, pair.total))
                .collect(),
            route: route.iter().map(|&(at, _)| at).collect(),
            ..Change::default()
        },
    }
}

/// `need`'s steps when each value takes the place of the one below it.
pub(super) fn one_row(steps: &[TraceStep], puzzle: &Puzzle) -> Vec<Frame> {
    let mut frames = Vec::new();
    let mut overwritten = None;
    for step in steps {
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
        let arithmetic = narrate::need_arithmetic([below, right], puzzle[at]);
        let reads = below_and_right(at);
        let mut change = Change::filling(at, need, reads);
        // The old value is wiped a step late, so that it can be seen while it is read.
        change
            .writes
            .extend(overwritten.map(|old| Write::new(old, "")));
        overwritten = Some(reads[0]);
        frames.push(Frame {
            line: Some(Line::Fill),
            ..Frame::new(format!("row[{}] = {arithmetic}", at.col), change)
        });
    }
    frames
}

/// Records the calls and returns of the recursion, with or without its memo.
pub(super) struct Recursion<'p> {
    puzzle: &'p Puzzle,
    language: Language,
    has_memo: bool,
    max_frames: usize,
    memo: Vec<Vec<Option<i64>>>,
    calls: Vec<Vec<usize>>,
    pub(super) frames: Vec<Frame>,
}

impl<'p> Recursion<'p> {
    pub(super) fn new(
        puzzle: &'p Puzzle,
        language: Language,
        has_memo: bool,
        max_frames: usize,
    ) -> Self {
        Self {
            puzzle,
            language,
            has_memo,
            max_frames,
            memo: vec![vec![None; puzzle.cols()]; puzzle.rows()],
            calls: vec![vec![0; puzzle.cols()]; puzzle.rows()],
            frames: Vec::new(),
        }
    }

    /// `None` once there is no room for more frames.
    pub(super) fn need(&mut self, at: Pos) -> Option<i64> {
        let puzzle = self.puzzle;
        let language = self.language;
        self.calls[at.row][at.col] += 1;
        if at == puzzle.goal() {
            let need = (1 - puzzle[at]).max(1);
            let gain = narrate::operand(puzzle[at]);
            let text = format!("need{at} = max(1, 1 - {gain}) = {need}");
            self.record(at, Some(need), Line::Goal, text)?;
            return Some(need);
        }
        if let Some(need) = self.memo[at.row][at.col] {
            let text = say!(language, StepRecall, at, need);
            self.record(at, Some(need), Line::Recall, text)?;
            return Some(need);
        }
        let text = match self.calls[at.row][at.col] {
            1 => say!(language, StepCall, at),
            calls => say!(language, StepCallAgain, at, calls),
        };
        self.record(at, None, Line::Ask, text)?;
        let mut neighbours = [None; 2];
        for next in puzzle.after(at) {
            let side = usize::from(next.col > at.col);
            neighbours[side] = Some(self.need(next)?);
        }
        let [below, right] = neighbours;
        let need = (narrate::cheaper(below, right) - puzzle[at]).max(1);
        if self.has_memo {
            self.memo[at.row][at.col] = Some(need);
        }
        let arithmetic = narrate::need_arithmetic(neighbours, puzzle[at]);
        self.record(
            at,
            Some(need),
            Line::Fill,
            format!("need{at} = {arithmetic}"),
        )?;
        Some(need)
    }

    fn record(&mut self, at: Pos, need: Option<i64>, line: Line, text: String) -> Option<()> {
        if self.frames.len() == self.max_frames {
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
            line: Some(line),
            ..Frame::new(text, Change::filling(at, shown, reads))
        });
        Some(())
    }
}
