//! How to read an input, where its content does not settle that.

pub(crate) mod range;
pub(crate) mod roles;
pub(crate) mod units;
pub(crate) mod wall;

use std::fmt;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::Arc;

use encoding_rs::Encoding;
use lowwater_base::number::Rounding;
use lowwater_base::{Decimal, DecimalMark, Error, Setting, message, quoted};

use self::range::CellRange;
use self::roles::GivenColumns;
use self::units::GivenUnits;
use self::wall::Walls;
use crate::fold::fold;
use crate::room::in_words;

/// A spreadsheet may save a million empty rows, which take some tens of MiB.
const MAX_FILLER: usize = 128 << 20;

/// What parts the cells of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Delimiter {
    /// A tab.
    Tab,
    /// `|`
    Pipe,
    /// `;`
    Semicolon,
    /// `,`
    Comma,
    /// Any run of spaces and tabs.
    Space,
}

impl Delimiter {
    /// All of them, in the order in which they are looked for.
    pub const ALL: &[Self] = &[
        Self::Tab,
        Self::Pipe,
        Self::Semicolon,
        Self::Comma,
        Self::Space,
    ];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tab => "tab",
            Self::Pipe => "pipe",
            Self::Semicolon => "semicolon",
            Self::Comma => "comma",
            Self::Space => "space",
        }
    }

    /// Its character.
    pub fn byte(self) -> u8 {
        match self {
            Self::Tab => b'\t',
            Self::Pipe => b'|',
            Self::Semicolon => b';',
            Self::Comma => b',',
            Self::Space => b' ',
        }
    }
}

type SharedWatch = Arc<dyn Fn(f64) -> ControlFlow<()> + Send + Sync>;

/// How to read an input. Whatever is not set is worked out from the content.
#[derive(Clone)]
#[must_use]
pub struct Options {
    pub(crate) header: Option<bool>,
    pub(crate) index: Option<bool>,
    pub(crate) delimiter: Option<Delimiter>,
    pub(crate) decimal: Option<DecimalMark>,
    pub(crate) encoding: Option<&'static Encoding>,
    pub(crate) walls: Walls,
    pub(crate) blank: Option<Decimal>,
    pub(crate) range: Option<CellRange>,
    pub(crate) pick: Option<String>,
    pub(crate) columns: GivenColumns,
    pub(crate) units: GivenUnits,
    /// An edge list is read as roads, with lengths and rises.
    pub(crate) reads_roads: bool,
    /// Roads get their heights from a raster, so they need a geometry, and no rise or grade.
    pub(crate) skips_slopes: bool,
    /// A grid is read as heights, so what only looks like them is refused.
    pub(crate) reads_heights: bool,
    /// An edge list of gains is read with its times.
    pub(crate) reads_times: bool,
    pub(crate) max_memory: u64,
    /// Under a limit that was given, the bytes that are held already. The default is for each thing apart.
    pub(crate) held: Option<usize>,
    /// The most bytes of a text that may hold no cells.
    pub(crate) max_filler: usize,
    pub(crate) decimals: u8,
    pub(crate) rounding: Rounding,
    /// A raster's cells of 0 are read as 0, even if that is its no-data value.
    pub(crate) keeps_zero: bool,
    pub(crate) threads: Option<NonZeroUsize>,
    pub(crate) watch: Option<SharedWatch>,
    /// Cells are checked but not kept.
    pub(crate) check_only: bool,
    /// How many bytes are read at a time: few enough to stay in a core's own cache.
    pub(crate) block: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self::new()
    }
}

impl Options {
    /// Reads the layer that `setting` takes. NaN is no-data, as among heights. A 0 among closed areas stays
    /// a 0 even where it is the no-data value, which is how a GIS saves the ground outside its polygons.
    pub fn layer(self, setting: Setting) -> Self {
        Self {
            keeps_zero: setting == Setting::Avoid,
            reads_heights: setting == Setting::Heights,
            ..self.heights()
        }
    }

    /// How many bytes are read at a time. Tests make it small, so that blocks end everywhere.
    pub fn block(self, bytes: usize) -> Self {
        Self {
            block: bytes.max(1),
            ..self
        }
    }

    /// The default for [`max_memory`](Self::max_memory): 4 GiB.
    pub const DEFAULT_MAX_MEMORY: u64 = 4 << 30;

    /// The defaults.
    pub fn new() -> Self {
        Self {
            header: None,
            index: None,
            delimiter: None,
            decimal: None,
            encoding: None,
            walls: Walls::default(),
            blank: None,
            range: None,
            pick: None,
            columns: GivenColumns::default(),
            units: GivenUnits::default(),
            reads_roads: false,
            skips_slopes: false,
            reads_heights: false,
            reads_times: false,
            max_memory: Self::DEFAULT_MAX_MEMORY,
            held: None,
            max_filler: MAX_FILLER,
            decimals: 0,
            rounding: Rounding::Down,
            keeps_zero: false,
            threads: None,
            watch: None,
            check_only: false,
            // A fuzzer's inputs are short, and should still be cut into blocks.
            block: if cfg!(fuzzing) { 8 } else { 256 << 10 },
        }
    }

    /// Whether a table's first row is a header or a size line, and not cells.
    pub fn header(self, header: bool) -> Self {
        Self {
            header: Some(header),
            ..self
        }
    }

    /// Whether a table's first column labels the rows, and is not cells.
    pub fn index(self, index: bool) -> Self {
        Self {
            index: Some(index),
            ..self
        }
    }

    /// What parts a table's cells.
    pub fn delimiter(self, delimiter: Delimiter) -> Self {
        Self {
            delimiter: Some(delimiter),
            ..self
        }
    }

    /// The decimal mark.
    pub fn decimal(self, mark: DecimalMark) -> Self {
        Self {
            decimal: Some(mark),
            ..self
        }
    }

    /// The encoding of text that has no byte order mark, by a label such as `shift_jis`.
    ///
    /// # Errors
    ///
    /// The label is not one of the WHATWG Encoding Standard.
    pub fn encoding(self, label: &str) -> Result<Self, Error> {
        let unknown = || {
            Error::bad(format!("`{label}` is not a known encoding"))
                .help("try utf-8, utf-16le, gbk, shift_jis or windows-1252")
        };
        let encoding = Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(unknown)?;
        Ok(Self {
            encoding: Some(encoding),
            ..self
        })
    }

    /// Makes a wall of every cell that holds this number or text. May be repeated.
    pub fn wall(mut self, value: &str) -> Self {
        self.walls.add(value);
        // A text's cells are folded before they are compared.
        let folded = fold(value);
        if folded != value {
            self.walls.add(&folded);
        }
        self
    }

    /// The number that an empty cell stands for. Without one it is refused, unless it is a wall.
    pub fn blank(self, value: Decimal) -> Self {
        Self {
            blank: Some(value),
            ..self
        }
    }

    /// Reads only these cells of a table or a worksheet, named by two corners as in `B2:H9`.
    ///
    /// # Errors
    ///
    /// The text is not such a range.
    pub fn range(self, corners: &str) -> Result<Self, Error> {
        let range = CellRange::parse(corners).ok_or_else(|| {
            Error::bad(format!("{} is not a range of cells", quoted(corners)))
                .help("give two corners, such as B2:H9")
        })?;
        Ok(Self {
            range: Some(range),
            ..self
        })
    }

    /// Reads only one of several grids, by its name or its number counted from 1.
    pub fn pick(self, choice: impl Into<String>) -> Self {
        Self {
            pick: Some(choice.into()),
            ..self
        }
    }

    /// Says which columns of an edge list hold what, as in `from=A,to=B,cost=3`: each by its name,
    /// or by its position from 1. There are also `gain`, `time`, `length`, `rise`, `grade`,
    /// `oneway`, `reverse_cost`, `geometry`, `bridge` and `tunnel`. With no column, `time=` leaves any times unread, and `oneway=` any directions.
    ///
    /// # Errors
    ///
    /// The text is not such a list.
    pub fn columns(self, columns: &str) -> Result<Self, Error> {
        Ok(Self {
            columns: GivenColumns::parse(columns)?,
            ..self
        })
    }

    /// Gives the units of an edge list's columns, as in `length=km,rise=ft,grade=%,time=min`.
    ///
    /// # Errors
    ///
    /// The text is not such a list.
    pub fn units(self, units: &str) -> Result<Self, Error> {
        Ok(Self {
            units: GivenUnits::parse(units)?,
            ..self
        })
    }

    /// Reads the times of an edge list too, if it has a column for them. They are exact, and are
    /// rounded up past 6 decimal places.
    pub fn times(self) -> Self {
        Self {
            reads_times: true,
            ..self
        }
    }

    /// The most bytes that may be held of the input.
    pub fn max_memory(self, bytes: u64) -> Self {
        Self {
            max_memory: bytes,
            held: Some(0),
            ..self
        }
    }

    /// Lifts the default limit on memory, but not one that was given.
    pub fn without_default_limit(self) -> Self {
        if self.held.is_some() {
            self
        } else {
            Self {
                max_memory: u64::MAX,
                ..self
            }
        }
    }

    /// For what is read while `bytes` more are held.
    pub fn beside(&self, bytes: usize) -> Self {
        Self {
            held: self.held.map(|held| held.saturating_add(bytes)),
            ..self.clone()
        }
    }

    /// Holds the cells with at least this many decimal places, as the rules may need.
    pub fn decimals(self, decimals: u8) -> Self {
        Self {
            decimals: decimals.min(Decimal::MAX_DECIMALS),
            ..self
        }
    }

    /// Reads the cells as heights, which are rounded to the nearest where gains are rounded down.
    /// An edge list is read as roads.
    /// NaN and the customary marks of no-data, such as -9999, are walls.
    pub fn heights(self) -> Self {
        let mut options = Self {
            reads_roads: true,
            reads_heights: true,
            ..self.measures()
        };
        options.walls.add_customary_marks();
        options
    }

    /// Reads roads that are to be [draped](crate::NamedGraph::draped): with their geometry, their bridges and their
    /// tunnels, and with no rise or grade.
    pub fn without_slopes(self) -> Self {
        Self {
            skips_slopes: true,
            ..self
        }
    }

    /// Reads the cells as measures of any kind: they are rounded to the nearest, and only NaN is no-data.
    pub fn measures(self) -> Self {
        Self {
            rounding: Rounding::Nearest,
            ..self
        }
        .wall("nan")
    }

    /// The most threads that read an array, a TIFF, a graph or a streamed file; 0 means one for each core.
    pub fn threads(self, threads: usize) -> Self {
        Self {
            threads: NonZeroUsize::new(threads),
            ..self
        }
    }

    /// Reports the fraction read to `watch`, which may stop the work.
    pub fn watch(self, watch: impl Fn(f64) -> ControlFlow<()> + Send + Sync + 'static) -> Self {
        Self {
            watch: Some(Arc::new(watch)),
            ..self
        }
    }

    /// Past 6 decimal places, rounds up and not down, as is safe for costs and for times.
    pub fn costs(self) -> Self {
        Self {
            rounding: Rounding::Up,
            ..self
        }
    }

    /// Whether an empty field is a cell, and not a margin or a fault.
    pub(crate) fn reads_blanks(&self) -> bool {
        self.blank.is_some() || self.walls.has_text("")
    }

    /// How many threads read. Past a few, the work that must be done in order sets the pace.
    pub(crate) fn thread_count(&self) -> usize {
        self.threads
            .or_else(|| std::thread::available_parallelism().ok())
            .map_or(1, |threads| threads.get().min(8))
    }

    pub(crate) fn report(&self, done: f64) -> Result<(), Error> {
        match self.watch.as_ref().map(|watch| watch(done)) {
            Some(ControlFlow::Break(())) => Err(lowwater::Error::Stopped.into()),
            _ => Ok(()),
        }
    }

    /// Refuses to hold `bytes` in all, if that is past the limit.
    #[inline]
    pub(crate) fn allow(&self, bytes: usize) -> Result<(), Error> {
        if bytes.saturating_add(self.held.unwrap_or(0)) as u64 <= self.max_memory {
            return Ok(());
        }
        Err(self.over_the_limit())
    }

    #[cold]
    fn over_the_limit(&self) -> Error {
        let limit = in_words(self.max_memory);
        Error::limit(format!("holding this input takes more than the limit of {limit}")).help(message![
            "raise ",
            Setting::MaxMemory,
            "; or, to solve right-down without holding it, save it as a plain CSV, JSON or .npy file"
        ])
    }

    /// Makes room for `more` items, within the limit and without aborting.
    pub(crate) fn reserve<T>(&self, items: &mut Vec<T>, more: usize) -> Result<(), Error> {
        let bytes = items
            .len()
            .saturating_add(more)
            .saturating_mul(size_of::<T>());
        self.allow(bytes)?;
        items
            .try_reserve(more)
            .map_err(|_| lowwater::Error::OutOfMemory { bytes }.into())
    }
}

impl fmt::Debug for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Options")
            .field("walls", &self.walls)
            .field("max_memory", &self.max_memory)
            .finish_non_exhaustive()
    }
}
