//! What the library has to tell a person: refusals, and notes on what it assumed.
//!
//! A message names a [`Setting`] and never spells it. Each front end does that, through a
//! [`Wording`]. This module depends on no other in the crate.

mod location;
mod message;
mod note;
mod refusal;
mod text;

pub use location::Location;
pub(crate) use location::Snippet;
pub(crate) use message::message;
pub use message::{Flags, Message, Setting, Value, Wording};
pub use note::Note;
pub use refusal::{Error, ErrorKind};
pub use text::printable;
pub(crate) use text::{counted, quoted};
