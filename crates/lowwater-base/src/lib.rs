//! What all of [`lowwater`]'s crates share: refusals and notes, exact decimals, and keeping a user's text as text.

mod error;
mod escape;
pub mod number;

pub use error::{
    Error, ErrorKind, Flags, Location, Message, Note, Setting, Snippet, Value, Wording, counted, printable, quoted,
};
pub use escape::{csv_text, shell_word};
pub use number::{Decimal, DecimalMark};
