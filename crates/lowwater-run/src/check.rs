//! One check on this machine: build the solution, and have it judged.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use lowwater_tutor::judge::{Cause, Caveat, Judging, Obstacle, Report, RunError, Stage};

use crate::build::source_file::SourceFile;
use crate::confine::{Rights, folder_of};
use crate::folder::Folder;
use crate::program::Program;
use crate::submission::Submission;

/// The settings of a check.
#[derive(Clone, Copy)]
pub struct Check<'a> {
    /// Whose rules to judge by, and on which grids.
    pub judging: Judging<'a>,
    /// What a source file and its compiler may do. A command always has the user's rights.
    pub rights: Rights,
    /// Folders that stay unreadable even if they lie inside a toolchain, such as the classmates'.
    /// The solution's own folder always does.
    pub private_folders: &'a [PathBuf],
    /// Is told of the progress many times a second, and may stop the check.
    pub watch: &'a dyn Fn(Stage) -> ControlFlow<()>,
}

impl<'a> Check<'a> {
    /// A check that is confined if this system can do that, and that nothing watches.
    pub fn new(judging: Judging<'a>) -> Self {
        Self {
            judging,
            rights: Rights::least(),
            private_folders: &[],
            watch: &|_| ControlFlow::Continue(()),
        }
    }

    /// Builds the submission in a temporary folder, and tests it.
    ///
    /// # Errors
    ///
    /// It cannot be read, built or started, or the watch stopped the check.
    pub fn run(&self, submission: &Submission) -> Result<Report, RunError> {
        let outcome = self
            .build(submission)
            .and_then(|program| self.judge(&program));
        if let Submission::File(path) = submission
            && may_be_python2(&outcome)
            && let Some(older) = SourceFile::read(path, self.judging.judge)?.in_older_language()
        {
            match self
                .build_file(path, older)
                .and_then(|program| self.judge(&program))
            {
                Ok(mut report) => {
                    report.caveats.push(Caveat::Python2);
                    return Ok(report);
                }
                Err(RunError::Stopped) => return Err(RunError::Stopped),
                // Python 2 is not installed, or cannot run it either.
                Err(RunError::Build(_)) => {}
            }
        }
        outcome
    }

    fn judge(&self, program: &Program<'_>) -> Result<Report, RunError> {
        let mut report = self
            .judging
            .run(program, &|stage| program.set_stage(stage))?;
        report.printed_extra = program.printed_extra();
        Ok(report)
    }

    pub(crate) fn build(&self, submission: &Submission) -> Result<Program<'a>, RunError> {
        match submission {
            Submission::File(path) => {
                self.build_file(path, SourceFile::read(path, self.judging.judge)?)
            }
            Submission::Command(words) => {
                Program::of_command(Folder::new(self.watch)?, words, &self.judging)
            }
        }
    }

    fn build_file(&self, path: &Path, solution: SourceFile) -> Result<Program<'a>, RunError> {
        let mut private = self.private_folders.to_vec();
        private.push(folder_of(path).to_owned());
        Program::of_file(
            Folder::new(self.watch)?,
            solution,
            &self.judging,
            self.rights,
            &private,
        )
    }
}

/// A `/` that was meant to round down is no such sign, since it is as often a slip in Python 3.
fn may_be_python2(outcome: &Result<Report, RunError>) -> bool {
    match outcome {
        Ok(report) => report
            .failure
            .as_ref()
            .is_some_and(|failure| failure.cause == Some(Cause::Python2Library)),
        Err(RunError::Build(error)) => matches!(
            error.obstacle(),
            Obstacle::Syntax { .. } | Obstacle::Python2Print { .. }
        ),
        Err(RunError::Stopped) => false,
    }
}
