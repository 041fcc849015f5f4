//! Chapters 4 and 5: the recurrence as code in four versions, and then the learner's own.

use super::backward::helper;
use super::{Chapter, Course, MAX_ENDLESS_STEPS, START, more, paragraph};
use crate::lesson::block::Block;
use crate::lesson::board::Board;
use crate::lesson::listing::{Line, Version};
use crate::lesson::replay::{self, Recursion};
use crate::lesson::screen::{Playback, Screen, Task};
use crate::methods::method::Method;
use crate::methods::run::Run;
use crate::words::{catalogue, say};

pub(super) const CHAPTER: Chapter = Chapter {
    id: "code",
    title: catalogue::ChapterCode,
    screens: &[
        (catalogue::RecursionTitle, recursion),
        (catalogue::MemoTitle, memo),
        (catalogue::TableTitle, table),
        (catalogue::RowTitle, one_row),
    ],
};

pub(super) const YOUR_TURN: Chapter = Chapter {
    id: "check",
    title: catalogue::ChapterCheck,
    screens: &[(catalogue::YourTurnTitle, your_turn)],
};

fn recursion(course: Course<'_>) -> Screen<'_> {
    let language = course.language;
    let board = Board::dungeon(say!(language, Calls), course.puzzle).blank();
    Screen {
        story: vec![
            Block::Tip(say!(language, CodeFlag)),
            Block::Text(say!(language, RecursionStory)),
        ],
        moral: paragraph(say!(language, RecursionMoral)),
        ..running(Version::Recursion, board, calls(course, false))
    }
}

fn memo(course: Course<'_>) -> Screen<'_> {
    let language = course.language;
    let board = Board::dungeon(say!(language, TheMemo), course.puzzle).blank();
    Screen {
        story: paragraph(say!(language, MemoStory)),
        moral: paragraph(say!(language, MemoMoral)),
        ..running(Version::Memo, board, calls(course, true))
    }
}

fn table(course: Course<'_>) -> Screen<'_> {
    let Course {
        puzzle, language, ..
    } = course;
    let mut playback = more::playback(course, &need(course));
    playback.prompt = say!(language, CodePrompt);
    for frame in &mut playback.frames {
        frame.line = Some(Line::Fill);
    }
    let board =
        Board::dungeon(say!(language, Needs), puzzle).with_helpers(move |at| helper(puzzle, at));
    Screen {
        story: paragraph(say!(language, TableStory)),
        moral: paragraph(say!(language, TableMoral)),
        ..running(Version::Table, board, playback)
    }
}

fn one_row(course: Course<'_>) -> Screen<'_> {
    let Course {
        puzzle, language, ..
    } = course;
    let frames = replay::one_row(&need(course).trace().steps, puzzle);
    let is_whole = frames.len() == puzzle.cell_count();
    let playback = Playback::new(say!(language, CodePrompt), frames, is_whole, language);
    // The row's last element stays infinite, even beside the goal.
    let board = Board::dungeon(say!(language, RowHolds), puzzle).with_helpers(move |at| {
        if at.col == puzzle.cols() {
            "∞"
        } else {
            helper(puzzle, at)
        }
    });
    Screen {
        story: paragraph(say!(language, RowStory)),
        moral: paragraph(say!(language, RowMoral)),
        ..running(Version::Row, board, playback)
    }
}

/// A listing beside the board on which it runs. Where nothing moves, the listing stands alone.
fn running(version: Version, board: Board<'_>, playback: Playback) -> Screen<'_> {
    Screen {
        stage: vec![Block::Listing(version), Block::Boards(vec![board])],
        task: Task::Watch(playback),
        outcome: vec![Block::Listing(version)],
        ..Screen::default()
    }
}

fn calls(course: Course<'_>, has_memo: bool) -> Playback {
    let language = course.language;
    let max_frames = course.max_steps.min(MAX_ENDLESS_STEPS);
    let mut recursion = Recursion::new(course.puzzle, language, has_memo, max_frames);
    let is_whole = recursion.need(START).is_some();
    Playback::new(
        say!(language, CodePrompt),
        recursion.frames,
        is_whole,
        language,
    )
}

fn need(course: Course<'_>) -> Run {
    Method::Need
        .run(course.puzzle, course.max_steps)
        .expect("need has no budget")
}

/// The playground puts its own checker in the place of this stage.
fn your_turn(course: Course<'_>) -> Screen<'_> {
    let language = course.language;
    Screen {
        story: paragraph(say!(language, YourTurnStory)),
        stage: vec![
            Block::Text(say!(language, YourTurnCommand)),
            Block::Worked(vec!["lowwater check solution.py".to_owned()]),
        ],
        task: Task::Ponder {
            riddles: vec![(say!(language, YourTurnStuck), say!(language, YourTurnRecap))],
        },
        ..Screen::default()
    }
}
