//! What is observed of a reference solution with one fault, in each language that is installed.

use std::path::Path;
use std::time::Duration;

use lowwater_tutor::Puzzle;
use lowwater_tutor::judge::{
    Cause, Judge, Judging, Observation, Obstacle, Reply, RunError, Runner,
};

use crate::{Check, Submission};

/// Its run on a grid whose answer is 4. `None` if the language is not installed, outside CI.
fn observe(extension: &str, source: &str, judge: Judge) -> Option<Observation> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(format!("mine.{extension}"));
    std::fs::write(&path, source).unwrap();
    let mut judging = Judging::new(judge);
    judging.time_limit = Duration::from_secs(10);
    match Check::new(judging).build(&Submission::File(path)) {
        Err(RunError::Build(error))
            if matches!(error.obstacle(), Obstacle::NotInstalled { .. })
                && std::env::var_os("CI").is_none() =>
        {
            None
        }
        program => Some(
            program
                .unwrap()
                .observe(&Puzzle::new(vec![vec![0, -3], vec![-5, 0]]).unwrap())
                .unwrap(),
        ),
    }
}

/// The reference solution with `last` in place of its last statement, and that statement's line.
fn ending_in(extension: &str, last: &str) -> (String, usize) {
    let examples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/solutions");
    let source = std::fs::read_to_string(examples.join(format!("need.{extension}"))).unwrap();
    let at = source
        .rfind("return need[0]")
        .or(source.rfind("need[0][0]"))
        .unwrap();
    let end = at + source[at..].find('\n').unwrap();
    (
        format!("{}{last}{}", &source[..at], &source[end..]),
        source[..at].lines().count(),
    )
}

#[test]
fn a_crash_has_its_line_its_cause_and_the_prints_before_it() {
    use Cause::{IndexOutOfBounds, MissingValue, OutOfMemory, SignedOverflow};
    for (extension, last, cause) in [
        (
            "c",
            r#"printf("a"); fputs("b", stderr); return dungeon[0][cols];"#,
            IndexOutOfBounds,
        ),
        (
            "c",
            r#"printf("ab"); return need[cols] + cols;"#,
            SignedOverflow,
        ),
        (
            "c",
            r#"printf("ab"); char *volatile p = malloc(3ul << 30); return p[0];"#,
            OutOfMemory,
        ),
        (
            "cpp",
            r#"cout << "a"; cerr << "b"; return dungeon[0][cols];"#,
            IndexOutOfBounds,
        ),
        (
            "cpp",
            r#"cout << "ab"; return dungeon.at(rows)[0];"#,
            IndexOutOfBounds,
        ),
        (
            "cpp",
            r#"cout << "ab"; need.emplace_back(); return need.back()[0];"#,
            MissingValue,
        ),
        (
            "java",
            r#"System.out.print("a"); System.err.print("b"); return need[9][0];"#,
            IndexOutOfBounds,
        ),
        (
            "py",
            r#"print("a", end=""); stderr.write("b"); return need[9]"#,
            IndexOutOfBounds,
        ),
        (
            "js",
            r#"process.stdout.write("ab"); return need[9][0];"#,
            MissingValue,
        ),
        ("rs", r#"println!("ab"); need[9][0]"#, IndexOutOfBounds),
        (
            "go",
            r#"fmt.Print("a"); println("b"); return need[9][0]"#,
            IndexOutOfBounds,
        ),
    ] {
        let (source, line) = ending_in(extension, last);
        let Some(seen) = observe(extension, &source, Judge::LeetCode) else {
            continue;
        };
        assert_eq!(
            (seen.output.trim(), seen.line, &seen.cause),
            ("ab", Some(line), &Some(cause)),
            "{last}: {seen:?}"
        );
    }
}

#[test]
fn a_missing_return_is_named() {
    for (extension, cause) in [
        ("c", Cause::MissingReturn),
        ("cpp", Cause::MissingReturn),
        ("py", Cause::NothingReturned),
        ("js", Cause::NothingReturned),
    ] {
        let Some(seen) = observe(extension, &ending_in(extension, "").0, Judge::LeetCode) else {
            continue;
        };
        assert_eq!(seen.cause, Some(cause), "{extension}: {seen:?}");
        assert_ne!(seen.reply, Reply::Timeout);
    }
    let empty = "struct Solution { int minPoints(int m, int n, vector<vector<int>> points) {} };";
    if let Some(seen) = observe("cpp", empty, Judge::Gfg) {
        assert_eq!(
            (seen.cause, seen.line),
            (Some(Cause::MissingReturn), Some(1))
        );
    }
}

#[test]
fn python_2_is_blamed_only_when_its_division_mends_the_answer() {
    for (last, cause) in [
        (
            "return (2 * need[0][0] + 1) / 2",
            Some(Cause::Python2Division),
        ),
        (
            "x = 1; x /= 2; return need[x][0]",
            Some(Cause::Python2Division),
        ),
        ("return need[0][0] / 3", Some(Cause::Fraction)),
        ("return need[0][0] / 2", None),
    ] {
        let Some(seen) = observe("py", &ending_in("py", last).0, Judge::LeetCode) else {
            return;
        };
        assert_eq!(seen.cause, cause, "{last}");
    }
}

#[test]
fn whole_programs_are_observed_without_their_answers() {
    if let Some(seen) = observe(
        "go",
        "package main\nimport \"fmt\"\nfunc main() { fmt.Println(\"t\\n4\") }",
        Judge::Spoj,
    ) {
        assert_eq!(
            (seen.reply, seen.output.as_str()),
            (Reply::Number(4), "t\n")
        );
    }
    if let Some(seen) = observe(
        "c",
        "int a[2];\nint main(int n, char **v) {\nreturn a[n << 28]; }",
        Judge::Spoj,
    ) {
        assert_eq!(
            (seen.cause, seen.line),
            (Some(Cause::IndexOutOfBounds), Some(3))
        );
    }
}

#[test]
fn endless_printing_is_cut_and_endless_recursion_is_named() {
    if let Some(seen) = observe(
        "py",
        &ending_in("py", "print('é' * 10**6); return 4").0,
        Judge::LeetCode,
    ) {
        assert_eq!(
            (seen.reply, seen.output.len()),
            (Reply::Number(4), Observation::MAX_OUTPUT)
        );
    }
    for (extension, last) in [
        ("go", "return 1 + calculateMinimumHP(dungeon)"),
        (
            "c",
            "return calculateMinimumHP(dungeon, dungeonSize, dungeonColSize) + need[0];",
        ),
    ] {
        let Some(seen) = observe(extension, &ending_in(extension, last).0, Judge::LeetCode) else {
            continue;
        };
        assert_eq!(seen.cause, Some(Cause::StackOverflow), "{seen:?}");
    }
}
