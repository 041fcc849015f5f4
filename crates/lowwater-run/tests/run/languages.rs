//! Files as people save them are built as the judge would, or refused with the true cause.

use lowwater_tutor::judge::{BuildError, Cause, Caveat, Judge, Verdict, submitted_part};
use lowwater_tutor::lesson::Language;

use crate::{check_text, check_with, example, patient, small_grid};

/// The verdict, or why there is none. `None` if the language is not installed.
fn check(extension: &str, source: impl AsRef<[u8]>) -> Option<Result<Verdict, String>> {
    let result = check_text(extension, source)?;
    Some(
        result
            .map(|report| report.verdict())
            .map_err(|error| error.text(Language::English)),
    )
}

#[track_caller]
fn assert_accepted(extension: &str, source: impl AsRef<[u8]>) {
    assert_accepted_with(extension, source, None);
}

#[track_caller]
fn assert_accepted_with(extension: &str, source: impl AsRef<[u8]>, failed_test: Option<usize>) {
    if let Some(result) = check_text(extension, source) {
        let report = result.unwrap();
        assert_eq!(report.verdict(), Verdict::Accepted, "{report:?}");
        let line = report.caveats.iter().find_map(|caveat| match caveat {
            Caveat::OwnTestFails { line } => Some(*line),
            _ => None,
        });
        assert_eq!(line, failed_test);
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
    for (start, end) in [
        ("@lc code=start", "@lc code=end"),
        (
            "leetcode submit region begin(Prohibit modification and deletion)",
            "leetcode submit region end",
        ),
    ] {
        let file = format!(
            "\u{feff}not code\n# {start}\n{}# {end}\nnor this",
            example("py")
        );
        assert_accepted("py", file.replace('\n', "\r\n"));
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
}

#[test]
fn a_solution_is_decoded_as_any_text_is() {
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let text = format!("\u{feff}{}", example("py"));
        assert_accepted(
            "py",
            text.encode_utf16().flat_map(to_bytes).collect::<Vec<u8>>(),
        );
    }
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
    let go = example("go").replace("package main", "package dp").replace(
        "import \"math\"",
        "import \"log\"\nimport (\n\tr \"errors\"\n\t\"bytes\"\n)",
    );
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
        example("py")
            + "text = json.dumps([mean([1]), inf, StringIO.__name__, array.array('i').typecode])",
    );
}

#[test]
fn c_is_gnu11() {
    assert_accepted(
        "c",
        example("c") + "_Static_assert(__STDC_VERSION__ == 201112L, \"\"); typeof(1) one;",
    );
}

#[test]
fn real_files_are_untidy() {
    let inner = example("java").replace("return need", "System.out.println(rows); return need");
    assert_accepted(
        "java",
        format!(
            "package a.b;\npublic class Outer {{\npublic static void main(String[] a) {{}}\n{inner}}}"
        ),
    );
    assert_accepted(
        "rs",
        format!(
            "#![allow(unused)]\nstruct Solution;\n{}fn main() {{}}",
            example("rs")
        ),
    );
}

#[test]
fn a_failing_test_at_the_top_level_is_reported_and_passed_over() {
    let python = example("py");
    let after_python = Some(python.lines().count() + 1);
    for test in [
        "assert Solution().calculateMinimumHP([[0]]) == 2",
        "for grid in [[]]: Solution().calculateMinimumHP(grid)",
        "sys.exit(1)",
    ] {
        assert_accepted_with("py", format!("{python}{test}\n"), after_python);
    }
    assert_accepted_with("py", format!("assert 1 == 2\n{python}"), Some(1));
    assert_accepted(
        "py",
        format!("'Notes.'\nfrom __future__ import annotations\n{python}sys.exit()"),
    );
    assert_refused("py", &format!("INF = flaot('inf')\n{python}"), "flaot");

    let javascript = example("js");
    let after_javascript = Some(javascript.lines().count() + 1);
    for test in [
        "require('assert').equal(calculateMinimumHP([[0]]), 2);",
        "process.exit(1);",
    ] {
        assert_accepted_with("js", format!("{javascript}{test}\n"), after_javascript);
    }
    assert_refused(
        "js",
        &format!("const INF = Infinty;\n{javascript}"),
        "Infinty",
    );
}

#[test]
fn the_gfg_form_takes_the_grid_first_or_last() {
    let in_class = |parameters: &str| {
        let method =
            format!("minPoints({parameters}) {{ return m + n == 4 && calculateMinimumHP(arr); }}");
        format!("{}class Solution {{ {method} }}", example("js"))
    };
    for (extension, source) in [
        ("js", in_class("m, n, arr")),
        ("js", in_class("arr, m, n")),
        (
            "py",
            example("py").replace("calculateMinimumHP(self,", "minPoints(self, m, n,"),
        ),
        (
            "java",
            example("java").replace("calculateMinimumHP(", "minPoints(int m, int n, "),
        ),
        (
            "cpp",
            example("cpp").replace(
                "calculateMinimumHP(vector<vector<int>>& dungeon",
                "minPoints(vector<vector<int>> dungeon, int m, int n",
            ),
        ),
    ] {
        if let Some(result) =
            check_with(patient(Judge::Gfg, Some(&small_grid())), extension, &source)
        {
            assert_eq!(result.unwrap().verdict(), Verdict::Accepted, "{source}");
        }
    }
}

/// Which of the two holds depends on the machine.
#[test]
fn python_2_runs_under_python_2_or_is_named() {
    let source = "class Solution(object):\n  def calculateMinimumHP(self, d):\n    print '\u{e9}', d\n    return 9 / 2";
    let version = std::process::Command::new("python2").arg("-V").output();
    if version.is_ok_and(|version| version.status.success()) {
        if let Some(result) = check_text("py", source) {
            let report = result.unwrap();
            assert_eq!(report.verdict(), Verdict::Accepted, "{report:?}");
            assert!(report.caveats.contains(&Caveat::Python2));
        }
    } else {
        assert_refused("py", source, "Python 2's print");
    }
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
        "is still empty",
    );
    assert_refused("py", "\n", "the file is empty");
    assert_refused(
        "c",
        &example("c").replace("return need", "return neat"),
        "mine.c:13:",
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
            "js",
            example("js").replace("return need", "new Deque(); return need"),
            "the judge has @datastructures-js/deque",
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
