//! Why a solution crashed or could not be built, in terms that a learner knows.

use super::rules::Judge;
use super::source::{function_name, identifiers, is_empty_python};
use crate::words::catalogue as words;
use crate::words::{Language, Message, say};

/// The cause of a crash, or of an answer that is no number.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// An index is outside an array.
    IndexOutOfBounds,
    /// A signed integer overflowed.
    SignedOverflow,
    /// A compiled function reached its end without a `return`.
    MissingReturn,
    /// The answer was `None`, `undefined` or `null`.
    NothingReturned,
    /// `None`, `undefined` or a null pointer was used as a value.
    MissingValue,
    /// A number with a fraction was the answer, or an index.
    Fraction,
    /// It is right on the grid when `/` rounds down, as in Python 2.
    Python2Division,
    /// It uses lists or dictionaries as only Python 2 allows.
    Python2Library,
    /// It divided by zero.
    DivisionByZero,
    /// It recursed too deep, or has too large a local array.
    StackOverflow,
    /// It passed the memory limit.
    OutOfMemory,
    /// It used memory after freeing it, or after its scope ended.
    UseAfterFree,
    /// A segmentation fault, of which no more is known.
    BadAccess,
    /// This name is not defined.
    UndefinedName(String),
    /// A sanitizer found some other undefined behaviour.
    UndefinedBehaviour,
}

impl Cause {
    /// The cause of a Python, JavaScript or Java exception, from its type's name and its message.
    ///
    /// Ask [`BuildError::of_exception`] first: the fault may be the machine's.
    pub fn of_exception(type_name: &str, message: &str) -> Option<Self> {
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| message.contains(phrase));
        Some(match type_name.rsplit('.').next()? {
            "IndexError" => Self::IndexOutOfBounds,
            name if name.ends_with("IndexOutOfBoundsException") => Self::IndexOutOfBounds,
            "RecursionError" | "StackOverflowError" => Self::StackOverflow,
            "RangeError" | "InternalError" if says(&["call stack", "recursion"]) => Self::StackOverflow,
            "MemoryError" | "OutOfMemoryError" => Self::OutOfMemory,
            "RangeError" if says(&["allocation failed", "Invalid string length"]) => Self::OutOfMemory,
            "ZeroDivisionError" => Self::DivisionByZero,
            "ArithmeticException" if says(&["by zero"]) => Self::DivisionByZero,
            "NullPointerException" => Self::MissingValue,
            "NameError" | "ReferenceError" => Self::UndefinedName(undefined_name(message)?.to_owned()),
            "TypeError" if says(&["NoneType", "of undefined", "of null", "is undefined"]) => Self::MissingValue,
            "TypeError" if says(&["slices, not float", "'float' object cannot be interpreted"]) => Self::Fraction,
            "TypeError" if says(&["'range' object does not support", "'map' object is not"]) => Self::Python2Library,
            "AttributeError" if says(&["'has_key'", "'iteritems'", "'itervalues'", "'range' object"]) => {
                Self::Python2Library
            }
            _ => return None,
        })
    }

    /// The cause of an answer that is no whole number, from the way that its language prints it.
    pub fn of_answer(text: &str) -> Option<Self> {
        if matches!(text, "None" | "undefined" | "null") {
            return Some(Self::NothingReturned);
        }
        let number: f64 = text.parse().ok()?;
        (number.is_finite() && number.fract() != 0.0).then_some(Self::Fraction)
    }

    /// What happened, in a few words.
    pub fn summary(&self, language: Language) -> String {
        match self {
            Self::UndefinedName(name) => say!(language, CauseName, name),
            _ => language.say(self.messages().0, &[]),
        }
    }

    /// What happened, and what to do about it.
    pub fn explanation(&self, language: Language) -> String {
        let full_stop = if language == Language::Chinese { "。" } else { ". " };
        self.summary(language) + full_stop + &language.say(self.messages().1, &[])
    }

    /// What happened, and what to do.
    fn messages(&self) -> (Message, Message) {
        match self {
            Self::IndexOutOfBounds => (words::CauseIndex, words::CauseIndexHelp),
            Self::SignedOverflow => (words::CauseOverflow, words::CauseOverflowHelp),
            Self::MissingReturn => (words::CauseReturn, words::CauseReturnHelp),
            Self::NothingReturned => (words::CauseNothing, words::CauseNothingHelp),
            Self::MissingValue => (words::CauseMissingValue, words::CauseMissingValueHelp),
            Self::Fraction => (words::CauseFraction, words::CauseFractionHelp),
            Self::Python2Division => (words::CauseDivision, words::CauseDivisionHelp),
            Self::Python2Library => (words::CausePython2, words::CausePython2Help),
            Self::DivisionByZero => (words::CauseZero, words::CauseZeroHelp),
            Self::StackOverflow => (words::CauseStack, words::CauseStackHelp),
            Self::OutOfMemory => (words::CauseMemory, words::CauseMemoryHelp),
            Self::UseAfterFree => (words::CauseFreed, words::CauseFreedHelp),
            Self::BadAccess => (words::CauseAccess, words::CauseAccessHelp),
            Self::UndefinedName(_) => (words::CauseName, words::CauseNameHelp),
            Self::UndefinedBehaviour => (words::CauseUndefined, words::CauseUndefinedHelp),
        }
    }
}

/// The `x` of Python's "name 'x' is not defined", or of JavaScript's "x is not defined".
fn undefined_name(message: &str) -> Option<&str> {
    let (subject, _) = message.split_once(" is not defined")?;
    Some(subject.rsplit(' ').next()?.trim_matches('\''))
}

/// Why a solution could not be compiled, loaded or started.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BuildError {
    obstacle: Box<Obstacle>,
    /// What the language's own tools said.
    details: String,
}

/// The kinds of [`BuildError`]. A `file` is named as the user named it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Obstacle {
    Unreadable { file: String, reason: String },
    TooLong { file: String },
    UnknownLanguage { file: String, judge: Judge, known: String },
    EmptyCommand,
    Worded { text: String },
    NotFound { program: String },
    NotInstalled { program: String, language: &'static str, install: &'static str },
    CannotStart { program: String, reason: String },
    CompilingTooSlow { seconds: u64 },
    Syntax { file: String, judge: Judge },
    Load,
    LoadingTooSlow,
    NoFunction { file: String, function: String },
    NoClass { function: String, class: &'static str },
    NoReturn { file: String },
    Python2Print { file: String },
    MissingLibrary { library: &'static str },
    NeedsNewer { language: &'static str },
}

impl From<Obstacle> for BuildError {
    fn from(obstacle: Obstacle) -> Self {
        Self { obstacle: Box::new(obstacle), details: String::new() }
    }
}

impl BuildError {
    /// `file` does not compile, and its language says `details`.
    pub fn syntax(file: &str, judge: Judge, details: &str) -> Self {
        let file = file.to_owned();
        let obstacle = if details.contains("Missing parentheses in call to 'print'") {
            Obstacle::Python2Print { file }
        } else {
            Obstacle::Syntax { file, judge }
        };
        Self::from(obstacle).with_details(details)
    }

    /// As [`syntax`](Self::syntax), for Python, whose complaint about an indent may only mean that
    /// `source` lacks its class or its body.
    pub fn python_syntax(file: &str, source: &str, judge: Judge, details: &str) -> Self {
        let words = identifiers(source);
        let has_class = words.windows(2).any(|pair| pair == ["class", "Solution"]);
        match function_name(judge) {
            Some(function) if words.contains(&function) && !has_class => Self::missing_class(function),
            _ if is_empty_python(source, details) => {
                Self::from(Obstacle::NoReturn { file: file.to_owned() }).with_details(details)
            }
            _ => Self::syntax(file, judge, details),
        }
    }

    /// The solution's top level raised an exception, which `details` shows.
    pub fn loading(details: &str) -> Self {
        Self::from(Obstacle::Load).with_details(details)
    }

    /// The solution's top level was still running at the time limit.
    pub fn loading_too_slow() -> Self {
        Obstacle::LoadingTooSlow.into()
    }

    /// `file` does not define the function that the judge calls.
    pub fn missing_function(file: &str, function: &str) -> Self {
        Obstacle::NoFunction { file: file.to_owned(), function: function.to_owned() }.into()
    }

    /// The function is there, but not in `class Solution`.
    pub fn missing_class(function: &str) -> Self {
        Obstacle::NoClass { function: function.to_owned(), class: "class Solution" }.into()
    }

    /// What this machine lacks, if a Python or JavaScript exception would not happen on the judge.
    pub fn of_exception(type_name: &str, message: &str) -> Option<Self> {
        let missing = match type_name {
            "NameError" | "ReferenceError" => undefined_name(message)?,
            "TypeError" => message.strip_suffix(" is not a function")?.rsplit('.').next()?,
            "ModuleNotFoundError" | "ImportError" => message.split('\'').nth(1)?,
            "Error" => message.strip_prefix("Cannot find module '")?.split('\'').next()?,
            _ => return None,
        };
        let is_python = matches!(type_name, "NameError" | "ModuleNotFoundError" | "ImportError");
        let library = |library| Obstacle::MissingLibrary { library };
        let obstacle = match (is_python, missing) {
            (true, "sortedcontainers" | "SortedList" | "SortedDict" | "SortedSet") => library("sortedcontainers"),
            (true, "numpy") => library("numpy"),
            (true, "cache" | "pairwise" | "batched" | "sumprod") => Obstacle::NeedsNewer { language: "Python" },
            (false, "_" | "lodash") => library("lodash"),
            (
                false,
                "@datastructures-js/priority-queue" | "PriorityQueue" | "MinPriorityQueue" | "MaxPriorityQueue",
            ) => library("@datastructures-js/priority-queue"),
            (false, "@datastructures-js/queue" | "Queue") => library("@datastructures-js/queue"),
            (false, "toSorted" | "toReversed" | "toSpliced" | "findLast" | "groupBy") => {
                Obstacle::NeedsNewer { language: "JavaScript" }
            }
            _ => return None,
        };
        Some(Self::from(obstacle).with_details(&format!("{type_name}: {message}")))
    }

    /// An error that is already in words, as `Error::Unbuildable` carries it.
    pub(super) fn worded(text: &str) -> Self {
        let (first_line, rest) = text.split_once('\n').unwrap_or((text, ""));
        Self::from(Obstacle::Worded { text: first_line.to_owned() }).with_details(rest)
    }

    pub(super) fn with_details(self, details: &str) -> Self {
        Self { details: details.trim_end().to_owned(), ..self }
    }

    pub(super) fn obstacle(&self) -> &Obstacle {
        &self.obstacle
    }

    /// The cause on one line, for a class's results.
    pub fn summary(&self, language: Language) -> String {
        match self.obstacle() {
            Obstacle::Unreadable { file, reason } => say!(language, BuildUnreadable, file, reason),
            Obstacle::TooLong { file } => say!(language, BuildTooLong, file),
            Obstacle::UnknownLanguage { file, judge, known } => {
                say!(language, BuildUnknownLanguage, file, judge.name(), known)
            }
            Obstacle::Worded { text } => text.clone(),
            Obstacle::EmptyCommand => say!(language, BuildEmptyCommand),
            Obstacle::NotFound { program } | Obstacle::NotInstalled { program, .. } => {
                say!(language, BuildNotFound, program)
            }
            Obstacle::CannotStart { program, reason } => say!(language, BuildCannotStart, program, reason),
            Obstacle::CompilingTooSlow { seconds } => say!(language, BuildTooSlow, seconds),
            Obstacle::Syntax { file, judge } => say!(language, BuildSyntax, file, judge.name()),
            Obstacle::Load => say!(language, BuildLoad),
            Obstacle::LoadingTooSlow => say!(language, BuildLoadTooSlow),
            Obstacle::NoFunction { file, function } => say!(language, BuildNoFunction, file, function),
            Obstacle::NoClass { function, class } => say!(language, BuildNoClass, function, class),
            Obstacle::NoReturn { file } => say!(language, BuildNoReturn, file),
            Obstacle::Python2Print { file } => say!(language, BuildPrint, file),
            Obstacle::MissingLibrary { library } => say!(language, BuildLibrary, library),
            Obstacle::NeedsNewer { language: name } => say!(language, BuildNewer, name),
        }
    }

    /// The cause in full, with what the compiler said and what to do.
    pub fn text(&self, language: Language) -> String {
        let mut lines = vec![self.summary(language)];
        if let Some(help) = self.help(language) {
            lines.push(say!(language, BuildHelp, help));
        }
        if !self.details.is_empty() {
            lines.push(self.details.clone());
        }
        lines.join("\n")
    }

    pub(super) fn details(&self) -> &str {
        &self.details
    }

    pub(super) fn help(&self, language: Language) -> Option<String> {
        Some(match self.obstacle() {
            Obstacle::UnknownLanguage { .. } => say!(language, BuildUnknownLanguageHelp),
            Obstacle::NotInstalled { language: name, install, .. } => say!(language, BuildNotFoundHelp, name, install),
            Obstacle::NoFunction { .. } => say!(language, BuildNoFunctionHelp),
            Obstacle::NoClass { class, .. } => say!(language, BuildNoClassHelp, class),
            Obstacle::NoReturn { .. } => say!(language, CauseReturnHelp),
            Obstacle::Python2Print { .. } => say!(language, BuildPrintHelp),
            Obstacle::MissingLibrary { library } => say!(language, BuildLibraryHelp, library),
            Obstacle::NeedsNewer { .. } => say!(language, BuildNewerHelp),
            _ => return None,
        })
    }
}

/// A way in which a check fell short of what the real judge does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Caveat {
    /// The compiler has no sanitizers.
    NoSanitizers,
}

impl Caveat {
    /// One sentence.
    pub fn text(&self, language: Language) -> String {
        match self {
            Self::NoSanitizers => say!(language, CaveatNoSanitizers),
        }
    }
}
