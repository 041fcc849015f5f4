//! The flags that several commands share.

mod input;
mod language;
mod map;
mod puzzle;

pub use input::InputArgs;
pub use language::LanguageArgs;
pub use map::MapArgs;
pub use puzzle::read_puzzle;
