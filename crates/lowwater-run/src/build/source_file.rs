//! The user's file: reading it, and putting its tools' messages in its terms.

use std::fs::File;
use std::io::{self, Read};
use std::path::{MAIN_SEPARATOR, Path};

use lowwater_base::decode;
use lowwater_tutor::judge::{
    BuildError, Denial, Judge, Obstacle, RunError, Template, first_errors, function_name,
    is_empty_python, line_in, submitted_part,
};

use super::language::{Language, language_of};
use super::toolchain::Toolchain;
use crate::folder::Folder;

const MAX_SOURCE: u64 = 1 << 20;
/// What a compiler says when it misses a library of the judge's, and that library.
const LIBRARIES: &[(&str, &str)] = &[
    ("unknown type name 'UT_hash_handle'", "uthash"),
    ("uthash.h: No such file", "uthash"),
    ("'uthash.h' file not found", "uthash"),
    ("package github.com/emirpasic/gods", "gods"),
    ("crate `rand`", "rand"),
    ("crate `itertools`", "itertools"),
];

pub(crate) struct SourceFile {
    /// The file, as the user named it.
    name: String,
    /// What the judge would be sent.
    pub(crate) text: String,
    pub(crate) language: &'static Language,
    pub(crate) toolchain: Toolchain,
    pub(crate) judge: Judge,
}

impl SourceFile {
    pub(crate) fn read(path: &Path, judge: Judge) -> Result<Self, Obstacle> {
        let name = path.display().to_string();
        let bytes = match read_start(path) {
            Ok(bytes) => bytes,
            Err(error) => {
                return Err(Obstacle::Unreadable {
                    file: name,
                    reason: error.to_string(),
                });
            }
        };
        if bytes.len() as u64 > MAX_SOURCE {
            return Err(Obstacle::TooLong { file: name });
        }
        Self::of_text(path, &decode(&bytes), judge)
    }

    pub(crate) fn of_text(path: &Path, text: &str, judge: Judge) -> Result<Self, Obstacle> {
        let name = path.display().to_string();
        Ok(Self {
            name,
            text: submitted_part(text),
            language: language_of(path, judge)?,
            toolchain: Toolchain::default(),
            judge,
        })
    }

    /// The same file in the older version of its language, if the judge offers one.
    pub(crate) fn in_older_language(self) -> Option<Self> {
        let language = self.language.older?;
        language
            .judges
            .contains(&self.judge)
            .then_some(Self { language, ..self })
    }

    pub(crate) fn find_toolchain(&mut self, folder: &Folder) -> Result<(), RunError> {
        let Language {
            name: language,
            install,
            tools,
            ..
        } = *self.language;
        self.toolchain = Toolchain::find(tools, folder).map_err(|error| {
            if let RunError::Build(cause) = &error
                && let Obstacle::NotFound { program } = cause.obstacle()
            {
                return Obstacle::NotInstalled {
                    program: program.clone(),
                    language,
                    install,
                }
                .into();
            }
            error
        })?;
        Ok(())
    }

    /// It reads standard input and prints its answers, with no driver between.
    pub(crate) fn is_whole(&self) -> bool {
        function_name(self.judge).is_none()
    }

    /// The file that is compiled or run: the driver or, for a whole program, the solution's copy.
    pub(crate) fn entry(&self) -> &'static str {
        if self.is_whole() {
            self.language.file
        } else {
            self.language.drivers[0].0
        }
    }

    /// A message about the copy, with the user's name for the file.
    pub(crate) fn renamed(&self, message: &str) -> String {
        let copy = self.language.file;
        message
            .replace(&format!(".{MAIN_SEPARATOR}{copy}"), copy)
            .replace(copy, &self.name)
    }

    /// The first of its lines that a message about the copy names.
    pub(crate) fn line_in(&self, message: &str) -> Option<usize> {
        line_in(self.language.file, message)
    }

    /// Why it does not compile, given what the compiler said and what that shows it was denied.
    pub(crate) fn compiling_error(&self, messages: &str, denial: Option<Denial>) -> BuildError {
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| messages.contains(phrase));
        let details = self.renamed(&first_errors(messages));
        // Go before 1.22 cannot count with `range`.
        let ranges_over_int = messages
            .lines()
            .any(|line| line.contains("cannot range over") && line.ends_with("int)"));
        let is_driver_at_fault = self.line_in(&first_errors(messages)).is_none();
        let obstacle = if let Some(denial) = denial {
            Obstacle::Denied(denial)
        } else if let Some(error) = self.template_error(is_driver_at_fault) {
            return error;
        } else if let Some((_, library)) = LIBRARIES
            .iter()
            .find(|(phrase, _)| messages.contains(phrase))
        {
            Obstacle::MissingLibrary { library }
        } else if says(self.language.too_old) || ranges_over_int {
            Obstacle::NeedsNewer {
                language: self.language.name,
            }
        } else if is_empty_python(&self.text, messages) {
            Obstacle::EmptyFunction {
                file: self.name.clone(),
            }
        } else if says(self.language.no_return) {
            Obstacle::NoReturn {
                file: self.name.clone(),
            }
        } else {
            return BuildError::syntax(&self.name, self.judge, &details);
        };
        BuildError::from(obstacle).with_details(&details)
    }

    /// The error, or what lies behind it: another language, or debris from a paste.
    pub(crate) fn traced(&self, error: BuildError) -> BuildError {
        error.traced_to(&self.text, self.language.name)
    }

    /// Why its driver could not load it, given the exception.
    pub(crate) fn loading_error(&self, message: &str) -> BuildError {
        let function = self.function().unwrap_or_default();
        let is_missing = message.starts_with("MissingFunctionError")
            || message.starts_with("java.lang.NoSuchMethodException");
        if is_missing {
            BuildError::missing_function(&self.name, function)
        } else if message.starts_with("MissingClassError") {
            BuildError::missing_class(function)
        } else {
            BuildError::loading(message)
        }
    }

    fn function(&self) -> Option<&'static str> {
        let function = function_name(self.judge)?;
        Some(self.language.function.unwrap_or(function))
    }

    fn template_error(&self, is_driver_at_fault: bool) -> Option<BuildError> {
        let template = Template {
            function: self.function()?,
            class: self.language.class,
        };
        template.departure(&self.name, &self.text, is_driver_at_fault)
    }
}

/// The file, up to one byte past the limit.
fn read_start(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a pipe would wait for ever.
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?
        .take(MAX_SOURCE + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}
