//! Turning a solution into a command that runs it.

pub(crate) mod c_family;
mod go;
pub(crate) mod language;
pub(crate) mod source_file;
pub(crate) mod toolchain;

use std::ffi::OsString;

use c_family::Sanitizers;
use language::Build;
use lowwater_tutor::judge::RunError;
use source_file::SourceFile;

use crate::folder::Folder;

pub(crate) struct Built {
    pub(crate) command: Vec<OsString>,
    pub(crate) sanitizers: Sanitizers,
    /// The line at which the compiler warned that a function can end without a return.
    pub(crate) missing_return: Option<usize>,
}

impl Built {
    pub(crate) fn plain(command: Vec<OsString>) -> Self {
        Self {
            command,
            sanitizers: Sanitizers::Unwanted,
            missing_return: None,
        }
    }
}

pub(crate) fn compile(folder: &Folder, solution: &SourceFile) -> Result<Built, RunError> {
    let language = solution.language;
    let source = (language.prepare)(&solution.text);
    folder.write(language.file, &source)?;
    for (name, text) in language.drivers {
        folder.write(name, text)?;
    }
    let filled = |words: &[&str]| -> Vec<OsString> {
        let arguments = words[1..]
            .iter()
            .map(|word| word.replace("SOURCE", solution.entry()).into());
        [solution.toolchain.program(words[0]).into()]
            .into_iter()
            .chain(
                solution
                    .toolchain
                    .flags(words[0])
                    .iter()
                    .map(OsString::from),
            )
            .chain(arguments)
            .collect()
    };
    let mut built = Built::plain(filled(language.run));
    let compiled = match &language.build {
        Build::Command(words) => folder.compile(folder.command(&filled(words)))?,
        Build::Go => go::build(folder, solution, &source)?,
        Build::C(compiler) => {
            let (compiled, sanitizers) = c_family::build(folder, solution, compiler)?;
            built.sanitizers = sanitizers;
            built.missing_return = c_family::missing_return(solution, &compiled.messages);
            compiled
        }
    };
    if compiled.succeeded {
        return Ok(built);
    }
    let denial = folder.denial_in(&compiled.messages);
    let error = solution.compiling_error(&compiled.messages, denial);
    Err(solution.traced(error).into())
}
