//! What is observed of a reference solution with one fault, in each language that is installed.

use std::path::Path;
use std::time::Duration;

use lowwater_tutor::Puzzle;
use lowwater_tutor::judge::{
    Cause, Judge, Judging, Observation, Obstacle, Reply, RunError, Runner,
};

use crate::program::Program;
use crate::{Check, Submission};

/// `None` if the language is not installed, outside CI.
fn build(extension: &str, source: &str, judge: Judge) -> Option<Program<'static>> {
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
        program => Some(program.unwrap()),
    }
}

/// Its answer is 4 if `first` is 0.
fn grid(first: i64) -> Puzzle {
    Puzzle::new(vec![vec![first, -3], vec![-5, 0]]).unwrap()
}

fn observe(extension: &str, source: &str, judge: Judge) -> Option<Observation> {
    Some(build(extension, source, judge)?.observe(&grid(0)).unwrap())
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

/// Compiling is slow, so one solution has all the faults, and the grid's first cell chooses one.
/// Each prints "ab" first. With no fault it ends in `last`.
fn assert_crashes(
    extension: &str,
    faults: &[(&str, Cause)],
    last: &str,
) -> Option<Program<'static>> {
    let mut ending = String::new();
    for (index, (fault, _)) in faults.iter().enumerate() {
        let is_chosen = format!("dungeon[0][0] == {}", index + 1);
        ending += &match extension {
            "py" => format!("if {is_chosen}: {fault}\n        "),
            _ => format!("if ({is_chosen}) {{ {fault} }}\n"),
        };
    }
    let (source, first_line) = ending_in(extension, &(ending + last));
    let program = build(extension, &source, Judge::LeetCode)?;
    for (index, (fault, cause)) in faults.iter().enumerate() {
        let seen = program.observe(&grid(index as i64 + 1)).unwrap();
        assert_eq!(seen.cause.as_ref(), Some(cause), "{fault}: {seen:?}");
        if *cause != Cause::StackOverflow {
            assert_eq!(seen.output.trim(), "ab", "{fault}");
            assert_eq!(seen.line, Some(first_line + index), "{fault}");
        }
    }
    Some(program)
}

/// As [`assert_crashes`], in a language that lets a function end without a return.
fn assert_crashes_and_no_return(extension: &str, faults: &[(&str, Cause)], no_return: Cause) {
    if let Some(program) = assert_crashes(extension, faults, "") {
        let seen = program.observe(&grid(0)).unwrap();
        assert_eq!(seen.cause, Some(no_return), "{seen:?}");
        assert_ne!(seen.reply, Reply::Timeout);
    }
}

#[test]
fn faults_in_c() {
    let faults = [
        (
            r#"printf("a"); fputs("b", stderr); return dungeon[0][cols];"#,
            Cause::IndexOutOfBounds,
        ),
        (
            r#"printf("ab"); return need[cols] + cols;"#,
            Cause::SignedOverflow,
        ),
        (
            r#"printf("ab"); char *volatile p = malloc(3ul << 30); return p[0];"#,
            Cause::OutOfMemory,
        ),
        (
            "return calculateMinimumHP(dungeon, dungeonSize, dungeonColSize) + need[0];",
            Cause::StackOverflow,
        ),
    ];
    assert_crashes_and_no_return("c", &faults, Cause::MissingReturn);
}

#[test]
fn faults_in_cpp() {
    let faults = [
        (
            r#"cout << "a"; cerr << "b"; return dungeon[0][cols];"#,
            Cause::IndexOutOfBounds,
        ),
        (
            r#"cout << "ab"; return dungeon.at(rows)[0];"#,
            Cause::IndexOutOfBounds,
        ),
        (
            r#"cout << "ab"; need.emplace_back(); return need.back()[0];"#,
            Cause::MissingValue,
        ),
    ];
    assert_crashes_and_no_return("cpp", &faults, Cause::MissingReturn);
}

#[test]
fn faults_in_python_and_javascript() {
    let fault = r#"print("a", end=""); stderr.write("b"); return need[9]"#;
    assert_crashes_and_no_return(
        "py",
        &[(fault, Cause::IndexOutOfBounds)],
        Cause::NothingReturned,
    );
    let fault = r#"process.stdout.write("ab"); return need[9][0];"#;
    assert_crashes_and_no_return(
        "js",
        &[(fault, Cause::MissingValue)],
        Cause::NothingReturned,
    );
}

#[test]
fn faults_in_java_rust_and_go() {
    let fault = r#"System.out.print("a"); System.err.print("b"); return need[9][0];"#;
    assert_crashes("java", &[(fault, Cause::IndexOutOfBounds)], "return 0;");
    let fault = r#"println!("ab"); return need[9][0];"#;
    assert_crashes("rs", &[(fault, Cause::IndexOutOfBounds)], "0");
    let faults = [
        (
            r#"fmt.Print("a"); println("b"); return need[9][0]"#,
            Cause::IndexOutOfBounds,
        ),
        (
            "return 1 + calculateMinimumHP(dungeon)",
            Cause::StackOverflow,
        ),
    ];
    assert_crashes("go", &faults, "return 0");
}

#[test]
fn a_missing_return_is_named_under_a_judge_without_sanitizers() {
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
fn endless_printing_is_cut() {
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
}
