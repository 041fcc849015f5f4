//! Rasters that GDAL must convert first, each refused with the command that does it.

use std::path::Path;

use lowwater_base::{Error, ErrorKind, shell_word};
use memchr::memmem;

use crate::Options;

/// The name to give in a command. An input that is no file has to be saved as one.
pub(crate) fn file_name(path: Option<&Path>) -> String {
    path.map_or_else(|| "FILE".to_owned(), |path| path.display().to_string())
}

/// Refuses a format that is known by its first bytes.
pub(crate) fn refuse_by_signature(head: &[u8], file: &str, options: &Options) -> Result<(), Error> {
    const SIGNATURES: [(&[u8], &str); 16] = [
        (b"CDF\x01", "a NetCDF file"),
        (b"CDF\x02", "a NetCDF file"),
        (b"CDF\x05", "a NetCDF file"),
        (b"\x0e\x03\x13\x01", "an HDF4 file"),
        (b"EHFA_HEADER_TAG", "an Erdas Imagine raster"),
        (b"\0\0\0\x0cjP  ", "a JPEG 2000 raster"),
        (b"\xff\x4f\xff\x51", "a JPEG 2000 raster"),
        (b"UHL1", "a DTED tile"),
        (b"GRIB\0", "a GRIB file"),
        (b"DSAA", "a Surfer grid"),
        (b"DSBB", "a Surfer grid"),
        (b"DSRB", "a Surfer grid"),
        (b"binterr1", "a Binary Terrain file"),
        (b"RUU CROSS SYSTEM", "a PCRaster map"),
        (b"PCIDSK  ", "a PCIDSK raster"),
        (b"north:", "a GRASS ASCII grid"),
    ];
    let holds = |sign: &[u8]| memmem::find(head, sign).is_some();
    let is_picture = head.starts_with(b"\x89PNG") || (head.starts_with(b"RIFF") && holds(b"WEBP"));
    let what = match SIGNATURES
        .iter()
        .find(|(signature, _)| head.starts_with(signature))
    {
        Some((_, what)) => what,
        None if holds(b"<VRTDataset") || holds(b"<GDALTileIndexDataset") => {
            "a mosaic of other rasters"
        }
        None if head.starts_with(b"SQLite format") && holds(b"GPKG") => {
            return Err(Error::bad("this is a GeoPackage, which is not read").help(format!(
                "polygons must be drawn into a raster, as docs/terrain.md shows; if it holds a raster, convert it with: {}",
                translate(file)
            )));
        }
        None if head.starts_with(b"LASF") => {
            return Err(
                Error::bad("this is a cloud of lidar points, and not a raster")
                    .help("make a raster of its ground points first, with PDAL or QGIS"),
            );
        }
        // The rest hold many things besides rasters.
        None if !options.reads_heights => return Ok(()),
        None if head.starts_with(b"\x89HDF") => "an HDF5 or NetCDF file",
        // The 26th byte of a PNG has this bit if the picture is in colour.
        None if head.starts_with(b"\x89PNG") && head.get(25).is_some_and(|kind| kind & 2 == 0) => {
            "a grey PNG picture"
        }
        None if is_picture => return Err(coloured("this is a picture", file)),
        None => return Ok(()),
    };
    Err(Error::bad(format!("this is {what}, which is not read"))
        .help(format!("convert it with: {}", translate(file))))
}

/// Advice for a file that could not be read, and whose extension is that of a raster with no signature.
pub(super) fn advise_by_extension(error: Error, path: Option<&Path>) -> Error {
    let extension = path
        .and_then(Path::extension)
        .unwrap_or_default()
        .to_ascii_lowercase();
    let what = match extension.to_str() {
        _ if *error.kind() != ErrorKind::BadInput => return error,
        Some("bil" | "bip" | "bsq" | "flt") => "a raster with a .hdr file",
        Some("adf") => "an ArcInfo grid",
        Some("dem") => "a USGS DEM",
        Some("sdat") => "a SAGA grid",
        Some("rst") => "an Idrisi raster",
        Some("ers") => "an ER Mapper raster",
        Some("dt0" | "dt1" | "dt2") => "a DTED tile",
        Some("img") => "an ENVI raster",
        _ => return error,
    };
    error.help(format!(
        "if it is {what}, convert it with: {}",
        translate(&file_name(path))
    ))
}

/// Refuses a zip file that holds a raster. `members` are the names in it.
#[cfg(feature = "archives")]
pub(super) fn refuse_zipped(members: &[String]) -> Result<(), Error> {
    const EXTENSIONS: [&str; 7] = [".tif", ".tiff", ".asc", ".bil", ".flt", ".img", ".dem"];
    let is_raster = |name: &&String| {
        EXTENSIONS
            .iter()
            .any(|end| name.to_ascii_lowercase().ends_with(end))
    };
    match members.iter().find(is_raster) {
        Some(name) => Err(Error::bad(format!(
            "this is a zip file that holds the raster {}",
            shell_word(name)
        ))
        .help("unzip it, and keep the files that lie beside the raster")),
        None => Ok(()),
    }
}

fn translate(file: &str) -> String {
    format!("gdal_translate {} converted.tif", shell_word(file))
}

/// The refusal of colours, which no one band of them turns into heights.
pub(super) fn coloured(what: &str, file: &str) -> Error {
    let file = shell_word(file);
    let decode = |formula: &str| {
        format!(
            "gdal_calc.py -R {file} --R_band=1 -G {file} --G_band=2 -B {file} --B_band=3 --hideNoData \
            --type=Float32 --NoDataValue=-9999 --outfile=converted.tif --calc='{formula}'"
        )
    };
    Error::bad(format!(
        "{what}, whose colours are not heights as they stand"
    ))
    .help(format!(
        "decode a Terrarium tile with: {} ; or a Terrain-RGB tile, as Mapbox makes them, with: {}",
        decode("R*256.0+G+B/256.0-32768"),
        decode("(R*65536.0+G*256.0+B)/10-10000")
    ))
}
