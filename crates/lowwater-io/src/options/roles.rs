//! What an edge list's columns may hold, and which column the user gives for each.

use lowwater_base::{Error, Setting, message, quoted};

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    From,
    To,
    Gain,
    Cost,
    Time,
    Length,
    Rise,
    Grade,
    Oneway,
    ReverseCost,
    Geometry,
    Bridge,
    Tunnel,
}

impl Role {
    const ALL: [Self; 13] = [
        Self::From,
        Self::To,
        Self::Gain,
        Self::Cost,
        Self::Time,
        Self::Length,
        Self::Rise,
        Self::Grade,
        Self::Oneway,
        Self::ReverseCost,
        Self::Geometry,
        Self::Bridge,
        Self::Tunnel,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::From => "from",
            Self::To => "to",
            Self::Gain => "gain",
            Self::Cost => "cost",
            Self::Time => "time",
            Self::Length => "length",
            Self::Rise => "rise",
            Self::Grade => "grade",
            Self::Oneway => "oneway",
            Self::ReverseCost => "reverse_cost",
            Self::Geometry => "geometry",
            Self::Bridge => "bridge",
            Self::Tunnel => "tunnel",
        }
    }

    /// Whether its column may be left unread.
    fn is_optional(self) -> bool {
        matches!(
            self,
            Self::Time | Self::Oneway | Self::Geometry | Self::Bridge | Self::Tunnel
        )
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|role| role.name().eq_ignore_ascii_case(name))
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Column {
    Named(String),
    /// Counted from 0.
    At(usize),
}

/// The columns that the user gives. The others are found by their usual names.
#[derive(Clone, Debug, Default)]
pub(crate) struct GivenColumns {
    list: Vec<(Role, Column)>,
    /// The roles that were given with no column, as in `time=`, and so are left unread.
    omitted: Vec<Role>,
}

fn refusal(cause: String) -> Error {
    Error::bad(message![Setting::Columns, " ", cause]).help(
        "write from=A,to=B,cost=C, with names or with positions from 1; \
         there are also gain, time, length, rise, grade, oneway, reverse_cost, geometry, bridge and tunnel",
    )
}

impl GivenColumns {
    /// Reads `from=A,to=B,cost=3`.
    pub(crate) fn parse(text: &str) -> Result<Self, Error> {
        let mut given = Self::default();
        for part in text.split(',') {
            let (name, column) = part.split_once('=').unwrap_or((part, ""));
            let Some(role) = Role::named(name.trim()) else {
                return Err(refusal(format!("has no use for {}", quoted(name.trim()))));
            };
            if given.has(role) || given.omits(role) {
                return Err(refusal(format!("gives `{}` twice", role.name())));
            }
            let column = column.trim();
            let may_be_omitted = role.is_optional() && part.contains('=');
            match column.parse::<usize>() {
                Ok(0) => {
                    return Err(refusal(
                        "counts positions from 1, and not from 0".to_owned(),
                    ));
                }
                Ok(position) => given.list.push((role, Column::At(position - 1))),
                Err(_) if !column.is_empty() => {
                    given.list.push((role, Column::Named(column.to_owned())))
                }
                Err(_) if may_be_omitted => given.omitted.push(role),
                Err(_) => return Err(refusal(format!("gives no column for `{}`", role.name()))),
            }
        }
        given.refuse_rivals()?;
        Ok(given)
    }

    /// Gives a role the column of its own name, unless it has one.
    pub(crate) fn require(&mut self, role: Role) -> Result<(), Error> {
        if !self.has(role) {
            self.list
                .push((role, Column::Named(role.name().to_owned())));
        }
        self.refuse_rivals()
    }

    fn refuse_rivals(&self) -> Result<(), Error> {
        for (one, other) in [
            (Role::Gain, Role::Cost),
            (Role::Rise, Role::Grade),
            (Role::Oneway, Role::ReverseCost),
        ] {
            if self.has(one) && self.has(other) {
                return Err(refusal(format!(
                    "takes `{}` or `{}`, and not both",
                    one.name(),
                    other.name()
                )));
            }
        }
        Ok(())
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &(Role, Column)> {
        self.list.iter()
    }

    pub(crate) fn get(&self, role: Role) -> Option<&Column> {
        self.iter()
            .find(|(given, _)| *given == role)
            .map(|(_, column)| column)
    }

    pub(crate) fn has(&self, role: Role) -> bool {
        self.get(role).is_some()
    }

    pub(crate) fn omits(&self, role: Role) -> bool {
        self.omitted.contains(&role)
    }

    /// The position that is given for a role, from 0.
    pub(crate) fn position(&self, role: Role) -> Option<usize> {
        match self.get(role)? {
            Column::At(col) => Some(*col),
            Column::Named(_) => None,
        }
    }
}
