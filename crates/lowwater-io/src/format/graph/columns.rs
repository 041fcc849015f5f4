//! Which field of an edge list's records holds what.

use super::roles::{Column, END_NAMES, GivenColumns, Role, TIME_NAMES};
use crate::error::{Message, Setting, counted, message, quoted};
use crate::text::fold;
use crate::{Error, Options};

/// The columns that the question uses, each counted from 0.
#[derive(Clone, Copy)]
pub(super) struct Columns {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) amounts: Amounts,
    pub(super) time: Option<usize>,
}

/// What an arc's gain comes from.
#[derive(Clone, Copy)]
pub(super) enum Amounts {
    Weight { weight: usize, are_costs: bool },
    Road { length: usize, slope: usize, is_grade: bool },
}

impl Columns {
    /// `names` are the fields of the header. Without a header they are all empty.
    pub(super) fn of(names: &[&str], options: &Options) -> Result<Self, Error> {
        let finder = Finder { names, given: &options.columns };
        // A misspelt name is refused even if this question has no use for it.
        for (role, _) in options.columns.iter() {
            finder.given(*role)?;
        }
        let [from_name, to_name] = usual_ends(names, &options.columns).ok_or_else(|| no_header(options))?;
        let ends = finder.find(Role::From, &[from_name])?.zip(finder.find(Role::To, &[to_name])?);
        let (from, to) = ends.ok_or_else(|| no_header(options))?;
        let amounts = if options.reads_roads { finder.road()? } else { finder.weight()? };
        let has_use_for_time = (options.reads_times || options.reads_roads) && !options.columns.omits_time;
        let time = if has_use_for_time { finder.find(Role::Time, &TIME_NAMES)? } else { None };
        if matches!(amounts, Amounts::Road { length, .. } if time == Some(length)) {
            return Err(Error::bad("a road's time sets the vehicle's speed, so its length cannot stand for it").help(
                message![
                    "for the shortest trip, leave the times out with ",
                    example("time="),
                    ", and give a ",
                    Setting::Speed
                ],
            ));
        }
        let columns = Self { from, to, amounts, time };
        if from == to || columns.numbers().any(|col| col == from || col == to) {
            return Err(Error::bad(message![Setting::Columns, " gives the column of an end for something else too"]));
        }
        Ok(columns)
    }

    /// The columns that hold numbers.
    pub(super) fn numbers(&self) -> impl Iterator<Item = usize> + use<> {
        let (first, second) = match self.amounts {
            Amounts::Weight { weight, .. } => (weight, None),
            Amounts::Road { length, slope, .. } => (length, Some(slope)),
        };
        [Some(first), second, self.time].into_iter().flatten()
    }

    pub(super) fn uses(&self, role: Role) -> bool {
        match role {
            Role::From | Role::To => true,
            Role::Gain | Role::Cost => matches!(self.amounts, Amounts::Weight { .. }),
            Role::Length | Role::Rise | Role::Grade => matches!(self.amounts, Amounts::Road { .. }),
            Role::Time => self.time.is_some(),
        }
    }
}

/// The first of the usual pairs of names with which these fields have both ends. An end that is
/// given stands in for its usual name.
pub(super) fn usual_ends(fields: &[&str], given: &GivenColumns) -> Option<[&'static str; 2]> {
    let has = |role, usual: &str| match given.get(role) {
        Some(Column::At(col)) => *col < fields.len(),
        Some(Column::Named(name)) => positions(fields, name).next().is_some(),
        None => positions(fields, usual).next().is_some(),
    };
    END_NAMES.into_iter().find(|[from, to]| has(Role::From, from) && has(Role::To, to))
}

fn positions(fields: &[&str], name: &str) -> impl Iterator<Item = usize> {
    let name = fold(name);
    (0..fields.len()).filter(move |&col| fields[col].eq_ignore_ascii_case(&name))
}

/// No line names both ends.
pub(super) fn no_header(options: &Options) -> Error {
    let name = |role: Role| match options.columns.get(role) {
        Some(Column::Named(name)) => quoted(name),
        Some(Column::At(col)) => format!("a column {}", col + 1),
        None => quoted(role.name()),
    };
    let mut cause = format!("there is no header with {} and {}", name(Role::From), name(Role::To));
    if !options.reads_roads && options.columns.iter().next().is_none() {
        cause += ", and `gain` or `cost`, so the sign of the weights is unknown";
    }
    Error::bad(cause).help(how_to_begin(options))
}

pub(super) fn how_to_begin(options: &Options) -> Message {
    let (header, columns) = if options.reads_roads {
        ("from,to,length,rise or from,to,length,grade", "from=1,to=2,length=3,rise=4")
    } else {
        ("from,to,gain if a weight adds to the reserve, or from,to,cost if it takes from it", "from=1,to=2,cost=3")
    };
    message!["begin with ", header, "; or give the columns by name or position, as in ", example(columns)]
}

fn example(columns: &'static str) -> Message {
    Setting::Columns.choice(columns)
}

struct Finder<'a> {
    names: &'a [&'a str],
    given: &'a GivenColumns,
}

impl Finder<'_> {
    fn weight(&self) -> Result<Amounts, Error> {
        match self.either(Role::Gain, Role::Cost)? {
            (Some(weight), None) => Ok(Amounts::Weight { weight, are_costs: false }),
            (None, Some(weight)) => Ok(Amounts::Weight { weight, are_costs: true }),
            (Some(_), Some(_)) => Err(Error::bad("the header has more than one column for the weight").help(message![
                "choose with ",
                example("gain=gain"),
                " or ",
                example("cost=cost")
            ])),
            (None, None) => {
                let mut help = message![
                    "name their column with ",
                    example("cost=NAME"),
                    " if a weight takes from the reserve, or ",
                    example("gain=NAME"),
                    " if it adds to it"
                ];
                if self.road().is_ok() {
                    help = message!["to drive a vehicle on these roads, pass ", Setting::Terrain.on(), "; or ", help];
                }
                Err(Error::bad("there is no column `gain` or `cost`, so the sign of the weights is unknown").help(help))
            }
        }
    }

    fn road(&self) -> Result<Amounts, Error> {
        let Some(length) = self.find(Role::Length, &["length"])? else {
            return Err(Error::bad("roads need a column `length`, in metres").help(message![
                "name it with ",
                example("length=NAME"),
                "; for arcs that have their own gains or costs, leave out ",
                Setting::Terrain
            ]));
        };
        match self.either(Role::Rise, Role::Grade)? {
            (Some(slope), _) => Ok(Amounts::Road { length, slope, is_grade: false }),
            (None, Some(slope)) => Ok(Amounts::Road { length, slope, is_grade: true }),
            (None, None) => {
                Err(Error::bad("roads need a column `rise`, in metres, or `grade`, the rise over the length")
                    .help(message!["name it with ", example("rise=NAME"), " or ", example("grade=NAME")]))
            }
        }
    }

    /// The columns of two roles that exclude each other. If one is given, the other is not sought.
    fn either(&self, one: Role, other: Role) -> Result<(Option<usize>, Option<usize>), Error> {
        match (self.given(one)?, self.given(other)?) {
            (None, None) => Ok((self.named(one.name())?, self.named(other.name())?)),
            given => Ok(given),
        }
    }

    /// The column that is given for a role, or else the first with one of its usual names.
    fn find(&self, role: Role, usual: &[&str]) -> Result<Option<usize>, Error> {
        let mut found = self.given(role)?;
        for name in usual {
            if found.is_none() {
                found = self.named(name)?;
            }
        }
        Ok(found)
    }

    fn given(&self, role: Role) -> Result<Option<usize>, Error> {
        let lacks = |what: String| Error::bad(message![Setting::Columns, format!(" asks for {what}")]);
        match self.given.get(role) {
            None => Ok(None),
            Some(&Column::At(col)) if col < self.names.len() => Ok(Some(col)),
            Some(Column::At(col)) => {
                Err(lacks(format!("column {}, and this line has {}", col + 1, counted(self.names.len(), "field"))))
            }
            Some(Column::Named(name)) => match self.named(name)? {
                None => Err(lacks(format!("{}, and the header has no such column", quoted(name)))),
                found => Ok(found),
            },
        }
    }

    fn named(&self, name: &str) -> Result<Option<usize>, Error> {
        let mut found = positions(self.names, name);
        match (found.next(), found.next()) {
            (first, None) => Ok(first),
            _ => Err(Error::bad(format!("the header has more than one column {}", quoted(name)))
                .help(message!["choose one by its position, with ", Setting::Columns])),
        }
    }
}
