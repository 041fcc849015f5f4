//! Chapter 3: the four questions, each asked before it is answered, and then the table.

use std::rc::Rc;

use lowwater::Pos;

use super::{Chapter, Course, START, Showcase, example, more, paragraph, picture, story};
use crate::lesson::block::Block;
use crate::lesson::board::Board;
use crate::lesson::narrate::operand;
use crate::lesson::question::Question;
use crate::lesson::replay::below_and_right;
use crate::lesson::screen::{Choice, Game, Quiz, Screen, Target, Task};
use crate::lesson::walk::Walk;
use crate::methods::method::Method;
use crate::methods::table::Table;
use crate::methods::trace::TraceStep;
use crate::puzzle::Puzzle;
use crate::words::{catalogue, say};

pub(super) const RECURRENCE: &str =
    "need[r][c] = max(1, min(need[r+1][c], need[r][c+1]) - dungeon[r][c])";

pub(super) const CHAPTER: Chapter = Chapter {
    id: "backward",
    title: catalogue::ChapterBackward,
    screens: &[
        (catalogue::StateTitle, state),
        (catalogue::ReadsTitle, reads),
        (catalogue::FormulaTitle, formula),
        (catalogue::ClampTitle, clamp),
        (catalogue::OrderTitle, order),
        (catalogue::EdgesTitle, edges),
        (catalogue::FillTitle, fill),
        (catalogue::FollowTitle, follow),
    ],
};

/// What the helper row or column holds at `at`.
pub(super) fn helper(puzzle: &Puzzle, at: Pos) -> &'static str {
    if below_and_right(puzzle.goal()).contains(&at) {
        "1"
    } else {
        "∞"
    }
}

fn middle(puzzle: &Puzzle) -> Pos {
    Pos::new(puzzle.rows() / 2, puzzle.cols() / 2)
}

fn state(course: Course<'_>) -> Screen<'_> {
    let language = course.language;
    let inside = |puzzle: &Puzzle| Some(middle(puzzle)).filter(|&at| at != START);
    let Showcase {
        puzzle,
        found: at,
        aside,
    } = course.showcase(inside, example(), catalogue::Borrowed);
    let rest = Board::dungeon(say!(language, WhatIsLeft, at), puzzle)
        .showing_only(move |cell| cell.row >= at.row && cell.col >= at.col)
        .with_knight(at);
    Screen {
        story: story(aside, say!(language, StateStory)),
        stage: picture([rest]),
        task: Task::Choose(Quiz {
            question: say!(language, StateQuestion),
            choices: vec![
                Choice::wrong(say!(language, StateHealth), say!(language, StateHealthNo)),
                Choice::wrong(say!(language, StateTotal), say!(language, StateTotalNo)),
                Choice::right(say!(language, StateNeed)),
            ],
        }),
        moral: paragraph(say!(language, StateMoral)),
        ..Screen::default()
    }
}

fn reads(course: Course<'_>) -> Screen<'_> {
    let language = course.language;
    let with_both_moves = |puzzle: &Puzzle| {
        let at = Pos::new(puzzle.goal().row / 2, puzzle.goal().col / 2);
        (puzzle.after(at).count() == 2).then_some(at)
    };
    let Showcase {
        puzzle,
        found: at,
        aside,
    } = course.showcase(with_both_moves, example(), catalogue::Borrowed);
    let board = Board::dungeon(say!(language, Needs), puzzle);
    let asked = board
        .clone()
        .holding(move |cell| if cell == at { "?" } else { "" });
    let [below, right] = below_and_right(at);
    let answered = board.holding(move |cell| match cell {
        _ if cell == at => "?",
        _ if cell == below => "↑",
        _ if cell == right => "←",
        _ => "",
    });
    Screen {
        story: story(aside, say!(language, ReadsStory)),
        stage: picture([asked.working_on(at, [])]),
        task: Task::Choose(Quiz {
            question: say!(language, ReadsQuestion),
            choices: vec![
                Choice::wrong(say!(language, ReadsBehind), say!(language, ReadsBehindNo)),
                Choice::right(say!(language, ReadsAhead)),
                Choice::wrong(say!(language, ReadsAll), say!(language, ReadsAllNo)),
            ],
        }),
        outcome: picture([answered.working_on(at, [below, right])]),
        moral: paragraph(say!(language, ReadsMoral)),
    }
}

/// A cell to work out, with the needs below it and to its right. `None` is off the grid.
#[derive(Clone, Copy)]
struct Exercise {
    at: Pos,
    gain: i64,
    neighbours: [Option<i64>; 2],
    /// The smaller of the neighbours.
    next: i64,
}

impl Exercise {
    /// The suitable cell that is nearest the goal. The start is never set, since it holds the puzzle's answer.
    fn find(puzzle: &Puzzle, is_suitable: impl Fn(&Self) -> bool) -> Option<Self> {
        let needs = Table::needs(puzzle);
        let exercise = |at: Pos| {
            let need = |next: Pos| {
                puzzle
                    .after(at)
                    .any(|cell| cell == next)
                    .then(|| needs[next])
            };
            Some(Self {
                at,
                gain: puzzle[at],
                neighbours: below_and_right(at).map(need),
                next: needs.least(puzzle.after(at))?,
            })
        };
        let cells = puzzle.cells().rev().filter(|&at| at != START);
        cells.filter_map(exercise).find(is_suitable)
    }

    fn is_clamped(&self) -> bool {
        self.next - self.gain < 1
    }

    /// The stage, the question and the outcome.
    fn screen<'p>(self, course: Course<'p>, puzzle: &'p Puzzle) -> Screen<'p> {
        let question = Question::need(puzzle, self.at, self.neighbours, course.language);
        let board = |shown: String| {
            let value = move |cell: Pos| {
                let side = below_and_right(self.at)
                    .iter()
                    .position(|&next| next == cell);
                match side.and_then(|side| self.neighbours[side]) {
                    Some(need) => need.to_string(),
                    None if cell == self.at => shown.clone(),
                    None => String::new(),
                }
            };
            Board::dungeon(say!(course.language, Needs), puzzle)
                .holding(value)
                .working_on(self.at, puzzle.after(self.at))
        };
        Screen {
            stage: picture([board("?".to_owned())]),
            outcome: picture([board(question.answer.clone())]),
            task: Task::Calculate(question),
            ..Screen::default()
        }
    }
}

fn formula(course: Course<'_>) -> Screen<'_> {
    let language = course.language;
    let is_a_choice = |exercise: &Exercise| {
        let differ = matches!(exercise.neighbours, [Some(below), Some(right)] if below != right);
        differ && exercise.gain != 0 && !exercise.is_clamped()
    };
    let find = |puzzle: &Puzzle| Exercise::find(puzzle, is_a_choice);
    let Showcase {
        puzzle,
        found: exercise,
        aside,
    } = course.showcase(find, example(), catalogue::Borrowed);
    let Exercise { gain, next, .. } = exercise;
    let [below, right] = exercise
        .neighbours
        .map(|need| need.expect("a choice has both moves"));
    let text = if gain < 0 {
        say!(language, FormulaHurts, below, right, -gain)
    } else {
        say!(language, FormulaHeals, below, right, gain)
    };
    let arithmetic = format!(
        "min({below}, {right}) - {} = {}",
        operand(gain),
        next - gain
    );
    Screen {
        story: story(aside, text),
        moral: vec![
            Block::Text(say!(language, FormulaMoral)),
            Block::Worked(vec![arithmetic]),
        ],
        ..exercise.screen(course, puzzle)
    }
}

fn clamp(course: Course<'_>) -> Screen<'_> {
    let language = course.language;
    let find = |puzzle: &Puzzle| Exercise::find(puzzle, Exercise::is_clamped);
    let Showcase {
        puzzle,
        found: exercise,
        aside,
    } = course.showcase(find, example(), catalogue::Borrowed);
    let Exercise { gain, next, .. } = exercise;
    Screen {
        story: story(aside, say!(language, ClampStory, gain, next, next - gain)),
        moral: vec![
            Block::Text(say!(language, ClampMoral)),
            Block::Worked(vec![RECURRENCE.to_owned()]),
        ],
        ..exercise.screen(course, puzzle)
    }
}

fn order(course: Course<'_>) -> Screen<'_> {
    let Course {
        puzzle, language, ..
    } = course;
    let turn = move |at: Pos| puzzle.cell_count() - (at.row * puzzle.cols() + at.col);
    Screen {
        story: paragraph(say!(language, OrderStory)),
        stage: picture([course.dungeon().with_knight(START)]),
        task: Task::Choose(Quiz {
            question: say!(language, OrderQuestion),
            choices: vec![
                Choice::wrong(say!(language, OrderFromTop), say!(language, OrderFromTopNo)),
                Choice::wrong(
                    say!(language, OrderFromLeft),
                    say!(language, OrderFromLeftNo),
                ),
                Choice::right(say!(language, OrderFromGoal)),
            ],
        }),
        outcome: picture([Board::dungeon(say!(language, TheOrder), puzzle).holding(turn)]),
        moral: paragraph(say!(language, OrderMoral)),
    }
}

fn edges(course: Course<'_>) -> Screen<'_> {
    let Course {
        puzzle, language, ..
    } = course;
    let goal = puzzle.goal();
    let board = Board::dungeon(say!(language, NeedsWithHelpers), puzzle)
        .working_on(goal, below_and_right(goal));
    let unknown = move |at| match helper(puzzle, at) {
        "1" => "1",
        _ => "?",
    };
    Screen {
        story: paragraph(say!(language, EdgesStory)),
        stage: picture([board.clone().with_helpers(unknown)]),
        task: Task::Choose(Quiz {
            question: say!(language, EdgesQuestion),
            choices: vec![
                Choice::wrong(say!(language, EdgesZero), say!(language, EdgesZeroNo)),
                Choice::right(say!(language, EdgesInfinity)),
                Choice::wrong(say!(language, EdgesOne), say!(language, EdgesOneNo)),
            ],
        }),
        outcome: picture([board.with_helpers(move |at| helper(puzzle, at))]),
        moral: paragraph(say!(language, EdgesMoral)),
    }
}

fn fill(course: Course<'_>) -> Screen<'_> {
    let Course {
        puzzle, language, ..
    } = course;
    let run = Method::Need
        .run(puzzle, course.max_steps)
        .expect("need has no budget");
    let run = Rc::new(run);
    let mut playback = more::playback(course, &run);
    playback.prompt = say!(language, FillPrompt);
    for (frame, step) in playback.frames.iter_mut().zip(&run.trace().steps) {
        if let &TraceStep::Need {
            at, below, right, ..
        } = step
        {
            frame.question = Some(Question::need(puzzle, at, [below, right], language));
        }
    }
    Screen {
        story: paragraph(say!(language, FillStory)),
        task: Task::Work(playback),
        moral: paragraph(say!(language, FillMoral, run.answer())),
        ..more::tables(course, Method::Need, run)
    }
}

fn follow(course: Course<'_>) -> Screen<'_> {
    let Course {
        puzzle, language, ..
    } = course;
    let best = Walk::best(puzzle);
    let needs = Table::needs(puzzle);
    let board = Board::dungeon(say!(language, Needs), puzzle).holding(move |at| needs[at]);
    Screen {
        story: paragraph(say!(language, FollowStory, best.start)),
        stage: picture([board.clone()]),
        outcome: picture([board.with_route(best.route.clone())]),
        task: Task::Play(Game {
            prompt: say!(language, FollowPrompt),
            start: best.start.to_string(),
            is_adjustable: false,
            target: Some(Target {
                start: best.start.to_string(),
                route: best.route,
            }),
        }),
        moral: paragraph(say!(language, FollowMoral)),
    }
}
