//! `check`, on the reference solutions and on solutions with one fault each.

use serde_json::{Value, json};

use crate::{Desk, PYTHON, finish, has, repository};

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

#[test]
fn the_reference_solutions() {
    for (program, extension, all_three) in [
        ("gcc", "c", false),
        ("g++", "cpp", true),
        ("javac", "java", true),
        (PYTHON, "py", true),
        ("node", "js", false),
        ("rustc", "rs", false),
    ] {
        for method in ["need", "lowest", "forward"]
            .into_iter()
            .take(if all_three { 3 } else { 1 })
            .filter(|_| has(program))
        {
            let result = check(
                &format!("it's a $name.{extension}"),
                &example(&format!("{method}.{extension}")),
                "",
            );
            let expected = if method == "forward" {
                ("wrong-answer", json!("forward-one-state"))
            } else {
                ("accepted", json!(null))
            };
            assert_eq!(
                (
                    result["verdict"].as_str().unwrap(),
                    result["mistake"].clone()
                ),
                expected,
                "{method}.{extension}"
            );
        }
    }
}

#[test]
fn mistakes_are_named_only_when_they_match() {
    if !has(PYTHON) {
        return;
    }
    for (old, new, mistake, most_cells) in [
        ("10**18", "9999", json!("small-infinity"), 11),
        (
            "return need[0][0]",
            "return min(need[0][0], 2000)",
            json!("small-infinity"),
            2,
        ),
        (
            "return need[0][0]",
            "return (need[0][0] + 32768) % 65536 - 32768",
            json!("small-infinity"),
            33,
        ),
        (
            "return need[0][0]",
            "return need[0][0] - 1",
            json!("zero-survives"),
            1,
        ),
        (
            "rows, cols = ",
            "dungeon[-1][-1] = 0; rows, cols = ",
            json!("ignores-last-cell"),
            1,
        ),
        (
            "- dungeon[r][c]",
            "- dungeon[r][c] + (r + c < rows + cols - 2)",
            json!("one-per-step"),
            2,
        ),
        (
            "return need[0][0]",
            "return need[0][0] + (cols == 7)",
            json!(null),
            7,
        ),
        (
            "- dungeon[r][c]",
            "- max(dungeon[r][c], -500)",
            json!(null),
            1,
        ),
        (
            "return need[0][0]",
            "return need[0][0] - 1 - (rows > 1)",
            json!(null),
            1,
        ),
        ("return need[0][0]", "return None", json!(null), 1),
    ] {
        let result = check("s.py", &python_with(old, new), "");
        let cells: usize = result["grid"]
            .as_array()
            .unwrap()
            .iter()
            .map(|row| row.as_array().unwrap().len())
            .sum();
        assert_eq!(
            (&result["verdict"], &result["mistake"], cells),
            (&json!("wrong-answer"), &mistake, most_cells),
            "{new}"
        );
    }
}

#[test]
fn small_bugs_get_a_hint_and_no_name() {
    if !has(PYTHON) {
        return;
    }
    for (old, new, words) in [
        ("- dungeon[r][c]", "+ dungeon[r][c]", Some("adds the gain")),
        ("10**18", "0", Some("outside the grid")),
        ("max(1,", "max(0,", Some("clamps at 0")),
        (
            "return need[0][0]",
            "return need[0][0] + 1",
            Some("one too many"),
        ),
        ("return need[0][0]", "pass", Some("Nothing was returned")),
        ("return need[0][0]", "return need[0][0] + (rows < 3)", None),
    ] {
        let result = check("s.py", &python_with(old, new), "");
        assert!(result["mistake"].is_null(), "{new}");
        assert_eq!(
            result["hint"]
                .as_str()
                .map(|hint| words.is_some_and(|words| hint.contains(words))),
            words.map(|_| true),
            "{new}"
        );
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
    let ran = desk.run("check a.py b.py c.py --json");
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
    let text = desk.run("check b.py d.py --threads 1").out;
    let lines: Vec<_> = text.lines().collect();
    assert!(lines[0].starts_with("b.py  unbuildable   "), "{text}");
    let by_path = desk.run("check ./b.py d.py --threads 1").out;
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
        desk.command("check . --csv ../marks.csv --feedback ../out")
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
    assert_eq!(marks.lines().count(), 4);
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
        desk.run("check class/ann/main.py").out
    );

    finish(
        desk.command("check =1+1.py --csv ../one.csv --lang zh")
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
        "--seed 5 --grid [[1,-3,3],[0,-2,0],[-3,-3,-3]]",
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
fn a_failure_too_large_to_draw_gets_its_route_in_words() {
    if !has(PYTHON) {
        return;
    }
    let desk = Desk::new();
    let text = desk
        .write(
            "s.py",
            python_with("return need[0][0]", "return need[0][0] + (cols > 29)"),
        )
        .run("check s.py")
        .out;
    assert!(
        text.contains(
            "\nRoute: 29 steps from (0,0) to (0,29)\n  right ×29\nTightest point: 1 at (0,0)\n"
        ),
        "{text}"
    );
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
        "",
    );
    assert!(hog["message"].as_str().unwrap().contains("MemoryError"));
    let slow = check(
        "s.py",
        &python_with(
            "return need[0][0]",
            "while rows > 2: print(1)\n        return need[0][0]",
        ),
        "--time-limit 0.5",
    );
    assert_eq!(
        (&slow["verdict"], slow["grid"].as_array().unwrap().len()),
        (&json!("timeout"), 3)
    );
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
fn real_files_are_untidy() {
    if has("javac") {
        let source = example("need.java").replace(
            "class Solution {",
            "package a.b;\npublic class Solution {\n  public static void main(String[] a) {}",
        );
        assert_eq!(
            check(
                "S.java",
                &source.replace("return need", "System.out.println(rows); return need"),
                ""
            )["verdict"],
            "accepted"
        );
    }
    if has("rustc") {
        assert_eq!(
            check(
                "s.rs",
                &format!(
                    "#![allow(unused)]\nstruct Solution;\n{}fn main() {{}}",
                    example("need.rs")
                ),
                ""
            )["verdict"],
            "accepted"
        );
    }
    if has("g++") {
        Desk::new()
            .write(
                "mine.cpp",
                example("need.cpp").replace("return need", "return neat"),
            )
            .run("check mine.cpp")
            .refuses("mine.cpp:13:");
    }
}

#[test]
fn the_gfg_form_in_both_orders() {
    for (program, name, old, new) in [
        (
            "g++",
            "need.cpp",
            "calculateMinimumHP(vector<vector<int>>& dungeon",
            "minPoints(vector<vector<int>> dungeon, int m, int n",
        ),
        (
            "javac",
            "need.java",
            "calculateMinimumHP(",
            "minPoints(int m, int n, ",
        ),
        (
            PYTHON,
            "forward.py",
            "calculateMinimumHP(self,",
            "minPoints(self, m, n,",
        ),
    ] {
        if has(program) {
            let result = check(name, &example(name).replace(old, new), "--judge gfg");
            assert_eq!(
                result["verdict"],
                if name.starts_with("need") {
                    "accepted"
                } else {
                    "wrong-answer"
                },
                "{name}"
            );
        }
    }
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
            check("s.py", &(example("forward.py") + main), "--judge spoj")["mistake"],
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
