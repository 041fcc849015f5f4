//! Nothing is assumed in a vehicle's favour. Presets, and amounts with units.

use serde_json::json;

use crate::Desk;

/// 2 km of level road, at 20 m/s by its time.
const TIMED: &str = "from,to,length,rise,time\nA,B,2000,0,100\n";
const UNTIMED: &str = "from,to,length,rise\nA,B,2000,0\n";
const A_TO_B: &str = "solve --graph --from A --to B";
/// A step of 45° lies between the middle two cells.
const CLIFF: &str = "[[0,0,0,10,10,10]] --terrain --cell-size 10";

#[test]
fn a_descent_pays_for_nothing_unless_regeneration_is_given() {
    let solve = |flags: &str| {
        Desk::new()
            .run(&format!("solve [[90,0,0]] --cell-size 360 -q {flags}"))
            .out
    };
    assert_eq!(solve("--terrain"), "3.67875\n");
    assert_eq!(solve("--terrain --regen-efficiency 0.6"), "0\n");
}

#[test]
fn a_fast_vehicle_needs_its_drag_and_a_heavy_one_its_speed() {
    let solve = |roads: &str, flags: &str| {
        Desk::new().pipe(roads, &format!("{A_TO_B} --terrain -q {flags}"))
    };
    for (roads, flags, missing) in [
        (TIMED, "", "--drag"),
        (UNTIMED, "--speed 11km/h", "--drag"),
        (UNTIMED, "--mass 501 --drag 1", "--speed"),
    ] {
        solve(roads, flags).refuses(missing);
        solve(roads, flags).refuses("--vehicle");
    }
    for (roads, flags) in [
        (TIMED, "--drag 0"),
        (TIMED, "--speed 3"),
        (UNTIMED, "--speed 10.8km/h"),
        (UNTIMED, "--mass 500"),
        (UNTIMED, "--mass 501 --speed 1"),
        (TIMED, "--mass 501 --drag 1"),
        (UNTIMED, "--mass 2000 --vehicle car"),
    ] {
        assert_eq!(solve(roads, flags).code, Some(0), "{flags}");
    }
    Desk::new()
        .run("table [[0,0]] --terrain --cell-size 9 --speed 4")
        .refuses("--drag");
    Desk::new()
        .run("table [[0,0]] --terrain --cell-size 9 --mass 900")
        .refuses("--speed");
}

#[test]
fn a_road_is_driven_no_faster_than_the_vehicle_goes() {
    let time = |flags: &str| {
        Desk::new()
            .pipe(TIMED, &format!("{A_TO_B} --json {flags}"))
            .json()["time"]
            .clone()
    };
    assert_eq!(time("--vehicle car"), 100);
    assert_eq!(time("--vehicle car --speed 30"), 100);
    assert_eq!(time("--vehicle car --speed 36km/h"), 200);
    assert_eq!(time("--vehicle ebike"), 288);
    assert_eq!(time("--vehicle ebike --speed 45km/h"), 160);
    assert_eq!(time("--vehicle rover"), 2000);
}

#[test]
fn a_preset_gives_every_value_that_no_flag_does() {
    let answer = Desk::new()
        .pipe(TIMED, &format!("{A_TO_B} --vehicle car --mass 2000 --json"))
        .json();
    let values = ["vehicle", "mass", "regen_efficiency", "standing_load"]
        .map(|name| answer["terrain"][name].clone());
    assert_eq!(
        values,
        [json!("car"), json!(2000.0), json!(0.7), json!(250.0)]
    );
}

#[test]
fn a_flag_is_refused_outside_its_scope_before_any_file_is_read() {
    for (flags, words) in [
        ("--mass 5", "--mass needs --terrain"),
        ("--charger 0,0", "--charger needs --terrain"),
        (
            "--graph --from-xy 1,2",
            "--from-xy does not apply to a graph",
        ),
        (
            "--graph --terrain --ground absent.tif",
            "--ground does not apply to roads",
        ),
        ("--terrain --costs", "--costs does not apply to terrain"),
    ] {
        Desk::new()
            .run(&format!("solve absent.csv {flags}"))
            .refuses(words);
    }
}

#[test]
fn steep_ground_is_closed_and_is_named_where_it_stands_in_the_way() {
    let desk = Desk::new();
    for command in ["solve", "solve -q", "solve --cap 1 --json", "trip --cap 99"] {
        let ran = desk.run(&format!("{command} {CLIFF}"));
        assert!(
            ran.code == Some(1) && ran.err.contains("steeper than 30°; --max-ground-slope"),
            "{}",
            ran.err
        );
    }
    for (flags, role) in [
        ("--from 0,2", "start"),
        ("--to 0,3", "goal"),
        ("--charger 0,3 --charge-power 9", "charger"),
    ] {
        let ran = desk.run(&format!("solve {CLIFF} --cap 99 {flags}"));
        ran.refuses(&format!("the {role} (0,"));
        ran.refuses("ground of 45°");
        ran.refuses("--max-ground-slope");
    }
    for flags in ["--max-ground-slope 45", "--max-slope 45"] {
        assert_eq!(
            desk.run(&format!("solve {CLIFF} {flags}")).code,
            Some(0),
            "{flags}"
        );
    }
    // A wall, a move's own limit and a small cap are other reasons.
    desk.write("closed.json", "[[0,1,0,0,0,0]]");
    for flags in [
        "--avoid closed.json",
        "--max-slope 20",
        "--to 0,1 --cap 0.01 -q",
    ] {
        let ran = desk.run(&format!("solve {CLIFF} {flags}"));
        assert_eq!((ran.code, ran.err.as_str()), (Some(1), ""), "{flags}");
    }
}

#[test]
fn a_charger_needs_a_cap_and_feeds_the_standing_load() {
    let solve = |flags: &str| {
        Desk::new().pipe(
            UNTIMED,
            &format!("{A_TO_B} --vehicle rover --charger A --json {flags}"),
        )
    };
    solve("--charge-power 660").refuses("--cap");
    solve("--charge-power 60 --cap 480").refuses("--standing-load");
    assert_eq!(
        solve("--charge-power 0.66kW --cap 480").json()["reserves"][1],
        10
    );
}

#[test]
fn amounts_take_units_and_are_rounded_against_the_traveller() {
    let solve = |flags: &str| {
        Desk::new().run(&format!(
            "solve [[0]] --terrain --cell-size 1 --json {flags}"
        ))
    };
    for (flags, field, value) in [
        ("--cap 2kWh --reserve 12.5%", "margin", 250.0),
        ("--cap '2 kwh' --floor 10%", "least_start", 200.0),
        ("--reserve 7Wh", "margin", 7.0),
        ("--reserve 1.2345678919kWh", "margin", 1234.567891),
        ("--reserve 0.9999999", "margin", 0.999999),
        ("--floor 1.0000001", "least_start", 1.000001),
        ("--cap 1 --arrive 33.33333333%", "least_start", 0.333334),
        ("--cap 1 --reserve 66.66666666%", "margin", 0.666666),
        ("--cap 1.9999999 --reserve 100%", "margin", 1.999999),
    ] {
        assert_eq!(solve(flags).json()[field].as_f64(), Some(value), "{flags}");
    }
    let vehicle = &solve("--speed 5mph --standing-load 1.1kW").json()["terrain"];
    assert!(
        (vehicle["speed"].as_f64().unwrap() - 2.2352).abs() < 1e-12
            && vehicle["standing_load"] == 1100.0
    );
    for (flags, words) in [
        ("--reserve 60%", "--cap"),
        ("--cap 60%", "percentage"),
        ("--cap 20Ah", "voltage"),
        ("--cap 5kW", "0.5kWh"),
        ("--cap 1 --reserve 101%", "over the cap"),
        ("--speed 5knots", "25km/h"),
        ("--standing-load 5kWh", "7.4kW"),
    ] {
        solve(flags).refuses(words);
    }
    Desk::new()
        .run("solve [[0]] --cap 5kWh")
        .refuses("--terrain");
}

#[test]
fn the_report_follows_the_reserve_that_was_given() {
    let solve = |flags: &str| Desk::new().run(&format!("solve [[-1,-4,2,-3]] {flags}"));
    let enough = solve("--reserve 10").out;
    assert!(
        enough.contains("Tightest point: 4 at (0,3)\nOn arrival: 4\n"),
        "{enough}"
    );
    let short = solve("--reserve 5").out;
    assert!(
        short.contains("With 5, it runs out on the step to (0,1).")
            && !short.contains("On arrival"),
        "{short}"
    );
    let survives = |flags: &str| {
        solve(&format!("--json {flags}"))
            .json()
            .get("survives")
            .cloned()
    };
    assert_eq!(
        ["--reserve 7", "--reserve 6", "--reserve 2 --cap 2"].map(survives),
        [true, false, false].map(|is| Some(json!(is)))
    );
    assert_eq!(survives(""), None);
}

#[test]
fn reach_says_when_the_edge_cuts_it_off() {
    let desk = Desk::new();
    desk.write("flat.csv", "0,0,0,0,0\n".repeat(5));
    // A step takes 1.02 Wh.
    let reach = |flags: &str| {
        desk.run(&format!(
            "reach flat.csv --terrain --cell-size 100 --from 2,2 {flags}"
        ))
    };
    let inside = reach("--cap 2 --json");
    assert_eq!(
        (&inside.json()["meets_edge"], inside.err.as_str()),
        (&json!(false), "")
    );
    let cut_off = reach("--cap 2.1 --json");
    assert!(
        cut_off.json()["meets_edge"] == true && cut_off.err.contains("edge cuts off"),
        "{}",
        cut_off.err
    );
    let text = reach("--cap 2.1 --return").out;
    assert!(
        text.contains("(13 cells), up to the raster's edge\n") && text.contains("(5 cells)\n"),
        "{text}"
    );
}
