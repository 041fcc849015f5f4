//! Files that the program writes.

use std::os::unix::process::ExitStatusExt;
use std::process::Command;

use crate::{BINARY, Desk, interrupt, wait_until};

#[test]
fn a_table_in_each_format() {
    let desk = Desk::new();
    desk.write("level.csv", "-1,X\n-0.5,2\n");
    for name in ["t.csv", "t.json", "t.npy"] {
        assert_eq!(desk.run(&format!("table level.csv --wall X -o {name}")).code, Some(0));
    }
    assert_eq!(desk.read("t.csv"), "2.5,\n1.5,1\n");
    assert_eq!(desk.read("t.json"), "{\"need\":[[2.5,null],[1.5,1]]}\n");
    assert!(desk.read("t.npy").contains("'<f8'"));
    assert_eq!(desk.run("solve t.npy --wall nan --json").json()["arrival"], 6);
    desk.run("table '[[-1]]' -o t.npy");
    assert!(desk.read("t.npy").contains("'<i4'"));
    desk.run("table '[[-1]]' -o t.xyz").refuses(".csv");
}

#[test]
fn a_failed_write_leaves_the_old_file_whole() {
    let desk = Desk::new();
    desk.write("old.npy", "precious");
    desk.run("table '[[-9007199254740992, null]]' --wall null --to 0,0 -o old.npy")
        .refuses("float64 would misstate 9007199254740993");
    desk.run("generate -o missing/new.csv").refuses("cannot write missing/new.csv");
    // A limit on the size of files fails a write part-way, as a full disk does.
    let script = "ulimit -f 8; exec \"$0\" generate --rows 500 --cols 500 -o old.npy";
    let output = Command::new("sh").args(["-c", script, BINARY]).current_dir(desk.path("")).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_eq!((desk.read("old.npy").as_str(), desk.files()), ("precious", vec!["old.npy".to_owned()]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_device_and_a_cap_on_memory_give_plain_errors() {
    let desk = Desk::new();
    desk.run("generate --rows 3000 --cols 3000 -o g.npy");
    for (script, words) in [
        ("$0 solve '[[1]]' > /dev/full", "cannot write to standard output: No space"),
        ("$0 generate > /dev/full", "cannot write to standard output: No space"),
        ("ulimit -v 150000; $0 table g.npy --threads 1 -o t.tif", "not enough memory"),
        ("ulimit -v 150000; $0 table g.npy --moves 4 --gains every-visit", "not enough memory"),
    ] {
        let mut shell = Command::new("sh");
        shell.args(["-c", script, BINARY]).current_dir(desk.path(""));
        let output = shell.output().unwrap();
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && error.contains(words), "{script}: {error}");
    }
}

#[test]
fn the_input_is_never_overwritten() {
    let desk = Desk::new();
    desk.write("level.csv", "-1\n");
    for line in
        ["table level.csv -o ./level.csv", "solve level.csv --route level.csv", "explain level.csv --html level.csv"]
    {
        desk.run(line).refuses("is the input");
    }
    for line in ["table -o level.csv", "solve - --route level.csv", "explain --html level.csv"] {
        let redirected = std::fs::File::open(desk.path("level.csv")).unwrap();
        let output = desk.command(line).stdin(redirected).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains("is the input"), "{line}");
    }
    assert_eq!(desk.read("level.csv"), "-1\n");
}

#[test]
fn a_link_is_written_through_even_if_it_dangles() {
    let desk = Desk::new();
    std::os::unix::fs::symlink("real.csv", desk.path("link.csv")).unwrap();
    assert_eq!(desk.run("table '[[-1]]' -o link.csv").code, Some(0));
    assert!(desk.path("link.csv").is_symlink());
    assert_eq!(desk.read("real.csv"), "2\n");
    std::os::unix::fs::symlink("loop.csv", desk.path("loop.csv")).unwrap();
    desk.run("table '[[-1]]' -o loop.csv").refuses("circle");
}

#[test]
fn ctrl_c_ends_a_wait_for_a_named_pipe() {
    let desk = Desk::new();
    assert!(Command::new("mkfifo").arg(desk.path("pipe.svg")).status().unwrap().success());
    // The route file is written first, which shows that the wait is about to begin.
    let mut child = desk.command("solve '[[-1]]' --route first.csv --image pipe.svg").spawn().unwrap();
    wait_until("the route file", || desk.path("first.csv").exists());
    interrupt(&child);
    assert_eq!(child.wait().unwrap().signal(), Some(2));
}

#[test]
fn control_characters_reach_neither_a_file_nor_the_terminal() {
    let desk = Desk::new();
    let edges = "from,to,cost\na,b\u{1b}[2J\u{9b},1\nb\u{1b}[2J\u{9b},c,1\n";
    desk.pipe(edges, "table --graph --to c -o needs.csv");
    let json = desk.pipe(edges, "solve --graph --from a --to c --route route.csv --json").out;
    let mut texts = vec![desk.read("needs.csv"), desk.read("route.csv"), json];
    for flag in ["--moves", "--cap", "--threads", "--max-memory", "--encoding", "--from", "--route", "--nonsense"] {
        let mut command = desk.command(&format!("solve '[[1]]' '{flag}=b\u{1b}[2J\u{9b}'"));
        texts.push(String::from_utf8(command.env("CLICOLOR_FORCE", "1").output().unwrap().stderr).unwrap());
    }
    for text in texts {
        assert!(!text.is_empty() && !text.contains("\u{1b}[2J") && !text.contains('\u{9b}'), "{text:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn long_routes_and_many_grids_are_written_as_a_stream() {
    let desk = Desk::new();
    desk.run("generate --rows 1 --cols 3000000 -o long.npy");
    desk.write("many.txt", "[[-1,-2],[3,4]]\n".repeat(200_000));
    for (arguments, lines) in
        [("long.npy --json", 1), ("long.npy -q --image long.png", 1), ("many.txt --json --max-memory 70M", 200_000)]
    {
        let script = format!("ulimit -v 160000; $0 solve --threads 1 {arguments}");
        let output = Command::new("sh").args(["-c", &script, BINARY]).current_dir(desk.path("")).output().unwrap();
        assert_eq!(output.status.code(), Some(0), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
        assert_eq!(output.stdout.iter().filter(|&&byte| byte == b'\n').count(), lines);
    }
    desk.run("solve many.txt -q --max-memory 10M").refuses("--max-memory");
}

#[test]
fn a_refusal_of_the_last_grid_leaves_standard_output_empty() {
    Desk::new().pipe("[[1,2]]\n[[1]]", "solve --to 0,1").refuses("grid 2");
}

#[test]
fn ctrl_c_in_a_write_leaves_the_old_file_whole() {
    let desk = Desk::new();
    desk.write("old.csv", "precious");
    let mut child = desk.command("generate --rows 100000 --cols 100000 -o old.csv").spawn().unwrap();
    wait_until("a temporary file", || desk.files().len() > 1);
    interrupt(&child);
    assert_eq!(child.wait().unwrap().signal(), Some(2));
    assert_eq!((desk.read("old.csv").as_str(), desk.files().len()), ("precious", 1));
}

#[test]
fn a_seed_always_gives_the_same_grid() {
    let desk = Desk::new();
    let grid = |kind| desk.run(&format!("generate --rows 2 --cols 4 --seed 7 --kind {kind}")).out;
    assert_eq!(
        ["uniform", "loss-heavy", "extremes", "sparse"].map(grid).concat(),
        "[[-2,-10,8,2],[-1,-5,-1,-4]]\n[[-10,-5,-8,-8],[8,-4,3,-8]]\n[[-10,-10,10,10],[-10,-10,-10,-10]]\n[[0,8,0,0],[0,0,0,0]]\n"
    );
    desk.run("generate --min 2 --max 1").refuses("least value");
}

#[test]
fn an_exercise_defeats_going_forward() {
    let desk = Desk::new();
    for seed in 1..4 {
        let grid = desk.run(&format!("generate --rows 3 --cols 4 --forward-fails --seed {seed}")).out;
        assert_eq!(desk.pipe(&grid, "explain --method forward --json").json()["correct"], false);
    }
}

#[test]
fn a_pack_holds_inputs_with_their_answers() {
    let desk = Desk::new();
    desk.run("generate --pack . --judge spoj");
    let inputs: Vec<_> = desk.files().into_iter().filter(|name| name.ends_with(".in")).collect();
    assert!(inputs.len() > 10 && desk.files().len() == 2 * inputs.len());
    for input in inputs {
        assert_eq!(desk.run(&format!("solve -q {input}")).out, desk.read(&input.replace(".in", ".out")), "{input}");
    }
}
