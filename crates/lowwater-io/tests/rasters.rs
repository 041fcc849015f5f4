//! Rasters as agencies ship them. GDAL wrote the files, and `rasters/make.py` says how.

use std::fs;
use std::path::{Path, PathBuf};

use lowwater::{Pos, Terrain, Vehicle};
use lowwater_base::{Error, Note, Setting};
use lowwater_geo::{Georef, heights};
use lowwater_io::{Input, Options, Sheet, read_grids, write};

const GRID: &str = "ncols 2\nnrows 1\nxllcorner 500000\nyllcorner 5200000\ncellsize 30\n";

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/rasters")
        .join(name)
}

fn terrain(
    sheet: &Sheet,
    cell_size: Option<(f64, f64)>,
) -> Result<(Terrain<'_>, Vec<Note>), Error> {
    heights::terrain(
        sheet.grid(),
        sheet.decimals(),
        sheet.georef(),
        cell_size,
        None,
        Vehicle::default(),
    )
}

fn try_read(path: &Path) -> Result<Sheet, Error> {
    Ok(read_grids(Input::path(path)?, &Options::new().heights())?.remove(0))
}

fn read(name: &str) -> Sheet {
    try_read(&fixture(name)).unwrap()
}

/// Reads the first of these files, with the others beside it.
fn read_among(files: &[(&str, &[u8])]) -> Result<Sheet, Error> {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in files {
        fs::write(folder.path().join(name), content).unwrap();
    }
    try_read(&folder.path().join(files[0].0))
}

fn cells(sheet: &Sheet) -> Vec<Option<i64>> {
    sheet.grid().iter().collect()
}

fn refusal(sheet: &Sheet) -> String {
    terrain(sheet, None).unwrap_err().to_string()
}

#[test]
fn every_way_of_storing_gives_the_same_cells() {
    let whole = ["zstd", "packbits", "lerc-deflate", "south-up"];
    let holed = [
        "lerc-zstd-nan",
        "sparse",
        "near-no-data",
        "scaled",
        "scaled-in-z",
        "mask-inside",
        "mask-beside",
    ];
    for name in whole.iter().chain(&holed) {
        let height = |row: i64, col: i64| {
            (whole.contains(name) || row >= 16 || col >= 16).then_some(row * 7 + col)
        };
        let expected: Vec<_> = (0..20 * 18)
            .map(|index| height(index / 18, index % 18))
            .collect();
        let sheet = read(&format!("{name}.tif"));
        assert_eq!(cells(&sheet), expected, "{name}");
        assert_eq!(
            sheet.georef().unwrap().transform(),
            [5e5, 30.0, 0.0, 52e5, 0.0, -30.0],
            "{name}"
        );
    }
}

#[test]
fn a_damaged_file_is_read_or_refused_in_plain_words() {
    let mut rng = fastrand::Rng::with_seed(1);
    for name in [
        "zstd",
        "packbits",
        "lerc-deflate",
        "lerc-zstd-nan",
        "mask-inside",
        "own-albers",
    ] {
        let whole = fs::read(fixture(&format!("{name}.tif"))).unwrap();
        let options = Options::new().heights().max_memory(1 << 20);
        assert!(
            read_grids(Input::bytes(name, &whole[..whole.len() - 9]), &options).is_err(),
            "{name}"
        );
        for _ in 0..200 {
            let mut bytes = whole.clone();
            bytes[rng.usize(4..whole.len())] = rng.u8(..);
            let read = read_grids(Input::bytes(name, bytes), &options);
            if let Err(error) = read.and_then(|sheets| terrain(&sheets[0], None).map(drop)) {
                assert!(!error.to_string().is_empty());
            }
        }
    }
}

#[test]
fn sizes_and_places_agree_with_proj_from_keys_and_from_esri_text() {
    for line in fs::read_to_string(fixture("systems.txt")).unwrap().lines() {
        let (name, numbers) = line.split_once(' ').unwrap();
        let numbers: Vec<f64> = numbers
            .split(' ')
            .map(|number| number.parse().unwrap())
            .collect();
        let tiff = read(&format!("{name}.tif"));
        let [left, _, _, top, ..] = tiff.georef().unwrap().transform();
        let grid = format!(
            "ncols 1\nnrows 1\nxllcorner {left}\nyllcorner {}\ncellsize 30\n0\n",
            top - 30.0
        );
        let beside =
            |prj: &[u8]| read_among(&[("a.asc", grid.as_bytes()), ("a.prj", prj)]).unwrap();
        let esri = beside(&fs::read(fixture(&format!("{name}.wkt"))).unwrap());
        let rewritten = beside(write::prj(tiff.georef().unwrap()).unwrap().as_bytes());
        for sheet in [&tiff, &esri, &rewritten] {
            let georef = sheet.georef().unwrap();
            assert_eq!(georef.epsg(), tiff.georef().unwrap().epsg(), "{name}");
            let (longitude, latitude) = georef.lon_lat(georef.centre(Pos::new(0, 0))).unwrap();
            assert!(
                (longitude - numbers[0]).hypot(latitude - numbers[1]) < 5e-5,
                "{name}: {longitude} {latitude}"
            );
            let width = terrain(sheet, None).unwrap().0.cell_size().0;
            let expected = if (numbers[2] / 30.0 - 1.0).abs() < 0.01 {
                30.0
            } else {
                numbers[2]
            };
            assert!((width - expected).abs() < 0.01, "{name}: {width}");
        }
    }
    assert!(refusal(&read("sheared.tif")).contains("sheared"));
}

#[test]
fn heights_are_in_the_unit_that_the_file_names() {
    let sheet = read("feet-with-datum.tif");
    let (in_feet, _) = terrain(&sheet, None).unwrap();
    assert_eq!(
        (in_feet.height_unit(), in_feet.cell_size().0),
        (1200.0 / 3937.0, 10.0 * (1200.0 / 3937.0))
    );
    let unnamed = read("feet.tif");
    assert!(refusal(&unnamed).contains("--height-unit"));
    assert!(
        terrain(&unnamed, Some((3.0, 3.0)))
            .unwrap_err()
            .to_string()
            .contains("--height-unit")
    );
}

#[test]
fn a_stored_georef_keeps_its_meaning() {
    let released = r#"{"left":0.0,"top":9.0,"dx":3.0,"dy":3.0,"keys":{"directory":[1,1,0,2,1024,0,1,1,3072,0,1,32632],"doubles":[],"text":""},"heights_may_be_metres":false}"#;
    let georef: Georef = serde_json::from_str(released).unwrap();
    assert_eq!(
        (
            georef.epsg(),
            serde_json::to_string(&georef).unwrap().as_str()
        ),
        (Some(32632), released)
    );
    let sheet = read("feet-with-datum.tif");
    let json = serde_json::to_string(sheet.georef().unwrap()).unwrap();
    assert_eq!(
        serde_json::from_str::<Georef>(&json).ok().as_ref(),
        sheet.georef()
    );
}

#[test]
fn no_data_in_a_text_grid_is_compared_as_a_single() {
    for (header, cell) in [
        ("-9999.9", "-9999.900390625"),
        ("-9999.900390625", "-9999.9"),
        ("null", "null"),
        ("0", "NaN"),
    ] {
        let grid = format!("{GRID}NODATA_value {header}\n{cell} 5\n");
        assert_eq!(
            cells(&read_among(&[("a.asc", grid.as_bytes())]).unwrap()),
            [None, Some(5)],
            "{header}"
        );
    }
    let closed = Input::bytes("closed.asc", format!("{GRID}NODATA_value 0\n0 1\n"));
    let sheets = read_grids(closed, &Options::new().layer(Setting::Avoid)).unwrap();
    assert_eq!(cells(&sheets[0]), [Some(0), Some(1)]);
}

#[test]
fn an_srtm_tile_is_placed_by_its_name() {
    let mut tile = vec![0; 2 * 1201 * 1201];
    tile[..4].copy_from_slice(&[0x80, 0, 1, 2]);
    let sheet = read_among(&[("s34w071.hgt", &tile)]).unwrap();
    assert_eq!(cells(&sheet)[..3], [None, Some(258), Some(0)]);
    let (x, y) = sheet.georef().unwrap().centre(Pos::new(1200, 0));
    assert!((x + 71.0).hypot(y + 34.0) < 1e-9);
    assert!(
        read_among(&[("hills.hgt", &tile)])
            .unwrap_err()
            .to_string()
            .contains("N46E007")
    );
    assert!(
        read_among(&[("N46E007.hgt", &tile[2..])])
            .unwrap_err()
            .to_string()
            .contains("whole")
    );
}

#[test]
fn sidecars_are_honoured_or_refused_by_name() {
    let tiff = fs::read(fixture("zstd.tif")).unwrap();
    let aux = b"<PAMDataset><GeoTransform>1, 2, 0, 3, 0, -2</GeoTransform><PAMRasterBand band=\"1\">\
        <NoDataValue>1</NoDataValue><Scale>2</Scale><UnitType>cm</UnitType></PAMRasterBand></PAMDataset>";
    let sheet = read_among(&[("a.tif", &tiff), ("a.tif.aux.xml", aux)]).unwrap();
    assert_eq!(cells(&sheet)[..3], [Some(0), None, Some(4)]);
    assert_eq!(
        sheet.georef().unwrap().transform(),
        [1.0, 2.0, 0.0, 3.0, 0.0, -2.0]
    );
    assert_eq!(terrain(&sheet, None).unwrap().0.height_unit(), 0.01);

    // A mask is a TIFF with no position of its own.
    let unplaced = fs::read(fixture("mask-beside.tif.msk")).unwrap();
    let world = b"2\n0\n0\n-2\n11\n19\n";
    let placed = read_among(&[("a.tif", &unplaced), ("a.tfw", world)]).unwrap();
    assert_eq!(
        placed.georef().unwrap().transform(),
        [10.0, 2.0, 0.0, 20.0, 0.0, -2.0]
    );
    let overruled = read_among(&[("a.tif", &tiff), ("a.tfw", world)]).unwrap();
    assert_eq!(
        overruled.notes(),
        [Note::WorldFileOverruled("a.tfw".into())]
    );

    let grid = format!("{GRID}1 2\n");
    for (name, content) in [("a.asc.aux.xml", &aux[..]), ("a.asc.msk", &unplaced)] {
        let error = read_among(&[("a.asc", grid.as_bytes()), (name, content)]).unwrap_err();
        assert!(error.to_string().contains(name), "{error}");
    }
}

#[test]
fn a_prj_follows_its_grid_and_spares_that_of_another_file() {
    let folder = tempfile::tempdir().unwrap();
    let grid = folder.path().join("a.asc");
    let prj = folder.path().join("a.prj");
    let save = |georef| -> Result<_, Error> {
        let changes = write::SidecarChanges::plan(
            &grid,
            write::RasterFormat::Esri,
            georef,
            &write::Guard::default(),
        )?;
        fs::write(&grid, "")?;
        changes.apply()
    };
    let swiss = read("swiss.tif");
    let british = read("british.tif");
    fs::write(&prj, "of a shapefile").unwrap();
    assert!(save(swiss.georef()).is_err() && !grid.exists());
    fs::remove_file(&prj).unwrap();
    for (sheet, words) in [(&swiss, "LV95"), (&british, "British")] {
        save(sheet.georef()).unwrap();
        assert!(fs::read_to_string(&prj).unwrap().contains(words));
    }
    save(None).unwrap();
    assert!(grid.exists() && !prj.exists());
}

#[test]
fn depths_are_not_taken_for_heights() {
    let grid = b"ncols 2\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 30\n1 2\n";
    for axis in [r#"AXIS["Depth",DOWN]"#, r#"PARAMETER["Direction",-1.0]"#] {
        let prj = format!(
            r#"COMPD_CS["sea",LOCAL_CS["site",UNIT["metre",1]],VERT_CS["MSL",UNIT["metre",1],{axis}]]"#
        );
        let sheet = read_among(&[("a.asc", grid), ("a.prj", prj.as_bytes())]).unwrap();
        assert!(refusal(&sheet).contains("depths"), "{axis}");
    }
}

fn read_text(text: &str) -> Result<Sheet, Error> {
    Ok(read_grids(Input::bytes("text", text), &Options::new().heights())?.remove(0))
}

/// A raster in the system of a projected EPSG code.
fn in_code(code: u16) -> Georef {
    let keys =
        format!(r#"{{"directory":[1,1,0,2,1024,0,1,1,3072,0,1,{code}],"doubles":[],"text":""}}"#);
    let json =
        format!(r#"{{"left":0,"top":0,"dx":1,"dy":1,"keys":{keys},"heights_may_be_metres":true}}"#);
    serde_json::from_str(&json).unwrap()
}

#[test]
fn longitudes_agree_with_proj_to_a_metre() {
    for line in fs::read_to_string(fixture("places.txt")).unwrap().lines() {
        let fields: Vec<&str> = line.splitn(6, ' ').collect();
        let number = |field: usize| fields[field].parse::<f64>().unwrap();
        let grid = format!("{GRID}0 0\n");
        let described =
            read_among(&[("a.asc", grid.as_bytes()), ("a.prj", fields[5].as_bytes())]).unwrap();
        for georef in [
            &in_code(fields[0].parse().unwrap()),
            described.georef().unwrap(),
        ] {
            let (longitude, latitude) = georef.lon_lat((number(1), number(2))).unwrap();
            assert!(
                (longitude - number(3)).hypot(latitude - number(4)) < 1e-5,
                "{line}: {longitude} {latitude}"
            );
        }
    }
}

#[test]
fn longitudes_are_refused_where_no_shift_is_good_enough() {
    let nad27_in_mexico = in_code(26714).lon_lat((5e5, 21e5));
    assert!(
        nad27_in_mexico
            .unwrap_err()
            .to_string()
            .contains("good to 10 m")
    );
    // An unnamed datum on GRS80 may be Israel's, but in France it is as good as WGS84.
    let prj = r#"GEOGCS["own",DATUM["own",SPHEROID["GRS80",6378137,298.257222101]],PRIMEM["Greenwich",0],UNIT["degree",0.0174532925199433]]"#;
    let sheet = read_among(&[
        ("a.asc", format!("{GRID}0 0\n").as_bytes()),
        ("a.prj", prj.as_bytes()),
    ])
    .unwrap();
    assert!(sheet.georef().unwrap().lon_lat((35.0, 32.0)).is_err());
    assert!(sheet.georef().unwrap().lon_lat((2.0, 47.0)).is_ok());
}

#[test]
fn customary_marks_are_no_heights() {
    for mark in [
        "-9999",
        "-9999.0",
        "-32768",
        "32767",
        "-99999",
        "-999999",
        "-3.4028235e38",
        "1.797e308",
    ] {
        for text in [
            format!("{mark},5"),
            format!("[[{mark},5]]"),
            format!("{GRID}NODATA_value -1\n{mark} 5\n"),
        ] {
            assert_eq!(cells(&read_text(&text).unwrap()), [None, Some(5)], "{text}");
        }
    }
    let prj = fs::read(fixture("swiss.wkt")).unwrap();
    let odd = read_among(&[
        ("a.asc", format!("{GRID}65535 5\n").as_bytes()),
        ("a.prj", &prj),
    ])
    .unwrap();
    assert!(refusal(&odd).contains("65535, which is no height"));
}

#[test]
fn points_are_told_from_narrow_grids() {
    let lattice: String = (0..12)
        .map(|point| format!("{} {} 100\n", point % 4 * 30, point / 4 * 30))
        .collect();
    let projected = "x,y,z\n500012,5200003,410\n500140,5200077,412\n500031,5200190,399\n";
    let degrees = "7.5012;46.5003;1210\n7.5031;46.5011;1222\n7.5007;46.5042;1198\n";
    for points in [&lattice, projected, degrees] {
        assert!(
            read_text(points)
                .unwrap_err()
                .to_string()
                .contains("X, Y, Z points"),
            "{points}"
        );
    }
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..200 {
        let rows = rng.usize(3..40);
        let mut height = || f64::from(rng.u16(..3000)) / 1000.0 + 100.0;
        let grid: String = (0..rows)
            .map(|_| format!("{} {} {}\n", height(), height(), height()))
            .collect();
        assert!(read_text(&grid).is_ok(), "{grid}");
    }
}

#[test]
fn what_gdal_must_convert_is_refused_with_its_command() {
    let colours = fs::read(fixture("terrarium.tif")).unwrap();
    for (name, content, words) in [
        (
            "it's.vrt",
            &b"<VRTDataset rasterXSize=\"4\">"[..],
            r"it'\''s.vrt' converted.tif",
        ),
        ("a.nc", b"CDF\x01", "gdal_translate"),
        ("a.bil", b"\0\x01\0\x02\0\0\0\0", "gdal_translate"),
        ("a.tif", &colours, "R*256.0+G+B/256.0-32768"),
    ] {
        let error = read_among(&[(name, content)]).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn an_aux_xml_is_read_as_xml() {
    let tiff = fs::read(fixture("zstd.tif")).unwrap();
    let with = |xml: &str| read_among(&[("a.tif", &tiff), ("a.tif.aux.xml", xml.as_bytes())]);
    let bands = "<?xml version='1.0'?><PAMDataset><!-- <NoDataValue>0</NoDataValue> -->\
        <PAMRasterBand band='1'><NoDataValue\n><![CDATA[1]]></NoDataValue></PAMRasterBand>\
        <PAMRasterBand band='2'><Scale>2</Scale></PAMRasterBand></PAMDataset><!-- end -->";
    assert_eq!(cells(&with(bands).unwrap())[..3], [Some(0), None, Some(2)]);
    assert!(
        with("<PAMDataset><SRS>")
            .unwrap_err()
            .to_string()
            .contains("a.tif.aux.xml")
    );

    let swiss = fs::read_to_string(fixture("swiss.wkt"))
        .unwrap()
        .replace('"', "&#34;");
    let arcgis = format!(
        "<GeodataXform><SpatialReference><WKT>{swiss}</WKT></SpatialReference></GeodataXform>"
    );
    let within_gdals = format!(
        r#"<PAMDataset><Metadata domain="xml:ESRI" format="xml">{arcgis}</Metadata></PAMDataset>"#
    );
    for xml in [&arcgis, &within_gdals] {
        assert_eq!(with(xml).unwrap().georef().unwrap().epsg(), Some(2056));
    }
    // The TIFF's own vertical system stays.
    let feet = fs::read(fixture("feet-with-datum.tif")).unwrap();
    let sheet = read_among(&[("a.tif", &feet), ("a.tif.aux.xml", arcgis.as_bytes())]).unwrap();
    assert_eq!(
        terrain(&sheet, Some((3.0, 3.0))).unwrap().0.height_unit(),
        1200.0 / 3937.0
    );
}

#[test]
fn a_tiff_with_no_position_keeps_its_unit() {
    let sheet = read("unplaced-feet.tif");
    assert!(refusal(&sheet).contains("--cell-size"));
    assert_eq!(
        terrain(&sheet, Some((3.0, 3.0))).unwrap().0.height_unit(),
        0.3048
    );
}
