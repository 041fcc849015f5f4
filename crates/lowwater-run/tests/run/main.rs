//! Solutions built and run with this machine's own compilers.

#[cfg(target_os = "linux")]
mod confinement;
mod languages;
mod listings;

use std::io::Write;
use std::path::{Path, PathBuf};

use lowwater_run::{Check, Submission};
use lowwater_tutor::Puzzle;
use lowwater_tutor::judge::{BuildError, Judge, Judging, Obstacle, Report, RunError};

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The reference solution in a language.
fn example(extension: &str) -> String {
    std::fs::read_to_string(repository().join(format!("examples/solutions/need.{extension}")))
        .unwrap()
}

/// The report, or why there is none. `None` if the language is not installed, outside CI.
fn check_file(judging: Judging<'_>, path: &Path) -> Option<Result<Report, BuildError>> {
    match Check::new(judging).run(&Submission::File(path.to_owned())) {
        Ok(report) => Some(Ok(report)),
        Err(RunError::Stopped) => panic!("nothing stops these checks"),
        Err(RunError::Build(error)) => match error.obstacle() {
            Obstacle::NotInstalled { language, .. } if std::env::var_os("CI").is_none() => {
                // Written directly, because the test runner hides what a passing test prints.
                writeln!(std::io::stderr(), "skipped: {language} is not installed").ok();
                None
            }
            _ => Some(Err(error)),
        },
    }
}

/// As [`check_file`], for a solution's text, on one small grid whose answer is 4.
fn check_text(extension: &str, source: impl AsRef<[u8]>) -> Option<Result<Report, BuildError>> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(format!("mine.{extension}"));
    std::fs::write(&path, source).unwrap();
    let grid = Puzzle::new(vec![vec![0, -3], vec![-5, 0]]).unwrap();
    let mut judging = Judging::new(Judge::LeetCode);
    judging.grid = Some(&grid);
    // A generous limit, so that a busy machine cannot fail them.
    judging.time_limit = std::time::Duration::from_secs(20);
    check_file(judging, &path)
}
