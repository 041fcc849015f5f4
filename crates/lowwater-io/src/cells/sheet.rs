//! A grid as it was read.

use lowwater::Grid;
use lowwater_base::{Note, printable};
use lowwater_geo::Georef;

/// One grid from an input, with what is known about it.
#[derive(Clone, Debug)]
pub struct Sheet {
    grid: Grid<'static>,
    decimals: u8,
    pub(crate) name: Option<String>,
    pub(crate) georef: Option<Box<Georef>>,
    pub(crate) notes: Vec<Note>,
    /// The memory that the cells take.
    pub(crate) bytes: usize,
}

impl Sheet {
    pub(crate) fn new(grid: Grid<'static>, decimals: u8) -> Self {
        Self {
            grid,
            decimals,
            name: None,
            georef: None,
            notes: Vec::new(),
            bytes: 0,
        }
    }

    /// The same cells, lying where `georef` says.
    #[must_use]
    pub fn placed(self, georef: Option<Georef>) -> Self {
        Self {
            georef: georef.map(Box::new),
            ..self
        }
    }

    /// The cells, in units of `10^-decimals`.
    pub fn grid(&self) -> &Grid<'static> {
        &self.grid
    }

    /// The number of decimal places that the cells are held with.
    pub fn decimals(&self) -> u8 {
        self.decimals
    }

    /// The name of the worksheet, array or variable, if the input gives one.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// What to call one of an input's grids, safe to print: "grid 2 (hard)". A lone grid has no title.
    pub fn title(sheets: &[Self], index: usize) -> Option<String> {
        let [first, second, ..] = sheets else {
            return None;
        };
        // Pasted examples all have one name, such as `dungeon`, which does not tell them apart.
        let is_common = |name: &str| first.name() == Some(name) && second.name() == Some(name);
        Some(match sheets.get(index)?.name() {
            Some(name) if !is_common(name) => format!("grid {} ({})", index + 1, printable(name)),
            _ => format!("grid {}", index + 1),
        })
    }

    /// Where a raster lies on the Earth.
    pub fn georef(&self) -> Option<&Georef> {
        self.georef.as_deref()
    }

    /// What was skipped, assumed or rounded.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// About what the sheet takes beyond its cells, which counts when there are very many.
    pub(crate) fn overhead(&self) -> usize {
        const ALLOCATION: usize = 32;
        let name = self.name.as_ref().map_or(0, |name| name.len() + ALLOCATION);
        size_of::<Self>()
            + ALLOCATION
            + name
            + self.notes.len() * (size_of::<Note>() + 3 * ALLOCATION)
    }
}
