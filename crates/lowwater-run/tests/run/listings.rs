//! The code that the lesson shows, and the right examples, are checked as a learner's own would be.

use std::fs;
use std::time::Duration;

use lowwater_tutor::Puzzle;
use lowwater_tutor::judge::{Judge, Verdict};
use lowwater_tutor::lesson::{CodeLanguage, Language, Lesson, classic};

use crate::{check_with, example, patient, repository};

const LANGUAGES: [(CodeLanguage, &str); 3] = [
    (CodeLanguage::Cpp, "cpp"),
    (CodeLanguage::Java, "java"),
    (CodeLanguage::Python, "py"),
];

fn listing(version: &str, extension: &str) -> String {
    let folder = repository().join("crates/lowwater-tutor/src/lesson/listings");
    fs::read_to_string(folder.join(format!("{version}.{extension}"))).unwrap()
}

/// Building is slow, so all the versions go in one file, under their own names. `solution` asks each
/// of them, but plain recursion only on small grids, and answers 0 unless they agree.
fn assert_all_are_right(extension: &str, solution: &str) {
    let lowest = repository().join(format!("examples/solutions/lowest.{extension}"));
    let versions = [
        ("Recursion", listing("recursion", extension)),
        ("Memo", listing("memo", extension)),
        ("Table", listing("table", extension)),
        ("Row", listing("row", extension)),
        ("Need", example(extension)),
        ("Lowest", fs::read_to_string(lowest).unwrap()),
    ];
    let mut source = String::new();
    for (name, text) in versions {
        source += &text.replace("class Solution", &format!("class {name}"));
    }
    if let Some(result) = check_with(patient(Judge::LeetCode, None), extension, source + solution) {
        let report = result.unwrap();
        assert_eq!(
            (report.verdict(), report.untried),
            (Verdict::Accepted, 0),
            "{report:?}"
        );
    }
}

#[test]
fn every_version_in_cpp_is_right() {
    let solution = "
template <class S> int ask(vector<vector<int>> d) { return S().calculateMinimumHP(d); }
struct Solution { int calculateMinimumHP(vector<vector<int>>& d) {
    int a = ask<Need>(d);
    bool agree = a == ask<Memo>(d) && a == ask<Table>(d) && a == ask<Row>(d) && a == ask<Lowest>(d);
    return agree && (d.size() + d[0].size() > 10 || a == ask<Recursion>(d)) ? a : 0;
} };";
    assert_all_are_right("cpp", solution);
}

#[test]
fn every_version_in_java_is_right() {
    let solution = "
class Solution { public int calculateMinimumHP(int[][] d) {
    int a = new Need().calculateMinimumHP(d);
    boolean agree = a == new Memo().calculateMinimumHP(d) && a == new Table().calculateMinimumHP(d)
        && a == new Row().calculateMinimumHP(d) && a == new Lowest().calculateMinimumHP(d);
    return agree && (d.length + d[0].length > 10 || a == new Recursion().calculateMinimumHP(d)) ? a : 0;
} }";
    assert_all_are_right("java", solution);
}

#[test]
fn every_version_in_python_is_right() {
    let solution = "
class Solution:
    def calculateMinimumHP(self, d):
        versions = [Need, Memo, Table, Row, Lowest] + [Recursion] * (len(d) + len(d[0]) <= 10)
        answers = {version().calculateMinimumHP(d) for version in versions}
        return answers.pop() if len(answers) == 1 else 0";
    assert_all_are_right("py", solution);
}

#[test]
fn plain_recursion_times_out_on_a_large_grid() {
    let grid = Puzzle::new(vec![vec![-1; 30]; 30]).unwrap();
    let mut judging = patient(Judge::LeetCode, Some(&grid));
    judging.time_limit = Duration::from_millis(200);
    if let Some(result) = check_with(judging, "py", listing("recursion", "py")) {
        assert_eq!(result.unwrap().verdict(), Verdict::Timeout);
    }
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
                text.contains(&listing(version, extension)),
                "{version}.{extension}"
            );
        }
    }
}
