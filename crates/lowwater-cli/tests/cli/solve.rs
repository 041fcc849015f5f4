//! `solve`, `table` and `explain` on grids.

use serde_json::json;

use crate::{Desk, finish};

const DUNGEON: &str = "[[-2,-3,3],[-5,-10,1],[10,30,-5]]";

#[test]
fn a_file_an_argument_and_standard_input_agree() {
    let desk = Desk::new();
    desk.write("d.json", DUNGEON);
    for ran in [
        desk.run("solve d.json -q"),
        desk.run(&format!("solve -q '{DUNGEON}'")),
        desk.pipe(DUNGEON, "solve --quiet"),
        desk.pipe(DUNGEON, "solve - -q"),
    ] {
        assert_eq!(
            (ran.code, ran.out.as_str(), ran.err.as_str()),
            (Some(0), "7\n", "")
        );
    }
    let answer = desk.run("solve d.json --json").json();
    assert_eq!(
        answer["route"],
        json!([{ "path": [[0, 1], [0, 2], [1, 2], [2, 2]], "repeat": 1 }])
    );
    assert_eq!(answer["reserves"], json!([5, 2, 5, 6, 1]));
    assert_eq!(
        desk.run("table d.json --json").out,
        "{\"need\":[[7,5,2],[6,11,5],[1,1,6]]}\n"
    );
}

#[test]
fn decimals_are_exact_in_cells_and_in_rules() {
    let desk = Desk::new();
    assert_eq!(desk.run("solve '[[-0.1,-0.2]]' -q --floor 0").out, "0.3\n");
    assert_eq!(desk.run("solve '[[-1,-2]]' -q --floor -0.25").out, "2.75\n");
    let rounded = desk.run("solve '[[-0.0000001]]' -q");
    assert_eq!(
        (rounded.out.as_str(), rounded.err.contains("rounded down")),
        ("1.000001\n", true)
    );
    desk.run("solve '[[1]]' --cap 0.5")
        .refuses("the cap (0.5) is under the floor (1)");
}

#[test]
fn several_grids_are_all_answered_or_none() {
    let desk = Desk::new();
    let ran = desk.pipe("[[-1]]\n[[-20]]\n", "solve -q --cap 9");
    assert_eq!((ran.code, ran.out.as_str()), (Some(1), "2\nnone\n"));
    assert_eq!(
        desk.pipe("[[-1]]\n[[-20]]\n", "solve -q --pick 2").out,
        "21\n"
    );
    desk.pipe("[[-1]]\n[[-9223372036854775807]]\n", "solve -q")
        .refuses("grid 2");
    desk.pipe("[[-1]]\n[[-2]]\n", "table -o t.csv")
        .refuses("--pick");
}

#[test]
fn refusals_give_the_place_and_the_cause() {
    let desk = Desk::new();
    desk.write("bad.csv", "-1,2\n3,\x1b[2Jx\n");
    let ran = desk.run("solve bad.csv");
    ran.refuses("bad.csv:2:3");
    assert!(!ran.err.contains('\x1b'));
    desk.run("solve missing.csv")
        .refuses("cannot read missing.csv");
    desk.run("solve .").refuses("directory");
    desk.run("solve").refuses("empty");
    desk.run("solve '[[1]]' --from 3,3").refuses("off the map");
    desk.run("solve '[[1]]' --from up").refuses("ROW,COL");
    desk.run("solve '[[1]]' --to -1,0").refuses("ROW,COL");
}

#[test]
fn colour_follows_the_environment() {
    let desk = Desk::new();
    let is_coloured = |settings: &[&str]| {
        finish(
            desk.command("solve '[[1]]'")
                .env_remove("NO_COLOR")
                .envs(settings.iter().map(|name| (name, "1"))),
            "",
        )
        .out
        .contains('\x1b')
    };
    assert_eq!(
        [
            &[][..],
            &["CLICOLOR_FORCE"],
            &["CLICOLOR_FORCE", "NO_COLOR"]
        ]
        .map(is_coloured),
        [false, true, false]
    );
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = Desk::new()
        .command("generate --rows 3000 --cols 3000")
        .current_dir("/")
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn a_large_file_is_solved_without_being_held() {
    let desk = Desk::new();
    let answers = ["csv", "json", "npy"].map(|format| {
        desk.run(&format!(
            "generate --rows 700 --cols 800 --min -1000 --max 300 -o big.{format}"
        ));
        desk.run(&format!("table big.{format} --max-memory 100K"))
            .refuses("--max-memory");
        desk.run(&format!("solve big.{format} --json --max-memory 100K"))
            .json()
    });
    assert!(
        answers
            .iter()
            .all(|answer| *answer == desk.pipe(&desk.read("big.csv"), "solve --json").json())
    );
    assert!(desk.run("solve big.npy").out.lines().count() < 10);
}

#[test]
fn the_lesson_follows_the_locale_and_labels_the_wrong_method() {
    let desk = Desk::new();
    let line = format!("explain '{DUNGEON}'");
    assert!(desk.run(&line).out.contains("happens to be right"));
    assert!(
        finish(desk.command(&line).env("LC_ALL", "zh_CN.UTF-8"), "")
            .out
            .contains("碰巧对了")
    );
    assert!(
        desk.run(&format!("{line} --method forward"))
            .out
            .starts_with("forward (wrong on purpose)")
    );
    let wrong = desk
        .run("explain '[[0,0,0],[1,0,-1]]' --method forward --json")
        .json();
    assert_eq!(
        (&wrong["answer"], &wrong["correct"], &wrong["table"]),
        (&json!(2), &json!(false), &json!([[0, 0, 0], [0, 0, -1]]))
    );
    desk.run("explain '[[0.5]]'").refuses("whole numbers");
}

#[test]
fn the_lesson_shows_code_in_the_chosen_language() {
    let desk = Desk::new();
    assert!(
        desk.run("explain '[[1]]'")
            .out
            .contains("def calculateMinimumHP")
    );
    assert!(
        desk.run("explain '[[1]]' --code java")
            .out
            .contains("public int calculateMinimumHP")
    );
    desk.run("explain '[[1]]' --code cpp --json")
        .refuses("show no code");
}

#[test]
fn the_first_locale_variable_that_is_set_decides() {
    let desk = Desk::new();
    for (values, is_chinese) in [
        (["", "", "zh_CN.UTF-8", "en"], true),
        (["", "zh_TW", "en_US", ""], true),
        (["C", "zh_CN", "zh_CN", "zh_CN"], false),
    ] {
        let variables = ["LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"]
            .into_iter()
            .zip(values);
        let ran = finish(desk.command("explain '[[1]]'").envs(variables), "");
        assert_eq!(
            (ran.code, ran.out.contains("骑士")),
            (Some(0), is_chinese),
            "{values:?}"
        );
    }
}

#[test]
fn several_lessons_are_all_given_or_none() {
    let desk = Desk::new();
    let ran = desk.pipe("[[-1]]\n[[-20]]\n", "explain --method need --json");
    let line = |need| json!({ "method": "need", "answer": need, "correct": true, "table": [[need]], "work": 1 });
    assert_eq!(ran.out, format!("{}\n{}\n", line(2), line(21)));
    assert!(
        desk.pipe("[[-1]]\n[[-20]]\n", "explain")
            .out
            .contains("\n\n── grid 2 ──\n")
    );

    let wide = json!(vec![vec![0; 41]; 41]);
    for flags in ["", "--json"] {
        desk.pipe("[[-1]]\n[[0.5]]\n", &format!("explain {flags}"))
            .refuses("grid 2");
        desk.pipe(
            &format!("[[-1]]\n{wide}\n"),
            &format!("explain --method paths {flags}"),
        )
        .refuses("grid 2");
        desk.pipe(&wide.to_string(), &format!("explain --html p.html {flags}"))
            .refuses("40×40");
    }
    assert!(desk.files().is_empty());
}

#[test]
fn the_manual_comes_from_the_command_line() {
    let desk = Desk::new();
    assert!(desk.run("completions bash").out.contains("--max-memory"));
    assert!(desk.run("man").out.contains(".TH lowwater"));
    desk.run("man pages");
    assert!(desk.read("pages/lowwater-solve.1").contains("quiet"));
}

#[test]
fn the_short_help_fits_one_screen_and_the_long_help_has_the_rest() {
    let desk = Desk::new();
    for command in ["solve", "table", "reach", "trip"] {
        let short = desk.run(&format!("{command} -h")).out;
        let long = desk.run(&format!("{command} --help")).out;
        assert!(
            short.lines().count() <= 24 && !short.contains("--mass <"),
            "{short}"
        );
        assert!(
            long.contains("--mass <") && long.contains("--delimiter <"),
            "{long}"
        );
    }
}
