//! The flags that several commands share.

mod input;
mod language;
mod map;
mod puzzle;
mod rules;
mod terrain;
mod values;

pub use input::InputArgs;
pub use language::LanguageArgs;
pub use map::MapArgs;
pub use puzzle::read_puzzle;
pub use values::one_of;

/// Refuses a CSV that is this input.
pub fn keep_apart(input: Option<&std::path::Path>, [csv]: [&std::path::PathBuf; 1]) -> anyhow::Result<()> {
    Ok(crate::save::guard(input).admit_as(csv, &["csv"])?)
}
