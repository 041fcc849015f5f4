//! Free moves, graphs and terrain, and the commands in the manual.

use serde_json::json;

use crate::{Desk, has, repository};

#[test]
fn free_moves_ask_about_gains_and_bound_too_many_potions() {
    let desk = Desk::new();
    desk.run("solve '[[0,5,0,-20,0]]' --moves 4")
        .refuses("--gains once");
    let answer = |gains| {
        desk.run(&format!(
            "solve '[[0,5,0,-20,0]]' --moves 4 -q --gains {gains}"
        ))
        .out
    };
    assert_eq!(["once", "every-visit"].map(answer), ["16\n", "1\n"]);
    let potions = format!("[[{}0]]", "0.5,-1,".repeat(21));
    desk.pipe(&potions, "solve --moves 4 --gains once")
        .refuses("least start is 11.5, and with no gain at all the least start is 22");
}

#[test]
fn an_edge_list_in_any_dress() {
    let desk = Desk::new();
    for list in [
        "from,to,gain\nS,C,-2\nC,C,1.5\nC,T,-10\nC,T,-99",
        "Roads\n\nnote;COST;To;From\nx;2;C;S\n;-1,5;C;C\n\"a;b\";10;T;C\n",
        "from to cost\n# a remark\nS C 2\nC C −1.5\nC T 10",
        "from，to，gain\nS，C，-2\nC，C，1.5\nC，T，-10",
    ] {
        let answer = desk
            .pipe(list, "solve --graph --from S --to T --cap 10 --json")
            .json();
        assert_eq!(
            (&answer["least_start"], &answer["route"][1]),
            (&json!(2), &json!({ "path": ["C"], "repeat": 7 })),
            "{list}"
        );
        let short = desk.pipe(list, "solve --graph --from S --to T --cap 9 --json");
        assert_eq!(
            (short.code, &short.json()["least_cap"]),
            (Some(1), &json!(10))
        );
    }
    let dimacs = "c a remark\np sp 3 2\na 1 2 5\na 2 1 -0.5\n";
    assert_eq!(
        desk.pipe(dimacs, "table --graph --to 2 --json").out,
        "{\"need\":{\"1\":5,\"2\":0,\"3\":null}}\n"
    );
    assert_eq!(
        desk.pipe(
            "from,to,cost\na,b,0.0000001",
            "solve --graph --from a --to b -q"
        )
        .out,
        "0.000001\n"
    );
}

#[test]
fn graphs_that_are_refused() {
    for (text, words) in [
        ("from,to,weight\na,b,1", "sign of the weights"),
        ("a,b,1", "sign of the weights"),
        ("from,to,gain\nDepot,b,1", "did you mean `Depot`"),
        ("from,to,gain\nParis, Texas,b,1", "4 fields"),
        ("from,to,gain\ndepot,b,x", "standard input:2:9"),
        ("from,to,gain\n#2,b,1\ndepot,#2,1", "begins as a comment"),
        ("p sp 2 2\na 1 2 3", "promises 2 arcs"),
        ("p sp 2 1\na 1 3 3", "numbered from 1 to 2"),
        ("p sp 4000000000 0", "declared"),
    ] {
        Desk::new()
            .pipe(text, "solve --graph --from depot --to b")
            .refuses(words);
    }
    Desk::new()
        .pipe("from,to,gain\na,b,1", "solve")
        .refuses("--graph");
}

#[test]
fn names_stay_text() {
    let desk = Desk::new();
    desk.write("g.csv", "from,to,gain\n=1+1,\"（a\"\",\x1b\",-1\n");
    desk.run("table g.csv --graph --to =1+1 -o t.csv");
    assert_eq!(
        desk.read("t.csv"),
        "node,need\n'=1+1,0\n\"（a\"\",\\u{1b}\",\n"
    );
    assert!(["", "--json"].iter().all(|flag| {
        !desk
            .run(&format!("table g.csv --graph --to =1+1 {flag}"))
            .out
            .contains('\x1b')
    }));
}

const HILL: &str = "ncols 3\nnrows 2\nxllcorner 100\nyllcorner 200\ndx 50\ndy 40\nnodata_value -1\n0 36 0\n-1 -1 0\n";

#[test]
fn terrain_keeps_its_place_on_the_map() {
    let desk = Desk::new();
    desk.write("hill.asc", HILL);
    let answer = desk
        .run("solve hill.asc --terrain --rolling 0 --regen-efficiency 0.6 --max-slope 40 --from-xy 110,270 --to-xy 240,210 --json --route r.geojson")
        .json();
    assert_eq!(
        (
            &answer["least_start"],
            &answer["arrival"],
            &answer["terrain"]["cell_size"]
        ),
        (&json!(12.2625), &json!(5.886), &json!([50.0, 40.0]))
    );
    let line: serde_json::Value = serde_json::from_str(&desk.read("r.geojson")).unwrap();
    assert_eq!(
        line["features"][0]["geometry"]["coordinates"],
        json!([
            [125.0, 260.0],
            [175.0, 260.0],
            [225.0, 260.0],
            [225.0, 220.0]
        ])
    );

    desk.run("table hill.asc --terrain --rolling 0 --max-slope 40 -o t.asc");
    assert_eq!(
        desk.read("t.asc"),
        "ncols 3\nnrows 2\nxllcorner 100\nyllcorner 200\ndx 50\ndy 40\nNODATA_value -9999\n12.2625 0 0\n-9999 -9999 0\n"
    );
    desk.run("table hill.asc --terrain --rolling 0 --max-slope 40 -o t.tif");
    for name in ["asc", "tif"] {
        desk.run(&format!("solve t.{name} --route {name}.csv"));
    }
    assert!(
        desk.read("tif.csv") == desk.read("asc.csv")
            && desk.read("tif.csv").contains("0,0,125,260,12.2625")
    );
}

#[test]
fn terrain_that_is_refused_or_impassable() {
    let desk = Desk::new();
    desk.write("hill.asc", HILL)
        .write("degrees.asc", HILL.replace("dx 50", "dx 0.001"));
    desk.run("solve degrees.asc --terrain")
        .refuses("--cell-size");
    desk.run("solve '[[0]]' --terrain").refuses("--cell-size");
    desk.run("solve hill.asc --terrain --mass 0")
        .refuses("mass must be over 0");
    desk.run("solve hill.asc --terrain --from-xy 0,0")
        .refuses("x runs from 100 to 250");
    assert_eq!(
        desk.run("solve hill.asc --terrain --max-slope 35 --max-ground-slope 90 --json")
            .json()["reason"],
        "no-route"
    );
}

#[test]
fn an_esri_grid_takes_its_system_from_the_prj_file() {
    const DEGREES: &str =
        r#"GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984"],UNIT["Degree",0.0174532925199433]]"#;
    let utm = |unit: &str| format!(r#"PROJCS["WGS_1984_UTM_Zone_32N",{DEGREES},UNIT[{unit}]]"#);
    let desk = Desk::new();
    let solve = |system: &str| {
        desk.write("hill.prj", system)
            .run("solve hill.asc --terrain --route r.geojson")
    };
    desk.write(
        "hill.asc",
        "ncols 2\nnrows 1\nxllcorner 0\nyllcorner -0.5\ncellsize 1\n0 0\n",
    );
    assert!(solve(DEGREES).err.contains("111319.491 by 110574.276 m"));
    assert!(
        solve(&utm(r#""Meter",1.0"#)).err.is_empty() && desk.read("r.geojson").contains("[4.5112")
    );
    solve(&utm(r#""Foot_US",0.304800609601219"#)).refuses("measured in feet");
    assert!(
        solve(&(utm(r#""Meter",1.0"#) + r#",VERTCS["h",UNIT["Foot",0.3048]]"#))
            .err
            .contains("0.3048 m")
    );
    solve("Projection STATEPLANE").refuses("--cell-size");
}

#[test]
fn likely_oversights_get_a_note() {
    for (input, flags, words) in [
        (HILL, "", "pass --terrain"),
        (
            HILL,
            "--terrain --max-slope 40 --route r.geojson",
            "own map coordinates",
        ),
        ("-1,-1\n,\n-2,-2", "--blank 0", "wholly empty"),
    ] {
        let ran = Desk::new().pipe(input, &format!("solve {flags}"));
        assert!(
            ran.code == Some(0) && ran.err.contains(words),
            "{input}: {}",
            ran.err
        );
    }
}

/// The files were written by GDAL; `tests/rasters/make.py` says how.
#[test]
fn geotiffs_as_gdal_writes_them() {
    let desk = Desk::new();
    let path = |name: &str| {
        shlex::try_quote(
            repository()
                .join("tests/rasters")
                .join(name)
                .to_str()
                .unwrap(),
        )
        .unwrap()
        .into_owned()
    };
    let table = |name: &str, flags: &str| {
        desk.run(&format!(
            "table {} --terrain --max-slope 90 --json {flags}",
            path(name)
        ))
    };
    let expected = table("heights.csv", "--wall 0 --cell-size 30,20").json();
    for name in [
        "lzw-tiles.tif",
        "deflate-float.tif",
        "white-is-zero.tif",
        "zstd.tif",
    ] {
        assert_eq!(table(name, "").json(), expected, "{name}");
    }
    assert!(table("degrees.tif", "").err.contains("85.394 by 111.035 m"));
    for name in ["heights-in-feet.tif", "band-in-feet.tif"] {
        assert!(table(name, "").err.contains("0.3048 m"), "{name}");
    }
    for (name, words) in [
        ("feet.tif", "--height-unit"),
        ("rotated.tif", "rotation"),
        ("two-bands.tif", "2 bands"),
    ] {
        table(name, "").refuses(words);
    }
    desk.run(&format!(
        "solve {} --terrain --max-slope 90 --route r.geojson",
        path("lzw-tiles.tif")
    ));
    assert!(
        desk.read("r.geojson").contains("[-104.9998") && !desk.read("r.geojson").contains("crs")
    );
}

#[test]
fn geojson_is_cut_at_the_180th_meridian() {
    let desk = Desk::new();
    desk.write(
        "fiji.asc",
        "ncols 3\nnrows 1\nxllcorner 179.98\nyllcorner -17\ncellsize 0.01\n0 0 0\n",
    );
    desk.write("fiji.prj", "Projection GEOGRAPHIC\nDatum WGS84\nUnits DD");
    desk.run("solve fiji.asc --terrain --route r.geojson");
    let written: serde_json::Value = serde_json::from_str(&desk.read("r.geojson")).unwrap();
    let west = json!([[179.985, -16.995], [179.995, -16.995], [180.0, -16.995]]);
    let east = json!([[-180.0, -16.995], [-179.995, -16.995]]);
    assert_eq!(
        written["features"][0]["geometry"],
        json!({ "type": "MultiLineString", "coordinates": [west, east] })
    );
}

#[test]
fn cells_that_are_square_but_for_rounding_get_one_size() {
    for (dy, line) in [("30.0000001", "\ncellsize 30\n"), ("30.01", "\ndy 30.01\n")] {
        let desk = Desk::new();
        desk.write(
            "in.asc",
            format!("ncols 2\nnrows 1\nxllcorner 0\nyllcorner 0\ndx 30\ndy {dy}\n0 0\n"),
        );
        desk.run("table in.asc --terrain -o out.asc");
        assert!(desk.read("out.asc").contains(line), "{dy}");
    }
}

#[test]
fn land_cover_is_not_taken_for_rolling_coefficients() {
    for classes in ["[[10,30]]", "[[0,1]]"] {
        let desk = Desk::new();
        desk.write("cover.json", classes);
        desk.run("solve [[0,0]] --terrain --cell-size 30 --ground cover.json")
            .refuses("land cover");
    }
}

#[test]
fn pictures_of_any_shape() {
    for shape in [
        "--rows 1 --cols 1",
        "--rows 1 --cols 3000",
        "--rows 900 --cols 2",
        "--rows 700 --cols 800",
    ] {
        // A folder for each shape, so that one shape's picture cannot pass for the next one's.
        let desk = Desk::new();
        desk.run(&format!("generate {shape} -o g.npy"));
        let solved = desk.run("solve g.npy -q --image p.svg");
        assert_eq!(solved.code, Some(0), "{shape}: {}", solved.err);
        let svg = desk.read("p.svg");
        assert!(
            svg.contains(&format!("Least start {} ", solved.out.trim()))
                && svg.contains("tightest point")
        );
        let table = desk.run("table g.npy -o p.png");
        assert_eq!(table.code, Some(0), "{shape}: {}", table.err);
        let png = std::fs::read(desk.path("p.png")).unwrap();
        assert!(
            png.starts_with(b"\x89PNG\r\n\x1a\n") && png.ends_with(b"IEND\xae\x42\x60\x82"),
            "{shape}"
        );
    }
    let desk = Desk::new();
    desk.run("solve '[[0,9,0]]' --wall 9 --image p.svg");
    assert!(
        desk.read("p.svg").contains("No route succeeds") && desk.read("p.svg").contains(">start<")
    );
    desk.run("table '[[0,9,0]]' --wall 9 -o p.svg");
    assert!(desk.read("p.svg").contains(">wall<") && desk.read("p.svg").contains(">no route<"));
}

/// Each `$ lowwater …` in the manual runs, and prints the lines shown under it; `…` skips some.
#[test]
fn the_manual_tells_the_truth() {
    let desk = Desk::new().with_examples();
    let docs = repository()
        .join("docs")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_file());
    let mut commands = 0;
    for page in docs.chain(["README.md", "README.zh.md"].map(|name| repository().join(name))) {
        let text = std::fs::read_to_string(&page).unwrap();
        for example in text
            .split("\n$ lowwater ")
            .skip(1)
            .filter(|example| !example.starts_with("check") || has(crate::PYTHON))
        {
            let mut lines = example.lines().take_while(|line| !line.starts_with("```"));
            let command = lines.next().unwrap();
            let mut position = 0;
            let ran = desk.run(command);
            // A panic ends with 101, and a signal with no code at all.
            let is_refused = lines.clone().any(|line| line.starts_with("error: "));
            let allowed: &[i32] = if is_refused { &[2] } else { &[0, 1, 3] };
            assert!(
                ran.code.is_some_and(|code| allowed.contains(&code)),
                "{command}: {:?} {}",
                ran.code,
                ran.err
            );
            let printed: Vec<&str> = ran.err.lines().chain(ran.out.lines()).collect();
            for line in lines.filter(|&line| line != "…") {
                position += 1 + printed[position..]
                    .iter()
                    .position(|&printed| printed == line)
                    .unwrap_or_else(|| {
                        panic!("{command} does not print {line:?}:\n{}{}", ran.err, ran.out)
                    });
            }
            commands += 1;
        }
    }
    assert!(commands > 15);
}
