//! What all of [`lowwater`]'s crates share: refusals and notes, exact decimals, and decoding and escaping text.

mod charset;
mod error;
mod escape;
pub mod number;

pub use charset::{Charset, decode};
pub use error::{
    Error, ErrorKind, Flags, Flaw, Location, Message, Note, Setting, Snippet, Value, Wording,
    counted, printable, quoted,
};
pub use escape::{csv_text, shell_word};
pub use number::{Decimal, DecimalMark};
