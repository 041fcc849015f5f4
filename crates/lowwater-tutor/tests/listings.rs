//! The code that the lesson shows is checked as a learner's own would be.
#![cfg(feature = "run")]

use std::path::{Path, PathBuf};
use std::time::Duration;

use lowwater_tutor::judge::{Check, Judge, Submission, Verdict};
use lowwater_tutor::lesson::{CodeLanguage, Language, Lesson, classic};
use lowwater_tutor::{Error, Puzzle};

const LANGUAGES: [(CodeLanguage, &str); 3] =
    [(CodeLanguage::Cpp, "cpp"), (CodeLanguage::Java, "java"), (CodeLanguage::Python, "py")];

fn listing(version: &str, extension: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("src/lesson/listings/{version}.{extension}"))
}

/// A language that is not installed is skipped, outside CI.
fn assert_verdict(check: Check<'_>, version: &str, expected: Verdict) {
    for (_, extension) in LANGUAGES {
        match check.run(&Submission::File(listing(version, extension))) {
            Err(Error::Unbuildable(text)) if text.contains("help: to check") && std::env::var_os("CI").is_none() => {}
            result => assert_eq!(result.unwrap().verdict(), expected, "{version}.{extension}"),
        }
    }
}

fn square(side: i64) -> Puzzle {
    Puzzle::new((0..side).map(|row| (0..side).map(|col| (row * 37 + col * col * 91) % 23 - 13).collect()).collect())
        .unwrap()
}

#[test]
fn the_memo_the_table_and_the_row_are_accepted() {
    // A generous limit, so that a busy machine cannot fail them.
    let check = Check::new(Judge::LeetCode).time_limit(Duration::from_secs(20));
    for version in ["memo", "table", "row"] {
        assert_verdict(check, version, Verdict::Accepted);
    }
}

#[test]
fn plain_recursion_is_right_on_a_small_grid() {
    assert_verdict(Check::new(Judge::LeetCode).grid(&square(8)), "recursion", Verdict::Accepted);
}

#[test]
fn plain_recursion_times_out_on_a_large_grid() {
    let grid = square(30);
    let check = Check::new(Judge::LeetCode).time_limit(Duration::from_millis(300)).grid(&grid);
    assert_verdict(check, "recursion", Verdict::Timeout);
}

#[test]
fn the_lesson_shows_these_files() {
    for (code, extension) in LANGUAGES {
        let text = Lesson::new(classic(), Language::English).code(code).text(80).replace("\n    ", "\n");
        for version in ["recursion", "memo", "table", "row"] {
            assert!(
                text.contains(&std::fs::read_to_string(listing(version, extension)).unwrap()),
                "{version}.{extension}"
            );
        }
    }
}
