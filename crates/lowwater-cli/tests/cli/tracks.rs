//! A GPX track as the map.

use crate::Desk;

/// With no rolling resistance and no losses, this takes 1 Wh for each metre that it climbs.
pub(crate) const LIFT: &str = "--terrain --mass 366.972477064 --rolling 0 --drive-efficiency 1";
/// Of latitude, at 46° north.
const METRES_A_DEGREE: f64 = 111_151.0;

#[track_caller]
pub(crate) fn assert_near(found: &serde_json::Value, expected: f64, within: f64) {
    let found = found.as_f64().unwrap_or(f64::NAN);
    assert!(
        (found - expected).abs() <= within,
        "{found} is not {expected}"
    );
}

/// A point so many metres north of the example valley's southern edge.
fn point(tag: &str, metres: f64, height: Option<f64>) -> String {
    let latitude = 46.0 + metres / METRES_A_DEGREE;
    let height = height.map_or(String::new(), |height| format!("<ele>{height:.2}</ele>"));
    format!("<{tag} lat=\"{latitude:.7}\" lon=\"10.002\">{height}</{tag}>\n")
}

/// A point every 20 m.
fn points(from: u32, to: u32, height: impl Fn(f64) -> Option<f64>) -> String {
    let distances = (from..=to).step_by(20).map(f64::from);
    distances.map(|at| point("trkpt", at, height(at))).collect()
}

fn track(points: &str) -> String {
    format!("<?xml version=\"1.0\"?>\n<gpx><trk><trkseg>\n{points}</trkseg></trk></gpx>")
}

/// Up by 100 m in 2 km, and down by 60 m in the next 2.
fn hill(metres: f64) -> Option<f64> {
    Some(500.0 + (metres * 0.05).min(160.0 - metres * 0.03))
}

fn solve(gpx: &str, flags: &str) -> crate::Ran {
    Desk::new().pipe(gpx, &format!("solve {LIFT} {flags}"))
}

#[test]
fn a_track_is_answered_in_kilometres() {
    let ride = track(&points(0, 4000, hill));
    let found = solve(&ride, "--reserve 50 --json").json();
    assert_near(&found["least_start"], 100.0, 1.5);
    assert_near(&found["length"], 4000.0, 1.0);
    assert_near(&found["tightest"]["km"], 2.0, 0.05);
    assert_near(&found["runs_out"]["km"], 0.99, 0.015);
    assert_eq!(found["runs_out"]["place"], found["runs_out"]["km"]);

    let ran = solve(&ride, "--reserve 51.5");
    assert_eq!(ran.code, Some(1));
    assert!(ran.out.contains("it runs out at km 1.02."), "{}", ran.out);
    let too_small = solve(&ride, "--cap 80.5 --return");
    assert!(
        too_small.out.contains("It runs out at km 1.60."),
        "{}",
        too_small.out
    );
    let part = solve(&ride, "--from 3.5 --to km:2.5 --json").json();
    assert_near(&part["least_start"], 30.0, 0.1);
    solve(&ride, "--to 5").refuses("it runs from 0 to 4");
    solve(&ride, "--to lonlat:10,46").refuses("give the kilometres");
}

#[test]
fn a_rider_may_write_everyday_units() {
    let desk = Desk::new().with_examples();
    let ride = |flags: &str| desk.run(&format!("solve examples/ride.gpx --vehicle ebike {flags}"));
    assert_eq!(ride("--mass 90kg -q").out, ride("--mass 90 -q").out);
    assert!(ride("--mass 200lb").out.contains("mass 90.718474 kg"));
    assert!(ride("--speed 25").out.contains("speed 90 km/h"));
    ride("--cap 14Ah").refuses("multiply it by the voltage");
}

#[test]
fn a_return_goes_to_the_end_and_back() {
    let ride = track(&points(0, 4000, hill));
    let found = solve(&ride, "--return --json").json();
    assert_near(&found["least_start"], 160.0, 3.0);
    assert_near(&found["length"], 8000.0, 2.0);
    let turning = solve(&ride, "--return --to 1 --json").json();
    assert_near(&turning["length"], 2000.0, 1.0);

    let reach = Desk::new().pipe(&ride, &format!("reach {LIFT} --cap 130 --return"));
    assert!(reach.out.contains("In reach: from km 0.00 to km 4.00"));
    assert!(
        reach.out.contains("back: from km 0.00 to km 3.0"),
        "{}",
        reach.out
    );
}

#[test]
fn jitter_and_pauses_are_not_climbing() {
    let jitter = |metres: f64| 3.0 * (metres * 7.3).sin();
    let noisy = |metres| Some(hill(metres)? + jitter(metres));
    let wander = |step: u32| {
        let offset = 2.0 * jitter(f64::from(step));
        point("trkpt", 1000.0 + offset, Some(550.0 + offset))
    };
    let pause: String = (0..600).map(wander).collect();
    let before = points(0, 1000, noisy);
    let after = points(1000, 4000, noisy);
    let ride = track(&format!("{before}{pause}</trkseg><trkseg>{after}"));
    let found = solve(&ride, "--json").json();
    assert_near(&found["length"], 4000.0, 25.0);
    assert_near(&found["least_start"], 101.0, 3.0);
}

#[test]
fn a_sparse_route_keeps_its_summits_or_is_refused() {
    let route = |spacing: f64| {
        let zigzag = |number: u32| Some(300.0 + 30.0 * f64::from(number % 2));
        let points =
            (0..=10).map(|number| point("rtept", spacing * f64::from(number), zigzag(number)));
        format!("<gpx><rte>{}</rte></gpx>", points.collect::<String>())
    };
    assert_near(&solve(&route(400.0), "-q").json(), 150.0, 1.0);
    solve(&route(900.0), "-q").refuses("--straight-gaps");
    assert_near(
        &solve(&route(900.0), "-q --straight-gaps").json(),
        150.0,
        0.1,
    );
}

#[test]
fn the_way_between_segments_and_tracks_is_ridden() {
    let first = points(0, 1000, hill);
    let second = points(1400, 4000, hill);
    let ride = track(&format!(
        "{first}</trkseg></trk><trk><name>b</name><trkseg>{second}"
    ));
    let ran = solve(&ride, "--json");
    assert_near(&ran.json()["least_start"], 100.0, 1.5);
    assert!(ran.err.contains("joined 2 tracks"));
    assert_near(&solve(&ride, "--pick b -q").json(), 30.0, 1.5);
    solve(&ride, "--pick 3").refuses("from 1 to 2");

    let far = points(3500, 4000, hill);
    solve(&track(&format!("{first}</trkseg><trkseg>{far}")), "").refuses("from km 1.00 to km 3.50");
}

#[test]
fn what_stands_for_no_height_is_not_used_as_one() {
    for mark in [None, Some(0.0), Some(-1.0), Some(-32768.0)] {
        let lacking = |from: f64, to: f64| {
            let height = |at: f64| {
                if (from..to).contains(&at) {
                    mark
                } else {
                    hill(at)
                }
            };
            solve(&track(&points(0, 4000, height)), "-q")
        };
        assert_near(&lacking(510.0, 690.0).json(), 100.0, 1.5);
        lacking(1510.0, 2490.0).refuses("no heights from km 1.50 to km 2.50");
        lacking(0.0, 490.0).refuses("no heights from km 0.00 to km 0.50");
        lacking(0.0, 5000.0).refuses("--heights");
    }
    let from_the_beach = |metres: f64| Some((metres * 0.05 - 50.0).max(0.0));
    assert_near(
        &solve(&track(&points(0, 3000, from_the_beach)), "-q").json(),
        100.0,
        1.5,
    );
}

#[test]
fn a_stuck_altimeter_is_not_taken_for_level_ground() {
    let stuck_until = |end: f64| {
        let height = |at: f64| {
            hill(if (500.0..end).contains(&at) {
                500.0
            } else {
                at
            })
        };
        solve(&track(&points(0, 4000, height)), "-q")
    };
    stuck_until(2000.0).refuses("no heights from km 0.50 to km 2.00");
    let never_freed = stuck_until(5000.0).err;
    assert!(never_freed.contains("does not change at all from km 0.50 to km 4.00"));
}

#[test]
fn a_raster_gives_heights_where_it_has_them() {
    let desk = Desk::new().with_examples();
    let line = format!("solve {LIFT} --heights examples/valley.asc.gz -q");
    // The valley's floor rises by 12 m in a kilometre.
    let inside = track(&points(100, 5100, |_| None));
    assert_near(&desk.pipe(&inside, &line).json(), 60.0, 1.5);
    let beyond = track(&points(100, 7000, |_| None));
    desk.pipe(&beyond, &line)
        .refuses("off the raster from km 5.4");
    desk.pipe(&inside, &line.replace("valley", "hills"))
        .refuses("coordinate system is unknown");
}

#[test]
fn a_flag_or_a_file_that_does_not_fit_is_refused() {
    let ride = track(&points(0, 100, hill));
    for flags in [
        "--moves 4",
        "--cell-size 30",
        "--height-unit ft",
        "--wall 0",
    ] {
        solve(&ride, flags).refuses("does not apply to a track");
    }
    solve(&ride, "--even-slopes").refuses("only to an edge list");
    solve("[[1,2]]", "--cell-size 1 --straight-gaps").refuses("does not apply to a grid");
    Desk::new()
        .pipe(&ride, "solve")
        .refuses("this is a GPX track");
    solve(&ride, "--graph").refuses("this is a GPX track");
    solve(&ride[..ride.len() - "</gpx>".len()], "").refuses("cut short");
    solve(&ride.replace("501.00", "501,00"), "").refuses("<ele>501,00</ele>");
    solve("<?xml version=\"1.0\"?><kml/>", "").refuses("not GPX");
    solve(&track(&points(0, 0, hill)), "").refuses("goes nowhere");
}

#[test]
fn the_route_that_is_written_rides_the_same() {
    let desk = Desk::new().with_examples();
    let line = "solve examples/ride.gpx --vehicle ebike --json --route out.gpx --image out.svg";
    let first = desk.run(line).json();
    let again = desk.run("solve out.gpx --vehicle ebike --json").json();
    assert_near(&again["length"], first["length"].as_f64().unwrap(), 0.1);
    assert_near(
        &again["least_start"],
        first["least_start"].as_f64().unwrap(),
        2.0,
    );
    assert!(desk.read("out.svg").contains("Height, m"));
    desk.run(&format!("solve examples/ride.gpx {LIFT} --route out.csv"));
    assert!(desk.read("out.csv").starts_with("km,gain,reserve,"));
}

#[test]
fn a_spike_in_the_heights_is_no_hill_at_an_end_or_on_the_way() {
    for (place, error) in [(0.0, 150.0), (0.0, -400.0), (3000.0, 200.0), (4000.0, 90.0)] {
        let spiked = |metres| Some(hill(metres)? + if metres == place { error } else { 0.0 });
        let found = solve(&track(&points(0, 4000, spiked)), "--return --json").json();
        assert_near(&found["least_start"], 160.0, 4.0);
    }
}

#[test]
fn the_picture_marks_where_a_reserve_runs_out() {
    let desk = Desk::new();
    desk.write("ride.gpx", track(&points(0, 4000, hill)));
    for (reserve, runs_out) in [(50, true), (150, false)] {
        desk.run(&format!(
            "solve ride.gpx {LIFT} --reserve {reserve} --image ride.svg"
        ));
        assert_eq!(desk.read("ride.svg").contains("runs out"), runs_out);
    }
    desk.run(&format!("solve ride.gpx {LIFT} --cap 50 --image ride.svg"));
    for words in ["The cap is too small", "runs out", "Height, m"] {
        assert!(desk.read("ride.svg").contains(words), "{words}");
    }
}

#[test]
fn the_report_says_what_its_verdict_rests_on() {
    let ride = track(&points(0, 4000, hill));
    let says = |flags: &str, words: &str| {
        let report = solve(&ride, flags).out;
        assert!(report.contains(words), "{report}");
    };
    says("--max-slope 1", "steeper than --max-slope");
    says("--floor 20 --reserve 70", "under the floor of 20 Wh");
    says(
        "--cap 80 --reserve 80 --charger 1 --charge-power 600",
        "`trip` gives the stops",
    );

    let chargers: String = (1..20)
        .map(|number| format!(" --charger {}", f64::from(number) / 10.0))
        .collect();
    says(
        &format!("--cap 6 --charge-power 600{chargers}"),
        "min at km 1.90",
    );
}

#[test]
fn no_answer_is_given_that_would_mislead() {
    let ride = track(&points(0, 4000, hill));
    solve(&ride, "--from 4").refuses("goes nowhere");
    solve(&ride, "--from 4 --return").refuses("goes nowhere");

    let chargers = "--charger 0.2 --charger 0.5 --charge-power 600";
    let found = solve(&ride, &format!("--cap 20 {chargers} --json")).json();
    assert_eq!(found["reason"], "cap-too-small");
    assert!(found["runs_out"].is_null(), "{found}");
}
