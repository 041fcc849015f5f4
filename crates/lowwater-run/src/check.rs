//! One check on this machine: build the solution, and have it judged.

use std::ops::ControlFlow;
use std::path::PathBuf;

use lowwater_tutor::judge::{Judging, Report, RunError, Stage};

use crate::confine::Rights;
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
        let program = self.build(submission)?;
        let mut report = self
            .judging
            .run(&program, &|stage| program.set_stage(stage))?;
        report.printed_extra = program.printed_extra();
        report.caveats = program.caveats();
        Ok(report)
    }

    pub(crate) fn build(&self, submission: &Submission) -> Result<Program<'a>, RunError> {
        let folder = Folder::new(self.watch)?;
        match submission {
            Submission::File(path) => Program::of_file(
                folder,
                path,
                &self.judging,
                self.rights,
                self.private_folders,
            ),
            Submission::Command(words) => Program::of_command(folder, words, &self.judging),
        }
    }
}
