//! `reach -o FILE.geojson`.

use serde_json::Value;

use crate::Desk;
use crate::sizes::DEGREES;

const SIDE: usize = 30;
const CELL: f64 = 0.001;
const REACH: &str = "reach ground.asc --vehicle rover --from 15,15 --cap 90";

/// Level ground in degrees, with so many holes that many cells meet only at a corner.
fn holed_ground(left: f64) -> Desk {
    let mut rng = fastrand::Rng::with_seed(5);
    let mut raster = format!(
        "ncols {SIDE}\nnrows {SIDE}\nxllcorner {left}\nyllcorner 0\ncellsize {CELL}\nNODATA_value -9999\n"
    );
    for row in 0..SIDE {
        for col in 0..SIDE {
            let is_hole = rng.u8(..4) == 0 && row != 15 && col != 15;
            raster += if is_hole { "-9999 " } else { "10 " };
        }
        raster += "\n";
    }
    let desk = Desk::new();
    desk.write("ground.asc", raster)
        .write("ground.prj", DEGREES);
    desk
}

/// How often a feature's rings go round a point counterclockwise: once inside it, and never in a hole.
fn winding(feature: &Value, x: f64, y: f64) -> i32 {
    let polygons: Vec<Vec<Vec<[f64; 2]>>> =
        serde_json::from_value(feature["geometry"]["coordinates"].clone()).unwrap();
    let mut winding = 0;
    for ring in polygons.iter().flatten() {
        assert_eq!(ring.first(), ring.last());
        for side in ring.windows(2) {
            let [[from_x, from_y], [to_x, to_y]] = [side[0], side[1]];
            assert!((from_x - to_x).abs() < 1.0, "a side goes round the world");
            if from_x > x && (from_y < y) != (to_y < y) {
                winding += if to_y > from_y { 1 } else { -1 };
            }
        }
    }
    winding
}

#[test]
fn zones_cover_exactly_their_cells_also_across_the_180th_meridian() {
    for left in [9.0, 179.9873] {
        let desk = holed_ground(left);
        let tables = desk
            .run(&format!("{REACH} --return --json -o range.geojson"))
            .json();
        let file: Value = serde_json::from_str(&desk.read("range.geojson")).unwrap();
        let [there_and_back, one_way] = &file["features"].as_array().unwrap()[..] else {
            panic!("{file}");
        };
        assert_eq!(there_and_back["properties"]["zone"], "return");
        assert_eq!(one_way["properties"]["zone"], "one-way");
        for cell in (0..SIDE * SIDE).step_by(7) {
            let row = cell / SIDE;
            let col = cell % SIDE;
            let x = (left + (col as f64 + 0.5) * CELL + 180.0) % 360.0 - 180.0;
            let y = ((SIDE - row) as f64 - 0.5) * CELL;
            let has = |table: &str| i32::from(!tables[table][row][col].is_null());
            assert_eq!(winding(there_and_back, x, y), has("margin"), "{row},{col}");
            assert_eq!(
                winding(one_way, x, y),
                has("reserve") - has("margin"),
                "{row},{col}"
            );
        }
    }
}

#[test]
fn with_no_goal_there_is_one_zone() {
    let desk = holed_ground(9.0);
    desk.run(&format!("{REACH} -o range.geojson"));
    let file: Value = serde_json::from_str(&desk.read("range.geojson")).unwrap();
    assert_eq!(file["features"].as_array().unwrap().len(), 1);
    assert_eq!(file["features"][0]["properties"]["zone"], "reach");
}

#[test]
fn only_a_reach_on_a_map_with_coordinates_has_zones() {
    let desk = holed_ground(9.0);
    desk.run("reach [[0,-1]] --cap 5 -o range.geojson")
        .refuses("no coordinates");
    desk.run("table ground.asc --vehicle rover -o needs.geojson")
        .refuses("geojson");
    assert_eq!(desk.files(), ["ground.asc", "ground.prj"]);
}
