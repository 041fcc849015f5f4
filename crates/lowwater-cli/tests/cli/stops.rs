//! Stops on the way.

use serde_json::json;

use crate::Desk;

/// The way home from the farm is downhill, and the ferry is quick and dear.
const ROADS: &str = "from,to,cost,time
home,shop,4,10
shop,farm,6,10
home,farm,15,1
farm,home,-3,5
farm,shop,1,5
shop,home,4,10
";

#[test]
fn stops_are_passed_in_order() {
    let ask = |words: &str| Desk::new().pipe(ROADS, &format!("{words} --graph --from home"));
    let answer = ask("solve --via farm --via shop --return --json").json();
    assert_eq!(answer["least_start"], 15);
    assert_eq!(
        answer["vias"],
        json!([{"place": "farm", "reserve": 5}, {"place": "shop", "reserve": 4}])
    );
    assert_eq!(ask("solve --via shop --via farm --return -q").out, "10\n");
    assert_eq!(ask("trip --via farm --return --reserve 15 -q").out, "6\n");
    assert_eq!(ask("trip --via farm --return --reserve 14 -q").out, "25\n");
    let capped = ask("solve --via farm --via shop --return --cap 12 --json").json();
    assert_eq!(capped["least_cap"], 15);
}

#[test]
fn the_report_gives_the_stops_that_are_made() {
    let ask = |words: &str| Desk::new().pipe(ROADS, &format!("solve --graph --from home {words}"));
    let short = ask("--via shop --via farm --return --reserve 9").out;
    assert!(short.contains("Stop 1: 5 at shop"), "{short}");
    assert!(!short.contains("Stop 2"), "{short}");
    assert!(
        ask("--to shop --to farm")
            .out
            .contains("Any one of the 2 goals")
    );
}

#[test]
fn a_cell_counts_once_at_a_stop() {
    let desk = Desk::new();
    assert_eq!(desk.run("solve [[0,-2],[-7,-1]] --via 1,0 -q").out, "9\n");
    assert_eq!(
        desk.run("solve [[0,5,-8]] --via 0,1 --via 0,1 -q").out,
        "4\n"
    );
    assert_eq!(
        desk.run("solve [[0,0],[0,0]] --via 1,0 --via 0,1 -q").out,
        "none\n"
    );
}

#[test]
fn stops_that_make_no_sense_are_refused() {
    let ask = |words: &str| Desk::new().run(&format!("solve [[0,5,-8]] --moves 4 {words}"));
    ask("--gains once --via 0,1").refuses("if there are no stops");
    ask("--gains every-visit --via 0,3").refuses("the stop at (0,3) is off the map");
    ask("--gains every-visit --return").refuses("--return needs a stop");
    ask("--gains every-visit --to 0,2 --return").refuses("cannot be used with --to");
}
