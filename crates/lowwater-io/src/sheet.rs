//! A grid as it was read, and the list of them that one input may hold.

use lowwater::{Grid, Terrain, Vehicle};

use crate::error::{counted, quoted};
use crate::{Decimal, Error, Georef, Options, printable};

/// Heights that stand for no data, in files that may not say so.
const USUAL_VOIDS: [i64; 4] = [-9999, -32767, -32768, -99999];

/// One grid from an input, with what is known about it.
#[derive(Clone, Debug)]
pub struct Sheet {
    grid: Grid<'static>,
    places: u8,
    pub(crate) name: Option<String>,
    pub(crate) georef: Option<Georef>,
    pub(crate) notes: Vec<String>,
    /// The memory that the cells take.
    pub(crate) bytes: usize,
}

impl Sheet {
    pub(crate) fn new(grid: Grid<'static>, places: u8) -> Self {
        Self { grid, places, name: None, georef: None, notes: Vec::new(), bytes: 0 }
    }

    /// The cells, in units of `10^-places`.
    pub fn grid(&self) -> &Grid<'static> {
        &self.grid
    }

    /// The number of decimal places that the cells are held with.
    pub fn places(&self) -> u8 {
        self.places
    }

    /// The name of the worksheet, array or variable, if the input gives one.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Where a raster lies on the Earth.
    pub fn georef(&self) -> Option<&Georef> {
        self.georef.as_ref()
    }

    /// The cells as heights in metres, and notes on what was converted or looks wrong.
    /// `cell_size`, in metres across and down, overrides the file's.
    ///
    /// # Errors
    ///
    /// The cells' size in metres is unknown, the heights are not in metres, or a value is impossible.
    pub fn terrain(
        &self,
        cell_size: Option<(f64, f64)>,
        vehicle: Vehicle,
    ) -> Result<(Terrain<'_>, Vec<String>), Error> {
        if self.georef.as_ref().is_some_and(|georef| !georef.heights_may_be_metres) {
            return Err(Error::bad("the raster's heights are marked as not in metres")
                .help("convert them, and change the file's vertical units to match"));
        }
        let (size, note) = match (cell_size, &self.georef) {
            (Some(size), _) => (size, None),
            (None, Some(georef)) => georef.cell_size(self.grid.rows())?,
            (None, None) => return Err(crate::georef::no_cell_size("the input does not say how large a cell is")),
        };
        let terrain = Terrain::new(&self.grid, self.places, size, vehicle)?;
        let lowest = Decimal::new(terrain.lowest_height(), self.places);
        let void = USUAL_VOIDS.map(Decimal::from).contains(&lowest).then(|| {
            format!("the lowest height is {lowest}, which often marks missing data; --wall {lowest} leaves it out")
        });
        Ok((terrain, note.into_iter().chain(void).collect()))
    }

    /// What was skipped, assumed or rounded, in sentences that are safe to print.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        self.notes.iter().map(|note| printable(note))
    }
}

/// The note that says what was left out on the way to a grid, if anything was.
pub(crate) fn skip_note(skipped: &[String], rows: usize, cols: usize) -> Option<String> {
    let (last, others) = skipped.split_last()?;
    let list = if others.is_empty() { last.clone() } else { format!("{} and {last}", others.join(", ")) };
    Some(format!("skipped {list}; read {} of {}", counted(rows, "row"), counted(cols, "cell")))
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
        Self { options, kept: Vec::new(), seen: 0, names: Vec::new(), bytes: 0 }
    }

    pub(crate) fn seen(&self) -> usize {
        self.seen
    }

    /// Takes the next grid. A fault in one that is not picked does no harm.
    pub(crate) fn add(&mut self, name: Option<&str>, sheet: Result<Sheet, Error>) -> Result<(), Error> {
        self.seen += 1;
        self.names.extend(name.filter(|_| self.names.len() < 12).map(quoted));
        if let Some(pick) = &self.options.pick {
            // A number is a position first: a sheet's name could be any other number.
            let picked =
                pick.parse().map_or(name == Some(pick), |number: usize| number == self.seen || name == Some(pick));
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
        self.bytes += sheet.bytes + if self.kept.is_empty() { 0 } else { size_of::<Sheet>() };
        self.options.allow(self.bytes)?;
        self.kept.try_reserve(1).map_err(|_| lowwater::Error::OutOfMemory { bytes: self.bytes })?;
        self.kept.push(sheet);
        Ok(())
    }

    pub(crate) fn finish(self) -> Result<Vec<Sheet>, Error> {
        match &self.options.pick {
            _ if self.seen == 0 => Err(Error::bad("the input holds no grid")),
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
                .help(format!("--pick takes a number from 1 to {}{names}", self.seen)))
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
