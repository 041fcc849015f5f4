//! What was skipped, assumed or rounded on the way to an answer.

use std::fmt;

use super::message::{Flags, Message, Setting, Wording};
use super::text::{counted, quoted};
use crate::message;

/// Something that a person should know about an answer, though it is no fault.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Note {
    /// Parts of the input are not the grid.
    SkippedForGrid {
        /// Each part, such as "the size line".
        parts: Vec<String>,
        /// The height of the grid that was read.
        rows: usize,
        /// Its width.
        cols: usize,
    },
    /// Parts of the input are not arcs.
    SkippedForGraph {
        /// Each part, such as "comments".
        parts: Vec<String>,
        /// How many arcs were read.
        arcs: usize,
    },
    /// The worksheet of this name holds no numbers.
    SkippedSheet(String),
    /// The text is not UTF-8, and was read in the encoding of this name.
    GuessedEncoding(&'static str),
    /// The arrays of these names in an `.npz` are scalars, vectors or text, and not grids.
    SkippedArrays(Vec<String>),
    /// The worksheet of this name is hidden, and was read.
    HiddenSheetRead(String),
    /// Rows or columns that a worksheet hides were read.
    HiddenCellsRead {
        /// The worksheet's name.
        sheet: String,
        /// The rows, counted from 1.
        rows: Vec<usize>,
        /// The columns, by their letters.
        cols: Vec<String>,
    },
    /// The grid is the value of this key, in a document that holds other data too.
    GridFromKey(String),
    /// Some nodes' names differ only in case, spacing or the width of their letters.
    SimilarNames {
        /// The earlier name of the first such pair.
        first: String,
        /// The later one.
        second: String,
        /// How many further names are like an earlier one.
        others: usize,
    },
    /// A setting for reading has no effect on this kind of input.
    SettingUnused {
        /// The setting.
        setting: Setting,
        /// The kind of input, such as "a NumPy array".
        input: &'static str,
    },
    /// Gains had too many decimal places.
    GainsRoundedDown,
    /// Costs had too many decimal places.
    CostsRoundedUp,
    /// This many two-way rows had no row for the way back, which was added.
    WaysBackAdded(usize),
    /// Times had too many decimal places.
    TimesRoundedUp,
    /// Heights had too many decimal places.
    HeightsRounded,
    /// A wholly empty row was read as cells.
    EmptyRowRead,
    /// A raster's degrees were converted to metres.
    CellsInDegrees {
        /// The latitude of the raster's centre.
        latitude: f64,
        /// A cell's size there in metres, across and down.
        cell_size: (f64, f64),
    },
    /// A raster's cells are measured in another length than the metre.
    CellsConverted {
        /// A cell's size in metres, across and down.
        cell_size: (f64, f64),
    },
    /// A raster's projection is not true to scale, so the size on the ground is used.
    CellsOnGround {
        /// A cell's size in metres on the map, across and down.
        stated: (f64, f64),
        /// Its size on the ground, at the raster's centre.
        cell_size: (f64, f64),
    },
    /// The cells' size on the ground differs from row to row, so each row has its own.
    RowsHaveOwnSizes {
        /// The size in the first row, in metres across and down.
        first: (f64, f64),
        /// That in the last.
        last: (f64, f64),
    },
    /// A raster's heights are marked as being in another unit than the metre.
    HeightsConverted {
        /// The length of that unit.
        metres: f64,
    },
    /// A raster's values were multiplied by its scale, and its offset was added.
    ValuesScaled {
        /// The factor.
        scale: f64,
        /// What was added.
        offset: f64,
    },
    /// A raster is stored from south to north, and was turned over.
    RowsReversed,
    /// The file of this name, beside the raster, changed how it was read.
    SidecarRead(String),
    /// The world file of this name disagrees with the raster's own position, which is used.
    WorldFileOverruled(String),
    /// A raster's cells were read as gains, though most rasters hold heights.
    RasterReadAsGains,
    /// There is no route, and there would be one over steeper ground.
    CutOffBySteepGround {
        /// The steepest ground allowed, in degrees.
        limit: f64,
    },
    /// The search for a trip reached its limit, so a quicker route may survive.
    TripNotProved {
        /// The least time that any could take, with its unit.
        at_least: String,
        /// The setting that stopped the search.
        limit: Setting,
    },
    /// What is in reach goes up to the edge of the raster.
    ReachMeetsEdge,
    /// A table was asked for with a start, which plays no part in it.
    StartIgnored,
    /// A route was written as GeoJSON in map coordinates, since the raster has no longitudes and latitudes.
    MapCoordinatesWritten,
    /// What was assumed of a track, or of where roads run. It is worded where it arises, so that the playground, which
    /// has neither, does not carry the words.
    OnRide(Message),
}

impl Note {
    /// The note in a front end's words, safe to print on a terminal.
    pub fn worded(&self, wording: &dyn Wording) -> String {
        self.message().worded(wording)
    }

    fn message(&self) -> Message {
        match self {
            Self::SkippedForGrid { parts, rows, cols } => {
                format!("skipped {}; read {} of {}", listed(parts), counted(*rows, "row"), counted(*cols, "cell"))
                    .into()
            }
            Self::SkippedForGraph { parts, arcs } => {
                format!("skipped {}; read {}", listed(parts), counted(*arcs, "arc")).into()
            }
            Self::SkippedSheet(name) => format!("skipped the sheet {}, which holds no numbers", quoted(name)).into(),
            Self::GuessedEncoding(name) => {
                message![
                    format!("the text is not UTF-8, and was read as {name} ("),
                    Setting::Encoding,
                    " overrides this)"
                ]
            }
            Self::SkippedArrays(names) => {
                let names: Vec<String> = names.iter().map(|name| quoted(name)).collect();
                format!("skipped what is not a grid in the archive: {}", first_few(&names)).into()
            }
            Self::HiddenSheetRead(name) => format!("the sheet {} is hidden, and was read", quoted(name)).into(),
            Self::HiddenCellsRead { sheet, rows, cols } => {
                let rows: Vec<String> = rows.iter().map(usize::to_string).collect();
                let mut parts = Vec::new();
                for (noun, names) in [("row", &rows), ("column", cols)] {
                    match names.len() {
                        0 => {}
                        1 => parts.push(format!("{noun} {}", names[0])),
                        _ => parts.push(format!("{noun}s {}", first_few(names))),
                    }
                }
                format!("hidden cells of the sheet {} were read: {}", quoted(sheet), parts.join("; ")).into()
            }
            Self::GridFromKey(key) => {
                format!("read the grid under the key {}, and skipped the document's other data", quoted(key)).into()
            }
            Self::SimilarNames { first, second, others } => {
                let (first, second) = (quoted(first), quoted(second));
                let mut text =
                    format!("{first} and {second} are two nodes, though they differ only in case, spacing or width");
                if *others > 0 {
                    text += &format!("; the same goes for {}", counted(*others, "more name"));
                }
                text.into()
            }
            Self::SettingUnused { setting, input } => {
                message![*setting, format!(" was not used, since it does not apply to {input}")]
            }
            Self::GainsRoundedDown => "some gains were rounded down to 6 decimal places".into(),
            Self::CostsRoundedUp => "some costs were rounded up to 6 decimal places".into(),
            Self::WaysBackAdded(rows) => {
                format!("added the way back for {}, which had no row for it", counted(*rows, "two-way row")).into()
            }
            Self::TimesRoundedUp => "some times were rounded up to 6 decimal places".into(),
            Self::HeightsRounded => "some heights were rounded to 6 decimal places".into(),
            Self::EmptyRowRead => "a wholly empty row was read as cells".into(),
            Self::CellsInDegrees { latitude, cell_size: (dx, dy) } => format!(
                "the raster is in degrees; at its centre, latitude {latitude:.4}, a cell is {dx:.3} by {dy:.3} m"
            )
            .into(),
            Self::CellsConverted { cell_size: (dx, dy) } => {
                format!("the raster is not measured in metres; a cell is {dx:.3} by {dy:.3} m").into()
            }
            Self::CellsOnGround { stated: (x, y), cell_size: (dx, dy) } => format!(
                "the raster's projection is not true to scale; at its centre, a cell of {x:.3} by {y:.3} m \
                is {dx:.3} by {dy:.3} m on the ground"
            )
            .into(),
            Self::RowsHaveOwnSizes { first, last } => format!(
                "each row has its own cell size, from {:.3} by {:.3} m in the first to {:.3} by {:.3} m in the last",
                first.0, first.1, last.0, last.1
            )
            .into(),
            Self::HeightsConverted { metres } => {
                format!("the raster's heights are in units of {metres:.4} m, and were converted").into()
            }
            Self::ValuesScaled { scale, offset } => {
                format!("the raster's scale of {scale} and offset of {offset} were applied").into()
            }
            Self::RowsReversed => "the raster is stored from south to north; row 0 is its northern edge".into(),
            Self::SidecarRead(name) => format!("{name} was read with the raster").into(),
            Self::WorldFileOverruled(name) => {
                format!("{name} disagrees with the position in the raster itself, which is used").into()
            }
            Self::RasterReadAsGains => message![
                "the raster's cells were read as gains; if they are heights, pass ",
                Setting::Terrain.on(),
                ", and if they are costs, ",
                Setting::Costs.on()
            ],
            Self::CutOffBySteepGround { limit } => message![
                format!("every way to the goal crosses ground that is steeper than {limit}°; "),
                Setting::MaxGroundSlope,
                " sets that limit"
            ],
            Self::TripNotProved { at_least, limit } => message![
                "this route survives, but is not proved the quickest, which takes at least ",
                format!("{at_least}; to search further, raise "),
                *limit
            ],
            Self::ReachMeetsEdge => {
                "the raster's edge cuts off the area in reach; a larger raster would show the rest".into()
            }
            Self::StartIgnored => {
                message![Setting::Start, " is ignored, since a table gives the least start from every place"]
            }
            Self::MapCoordinatesWritten => {
                "the raster has no known longitudes and latitudes, so the GeoJSON is in its own map coordinates".into()
            }
            Self::OnRide(words) => words.clone(),
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(&Flags))
    }
}

/// As `listed`, but a long list ends in "and 7 more".
fn first_few(items: &[String]) -> String {
    const SHOWN: usize = 8;
    if items.len() <= SHOWN {
        return listed(items);
    }
    format!(
        "{} and {} more",
        items[..SHOWN].join(", "),
        items.len() - SHOWN
    )
}

/// "a", "a and b", "a, b and c".
fn listed(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} and {last}", others.join(", ")),
    }
}
