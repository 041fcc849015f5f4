//! Turning a solution into a command that runs it.

use std::ffi::OsString;

use super::c_family::{self, Sanitizers};
use super::folder::Folder;
use super::go;
use super::language::Build;
use super::solution::Solution;
use super::system::tool;
use crate::judge::cause::Obstacle;
use crate::judge::runner::RunError;

pub(super) struct Built {
    pub(super) command: Vec<OsString>,
    pub(super) sanitizers: Sanitizers,
    /// The line at which the compiler warned that a function can end without a return.
    pub(super) missing_return: Option<usize>,
}

impl Built {
    pub(super) fn plain(command: Vec<OsString>) -> Self {
        Self { command, sanitizers: Sanitizers::Unwanted, missing_return: None }
    }
}

pub(super) fn compile(folder: &Folder, solution: &Solution) -> Result<Built, RunError> {
    compile_with_tools(folder, solution).map_err(|error| {
        if let RunError::Build(cause) = &error
            && let Obstacle::NotFound { program } = cause.obstacle()
        {
            let (language, install) = (solution.language.name, solution.language.install);
            return Obstacle::NotInstalled { program: program.clone(), language, install }.into();
        }
        error
    })
}

fn compile_with_tools(folder: &Folder, solution: &Solution) -> Result<Built, RunError> {
    let language = solution.language;
    let source = (language.prepare)(&solution.text);
    folder.write(language.file, &source)?;
    for (name, text) in language.drivers {
        folder.write(name, text)?;
    }
    let filled = |words: &[&str]| -> Vec<OsString> {
        let arguments = words[1..].iter().map(|word| word.replace("SOURCE", solution.entry()).into());
        [tool(words[0]).into()].into_iter().chain(arguments).collect()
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
    if compiled.succeeded { Ok(built) } else { Err(solution.compiling_error(&compiled.messages).into()) }
}
