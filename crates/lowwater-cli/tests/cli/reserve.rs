//! `solve --reserve`, `reach` and `trip`.

use serde_json::json;

use crate::Desk;

/// The motorway is quick, and the lane is thrifty. A minute at the shop gains 2.
const EDGES: &str =
    "from,to,gain,time\nhome,shop,-9,10\nhome,shop,-4,25.5\nshop,shop,2,1\nshop,work,-6,5\n";

#[test]
fn the_exit_code_says_whether_a_reserve_is_enough() {
    let desk = Desk::new();
    let solve = |flags: &str| desk.run(&format!("solve [[-2,-3],[-5,9]] {flags}"));
    for (reserve, margin, code) in [
        ("6", json!(0), 0),
        ("5.5", json!(-0.5), 1),
        ("9", json!(3), 0),
    ] {
        let ran = solve(&format!("--reserve {reserve} --json"));
        assert_eq!((&ran.json()["margin"], ran.code), (&margin, Some(code)));
        let quiet = solve(&format!("--reserve {reserve} -q"));
        assert_eq!((quiet.out.as_str(), quiet.code), ("6\n", Some(code)));
    }
    assert!(
        solve("--reserve 4")
            .out
            .contains("A reserve of 4 is too small, by 2.")
    );
    solve("--reserve 0").refuses("under the floor");
    solve("--reserve 9 --cap 8").refuses("over the cap");
}

#[test]
fn reach_has_no_default_goal() {
    let desk = Desk::new();
    let reach = |flags: &str| {
        desk.run(&format!(
            "reach [[0,-2,-2,-2,9]] --wall 9 --moves 4 {flags}"
        ))
    };
    assert_eq!(
        reach("--reserve 6 --json").json(),
        json!({"reserve": [[6, 4, 2, null, null]]})
    );
    assert_eq!(
        reach("--cap 6 --return --json").json()["margin"],
        json!([[5, 3, null, null, null]])
    );
    reach("--cap 6 --return -o margin.csv");
    reach("--cap 6 -o reserve.csv");
    assert_eq!(
        [desk.read("margin.csv"), desk.read("reserve.csv")],
        ["5,3,,,\n", "6,4,2,,\n"]
    );
    let text = reach("--cap 6 --return -o zones.svg").out;
    assert!(
        text.contains("There and back: 2 cells\n  the farthest is (0,1), with 3 to spare\nOne way only: 1 cell"),
        "{text}"
    );
    for zone in [">there and back<", ">one way only<", ">out of reach<"] {
        assert!(desk.read("zones.svg").contains(zone), "{zone}");
    }
    reach("").refuses("--reserve");
    reach("--cap 6 --arrive 2").refuses("needs a goal");
}

#[test]
fn reach_on_a_graph_needs_a_cap_to_bound_a_loop() {
    let desk = Desk::new();
    desk.pipe(EDGES, "reach --graph --from home --reserve 5")
        .refuses("--cap");
    desk.pipe(
        EDGES,
        "reach --graph --from home --reserve 5 --cap 8 --to work -o m.csv",
    );
    assert_eq!(desk.read("m.csv"), "node,margin\nhome,1\nshop,8\nwork,2\n");
}

#[test]
fn a_trip_names_its_arcs_and_its_stops() {
    let desk = Desk::new();
    let trip = |flags: &str| {
        desk.pipe(
            EDGES,
            &format!("trip --graph --from home --to work {flags}"),
        )
    };
    assert_eq!(trip("--reserve 15 -q").out, "15\n");
    let slow = trip("--reserve 5 --json").json();
    assert_eq!(
        (&slow["time"], &slow["time_with_no_limit"]),
        (&json!(33.5), &json!(15))
    );
    assert_eq!(
        (&slow["route"][0]["arcs"][0], &slow["stops"]),
        (&json!(2), &json!([{"place": "shop", "time": 3}]))
    );
    let text = trip("--reserve 5").out;
    assert!(
        text.contains("charge for 3 at shop") && text.contains("18.5 longer"),
        "{text}"
    );
    let short = trip("--reserve 3 --json");
    assert_eq!(
        (
            short.code,
            &short.json()["reason"],
            &short.json()["least_start"]
        ),
        (Some(1), &json!("reserve-too-small"), &json!(4))
    );
    desk.pipe(
        "from,to,cost\na,b,1\n",
        "trip --graph --from a --to b --cap 5",
    )
    .refuses("--columns");
    desk.run("trip [[0,1]] --moves 4 --gains once --cap 5")
        .refuses("every-visit");
}

#[test]
fn a_trip_on_roads_takes_the_measures_of_its_own_arcs() {
    // The first road is too steep to be used, and still counts among the positions.
    let roads = "u,v,length,rise,time\nA,B,10,9,1\nA,B,100,10,5\nA,B,300,0,900\n";
    let flags = "--graph --terrain --rolling 0 --drive-efficiency 1 --drag 0 --max-slope 20 --cap 9 --charger A --charge-power 60";
    let answer = Desk::new()
        .pipe(
            roads,
            &format!("trip {flags} --from A --to B --reserve 1 --json"),
        )
        .json();
    let arcs: Vec<_> = answer["route"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|leg| leg["arcs"].as_array().unwrap())
        .collect();
    assert_eq!((arcs[0], arcs[arcs.len() - 1]), (&json!(null), &json!(2)));
    assert_eq!(
        (answer["time"].as_f64(), answer["length"].as_f64()),
        (Some(125.0), Some(100.0))
    );
}

#[test]
fn past_its_budget_a_trip_is_marked_as_not_proved() {
    // Each pair of arcs trades a power of two of time for as much reserve, so no partial route beats another.
    let pairs =
        (0..16).map(|node| format!("{node},{0},{1},0\n{node},{0},0,{1}\n", node + 1, 2 << node));
    let edges = format!("from,to,cost,time\n{}", pairs.collect::<String>());
    let trip = |flags: &str| {
        Desk::new().pipe(
            &edges,
            &format!("trip --graph --from 0 --to 16 --reserve 77777 {flags}"),
        )
    };
    let quickest = (2 << 16) - 2 - 77776;
    let proved = trip("--json");
    assert_eq!(proved.code, Some(0));
    assert_eq!(proved.json()["proved"], true);
    assert_eq!(proved.json()["time"], quickest);
    assert_eq!(proved.json()["time_at_least"], quickest);

    let hurried = trip("--max-labels 5 --json");
    let answer = hurried.json();
    assert_eq!(hurried.code, Some(3));
    assert_eq!(answer["proved"], false);
    assert!(answer["time_at_least"].as_i64().unwrap() <= quickest);
    assert!(answer["time"].as_i64().unwrap() >= quickest);
    assert!(answer["tightest"]["reserve"].as_i64().unwrap() >= 0);

    let quiet = trip("--max-labels 5 -q");
    assert_eq!(quiet.code, Some(3));
    assert_eq!(quiet.out, format!("{}\n", answer["time"]));
    assert!(quiet.err.contains("raise --max-labels"), "{}", quiet.err);
    assert!(trip("--max-labels 5").out.contains("not proved"));
}

#[test]
fn the_files_of_a_trip_say_whether_it_is_proved() {
    let desk = Desk::new();
    // The way over the hill is the shortest, and takes too much.
    let header = "ncols 5\nnrows 3\nxllcorner 500000\nyllcorner 5200000\ncellsize 30\n";
    desk.write(
        "hills.asc",
        format!("{header}0 0 0 0 0\n0 0 20 0 0\n0 0 20 0 0\n"),
    );
    let system = r#"PROJCS["WGS 84 / UTM zone 32N",UNIT["metre",1],AUTHORITY["EPSG","32632"]]"#;
    desk.write("hills.prj", system);
    let trip = "trip hills.asc --terrain --max-ground-slope 90 --from 1,0 --to 1,4 --reserve 4";
    for (flag, file, mark) in [
        ("--route", "trip.csv", ",false\n"),
        ("--route", "trip.geojson", r#""proved":false"#),
        ("--route", "trip.gpx", "not proved"),
        ("--image", "trip.svg", "not proved"),
    ] {
        for (labels, code) in [(1, 3), (1000, 0)] {
            let ran = desk.run(&format!("{trip} --max-labels {labels} {flag} {file}"));
            assert_eq!(ran.code, Some(code), "{}{}", ran.out, ran.err);
            assert_eq!(desk.read(file).contains(mark), code == 3, "{file}");
        }
    }
}
