//! Solutions built and run with this machine's own compilers.

#[cfg(target_os = "linux")]
mod confinement;
mod languages;
mod listings;
mod tables;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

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
fn check_with(
    judging: Judging<'_>,
    extension: &str,
    source: impl AsRef<[u8]>,
) -> Option<Result<Report, BuildError>> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(format!("mine.{extension}"));
    std::fs::write(&path, source).unwrap();
    match Check::new(judging).run(&Submission::File(path)) {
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

/// On one grid or on all, with a time limit under which a busy machine cannot fail a solution.
fn patient(judge: Judge, grid: Option<&Puzzle>) -> Judging<'_> {
    let mut judging = Judging::new(judge);
    judging.grid = grid;
    judging.time_limit = Duration::from_secs(20);
    judging
}

/// A small grid whose answer is 4.
fn small_grid() -> Puzzle {
    Puzzle::new(vec![vec![0, -3], vec![-5, 0]]).unwrap()
}

/// As [`check_with`], on the [`small_grid`].
fn check_text(extension: &str, source: impl AsRef<[u8]>) -> Option<Result<Report, BuildError>> {
    check_with(
        patient(Judge::LeetCode, Some(&small_grid())),
        extension,
        source,
    )
}
