//! The units of lengths, grades and times, and those that the user gives for an edge list.

use lowwater_base::{Error, Setting, message, quoted};

use crate::options::roles::Role;

/// How a number becomes metres, a rise over a length, or seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Unit {
    Multiple(f64),
    /// A slope's angle.
    Degrees,
}

/// Units with their spellings. The first spelling is the one that messages suggest.
type Spellings = &'static [(Unit, &'static [&'static str])];

const DISTANCES: Spellings = &[
    (Unit::BASE, &["m", "metre", "metres", "meter", "meters"]),
    (
        Unit::Multiple(1000.0),
        &["km", "kilometre", "kilometres", "kilometer", "kilometers"],
    ),
    (Unit::Multiple(0.3048), &["ft", "foot", "feet"]),
    (Unit::Multiple(1609.344), &["mi", "mile", "miles"]),
    (Unit::Multiple(0.9144), &["yd", "yard", "yards"]),
    (Unit::Multiple(0.01), &["cm"]),
    (Unit::Multiple(0.001), &["mm"]),
];

const GRADES: Spellings = &[
    (
        Unit::Multiple(0.01),
        &["%", "pct", "perc", "percent", "percentage"],
    ),
    (Unit::BASE, &["ratio", "fraction", "decimal", "m/m"]),
    (Unit::Multiple(0.001), &["permille", "‰"]),
    (Unit::Degrees, &["deg", "degree", "degrees", "°"]),
];

/// A clock's pattern stands for the unit of its first part.
const TIMES: Spellings = &[
    (
        Unit::BASE,
        &[
            "s", "sec", "secs", "second", "seconds", "h:mm:ss", "hh:mm:ss",
        ],
    ),
    (
        Unit::MINUTE,
        &["min", "mins", "minute", "minutes", "m:ss", "mm:ss"],
    ),
    (
        Unit::HOUR,
        &["h", "hr", "hrs", "hour", "hours", "h:mm", "hh:mm"],
    ),
    (Unit::Multiple(86_400.0), &["days", "day"]),
    (Unit::Multiple(0.001), &["ms", "milliseconds"]),
];

fn spellings(role: Role) -> Spellings {
    match role {
        Role::Length | Role::Rise => DISTANCES,
        Role::Grade => GRADES,
        Role::Time => TIMES,
        _ => &[],
    }
}

impl Unit {
    /// The metre, the plain ratio, or the second.
    pub(crate) const BASE: Self = Self::Multiple(1.0);
    pub(crate) const MINUTE: Self = Self::Multiple(60.0);
    pub(crate) const HOUR: Self = Self::Multiple(3600.0);

    /// The unit of this name, if it suits the role.
    pub(crate) fn named(name: &str, role: Role) -> Option<Self> {
        let is_spelt_so =
            |names: &[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
        spellings(role)
            .iter()
            .find(|(_, names)| is_spelt_so(names))
            .map(|(unit, _)| *unit)
    }

    /// The units that suit a role, as in "s, min, h".
    pub(crate) fn choices(role: Role) -> String {
        let names: Vec<&str> = spellings(role).iter().map(|(_, names)| names[0]).collect();
        names.join(", ")
    }

    pub(crate) fn convert(self, number: f64) -> f64 {
        match self {
            Self::Multiple(size) => number * size,
            Self::Degrees => number.clamp(-90.0, 90.0).to_radians().tan(),
        }
    }
}

/// Parts `1.5 km` into its number and what follows that.
pub(crate) fn split_unit(text: &str) -> (&str, &str) {
    let end = text
        .rfind(|c: char| c.is_ascii_digit())
        .map_or(0, |last| last + 1);
    (&text[..end], text[end..].trim_start())
}

/// The units that the user gives.
#[derive(Clone, Debug, Default)]
pub(crate) struct GivenUnits(Vec<(Role, Unit)>);

impl GivenUnits {
    /// Reads `length=km,grade=%`.
    pub(crate) fn parse(text: &str) -> Result<Self, Error> {
        let refusal = |cause: String| Error::bad(message![Setting::Units, " ", cause]);
        let mut given = Self::default();
        for part in text.split(',') {
            let (name, unit) = part.split_once('=').unwrap_or((part, ""));
            let Some(role) = Role::named(name.trim()).filter(|&role| !spellings(role).is_empty())
            else {
                return Err(refusal(format!("has no use for {}", quoted(name.trim())))
                    .help("write any of length=km,rise=ft,grade=%,time=min"));
            };
            if given.get(role).is_some() {
                return Err(refusal(format!("gives `{}` twice", role.name())));
            }
            let Some(unit) = Unit::named(unit.trim(), role) else {
                return Err(refusal(format!(
                    "gives {}, which is no unit of a {}",
                    quoted(unit.trim()),
                    role.name()
                ))
                .help(format!("the units are {}", Unit::choices(role))));
            };
            given.0.push((role, unit));
        }
        Ok(given)
    }

    pub(crate) fn roles(&self) -> impl Iterator<Item = Role> {
        self.0.iter().map(|(role, _)| *role)
    }

    pub(crate) fn get(&self, role: Role) -> Option<Unit> {
        self.0
            .iter()
            .find(|(given, _)| *given == role)
            .map(|(_, unit)| *unit)
    }
}
