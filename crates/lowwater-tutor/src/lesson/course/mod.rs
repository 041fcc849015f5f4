//! What the course says about a dungeon, and in what order. Each chapter has a file.

mod backward;
mod carry;
mod code;
mod forward;
mod more;
mod play;
mod sheets;

use std::sync::LazyLock;

use lowwater::Pos;

pub(super) use more::traced;
pub use sheets::Sheet;

use super::block::Block;
use super::board::Board;
use super::frame::Frame;
use super::screen::{Playback, Screen};
use crate::methods::method::Method;
use crate::puzzle::Puzzle;
use crate::words::{Language, Message, catalogue, say};

const START: Pos = Pos::new(0, 0);

/// Recursion and `paths` take exponentially many steps, and their idea is clear long before this.
const MAX_ENDLESS_STEPS: usize = 300;

/// LeetCode's own example. One number a cell fails on it, and it has both a choice and a clamp.
fn example() -> &'static Puzzle {
    static EXAMPLE: LazyLock<Puzzle> =
        LazyLock::new(|| Puzzle::literal(&[[-2, -3, 3], [-5, -10, 1], [10, 30, -5]]));
    &EXAMPLE
}

/// The classic grid, on which going forward answers 5 and the right answer is 3.
pub fn classic() -> &'static Puzzle {
    static CLASSIC: LazyLock<Puzzle> =
        LazyLock::new(|| Puzzle::literal(&[[1, -3, 3], [0, -2, 0], [-3, -3, -3]]));
    &CLASSIC
}

pub(super) struct Chapter {
    /// Its name in an address.
    pub(super) id: &'static str,
    pub(super) title: Message,
    /// They are the same on every dungeon, so that an address keeps its place.
    pub(super) screens: &'static [Entry],
}

/// A screen's title, and the function that composes the rest.
pub(super) type Entry = (Message, for<'p> fn(Course<'p>) -> Screen<'p>);

/// The path through the course.
pub(super) const CHAPTERS: [Chapter; 6] = [
    play::CHAPTER,
    forward::CHAPTER,
    backward::CHAPTER,
    code::CHAPTER,
    code::YOUR_TURN,
    carry::CHAPTER,
];

/// The other methods, which lie off the path.
pub(super) const APPENDIX: Chapter = more::CHAPTER;

/// The chapter in which a method runs on the learner's dungeon, and its screen there, counted from 0.
pub(super) fn place_of(method: Method) -> (&'static str, usize) {
    let (chapter, title) = match method {
        Method::Need => (code::CHAPTER, catalogue::TableTitle),
        Method::Forward => (forward::CHAPTER, catalogue::PairsTitle),
        Method::Lowest => (APPENDIX, catalogue::NameLowest),
        Method::Pareto => (APPENDIX, catalogue::NamePareto),
        Method::Bisect => (APPENDIX, catalogue::NameBisect),
        Method::Paths => (APPENDIX, catalogue::NamePaths),
    };
    let screen = chapter.screens.iter().position(|entry| entry.0 == title);
    (chapter.id, screen.expect("each method has its screen"))
}

/// The course on one dungeon.
#[derive(Clone, Copy)]
pub(super) struct Course<'p> {
    pub(super) puzzle: &'p Puzzle,
    pub(super) language: Language,
    /// The most steps that a screen records.
    pub(super) max_steps: usize,
}

/// A dungeon on which a point can be made, and what makes it.
struct Showcase<'p, T> {
    puzzle: &'p Puzzle,
    found: T,
    /// Tells the learner if the dungeon is not their own.
    aside: Option<Block<'p>>,
}

impl<'p> Course<'p> {
    /// The whole course for a terminal or for paper. A screen is composed only when its turn comes,
    /// since its tables can be large.
    pub(super) fn told(self) -> impl Iterator<Item = Block<'p>> {
        let language = self.language;
        let chapters = (1..).zip(CHAPTERS).flat_map(move |(number, chapter)| {
            let title = format!("{number}. {}", language.say(chapter.title, &[]));
            std::iter::once(Block::Heading(title)).chain(self.screens_told(chapter.screens))
        });
        chapters
            .chain([Block::Heading(language.say(APPENDIX.title, &[]))])
            .chain(self.screens_told(&[more::COMPARISON]))
    }

    fn screens_told(self, entries: &'static [Entry]) -> impl Iterator<Item = Block<'p>> {
        entries.iter().flat_map(move |&(title, compose)| {
            let title = Block::Subheading(self.language.say(title, &[]));
            std::iter::once(title).chain(compose(self).told())
        })
    }

    /// The learner's dungeon if `find` finds something there, and otherwise `spare`, with `excuse`.
    fn showcase<T>(
        self,
        find: impl Fn(&Puzzle) -> Option<T>,
        spare: &'static Puzzle,
        excuse: Message,
    ) -> Showcase<'p, T> {
        match find(self.puzzle) {
            Some(found) => Showcase {
                puzzle: self.puzzle,
                found,
                aside: None,
            },
            None => Showcase {
                puzzle: spare,
                found: find(spare).expect("the spare dungeon was chosen to show this"),
                aside: Some(Block::Aside(self.language.say(excuse, &[]))),
            },
        }
    }

    fn dungeon(self) -> Board<'p> {
        Board::dungeon(say!(self.language, TheDungeon), self.puzzle)
    }

    /// As many of `frames` as a screen records.
    fn playback(self, prompt: String, mut frames: impl Iterator<Item = Frame>) -> Playback {
        let first = frames.by_ref().take(self.max_steps).collect();
        Playback::new(prompt, first, frames.next().is_none(), self.language)
    }
}

/// A story of one paragraph, after the aside if there is one.
fn story(aside: Option<Block<'_>>, text: String) -> Vec<Block<'_>> {
    aside.into_iter().chain([Block::Text(text)]).collect()
}

fn paragraph<'a>(text: String) -> Vec<Block<'a>> {
    vec![Block::Text(text)]
}

fn picture<'a>(boards: impl Into<Vec<Board<'a>>>) -> Vec<Block<'a>> {
    vec![Block::Boards(boards.into())]
}

#[cfg(test)]
mod tests;
