//! What a worksheet merges, hides and shows as a percentage. `calamine` tells neither which rows and
//! columns are hidden nor a number's format, so the sheet's XML is read for that here.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::io::{BufReader, Read};

use lowwater_base::Error;
use memchr::memmem;
use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::container::{Archive, damaged};
use crate::Options;
use crate::options::range::{CellRange, MAX_COLS, cell_named};

pub(super) const MAIN_PART: &str = "xl/workbook.xml";
const STYLES_PART: &str = "xl/styles.xml";
const LINKS_PART: &str = "xl/_rels/workbook.xml.rels";

#[derive(Default)]
pub(super) struct Appearance {
    pub(super) merged: Vec<CellRange>,
    /// Counted from 1.
    pub(super) hidden_rows: BTreeSet<usize>,
    /// Counted from 0.
    pub(super) hidden_cols: BTreeSet<usize>,
    /// The cells that are shown as percentages, as (row, column).
    pub(super) percentages: HashSet<(usize, usize)>,
}

/// The appearance of each sheet that has anything to tell, by the sheet's name.
pub(super) fn of_sheets(
    archive: &mut Archive<'_>,
    seeks_percentages: bool,
    options: &Options,
) -> Result<HashMap<String, Appearance>, Error> {
    let mut checked = Vec::new();
    for index in 0..archive.len() {
        checked.push(check_part(archive, index, options)?);
    }
    let has_styles = checked.iter().any(|part| part.name == STYLES_PART);
    let percent_styles = if seeks_percentages && has_styles {
        percent_styles(archive)?
    } else {
        HashSet::new()
    };
    checked.retain(|part| part.may_merge_or_hide || !percent_styles.is_empty());
    let parts: Vec<String> = checked.into_iter().map(|part| part.name).collect();
    let mut appearances = HashMap::new();
    if parts.is_empty() {
        return Ok(appearances);
    }
    // The main part gives each sheet a link, and the link gives its part.
    let mut sheet_of_link = HashMap::new();
    each_element(archive, MAIN_PART, |name, element| {
        if name == "sheet" {
            sheet_of_link.extend(attribute(element, "id").zip(attribute(element, "name")));
        }
    })?;
    let mut links = Vec::new();
    each_element(archive, LINKS_PART, |_, element| {
        links.extend(attribute(element, "Id").zip(attribute(element, "Target")));
    })?;
    for (link, target) in links {
        // A target is `worksheets/sheet1.xml`, or `/xl/worksheets/sheet1.xml`.
        let path = format!(
            "xl/{}",
            target.trim_start_matches('/').trim_start_matches("xl/")
        );
        let part = parts
            .iter()
            .find(|part| part.replace('\\', "/").eq_ignore_ascii_case(&path));
        if let (Some(sheet), Some(part)) = (sheet_of_link.remove(&link), part) {
            appearances.insert(sheet, of_sheet(archive, part, &percent_styles)?);
        }
    }
    Ok(appearances)
}

struct Part {
    name: String,
    /// Other sheets need not be parsed twice.
    may_merge_or_hide: bool,
}

/// Inflates a part without keeping it. That checks its sum, and bounds what a part that is loaded
/// whole can take, whatever its header claims.
fn check_part(archive: &mut Archive<'_>, index: usize, options: &Options) -> Result<Part, Error> {
    const WORDS: [&[u8]; 2] = [b"hidden", b"mergeCell"];
    /// A word may lie across two blocks.
    const OVERLAP: usize = 16;
    let part = archive.by_index(index).map_err(damaged)?;
    let name = part.name().map_err(damaged)?.into_owned();
    let claimed = part.size();
    options.allow(usize::try_from(claimed).unwrap_or(usize::MAX))?;
    let mut part = part.take(claimed.saturating_add(1));
    let mut block = Vec::new();
    let mut has_word = false;
    while part
        .by_ref()
        .take(64 << 10)
        .read_to_end(&mut block)
        .map_err(damaged)?
        > 0
    {
        has_word |= WORDS
            .iter()
            .any(|word| memmem::find(&block, word).is_some());
        block.drain(..block.len().saturating_sub(OVERLAP));
    }
    if part.limit() == 0 {
        return Err(damaged("a part is longer than it claims"));
    }
    Ok(Part {
        name,
        may_merge_or_hide: has_word,
    })
}

/// The styles that show a number as a percentage, by the positions with which cells name them.
fn percent_styles(archive: &mut Archive<'_>) -> Result<HashSet<String>, Error> {
    // These two formats are built in.
    let mut formats = HashSet::from(["9".to_owned(), "10".to_owned()]);
    let mut styles = HashSet::new();
    // It is `None` before the list of the cells' styles.
    let mut position = None;
    each_element(archive, STYLES_PART, |name, element| {
        match (name, &mut position) {
            ("numFmt", None)
                if attribute(element, "formatCode")
                    .is_some_and(|code| is_percent_format(&code)) =>
            {
                formats.extend(attribute(element, "numFmtId"));
            }
            ("cellXfs", _) => position = Some(0_usize),
            ("xf", Some(position)) => {
                if attribute(element, "numFmtId").is_some_and(|format| formats.contains(&format)) {
                    styles.insert(position.to_string());
                }
                *position += 1;
            }
            _ => {}
        }
    })?;
    Ok(styles)
}

/// A `%` in quotes or after a backslash is only a label, and does not scale the number.
fn is_percent_format(code: &str) -> bool {
    code.replace("\\%", "")
        .split('"')
        .step_by(2)
        .any(|unquoted| unquoted.contains('%'))
}

fn of_sheet(
    archive: &mut Archive<'_>,
    part: &str,
    percent_styles: &HashSet<String>,
) -> Result<Appearance, Error> {
    let number = |element: &BytesStart<'_>, name| attribute(element, name)?.parse::<usize>().ok();
    let is_hidden = |element: &BytesStart<'_>| {
        matches!(attribute(element, "hidden").as_deref(), Some("1" | "true"))
    };
    let mut appearance = Appearance::default();
    let mut row = 0_usize;
    let mut next_col = 0;
    each_element(archive, part, |name, element| match name {
        // `<c r="D2" s="3">`; without a name, it is the next cell.
        "c" if !percent_styles.is_empty() => {
            let (row, col) = attribute(element, "r")
                .and_then(|name| cell_named(&name))
                .unwrap_or((row, next_col));
            next_col = col + 1;
            if attribute(element, "s").is_some_and(|style| percent_styles.contains(&style)) {
                appearance.percentages.insert((row, col));
            }
        }
        // `<row r="3" hidden="1">`; without a number, it is the next row.
        "row" => {
            row = number(element, "r").unwrap_or(row.saturating_add(1));
            next_col = 0;
            if is_hidden(element) {
                appearance.hidden_rows.insert(row);
            }
        }
        // `<col min="2" max="4" hidden="1"/>`
        "col" if is_hidden(element) => {
            if let (Some(first), Some(last)) = (number(element, "min"), number(element, "max")) {
                appearance
                    .hidden_cols
                    .extend(first.saturating_sub(1)..last.min(MAX_COLS));
            }
        }
        // `<mergeCell ref="B2:B5"/>`
        "mergeCell" => appearance
            .merged
            .extend(attribute(element, "ref").and_then(|text| CellRange::parse(&text))),
        _ => {}
    })?;
    Ok(appearance)
}

/// Calls `visit` with the name and the start tag of each element in a part.
fn each_element(
    archive: &mut Archive<'_>,
    part: &str,
    mut visit: impl FnMut(&str, &BytesStart<'_>),
) -> Result<(), Error> {
    let mut xml =
        quick_xml::Reader::from_reader(BufReader::new(archive.by_name(part).map_err(damaged)?));
    let mut buffer = Vec::new();
    loop {
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(element) | Event::Empty(element) => {
                visit(element.local_name().as_ref(), &element)
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
        buffer.clear();
    }
}

fn attribute(element: &BytesStart<'_>, name: &str) -> Option<String> {
    let found = element
        .attributes()
        .flatten()
        .find(|attribute| attribute.key.local_name().as_ref() == name)?;
    Some(
        found
            .normalized_value(XmlVersion::Implicit1_0)
            .ok()?
            .into_owned(),
    )
}
