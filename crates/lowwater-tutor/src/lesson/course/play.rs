//! Chapter 1: the puzzle as a game.

use lowwater::Pos;

use super::{Chapter, Course, START, example, paragraph, picture};
use crate::lesson::board::Board;
use crate::lesson::screen::{Choice, Game, Quiz, Screen, Target, Task};
use crate::lesson::walk::Walk;
use crate::words::{catalogue, say};

pub(super) const CHAPTER: Chapter = Chapter {
    id: "play",
    title: catalogue::ChapterPlay,
    screens: &[
        (catalogue::RescueTitle, rescue),
        (catalogue::LessTitle, with_less),
        (catalogue::RoutesTitle, every_route),
    ],
};

fn rescue(course: Course<'_>) -> Screen<'_> {
    let language = course.language;
    Screen {
        story: paragraph(say!(language, RescueStory)),
        stage: picture([course.dungeon()]),
        task: Task::Play(Game {
            prompt: say!(language, RescuePrompt),
            start: generous_start(course.puzzle.least_start()).to_string(),
            is_adjustable: true,
            target: None,
        }),
        ..Screen::default()
    }
}

fn with_less(course: Course<'_>) -> Screen<'_> {
    let language = course.language;
    let best = Walk::best(course.puzzle);
    let health = Board::dungeon(say!(language, HealthFrom, best.start), course.puzzle);
    Screen {
        story: paragraph(say!(language, LessStory)),
        stage: picture([course.dungeon()]),
        outcome: picture([best.drawn_on(health)]),
        moral: paragraph(say!(language, LessMoral, best.start)),
        task: Task::Play(Game {
            prompt: say!(language, LessPrompt),
            start: (generous_start(best.start) - 1).to_string(),
            is_adjustable: true,
            target: Some(Target {
                start: best.start.to_string(),
                route: best.route,
            }),
        }),
    }
}

/// A round number that is enough to win, and leaves room to try with less.
fn generous_start(least: i64) -> i64 {
    (least + 6) / 5 * 5
}

fn every_route(course: Course<'_>) -> Screen<'_> {
    let language = course.language;
    let is_three_by_three = course.puzzle.goal() == Pos::new(2, 2);
    let puzzle = if is_three_by_three {
        course.puzzle
    } else {
        example()
    };
    let board = |(number, moves): (usize, &str)| {
        let mut route = vec![START];
        let mut at = START;
        for arrow in moves.chars() {
            at = match arrow {
                '→' => Pos::new(at.row, at.col + 1),
                _ => Pos::new(at.row + 1, at.col),
            };
            route.push(at);
        }
        Board::dungeon(say!(language, RouteNumber, number), puzzle)
            .with_route(route.clone())
            .showing_only(move |at| route.contains(&at))
    };
    let routes = ["→→↓↓", "→↓→↓", "→↓↓→", "↓→→↓", "↓→↓→", "↓↓→→"];
    let boards: Vec<Board<'_>> = (1..).zip(routes).map(board).collect();
    Screen {
        story: paragraph(say!(language, RoutesStory)),
        stage: picture(boards),
        task: Task::Choose(Quiz {
            question: say!(language, RoutesQuestion),
            choices: vec![
                Choice::wrong(say!(language, RoutesFew), say!(language, RoutesFewNo)),
                Choice::wrong(say!(language, RoutesSome), say!(language, RoutesSomeNo)),
                Choice::right(say!(language, RoutesMany)),
            ],
        }),
        moral: paragraph(say!(language, RoutesMoral)),
        ..Screen::default()
    }
}
