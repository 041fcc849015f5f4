//! Refusals: what is wrong, where, and what would settle it.

use std::{fmt, io};

use lowwater::{Gains, Pos, Role};

use super::flaw::Flaw;
use super::location::{Location, Snippet};
use super::message::{Flags, Message, Setting, Wording};
use crate::message;

/// A refusal. Its text is safe to print on a terminal, whatever the file held.
#[derive(Debug)]
pub struct Error(Box<Details>);

/// The broad cause of an [`Error`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The system could not read or write a file.
    Io(io::ErrorKind),
    /// The input or the options are wrong, or could be read in more than one way.
    BadInput,
    /// The input is past a stated limit.
    Limit,
    /// The solver refused the problem, or was stopped.
    Solver(lowwater::Error),
}

#[derive(Debug)]
struct Details {
    kind: ErrorKind,
    cause: Message,
    flaw: Option<Flaw>,
    location: Location,
    help: Option<Message>,
}

impl Error {
    fn new(kind: ErrorKind, cause: impl Into<Message>) -> Self {
        Self(Box::new(Details {
            kind,
            cause: cause.into(),
            flaw: None,
            location: Location::default(),
            help: None,
        }))
    }

    /// The input or a setting is wrong, or ambiguous.
    pub fn bad(cause: impl Into<Message>) -> Self {
        Self::new(ErrorKind::BadInput, cause)
    }

    /// A grid's text has a common flaw, which `cause` puts in English.
    pub fn flawed(flaw: Flaw, cause: impl Into<Message>) -> Self {
        let mut error = Self::bad(cause);
        error.0.flaw = Some(flaw);
        error
    }

    /// The input is past a stated limit.
    pub fn limit(cause: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Limit, cause)
    }

    /// The work would take this many bytes, which is more than the user allows.
    pub fn over_memory_limit(bytes: usize, cause: impl Into<Message>) -> Self {
        Self::new(
            ErrorKind::Solver(lowwater::Error::OverMemoryLimit { bytes }),
            cause,
        )
    }

    /// One of the solver's refusals. `amount` shows a number of the solver's units.
    pub(crate) fn of_solver(error: lowwater::Error, amount: impl Fn(i64) -> String) -> Self {
        let mut refusal = Self::new(ErrorKind::Solver(error.clone()), error.to_string());
        refusal.0.help = help_for(&error, amount);
        refusal
    }

    /// Says what would settle it, in place of any earlier advice.
    pub fn help(mut self, help: impl Into<Message>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// As `help`, unless there is help already.
    pub fn or_help(mut self, help: impl Into<Message>) -> Self {
        self.0.help.get_or_insert_with(|| help.into());
        self
    }

    /// For a grid that is read under no settings of its own, such as a layer: replaces advice on
    /// settings that would not reach it.
    #[must_use]
    pub fn without_settings(self) -> Self {
        if self.advice().is_some_and(|advice| {
            advice
                .settings()
                .any(|setting| setting != Setting::MaxMemory)
        }) {
            return self.help(
                "this grid is read as it stands; save it as JSON or .npy, with numbers alone",
            );
        }
        self
    }

    /// Says what failed, in front of the cause: "cannot read a.csv: …".
    pub fn context(mut self, what_failed: String) -> Self {
        self.0.cause = message![what_failed, ": ", self.0.cause];
        self
    }

    /// Shows the place in the text.
    pub fn at(mut self, snippet: Snippet) -> Self {
        self.0.location.snippet = Some(snippet);
        self
    }

    /// Names the cell.
    pub fn at_cell(mut self, cell: Pos) -> Self {
        self.0.location.cell = Some(cell);
        self
    }

    /// Names the part of the source, in front of any smaller part that is already named.
    #[must_use]
    pub fn in_part(mut self, part: impl fmt::Display) -> Self {
        self.0.location.part = Some(match self.0.location.part.take() {
            Some(smaller) => format!("{part}, {smaller}"),
            None => part.to_string(),
        });
        self
    }

    /// Names the file, unless one is named already.
    #[must_use]
    pub fn in_source(mut self, name: impl fmt::Display) -> Self {
        self.0
            .location
            .source
            .get_or_insert_with(|| name.to_string());
        self
    }

    /// The broad cause.
    pub fn kind(&self) -> &ErrorKind {
        &self.0.kind
    }

    /// What is wrong.
    pub fn reason(&self) -> &Message {
        &self.0.cause
    }

    /// What is wrong, as data, if it is a common flaw of a grid's text.
    pub fn flaw(&self) -> Option<Flaw> {
        self.0.flaw
    }

    /// Where it is wrong.
    pub fn location(&self) -> &Location {
        &self.0.location
    }

    /// What would settle it.
    pub fn advice(&self) -> Option<&Message> {
        self.0.help.as_ref()
    }

    /// The whole refusal in a front end's words, on one or more lines.
    pub fn worded(&self, wording: &dyn Wording) -> String {
        let Details {
            cause,
            location,
            help,
            ..
        } = &*self.0;
        let mut lines = vec![cause.worded(wording)];
        if let Some(cell) = location.cell {
            lines[0] += &format!(" {}", wording.cell(cell));
        }
        lines.extend(location.lines());
        if let Some(help) = help {
            lines.push(format!("help: {}", help.worded(wording)));
        }
        lines.join("\n")
    }
}

/// The setting that would settle one of the solver's refusals.
fn help_for(error: &lowwater::Error, amount: impl Fn(i64) -> String) -> Option<Message> {
    use lowwater::Error::{
        GainsUnstated, Missing, NoTimes, OffMap, OnWall, Potions, ReserveOverflow, TooManyPotions,
        Unbounded,
    };
    match error {
        OffMap { role, .. } | OnWall { role, .. } | Missing(role) => Some(match role {
            Role::Start => message!["choose a start with ", Setting::Start],
            Role::Goal => message!["choose a goal with ", Setting::Goal],
        }),
        GainsUnstated { .. } => Some(message![
            "pass ",
            Setting::Gains.choice(Gains::Once.name()),
            " for potions, or ",
            Setting::Gains.choice(Gains::EveryVisit.name()),
            " for chargers"
        ]),
        Unbounded | ReserveOverflow => Some(message![
            "give the most that can be held with ",
            Setting::Cap
        ]),
        NoTimes => Some(message![
            "add a column named time, or name another with ",
            Setting::Columns,
            ", as in time=minutes; with lengths as its times, the trip is the shortest"
        ]),
        Potions => Some(message![
            Setting::Gains.choice(Gains::EveryVisit.name()),
            " makes them chargers, and solve answers for potions too if there are no stops"
        ]),
        // A table, or the least cap, can be refused although the bounds at the start agree.
        TooManyPotions {
            at_least, at_most, ..
        } if at_least == at_most => None,
        TooManyPotions {
            at_least, at_most, ..
        } => {
            let bound = |least: &Option<i64>| match least {
                Some(least) => format!("the least start is {}", amount(*least)),
                None => "there is no route".to_owned(),
            };
            Some(message![format!(
                "the answer lies between two bounds: with every gain recurring {}, and with no gain at all {}",
                bound(at_least),
                bound(at_most)
            )])
        }
        _ => None,
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(&Flags))
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        // Readers pass refusals of their own through `io::Error`.
        error
            .downcast()
            .unwrap_or_else(|error| Self::new(ErrorKind::Io(error.kind()), error.to_string()))
    }
}

impl From<lowwater::Error> for Error {
    fn from(error: lowwater::Error) -> Self {
        Self::of_solver(error, |units| units.to_string())
    }
}
