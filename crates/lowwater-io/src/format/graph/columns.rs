//! Which column of an edge list holds what.

use lowwater_base::{Error, Message, Setting, Value, message, quoted};

use super::direction::{Direction, reverse_of};
use super::geometry::GeometryColumns;
use super::header::{Header, Label};
use super::measure::Measure;
use crate::Options;
use crate::options::roles::{Column, Role};
use crate::options::units::Unit;

/// The usual names of the times, without their punctuation and in the order of preference.
const TIME_NAMES: [&str; 3] = ["time", "traveltime", "duration"];

/// What holds some edges, which decides how their ends and their directions are found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EdgeSource {
    /// A table, whose columns say it all.
    Table,
    /// A graph that has an arc for each way. The first two columns are its ends.
    Directed,
    /// The same, made from edges that have no direction.
    Undirected,
}

/// The columns that the question uses, each counted from 0.
#[derive(Clone, Copy)]
pub(super) struct Columns {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) amounts: Amounts,
    pub(super) time: Option<Measure>,
    /// The time of the way back, where that has a column of its own.
    pub(super) time_back: Option<Measure>,
    pub(super) direction: Direction,
    pub(super) geometry: Option<GeometryColumns>,
}

/// What an arc's gain comes from.
#[derive(Clone, Copy)]
pub(super) enum Amounts {
    Weight {
        weight: usize,
        are_costs: bool,
    },
    Road {
        length: Measure,
        slope: Slope,
    },
    /// A road whose slopes come from a raster. With no length, it is as long as its geometry.
    Line {
        length: Option<Measure>,
    },
}

#[derive(Clone, Copy)]
pub(super) enum Slope {
    Rise(Measure),
    Grade(Measure),
    Elevations { from: Measure, to: Measure },
}

impl Slope {
    pub(super) fn measure(&self) -> &Measure {
        match self {
            Self::Rise(measure) | Self::Grade(measure) | Self::Elevations { to: measure, .. } => {
                measure
            }
        }
    }
}

impl Columns {
    pub(super) fn of(header: Header<'_>, source: EdgeSource) -> Result<Self, Error> {
        let options = header.options;
        // A misspelt name is refused even if this question has no use for it.
        for (role, _) in options.columns.iter() {
            header.given(*role)?;
        }
        let [from, to] = ends(header, source)?;
        let geometry = match options.reads_roads {
            true => GeometryColumns::of(header)?,
            false => None,
        };
        let amounts = if options.skips_slopes {
            line(header, geometry)?
        } else if options.reads_roads {
            road(header, source)?
        } else {
            weight(header)?
        };
        let cost = match amounts {
            Amounts::Weight {
                weight,
                are_costs: true,
            } => Some(weight),
            _ => None,
        };
        let direction = Direction::of(header, cost, source == EdgeSource::Table)?;
        if source == EdgeSource::Undirected && !matches!(direction, Direction::AsWritten) {
            return Err(Error::bad(
                "an undirected edge has no way back, so `reverse_cost` and `oneway` cannot apply",
            )
            .help("make the graph a directed one"));
        }
        let time = time(header, &amounts)?;
        let time_back = match (time, direction) {
            (Some(time), Direction::Costs(_)) => {
                reverse_of(header, time.col)?.map(|col| time.at(col))
            }
            _ => None,
        };
        let columns = Self {
            from,
            to,
            amounts,
            time,
            time_back,
            direction,
            geometry,
        };
        let mut others = columns.values().chain(columns.texts());
        if from == to || others.any(|col| col == from || col == to) {
            return Err(Error::bad(message![
                Setting::Columns,
                " gives the column of an end for something else too"
            ]));
        }
        Ok(columns)
    }

    /// The columns that are read as text, other than the ends.
    pub(super) fn texts(&self) -> impl Iterator<Item = usize> + use<> {
        self.geometry.into_iter().flat_map(GeometryColumns::all)
    }

    /// The other columns that are read.
    pub(super) fn values(&self) -> impl Iterator<Item = usize> + use<> {
        let amounts = match self.amounts {
            Amounts::Weight { weight, .. } => vec![weight],
            Amounts::Road {
                length,
                slope: Slope::Elevations { from, to },
            } => vec![length.col, from.col, to.col],
            Amounts::Road { length, slope } => vec![length.col, slope.measure().col],
            Amounts::Line { length } => Vec::from_iter(length.map(|length| length.col)),
        };
        let times = [self.time, self.time_back]
            .into_iter()
            .flatten()
            .map(|time| time.col);
        amounts
            .into_iter()
            .chain(times)
            .chain(self.direction.columns())
    }

    /// The columns and the units that the user gave, and that this question has no use for.
    pub(super) fn unused(&self, options: &Options) -> Vec<String> {
        let columns = options.columns.iter().map(|(role, _)| ("column", *role));
        let units = options.units.roles().map(|role| ("unit", role));
        let unused = columns.chain(units).filter(|(_, role)| !self.uses(*role));
        unused
            .map(|(what, role)| {
                format!("the {what} for `{}`, which plays no part here", role.name())
            })
            .collect()
    }

    fn uses(&self, role: Role) -> bool {
        match (role, &self.amounts) {
            (Role::From | Role::To | Role::Oneway | Role::ReverseCost, _) => true,
            (Role::Time, _) => self.time.is_some(),
            (Role::Geometry, _) => self.geometry.is_some(),
            (_, Amounts::Line { .. }) => matches!(role, Role::Length | Role::Bridge | Role::Tunnel),
            (_, Amounts::Weight { .. }) => matches!(role, Role::Gain | Role::Cost),
            (_, Amounts::Road { slope, .. }) => {
                role == Role::Length || role == slope.measure().role
            }
        }
    }
}

/// Whether the columns are those of roads, where nothing else says so: they have all that roads
/// need and no gain or cost, or the user gives one of a road's columns.
pub(super) fn are_of_roads(header: Header<'_>, source: EdgeSource) -> bool {
    let given = &header.options.columns;
    if given.has(Role::Gain) || given.has(Role::Cost) {
        return false;
    }
    let is_asked = [Role::Length, Role::Rise, Role::Grade]
        .into_iter()
        .any(|role| given.has(role));
    let has_slope =
        || source == EdgeSource::Undirected || !matches!(slope(header, source), Ok(None));
    is_asked || (has_length(header) && has_slope() && !has_weight(header))
}

pub(super) fn has_length(header: Header<'_>) -> bool {
    !matches!(header.measuring(Role::Length, &["length"]), Ok(None))
}

pub(super) fn has_weight(header: Header<'_>) -> bool {
    ["gain", "cost"]
        .into_iter()
        .any(|name| !matches!(header.named(name), Ok(None)))
}

fn ends(header: Header<'_>, source: EdgeSource) -> Result<[usize; 2], Error> {
    let options = header.options;
    if source != EdgeSource::Table {
        if options.columns.has(Role::From) || options.columns.has(Role::To) {
            return Err(Error::bad(message![
                Setting::Columns,
                " cannot give the ends of a graph's edges"
            ]));
        }
        return Ok([0, 1]);
    }
    let [from_name, to_name] = header.usual_ends().ok_or_else(|| no_header(options))?;
    let end = |role, name| match header.given(role)? {
        Some(col) => Ok(col),
        None => header.named(name)?.ok_or_else(|| no_header(options)),
    };
    Ok([end(Role::From, from_name)?, end(Role::To, to_name)?])
}

fn weight(header: Header<'_>) -> Result<Amounts, Error> {
    if let Some(role) = header
        .options
        .units
        .roles()
        .find(|&role| role != Role::Time)
    {
        return Err(Error::bad(message![
            Setting::Units,
            format!(" gives `{}`, which only roads have", role.name())
        ])
        .help(message![
            "gains and costs are not converted; for roads, pass ",
            Setting::Terrain.on()
        ]));
    }
    let gain_and_cost = match (header.given(Role::Gain)?, header.given(Role::Cost)?) {
        (None, None) => (header.named("gain")?, header.named("cost")?),
        given => given,
    };
    match gain_and_cost {
        (Some(weight), None) => Ok(Amounts::Weight {
            weight,
            are_costs: false,
        }),
        (None, Some(weight)) => Ok(Amounts::Weight {
            weight,
            are_costs: true,
        }),
        (Some(_), Some(_)) => Err(
            Error::bad("the header has more than one column for the weight").help(message![
                "choose with ",
                example("gain=gain"),
                " or ",
                example("cost=cost")
            ]),
        ),
        (None, None) => {
            let mut help = message![
                "name their column with ",
                example("cost=NAME"),
                " if a weight takes from the reserve, or ",
                example("gain=NAME"),
                " if it adds to it"
            ];
            if are_of_roads(header, EdgeSource::Table) {
                help = message![
                    "to drive a vehicle on these roads, pass ",
                    Setting::Terrain.on(),
                    "; or ",
                    help
                ];
            }
            Err(Error::bad(
                "there is no column `gain` or `cost`, so the sign of the weights is unknown",
            )
            .help(help))
        }
    }
}

fn line(header: Header<'_>, geometry: Option<GeometryColumns>) -> Result<Amounts, Error> {
    if geometry.is_none() {
        let cause = message![
            Setting::Heights,
            " needs a column `geometry`, with each road's line"
        ];
        return Err(Error::bad(cause).help(message!["name it with ", example("geometry=NAME")]));
    }
    let length = measure(header, Role::Length, &["length"])?;
    Ok(Amounts::Line { length })
}

fn road(header: Header<'_>, source: EdgeSource) -> Result<Amounts, Error> {
    let Some(length) = measure(header, Role::Length, &["length"])? else {
        return Err(Error::bad("roads need a column `length`").help(message![
            "name it with ",
            example("length=NAME"),
            "; for arcs that have their own gains or costs, leave out ",
            Setting::Terrain
        ]));
    };
    match slope(header, source)? {
        Some(slope) => Ok(Amounts::Road { length, slope }),
        None if source == EdgeSource::Undirected => Err(Error::bad(
            "an undirected edge's rise or grade does not say which way is up",
        )
        .help(message![
            "give the nodes an elevation, or a raster with ",
            Setting::Heights
        ])),
        None => Err(
            Error::bad("roads need a rise or a grade, or the elevations of their ends").help(
                message![
                    "name a column `rise` or `grade`, or give one with ",
                    example("rise=NAME"),
                    " or ",
                    example("grade=NAME"),
                    "; or follow their geometry over a raster with ",
                    Setting::Heights
                ],
            ),
        ),
    }
}

fn slope(header: Header<'_>, source: EdgeSource) -> Result<Option<Slope>, Error> {
    let given = &header.options.columns;
    if source != EdgeSource::Undirected {
        if !given.has(Role::Grade)
            && let Some(rise) = measure(header, Role::Rise, &["rise"])?
        {
            return Ok(Some(Slope::Rise(rise)));
        }
        if let Some(grade) = measure(header, Role::Grade, &["grade"])? {
            return Ok(Some(Slope::Grade(grade)));
        }
    }
    if given.has(Role::Rise) || given.has(Role::Grade) {
        return Ok(None);
    }
    let from = measure(header, Role::Rise, &["fromelevation"])?;
    let to = measure(header, Role::Rise, &["toelevation"])?;
    Ok(from
        .zip(to)
        .map(|(from, to)| Slope::Elevations { from, to }))
}

fn time(header: Header<'_>, amounts: &Amounts) -> Result<Option<Measure>, Error> {
    let options = header.options;
    if !(options.reads_times || options.reads_roads) || options.columns.omits(Role::Time) {
        return Ok(None);
    }
    let length = match *amounts {
        Amounts::Weight { .. } => return measure(header, Role::Time, &TIME_NAMES),
        Amounts::Road { length, .. } => Some(length),
        Amounts::Line { length } => length,
    };
    if let Some(length) = length
        && header.given(Role::Time)? == Some(length.col)
    {
        let help = message![
            "for the shortest trip, leave the times out with ",
            example("time="),
            ", and give a "
        ];
        return Err(Error::bad(
            "a road's time sets the vehicle's speed, so its length cannot stand for it",
        )
        .help(message![help, Setting::Speed]));
    }
    let time = measure(header, Role::Time, &TIME_NAMES)?;
    if time.is_none() {
        refuse_unread_pace(header)?;
    }
    Ok(time)
}

/// Roads with no times are driven at the vehicle's speed, which is wrong if some other column says how fast they are.
fn refuse_unread_pace(header: Header<'_>) -> Result<(), Error> {
    if let Some(col) = header.find(may_be_time) {
        let name = header.names[col];
        let cause = format!(
            "the column {} may hold the time that each road takes",
            quoted(name)
        );
        return Err(Error::bad(cause).help(message![
            "if it does, pass ",
            Setting::Columns.with(Value::Text(format!("time={name}"))),
            "; if not, pass ",
            example("time=")
        ]));
    }
    if let Some(col) = header.find(is_speed) {
        let cause = format!(
            "the column {} is not read, since a road's speed comes from its time",
            quoted(header.names[col])
        );
        return Err(Error::bad(cause).help(message![
            "add a column `time` in seconds; or, to drive at the vehicle's own speed, pass ",
            example("time=")
        ]));
    }
    Ok(())
}

/// Whether a column is such as `speed` or `speed_kph`. A limit is not the speed that is driven.
fn is_speed(label: &Label) -> bool {
    label.has_word(&["speed"]) && !label.has_word(&["max", "limit"])
}

/// Whether a column is such as `drive_time` or `minutes`, and not such as `created_time`.
fn may_be_time(label: &Label) -> bool {
    const MOMENTS: [&str; 8] = [
        "start", "end", "created", "updated", "modified", "date", "stamp", "zone",
    ];
    let key = label.key();
    let is_a_unit = key.len() > "min".len() && Unit::named(&key, Role::Time).is_some();
    (label.has_word(&TIME_NAMES) || key.ends_with("time") || is_a_unit)
        && !label.has_word(&MOMENTS)
        && key != "datetime"
}

/// The column that is given for a role, or else the first with one of its usual names.
fn measure(header: Header<'_>, role: Role, usual: &[&str]) -> Result<Option<Measure>, Error> {
    let col = match header.given(role)? {
        None => header.measuring(role, usual)?,
        given => given,
    };
    col.map(|col| Measure::new(header, col, role)).transpose()
}

/// No line names both ends.
pub(super) fn no_header(options: &Options) -> Error {
    let name = |role: Role| match options.columns.get(role) {
        Some(Column::Named(name)) => quoted(name),
        Some(Column::At(col)) => format!("a column {}", col + 1),
        None => quoted(role.name()),
    };
    let mut cause = format!(
        "there is no header with {} and {}",
        name(Role::From),
        name(Role::To)
    );
    if !options.reads_roads && options.columns.iter().next().is_none() {
        cause += ", and `gain` or `cost`, so the sign of the weights is unknown";
    }
    Error::bad(cause).help(how_to_begin(options))
}

pub(super) fn how_to_begin(options: &Options) -> Message {
    let (header, columns) = if options.reads_roads {
        (
            "from,to,length,rise or from,to,length,grade",
            "from=1,to=2,length=3,rise=4",
        )
    } else {
        (
            "from,to,gain if a weight adds to the reserve, or from,to,cost if it takes from it",
            "from=1,to=2,cost=3",
        )
    };
    message![
        "begin with ",
        header,
        "; or give the columns by name or position, as in ",
        example(columns)
    ]
}

fn example(columns: &'static str) -> Message {
    Setting::Columns.choice(columns)
}
