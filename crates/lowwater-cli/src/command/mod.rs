//! One file for each command. `cli` lists them, and `cases` is what `solve` and `table` share.

mod cases;
mod check;
mod cli;
mod explain;
mod generate;
mod manual;
mod solve;
mod table;

pub use cli::Cli;
