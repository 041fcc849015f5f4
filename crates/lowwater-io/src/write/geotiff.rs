//! A table as a GeoTIFF that lies where its input did.

use std::io::{Cursor, Write};

use lowwater::{Pos, Table};
use lowwater_base::Error;
use lowwater_geo::Georef;
use tiff::encoder::{TiffEncoder, colortype};
use tiff::tags::Tag;

use super::contents::Contents;
use super::floats::exact_floats;
use crate::format::geotiff::metadata::GDAL_METADATA;

/// A float64 GeoTIFF, with NaN as its no-data value.
///
/// # Errors
///
/// The write failed, the file would pass 4 GiB, or float64 would misstate a need.
pub fn geotiff(
    out: &mut dyn Write,
    table: &Table<Pos>,
    decimals: u8,
    georef: &Georef,
) -> Result<(), Error> {
    write(
        out,
        || table.iter(),
        (table.rows(), table.cols()),
        decimals,
        georef,
        Contents::Amounts,
    )
}

pub(super) fn write<I: Iterator<Item = Option<i64>>>(
    out: &mut dyn Write,
    cells: impl Fn() -> I,
    (rows, cols): (usize, usize),
    decimals: u8,
    georef: &Georef,
    contents: Contents,
) -> Result<(), Error> {
    if rows * cols > 500_000_000 {
        return Err(
            Error::limit("a GeoTIFF is written for up to 500 million cells")
                .help(".npy and .asc have no limit"),
        );
    }
    let floats = || exact_floats(cells(), cols, decimals);
    floats().try_for_each(|float| float.map(drop))?;
    // The encoder goes back to fill in offsets, so the file is made in memory.
    let mut bytes = Cursor::new(Vec::new());
    let size = (rows * cols + rows) * 8 + (1 << 20);
    bytes
        .get_mut()
        .try_reserve_exact(size)
        .map_err(|_| lowwater::Error::OutOfMemory { bytes: size })?;
    let mut encode = || {
        let mut encoder = TiffEncoder::new(&mut bytes)?;
        let mut image = encoder.new_image::<colortype::Gray64Float>(cols as u32, rows as u32)?;
        let (
            tags,
            Georef {
                left, top, dx, dy, ..
            },
            keys,
        ) = (image.encoder(), georef, &georef.system.keys);
        let to_centre = if keys.ties_centres() { 0.5 } else { 0.0 };
        tags.write_tag(Tag::ModelPixelScaleTag, &[*dx, *dy, 0.0][..])?;
        tags.write_tag(
            Tag::ModelTiepointTag,
            &[
                0.0,
                0.0,
                0.0,
                left + to_centre * dx,
                top - to_centre * dy,
                0.0,
            ][..],
        )?;
        tags.write_tag(Tag::GdalNodata, "nan")?;
        if let Some(unit) = contents.unit(georef) {
            let item = format!(r#"<Item name="UNITTYPE" sample="0" role="unittype">{unit}</Item>"#);
            tags.write_tag(
                GDAL_METADATA,
                &format!("<GDALMetadata>{item}</GDALMetadata>")[..],
            )?;
        }
        if let Some(directory) = keys.directory_to_write(contents == Contents::Own) {
            tags.write_tag(Tag::GeoKeyDirectoryTag, &directory[..])?;
        }
        if !keys.doubles.is_empty() {
            tags.write_tag(Tag::GeoDoubleParamsTag, &keys.doubles[..])?;
        }
        if !keys.text.is_empty() {
            // Keys point into this text by byte, so its length must not change.
            let ascii: String = keys
                .text
                .bytes()
                .map(|byte| {
                    if byte.is_ascii() && byte != 0 {
                        char::from(byte)
                    } else {
                        '?'
                    }
                })
                .collect();
            tags.write_tag(Tag::GeoAsciiParamsTag, &ascii[..])?;
        }
        let mut floats = floats().flatten();
        while let count @ 1.. = image.next_strip_sample_count() {
            image.write_strip(&floats.by_ref().take(count as usize).collect::<Vec<_>>())?;
        }
        image.finish()
    };
    encode().map_err(|error| Error::bad(error.to_string()))?;
    Ok(out.write_all(bytes.get_ref())?)
}
