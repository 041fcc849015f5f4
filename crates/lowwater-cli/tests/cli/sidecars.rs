//! What writing a raster does to the files beside it.

use crate::{Desk, repository};

const GRID: &str = "ncols 2\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 1\n-1 -2\n";
const DEGREES: &str =
    r#"GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984"],UNIT["Degree",0.0174532925199433]]"#;

/// A desk with `utm.tif`, which has a coordinate system, and `bare.tif`, which has none.
fn desk_with_tiffs() -> Desk {
    let desk = Desk::new();
    desk.write(
        "utm.tif",
        std::fs::read(repository().join("tests/rasters/lzw-tiles.tif")).unwrap(),
    );
    desk.run("table '[[-1]]' -o bare.tif");
    desk
}

#[test]
fn no_sidecar_of_the_old_raster_is_left() {
    let for_both = [
        "{}.aux.xml",
        "{}.ovr",
        "{}.OVR",
        "{}.ovr.aux.xml",
        "{}.msk",
        "{}.msk.ovr",
        "{}.vat.dbf",
        "out.prj",
    ];
    for (name, world_files) in [
        ("out.tif", &["out.tfw", "out.TFW", "out.wld"][..]),
        ("out.asc", &[]),
    ] {
        for command in ["table", "reach --reserve 5"] {
            let desk = Desk::new();
            desk.write(name, "old")
                .write("out.aux", "of LaTeX")
                .write("out.txt", "notes");
            desk.write("out.rrd", format!("EHFA_HEADER_TAG\0{name}\0"));
            for sidecar in for_both.iter().chain(world_files) {
                desk.write(&sidecar.replace("{}", name), "old");
            }
            let ran = desk.run(&format!("{command} '[[-1]]' -o {name}"));
            let mut kept = [name, "out.aux", "out.txt"];
            kept.sort_unstable();
            assert_eq!(desk.files(), kept, "{}", ran.err);
        }
    }
}

#[test]
fn a_failed_write_keeps_the_sidecars() {
    let desk = Desk::new();
    desk.write("out.tif", "old").write("out.tif.ovr", "old");
    desk.run("table '[[-9007199254740992]]' -o out.tif")
        .refuses("would misstate");
    assert_eq!(desk.files(), ["out.tif", "out.tif.ovr"]);
}

#[test]
fn a_prj_that_another_file_may_use_is_neither_removed_nor_changed() {
    for other in [
        "dem.tif",
        "dem.TIFF",
        "dem.shp",
        "dem.asc.gz",
        "dem.txt",
        "dem",
    ] {
        let desk = desk_with_tiffs();
        desk.write(other, GRID)
            .write("dem.asc", GRID)
            .write("dem.prj", DEGREES);
        for input in ["bare.tif", "utm.tif"] {
            desk.run(&format!("table {input} -o dem.asc"))
                .refuses(&format!("dem.prj goes with {other},"));
        }
        assert_eq!(
            [desk.read("dem.asc"), desk.read("dem.prj")],
            [GRID, DEGREES]
        );
    }
}

#[test]
fn a_shared_sidecar_that_does_no_harm_is_left_alone() {
    let desk = desk_with_tiffs();
    desk.write("dem.asc", GRID)
        .write("dem.prj", DEGREES)
        .write("dem.png", "")
        .write("dem.wld", "1 0 0 -1 0.5 0.5");
    desk.run("table bare.tif -o dem.tif")
        .refuses("dem.prj goes with dem.asc");
    for input in ["utm.tif", "dem.asc"] {
        let ran = desk.run(&format!("table {input} -o dem.tif"));
        assert_eq!(ran.code, Some(0), "{}", ran.err);
    }
    assert_eq!(
        [desk.read("dem.prj"), desk.read("dem.wld")],
        [DEGREES, "1 0 0 -1 0.5 0.5"]
    );
}

#[test]
fn a_new_prj_gives_no_other_raster_a_system() {
    let desk = desk_with_tiffs();
    desk.run("table utm.tif -o bare.asc")
        .refuses("to bare.tif too");
    desk.run("table utm.tif -o utm.asc");
    assert_eq!(desk.files(), ["bare.tif", "utm.asc", "utm.prj", "utm.tif"]);
}

#[test]
fn a_sidecar_that_is_an_input_is_kept() {
    let desk = desk_with_tiffs();
    std::fs::copy(desk.path("bare.tif"), desk.path("bare.tif.ovr")).unwrap();
    desk.run("table bare.tif.ovr -o bare.tif")
        .refuses("bare.tif.ovr is an input");
    assert!(desk.path("bare.tif.ovr").exists());
}

#[cfg(unix)]
#[test]
fn links_carry_no_change_to_another_raster() {
    let desk = desk_with_tiffs();
    let link = |target, name| std::os::unix::fs::symlink(target, desk.path(name)).unwrap();
    desk.write("a.asc", GRID)
        .write("a.prj", DEGREES)
        .write("b.asc", GRID);
    link("a.prj", "b.prj");
    desk.run("table utm.tif -o a.asc")
        .refuses("a.prj goes with b.prj");
    desk.run("table utm.tif -o b.asc");
    assert!(desk.read("a.prj") == DEGREES && desk.read("b.prj").contains("UTM"));

    link("bare.tif", "latest.tif");
    desk.write("bare.tif.ovr", "old")
        .write("latest.tif.ovr", "old");
    desk.run("table utm.tif -o latest.tif");
    assert!(!desk.files().iter().any(|name| name.ends_with(".ovr")));
}
