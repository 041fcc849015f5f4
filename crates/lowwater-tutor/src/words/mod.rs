//! The languages, and the catalogue of sentences in each.

mod causes;
mod class;
pub(crate) mod hints;
mod lesson;
mod message;
mod methods;
mod mistakes;
mod player;
mod practice;
mod report;
mod source;

/// Every sentence, by its name.
pub(crate) mod catalogue {
    pub(crate) use super::causes::*;
    pub(crate) use super::class::*;
    pub(crate) use super::lesson::*;
    pub(crate) use super::methods::*;
    pub(crate) use super::mistakes::*;
    pub(crate) use super::player::*;
    pub(crate) use super::practice::*;
    pub(crate) use super::report::*;
    pub(crate) use super::source::*;
}

use std::fmt::Display;

pub(crate) use message::Message;

/// A language that learners are addressed in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

impl Language {
    /// Its BCP 47 tag.
    pub(crate) fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-Hans",
        }
    }

    /// The message in this language, with `values` in place of `{0}`, `{1}` and so on.
    pub(crate) fn say(self, message: Message, values: &[&dyn Display]) -> String {
        let template = match self {
            Self::English => message.english,
            Self::Chinese => message.chinese,
        };
        let mut pieces = template.split('{');
        let mut sentence = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (number, rest) = piece
                .split_once('}')
                .expect("a test checks the catalogue's braces");
            sentence += &values[number
                .parse::<usize>()
                .expect("a test checks the catalogue's braces")]
            .to_string();
            sentence += rest;
        }
        sentence
    }
}

/// `say!(language, Message, values…)`
macro_rules! say {
    ($language:expr, $message:ident $(, $value:expr)* $(,)?) => {
        $language.say($crate::words::catalogue::$message, &[$(&$value),*])
    };
}
pub(crate) use say;
