//! A table as a raster that lies where its input did.

use std::io::{Cursor, Write};

use lowwater::{Pos, Table};
use tiff::encoder::{TiffEncoder, colortype};
use tiff::tags::Tag;

use super::grid::{Punctuation, exact_float, text};
use crate::{Decimal, Error, Georef};

/// An ESRI ASCII grid. Oblong cells are given as `dx` and `dy`, which GDAL reads.
///
/// # Errors
///
/// The write failed.
pub fn esri(out: &mut dyn Write, table: &Table<Pos>, places: u8, georef: &Georef) -> Result<(), Error> {
    let Georef { left, top, dx, dy, .. } = *georef;
    // A negative floor could make a need of -9999.
    let lowest = table.iter().flatten().min().map_or(0, |least| i128::from(least) / 10_i128.pow(places.into()));
    let no_data = Decimal::new((2 * lowest - 1).min(-9999), 0).to_string();
    let size = if dx == dy { format!("cellsize {dx}") } else { format!("dx {dx}\ndy {dy}") };
    let (rows, cols) = (table.rows(), table.cols());
    let open = format!(
        "ncols {cols}\nnrows {rows}\nxllcorner {left}\nyllcorner {}\n{size}\nNODATA_value {no_data}\n",
        top - rows as f64 * dy
    );
    text(
        out,
        table.iter(),
        cols,
        places,
        &Punctuation { open: &open, between_cells: " ", between_rows: "\n", null: &no_data, close: "\n" },
    )
}

/// A float64 GeoTIFF, with NaN as its no-data value.
///
/// # Errors
///
/// The write failed, the file would pass 4 GiB, or float64 would misstate a need.
pub fn geotiff(out: &mut dyn Write, table: &Table<Pos>, places: u8, georef: &Georef) -> Result<(), Error> {
    let (rows, cols) = (table.rows(), table.cols());
    if rows * cols > 500_000_000 {
        return Err(
            Error::limit("a GeoTIFF is written for up to 500 million cells").help(".npy and .asc have no limit")
        );
    }
    let floats = || table.iter().enumerate().map(|(index, need)| exact_float(need, places, index, cols));
    floats().try_for_each(|float| float.map(drop))?;
    // The encoder goes back to fill in offsets, so the file is made in memory.
    let (mut bytes, size) = (Cursor::new(Vec::new()), (rows * cols + rows) * 8 + (1 << 20));
    bytes.get_mut().try_reserve_exact(size).map_err(|_| lowwater::Error::OutOfMemory { bytes: size })?;
    let mut encode = || {
        let mut encoder = TiffEncoder::new(&mut bytes)?;
        let mut image = encoder.new_image::<colortype::Gray64Float>(cols as u32, rows as u32)?;
        let (tags, Georef { left, top, dx, dy, keys, .. }) = (image.encoder(), georef);
        let to_centre = if keys.ties_centres() { 0.5 } else { 0.0 };
        tags.write_tag(Tag::ModelPixelScaleTag, &[*dx, *dy, 0.0][..])?;
        tags.write_tag(Tag::ModelTiepointTag, &[0.0, 0.0, 0.0, left + to_centre * dx, top - to_centre * dy, 0.0][..])?;
        tags.write_tag(Tag::GdalNodata, "nan")?;
        if let Some(directory) = keys.horizontal_directory() {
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
                .map(|byte| if byte.is_ascii() && byte != 0 { char::from(byte) } else { '?' })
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
