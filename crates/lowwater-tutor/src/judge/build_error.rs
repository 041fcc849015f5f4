//! Why a solution could not be built, in terms that a learner knows.

use super::cause::{Denial, undefined_name};
use super::paste::{Debris, first_debris};
use super::recognise::{extension_of, other_language};
use super::rules::Judge;
use super::source::{function_name, identifiers, is_empty_python};
use crate::words::{Language, say};

/// Why a solution could not be compiled, loaded or started.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BuildError {
    obstacle: Box<Obstacle>,
    /// What the language's own tools said.
    details: String,
}

/// The kinds of [`BuildError`]. A `file` is named as the user named it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(
    missing_docs,
    reason = "each kind's sentence in the catalogue says what it is"
)]
pub enum Obstacle {
    Unreadable {
        file: String,
        reason: String,
    },
    TooLong {
        file: String,
    },
    UnknownLanguage {
        file: String,
        judge: Judge,
        known: String,
    },
    EmptyCommand,
    LinkLeadsOut {
        file: String,
    },
    LinkLoops {
        file: String,
    },
    System {
        reason: String,
    },
    Denied(Denial),
    NotFound {
        program: String,
    },
    NotInstalled {
        program: String,
        language: &'static str,
        install: &'static str,
    },
    CannotStart {
        program: String,
        reason: String,
    },
    CompilingTooSlow {
        seconds: u64,
    },
    Syntax {
        file: String,
        judge: Judge,
    },
    Load,
    LoadingTooSlow,
    NoFunction {
        file: String,
        function: String,
    },
    NoClass {
        function: String,
        class: &'static str,
    },
    NoReturn {
        file: String,
    },
    EmptyFile,
    EmptyFunction {
        file: String,
    },
    Python2Print {
        file: String,
    },
    OtherLanguage {
        found: &'static str,
        expected: &'static str,
    },
    Pasted {
        debris: Debris,
        line: usize,
    },
    MissingLibrary {
        library: &'static str,
    },
    NeedsNewer {
        language: &'static str,
    },
}

impl From<Obstacle> for BuildError {
    fn from(obstacle: Obstacle) -> Self {
        Self {
            obstacle: Box::new(obstacle),
            details: String::new(),
        }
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
            Some(function) if words.contains(&function) && !has_class => {
                Self::missing_class(function)
            }
            _ if is_empty_python(source, details) => Self::from(Obstacle::EmptyFunction {
                file: file.to_owned(),
            })
            .with_details(details),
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
        Obstacle::NoFunction {
            file: file.to_owned(),
            function: function.to_owned(),
        }
        .into()
    }

    /// The function is there, but not in `class Solution`.
    pub fn missing_class(function: &str) -> Self {
        Obstacle::NoClass {
            function: function.to_owned(),
            class: "class Solution",
        }
        .into()
    }

    /// What this machine lacks, if a Python or JavaScript exception would not happen on the judge.
    pub fn of_exception(type_name: &str, message: &str) -> Option<Self> {
        let missing = match type_name {
            "NameError" | "ReferenceError" => undefined_name(message)?,
            "TypeError" => message
                .strip_suffix(" is not a function")?
                .rsplit('.')
                .next()?,
            "ModuleNotFoundError" | "ImportError" => message.split('\'').nth(1)?,
            "Error" => message
                .strip_prefix("Cannot find module '")?
                .split('\'')
                .next()?,
            _ => return None,
        };
        let is_python = matches!(
            type_name,
            "NameError" | "ModuleNotFoundError" | "ImportError"
        );
        let library = |library| Obstacle::MissingLibrary { library };
        let obstacle = match (is_python, missing) {
            (true, "sortedcontainers" | "SortedList" | "SortedDict" | "SortedSet") => {
                library("sortedcontainers")
            }
            (true, "numpy") => library("numpy"),
            (true, "cache" | "pairwise" | "batched" | "sumprod") => {
                Obstacle::NeedsNewer { language: "Python" }
            }
            (false, "_" | "lodash") => library("lodash"),
            (
                false,
                "@datastructures-js/priority-queue"
                | "PriorityQueue"
                | "MinPriorityQueue"
                | "MaxPriorityQueue",
            ) => library("@datastructures-js/priority-queue"),
            (false, "@datastructures-js/queue" | "Queue") => library("@datastructures-js/queue"),
            (false, "@datastructures-js/deque" | "Deque") => library("@datastructures-js/deque"),
            (false, "toSorted" | "toReversed" | "toSpliced" | "findLast" | "groupBy") => {
                Obstacle::NeedsNewer {
                    language: "JavaScript",
                }
            }
            _ => return None,
        };
        Some(Self::from(obstacle).with_details(&format!("{type_name}: {message}")))
    }

    /// What lies behind this error, if `source` is empty, is not in the `expected` language, or holds debris
    /// from a paste. Otherwise the error itself.
    #[must_use]
    pub fn traced_to(self, source: &str, expected: &'static str) -> Self {
        if source.trim().is_empty() {
            return Obstacle::EmptyFile.into();
        }
        if let Some(found) = other_language(source, expected) {
            return Obstacle::OtherLanguage { found, expected }.into();
        }
        match first_debris(source, &self.details) {
            Some((debris, line)) => {
                Self::from(Obstacle::Pasted { debris, line }).with_details(&self.details)
            }
            None => self,
        }
    }

    /// Adds what the language's own tools said.
    #[must_use]
    pub fn with_details(self, details: &str) -> Self {
        Self {
            details: details.trim_end().to_owned(),
            ..self
        }
    }

    /// Its kind.
    pub fn obstacle(&self) -> &Obstacle {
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
            Obstacle::LinkLeadsOut { file } => say!(language, BuildLinkLeadsOut, file),
            Obstacle::LinkLoops { file } => say!(language, BuildLinkLoops, file),
            Obstacle::System { reason } => say!(language, BuildSystem, reason),
            Obstacle::Denied(denial) => language.say(denial.messages().0, &[]),
            Obstacle::EmptyCommand => say!(language, BuildEmptyCommand),
            Obstacle::NotFound { program } | Obstacle::NotInstalled { program, .. } => {
                say!(language, BuildNotFound, program)
            }
            Obstacle::CannotStart { program, reason } => {
                say!(language, BuildCannotStart, program, reason)
            }
            Obstacle::CompilingTooSlow { seconds } => say!(language, BuildTooSlow, seconds),
            Obstacle::Syntax { file, judge } => say!(language, BuildSyntax, file, judge.name()),
            Obstacle::Load => say!(language, BuildLoad),
            Obstacle::LoadingTooSlow => say!(language, BuildLoadTooSlow),
            Obstacle::NoFunction { file, function } => {
                say!(language, BuildNoFunction, file, function)
            }
            Obstacle::NoClass { function, class } => say!(language, BuildNoClass, function, class),
            Obstacle::NoReturn { file } => say!(language, BuildNoReturn, file),
            Obstacle::EmptyFile => say!(language, BuildEmptyFile),
            Obstacle::EmptyFunction { file } => say!(language, BuildEmptyFunction, file),
            Obstacle::Python2Print { file } => say!(language, BuildPrint, file),
            Obstacle::OtherLanguage { found, expected } => {
                say!(language, BuildOtherLanguage, found, expected)
            }
            Obstacle::Pasted { debris, line } => match debris {
                Debris::Fence => say!(language, BuildFence, line),
                Debris::Space => say!(language, BuildSpace, line),
                Debris::Lookalike { found, meant } => {
                    say!(language, BuildLookalike, line, found, meant)
                }
            },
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
            Obstacle::NotInstalled {
                language: name,
                install,
                ..
            } => say!(language, BuildNotFoundHelp, name, install),
            Obstacle::LinkLeadsOut { .. } => say!(language, BuildLinkLeadsOutHelp),
            Obstacle::Denied(denial) => language.say(denial.messages().1, &[]),
            Obstacle::NoFunction { .. } => say!(language, BuildNoFunctionHelp),
            Obstacle::NoClass { class, .. } => say!(language, BuildNoClassHelp, class),
            Obstacle::NoReturn { .. } => say!(language, CauseReturnHelp),
            Obstacle::EmptyFunction { .. } => say!(language, BuildEmptyFunctionHelp),
            Obstacle::Python2Print { .. } => say!(language, BuildPrintHelp),
            Obstacle::OtherLanguage { found, .. } => match extension_of(found) {
                Some(extension) => say!(language, BuildOtherLanguageHelp, extension),
                None => say!(language, BuildUnknownLanguageHelp),
            },
            Obstacle::Pasted { debris, .. } => match debris {
                Debris::Fence => say!(language, BuildFenceHelp),
                Debris::Space => say!(language, BuildSpaceHelp),
                Debris::Lookalike { .. } => say!(language, BuildLookalikeHelp),
            },
            Obstacle::MissingLibrary { library } => say!(language, BuildLibraryHelp, library),
            Obstacle::NeedsNewer { .. } => say!(language, BuildNewerHelp),
            _ => return None,
        })
    }
}
