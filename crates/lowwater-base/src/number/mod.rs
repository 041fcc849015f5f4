//! Exact numbers: the decimal type, and the one way from text or a binary float to it.

mod decimal;
mod digits;
pub mod float;
mod parse;
mod syntax;

pub use decimal::Decimal;
pub use digits::{Fault, MAX_CELL, Number, Rounding};
pub use parse::{read, read_float, read_scaled};
pub use syntax::DecimalMark;
pub use syntax::{Syntax, is_numberlike, is_scalar_type};
