//! The learner's code, and what a browser's tools mean by their complaints about it.

use lowwater_tutor::judge::{
    BuildError, Cause, ClassForm, Obstacle, Template, first_errors, function_name, line_in,
};
use serde::{Deserialize, Serialize};

use super::JUDGE;

/// What clang says of code that the judge would take, and this build of it cannot.
const BEYOND_CLANG: [&str; 5] = [
    "with exceptions disabled",
    "undefined symbol: __cxa_",
    "maximum memory too small",
    "'ext/",
    "'bits/extc++.h'",
];
const MAX_MESSAGE_CHARS: usize = 300;

/// A language that the page runs.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum CodeLanguage {
    Cpp,
    JavaScript,
    Python,
}

impl CodeLanguage {
    pub(super) fn named(name: &str) -> Option<Self> {
        [Self::Cpp, Self::JavaScript, Self::Python]
            .into_iter()
            .find(|language| language.name() == name)
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Cpp => "C++",
            Self::JavaScript => "JavaScript",
            Self::Python => "Python",
        }
    }

    /// The solution's name in reports, and in its tools' messages.
    fn file(self) -> &'static str {
        match self {
            Self::Cpp => "solution.cpp",
            Self::JavaScript => "solution.js",
            Self::Python => "solution.py",
        }
    }
}

/// Why a run ended. For C++ it is a trap, or a `CompileError` with all that clang said.
#[derive(Deserialize)]
pub(super) struct Exception {
    name: String,
    message: String,
    pub(super) line: Option<usize>,
}

pub(super) struct Source<'a> {
    pub(super) language: CodeLanguage,
    pub(super) text: &'a str,
}

impl Source<'_> {
    /// What the page lacks, if the exception would not happen on the judge.
    pub(super) fn lack(&self, exception: &Exception) -> Option<BuildError> {
        let details = match exception.name.as_str() {
            "NotInBrowserError" => self.describe(exception),
            "CompileError" if is_beyond_clang(&exception.message) => {
                first_errors(&exception.message)
            }
            _ => return BuildError::of_exception(&exception.name, &exception.message),
        };
        let language = self.language.name();
        Some(BuildError::from(Obstacle::NeedsNewer { language }).with_details(&details))
    }

    /// Why it could not be loaded, and the line to blame.
    pub(super) fn loading_error(&self, exception: &Exception) -> (BuildError, Option<usize>) {
        let file = self.language.file();
        let function = function_name(JUDGE).unwrap_or_default();
        let details = self.describe(exception);
        let mut line = exception.line;
        let error = match exception.name.as_str() {
            "CompileError" => {
                let details = first_errors(&exception.message);
                line = line_in(file, &details);
                let template = Template {
                    function,
                    class: Some(ClassForm::CLASS_OR_STRUCT),
                };
                template
                    .departure(file, self.text, line.is_none())
                    .unwrap_or_else(|| BuildError::syntax(file, JUDGE, &details))
            }
            "MissingFunctionError" => BuildError::missing_function(file, function),
            "MissingClassError" => BuildError::missing_class(function),
            "SyntaxError" | "IndentationError" | "TabError"
                if self.language == CodeLanguage::Python =>
            {
                BuildError::python_syntax(file, self.text, JUDGE, &details)
            }
            "SyntaxError" => BuildError::syntax(file, JUDGE, &details),
            _ => BuildError::loading(&details),
        };
        let error = error.traced_to(self.text, self.language.name());
        if let Obstacle::Pasted { line: spoilt, .. } = error.obstacle() {
            line = Some(*spoilt);
        }
        (error, line)
    }

    pub(super) fn cause(&self, exception: &Exception) -> Option<Cause> {
        match self.language {
            CodeLanguage::Cpp if exception.name == "RuntimeError" => {
                Cause::of_report(&exception.message)
            }
            _ => Cause::of_exception(&exception.name, &exception.message),
        }
    }

    pub(super) fn describe(&self, exception: &Exception) -> String {
        let message: String = exception.message.chars().take(MAX_MESSAGE_CHARS).collect();
        let place = exception
            .line
            .map(|line| format!("\n    at {}:{line}", self.language.file()))
            .unwrap_or_default();
        format!("{}: {message}{place}", exception.name)
    }
}

fn is_beyond_clang(messages: &str) -> bool {
    let errors = first_errors(messages);
    let first = errors.lines().next().unwrap_or_default();
    BEYOND_CLANG.iter().any(|phrase| first.contains(phrase))
}
