//! `--max-memory`, when it is given, covers more than the input.

use crate::Desk;

/// The limit that a refusal asks for, as the flag takes it.
fn asked_for(refusal: &str) -> String {
    let (_, rest) = refusal
        .split_once("takes at least ")
        .unwrap_or_else(|| panic!("{refusal}"));
    rest.split_once(" of memory").unwrap().0.replace(' ', "")
}

#[test]
fn every_command_refuses_tables_that_do_not_fit_and_says_what_would() {
    let desk = Desk::new();
    desk.run("generate --rows 200 --cols 200 --min -3 --max 0 -o g.npy");
    let arcs: String = (1..5000)
        .map(|node| format!("a {node} {} -1\n", node + 1))
        .collect();
    desk.write("g.gr", format!("p sp 5000 4999\n{arcs}"));
    for (question, limit) in [
        ("table g.npy --json", "200K"),
        ("solve g.npy --moves 4 -q", "200K"),
        ("solve g.npy --terrain --cell-size 30 --json", "200K"),
        ("reach g.npy --reserve 50 --json", "200K"),
        ("reach g.npy --reserve 50 --moves 8 --return --json", "200K"),
        ("solve g.npy --costs -q", "200K"),
        ("table g.npy -o needs.tif", "500K"),
        ("explain g.npy --json", "200K"),
        ("table g.gr --graph --to 5000 --json", "400K"),
    ] {
        let refused = desk.run(&format!("{question} --max-memory {limit}"));
        refused.refuses("raise --max-memory");
        // A copy of the map is refused before the tables are counted.
        let mut ran = desk.run(&format!(
            "{question} --max-memory {}",
            asked_for(&refused.err)
        ));
        if question.contains("--costs") {
            ran = desk.run(&format!("{question} --max-memory {}", asked_for(&ran.err)));
        }
        assert_eq!(
            (ran.code, ran.out),
            (Some(0), desk.run(question).out),
            "{question}: {}",
            ran.err
        );
    }
    desk.run("trip g.npy --reserve 999 -q --max-memory 200K")
        .refuses("the limit is 200 KiB");
    assert_eq!(
        desk.run("trip g.npy --reserve 999 -q --max-memory 20M").out,
        "398\n"
    );
}

#[test]
fn the_map_and_its_layers_share_the_limit() {
    let desk = Desk::new();
    desk.run("generate --rows 200 --cols 200 --min 0 --max 0 -o g.npy");
    assert_eq!(desk.run("solve g.npy -q --max-memory 60K").code, Some(0));
    desk.run("solve g.npy --avoid g.npy -q --max-memory 60K")
        .refuses("holding this input");
}

#[test]
fn a_file_that_is_not_held_keeps_to_the_limit_too() {
    let desk = Desk::new();
    desk.run("generate --rows 1 --cols 3000000 -o long.npy");
    desk.run("solve long.npy -q --max-memory 20M")
        .refuses("the limit is 20 MiB");
}
