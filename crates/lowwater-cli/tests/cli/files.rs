//! Files that the program writes.

use crate::Desk;

#[test]
fn a_table_in_each_format() {
    let desk = Desk::new();
    desk.write("level.csv", "-1,X\n-0.5,2\n");
    for name in ["t.csv", "t.json", "t.npy"] {
        assert_eq!(
            desk.run(&format!("table level.csv --wall X -o {name}"))
                .code,
            Some(0)
        );
    }
    assert_eq!(desk.read("t.csv"), "2.5,\n1.5,1\n");
    assert_eq!(desk.read("t.json"), "{\"need\":[[2.5,null],[1.5,1]]}\n");
    assert!(desk.read("t.npy").contains("'<f8'"));
    assert_eq!(
        desk.run("solve t.npy --wall nan --json").json()["arrival"],
        6
    );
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
    desk.run("generate -o missing/new.csv")
        .refuses("cannot write missing/new.csv");
    assert_eq!(
        (desk.read("old.npy").as_str(), desk.files()),
        ("precious", vec!["old.npy".to_owned()])
    );
}

#[test]
fn the_input_is_never_overwritten() {
    let desk = Desk::new();
    desk.write("level.csv", "-1\n");
    for line in [
        "table level.csv -o ./level.csv",
        "solve level.csv --route level.csv",
        "explain level.csv --html level.csv",
    ] {
        desk.run(line).refuses("would be overwritten");
    }
    for line in [
        "table -o level.csv",
        "solve - --route level.csv",
        "explain --html level.csv",
    ] {
        let redirected = std::fs::File::open(desk.path("level.csv")).unwrap();
        let output = desk.command(line).stdin(redirected).output().unwrap();
        assert!(
            String::from_utf8_lossy(&output.stderr).contains("is the input"),
            "{line}"
        );
    }
    assert_eq!(desk.read("level.csv"), "-1\n");
}

#[test]
fn no_input_is_overwritten_by_another_name() {
    let desk = Desk::new();
    let grid = "ncols 1\nnrows 1\n0\n";
    desk.write("map.asc", grid)
        .write("map.prj", "")
        .write("closed.txt", "0")
        .write("ground.txt", "0");
    let rules = "map.asc --terrain --cell-size 1 --cap 9 --avoid closed.txt --ground ground.txt";
    for input in ["map.asc", "map.prj", "closed.txt", "ground.txt"] {
        for (command, name) in [
            ("solve --route", "x.csv"),
            ("trip --image", "x.svg"),
            ("table -o", "x.json"),
            ("reach -o", "x.tif"),
        ] {
            std::fs::hard_link(desk.path(input), desk.path(name)).unwrap();
            desk.run(&format!("{command} {name} {rules}"))
                .refuses(&format!("{name} is the input {input}"));
            std::fs::remove_file(desk.path(name)).unwrap();
        }
    }
}

#[test]
fn another_formats_extension_is_refused() {
    let desk = Desk::new();
    desk.write("bob.py", "mine").write("Makefile", "mine");
    let on_a_grid = [
        "explain --html",
        "solve --route",
        "solve --image",
        "table -o",
        "reach -o",
        "trip -o",
    ];
    for name in ["bob.py", "Makefile"] {
        for command in on_a_grid {
            desk.run(&format!("{command} {name} '[[1]]'")).refuses(name);
        }
        desk.run(&format!("generate -o {name}")).refuses(name);
        assert_eq!(desk.read(name), "mine");
    }
    for name in ["lesson", "lesson.HTML", "lesson.htm"] {
        assert_eq!(
            desk.run(&format!("explain '[[1]]' --html {name}")).code,
            Some(0)
        );
    }
}

#[test]
fn two_outputs_are_never_one_file() {
    let desk = Desk::new();
    desk.write("route.csv", "old");
    std::fs::hard_link(desk.path("route.csv"), desk.path("map.svg")).unwrap();
    desk.run("solve '[[1]]' --route route.csv --image map.svg")
        .refuses("are one file");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("./new.csv", desk.path("new.svg")).unwrap();
        desk.run("solve '[[1]]' --route new.csv --image new.svg")
            .refuses("are one file");
    }
}

#[test]
fn a_file_that_cannot_be_written_is_refused_before_the_input_is_read() {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("folder.csv")).unwrap();
    desk.run("table absent.csv -o folder.csv")
        .refuses("it is a folder");
    desk.run("solve absent.csv --route first.csv --image missing/map.png")
        .refuses("its folder does not exist");
    assert_eq!(desk.files(), ["folder.csv"]);
}

#[test]
fn a_pack_is_not_added_to_other_tests() {
    for name in ["01.in", "sample-1.out", "big.ANS"] {
        let desk = Desk::new();
        desk.write(name, "mine")
            .run("generate --pack .")
            .refuses(name);
        assert_eq!((desk.read(name).as_str(), desk.files().len()), ("mine", 1));
    }
    let desk = Desk::new();
    assert_eq!(
        desk.write("a.out", "")
            .write("main.cpp", "")
            .run("generate --pack .")
            .code,
        Some(0)
    );
}

#[test]
fn a_grid_past_the_limit_is_not_generated() {
    for shape in [
        "--rows 4294967295 --cols 4294967295",
        "--rows 100001 --cols 100000 -o big.npy",
    ] {
        Desk::new()
            .run(&format!("generate {shape}"))
            .refuses("limit of 10000000000 cells");
    }
}

#[test]
fn control_characters_reach_neither_a_file_nor_the_terminal() {
    let desk = Desk::new();
    let edges = "from,to,cost\na,b\u{1b}[2J\u{9b},1\nb\u{1b}[2J\u{9b},c,1\n";
    desk.pipe(edges, "table --graph --to c -o needs.csv");
    let json = desk
        .pipe(
            edges,
            "solve --graph --from a --to c --route route.csv --json",
        )
        .out;
    let mut texts = vec![desk.read("needs.csv"), desk.read("route.csv"), json];
    for flag in [
        "--moves",
        "--cap",
        "--threads",
        "--max-memory",
        "--encoding",
        "--from",
        "--route",
        "--nonsense",
    ] {
        let mut command = desk.command(&format!("solve '[[1]]' '{flag}=b\u{1b}[2J\u{9b}'"));
        texts.push(
            String::from_utf8(command.env("CLICOLOR_FORCE", "1").output().unwrap().stderr).unwrap(),
        );
    }
    for text in texts {
        assert!(
            !text.is_empty() && !text.contains("\u{1b}[2J") && !text.contains('\u{9b}'),
            "{text:?}"
        );
    }
}

#[test]
fn a_refusal_of_the_last_grid_leaves_standard_output_empty() {
    Desk::new()
        .pipe("[[1,2]]\n[[1]]", "solve --to 0,1")
        .refuses("grid 2");
}

#[test]
fn a_seed_always_gives_the_same_grid() {
    let desk = Desk::new();
    let grid = |kind| {
        desk.run(&format!(
            "generate --rows 2 --cols 4 --seed 7 --kind {kind}"
        ))
        .out
    };
    assert_eq!(
        ["uniform", "loss-heavy", "extremes", "sparse"]
            .map(grid)
            .concat(),
        "[[-2,-10,8,2],[-1,-5,-1,-4]]\n[[-10,-5,-8,-8],[8,-4,3,-8]]\n[[-10,-10,10,10],[-10,-10,-10,-10]]\n[[0,8,0,0],[0,0,0,0]]\n"
    );
    desk.run("generate --min 2 --max 1").refuses("least value");
}

#[test]
fn an_exercise_defeats_going_forward() {
    let desk = Desk::new();
    for seed in 1..4 {
        let grid = desk
            .run(&format!(
                "generate --rows 3 --cols 4 --forward-fails --seed {seed}"
            ))
            .out;
        assert_eq!(
            desk.pipe(&grid, "explain --method forward --json").json()["correct"],
            false
        );
    }
}

#[test]
fn a_pack_holds_inputs_with_their_answers() {
    let desk = Desk::new();
    desk.run("generate --pack . --judge spoj");
    let inputs: Vec<_> = desk
        .files()
        .into_iter()
        .filter(|name| name.ends_with(".in"))
        .collect();
    assert!(inputs.len() > 10 && desk.files().len() == 2 * inputs.len());
    for input in inputs {
        assert_eq!(
            desk.run(&format!("solve -q {input}")).out,
            desk.read(&input.replace(".in", ".out")),
            "{input}"
        );
    }
}
