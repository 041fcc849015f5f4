//! Any method at work, and the appendix, which has those that the chapters leave out.

use std::rc::Rc;

use super::backward::helper;
use super::{Chapter, Course, Entry, MAX_ENDLESS_STEPS, forward, paragraph, picture};
use crate::error::Error;
use crate::lesson::block::Block;
use crate::lesson::board::Board;
use crate::lesson::frame::Frame;
use crate::lesson::screen::{Playback, Screen, Task};
use crate::lesson::{narrate, replay};
use crate::methods::method::{BUDGET, Method};
use crate::methods::run::Run;
use crate::words::{catalogue, say};

pub(super) const CHAPTER: Chapter = Chapter {
    id: "more",
    title: catalogue::ChapterMore,
    screens: &[
        (catalogue::NameLowest, |course| {
            method(course, Method::Lowest)
        }),
        (catalogue::NamePareto, |course| {
            method(course, Method::Pareto)
        }),
        (catalogue::NameBisect, |course| {
            method(course, Method::Bisect)
        }),
        (catalogue::NamePaths, |course| method(course, Method::Paths)),
        COMPARISON,
    ],
};

pub(super) const COMPARISON: Entry = (catalogue::ComparisonTitle, comparison);

/// One method for a terminal. `forward` is followed by the account of its failure.
pub(in crate::lesson) fn traced(
    course: Course<'_>,
    method: Method,
) -> Result<Vec<Block<'_>>, Error> {
    let language = course.language;
    let run = Rc::new(method.run(course.puzzle, course.max_steps)?);
    let title = if method == Method::Forward {
        say!(language, WrongOnPurpose, method.name())
    } else {
        format!("{}: {}", method.name(), narrate::title(method, language))
    };
    // Only the page plays changes, and each of `bisect`'s would hold a whole table.
    let frames = run.trace().steps.iter().map(|step| Frame {
        text: narrate::step(step, course.puzzle, language),
        ..Frame::default()
    });
    let screen = Screen {
        task: Task::Work(recorded(course, &run, frames.collect())),
        ..tables(course, method, run)
    };
    let mut blocks = vec![Block::Heading(title)];
    blocks.extend(screen.told());
    if method == Method::Forward {
        blocks.extend(course.screens_told(forward::WHY_PAIRS_FAIL));
    }
    Ok(blocks)
}

fn method(course: Course<'_>, method: Method) -> Screen<'_> {
    let language = course.language;
    let max_steps = match method {
        Method::Paths => MAX_ENDLESS_STEPS,
        _ => course.max_steps,
    };
    match method.run(course.puzzle, max_steps) {
        Ok(run) => at_work(course, method, Rc::new(run)),
        Err(_) => Screen {
            story: paragraph(narrate::about(method, language)),
            stage: picture([course.dungeon()]),
            moral: paragraph(say!(language, TooMuchWork, BUDGET)),
            ..Screen::default()
        },
    }
}

/// A screen on which the learner steps through `run`.
pub(super) fn at_work(course: Course<'_>, method: Method, run: Rc<Run>) -> Screen<'_> {
    Screen {
        task: Task::Work(playback(course, &run)),
        ..tables(course, method, run)
    }
}

pub(super) fn playback(course: Course<'_>, run: &Run) -> Playback {
    let frames = run.trace().steps.iter().map(|step| {
        let text = narrate::step(step, course.puzzle, course.language);
        Frame::new(text, replay::change(step, course.puzzle))
    });
    recorded(course, run, frames.collect())
}

fn recorded(course: Course<'_>, run: &Run, frames: Vec<Frame>) -> Playback {
    let is_whole = frames.len() == run.trace().step_count;
    let prompt = say!(course.language, StepPrompt);
    Playback::new(prompt, frames, is_whole, course.language)
}

/// A method's screen without its task: what it does, its table before and after, and its answer.
pub(super) fn tables(course: Course<'_>, method: Method, run: Rc<Run>) -> Screen<'_> {
    let Course {
        puzzle, language, ..
    } = course;
    let title = match method {
        Method::Need => say!(language, Needs),
        Method::Lowest => say!(language, LowestTotals),
        Method::Forward | Method::Pareto => say!(language, PairsTable),
        Method::Bisect => say!(language, MostHealth),
        Method::Paths => say!(language, RunningTotals),
    };
    let answer = run.answer();
    let verdict = narrate::verdict(method, answer == puzzle.least_start(), puzzle, language);
    let board = Board::dungeon(title, puzzle);
    let blank = board.clone().blank();
    let filled = board.holding(move |at| run.trace().table()[at.row][at.col].to_string());
    let [blank, filled] = [blank, filled].map(|board| match method {
        Method::Need => board.with_helpers(move |at| helper(puzzle, at)),
        _ => board,
    });
    Screen {
        story: paragraph(narrate::about(method, language)),
        stage: picture([blank]),
        outcome: picture([filled]),
        moral: paragraph(say!(language, MethodAnswer, answer, verdict)),
        ..Screen::default()
    }
}

fn comparison(course: Course<'_>) -> Screen<'_> {
    let Course {
        puzzle, language, ..
    } = course;
    let least = puzzle.least_start();
    let mut rows = vec![vec![
        say!(language, ColumnMethod),
        say!(language, ColumnAnswer),
        say!(language, ColumnWork),
        say!(language, ColumnRemark),
    ]];
    for &method in Method::ALL {
        let mut row = vec![narrate::title(method, language)];
        row.extend(match method.run_without_table(puzzle) {
            Ok(run) => [
                run.answer().to_string(),
                run.trace().work().to_string(),
                narrate::verdict(method, run.answer() == least, puzzle, language),
            ],
            Err(_) => ["-".to_owned(), "-".to_owned(), say!(language, Skipped)],
        });
        rows.push(row);
    }
    let names: Vec<&str> = Method::ALL.iter().map(|method| method.name()).collect();
    Screen {
        story: paragraph(say!(language, ComparisonStory)),
        stage: vec![
            Block::Comparison(rows),
            Block::Tip(say!(language, MethodFlag, names.join(", "))),
        ],
        ..Screen::default()
    }
}
