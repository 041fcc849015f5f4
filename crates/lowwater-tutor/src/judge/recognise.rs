//! Telling which language a solution is written in, for one that was given as another.

use super::code::code_only;
use super::source::identifiers;

/// The function's names in the judges' templates.
const FUNCTIONS: [&str; 4] = [
    "calculateMinimumHP",
    "CalculateMinimumHP",
    "calculate_minimum_hp",
    "minPoints",
];
/// Code that only one language has, for a source in which no template's first line is found.
const MARKS: [(&str, &[&str]); 6] = [
    ("C++", &["using namespace ", "public:", "std::vector"]),
    ("Java", &["import java.", "System.out."]),
    ("Python", &["class Solution:", " in range("]),
    ("JavaScript", &["console.log(", "module.exports"]),
    ("Go", &["package main"]),
    ("Rust", &["impl Solution", "fn main("]),
];

/// The language that `source` is plainly written in, if that is not the `expected` one.
///
/// ```
/// use lowwater_tutor::judge::other_language;
///
/// let source = "var calculateMinimumHP = function (dungeon) {};";
/// assert_eq!(other_language(source, "Python"), Some("JavaScript"));
/// assert_eq!(other_language(source, "JavaScript"), None);
/// ```
pub fn other_language(source: &str, expected: &str) -> Option<&'static str> {
    let code = code_only(source);
    let mut found = declared_in(&code);
    if found.is_empty() {
        found = MARKS
            .iter()
            .filter(|(_, marks)| marks.iter().any(|mark| code.contains(mark)))
            .map(|&(language, _)| language)
            .collect();
    }
    if found.contains(&expected) {
        return None;
    }
    found.first().copied()
}

/// The extension by which the program knows a language, if it can build that language.
pub fn extension_of(language: &str) -> Option<&'static str> {
    Some(match language {
        "C" => "c",
        "C++" => "cpp",
        "Go" => "go",
        "Java" => "java",
        "JavaScript" => "js",
        "Python" => "py",
        "Rust" => "rs",
        _ => return None,
    })
}

/// The languages in whose manner the judge's function is declared.
fn declared_in(code: &str) -> Vec<&'static str> {
    let mut languages = Vec::new();
    for line in code.lines() {
        for function in FUNCTIONS {
            if let Some((before, after)) = line.split_once(function) {
                languages.extend(language_of_declaration(code, before, function, after));
            }
        }
    }
    languages
}

/// Judges by what stands on the line `before` and `after` the function's name. A call gives `None`.
fn language_of_declaration(
    code: &str,
    before: &str,
    function: &str,
    after: &str,
) -> Option<&'static str> {
    let keyword = *identifiers(before).last()?;
    if !before.trim_end().ends_with(keyword) {
        return None;
    }
    let after: String = after.split_whitespace().collect();
    let has = |text| after.contains(text);
    Some(match keyword {
        "def" if has("Array[") => "Scala",
        "def" if function.contains('_') && after.ends_with(')') => "Ruby",
        "def" => "Python",
        "fn" => "Rust",
        "fun" => "Kotlin",
        "func" if has("[Int]") => "Swift",
        "func" => "Go",
        "function" if code.contains("$dungeon") => "PHP",
        "function" | "var" | "let" | "const" if has(":number[") => "TypeScript",
        "function" | "var" | "let" | "const" => "JavaScript",
        "return" => return None,
        _ if has("vector<") => "C++",
        _ if has("List<List<") => "Dart",
        _ if has("[][]") && function.starts_with('C') => "C#",
        _ if has("[][]") && !code.contains("public:") => "Java",
        _ if has("int**") && !code.contains("Solution") => "C",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_is_known_by_its_declaration() {
        let declarations = [
            ("C", "int calculateMinimumHP(int ** d, int m, int* n) {"),
            ("C++", "int calculateMinimumHP(vector<vector<int>>& d) {"),
            ("C++", "public:\nint calculateMinimumHP(Grid& d) {"),
            ("C#", "public int CalculateMinimumHP(int[][] d) {"),
            ("Dart", "int calculateMinimumHP(List<List<int>> d) {"),
            ("Go", "func calculateMinimumHP(d [][]int) int {"),
            ("Java", "public int calculateMinimumHP(int d[][]) {"),
            ("JavaScript", "const calculateMinimumHP = (d) => {"),
            ("Kotlin", "fun calculateMinimumHP(d: Array<IntArray>) {"),
            ("PHP", "function calculateMinimumHP($dungeon) {"),
            ("Python", "def calculateMinimumHP(self, d):"),
            ("Ruby", "def calculate_minimum_hp(d)"),
            ("Rust", "pub fn calculate_minimum_hp(d: Vec<Vec<i32>>) {"),
            ("Scala", "def calculateMinimumHP(d: Array[Array[Int]]) = {"),
            ("Swift", "func calculateMinimumHP(_ d: [[Int]]) -> Int {"),
            ("TypeScript", "function calculateMinimumHP(d: number[][]) {"),
        ];
        for (language, source) in declarations {
            assert_eq!(other_language(source, "Lisp"), Some(language), "{source}");
            assert_eq!(other_language(source, language), None, "{source}");
        }
    }

    #[test]
    fn comments_strings_and_calls_say_nothing() {
        let java = "public int calculateMinimumHP(int[][] d) {";
        for source in [
            format!("# {java}"),
            format!("'''\n{java}\n'''"),
            format!("/* it's\n{java} */"),
            format!("{java}\ndef calculateMinimumHP(self, d):"),
            "const answer = calculateMinimumHP(d)".to_owned(),
        ] {
            assert_eq!(other_language(&source, "Python"), None, "{source}");
        }
    }
}
