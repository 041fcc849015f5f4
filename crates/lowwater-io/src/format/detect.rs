//! Recognising a format by its content, and refusing by name what would be misread.

use lowwater_base::{Error, Setting, message};

use super::{brackets, esri};
use crate::text::{HEAD, Text, span_of};
use crate::{EdgeTable, Options};

pub(crate) enum Binary {
    Npy,
    Tiff,
    Zip,
}

/// The binary format with this signature, or `None` for what may be text.
pub(crate) fn binary_format(head: &[u8]) -> Result<Option<Binary>, Error> {
    const UNREAD: [(&[u8], &str); 12] = [
        (b"MATLAB ", "a MATLAB .mat file"),
        (b"\x89HDF", "an HDF5 file"),
        (
            b"\xd0\xcf\x11\xe0",
            "an old or encrypted Office file, such as .xls",
        ),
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
    for (signature, what) in UNREAD {
        if head.starts_with(signature) {
            return Err(unread(what));
        }
    }
    if head.starts_with(b"BZh") && head.get(4..10) == Some(b"1AY&SY") {
        return Err(unread("compressed with bzip2"));
    }
    if matches!(head, [0x80, 2..=5, 0x80..|b'c'| b']' | b'}', ..]) {
        return Err(unread("a Python pickle"));
    }
    Ok(match head {
        [0x93, b'N', b'U', b'M', b'P', b'Y', ..] => Some(Binary::Npy),
        [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..] => Some(Binary::Tiff),
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Some(Binary::Zip),
        _ => None,
    })
}

/// The refusal of a format that this build leaves out.
#[cfg(not(all(feature = "archives", feature = "geotiff")))]
pub(super) fn left_out(what: &str, feature: &str) -> Error {
    Error::bad(format!(
        "this is {what}, which a build without the `{feature}` feature does not read"
    ))
    .help("save it as CSV, JSON or .npy")
}

pub(super) fn unread(what: &str) -> Error {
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
    refuse_track(head)?;
    if let Some(editor) = level_editor(head) {
        return Err(Error::bad(format!(
            "this is a project of the level editor {editor}, whose arrays are not gains"
        ))
        .help("export one layer as CSV, and put each tile's gain in place of its number"));
    }
    for line in head.lines().map(str::trim) {
        if let Some(error) = misleading(line) {
            return Err(text.error(span_of(line, head), error));
        }
    }
    // R prints a matrix with the labels `[,1]` and `[1,]`, which are no lists.
    let is_r_print = head
        .lines()
        .any(|line| line.trim_start().starts_with("[,1]"));
    Ok(if !is_r_print && brackets::present(head, text.options) {
        Textual::Brackets
    } else {
        Textual::Table
    })
}

/// Refuses GPX, where a grid or a graph is wanted.
pub(super) fn refuse_track(head: &str) -> Result<(), Error> {
    if !(head.trim_start().starts_with('<') && head.contains("<gpx")) {
        return Ok(());
    }
    let help = message![
        "name the vehicle that rides it, as in ",
        Setting::Vehicle.choice("ebike"),
        "; a track does not take ",
        Setting::Graph
    ];
    Err(Error::bad("this is a GPX track, and not a grid or a graph").help(help))
}

/// The level editor that wrote a text, known by keys of its own near the beginning.
fn level_editor(head: &str) -> Option<&'static str> {
    const SIGNS: [(&str, &[&str]); 8] = [
        ("LDtk", &["\"__header__\"", "LDtk"]),
        ("LDtk", &["\"jsonVersion\"", "\"defs\""]),
        ("LDtk", &["\"layerInstances\"", "\"__"]),
        // JSON, XML and Lua all name the version, but JSON does so after the layers.
        ("Tiled", &["tiledversion"]),
        ("Tiled", &["\"infinite\"", "\"layers\"", "\"data\""]),
        ("Tiled", &["\"tilelayer\"", "\"layers\""]),
        ("Tiled", &["\"automappingRulesFile\""]),
        ("Tiled", &["<map ", "tilewidth="]),
    ];
    if !head.contains(['{', '<']) {
        return None;
    }
    for (editor, signs) in SIGNS {
        if signs.iter().all(|sign| head.contains(sign)) {
            return Some(editor);
        }
    }
    None
}

/// Refuses a line which shows that the numbers around it are not the grid as it stands.
fn misleading(line: &str) -> Option<Error> {
    let graph = |what| {
        Error::bad(format!("this is {what}, and not a grid"))
            .help(message!["pass ", Setting::Graph.on()])
    };
    let words: Vec<&str> = line.split_ascii_whitespace().take(5).collect();
    let what = match words[..] {
        // `%%MatrixMarket matrix array real general`
        [first, ..] if first.eq_ignore_ascii_case("%%MatrixMarket") => {
            "a Matrix Market file, whose values are not in rows"
        }
        // `# ndims: 3`
        ["#", "ndims:", ..] => "an Octave array whose values are listed by column",
        // `# type: sparse matrix`
        ["#", "type:", "sparse", ..] => "an Octave sparse matrix",
        // MATLAB's `Columns 1 through 7`
        ["Columns" | "Column", first, "through" | "and", _] if first.parse::<u32>().is_ok() => {
            "a display wrapped into blocks of columns"
        }
        // MATLAB's `1.0e+03 *`
        [factor, "*"] if factor.contains('e') && factor.parse::<f64>().is_ok() => {
            "a display with a common scale factor, whose digits are rounded"
        }
        // The header `a  b  \` of a wide frame in pandas
        [.., "\\"] if words.len() > 2 && !line.contains(['[', '{']) => {
            "a display wrapped into blocks of columns"
        }
        // `[1] -2 -3 3`
        ["[1]", value, ..] if value.parse::<f64>().is_ok() => "an R vector, whose shape is unknown",
        // `p sp 4 5`
        ["p", "sp", _, _] => return Some(graph("a DIMACS graph")),
        _ if is_edge_list_header(line) => return Some(graph("an edge list")),
        // `matrix(c(1, 2, 3, 4), nrow = 2)`
        _ if line.contains("matrix(c(") => "an R matrix call, whose values are listed by column",
        _ => return None,
    };
    Some(
        Error::bad(format!("this is {what}"))
            .help("save the grid as CSV, with one line for each row"),
    )
}

/// `from,to,cost`, `source,target,length`, or `"To";"From";"Gain"`.
fn is_edge_list_header(line: &str) -> bool {
    if line.len() >= 200 {
        return false;
    }
    let names: Vec<&str> = line
        .split([',', ';', '\t'])
        .map(|field| field.trim().trim_matches('"'))
        .collect();
    let has = |wanted| names.iter().any(|name| name.eq_ignore_ascii_case(wanted));
    (has("from") && has("to")) || EdgeTable::is_named_as_one(&names, &Options::new())
}
