//! The code that the lesson shows is checked as a learner's own would be.

use std::path::PathBuf;
use std::time::Duration;

use lowwater_tutor::Puzzle;
use lowwater_tutor::judge::{Judge, Judging, Verdict};
use lowwater_tutor::lesson::{CodeLanguage, Language, Lesson, classic};

use crate::{check_file, repository};

const LANGUAGES: [(CodeLanguage, &str); 3] = [
    (CodeLanguage::Cpp, "cpp"),
    (CodeLanguage::Java, "java"),
    (CodeLanguage::Python, "py"),
];
/// A busy machine cannot fail a right solution under this limit.
const GENEROUS: Duration = Duration::from_secs(20);

fn listing(version: &str, extension: &str) -> PathBuf {
    repository().join(format!(
        "crates/lowwater-tutor/src/lesson/listings/{version}.{extension}"
    ))
}

fn assert_verdict(version: &str, grid: Option<&Puzzle>, time_limit: Duration, expected: Verdict) {
    let mut judging = Judging::new(Judge::LeetCode);
    judging.grid = grid;
    judging.time_limit = time_limit;
    for (_, extension) in LANGUAGES {
        if let Some(result) = check_file(judging, &listing(version, extension)) {
            assert_eq!(result.unwrap().verdict(), expected, "{version}.{extension}");
        }
    }
}

fn square(side: i64) -> Puzzle {
    Puzzle::new(
        (0..side)
            .map(|row| {
                (0..side)
                    .map(|col| (row * 37 + col * col * 91) % 23 - 13)
                    .collect()
            })
            .collect(),
    )
    .unwrap()
}

#[test]
fn the_memo_the_table_and_the_row_are_accepted() {
    for version in ["memo", "table", "row"] {
        assert_verdict(version, None, GENEROUS, Verdict::Accepted);
    }
}

#[test]
fn plain_recursion_is_right_on_a_small_grid() {
    assert_verdict("recursion", Some(&square(8)), GENEROUS, Verdict::Accepted);
}

#[test]
fn plain_recursion_times_out_on_a_large_grid() {
    assert_verdict(
        "recursion",
        Some(&square(30)),
        Duration::from_millis(300),
        Verdict::Timeout,
    );
}

#[test]
fn the_lesson_shows_these_files() {
    for (code, extension) in LANGUAGES {
        let text = Lesson::new(classic(), Language::English)
            .code(code)
            .text(80)
            .replace("\n    ", "\n");
        for version in ["recursion", "memo", "table", "row"] {
            assert!(
                text.contains(&std::fs::read_to_string(listing(version, extension)).unwrap()),
                "{version}.{extension}"
            );
        }
    }
}
