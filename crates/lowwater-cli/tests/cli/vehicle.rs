//! The vehicle on roads and on layered ground, its route files, and grids of costs.

use serde_json::{Value, json};

use crate::Desk;

/// Under these, a metre of rise costs 0.2725 Wh and nothing else counts.
const IDEAL: &str = "--terrain --rolling 0 --drive-efficiency 1 --drag 0";
const ROADS: &str = "u,v,length,grade,travel_time\nA,B,100,0,10\nB,C,100,0.6,20\nC,D,50,-0.2,5.5\n";
const HILL: &str = "ncols 3\nnrows 1\nxllcorner 7\nyllcorner 46\ncellsize 0.5\n100 100 160\n";
const WGS84: &str = r#"GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137.0,298.257223563]],PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]]"#;

#[test]
fn a_route_on_roads_has_its_measures_and_stops() {
    let desk = Desk::new();
    let solve = |flags: &str| {
        desk.pipe(
            ROADS,
            &format!("solve --graph {IDEAL} --from A --to D {flags}"),
        )
    };
    let answer = solve("--json").json();
    let fields = [
        "least_start",
        "length",
        "climb",
        "descent",
        "steepest",
        "time",
    ]
    .map(|name| answer[name].as_f64());
    assert_eq!(
        fields,
        [16.35, 250.0, 60.0, 10.0, 30.963757, 35.5].map(Some)
    );
    assert_eq!(
        (&answer["unit"], answer["terrain"].get("cell_size")),
        (&json!("Wh"), None)
    );

    let slow = solve("--cap 99 --charger B --charge-power 120 --route r.csv").out;
    assert!(
        slow.contains("  A → B\n  charge for 9 min at B\n  B → C → D\n"),
        "{slow}"
    );
    assert!(
        slow.contains("Time: 9 min 36 s") && slow.contains("--max-slope limits"),
        "{slow}"
    );
    let csv = desk.read("r.csv");
    assert!(
        csv.starts_with("node,gain,reserve,spilled,lap,laps,length,rise,time\n"),
        "{csv}"
    );
    assert!(
        csv.ends_with("C,-16.35,1.65,0,1,1,100,60,20\nD,0,1.65,0,1,1,50,-10,5.5\n"),
        "{csv}"
    );

    let fast = solve("--cap 999 --charger B --charge-power 6000 --max-slope 40").out;
    assert!(
        fast.contains("  A → B\n  charge for 1 min at B\n  B → C → D\n")
            && !fast.contains("--max-slope"),
        "{fast}"
    );
    solve("--route r.gpx").refuses("no coordinates");
    solve("--cell-size 3").refuses("does not apply to roads");
}

#[test]
fn route_files_carry_heights_in_metres() {
    let desk = Desk::new();
    desk.write("hill.asc", HILL).write("hill.prj", WGS84);
    let flags = "--cell-size 10 --height-unit ft --max-ground-slope 90 --cap 99 --charger 0,1 --charge-power 60";
    for format in ["csv", "geojson", "gpx"] {
        let ran = desk.run(&format!(
            "solve hill.asc {IDEAL} {flags} --route r.{format}"
        ));
        assert!(ran.out.contains("charge for 5 min at (0,1)"), "{}", ran.err);
    }
    assert!(
        desk.read("r.csv").ends_with(",10,18.288,10,48.768\n"),
        "{}",
        desk.read("r.csv")
    );
    let features = &serde_json::from_str::<Value>(&desk.read("r.geojson")).unwrap()["features"];
    assert_eq!(
        (
            &features[0]["properties"]["time"],
            &features[1]["properties"]["height"]
        ),
        (&json!(320), &json!(30.48))
    );
    let gpx = desk.read("r.gpx");
    assert!(
        gpx.contains(
            r#"<wpt lat="46.25000000" lon="7.75000000"><ele>30.48</ele><name>Charger</name>"#
        ),
        "{gpx}"
    );
    assert!(
        gpx.contains(r#"<trkpt lat="46.25000000" lon="8.25000000"><ele>48.768</ele></trkpt>"#),
        "{gpx}"
    );
    assert_eq!(gpx.matches("<trkpt").count(), 3);
    desk.pipe(HILL, "solve --terrain --route r.gpx")
        .refuses("GPX needs longitude and latitude");
}

#[test]
fn the_ground_stands_in_place_of_rolling() {
    let desk = Desk::new();
    desk.write("ground.json", "[[0.1,0.3]]");
    let line = "solve '[[0,0]]' --terrain --cell-size 36 --drive-efficiency 1 --ground ground.json";
    let answer = desk.run(&format!("{line} --json")).json();
    assert_eq!(answer["least_start"], json!(1.962));
    assert_eq!(
        (&answer["terrain"]["rolling"], &answer["terrain"]["ground"]),
        (&Value::Null, &json!(true))
    );
    assert!(desk.run(line).out.contains("rolling from the ground"));
}

#[test]
fn a_friction_raster_is_pointed_to_costs() {
    let desk = Desk::new();
    desk.run("solve '[[1,2],[3,4]]' --moves 4")
        .refuses("pass --costs");
    assert!(
        !desk
            .run("solve '[[1,-2],[3,4]]' --moves 4")
            .err
            .contains("--costs")
    );
    let rounded = desk.run("solve '[[1,0.0000001]]' --moves 4 --costs --floor 0 -q");
    assert!(
        rounded.out == "1.000001\n" && rounded.err.contains("costs were rounded up"),
        "{}",
        rounded.err
    );
    desk.run("solve '[[1]]' --moves 4 --columns cost=3")
        .refuses("--columns applies only to an edge list");
}

#[test]
fn a_column_of_times_is_never_passed_over_in_silence() {
    let solve = |name: &str| {
        Desk::new().pipe(
            &ROADS.replace("travel_time", name),
            "solve --graph --terrain --drag 0 --from A --to D --json",
        )
    };
    assert_eq!(solve("Travel Time").json()["time"], json!(35.5));
    assert_eq!(solve("Time (min)").json()["time"], json!(2130));
}

#[test]
fn the_shortest_trip_on_roads_leaves_the_times_out() {
    let trip = |flags: &str| {
        Desk::new().pipe(
            ROADS,
            &format!("trip --graph --terrain --from A --to D --cap 99 -q {flags}"),
        )
    };
    assert_eq!(trip("--columns time= --speed 2").out, "125\n");
    trip("--columns time=length").refuses("--columns time=,");
}

#[test]
fn advice_is_only_what_can_be_followed() {
    let desk = Desk::new();
    desk.write("hill.asc", HILL)
        .write("closed.json", "[[0,0,1]]")
        .write("pandas.csv", "0,1,2\n0,0,0\n0,1,0\n");
    desk.run("solve hill.asc --terrain --cell-size 500 --avoid closed.json")
        .refuses("may be closed by --avoid");
    desk.run("solve hill.asc --terrain --cell-size 500 --from 7,46")
        .refuses("xy:X,Y");
    desk.run("solve [[0,0,0],[0,0,0]] --avoid pandas.csv")
        .refuses("is read as it stands");
    desk.run("reach [[1,-1]] --moves 4 --cap 5")
        .refuses("only solve and table take potions");
    desk.pipe(
        ROADS,
        "reach --graph --vehicle ebike --from A --cap 5 --image r.png",
    )
    .refuses("a column `geometry`");
    desk.pipe(
        ROADS,
        "solve --graph --vehicle ebike --from D --to A --route r.gpx",
    )
    .refuses("no coordinates");
}
