//! Why a solution crashed, in terms that a learner knows.

use crate::words::catalogue as words;
use crate::words::{Language, Message, say};

/// What a sanitizer or a runtime says of a crash, and what it means. The first that is found counts.
const REPORTED: &[(&[&str], Cause)] = &[
    (
        &[
            "signed integer overflow",
            "overflow in '",
            "runtime error: negation of",
            "negation overflowed",
        ],
        Cause::SignedOverflow,
    ),
    (&["end of a value-returning function"], Cause::MissingReturn),
    (
        &["stack-overflow", "stack overflow", "Maximum call stack"],
        Cause::StackOverflow,
    ),
    (
        &[
            "buffer-overflow",
            "buffer-underflow",
            "out of bounds",
            "out of range",
            "out_of_range",
            "__n < this->size()",
            "called on an empty",
        ],
        Cause::IndexOutOfBounds,
    ),
    (
        &["insufficient space for an object"],
        Cause::IndexOutOfBounds,
    ),
    (
        &["use-after-", "double-free", "not malloc()-ed"],
        Cause::UseAfterFree,
    ),
    (
        &[
            "null pointer",
            "nil pointer",
            "nil map",
            "on a `None` value",
        ],
        Cause::MissingValue,
    ),
    (
        &["division by zero", "divide by zero", "divide or remainder"],
        Cause::DivisionByZero,
    ),
    (
        &[
            "rss limit",
            "allocation size",
            "out of memory",
            "bad_alloc",
            "memory allocation of",
            "cannot allocate",
        ],
        Cause::OutOfMemory,
    ),
    (
        &[
            "AddressSanitizer: SEGV",
            "object-size error",
            "bad memory access",
        ],
        Cause::BadAccess,
    ),
    (&["undefined behaviour: "], Cause::UndefinedBehaviour),
];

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
    /// A Python function was given more arguments than it takes, as a method with no `self` is.
    TooManyArguments,
    /// A sanitizer found some other undefined behaviour.
    UndefinedBehaviour,
    /// It tried something that a confined solution may not do.
    Denied(Denial),
}

/// What a confined solution may not do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denial {
    /// Use a file outside its own folder.
    File,
    /// Use the network.
    Network,
    /// Start a process, or too many threads.
    Process,
    /// Put too much in its own folder.
    DiskSpace,
    /// Anything else, such as sending a signal.
    Other,
}

impl Denial {
    /// What happened, and what to do.
    pub(super) fn messages(self) -> (Message, Message) {
        match self {
            Self::File => (words::DeniedFile, words::DeniedFileHelp),
            Self::Network => (words::DeniedNetwork, words::DeniedNetworkHelp),
            Self::Process => (words::DeniedProcess, words::DeniedProcessHelp),
            Self::DiskSpace => (words::DeniedDisk, words::DeniedDiskHelp),
            Self::Other => (words::DeniedOther, words::DeniedOtherHelp),
        }
    }
}

impl Cause {
    /// The cause of a Python, JavaScript or Java exception, from its type's name and its message.
    ///
    /// Ask [`BuildError::of_exception`](super::BuildError::of_exception) first: the fault may be the machine's.
    pub fn of_exception(type_name: &str, message: &str) -> Option<Self> {
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| message.contains(phrase));
        Some(match type_name.rsplit('.').next()? {
            "IndexError" => Self::IndexOutOfBounds,
            name if name.ends_with("IndexOutOfBoundsException") => Self::IndexOutOfBounds,
            "RecursionError" | "StackOverflowError" => Self::StackOverflow,
            "RangeError" | "InternalError" if says(&["call stack", "recursion"]) => {
                Self::StackOverflow
            }
            "MemoryError" | "OutOfMemoryError" => Self::OutOfMemory,
            "RangeError" if says(&["allocation failed", "Invalid string length"]) => {
                Self::OutOfMemory
            }
            "ZeroDivisionError" => Self::DivisionByZero,
            "ArithmeticException" if says(&["by zero"]) => Self::DivisionByZero,
            "NullPointerException" => Self::MissingValue,
            "NameError" | "ReferenceError" => {
                Self::UndefinedName(undefined_name(message)?.to_owned())
            }
            "TypeError" if says(&["NoneType", "of undefined", "of null", "is undefined"]) => {
                Self::MissingValue
            }
            "TypeError" if says(&["slices, not float", "'float' object cannot be interpreted"]) => {
                Self::Fraction
            }
            "TypeError" if says(&["'range' object does not support", "'map' object is not"]) => {
                Self::Python2Library
            }
            "TypeError" if says(&["positional argument"]) && says(&[" given"]) => {
                Self::TooManyArguments
            }
            "AttributeError"
                if says(&["'has_key'", "'iteritems'", "'itervalues'", "'range' object"]) =>
            {
                Self::Python2Library
            }
            _ => return None,
        })
    }

    /// The cause of a crash, from the report of a sanitizer or of a compiled language's runtime.
    pub fn of_report(report: &str) -> Option<Self> {
        // Further down come hints and legends, which name every kind of fault.
        let head = report.lines().take(5).collect::<Vec<_>>().join("\n");
        match REPORTED
            .iter()
            .find(|(phrases, _)| phrases.iter().any(|phrase| head.contains(phrase)))
        {
            Some((_, cause)) => Some(cause.clone()),
            None => (head.contains(": runtime error: ") && !head.starts_with("panic"))
                .then_some(Self::UndefinedBehaviour),
        }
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
        let full_stop = if language == Language::Chinese {
            "。"
        } else {
            ". "
        };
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
            Self::TooManyArguments => (words::CauseArguments, words::CauseArgumentsHelp),
            Self::UndefinedBehaviour => (words::CauseUndefined, words::CauseUndefinedHelp),
            Self::Denied(denial) => denial.messages(),
        }
    }
}

/// The `x` of Python's "name 'x' is not defined", or of JavaScript's "x is not defined".
pub(super) fn undefined_name(message: &str) -> Option<&str> {
    let (subject, _) = message.split_once(" is not defined")?;
    Some(subject.rsplit(' ').next()?.trim_matches('\''))
}
