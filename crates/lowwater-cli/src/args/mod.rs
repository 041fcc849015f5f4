//! The flags that several commands share.

mod input;
mod language;
mod map;
mod puzzle;

pub(crate) use input::InputArgs;
pub(crate) use language::LanguageArgs;
pub(crate) use map::MapArgs;
pub(crate) use puzzle::read_puzzle;
