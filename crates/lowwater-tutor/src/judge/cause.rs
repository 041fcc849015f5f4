//! Why a solution crashed or could not be built, in terms that a learner knows.

use crate::words::{Language, say};

/// The cause of a crash, or of an answer that is no number.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// An index is outside an array.
    IndexOutOfBounds,
    /// A signed integer overflowed.
    SignedOverflow,
}

impl Cause {
    /// What happened, in a few words.
    pub fn summary(&self, language: Language) -> String {
        say!(language, CauseIndex)
    }

    /// What happened, and what to do about it.
    pub fn explanation(&self, language: Language) -> String {
        say!(language, CauseIndex)
    }
}

/// Why a solution could not be compiled, loaded or started.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BuildError(pub(super) String);

impl BuildError {
    /// The cause on one line, for a class's results.
    pub fn summary(&self, _: Language) -> String {
        self.0.lines().next().unwrap_or_default().to_owned()
    }

    /// The cause in full, with what the compiler said and what to do.
    pub fn text(&self, _: Language) -> String {
        self.0.clone()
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
        say!(language, CauseIndex)
    }
}
