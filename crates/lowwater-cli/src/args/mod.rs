//! The flags that several commands share.

mod input;
mod map;
mod rules;
mod terrain;
mod values;

pub use input::InputArgs;
pub use map::MapArgs;
pub use values::one_of;
