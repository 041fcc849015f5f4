//! What only Unix has: signals, links, named pipes and a shell's limits.

use std::os::unix::process::ExitStatusExt;
use std::process::Command;

use crate::{BINARY, Desk};

fn wait_until(what: &str, is_so: impl Fn() -> bool) {
    let pause = || std::thread::sleep(std::time::Duration::from_millis(5));
    assert!(
        (0..12_000).any(|_| is_so() || (pause(), false).1),
        "never happened: {what}"
    );
}

fn interrupt(child: &std::process::Child) {
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -INT {}", child.id())])
            .status()
            .unwrap()
            .success()
    );
}

/// It fails a write part-way, as a full disk does.
#[test]
fn a_limit_on_file_size_leaves_the_old_file_whole() {
    let desk = Desk::new();
    desk.write("old.npy", "precious");
    let script = "ulimit -f 8; exec \"$0\" generate --rows 500 --cols 500 -o old.npy";
    let output = Command::new("sh")
        .args(["-c", script, BINARY])
        .current_dir(desk.path(""))
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_eq!(
        (desk.read("old.npy").as_str(), desk.files()),
        ("precious", vec!["old.npy".to_owned()])
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_device_and_a_cap_on_memory_give_plain_errors() {
    let desk = Desk::new();
    desk.run("generate --rows 3000 --cols 3000 -o g.npy");
    for (script, words) in [
        (
            "$0 solve '[[1]]' > /dev/full",
            "cannot write to standard output: No space",
        ),
        (
            "$0 generate > /dev/full",
            "cannot write to standard output: No space",
        ),
        (
            "ulimit -v 150000; $0 table g.npy --threads 1 -o t.tif",
            "not enough memory",
        ),
        (
            "ulimit -v 150000; $0 table g.npy --moves 4 --gains every-visit",
            "not enough memory",
        ),
    ] {
        let mut shell = Command::new("sh");
        shell
            .args(["-c", script, BINARY])
            .current_dir(desk.path(""));
        let output = shell.output().unwrap();
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(2) && error.contains(words),
            "{script}: {error}"
        );
    }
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
    assert!(
        Command::new("mkfifo")
            .arg(desk.path("pipe.svg"))
            .status()
            .unwrap()
            .success()
    );
    // The route file is written first, which shows that the wait is about to begin.
    let mut child = desk
        .command("solve '[[-1]]' --route first.csv --image pipe.svg")
        .spawn()
        .unwrap();
    wait_until("the route file", || desk.path("first.csv").exists());
    interrupt(&child);
    assert_eq!(child.wait().unwrap().signal(), Some(2));
}

#[cfg(target_os = "linux")]
#[test]
fn long_routes_and_many_grids_are_written_as_a_stream() {
    let desk = Desk::new();
    desk.run("generate --rows 1 --cols 3000000 -o long.npy");
    desk.write("many.txt", "[[-1,-2],[3,4]]\n".repeat(200_000));
    for (arguments, lines) in [
        ("long.npy --json", 1),
        ("long.npy -q --image long.png", 1),
        ("many.txt --json --max-memory 70M", 200_000),
    ] {
        let script = format!("ulimit -v 160000; $0 solve --threads 1 {arguments}");
        let output = Command::new("sh")
            .args(["-c", &script, BINARY])
            .current_dir(desk.path(""))
            .output()
            .unwrap();
        assert_eq!(
            output.status.code(),
            Some(0),
            "{arguments}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        assert_eq!(
            output.stdout.iter().filter(|&&byte| byte == b'\n').count(),
            lines
        );
    }
    desk.run("solve many.txt -q --max-memory 10M")
        .refuses("--max-memory");
}

#[test]
fn ctrl_c_in_a_write_leaves_the_old_file_whole() {
    let desk = Desk::new();
    desk.write("old.csv", "precious");
    let mut child = desk
        .command("generate --rows 100000 --cols 100000 -o old.csv")
        .spawn()
        .unwrap();
    wait_until("a temporary file", || desk.files().len() > 1);
    interrupt(&child);
    assert_eq!(child.wait().unwrap().signal(), Some(2));
    assert_eq!(
        (desk.read("old.csv").as_str(), desk.files().len()),
        ("precious", 1)
    );
}

#[test]
fn ctrl_c_kills_the_whole_group_and_clears_up() {
    let desk = Desk::new();
    let pid_file = desk.path("pid");
    desk.write(
        "hang.sh",
        format!("sleep 600 & echo $! > '{}'; wait", pid_file.display()),
    );
    let mut child = desk
        .command("check --run 'sh hang.sh' --time-limit 600")
        .spawn()
        .unwrap();
    wait_until("a grandchild", || {
        pid_file.exists() && desk.read("pid").ends_with('\n')
    });
    interrupt(&child);
    child.wait().unwrap();
    let state = || {
        Command::new("ps")
            .args(["-o", "stat=", "-p", desk.read("pid").trim()])
            .output()
            .unwrap()
            .stdout
    };
    wait_until("its death", || {
        matches!(state().trim_ascii(), [] | [b'Z', ..])
    });
    assert_eq!(desk.files(), ["hang.sh", "pid"]);
}
