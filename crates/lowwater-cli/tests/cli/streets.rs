//! Roads that follow their geometry over a raster of heights.

use serde_json::{Value, json};

use crate::tracks::{LIFT, assert_near};
use crate::{Desk, Ran};

/// Of longitude, at the equator.
const METRES_A_DEGREE: f64 = 111_319.5;
const CELL: f64 = 20.0;

/// A desk with `ground.asc`, which runs 6 km east along the equator. `None` is no data.
fn desk_with(height: impl Fn(f64) -> Option<f64>) -> Desk {
    let cell = |col: u32| height((f64::from(col) + 0.5) * CELL).unwrap_or(-9999.0);
    let row: Vec<String> = (0..300).map(|col| format!("{:.2}", cell(col))).collect();
    let size = CELL / METRES_A_DEGREE;
    let header = format!("ncols 300\nnrows 60\nxllcorner 0\nyllcorner -0.001\ncellsize {size}\n");
    let desk = Desk::new().with_examples();
    desk.write("ground.asc", header + &(row.join(" ") + "\n").repeat(60));
    desk.write("ground.prj", desk.read("examples/valley.prj"));
    desk
}

/// A ridge that is 200 m high at km 2, and ends at km 1 and km 3. It is a trench if `sign` is negative.
fn ridge(sign: f64) -> impl Fn(f64) -> Option<f64> {
    move |east| Some(500.0 + sign * (200.0 - (east - 2000.0).abs() / 5.0).max(0.0))
}

/// Through these points, in metres east and north.
fn line(points: &[(u32, u32)]) -> String {
    let degrees = |metres: u32| f64::from(metres) / METRES_A_DEGREE;
    let point = |&(east, north): &(u32, u32)| format!("{} {}", degrees(east), degrees(north));
    let points: Vec<String> = points.iter().map(point).collect();
    format!("\"LINESTRING ({})\"", points.join(", "))
}

fn straight(from: u32, to: u32) -> String {
    line(&[(from, 0), (to, 0)])
}

fn ask(desk: &Desk, command: &str, roads: &str, flags: &str) -> Ran {
    desk.pipe(
        roads,
        &format!("{command} --graph {LIFT} --heights ground.asc {flags}"),
    )
}

#[test]
fn a_summit_within_a_road_counts_and_the_route_has_only_the_users_nodes() {
    let desk = desk_with(ridge(1.0));
    let roads = format!(
        "u,v,geometry\nb,c,{}\na,b,{}\n",
        straight(3500, 4000),
        straight(500, 3500)
    );
    let flags = "--from a --to c --regen-efficiency 0.5 --cap 999 --json";
    let found = ask(&desk, "solve", &roads, flags).json();
    assert_near(&found["least_start"], 200.0, 8.0);
    assert_eq!(
        found["route"],
        json!([{"path": ["b", "c"], "arcs": [2, 1], "repeat": 1}])
    );
    assert_eq!(found["reserves"].as_array().unwrap().len(), 3);
    assert_eq!(found["tightest"]["place"], "b");
    assert_near(&found["tightest"]["km"], 1.5, 0.05);
    assert_eq!(
        ask(&desk, "trip", &roads, flags).json()["route"],
        found["route"]
    );
    let needs = ask(&desk, "table", &roads, "--to c --json").json();
    assert_eq!(needs["need"].as_object().unwrap().len(), 3);

    let short = ask(&desk, "solve", &roads, "--from a --to c --reserve 100");
    assert!(
        short.out.contains("km from the start, on the road to b."),
        "{}",
        short.out
    );
}

#[test]
fn what_spills_in_a_dip_is_not_there_for_the_climb() {
    let desk = desk_with(ridge(-1.0));
    let roads = format!("u,v,geometry\na,b,{}\n", straight(500, 3500));
    let flags = "--from a --to b --regen-efficiency 1 --json";
    assert_near(
        &ask(&desk, "solve", &roads, flags).json()["least_start"],
        0.0,
        2.0,
    );
    let capped = ask(&desk, "solve", &roads, &format!("{flags} --cap 100"));
    assert_near(&capped.json()["least_cap"], 200.0, 8.0);
}

#[test]
fn a_stop_to_charge_lies_between_the_users_steps() {
    let desk = desk_with(ridge(1.0));
    let roads = format!(
        "u,v,geometry\na,b,{}\nb,c,{}\n",
        straight(100, 500),
        straight(500, 3500)
    );
    let flags = "--from a --to c --cap 300 --reserve 10 --charger b --charge-power 6kW";
    let ran = ask(&desk, "trip", &roads, &format!("{flags} --route out.csv"));
    assert!(
        ran.out
            .contains("a → b\n  charge for 2 min at b\n  b → c\n"),
        "{}",
        ran.out
    );
    let csv = desk.read("out.csv");
    let last: Vec<&str> = csv.lines().last().unwrap().split(',').collect();
    assert_eq!((csv.lines().count(), last[0]), (6, "c"));
    assert_near(&last[6].parse().unwrap(), 3000.0, 0.1);
}

#[test]
fn a_line_may_be_stored_from_either_end() {
    let desk = desk_with(|east| Some(500.0 + east / 20.0));
    for lines in [[(100, 1100), (1100, 3100)], [(1100, 100), (3100, 1100)]] {
        let [first, second] = lines.map(|(from, to)| straight(from, to));
        let roads = format!("u,v,oneway,geometry\na,b,no,{first}\nb,c,no,{second}\n");
        assert_near(
            &ask(&desk, "solve", &roads, "--from a --to c -q").json(),
            150.0,
            0.1,
        );
        assert_near(
            &ask(&desk, "solve", &roads, "--from c --to a -q").json(),
            0.0,
            0.0,
        );
    }
}

#[test]
fn bridges_and_tunnels_are_level_unless_the_mark_may_be_for_a_part() {
    for (sign, column) in [(1.0, "tunnel"), (-1.0, "bridge")] {
        let desk = desk_with(ridge(sign));
        let least = |mark: &str, line: String| {
            let roads = format!("u,v,{column},geometry\na,b,{mark},{line}\n");
            ask(&desk, "solve", &roads, "--from a --to b -q").json()
        };
        assert_near(&least("yes", straight(900, 3100)), 0.0, 0.1);
        assert_near(
            &least("\"['yes', 'viaduct']\"", straight(900, 3100)),
            0.0,
            0.1,
        );
        for unmarked in ["", "nein", "\"['no', 'yes']\""] {
            assert_near(&least(unmarked, straight(900, 3100)), 200.0, 8.0);
        }
        let winding = line(&[(900, 0), (1500, 900), (2500, 0), (3100, 900)]);
        assert_near(&least("yes", winding), 200.0, 8.0);
    }
}

#[test]
fn a_road_with_no_heights_is_closed() {
    for mark in [None, Some(0.0)] {
        let void = |east: f64| (2000.0..2100.0).contains(&east) || (4000.0..5000.0).contains(&east);
        let desk = desk_with(|east| {
            if void(east) {
                mark
            } else {
                Some(500.0 + east / 20.0)
            }
        });
        let lines = [(100, 1100), (1100, 3100), (3100, 5500), (100, 50)];
        let [ab, bc, cd, ae] = lines.map(|(from, to)| straight(from, to));
        let af = straight(100, 7000);
        let roads = format!("u,v,geometry\na,b,{ab}\nb,c,{bc}\nc,d,{cd}\na,e,{ae}\na,f,{af}\n");
        assert_near(
            &ask(&desk, "solve", &roads, "--from a --to c -q").json(),
            150.0,
            3.0,
        );
        let cut_off = ask(&desk, "solve", &roads, "--from a --to d --to f -q");
        assert_eq!(cut_off.out, "none\n");
        assert!(
            cut_off.err.contains("lacks heights for 2 of 5 roads"),
            "{}",
            cut_off.err
        );
    }
}

#[test]
fn geometry_that_cannot_be_followed_is_refused() {
    let desk = desk_with(ridge(1.0));
    let refuses = |geometry: &str, words: &str| {
        let roads = format!("u,v,geometry\na,b,{geometry}\n");
        ask(&desk, "solve", &roads, "--from a --to b").refuses(words);
    };
    refuses("\"LINESTRING (0 0.02, 0 0.03)\"", "latitude first");
    refuses(
        "\"LINESTRING (500000 4000000, 500100 4000000)\"",
        "to_crs(4326)",
    );
    refuses("\"SRID=27700;LINESTRING (0 0, 0.01 0)\"", "another system");
    refuses("POINT (0 0)", "not a line");
    refuses(&"GEOMETRYCOLLECTION(".repeat(50), "not a line");
    refuses("0102000020E610", "not well-known text");
    refuses("", "road 1");
    refuses(
        &format!("{}\nb,c,{}", straight(100, 900), straight(2000, 3000)),
        "at the same node",
    );
    ask(&desk, "solve", "u,v,length\na,b,5\n", "--from a --to b").refuses("a column `geometry`");
}

#[test]
fn a_position_goes_to_a_node_only_if_one_is_near() {
    let desk = desk_with(ridge(1.0));
    let roads = format!("u,v,geometry\na,b,{}\n", straight(0, 3500));
    let from = |place: &str| {
        ask(
            &desk,
            "solve",
            &roads,
            &format!("--from {place} --to b --json"),
        )
    };
    let near = from("lonlat:0.001,0");
    assert_eq!(near.json()["start"], "a");
    assert!(near.err.contains("111 m from the nearest node"));
    from("lonlat:0.01,0").refuses("the nearest is 1113 m away");
    from("lonlat:0,0.0314").refuses("the longitude comes first");
}

#[test]
fn two_bare_numbers_are_told_how_to_be_a_position() {
    let roads = format!("u,v,geometry\na,b,{}\n", straight(500, 900));
    ask(
        &desk_with(ridge(1.0)),
        "solve",
        &roads,
        "--from 0.0045,0 --to b",
    )
    .refuses("lonlat:LONGITUDE");
}

#[test]
fn one_slope_for_a_long_road_in_hills_must_be_meant() {
    let run = |grade: f64, flags: &str| {
        let roads = format!("u,v,length,grade,geometry\na,b,3000,{grade},not a line\n");
        Desk::new().pipe(
            &roads,
            &format!("solve --graph {LIFT} --from a --to b -q {flags}"),
        )
    };
    run(0.05, "").refuses("--heights");
    run(0.05, "").refuses("--even-slopes");
    assert_near(&run(0.05, "--even-slopes").json(), 150.0, 0.001);
    assert_near(&run(0.005, "").json(), 15.0, 0.001);
}

#[test]
fn routes_and_zones_are_written_as_lines() {
    let desk = desk_with(ridge(1.0));
    let bent = line(&[(500, 0), (500, 300), (3500, 300)]);
    let roads = format!(
        "u,v,oneway,geometry\na,b,no,{bent}\na,c,no,{}\n",
        straight(500, 100)
    );
    let features =
        |name: &str| serde_json::from_str::<Value>(&desk.read(name)).unwrap()["features"].take();

    ask(
        &desk,
        "solve",
        &roads,
        "--from b --to a --route out.geojson --image out.svg",
    );
    let route = features("out.geojson");
    let points = route[0]["geometry"]["coordinates"].as_array().unwrap();
    assert_near(&points[0][0], 3500.0 / METRES_A_DEGREE, 1e-8);
    assert!(
        points.contains(&json!([0.00449158, 0.00269495])),
        "the bend is cut"
    );
    assert_eq!(route[2]["properties"]["place"], "a");
    assert!(desk.read("out.svg").contains("tightest point"));

    ask(
        &desk,
        "reach",
        &roads,
        "--from a --cap 100 --return -o zones.geojson",
    );
    let zones = features("zones.geojson");
    let [safe, one_way] =
        [0, 1].map(|zone| zones[zone]["geometry"]["coordinates"].as_array().unwrap());
    assert_eq!(zones[1]["properties"]["zone"], "one-way");
    assert_eq!((safe.len(), one_way.len()), (1, 1));
    // It ends halfway up the ridge.
    let end = one_way[0].as_array().unwrap().last().unwrap();
    assert_near(&end[0], 1485.0 / METRES_A_DEGREE, 25.0 / METRES_A_DEGREE);
}

#[test]
fn parallel_two_way_roads_with_no_lengths_are_told_apart_by_their_lines() {
    let desk = desk_with(ridge(1.0));
    let over = line(&[(500, 0), (2000, 700), (3500, 0)]);
    let through = straight(3500, 500);
    let onward = straight(3500, 4000);
    let roads = format!(
        "u,v,oneway,tunnel,geometry\na,b,no,no,{over}\nb,a,no,yes,{through}\nb,c,no,no,{onward}\n"
    );
    let found = ask(&desk, "solve", &roads, "--from a --to b --json").json();
    assert_near(&found["least_start"], 0.0, 5.0);
}

#[test]
fn a_tunnel_that_ends_on_no_data_is_closed_but_a_split_bridge_is_not() {
    let has_data = |east: f64| !(1500.0..2500.0).contains(&east);
    let desk = desk_with(|east| has_data(east).then_some(500.0 + east / 100.0));
    let approach = format!(
        "u,v,tunnel,geometry\nx,y,no,{}\ny,a,no,{}\na,b,yes,{}\n",
        straight(200, 600),
        straight(600, 1000),
        straight(1000, 2000)
    );
    let blind = ask(&desk, "solve", &approach, "--from a --to b -q");
    assert_eq!((blind.code, blind.out.as_str()), (Some(1), "none\n"));

    let longer = format!("{approach}b,c,yes,{}\n", straight(2000, 2200));
    let in_two_parts = format!("{longer}w,x,no,{}\n", straight(100, 200));
    let blind = ask(&desk, "solve", &in_two_parts, "--from a --to b -q");
    assert_eq!((blind.code, blind.out.as_str()), (Some(1), "none\n"));

    let whole = format!("{approach}b,c,yes,{}\n", straight(2000, 3000));
    let found = ask(&desk, "solve", &whole, "--from a --to c --json").json();
    assert_near(&found["least_start"], 20.0, 1.5);
}
