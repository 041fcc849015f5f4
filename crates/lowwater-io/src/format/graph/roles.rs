//! What an edge list's columns may hold, and which column the user gives for each.

use crate::error::{Error, Setting, message, quoted};

/// The usual names of an edge list's two ends, in the order of preference.
pub const END_NAMES: [[&str; 2]; 4] = [["from", "to"], ["source", "target"], ["u", "v"], ["from_id", "to_id"]];
/// The usual names of its times, in the order of preference.
pub const TIME_NAMES: [&str; 5] = ["time", "travel_time", "travel time", "traveltime", "duration"];

/// What [`Options::columns`](crate::Options::columns) can give a column for.
pub fn role_names() -> impl Iterator<Item = &'static str> {
    Role::ALL.into_iter().map(Role::name)
}

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    From,
    To,
    Gain,
    Cost,
    Time,
    Length,
    Rise,
    Grade,
}

impl Role {
    const ALL: [Self; 8] =
        [Self::From, Self::To, Self::Gain, Self::Cost, Self::Time, Self::Length, Self::Rise, Self::Grade];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::From => "from",
            Self::To => "to",
            Self::Gain => "gain",
            Self::Cost => "cost",
            Self::Time => "time",
            Self::Length => "length",
            Self::Rise => "rise",
            Self::Grade => "grade",
        }
    }
}

#[derive(Clone, Debug)]
pub(super) enum Column {
    Named(String),
    /// Counted from 0.
    At(usize),
}

/// The columns that the user gives. The others are found by their usual names.
#[derive(Clone, Debug, Default)]
pub(crate) struct GivenColumns {
    list: Vec<(Role, Column)>,
    /// `time=` was given with no column, which leaves any times unread.
    pub(super) omits_time: bool,
}

impl GivenColumns {
    /// Reads `from=A,to=B,cost=3`.
    pub(crate) fn parse(text: &str) -> Result<Self, Error> {
        let refusal = |cause: String| {
            Error::bad(message![Setting::Columns, " ", cause]).help(
                "write from=A,to=B,cost=C, with names or with positions from 1; \
                 there are also gain, time, length, rise and grade",
            )
        };
        let mut given = Self::default();
        for part in text.split(',') {
            let (name, column) = part.split_once('=').unwrap_or((part, ""));
            let (name, column) = (name.trim(), column.trim());
            let Some(role) = Role::ALL.into_iter().find(|role| role.name().eq_ignore_ascii_case(name)) else {
                return Err(refusal(format!("has no use for {}", quoted(name))));
            };
            if given.get(role).is_some() || (role == Role::Time && given.omits_time) {
                return Err(refusal(format!("gives `{}` twice", role.name())));
            }
            let column = match column.parse::<usize>() {
                Ok(0) => return Err(refusal("counts positions from 1, and not from 0".to_owned())),
                Ok(position) => Column::At(position - 1),
                Err(_) if column.is_empty() && role == Role::Time && part.contains('=') => {
                    given.omits_time = true;
                    continue;
                }
                Err(_) if column.is_empty() => return Err(refusal(format!("gives no column for `{}`", role.name()))),
                Err(_) => Column::Named(column.to_owned()),
            };
            given.list.push((role, column));
        }
        for (one, other) in [(Role::Gain, Role::Cost), (Role::Rise, Role::Grade)] {
            if given.get(one).is_some() && given.get(other).is_some() {
                return Err(refusal(format!("takes `{}` or `{}`, and not both", one.name(), other.name())));
            }
        }
        Ok(given)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &(Role, Column)> {
        self.list.iter()
    }

    pub(super) fn get(&self, role: Role) -> Option<&Column> {
        self.iter().find(|(given, _)| *given == role).map(|(_, column)| column)
    }

    /// The position that is given for a role, from 0.
    pub(super) fn position(&self, role: Role) -> Option<usize> {
        match self.get(role)? {
            Column::At(col) => Some(*col),
            Column::Named(_) => None,
        }
    }
}
