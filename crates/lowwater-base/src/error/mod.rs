//! What the library has to tell a person: refusals, and notes on what it assumed.
//!
//! A message names a [`Setting`] and never spells it. Each front end does that, through a
//! [`Wording`].

mod flaw;
mod location;
mod message;
mod note;
mod refusal;
mod text;

pub use flaw::Flaw;
pub use location::{Location, Snippet};
pub use message::{Flags, Message, Setting, Value, Wording};
pub use note::Note;
pub use refusal::{Error, ErrorKind};
pub use text::{counted, printable, quoted};
