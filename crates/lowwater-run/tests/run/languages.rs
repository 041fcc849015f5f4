//! Files as people save them are built as the judge would, or refused with the true cause.

use lowwater_tutor::judge::{BuildError, Cause, Verdict, submitted_part};
use lowwater_tutor::lesson::Language;

use crate::{check_text, example};

/// The verdict, or why there is none. `None` if the language is not installed.
fn check(extension: &str, source: impl AsRef<[u8]>) -> Option<Result<Verdict, String>> {
    let result = check_text(extension, source)?;
    Some(
        result
            .map(|report| report.verdict())
            .map_err(|error| error.text(Language::English)),
    )
}

fn assert_accepted(extension: &str, source: impl AsRef<[u8]>) {
    if let Some(result) = check(extension, source) {
        assert_eq!(result, Ok(Verdict::Accepted), "{extension}");
    }
}

fn assert_refused(extension: &str, source: &str, words: &str) {
    if let Some(result) = check(extension, source) {
        assert!(
            result.as_ref().is_err_and(|text| text.contains(words)),
            "no {words:?} in {result:?}"
        );
    }
}

#[test]
fn only_what_lies_between_the_markers_counts() {
    for extension in ["c", "java", "py", "js", "rs", "go"] {
        let file = format!(
            "\u{feff}not code\n// @lc code=start\n{}// @lc code=end\nnor this",
            example(extension)
        );
        assert_accepted(extension, file.replace('\n', "\r\n"));
    }
    assert_refused(
        "py",
        "?\n# @lc code=start\nx = 1\ny = (\n# @lc code=end\ncalculateMinimumHP",
        "line 4",
    );
    assert_eq!(
        submitted_part("a\n// @lc code=start\nb"),
        "a\n// @lc code=start\nb\n"
    );
    let utf16: Vec<u8> = format!("\u{feff}{}", example("py"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_accepted("py", utf16);
}

#[test]
fn a_solution_is_decoded_as_any_text_is() {
    let utf16: Vec<u8> = format!("\u{feff}{}", example("py"))
        .encode_utf16()
        .flat_map(u16::to_be_bytes)
        .collect();
    assert_accepted("py", utf16);
    // "From the goal back to the start", in GBK.
    let words = b"\xb4\xd3\xd6\xd5\xb5\xe3\xb5\xb9\xcd\xc6\xb5\xbd\xc6\xf0\xb5\xe3";
    let right = example("py");
    let declared = [
        b"# -*- coding: gbk -*-\nassert len('",
        &words[..],
        b"') == 8\n",
        right.as_bytes(),
    ];
    assert_accepted("py", declared.concat());
}

#[test]
fn what_the_judge_supplies_is_supplied() {
    let go = example("go")
        .replace("package main", "package dp")
        .replace("import \"math\"", "");
    assert_accepted(
        "go",
        go + "var os = sort.Ints\nfunc main() { fmt.Println(os) }",
    );
    assert_accepted(
        "c",
        example("c").replace("before < 1 ? 1 : before", "MAX(before, 1)"),
    );
    assert_accepted(
        "c",
        example("c") + "int MAX(int a, int b) { return a; }\nint main() {}",
    );
    assert_accepted(
        "cpp",
        example("cpp") + "ofstream f; mt19937 r; int defined = ONLINE_JUDGE;",
    );
    assert_accepted(
        "py",
        example("py") + "text = json.dumps([mean([1]), inf, StringIO.__name__])",
    );
}

#[test]
fn a_function_needs_its_name_and_its_class() {
    for (extension, source) in [
        ("py", "def calculateMinimumHP(self, dungeon):\n    return 1"),
        (
            "py",
            "    def calculateMinimumHP(self, dungeon):\n        return 1",
        ),
        (
            "cpp",
            "int calculateMinimumHP(vector<vector<int>>& dungeon) { return 1; }",
        ),
        (
            "java",
            "public int calculateMinimumHP(int[][] dungeon) { return 1; }",
        ),
        (
            "rs",
            "pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 { 1 }",
        ),
    ] {
        assert_refused(extension, source, "is not inside");
    }
    for extension in ["c", "java", "py", "js", "go"] {
        assert_refused(
            extension,
            &example(extension).replace("calculateMinimumHP", "solve"),
            "has no function",
        );
    }
}

#[test]
fn a_refusal_gives_the_true_cause() {
    for (extension, last) in [
        ("java", "return need[0][0];"),
        ("go", "return need[0][0]"),
        ("rs", "need[0][0]"),
    ] {
        assert_refused(
            extension,
            &example(extension).replace(last, ""),
            "ends without a return",
        );
    }
    assert_refused(
        "py",
        "class Solution:\n    def calculateMinimumHP(self, dungeon):\n",
        "ends without a return",
    );
    assert_refused(
        "py",
        &example("py").replace("return need", "print need"),
        "Python 2",
    );
}

/// Whether these are accepted depends on the machine, but they are never the solution's fault.
#[test]
fn what_this_machine_lacks_is_not_a_crash() {
    for (extension, source, words) in [
        (
            "js",
            example("js").replace("Math.max(1,", "_.identity(Math.max)(1,"),
            "the judge has lodash",
        ),
        (
            "py",
            example("py").replace("return need", "SortedList(); return need"),
            "the judge has sortedcontainers",
        ),
        (
            "c",
            example("c") + "struct item { UT_hash_handle hh; };",
            "the judge has uthash",
        ),
        (
            "cpp",
            example("cpp") + "auto f = [](this auto&& self) { return 1; };",
            "newer version of C++",
        ),
        (
            "go",
            example("go") + "var one = max(1, 0)",
            "newer version of Go",
        ),
    ] {
        match check(extension, source) {
            Some(Err(text)) => assert!(text.contains(words), "{text}"),
            Some(Ok(verdict)) => assert_eq!(verdict, Verdict::Accepted, "{extension}"),
            None => {}
        }
    }
}

#[test]
fn exceptions_and_answers_have_causes_without_a_process() {
    assert_eq!(
        Cause::of_exception("NameError", "name 'dp' is not defined"),
        Some(Cause::UndefinedName("dp".into()))
    );
    assert_eq!(
        Cause::of_exception("RangeError", "Maximum call stack size exceeded"),
        Some(Cause::StackOverflow)
    );
    assert_eq!(Cause::of_exception("ValueError", "no"), None);
    assert_eq!(
        ["2.5", "inf", "'None'"].map(Cause::of_answer),
        [Some(Cause::Fraction), None, None]
    );
    assert!(BuildError::of_exception("ReferenceError", "_ is not defined").is_some());
    assert!(BuildError::of_exception("NameError", "name '_' is not defined").is_none());
}
