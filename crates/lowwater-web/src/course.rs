//! The course on the learner's dungeon, one screen at a time.

use lowwater_tutor::lesson::{Language, Lesson, Sheet, outline_json};
use lowwater_tutor::{Error, Puzzle};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Request {
    /// The JSON of the chapters.
    Outline { language: LanguageCode },
    /// The JSON of a screen.
    Screen {
        grid: Vec<Vec<i64>>,
        language: LanguageCode,
        chapter: String,
        screen: usize,
    },
    /// The HTML of a sheet to print.
    Sheet {
        grid: Vec<Vec<i64>>,
        language: LanguageCode,
        sheet: Sheet,
    },
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum LanguageCode {
    En,
    Zh,
}

impl From<LanguageCode> for Language {
    fn from(code: LanguageCode) -> Self {
        match code {
            LanguageCode::En => Self::English,
            LanguageCode::Zh => Self::Chinese,
        }
    }
}

pub(crate) fn answer(request: Request) -> Result<String, Error> {
    match request {
        Request::Outline { language } => Ok(outline_json(language.into())),
        Request::Screen {
            grid,
            language,
            chapter,
            screen,
        } => Lesson::new(&Puzzle::new(grid)?, language.into()).screen_json(&chapter, screen),
        Request::Sheet {
            grid,
            language,
            sheet,
        } => Lesson::new(&Puzzle::new(grid)?, language.into()).sheet_html(sheet),
    }
}
