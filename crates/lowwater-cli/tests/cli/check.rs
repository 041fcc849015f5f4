//! `check`, on the reference solutions and on solutions with one fault each.

use serde_json::{Value, json};

use crate::{Desk, PYTHON, finish, has, repository};

/// Going forward fails on this grid.
const CLASSIC: &str = "--grid [[1,-3,3],[0,-2,0],[-3,-3,-3]]";

fn example(name: &str) -> String {
    std::fs::read_to_string(repository().join("examples/solutions").join(name)).unwrap()
}

fn check(name: &str, source: &str, flags: &str) -> Value {
    let desk = Desk::new();
    let ran = desk.write(name, source).run(&format!(
        "check {} --json {flags}",
        shlex::try_quote(name).unwrap()
    ));
    assert_eq!(desk.files(), [name], "something was left behind");
    assert_eq!(ran.code == Some(0), ran.json()["verdict"] == "accepted");
    ran.json()
}

/// `need.py`, with `old` replaced by `new`.
fn python_with(old: &str, new: &str) -> String {
    assert!(example("need.py").contains(old));
    example("need.py").replace(old, new)
}

/// The right examples in the other languages are checked with the lesson's listings, in `lowwater-run`.
#[test]
fn the_right_examples_are_accepted() {
    for (program, extension) in [("gcc", "c"), ("node", "js"), ("rustc", "rs")] {
        if has(program) {
            let source = example(&format!("need.{extension}"));
            let result = check(&format!("it's a $name.{extension}"), &source, "");
            assert_eq!(result["verdict"], "accepted", "{extension}");
        }
    }
}

#[test]
fn the_forward_examples_are_named() {
    for (program, name, flags) in [
        ("g++", "forward.cpp", CLASSIC),
        ("javac", "forward.java", CLASSIC),
        (PYTHON, "forward.py", ""),
    ] {
        if has(program) {
            assert_eq!(
                check(name, &example(name), flags)["mistake"],
                "forward-one-state",
                "{name}"
            );
        }
    }
}

#[test]
fn a_class_gets_a_line_for_each_file() {
    if !has(PYTHON) {
        return;
    }
    let desk = Desk::new();
    desk.write("a.py", example("need.py"))
        .write("b.py", "def (")
        .write("c.py", example("forward.py"));
    let ran = desk.run(&format!("check a.py b.py c.py --json {CLASSIC}"));
    let lines = ran
        .out
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap());
    assert_eq!(
        (
            ran.code,
            lines
                .map(|line| json!([line["file"], line["verdict"]]))
                .collect()
        ),
        (
            Some(1),
            json!([
                ["a.py", "accepted"],
                ["b.py", "unbuildable"],
                ["c.py", "wrong-answer"]
            ])
        )
    );
    desk.write(
        "d.py",
        python_with("return need[0][0]", "return need[0][0] + 1"),
    );
    let text = desk
        .run(&format!("check b.py d.py --threads 1 {CLASSIC}"))
        .out;
    let lines: Vec<_> = text.lines().collect();
    assert!(lines[0].starts_with("b.py  unbuildable   "), "{text}");
    let by_path = desk
        .run(&format!("check ./b.py a.py --threads 1 {CLASSIC}"))
        .out;
    assert!(by_path.starts_with(&format!("./{}", lines[0])), "{by_path}");
    assert_eq!(
        lines[1..4],
        [
            "d.py  wrong-answer  It always answers one too many",
            "",
            "0 of 2 accepted"
        ]
    );
}

#[test]
fn a_folder_gets_totals_a_spreadsheet_and_feedback() {
    if !has(PYTHON) {
        return;
    }
    let desk = Desk::new();
    for folder in ["class/ann", "class/bo", "class/__MACOSX"] {
        std::fs::create_dir_all(desk.path(folder)).unwrap();
        desk.write(&format!("{folder}/main.py"), example("forward.py"));
    }
    desk.write("class/=1+1.py", example("need.py"))
        .write("class/notes.pdf", "");
    let ran = finish(
        desk.command(&format!(
            "check . --csv ../marks.csv --feedback ../out {CLASSIC}"
        ))
        .current_dir(desk.path("class")),
        "",
    );
    assert_eq!(ran.code, Some(1));
    assert!(
        ran.out
            .contains("1 of 3 accepted\n  2  wrong-answer  forward-one-state\n"),
        "{}",
        ran.out
    );
    assert!(ran.err.contains("notes.pdf"), "{}", ran.err);
    let marks = desk.read("marks.csv");
    assert_eq!(marks.lines().count(), 5);
    assert!(marks.contains("notes.pdf,skipped,"), "{marks}");
    assert!(
        marks
            .lines()
            .nth(3)
            .unwrap()
            .contains("main.py,wrong-answer,forward-one-state,"),
        "{marks}"
    );
    assert_eq!(
        desk.read("out/ann/main.py.txt"),
        desk.run(&format!("check class/ann/main.py {CLASSIC}")).out
    );

    finish(
        desk.command(&format!(
            "check =1+1.py --csv ../one.csv --lang zh {CLASSIC}"
        ))
        .current_dir(desk.path("class")),
        "",
    );
    assert!(desk.read("one.csv").contains("\n'=1+1.py,accepted,"));
    desk.run("check class --csv class/bo/main.py")
        .refuses("would be overwritten");
    desk.write("g.csv", "-1\n")
        .run("check class --grid g.csv --csv g.csv")
        .refuses("would be overwritten");
    desk.run("check --csv class/ann/main.py class/bo/main.py")
        .refuses("would be overwritten");
    assert_eq!(desk.read("class/ann/main.py"), example("forward.py"));
    desk.write("out/main.py.txt", "-1\n");
    desk.run("check class/bo/main.py --grid out/main.py.txt --feedback out")
        .refuses("would be overwritten");
    desk.run("check class --csv nowhere/marks.csv")
        .refuses("does not exist");
    desk.run("check out").refuses("holds no solution");
}

#[test]
fn a_grid_of_ones_own_is_tried_alone() {
    if !has(PYTHON) {
        return;
    }
    let wrong = check(
        "s.py",
        &example("forward.py"),
        &format!("--seed 5 {CLASSIC}"),
    );
    assert_eq!(
        (&wrong["got"], &wrong["expected"], &wrong["grid"][0]),
        (&json!(5), &json!(3), &json!([1, -3, 3]))
    );
    let lucky = check("s.py", &example("forward.py"), "--grid [[1,-3]]");
    assert_eq!(
        (&lucky["verdict"], &lucky["passed"]),
        (&json!("accepted"), &json!(1))
    );
    Desk::new()
        .write("s.py", "")
        .run("check s.py --grid [[0.5]]")
        .refuses("whole numbers");
}

#[test]
fn crashes_time_outs_and_kept_state() {
    if !has(PYTHON) {
        return;
    }
    let crash = check(
        "s.py",
        &python_with("return need[0][0]", "return [need[0][0]][rows // 5]"),
        "",
    );
    assert_eq!(
        (&crash["verdict"], &crash["grid"]),
        (&json!("crash"), &json!([[0], [0], [0], [0], [0]]))
    );
    assert!(
        crash["message"]
            .as_str()
            .unwrap()
            .contains("\"s.py\", line 12")
    );
    let hog = check(
        "s.py",
        &python_with("return need[0][0]", "return len(bytearray(3 << 30))"),
        CLASSIC,
    );
    assert!(hog["message"].as_str().unwrap().contains("MemoryError"));
    let slow = check(
        "s.py",
        &python_with(
            "return need[0][0]",
            "while rows > 2: print(1)\n        return need[0][0]",
        ),
        &format!("--time-limit 0.2 {CLASSIC}"),
    );
    assert_eq!(slow["verdict"], "timeout");
    let stateful = check(
        "s.py",
        &("seen = []\n".to_owned()
            + &python_with(
                "return need[0][0]",
                "seen.append(need[0][0]); return max(seen)",
            )),
        "",
    );
    assert_eq!(
        (
            &stateful["verdict"],
            stateful["after"].as_array().unwrap().len()
        ),
        (&json!("wrong-answer"), 1)
    );
}

#[test]
fn whole_programs() {
    let desk = Desk::new();
    assert_eq!(
        desk.run(&format!("check --json --run '{} solve -q'", crate::BINARY))
            .json()["verdict"],
        "accepted"
    );
    let wrong = desk
        .run(&format!(
            "check --json --judge spoj --run '{} solve -q --floor 0'",
            crate::BINARY
        ))
        .json();
    assert_eq!(
        (&wrong["grid"], &wrong["mistake"]),
        (&json!([[0, 0], [0, 0]]), &json!("zero-survives"))
    );
    if has(PYTHON) {
        let main = "for _ in range(int(input())):\n    grid = [[*map(int, input().split())] for _ in range(int(input().split()[0]))]\n    print('debug', grid[0][0])\n    print(Solution().calculateMinimumHP(grid))\n";
        assert_eq!(
            check(
                "s.py",
                &(example("forward.py") + main),
                "--judge spoj --grid [[0,-1,2,-1,-9],[0,0,0,-2,0]]"
            )["mistake"],
            "forward-one-state"
        );
    }
}

#[test]
fn what_cannot_be_built_is_refused() {
    let desk = Desk::new();
    desk.write("s.java", "").write("s.cob", "");
    finish(desk.command("check s.java").env("PATH", ""), "").refuses("install a JDK");
    desk.run("check s.cob").refuses("--run");
    desk.run("check --run no-such-program")
        .refuses("was not found");
    if has(PYTHON) {
        desk.write("s.py", "x = 1")
            .run("check s.py")
            .refuses("calculateMinimumHP");
    }
}
