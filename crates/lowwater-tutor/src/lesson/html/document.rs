//! What a page needs around its screens, and the whole course as one file.

use serde_json::json;

use super::escape;
use crate::lesson::course::{APPENDIX, CHAPTERS, Chapter, Sheet, place_of};
use crate::lesson::{CodeLanguage, Lesson};
use crate::methods::method::Method;
use crate::words::{Language, say};

const STYLES: &[&str] = &[
    include_str!("../page/page.css"),
    include_str!("../page/screen.css"),
    include_str!("../page/board.css"),
    include_str!("../page/paper.css"),
];

/// The modules of the page's script, each after those that it imports.
const MODULES: &[&str] = &[
    include_str!("../page/theme.js"),
    include_str!("../page/place.js"),
    include_str!("../page/progress.js"),
    include_str!("../page/boards.js"),
    include_str!("../page/listing.js"),
    include_str!("../page/questions.js"),
    include_str!("../page/game.js"),
    include_str!("../page/stepper.js"),
    include_str!("../page/paper.js"),
    include_str!("../page/navigation.js"),
    include_str!("../page/course.js"),
    include_str!("../page/standalone.js"),
];

/// What does not depend on the dungeon: the chapters, the drawings, and the words that the script itself shows.
pub(in crate::lesson) fn outline(language: Language, code: CodeLanguage) -> String {
    let chapter = |chapter: &Chapter, number: Option<usize>| {
        let titles = chapter
            .screens
            .iter()
            .map(|entry| language.say(entry.0, &[]));
        json!({
            "id": chapter.id,
            "number": number,
            "title": language.say(chapter.title, &[]),
            "screens": titles.collect::<Vec<_>>(),
        })
    };
    let mut chapters: Vec<_> = (1..)
        .zip(&CHAPTERS)
        .map(|(number, each)| chapter(each, Some(number)))
        .collect();
    chapters.push(chapter(&APPENDIX, None));
    // The script puts its own values in the place of `{0}` and `{1}`.
    let words = json!({
        "chapters": say!(language, Chapters),
        "screens": say!(language, Screens),
        "back": say!(language, PreviousScreen),
        "onward": say!(language, NextScreen),
        "print": say!(language, Print),
        "lesson": say!(language, PrintLesson),
        "worksheet": say!(language, PrintWorksheet),
        "key": say!(language, PrintKey),
        "seeWhole": say!(language, SeeWhole),
        "seeClose": say!(language, SeeClose),
        "correct": say!(language, Correct),
        "correctSoFar": say!(language, CorrectSoFar),
        "notANumber": say!(language, NotANumber),
        "badStart": say!(language, BadStart),
        "hurt": say!(language, GameHurt, "{0}", "{1}"),
        "healed": say!(language, GameHealed, "{0}", "{1}"),
        "unharmed": say!(language, GameUnharmed, "{0}"),
        "died": say!(language, GameDied, "{0}"),
        "won": say!(language, GameWon, "{0}", "{1}"),
        "wonWithSpare": say!(language, GameWonWithSpare, "{0}"),
        "tryAgain": say!(language, TryAgain),
        "tryWith": say!(language, TryWith, "{0}"),
    });
    let sprites = include_str!("../page/sprites.svg");
    json!({ "chapters": chapters, "words": words, "code": code.name(), "sprites": sprites })
        .to_string()
}

/// The page that `explain --html` writes. It opens on the screen of `method`, or at the beginning.
pub(in crate::lesson) fn document(
    lesson: Lesson<'_>,
    source: &str,
    method: Option<Method>,
) -> String {
    let language = lesson.language;
    fill(include_str!("../page/page.html"), |slot| match slot {
        "language" => language.tag().to_owned(),
        "title" => escape(&say!(language, Title)),
        "theme" => escape(&say!(language, Theme)),
        "needs-script" => escape(&say!(language, NeedsScript)),
        "source" => escape(source),
        "dungeon" => lesson.puzzle.to_string(),
        "opening" => method
            .map(place_of)
            .map_or(String::new(), |(chapter, screen)| {
                format!("view={chapter}&amp;screen={}", screen + 1)
            }),
        "lesson" => lesson.paper(Sheet::Lesson),
        "style" => STYLES.concat(),
        "data" => embedded_data(lesson),
        "script" => script(),
        _ => unreachable!("the template has no slot {slot}"),
    })
}

/// Fills each `{{slot}}` in one pass, so that text from the user cannot become a slot.
fn fill(template: &str, content: impl Fn(&str) -> String) -> String {
    let mut pieces = template.split("{{");
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for (slot, rest) in pieces.filter_map(|piece| piece.split_once("}}")) {
        filled += &content(slot);
        filled += rest;
    }
    filled
}

/// Each screen has an element of its own, so that it is parsed only when it is opened.
fn embedded_data(lesson: Lesson<'_>) -> String {
    let element = |name: &str, json: String| {
        // Only these two can end a script element early, or keep it from ending.
        let json = json.replace("</", "<\\/").replace("<!", "\\u003c!");
        format!("<script type=\"application/json\" id=\"data-{name}\">{json}</script>\n")
    };
    let mut elements = element("outline", outline(lesson.language, lesson.code));
    for chapter in CHAPTERS.iter().chain([&APPENDIX]) {
        for (index, &entry) in chapter.screens.iter().enumerate() {
            elements += &element(&format!("{}-{index}", chapter.id), lesson.entry_json(entry));
        }
    }
    for (name, sheet) in [("worksheet", Sheet::Worksheet), ("key", Sheet::Key)] {
        elements += &element(name, json!(lesson.paper(sheet)).to_string());
    }
    elements
}

/// The modules as one. They share its scope, so no two may declare the same name.
fn script() -> String {
    let lines = MODULES.iter().flat_map(|module| module.lines());
    lines
        .filter(|line| !line.starts_with("import "))
        .collect::<Vec<_>>()
        .join("\n")
}
