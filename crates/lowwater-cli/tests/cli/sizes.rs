//! The size of a raster's cells on the ground.

use crate::Desk;

pub(crate) const DEGREES: &str = r#"GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137.0,298.257223563]],PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]]"#;
const UTM: &str = r#"PROJCS["WGS 84 / UTM zone 32N",GEOGCS["WGS 84",DATUM["WGS_1984",SPHEROID["WGS 84",6378137,298.257223563]],PRIMEM["Greenwich",0],UNIT["degree",0.0174532925199433]],PROJECTION["Transverse_Mercator"],UNIT["metre",1],AUTHORITY["EPSG","32632"]]"#;

/// Level ground of 21 by 21 cells, as `flat.asc`.
fn flat(system: &str, left: f64, bottom: f64, cell: f64) -> Desk {
    let header =
        format!("ncols 21\nnrows 21\nxllcorner {left}\nyllcorner {bottom}\ncellsize {cell}\n");
    let desk = Desk::new();
    desk.write("flat.asc", header + &("0 ".repeat(21) + "\n").repeat(21))
        .write("flat.prj", system);
    desk
}

#[test]
fn each_row_of_a_raster_in_degrees_has_its_own_width() {
    let desk = flat(DEGREES, 0.0, 49.5, 1.0);
    // A degree of longitude on WGS84, at 70° and at 50°, which is walked at 1 m/s.
    for (row, metres) in [(0, 38_186.5), (20, 71_695.8)] {
        for (command, field) in [("solve", "length"), ("trip --reserve 9000", "time")] {
            let answer = desk
                .run(&format!(
                    "{command} flat.asc --terrain --from {row},0 --to {row},1 --json"
                ))
                .json();
            assert!(
                (answer[field].as_f64().unwrap() - metres).abs() < 0.1,
                "{answer}"
            );
        }
    }
    let given = desk
        .run("solve flat.asc --terrain --from 0,0 --to 0,1 --cell-size 500 --json")
        .json();
    assert_eq!(given["length"].as_f64(), Some(500.0));
}

#[test]
fn a_size_that_would_be_wrong_is_refused() {
    // So far from its zone's meridian, the projection's scale is 5% off.
    flat(UTM, 500_000.0, 0.0, 100_000.0)
        .run("solve flat.asc --terrain")
        .refuses("gdalwarp");
    flat(DEGREES, 0.0, 0.0, 0.001)
        .run("solve flat.asc --terrain --cell-size 0.001")
        .refuses("looks like degrees");
}
