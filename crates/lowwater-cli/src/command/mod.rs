//! One file for each command. `cli` lists them, and `cases` and `files` are what the commands on maps share.

mod cases;
mod check;
mod cli;
mod explain;
mod files;
mod generate;
mod manual;
mod reach;
mod solve;
mod table;
mod trip;

pub(crate) use cli::Cli;
