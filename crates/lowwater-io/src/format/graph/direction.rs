//! Columns that say which ways along a row are open.

use lowwater_base::{Error, Message, Setting, message, quoted};

use super::header::{Header, Label};
use super::row::{Cell, Row};
use crate::options::roles::Role;

/// Which arcs a row stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ways {
    Forward,
    Backward,
    Both,
    /// Both, unless the way back has a row of its own.
    TwoWay,
    Neither,
}

#[derive(Clone, Copy)]
pub(super) enum Direction {
    /// Each row is one arc.
    AsWritten,
    Flags(Flags),
    Costs(Costs),
}

/// A column such as `oneway`.
#[derive(Clone, Copy)]
pub(super) struct Flags {
    col: usize,
    scheme: Scheme,
    /// OpenStreetMap's `junction`: a roundabout is one-way with no need to say so.
    junction: Option<usize>,
    /// Geofabrik's extracts write `F` for forward, `T` for backward and `B` for both. Only a `B`
    /// shows that the first two do not mean false and true.
    saw_f_or_t: bool,
    saw_b: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Scheme {
    /// True means one way, and an empty cell both, as in OpenStreetMap.
    Oneway,
    /// True means one way, and so does an empty cell.
    Directed,
    /// True means both ways.
    TwoWay,
    /// `direction`, which may also be a point of the compass.
    Direction,
    /// `type`, which Gephi sets to `Undirected`, and which is more often the class of a road.
    Type,
}

/// The names of such columns, without their punctuation and in the order of preference.
const FLAG_NAMES: [(&[&str], Scheme); 5] = [
    (&["oneway", "isoneway"], Scheme::Oneway),
    (&["directed", "isdirected", "dirflag"], Scheme::Directed),
    (
        &[
            "twoway",
            "istwoway",
            "bidirectional",
            "isbidirectional",
            "undirected",
            "bothways",
        ],
        Scheme::TwoWay,
    ),
    (&["direction", "dir"], Scheme::Direction),
    (&["type"], Scheme::Type),
];

/// pgRouting's two costs, of which a negative one closes its way.
#[derive(Clone, Copy)]
pub(super) struct Costs {
    forward: Option<usize>,
    pub(super) backward: usize,
    /// They are the arcs' weights, and not just there for their signs.
    pub(super) are_weights: bool,
}

fn how_to_leave_out() -> Message {
    message![
        Setting::Columns.choice("oneway="),
        " reads each row as one arc, from its first end to its second"
    ]
}

impl Direction {
    /// `cost` is the column of the weights, if they are costs. Flags are looked for only if `seeks_flags`.
    pub(super) fn of(
        header: Header<'_>,
        cost: Option<usize>,
        seeks_flags: bool,
    ) -> Result<Self, Error> {
        if let Some(col) = header.given(Role::Oneway)? {
            return Ok(Self::Flags(Flags::new(header, col, Scheme::Oneway)?));
        }
        if let Some(costs) = Costs::of(header, cost)? {
            return Ok(Self::Costs(costs));
        }
        if header.options.columns.omits(Role::Oneway) || !seeks_flags {
            return Ok(Self::AsWritten);
        }
        if let Some(col) = header.find(is_for_one_way) {
            let cause = format!(
                "the column {} is for one direction, and is not understood",
                quoted(header.names[col])
            );
            return Err(Error::bad(cause).help(message![
                "give each way a row of its own, or name a column of yes and no with ",
                Setting::Columns.choice("oneway=NAME"),
                "; ",
                how_to_leave_out()
            ]));
        }
        for (names, scheme) in FLAG_NAMES {
            if let Some(col) = header.find(|label| names.contains(&label.key().as_str())) {
                return Ok(Self::Flags(Flags::new(header, col, scheme)?));
            }
        }
        Ok(Self::AsWritten)
    }

    /// The columns that are read.
    pub(super) fn columns(&self) -> impl Iterator<Item = usize> + use<> {
        let cols = match self {
            Self::AsWritten => [None, None],
            Self::Flags(flags) => [Some(flags.col), flags.junction],
            Self::Costs(costs) => [costs.forward, Some(costs.backward)],
        };
        cols.into_iter().flatten()
    }

    #[inline]
    pub(super) fn ways(&mut self, row: &impl Row) -> Result<Ways, Error> {
        match self {
            Self::AsWritten => Ok(Ways::Forward),
            Self::Flags(flags) => flags.ways(row),
            Self::Costs(costs) => costs.ways(row),
        }
    }

    /// The last check, which needs every row.
    pub(super) fn check(&self) -> Result<(), Error> {
        if !matches!(
            self,
            Self::Flags(Flags {
                saw_f_or_t: true,
                saw_b: false,
                ..
            })
        ) {
            return Ok(());
        }
        Err(Error::bad(
            "`F` and `T` in the column `oneway` may be false and true, or forward and backward",
        )
        .help(message!["write yes, no or -1; ", how_to_leave_out()]))
    }
}

/// Whether a column is such as `car_forward`, `cost_backward` or `reverse_gain`.
fn is_for_one_way(label: &Label) -> bool {
    const WAYS: [&str; 7] = [
        "forward",
        "backward",
        "forwards",
        "backwards",
        "fwd",
        "bwd",
        "reverse",
    ];
    // OpenStreetMap has these for each side of a road, and they close neither.
    const HARMLESS: [&str; 8] = [
        "maxspeed",
        "speed",
        "lanes",
        "turn",
        "destination",
        "placement",
        "width",
        "name",
    ];
    // A lone `forward` or `reverse` says how a row lies along the line that it was made from.
    let has_subject = label.words.len() > 1 || label.has_word(&["backward"]);
    label.has_word(&WAYS) && has_subject && !label.has_word(&HARMLESS)
}

impl Costs {
    fn of(header: Header<'_>, cost: Option<usize>) -> Result<Option<Self>, Error> {
        let mut backward = header.given(Role::ReverseCost)?;
        if backward.is_none() && header.options.columns.omits(Role::Oneway) {
            return Ok(None);
        }
        if let Some(cost) = cost {
            backward = backward.or(reverse_of(header, cost)?);
            if let Some(backward) = backward {
                return Ok(Some(Self {
                    forward: Some(cost),
                    backward,
                    are_weights: true,
                }));
            }
        }
        let Some(backward) = backward.or(header.keyed("reversecost")?) else {
            return Ok(None);
        };
        Ok(Some(Self {
            forward: header.named("cost")?,
            backward,
            are_weights: false,
        }))
    }

    fn ways(&self, row: &impl Row) -> Result<Ways, Error> {
        let cost = |col| {
            row.cell(col)
                .float()
                .map_err(|fault| row.refusal(col, fault))
        };
        let backward = cost(self.backward)?;
        let forward = self.forward.map_or(Ok(backward.abs()), cost)?;
        // Older tables close a way with a huge cost. As a weight, that keeps routes off it by itself.
        let is_prohibitive = |cost: f64, other: f64| {
            let limit = if other > 0.0 { 1000.0 * other } else { 1e6 };
            !self.are_weights && other >= 0.0 && cost >= limit
        };
        let is_open = |cost, other| cost >= 0.0 && !is_prohibitive(cost, other);
        Ok(
            match (is_open(forward, backward), is_open(backward, forward)) {
                (true, true) => Ways::Both,
                (true, false) => Ways::Forward,
                (false, true) => Ways::Backward,
                (false, false) => Ways::Neither,
            },
        )
    }
}

/// The column that has the same for the way back: `reverse_cost_s` for `cost_s`.
pub(super) fn reverse_of(header: Header<'_>, col: usize) -> Result<Option<usize>, Error> {
    let key = header.label(col).key();
    match header.keyed(&format!("reverse{key}"))? {
        _ if key.is_empty() => Ok(None),
        None if key == "cost" => header.keyed("rcost"),
        found => Ok(found),
    }
}

/// What a cell of such a column says, whatever the column is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Flag {
    Empty,
    True,
    False,
    Zero,
    Is(Ways),
    Other,
}

const FLAGS: [(Flag, &[&str]); 8] = [
    (Flag::Empty, &["", "nan", "na", "null", "none", "unknown"]),
    (Flag::True, &["yes", "y", "true", "t", "1", "1.0"]),
    (Flag::False, &["no", "n", "false", "f"]),
    (Flag::Zero, &["0", "0.0"]),
    (
        Flag::Is(Ways::Forward),
        &["forward", "directed", "oneway", "one-way", "one way"],
    ),
    (
        Flag::Is(Ways::Backward),
        &["-1", "-1.0", "reverse", "reversed", "backward"],
    ),
    (
        Flag::Is(Ways::TwoWay),
        &[
            "both",
            "undirected",
            "bidirectional",
            "twoway",
            "two-way",
            "two way",
            "alternating",
        ],
    ),
    // It changes its direction by the hour, so neither way can be relied on.
    (Flag::Is(Ways::Neither), &["reversible"]),
];

impl Flag {
    fn of(cell: Cell<'_>) -> Self {
        match cell {
            // OSMnx lists the values of the ways that it joined, and has a row for each direction.
            Cell::Text(text, _) if text.starts_with('[') => Self::Is(Ways::Forward),
            Cell::Text(text, _) => {
                let is_spelt_so =
                    |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(text));
                FLAGS
                    .iter()
                    .find(|(_, names)| is_spelt_so(names))
                    .map_or(Self::Other, |(flag, _)| *flag)
            }
            Cell::Whole(1) | Cell::Float(1.0) => Self::True,
            Cell::Whole(0) | Cell::Float(0.0) => Self::Zero,
            Cell::Whole(-1) | Cell::Float(-1.0) => Self::Is(Ways::Backward),
            _ if cell.is_missing() => Self::Empty,
            _ => Self::Other,
        }
    }
}

impl Flags {
    fn new(header: Header<'_>, col: usize, scheme: Scheme) -> Result<Self, Error> {
        let junction = if scheme == Scheme::Oneway {
            header.named("junction")?
        } else {
            None
        };
        Ok(Self {
            col,
            scheme,
            junction,
            saw_f_or_t: false,
            saw_b: false,
        })
    }

    fn ways(&mut self, row: &impl Row) -> Result<Ways, Error> {
        let cell = row.cell(self.col);
        if let (Scheme::Oneway, Cell::Text(letter @ ("B" | "F" | "T"), _)) = (self.scheme, cell) {
            self.saw_b |= letter == "B";
            self.saw_f_or_t |= letter != "B";
            return Ok(match letter {
                "F" => Ways::Forward,
                "T" => Ways::Backward,
                _ => Ways::TwoWay,
            });
        }
        let ways = match (self.scheme, Flag::of(cell)) {
            (_, Flag::Is(Ways::TwoWay)) => Ways::TwoWay,
            // These may give the way of travel, or how the row lies along the line that it was made from.
            (Scheme::Direction, Flag::Zero | Flag::Is(Ways::Backward)) => {
                return Err(self.refusal(row));
            }
            (Scheme::Direction | Scheme::Type, _) => Ways::Forward,
            (_, Flag::Is(ways)) => ways,
            (_, Flag::Other) => return Err(self.refusal(row)),
            (Scheme::Oneway, Flag::Empty) if !self.is_roundabout(row) => Ways::TwoWay,
            (Scheme::TwoWay, Flag::True) => Ways::TwoWay,
            (Scheme::Oneway | Scheme::Directed, Flag::False | Flag::Zero) => Ways::TwoWay,
            _ => Ways::Forward,
        };
        Ok(ways)
    }

    fn is_roundabout(&self, row: &impl Row) -> bool {
        self.junction
            .is_some_and(|col| matches!(row.cell(col), Cell::Text("roundabout" | "circular", _)))
    }

    #[cold]
    fn refusal(&self, row: &impl Row) -> Error {
        let name = match self.scheme {
            Scheme::Oneway => "oneway",
            Scheme::Directed => "directed",
            Scheme::TwoWay => "two_way",
            Scheme::Direction | Scheme::Type => "direction",
        };
        let cause = format!(
            "as `{name}`, {} does not say which ways are open",
            quoted(&row.shown(self.col))
        );
        let help = message![
            "a column that is given with ",
            Setting::Columns.choice("oneway=NAME"),
            " holds yes or 1 for forward, no or 0 for both ways, and -1 for backward; ",
            how_to_leave_out()
        ];
        row.place(self.col, Error::bad(cause).help(help))
    }
}
