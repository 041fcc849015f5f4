//! What was skipped, assumed or rounded on the way to an answer.

use std::fmt;

use super::message::{Flags, Message, Setting, Value, Wording, message};
use super::text::{counted, quoted};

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
    /// Gains had too many decimal places.
    GainsRoundedDown,
    /// Costs had too many decimal places.
    CostsRoundedUp,
    /// Heights had too many decimal places.
    HeightsRounded,
    /// A wholly empty row or edge column was read as cells.
    EmptyEdgeRead,
    /// The first row counts up from 1, and was read as cells.
    CountingRowRead,
    /// Every row has this same label, which may be a wall.
    RepeatedLabel(String),
    /// A raster's degrees were converted to metres.
    CellsInDegrees {
        /// The latitude of the raster's centre.
        latitude: f64,
        /// A cell's size there in metres, across and down.
        cell_size: (f64, f64),
    },
    /// The lowest height is this number, which often marks missing data.
    LikelyNoData(i64),
    /// A raster's cells were read as gains, though most rasters hold heights.
    RasterReadAsGains,
    /// A table was asked for with a start, which plays no part in it.
    StartIgnored,
    /// A route was written as GeoJSON in a coordinate system that has no code.
    UnnamedSystem,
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
            Self::GainsRoundedDown => "some gains were rounded down to 6 decimal places".into(),
            Self::CostsRoundedUp => "some costs were rounded up to 6 decimal places".into(),
            Self::HeightsRounded => "some heights were rounded to 6 decimal places".into(),
            Self::EmptyEdgeRead => message![
                "a wholly empty row or edge column was read as cells; ",
                Setting::Range,
                " gives the grid's corners"
            ],
            Self::CountingRowRead => {
                message!["the first row counts up from 1, and was read as cells; ", Setting::Header.on(), " skips it"]
            }
            Self::RepeatedLabel(label) => {
                message![
                    format!("every row's label is {}; if that is a wall, name it with ", quoted(label)),
                    Setting::Wall
                ]
            }
            Self::CellsInDegrees { latitude, cell_size: (dx, dy) } => format!(
                "the raster is in degrees; at its centre, latitude {latitude:.4}, a cell is {dx:.3} by {dy:.3} m"
            )
            .into(),
            Self::LikelyNoData(height) => message![
                format!("the lowest height is {height}, which often marks missing data; "),
                Setting::Wall.with(Value::Number(*height)),
                " leaves it out"
            ],
            Self::RasterReadAsGains => {
                message!["the raster's cells were read as gains; if they are heights, pass ", Setting::Terrain.on()]
            }
            Self::StartIgnored => {
                message![Setting::Start, " is ignored, since a table gives the least start from every place"]
            }
            Self::UnnamedSystem => "the raster's coordinate system has no known code, so the GeoJSON names none; \
                assign it where you open the file"
                .into(),
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(&Flags))
    }
}

/// "a", "a and b", "a, b and c".
fn listed(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} and {last}", others.join(", ")),
    }
}
