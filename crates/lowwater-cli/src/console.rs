//! Standard output and standard error. Colour follows the terminal and `NO_COLOR`.

use std::collections::HashSet;
use std::io::{self, BufWriter, Write};

use anstyle::AnsiColor;
use anyhow::{Context, Result};
use lowwater_base::{Error, ErrorKind};
use lowwater_draw::terminal::{BAD, styled};

/// The width to lay text out in.
pub(crate) fn width() -> usize {
    terminal_size::terminal_size_of(io::stdout())
        .map_or(100, |(width, _)| usize::from(width.0).max(40))
}

/// Prints text that may carry styles.
pub(crate) fn print(text: &str) -> Result<()> {
    stream_styled(|out| Ok(out.write_all(text.as_bytes())?))
}

/// Sends text of any size, which may carry styles, to standard output.
pub(crate) fn stream_styled(write: impl FnOnce(&mut dyn Write) -> Result<(), Error>) -> Result<()> {
    send(anstream::stdout().lock(), write)
}

/// Sends data of any size, with no styles, to standard output.
pub(crate) fn stream(write: impl FnOnce(&mut dyn Write) -> Result<(), Error>) -> Result<()> {
    send(io::stdout().lock(), write)
}

fn send(stdout: impl Write, write: impl FnOnce(&mut dyn Write) -> Result<(), Error>) -> Result<()> {
    let mut out = BufWriter::new(stdout);
    match write(&mut out).and_then(|()| Ok(out.flush()?)) {
        Err(error) if is_closed_pipe(&error) => Ok(()),
        result => result.context("cannot write to standard output"),
    }
}

/// A reader such as `head` has all that it wants. That is no error, and changes no exit code.
pub(crate) fn is_closed_pipe(error: &Error) -> bool {
    *error.kind() == ErrorKind::Io(io::ErrorKind::BrokenPipe)
}

/// Prints each note once, though several grids may share it.
pub(crate) fn notes(notes: impl IntoIterator<Item = impl ToString>) {
    let mut seen = HashSet::new();
    for note in notes
        .into_iter()
        .map(|note| note.to_string())
        .filter(|note| seen.insert(note.clone()))
    {
        to_stderr(&format!(
            "{} {note}",
            styled(AnsiColor::Cyan.on_default().bold(), "note:")
        ));
    }
}

pub(crate) fn error(error: &anyhow::Error) {
    let lines: Vec<String> = format!("{error:#}")
        .lines()
        .map(|line| lowwater_base::printable(&line.replace('\t', "    ")))
        .collect();
    to_stderr(&format!("{} {}", styled(BAD, "error:"), lines.join("\n")));
}

fn to_stderr(line: &str) {
    // If standard error is closed there is nowhere left to say so.
    writeln!(anstream::stderr(), "{line}").ok();
}
