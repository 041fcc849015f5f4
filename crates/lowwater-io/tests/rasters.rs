//! Rasters as agencies ship them. GDAL wrote the files, and `rasters/make.py` says how.

use std::fs;
use std::path::{Path, PathBuf};

use lowwater::{Pos, Vehicle};
use lowwater_io::{Error, Georef, Input, Layer, Note, Options, Setting, Sheet, read_grids, write};

const GRID: &str = "ncols 2\nnrows 1\nxllcorner 500000\nyllcorner 5200000\ncellsize 30\n";

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/rasters").join(name)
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
    sheet.terrain(None, Vehicle::default()).unwrap_err().to_string()
}

#[test]
fn every_way_of_storing_gives_the_same_cells() {
    let whole = ["zstd", "packbits", "lerc-deflate", "south-up"];
    let holed = ["lerc-zstd-nan", "sparse", "near-no-data", "scaled", "mask-inside", "mask-beside"];
    for name in whole.iter().chain(&holed) {
        let height = |row: i64, col: i64| (whole.contains(name) || row >= 16 || col >= 16).then_some(row * 7 + col);
        let expected: Vec<_> = (0..20 * 18).map(|index| height(index / 18, index % 18)).collect();
        let sheet = read(&format!("{name}.tif"));
        assert_eq!(cells(&sheet), expected, "{name}");
        assert_eq!(sheet.georef().unwrap().transform(), [5e5, 30.0, 0.0, 52e5, 0.0, -30.0], "{name}");
    }
}

#[test]
fn a_damaged_file_is_read_or_refused_in_plain_words() {
    let mut rng = fastrand::Rng::with_seed(1);
    for name in ["zstd", "packbits", "lerc-deflate", "lerc-zstd-nan", "mask-inside", "own-albers"] {
        let whole = fs::read(fixture(&format!("{name}.tif"))).unwrap();
        let options = Options::new().heights().max_memory(1 << 20);
        assert!(read_grids(Input::bytes(name, &whole[..whole.len() - 9]), &options).is_err(), "{name}");
        for _ in 0..200 {
            let mut bytes = whole.clone();
            bytes[rng.usize(4..whole.len())] = rng.u8(..);
            let read = read_grids(Input::bytes(name, bytes), &options);
            if let Err(error) = read.and_then(|sheets| sheets[0].terrain(None, Vehicle::default()).map(drop)) {
                assert!(!error.to_string().is_empty());
            }
        }
    }
}

#[test]
fn sizes_and_places_agree_with_proj_from_keys_and_from_esri_text() {
    for line in fs::read_to_string(fixture("systems.txt")).unwrap().lines() {
        let (name, numbers) = line.split_once(' ').unwrap();
        let numbers: Vec<f64> = numbers.split(' ').map(|number| number.parse().unwrap()).collect();
        let tiff = read(&format!("{name}.tif"));
        let [left, _, _, top, ..] = tiff.georef().unwrap().transform();
        let grid = format!("ncols 1\nnrows 1\nxllcorner {left}\nyllcorner {}\ncellsize 30\n0\n", top - 30.0);
        let beside = |prj: &[u8]| read_among(&[("a.asc", grid.as_bytes()), ("a.prj", prj)]).unwrap();
        let esri = beside(&fs::read(fixture(&format!("{name}.wkt"))).unwrap());
        let rewritten = beside(write::prj(tiff.georef().unwrap()).unwrap().as_bytes());
        for sheet in [&tiff, &esri, &rewritten] {
            let georef = sheet.georef().unwrap();
            assert_eq!(georef.epsg(), tiff.georef().unwrap().epsg(), "{name}");
            let (longitude, latitude) = georef.lon_lat(georef.centre(Pos::new(0, 0))).unwrap();
            assert!((longitude - numbers[0]).hypot(latitude - numbers[1]) < 5e-5, "{name}: {longitude} {latitude}");
            let width = sheet.terrain(None, Vehicle::default()).unwrap().0.cell_size().0;
            let expected = if (numbers[2] / 30.0 - 1.0).abs() < 0.01 { 30.0 } else { numbers[2] };
            assert!((width - expected).abs() < 0.01, "{name}: {width}");
        }
    }
    assert!(refusal(&read("sheared.tif")).contains("sheared"));
}

#[test]
fn heights_are_in_the_unit_that_the_file_names() {
    let sheet = read("feet-with-datum.tif");
    let (terrain, _) = sheet.terrain(None, Vehicle::default()).unwrap();
    assert_eq!((terrain.height_unit(), terrain.cell_size().0), (1200.0 / 3937.0, 10.0 * (1200.0 / 3937.0)));
    let unnamed = read("feet.tif");
    assert!(refusal(&unnamed).contains("--height-unit"));
    assert!(unnamed.terrain(Some((3.0, 3.0)), Vehicle::default()).unwrap().1[0].contains("--height-unit"));
}

#[test]
fn a_stored_georef_keeps_its_meaning() {
    let released = r#"{"left":0.0,"top":9.0,"dx":3.0,"dy":3.0,"keys":{"directory":[1,1,0,2,1024,0,1,1,3072,0,1,32632],"doubles":[],"text":""},"heights_may_be_metres":false}"#;
    let georef: Georef = serde_json::from_str(released).unwrap();
    assert_eq!((georef.epsg(), serde_json::to_string(&georef).unwrap().as_str()), (Some(32632), released));
    let sheet = read("feet-with-datum.tif");
    let json = serde_json::to_string(sheet.georef().unwrap()).unwrap();
    assert_eq!(serde_json::from_str::<Georef>(&json).ok().as_ref(), sheet.georef());
}

#[test]
fn no_data_in_a_text_grid_is_compared_as_a_single() {
    for (header, cell) in
        [("-9999.9", "-9999.900390625"), ("-9999.900390625", "-9999.9"), ("null", "null"), ("0", "NaN")]
    {
        let grid = format!("{GRID}NODATA_value {header}\n{cell} 5\n");
        assert_eq!(cells(&read_among(&[("a.asc", grid.as_bytes())]).unwrap()), [None, Some(5)], "{header}");
    }
    let closed = Input::bytes("closed.asc", format!("{GRID}NODATA_value 0\n0 1\n"));
    let sheets = read_grids(closed, &Layer::reading(Options::new(), Setting::Avoid)).unwrap();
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
    assert!(read_among(&[("hills.hgt", &tile)]).unwrap_err().to_string().contains("N46E007"));
    assert!(read_among(&[("N46E007.hgt", &tile[2..])]).unwrap_err().to_string().contains("whole"));
}

#[test]
fn sidecars_are_honoured_or_refused_by_name() {
    let tiff = fs::read(fixture("zstd.tif")).unwrap();
    let aux = b"<PAMDataset><GeoTransform>1, 2, 0, 3, 0, -2</GeoTransform><PAMRasterBand band=\"1\">\
        <NoDataValue>1</NoDataValue><Scale>2</Scale><UnitType>cm</UnitType></PAMRasterBand></PAMDataset>";
    let sheet = read_among(&[("a.tif", &tiff), ("a.tif.aux.xml", aux)]).unwrap();
    assert_eq!(cells(&sheet)[..3], [Some(0), None, Some(4)]);
    assert_eq!(sheet.georef().unwrap().transform(), [1.0, 2.0, 0.0, 3.0, 0.0, -2.0]);
    assert_eq!(sheet.terrain(None, Vehicle::default()).unwrap().0.height_unit(), 0.01);

    // A mask is a TIFF with no position of its own.
    let (unplaced, world) = (fs::read(fixture("mask-beside.tif.msk")).unwrap(), b"2\n0\n0\n-2\n11\n19\n");
    let placed = read_among(&[("a.tif", &unplaced), ("a.tfw", world)]).unwrap();
    assert_eq!(placed.georef().unwrap().transform(), [10.0, 2.0, 0.0, 20.0, 0.0, -2.0]);
    let overruled = read_among(&[("a.tif", &tiff), ("a.tfw", world)]).unwrap();
    assert_eq!(overruled.typed_notes(), [Note::WorldFileOverruled("a.tfw".into())]);

    let grid = format!("{GRID}1 2\n");
    for (name, content) in [("a.asc.aux.xml", &aux[..]), ("a.asc.msk", &unplaced)] {
        let error = read_among(&[("a.asc", grid.as_bytes()), (name, content)]).unwrap_err();
        assert!(error.to_string().contains(name), "{error}");
    }
}

#[test]
fn a_prj_follows_its_grid_and_spares_that_of_another_file() {
    let folder = tempfile::tempdir().unwrap();
    let (grid, prj) = (folder.path().join("a.asc"), folder.path().join("a.prj"));
    let save = |georef| -> Result<_, Error> {
        let changes = write::SidecarChanges::plan(&grid, write::RasterFormat::Esri, georef, &write::Guard::default())?;
        fs::write(&grid, "")?;
        changes.apply()
    };
    let (swiss, british) = (read("swiss.tif"), read("british.tif"));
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
        let prj = format!(r#"COMPD_CS["sea",LOCAL_CS["site",UNIT["metre",1]],VERT_CS["MSL",UNIT["metre",1],{axis}]]"#);
        let sheet = read_among(&[("a.asc", grid), ("a.prj", prj.as_bytes())]).unwrap();
        assert!(refusal(&sheet).contains("depths"), "{axis}");
    }
}
