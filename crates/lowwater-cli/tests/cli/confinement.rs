//! `check` as a teacher runs it: what a class can see, and what happens where nothing can be confined.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use lowwater_run::Rights;
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use serde_json::json;

use crate::{Desk, PYTHON, Ran, finish, has, repository};

const GRID: &str = "--grid [[0,-3],[-5,0]]";

/// A right solution that runs `statements` when it is loaded.
fn after(statements: &str) -> String {
    let right = fs::read_to_string(repository().join("examples/solutions/need.py")).unwrap();
    format!("import os, shutil\n{statements}\n{right}")
}

fn can_confine_python() -> bool {
    let reason = Rights::why_not_confined();
    assert!(
        reason.is_none() || std::env::var_os("CI").is_none(),
        "{reason:?}"
    );
    reason.is_none() && has(PYTHON)
}

/// Runs the program as on a kernel that has no Landlock.
fn without_landlock(desk: &Desk, line: &str) -> Ran {
    let run = || {
        let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
        let missing = SeccompAction::Errno(libc::ENOSYS.cast_unsigned());
        let architecture = std::env::consts::ARCH.try_into().unwrap();
        let filter =
            SeccompFilter::new(calls, SeccompAction::Allow, missing, architecture).unwrap();
        seccompiler::apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();
        desk.run(line)
    };
    // The filter binds only this thread, and what it starts.
    std::thread::scope(|scope| scope.spawn(run).join().unwrap())
}

#[test]
fn the_environment_is_cleared_for_a_file_and_kept_for_a_command() {
    if !has(PYTHON) {
        return;
    }
    let desk = Desk::new();
    desk.write(
        "s.py",
        after("if 'MARKS_TOKEN' in os.environ or 'PATH' not in os.environ: raise KeyError"),
    );
    for flag in ["", "--unconfined"] {
        let ran = finish(
            desk.command(&format!("check s.py {GRID} {flag}"))
                .env("MARKS_TOKEN", "4"),
            "",
        );
        assert_eq!(ran.code, Some(0), "{}{}", ran.out, ran.err);
    }
    let ran = finish(
        desk.command(&format!("check --run 'printenv MARKS_TOKEN' {GRID}"))
            .env("MARKS_TOKEN", "4"),
        "",
    );
    assert_eq!(ran.code, Some(0), "{}{}", ran.out, ran.err);
}

#[test]
fn without_landlock_only_ones_own_file_runs() {
    if !has(PYTHON) {
        return;
    }
    let desk = Desk::new();
    fs::create_dir(desk.path("class")).unwrap();
    let canary = desk.path("ran.txt");
    desk.write("class/a.py", after(&format!("open({canary:?}, 'w')")))
        .write("class/b.py", after(""));
    for files in ["class", "class/a.py class/b.py"] {
        without_landlock(&desk, &format!("check {files} {GRID}")).refuses("--unconfined");
    }
    assert!(!canary.exists());

    let alone = without_landlock(&desk, &format!("check class/b.py {GRID}"));
    assert!(
        alone.code == Some(0) && alone.out.contains("was not confined"),
        "{}{}",
        alone.out,
        alone.err
    );
    let alone = without_landlock(&desk, &format!("check class/b.py {GRID} --json"));
    assert_eq!(alone.json()["caveats"], json!(["unconfined"]));
    assert_eq!(
        without_landlock(&desk, &format!("check class {GRID} --unconfined")).code,
        Some(0)
    );
    assert!(canary.exists());
}

#[test]
fn a_class_inside_a_library_folder_stays_private() {
    if !can_confine_python() {
        return;
    }
    let desk = Desk::new();
    for folder in ["lib/class/ann", "lib/class/bo"] {
        fs::create_dir_all(desk.path(folder)).unwrap();
    }
    symlink("class/bo", desk.path("lib/latest")).unwrap();
    let classmate = desk.path("lib/class/bo/main.py");
    desk.write("lib/helpers.py", "")
        .write("lib/class/bo/main.py", after("import helpers"));
    desk.write(
        "lib/class/ann/main.py",
        after(&format!("open({classmate:?})")),
    );
    let mut command = desk.command(&format!("check lib/class {GRID} --threads 1"));
    let ran = finish(command.env("PYTHONPATH", desk.path("lib")), "");
    let lines: Vec<&str> = ran.out.lines().collect();
    assert!(
        lines[0].contains("a file outside its own folder") && lines[1].ends_with("accepted"),
        "{}",
        ran.out
    );
}

#[test]
fn a_toolchain_in_the_home_works_through_its_version_manager() {
    if !can_confine_python() {
        return;
    }
    let desk = Desk::new();
    let made = Command::new(PYTHON)
        .args(["-m", "venv", "--without-pip"])
        .arg(desk.path("env"))
        .status()
        .unwrap();
    assert!(made.success());
    let library = desk
        .path("env/lib")
        .read_dir()
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    fs::write(
        library.join("site-packages/sortedcontainers.py"),
        "SortedDict = SortedList = SortedSet = list",
    )
    .unwrap();
    fs::create_dir(desk.path("shims")).unwrap();
    desk.write(
        "shims/python3",
        "#!/bin/sh\nexec \"$HOME/$CHOSEN/bin/python3\" \"$@\"\n",
    );
    fs::set_permissions(
        desk.path("shims/python3"),
        fs::Permissions::from_mode(0o755),
    )
    .unwrap();

    desk.write("s.py", after("SortedList()"));
    let mut command = desk.command(&format!("check s.py {GRID}"));
    command
        .env("HOME", desk.path(""))
        .env("PATH", desk.path("shims"))
        .env("CHOSEN", "env");
    let ran = finish(&mut command, "");
    assert_eq!(ran.code, Some(0), "{}{}", ran.out, ran.err);
}

#[test]
fn one_file_never_stops_a_class() {
    if !has(PYTHON) {
        return;
    }
    let desk = Desk::new();
    fs::create_dir(desk.path("class")).unwrap();
    desk.write("secret.txt", "the marks (")
        .write("class/zoe.py", after(""));
    desk.write(
        "class/ann.py",
        after("shutil.rmtree(os.getcwd(), ignore_errors=True)"),
    );
    desk.write(
        "class/bo.py",
        after("shutil.rmtree('../build', ignore_errors=True)"),
    );
    for (link, target) in [
        ("gone.py", "nowhere"),
        ("here", "."),
        ("me.py", "me.py"),
        ("out.py", "../secret.txt"),
    ] {
        symlink(target, desk.path("class").join(link)).unwrap();
    }
    assert!(
        Command::new("mkfifo")
            .arg(desk.path("class/pipe.py"))
            .status()
            .unwrap()
            .success()
    );

    for flag in ["--unconfined", ""]
        .into_iter()
        .take(if can_confine_python() { 2 } else { 1 })
    {
        let ran = desk.run(&format!(
            "check class {GRID} --csv marks.csv --feedback out {flag}"
        ));
        assert_eq!(ran.code, Some(1), "{}", ran.err);
        let marks = desk.read("marks.csv");
        assert_eq!(marks.lines().count(), 9, "{marks}");
        for name in ["gone.py", "here", "me.py", "out.py", "pipe.py"] {
            assert!(
                marks.contains(&format!("class/{name},unbuildable,")),
                "{marks}"
            );
        }
        assert!(marks.contains("class/zoe.py,accepted"), "{marks}");
        assert!(!desk.read("out/out.py.txt").contains("the marks"));
    }
}
