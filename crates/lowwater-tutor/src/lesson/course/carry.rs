//! Chapter 6: Minimum Path Sum on the same dungeon, and three more problems as the same four questions.

use lowwater::Pos;

use super::{Chapter, Course, START, paragraph, picture};
use crate::lesson::board::Board;
use crate::lesson::frame::{Change, Frame};
use crate::lesson::narrate::operand;
use crate::lesson::question::Question;
use crate::lesson::screen::{Choice, Quiz, Screen, Task};
use crate::methods::table::Table;
use crate::puzzle::Puzzle;
use crate::words::{Message, catalogue, say};

pub(super) const CHAPTER: Chapter = Chapter {
    id: "carry",
    title: catalogue::ChapterCarry,
    screens: &[
        (catalogue::SumTitle, which_direction),
        (catalogue::SumForwardTitle, sums_forward),
        (catalogue::SumBackwardTitle, sums_backward),
        (catalogue::TriangleTitle, triangle),
        (catalogue::ProductTitle, product),
        (catalogue::CherriesTitle, cherries),
    ],
};

fn which_direction(course: Course<'_>) -> Screen<'_> {
    let language = course.language;
    Screen {
        story: paragraph(say!(language, SumStory)),
        stage: picture([Board::numbers(
            say!(language, Prices),
            course.puzzle.gains(),
        )]),
        task: Task::Choose(Quiz {
            question: say!(language, SumQuestion),
            choices: vec![
                Choice::wrong(say!(language, SumCanLose), say!(language, SumCanLoseNo)),
                Choice::right(say!(language, SumCannotLose)),
            ],
        }),
        moral: paragraph(say!(language, SumMoral)),
        ..Screen::default()
    }
}

fn sums_forward(course: Course<'_>) -> Screen<'_> {
    let Course {
        puzzle, language, ..
    } = course;
    let sums = Table::sums_from_start(puzzle);
    let frame = |at: Pos| {
        let before: Vec<i64> = puzzle.before(at).map(|from| sums[from]).collect();
        Frame {
            question: Some(Question::sum(puzzle, at, &before, language)),
            ..Frame::new(
                sum_arithmetic(puzzle, &sums, at, puzzle.before(at)),
                Change::filling(at, sums[at], puzzle.before(at)),
            )
        }
    };
    let playback = course.playback(say!(language, SumPrompt), puzzle.cells().map(frame));
    let board = Board::numbers(say!(language, SumsFromStart), puzzle.gains());
    Screen {
        story: paragraph(say!(language, SumForwardStory)),
        stage: picture([board.clone().blank()]),
        task: Task::Work(playback),
        moral: paragraph(say!(language, SumForwardMoral, sums[puzzle.goal()])),
        outcome: picture([board.holding(move |at| sums[at])]),
    }
}

fn sums_backward(course: Course<'_>) -> Screen<'_> {
    let Course {
        puzzle, language, ..
    } = course;
    let from_start = Table::sums_from_start(puzzle);
    let to_goal = Table::sums_to_goal(puzzle);
    let frame = |at: Pos| Frame {
        text: sum_arithmetic(puzzle, &to_goal, at, puzzle.after(at)),
        changes: vec![
            Change::default(),
            Change::filling(at, to_goal[at], puzzle.after(at)),
        ],
        ..Frame::default()
    };
    let playback = course.playback(say!(language, StepPrompt), puzzle.cells().rev().map(frame));
    let forward = Board::numbers(say!(language, SumsFromStart), puzzle.gains())
        .holding(move |at| from_start[at]);
    let backward = Board::numbers(say!(language, SumsToGoal), puzzle.gains());
    Screen {
        story: paragraph(say!(language, SumBackwardStory)),
        stage: picture([forward.clone(), backward.clone().blank()]),
        task: Task::Watch(playback),
        moral: paragraph(say!(language, SumBackwardMoral, to_goal[START])),
        outcome: picture([forward, backward.holding(move |at| to_goal[at])]),
    }
}

fn sum_arithmetic(
    puzzle: &Puzzle,
    sums: &Table,
    at: Pos,
    reads: impl Iterator<Item = Pos>,
) -> String {
    let price = operand(puzzle[at]);
    let sum = sums[at];
    match reads.map(|cell| sums[cell]).collect::<Vec<_>>()[..] {
        [one, other] => format!("sum{at} = min({one}, {other}) + {price} = {sum}"),
        [only] => format!("sum{at} = {only} + {price} = {sum}"),
        _ => format!("sum{at} = {sum}"),
    }
}

fn triangle(course: Course<'_>) -> Screen<'_> {
    const ROWS: &[&[i64]] = &[&[4], &[1, 3], &[8, 9, 2], &[5, 6, 7, 1]];
    let example = Board::numbers(say!(course.language, ExampleAnswer, 10), ROWS)
        .with_route((0..4).map(|row| Pos::new(row, row)).collect());
    let answers = [
        catalogue::TriangleState,
        catalogue::TriangleReads,
        catalogue::TriangleFormula,
        catalogue::TriangleOrder,
    ];
    sibling(course, catalogue::TriangleStory, example, answers)
}

fn product(course: Course<'_>) -> Screen<'_> {
    const ROWS: &[[i64; 3]] = &[[1, -2, 1], [3, 1, -1], [2, 1, -4]];
    let route = [(0, 0), (1, 0), (1, 1), (1, 2), (2, 2)].map(|(row, col)| Pos::new(row, col));
    let example =
        Board::numbers(say!(course.language, ExampleAnswer, 12), ROWS).with_route(route.into());
    let answers = [
        catalogue::ProductState,
        catalogue::ProductReads,
        catalogue::ProductFormula,
        catalogue::ProductOrder,
    ];
    sibling(course, catalogue::ProductStory, example, answers)
}

fn cherries(course: Course<'_>) -> Screen<'_> {
    const ROWS: &[[i64; 3]] = &[[0, 1, 1], [1, -1, 1], [1, 1, 0]];
    let example = Board::numbers(say!(course.language, ExampleAnswer, 6), ROWS);
    let answers = [
        catalogue::CherriesState,
        catalogue::CherriesReads,
        catalogue::CherriesFormula,
        catalogue::CherriesOrder,
    ];
    Screen {
        moral: paragraph(say!(course.language, Farewell)),
        ..sibling(course, catalogue::CherriesStory, example, answers)
    }
}

/// Poses a problem as the four questions.
fn sibling<'p>(
    course: Course<'p>,
    problem: Message,
    example: Board<'p>,
    answers: [Message; 4],
) -> Screen<'p> {
    let said = |message| course.language.say(message, &[]);
    let questions = [
        catalogue::FirstQuestion,
        catalogue::SecondQuestion,
        catalogue::ThirdQuestion,
        catalogue::FourthQuestion,
    ];
    let riddles = questions.map(said).into_iter().zip(answers.map(said));
    Screen {
        story: paragraph(said(problem)),
        stage: picture([example]),
        task: Task::Ponder {
            riddles: riddles.collect(),
        },
        ..Screen::default()
    }
}
