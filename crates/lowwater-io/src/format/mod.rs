//! Recognising a format by its content. Each format has a file of its own.

mod archive;
pub(crate) mod brackets;
pub(crate) mod esri;
mod geotiff;
pub(crate) mod graph;
pub(crate) mod npy;
pub(crate) mod prj;
pub(crate) mod table;
mod workbook;

use std::path::Path;

use crate::cells::sheets::Sheets;
use crate::error::{Setting, message};
use crate::input::Bytes;
use crate::text::{HEAD, Text, span_of};
use crate::{Error, Input, Options, Sheet};

/// Reads every grid in an input, in order, or the one that the options pick.
///
/// # Errors
///
/// The input cannot be read, is past a limit, or could mean more than one thing. One bad grid
/// among several refuses them all.
pub fn read_grids(input: Input, options: &Options) -> Result<Vec<Sheet>, Error> {
    let (name, path) = (input.name().to_owned(), input.path.clone());
    input.open(options).and_then(|bytes| read(bytes, path.as_deref(), options)).map_err(|error| error.in_source(name))
}

fn read(bytes: Bytes<'_>, path: Option<&Path>, options: &Options) -> Result<Vec<Sheet>, Error> {
    match binary_format(bytes.head())? {
        Some(Binary::Zip) => archive::read(&bytes.hold(options)?, options),
        Some(_) if options.range.is_some() => Err(no_range()),
        Some(Binary::Npy) => Sheets::only(options, npy::read(bytes, options)?),
        Some(Binary::Tiff) => Sheets::only(options, geotiff::read(&bytes.hold(options)?, options)?),
        None => {
            let mut text = Text::new(bytes, options)?;
            let encoding_note = text.decoder().note();
            let mut sheets = match text_format(&text)? {
                Textual::Table => table::read(&mut table::TextLines::new(text), options)?,
                _ if options.range.is_some() => return Err(no_range()),
                Textual::Esri => Sheets::only(options, esri::read(&mut text, path)?)?,
                Textual::Brackets => brackets::read(&mut text)?,
            };
            sheets[0].notes.extend(encoding_note);
            Ok(sheets)
        }
    }
}

fn no_range() -> Error {
    Error::bad("a range applies only to a table or a workbook").help(message!["leave out ", Setting::Range])
}

pub(crate) enum Binary {
    Npy,
    Tiff,
    Zip,
}

/// The binary format with this signature, or `None` for what may be text.
pub(crate) fn binary_format(head: &[u8]) -> Result<Option<Binary>, Error> {
    const UNREAD: [(&[u8], &str); 14] = [
        (b"MATLAB ", "a MATLAB .mat file"),
        (b"\x89HDF", "an HDF5 file"),
        (b"CDF\x01", "a NetCDF file"),
        (b"CDF\x02", "a NetCDF file"),
        (b"\xd0\xcf\x11\xe0", "an old or encrypted Office file, such as .xls"),
        (b"PAR1", "a Parquet file"),
        (b"ARROW1", "an Arrow file"),
        (b"SQLite format", "an SQLite database"),
        (b"%PDF-", "a PDF file"),
        (b"\x89PNG", "a PNG picture"),
        (b"\xff\xd8\xff", "a JPEG picture"),
        (b"\x28\xb5\x2f\xfd", "compressed with zstd"),
        (b"\xfd7zXZ", "compressed with xz"),
        (b"\x1f\x8b", "gzipped over and over"),
    ];
    let bzip2 = (head.starts_with(b"BZh") && head.get(4..10) == Some(b"1AY&SY")).then_some("compressed with bzip2");
    let pickle = matches!(head, [0x80, 2..=5, 0x80..|b'c'| b']' | b'}', ..]).then_some("a Python pickle");
    if let Some(what) =
        UNREAD.iter().find(|(signature, _)| head.starts_with(signature)).map(|(_, what)| *what).or(bzip2).or(pickle)
    {
        return Err(unread(what));
    }
    Ok(match head {
        [0x93, b'N', b'U', b'M', b'P', b'Y', ..] => Some(Binary::Npy),
        [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..] => Some(Binary::Tiff),
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Some(Binary::Zip),
        _ => None,
    })
}

fn unread(what: &str) -> Error {
    Error::bad(format!("this is {what}, which is not read"))
        .help("save the grid as CSV, JSON, .npy or .xlsx; gzip may wrap any of them")
}

pub(crate) enum Textual {
    Esri,
    Brackets,
    Table,
}

pub(crate) fn text_format(text: &Text<'_>) -> Result<Textual, Error> {
    let head = &text.ahead()[..text.ahead().floor_char_boundary(HEAD)];
    if esri::opens(head) {
        return Ok(Textual::Esri);
    }
    for line in head.lines().map(str::trim) {
        if let Some(error) = misleading(line) {
            return Err(text.error(span_of(line, head), error));
        }
    }
    let is_r_print = head.lines().any(|line| line.trim_start().starts_with("[,1]"));
    Ok(if !is_r_print && brackets::present(head, text.options) { Textual::Brackets } else { Textual::Table })
}

/// Refuses a line which shows that the numbers around it are not the grid as it stands.
fn misleading(line: &str) -> Option<Error> {
    let words: Vec<&str> = line.split_ascii_whitespace().take(5).collect();
    let what = match words[..] {
        [first, ..] if first.eq_ignore_ascii_case("%%MatrixMarket") => {
            "a Matrix Market file, whose values are not in rows"
        }
        ["#", "ndims:", ..] => "an Octave array whose values are listed by column",
        ["#", "type:", "sparse", ..] => "an Octave sparse matrix",
        ["Columns" | "Column", first, "through" | "and", _] if first.parse::<u32>().is_ok() => {
            "a display wrapped into blocks of columns"
        }
        [factor, "*"] if factor.contains("e") && factor.parse::<f64>().is_ok() => {
            "a display with a common scale factor, whose digits are rounded"
        }
        [.., "\\"] if words.len() > 2 && !line.contains(['[', '{']) => "a display wrapped into blocks of columns",
        ["[1]", value, ..] if value.parse::<f64>().is_ok() => "an R vector, whose shape is unknown",
        ["p", "sp", _, _] => {
            return Some(
                Error::bad("this is a DIMACS graph, and not a grid").help(message!["pass ", Setting::Graph.on()]),
            );
        }
        _ if line.len() < 200
            && ["from", "to"]
                .iter()
                .all(|name| line.split([',', ';', '\t']).any(|field| field.trim().eq_ignore_ascii_case(name))) =>
        {
            return Some(
                Error::bad("this is an edge list, and not a grid").help(message!["pass ", Setting::Graph.on()]),
            );
        }
        _ if line.contains("matrix(c(") => "an R matrix call, whose values are listed by column",
        _ => return None,
    };
    Some(Error::bad(format!("this is {what}")).help("save the grid as CSV, with one line for each row"))
}
