//! Sweeping a large file from its end, without holding it.
//!
//! The file is cut into slabs of whole rows. Threads read and parse the slabs side by side, and
//! take turns to sweep them. This path judges nothing: at anything irregular the ordinary reader goes
//! through the file, and either words the refusal or shows that the grid must be held.

mod array;
mod positional;
mod records;
mod slab;
mod survey;

use std::fs::File;
use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU8};

use lowwater::{RowSource, Visit};
use lowwater_base::{Error, ErrorKind, Note, Setting};
use lowwater_geo::Georef;
use positional::read_at;
use slab::{MAX_SLAB_BLOCKS, irregular, row_count};
use survey::{Content, Survey};

use crate::cells::collect::Collector;
use crate::format::unused::InputKind;
use crate::input::Origin;
use crate::{Input, Options, ordered, read_grids};

/// A smaller file, counted in blocks, is read whole.
const MIN_BLOCKS: u64 = 4;
/// The most bytes of cells that a route keeps, counted in blocks: 64 MiB.
const MAX_KEPT_BLOCKS: u64 = 256;

/// A large grid in a regular file, which is solved right-down in little memory.
pub struct Streamed {
    name: String,
    file: File,
    options: Options,
    shape: Survey,
    /// The most decimal places met so far. When it rises, the sweep starts again.
    decimals: AtomicU8,
    rounded: AtomicBool,
}

impl Streamed {
    /// A sweep may take this much under any limit, as its slabs may.
    pub const LEAST_MEMORY: u64 = 16 << 20;

    /// Looks through the input. `None` means that it must be held: it is small, a pipe,
    /// compressed, or in a format that cannot be read from its end.
    ///
    /// # Errors
    ///
    /// The file cannot be read, or the watch stopped the work.
    pub fn open(input: &Input, options: &Options) -> Result<Option<Self>, Error> {
        let Origin::File(file, len) = &input.origin else {
            return Ok(None);
        };
        let wants_a_part =
            options.range.is_some() || options.pick.as_deref().is_some_and(|pick| pick != "1");
        if *len < MIN_BLOCKS * options.block as u64 || wants_a_part {
            return Ok(None);
        }
        let name = input.name().to_owned();
        let mut shape = match survey::shape(file, *len, input.path.as_deref(), options) {
            Ok(Some(shape)) => shape,
            Err(error) if is_final(&error) => return Err(error.in_source(name)),
            _ => return Ok(None),
        };
        // The limit is on the input as a whole. A slab's cells take at most four times its bytes.
        shape.options.max_memory = options
            .max_memory
            .max(8 * (MAX_SLAB_BLOCKS * options.block) as u64);
        let decimals = AtomicU8::new(options.decimals);
        let options = options.clone();
        let streamed = Self {
            name,
            file: file.try_clone()?,
            options,
            shape,
            decimals,
            rounded: AtomicBool::new(false),
        };
        // The ordinary reader says whether such a setting is refused.
        let is_unused_crop = |note: &Note| {
            matches!(
                note,
                Note::SettingUnused {
                    setting: Setting::Header | Setting::Index,
                    ..
                }
            )
        };
        let wants_a_crop =
            streamed.options.header == Some(true) || streamed.options.index == Some(true);
        if wants_a_crop && streamed.notes().iter().any(is_unused_crop) {
            return Ok(None);
        }
        Ok(Some(streamed))
    }

    /// Calls `sweep` until it meets no cell with more decimal places than it began with, which
    /// are at least `least_decimals`. `None` means that the grid must be held after all.
    pub fn settle_scale<T>(
        &self,
        least_decimals: u8,
        sweep: impl Fn() -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        self.decimals.fetch_max(least_decimals, Relaxed);
        let error = loop {
            let decimals = self.decimals();
            match sweep() {
                Ok(answer) => return Ok(Some(answer)),
                Err(error) if is_final(&error) => return Err(error.in_source(&self.name)),
                Err(_) if self.decimals() > decimals => {}
                Err(error) => break error,
            }
        };
        let checking = Options {
            check_only: true,
            ..self.options.clone()
        };
        let grids = read_grids(Input::rewound(&self.name, &self.file)?, &checking)?;
        if grids.len() == 1 && matches!(error.kind(), ErrorKind::Solver(_)) {
            Err(error)
        } else {
            Ok(None)
        }
    }

    /// The number of decimal places in the last answer.
    pub fn decimals(&self) -> u8 {
        self.decimals.load(Relaxed)
    }

    /// Where a raster lies on the Earth.
    pub fn georef(&self) -> Option<&Georef> {
        self.shape.georef.as_ref()
    }

    /// What was skipped, assumed or rounded on the way to the last answer.
    pub fn notes(&self) -> Vec<Note> {
        let mut notes = Vec::from_iter(
            self.rounded
                .load(Relaxed)
                .then(|| self.options.rounding.note()),
        );
        match &self.shape.content {
            Content::Array(_) => notes.extend(InputKind::Array.unused_settings(&self.options)),
            Content::Records(records) => notes.extend(records.notes(self.rows())),
        }
        notes
    }
}

impl std::fmt::Debug for Streamed {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Streamed")
            .field("name", &self.name)
            .finish_non_exhaustive()
    }
}

impl RowSource for Streamed {
    type Error = Error;

    fn rows(&self) -> usize {
        row_count(&self.shape.cuts)
    }

    fn cols(&self) -> usize {
        self.shape.cols
    }

    fn read_upward(&self, rows: Range<usize>, visit: Visit<'_>) -> Result<(), Error> {
        let Survey {
            cols,
            cuts,
            content,
            options,
            ..
        } = &self.shape;
        let first = cuts.partition_point(|cut| cut.row <= rows.start) - 1;
        let end = cuts
            .partition_point(|cut| cut.row < rows.end)
            .min(cuts.len() - 1);
        let decimals = self.decimals();
        let scratch = || (Vec::new(), Collector::new(options));
        ordered::for_each(
            end.saturating_sub(first),
            options,
            visit,
            scratch,
            |piece, (buffer, cells), turn| {
                let top = cuts[end - 1 - piece];
                let bottom = cuts[end - piece];
                let bytes = read_at(&self.file, top.byte..bottom.byte, buffer)?;
                cells.restart(decimals);
                match content {
                    Content::Array(header) => {
                        match array::in_place(header, bytes, decimals, options)? {
                            Some(slab) => return turn.take(|visit| Ok(visit(top.row, &slab)?)),
                            None => header.decode(bytes, cells)?,
                        }
                    }
                    Content::Records(records) => {
                        records.decode(bytes, top.row == 0, bottom.row == self.rows(), cells)?
                    }
                }
                self.rounded.fetch_or(cells.rounded(), Relaxed);
                self.decimals.fetch_max(cells.decimals(), Relaxed);
                if cells.decimals() > decimals || cells.len() != (bottom.row - top.row) * cols {
                    return Err(irregular());
                }
                let slab = cells.grid(*cols)?;
                turn.take(|visit| Ok(visit(top.row, &slab)?))
            },
        )
    }

    fn bytes_to_keep(&self) -> usize {
        match self.shape.content {
            // An array is read again about as fast as it is copied.
            Content::Array(_) => 0,
            // The other half of the limit is left for the slabs that are being read.
            Content::Records(_) => (MAX_KEPT_BLOCKS * self.options.block as u64)
                .min(self.options.max_memory / 2) as usize,
        }
    }
}

/// Whether the ordinary reader could not do better.
fn is_final(error: &Error) -> bool {
    use lowwater::Error::{OverMemoryLimit, Stopped};
    matches!(
        error.kind(),
        ErrorKind::Io(_) | ErrorKind::Solver(Stopped | OverMemoryLimit { .. })
    )
}
