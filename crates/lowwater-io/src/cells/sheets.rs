//! The list of grids that one input may hold.

use lowwater_base::{Error, Flaw, Note, Setting, counted, message, quoted};

use super::sheet::Sheet;
use crate::Options;

/// The note that says what was left out on the way to a grid, if anything was.
pub(crate) fn skip_note(parts: &[String], rows: usize, cols: usize) -> Option<Note> {
    (!parts.is_empty()).then(|| Note::SkippedForGrid {
        parts: parts.to_vec(),
        rows,
        cols,
    })
}

/// Gathers the grids of one input, keeping only the one that is picked.
pub(crate) struct Sheets<'o> {
    options: &'o Options,
    kept: Vec<Sheet>,
    seen: usize,
    names: Vec<String>,
    bytes: usize,
}

impl<'o> Sheets<'o> {
    pub(crate) fn new(options: &'o Options) -> Self {
        Self {
            options,
            kept: Vec::new(),
            seen: 0,
            names: Vec::new(),
            bytes: 0,
        }
    }

    pub(crate) fn seen(&self) -> usize {
        self.seen
    }

    /// Takes the next grid. A fault in one that is not picked does no harm.
    pub(crate) fn add(
        &mut self,
        name: Option<&str>,
        sheet: Result<Sheet, Error>,
    ) -> Result<(), Error> {
        self.seen += 1;
        self.names
            .extend(name.filter(|_| self.names.len() < 12).map(quoted));
        if let Some(pick) = &self.options.pick {
            // A number is a position first: a sheet's name could be any other number.
            let picked = pick.parse().map_or(name == Some(pick), |number: usize| {
                number == self.seen || name == Some(pick)
            });
            if !picked {
                return Ok(());
            }
            if pick.parse() == Ok(self.seen) {
                self.kept.clear();
            } else if !self.kept.is_empty() {
                return Ok(());
            }
        }
        let mut sheet = sheet?;
        sheet.name = name.map(str::to_owned);
        sheet.notes.shrink_to_fit();
        self.bytes += sheet.bytes;
        if !self.kept.is_empty() {
            self.bytes += sheet.overhead();
        }
        self.options.allow(self.bytes)?;
        self.kept
            .try_reserve(1)
            .map_err(|_| lowwater::Error::OutOfMemory { bytes: self.bytes })?;
        self.kept.push(sheet);
        Ok(())
    }

    pub(crate) fn finish(self) -> Result<Vec<Sheet>, Error> {
        match &self.options.pick {
            _ if self.seen == 0 => Err(Error::flawed(Flaw::NoCells, "the input holds no grid")),
            Some(pick) if self.kept.is_empty() => {
                let names = if self.names.is_empty() {
                    String::new()
                } else {
                    format!(", or a name: {}", self.names.join(", "))
                };
                Err(Error::bad(format!(
                    "there is no grid {}: the input holds {}",
                    quoted(pick),
                    counted(self.seen, "grid")
                ))
                .help(message![
                    Setting::Pick,
                    format!(" takes a number from 1 to {}{names}", self.seen)
                ]))
            }
            _ => Ok(self.kept),
        }
    }

    pub(crate) fn only(options: &'o Options, sheet: Sheet) -> Result<Vec<Sheet>, Error> {
        let mut sheets = Self::new(options);
        sheets.add(None, Ok(sheet))?;
        sheets.finish()
    }
}
