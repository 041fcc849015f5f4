//! The results of a command that answers one map after another.
//!
//! A refusal of any map must leave standard output empty. So the results of all maps but the last
//! are held back, in a temporary file once they are many, and the last is written straight out.

use std::io::{self, BufWriter, Seek, Write};

use anyhow::{Context, Result};
use indexmap::IndexSet;
use lowwater_base::Error;
use tempfile::SpooledTempFile;

use crate::console;

const MAX_HELD_IN_MEMORY: usize = 4 << 20;
const UNHELD: &str = "cannot keep the results in the temporary folder";

pub(crate) struct Output {
    held: BufWriter<SpooledTempFile>,
    /// Each note once, though several maps may share it.
    notes: IndexSet<String>,
    /// The text is for a person, and may carry styles.
    is_styled: bool,
}

impl Output {
    pub(crate) fn new(is_styled: bool) -> Self {
        Self {
            held: BufWriter::new(SpooledTempFile::new(MAX_HELD_IN_MEMORY)),
            notes: IndexSet::new(),
            is_styled,
        }
    }

    pub(crate) fn notes(&mut self, notes: impl IntoIterator<Item = impl ToString>) {
        self.notes
            .extend(notes.into_iter().map(|note| note.to_string()));
    }

    /// Keeps a result until `finish`.
    pub(crate) fn hold(
        &mut self,
        write: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
    ) -> Result<()> {
        write(&mut self.held).context(UNHELD)?;
        if self.is_styled {
            writeln!(self.held).context(UNHELD)?;
        }
        Ok(())
    }

    /// Prints the notes, the results that were held, and then the last one.
    pub(crate) fn finish(
        &mut self,
        write_last: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
    ) -> Result<()> {
        self.held.rewind().context(UNHELD)?;
        console::notes(self.notes.drain(..));
        let write_all = |out: &mut dyn Write| {
            io::copy(self.held.get_mut(), out)?;
            write_last(out)
        };
        if self.is_styled {
            console::stream_styled(write_all)
        } else {
            console::stream(write_all)
        }
    }
}
