//! What only Windows has.
//!
//! The solutions here are C programs. They are built by `gcc`, unless `LOWWATER_TEST_PROGRAMS` names a
//! folder in which they are built already, as it does under Wine.

use std::path::PathBuf;
use std::process::Command;

use serde_json::{Value, json};

use crate::{Desk, has};

/// Checks `tests/windows/solution.c`, which does what `behaviour` says.
fn check(desk: &Desk, behaviour: &str) -> Option<Value> {
    let program = match std::env::var_os("LOWWATER_TEST_PROGRAMS") {
        Some(folder) => PathBuf::from(folder).join("solution.exe"),
        None if has("gcc") => {
            let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/windows/solution.c");
            assert!(
                Command::new("gcc")
                    .args([source, "-o"])
                    .arg(desk.path("s.exe"))
                    .status()
                    .unwrap()
                    .success()
            );
            desk.path("s.exe")
        }
        None => return None,
    };
    let mut command = desk.command("check --json --time-limit 3 --grid [[-2,-3],[-5,9]] --run");
    Some(
        crate::finish(
            command.arg(format!(r#""{}" {behaviour}"#, program.display())),
            "",
        )
        .json(),
    )
}

#[test]
fn each_way_of_ending_gets_its_verdict() {
    for (behaviour, verdict, words) in [
        ("right", "accepted", ""),
        ("wrong", "wrong-answer", ""),
        ("null", "crash", "access violation"),
        ("divide", "crash", "arithmetic fault"),
        ("hang", "timeout", ""),
    ] {
        let Some(report) = check(&Desk::new(), behaviour) else {
            return;
        };
        assert_eq!(report["verdict"], verdict, "{report}");
        assert!(
            report["message"]
                .as_str()
                .unwrap_or_default()
                .contains(words),
            "{report}"
        );
    }
}

/// A process that lived on would keep its working folder from being removed.
#[test]
fn a_process_that_the_solution_starts_ends_with_it() {
    let desk = Desk::new();
    let Some(report) = check(&desk, "spawn") else {
        return;
    };
    assert_eq!(report["verdict"], "accepted");
    assert!(
        desk.files()
            .iter()
            .all(|name| !name.starts_with("lowwater-")),
        "{:?}",
        desk.files()
    );
}

#[test]
fn a_grid_may_keep_the_quotes_that_the_command_prompt_leaves() {
    assert_eq!(
        Desk::new().run(r#"solve "'[[-2,-3]]'" --json"#).json()["least_start"],
        json!(6)
    );
}
