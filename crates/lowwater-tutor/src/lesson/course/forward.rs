//! Chapter 2: going forward, first with one number a cell and then with two, and why both fail.

use std::rc::Rc;

use lowwater::Pos;

use super::{
    Chapter, Course, Entry, START, Showcase, classic, example, more, paragraph, picture, story,
};
use crate::lesson::block::Block;
use crate::lesson::board::Board;
use crate::lesson::failure::Failure;
use crate::lesson::frame::{Change, Frame};
use crate::lesson::narrate::has_one_route;
use crate::lesson::screen::{Choice, Quiz, Screen, Task};
use crate::lesson::walk::{Race, Walk, along};
use crate::methods::method::Method;
use crate::methods::table::Table;
use crate::puzzle::Puzzle;
use crate::words::{catalogue, say};

pub(super) const CHAPTER: Chapter = Chapter {
    id: "forward",
    title: catalogue::ChapterForward,
    screens: &[
        (catalogue::OneNumberTitle, one_number),
        (catalogue::TrialTitle, trial),
        (catalogue::PairsTitle, pairs),
        WHY_PAIRS_FAIL[0],
        WHY_PAIRS_FAIL[1],
        WHY_PAIRS_FAIL[2],
    ],
};

pub(super) const WHY_PAIRS_FAIL: &[Entry] = &[
    (catalogue::MeetingTitle, meeting),
    (catalogue::RaceTitle, race),
    (catalogue::WhyTitle, why),
];

fn one_number(course: Course<'_>) -> Screen<'_> {
    let Course {
        puzzle, language, ..
    } = course;
    let table = Table::one_number_forward(puzzle);
    let frame = |at: Pos| {
        let before = table.least(puzzle.before(at)).unwrap_or(1);
        let gain = puzzle[at];
        let mut text = if gain < 0 {
            say!(language, OneNumberHurts, at, before, -gain, table[at])
        } else if gain == 0 {
            say!(language, OneNumberSame, at, before)
        } else if before - gain < 1 {
            say!(language, OneNumberClamps, at, before, gain)
        } else {
            say!(language, OneNumberHeals, at, before, gain, table[at])
        };
        if at == START {
            text = say!(language, OneNumberAlive, text);
        }
        Frame::new(text, Change::filling(at, table[at], puzzle.before(at)))
    };
    let playback = course.playback(say!(language, OneNumberPrompt), puzzle.cells().map(frame));
    let board = Board::dungeon(say!(language, OneNumberTable), puzzle);
    Screen {
        story: paragraph(say!(language, OneNumberStory)),
        stage: picture([board.clone().blank()]),
        task: Task::Work(playback),
        moral: paragraph(say!(language, OneNumberMoral, table[puzzle.goal()])),
        outcome: picture([board.holding(move |at| table[at])]),
    }
}

/// A knight shows that the table of one number is wrong: he dies with what it asks for, or lives with less.
fn trial(course: Course<'_>) -> Screen<'_> {
    let language = course.language;
    let wrong_table = |puzzle: &Puzzle| {
        let table = Table::one_number_forward(puzzle);
        (table[puzzle.goal()] != puzzle.least_start()).then_some(table)
    };
    let Showcase {
        puzzle,
        found: table,
        aside,
    } = course.showcase(wrong_table, example(), catalogue::OneNumberIsLucky);
    let claim = table[puzzle.goal()];
    let text;
    let moral;
    let walk;
    let mut claims = Board::dungeon(say!(language, TableSays, claim), puzzle);
    if claim < puzzle.least_start() {
        claims.route = chosen_way(puzzle, &table);
        walk = Walk::new(puzzle, claim, claims.route.iter().copied());
        text = say!(language, TrialTooLittle, claim);
        moral = say!(language, TrialDies, walk.route[walk.last_step()]);
    } else {
        walk = Walk::best(puzzle);
        text = say!(language, TrialTooMuch, claim, walk.start);
        moral = say!(language, TrialLives, claim);
    }
    let frame = |step: usize| Frame {
        text: say!(language, WalkStep, walk.route[step], walk.health[step]),
        changes: vec![Change::default(), walk.change(step)],
        ..Frame::default()
    };
    let frames = (0..=walk.last_step()).map(frame);
    let claims = claims.holding(move |at| table[at]);
    let health = Board::dungeon(say!(language, HealthFrom, walk.start), puzzle);
    Screen {
        story: story(aside, text),
        stage: picture([claims.clone(), health.clone().blank()]),
        task: Task::Watch(course.playback(say!(language, WalkPrompt), frames)),
        outcome: picture([claims, walk.drawn_on(health)]),
        moral: paragraph(moral),
    }
}

/// The way along which the number in the goal was worked out.
fn chosen_way(puzzle: &Puzzle, table: &Table) -> Vec<Pos> {
    let came_from = |at: &Pos| puzzle.before(*at).min_by_key(|&from| table[from]);
    let mut way: Vec<Pos> = std::iter::successors(Some(puzzle.goal()), came_from).collect();
    way.reverse();
    way
}

fn pairs(course: Course<'_>) -> Screen<'_> {
    let language = course.language;
    let run = Method::Forward
        .run(course.puzzle, course.max_steps)
        .expect("forward has no budget");
    let goal = course.puzzle.goal();
    let last_pair = run.trace().table()[goal.row][goal.col].to_string();
    let least = course.puzzle.least_start();
    let moral = if run.answer() == least {
        say!(language, PairsRight, last_pair, least)
    } else {
        say!(language, PairsWrong, last_pair, run.answer(), least)
    };
    Screen {
        story: paragraph(say!(language, PairsStory)),
        moral: paragraph(moral),
        ..more::at_work(course, Method::Forward, Rc::new(run))
    }
}

fn meeting(course: Course<'_>) -> Screen<'_> {
    let language = course.language;
    let excuse = if has_one_route(course.puzzle) {
        catalogue::PairsHaveOneRoute
    } else {
        catalogue::PairsAreLucky
    };
    let Showcase {
        puzzle,
        found: failure,
        aside,
    } = course.showcase(Failure::find, classic(), excuse);
    let Failure {
        dropped_at,
        kept,
        dropped,
        ..
    } = failure;
    let board = |number: usize, pair, way: &[Pos]| {
        let way = way[..=dropped_at.row + dropped_at.col].to_vec();
        let totals = way.iter().scan(0, |total, &at| {
            *total += puzzle[at];
            Some(*total)
        });
        let totals = totals.collect();
        let board = Board::dungeon(say!(language, WayWithPair, number, pair), puzzle)
            .showing_only(move |at| at.row <= dropped_at.row && at.col <= dropped_at.col)
            .with_marks(&[(dropped_at, 'A')]);
        along(board, way, totals)
    };
    let surplus = dropped.total - kept.total;
    let first = say!(language, MeetingFirst);
    let second = say!(language, MeetingSecond);
    let depends = say!(language, MeetingDepends);
    // If both need the same start, there is no dilemma: the method has simply dropped the better way.
    let (choices, moral) = if kept.least_start() == dropped.least_start() {
        let choices = vec![
            Choice::wrong(first, say!(language, MeetingTieNo)),
            Choice::right(second),
            Choice::wrong(depends, say!(language, MeetingTieDependsNo)),
        ];
        (choices, say!(language, MeetingTieMoral, surplus))
    } else {
        let choices = vec![
            Choice::wrong(first, say!(language, MeetingFirstNo, surplus)),
            Choice::wrong(second, say!(language, MeetingSecondNo)),
            Choice::right(depends),
        ];
        (choices, say!(language, MeetingMoral))
    };
    Screen {
        story: story(aside, say!(language, MeetingStory, dropped_at)),
        stage: picture([
            board(1, kept, &failure.kept_way),
            board(2, dropped, &failure.winning_route),
        ]),
        task: Task::Choose(Quiz {
            question: say!(language, MeetingQuestion),
            choices,
        }),
        moral: paragraph(moral),
        ..Screen::default()
    }
}

/// Two knights set out on the ways that met, on the same dungeon as in [`meeting`].
fn the_race(course: Course<'_>) -> Showcase<'_, Race> {
    let find = |puzzle: &Puzzle| {
        let failure = Failure::find(puzzle)?;
        let start = puzzle.least_start();
        Some(Race {
            kept: Walk::new(puzzle, start, failure.kept_way),
            dropped: Walk::new(puzzle, start, failure.winning_route),
            marks: [(failure.dropped_at, 'A'), (failure.matters_at, 'B')],
        })
    };
    course.showcase(find, classic(), catalogue::StillBorrowed)
}

fn race(course: Course<'_>) -> Screen<'_> {
    let language = course.language;
    let Showcase {
        puzzle,
        found,
        aside,
    } = the_race(course);
    let Race {
        kept,
        dropped,
        marks,
    } = found;
    let frame = |step: usize| Frame {
        text: match kept.health.get(step) {
            Some(health) => say!(language, RaceStep, health, dropped.health[step]),
            None => say!(language, RaceAlone, dropped.health[step]),
        },
        changes: vec![kept.change(step), dropped.change(step)],
        ..Frame::default()
    };
    let frames = (0..=dropped.last_step()).map(frame);
    let board = |title| Board::dungeon(title, puzzle).with_marks(&marks);
    let kept_board = board(say!(language, KeptWay));
    let dropped_board = board(say!(language, DroppedWay));
    let wrong = Method::Forward
        .run_without_table(puzzle)
        .expect("forward has no budget")
        .answer();
    Screen {
        story: story(aside, say!(language, RaceStory, dropped.start)),
        stage: picture([kept_board.clone().blank(), dropped_board.clone().blank()]),
        task: Task::Watch(course.playback(say!(language, WalkPrompt), frames)),
        outcome: picture([kept.drawn_on(kept_board), dropped.drawn_on(dropped_board)]),
        moral: paragraph(say!(language, RaceMoral, dropped.start, wrong)),
    }
}

fn why(course: Course<'_>) -> Screen<'_> {
    let language = course.language;
    let Showcase { found, aside, .. } = the_race(course);
    Screen {
        story: story(aside, say!(language, WhyStory)),
        stage: vec![Block::Chart(found)],
        task: Task::Choose(Quiz {
            question: say!(language, WhyQuestion),
            choices: vec![
                Choice::wrong(
                    say!(language, WhyMostHealth),
                    say!(language, WhyMostHealthNo),
                ),
                Choice::right(say!(language, WhyLookAhead)),
                Choice::wrong(say!(language, WhyTies), say!(language, WhyTiesNo)),
            ],
        }),
        moral: paragraph(say!(language, WhyMoral)),
        ..Screen::default()
    }
}
