//! Sweeping a large file from its end, without holding it.
//!
//! The file is cut into slabs of whole rows. Threads read and parse the slabs side by side, and
//! take turns to sweep them. This path judges nothing: at any surprise the ordinary reader goes
//! through the file, and either words the refusal or shows that the grid must be held.

mod array;
mod records;
mod relay;
mod survey;

use std::fs::File;
use std::io::{self, BufReader, Seek};
use std::ops::Range;
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};

use lowwater::{Moves, RowSource, Stream, Visit};

use crate::cells::collect::Collector;
use crate::format::{Binary, binary_format, npy};
use crate::input::{Origin, shrunk};
use crate::{Error, ErrorKind, Georef, Input, Note, Options, Question, read_grids};

/// A smaller file, counted in blocks, is read whole.
const MIN_BLOCKS: u64 = 4;
/// The kernel sweeps this many rows at once.
const BAND: usize = 16;
/// A slab of more blocks than this is cut even within a band.
const MAX_SLAB_BLOCKS: usize = 32;

/// A large grid in a regular file, which is solved right-down in little memory.
///
/// ```no_run
/// use lowwater_io::{Input, Options, Question, Streamed};
///
/// let input = Input::path("big.csv")?;
/// if let Some(file) = Streamed::open(&input, &Options::new())? {
///     let answer = file.ask(&Question::default(), |stream| stream.least_start())?;
/// }
/// # Ok::<(), lowwater_io::Error>(())
/// ```
pub struct Streamed {
    name: String,
    file: File,
    options: Options,
    shape: Shape,
    /// The most decimal places met so far. When it rises, the sweep starts again.
    decimals: AtomicU8,
    rounded: AtomicBool,
}

/// Where a file's rows are, and how to read them.
struct Shape {
    cols: usize,
    /// The first row and first byte of each slab, and then the row count and the last slab's end.
    cuts: Vec<(usize, u64)>,
    content: Content,
    georef: Option<Georef>,
    options: Options,
}

enum Content {
    Array(npy::Header),
    Records(records::Records),
}

impl Streamed {
    /// Looks through the input. `None` means that it must be held: it is small, a pipe,
    /// compressed, or in a format that cannot be read from its end.
    ///
    /// # Errors
    ///
    /// The file cannot be read, or the watch stopped the work.
    pub fn open(input: &Input, options: &Options) -> Result<Option<Self>, Error> {
        let Origin::File(file, len) = &input.origin else { return Ok(None) };
        let wants_a_part = options.range.is_some() || options.pick.as_deref().is_some_and(|pick| pick != "1");
        if *len < MIN_BLOCKS * options.block as u64 || wants_a_part {
            return Ok(None);
        }
        let name = input.name().to_owned();
        let mut shape = match shape(file, *len, input.path.as_deref(), options) {
            Ok(Some(shape)) => shape,
            Err(error) if is_final(&error) => return Err(error.in_source(name)),
            _ => return Ok(None),
        };
        // The limit is on the input as a whole. A slab's cells take at most four times its bytes.
        shape.options.max_memory = options.max_memory.max(8 * (MAX_SLAB_BLOCKS * options.block) as u64);
        let (decimals, options) = (AtomicU8::new(options.decimals), options.clone());
        Ok(Some(Self { name, file: file.try_clone()?, options, shape, decimals, rounded: AtomicBool::new(false) }))
    }

    /// Puts a question to the solver through `ask`. `None` means that the grid must be held after
    /// all: the moves are free, or the file is valid but not regular all through.
    ///
    /// # Errors
    ///
    /// As [`read_grids`], or the solver refused the question.
    pub fn ask<T>(
        &self,
        question: &Question,
        ask: impl Fn(Stream<'_, Self>) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        if question.moves.is_some_and(|moves| moves != Moves::RightDown) {
            return Ok(None);
        }
        self.settle_scale(question.places(), || {
            let rules = question.for_grid(self.rows(), self.cols(), self.places(), self.georef())?;
            ask(Stream::new(self, &rules)?)
        })
    }

    /// Calls `sweep` until it meets no cell with more decimal places than it began with, which
    /// are at least `least_decimals`. `None` means that the grid must be held after all.
    pub(crate) fn settle_scale<T>(
        &self,
        least_decimals: u8,
        sweep: impl Fn() -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        self.decimals.fetch_max(least_decimals, Relaxed);
        let error = loop {
            let decimals = self.places();
            match sweep() {
                Ok(answer) => return Ok(Some(answer)),
                Err(error) if is_final(&error) => return Err(error.in_source(&self.name)),
                Err(_) if self.places() > decimals => {}
                Err(error) => break error,
            }
        };
        let checking = Options { check_only: true, ..self.options.clone() };
        let grids = read_grids(rewound(&self.name, &self.file)?, &checking)?;
        if grids.len() == 1 && matches!(error.kind(), ErrorKind::Solver(_)) { Err(error) } else { Ok(None) }
    }

    /// The number of decimal places in the last answer.
    pub fn places(&self) -> u8 {
        self.decimals.load(Relaxed)
    }

    /// Where a raster lies on the Earth.
    pub fn georef(&self) -> Option<&Georef> {
        self.shape.georef.as_ref()
    }

    /// What was skipped, assumed or rounded on the way to the last answer.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        self.typed_notes().into_iter().map(|note| note.to_string())
    }

    pub(crate) fn typed_notes(&self) -> Vec<Note> {
        let mut notes = Vec::from_iter(self.rounded.load(Relaxed).then(|| self.options.rounding.note()));
        if let Content::Records(records) = &self.shape.content {
            notes.extend(records.notes(self.rows(), self.cols()));
        }
        notes
    }
}

impl std::fmt::Debug for Streamed {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Streamed").field("name", &self.name).finish_non_exhaustive()
    }
}

impl RowSource for Streamed {
    type Error = Error;

    fn rows(&self) -> usize {
        self.shape.cuts[self.shape.cuts.len() - 1].0
    }

    fn cols(&self) -> usize {
        self.shape.cols
    }

    fn read_upward(&self, rows: Range<usize>, visit: Visit<'_>) -> Result<(), Error> {
        let Shape { cols, cuts, content, options, .. } = &self.shape;
        let first = cuts.partition_point(|&(row, _)| row <= rows.start) - 1;
        let end = cuts.partition_point(|&(row, _)| row < rows.end).min(cuts.len() - 1);
        let decimals = self.places();
        let scratch = || (Vec::new(), Collector::new(options));
        relay::relay(end.saturating_sub(first), threads(options), visit, scratch, |piece, (buffer, cells), in_turn| {
            let ((top, from), (bottom, to)) = (cuts[end - 1 - piece], cuts[end - piece]);
            let bytes = read_at(&self.file, from..to, buffer)?;
            cells.restart(decimals);
            match content {
                Content::Array(header) => match array::in_place(header, bytes, decimals, options)? {
                    Some(slab) => return in_turn(&mut |visit| Ok(visit(top, &slab)?)),
                    None => header.decode(bytes, cells)?,
                },
                Content::Records(records) => records.decode(bytes, top == 0, bottom == self.rows(), cells)?,
            }
            self.rounded.fetch_or(cells.rounded(), Relaxed);
            self.decimals.fetch_max(cells.decimals(), Relaxed);
            if cells.decimals() > decimals || cells.len() != (bottom - top) * cols {
                return Err(surprise());
            }
            let slab = cells.grid(*cols)?;
            in_turn(&mut |visit| Ok(visit(top, &slab)?))
        })
    }
}

fn shape(file: &File, len: u64, path: Option<&Path>, options: &Options) -> Result<Option<Shape>, Error> {
    let mut buffer = Vec::new();
    match binary_format(read_at(file, 0..len.min(16), &mut buffer)?)? {
        Some(Binary::Npy) => {
            let mut reader = BufReader::new(file);
            reader.rewind()?;
            Ok(array::shape(npy::Header::read(&mut reader)?, len, options))
        }
        Some(_) => Ok(None),
        None => survey::shape(file, len, path, options),
    }
}

/// Whether the ordinary reader could not do better.
fn is_final(error: &Error) -> bool {
    matches!(error.kind(), ErrorKind::Io(_) | ErrorKind::Solver(lowwater::Error::Stopped))
}

fn surprise() -> Error {
    Error::bad("the file is not regular all through")
}

fn threads(options: &Options) -> usize {
    // Past a few threads, the sweep that they take turns at sets the pace.
    options.threads.or_else(|| std::thread::available_parallelism().ok()).map_or(1, |threads| threads.get().min(8))
}

fn rewound(name: &str, mut file: &File) -> io::Result<Input> {
    file.rewind()?;
    Input::file(name, file.try_clone()?)
}

/// Reads into words, so that the bytes are aligned for any type of cell. Reading is preferred to
/// mapping, because a mapped file that shrinks kills the process.
fn read_at<'b>(file: &File, range: Range<u64>, buffer: &'b mut Vec<u64>) -> Result<&'b mut [u8], Error> {
    let len = (range.end - range.start) as usize;
    if buffer.len() * 8 < len {
        buffer.try_reserve(len / 8 + 1 - buffer.len()).map_err(|_| lowwater::Error::OutOfMemory { bytes: len })?;
        buffer.resize(len / 8 + 1, 0);
    }
    let bytes = &mut bytemuck::cast_slice_mut(buffer)[..len];
    match file.read_exact_at(bytes, range.start) {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Err(shrunk()),
        result => result.map(|()| bytes).map_err(Error::from),
    }
}
