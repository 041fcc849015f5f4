//! What a worksheet merges and hides. `calamine` does not tell which rows and columns are hidden,
//! so the sheet's XML is read for that here.

use std::collections::{BTreeSet, HashMap};
use std::io::{BufReader, Read};

use memchr::memmem;
use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::container::{Archive, damaged};
use crate::cells::range::{CellRange, MAX_COLS};
use crate::{Error, Options};

pub(super) const MAIN_PART: &str = "xl/workbook.xml";
const LINKS_PART: &str = "xl/_rels/workbook.xml.rels";

#[derive(Default)]
pub(super) struct Appearance {
    pub(super) merged: Vec<CellRange>,
    /// Counted from 1.
    pub(super) hidden_rows: BTreeSet<usize>,
    /// Counted from 0.
    pub(super) hidden_cols: BTreeSet<usize>,
}

/// The appearance of each sheet that merges or hides anything, by the sheet's name.
pub(super) fn of_sheets(archive: &mut Archive<'_>, options: &Options) -> Result<HashMap<String, Appearance>, Error> {
    let mut parts = Vec::new();
    for index in 0..archive.len() {
        parts.extend(check_part(archive, index, options)?);
    }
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
        let path = format!("xl/{}", target.trim_start_matches('/').trim_start_matches("xl/"));
        let part = parts.iter().find(|part| part.replace('\\', "/").eq_ignore_ascii_case(&path));
        if let (Some(sheet), Some(part)) = (sheet_of_link.remove(&link), part) {
            appearances.insert(sheet, of_sheet(archive, part)?);
        }
    }
    Ok(appearances)
}

/// Inflates a part without keeping it. That checks its sum, and bounds what a part that is loaded
/// whole can take, whatever its header claims. Returns its name if it may merge or hide something,
/// so that other sheets need not be parsed twice.
fn check_part(archive: &mut Archive<'_>, index: usize, options: &Options) -> Result<Option<String>, Error> {
    const WORDS: [&[u8]; 2] = [b"hidden", b"mergeCell"];
    /// A word may lie across two blocks.
    const OVERLAP: usize = 16;
    let part = archive.by_index(index).map_err(damaged)?;
    let (name, claimed) = (part.name().map_err(damaged)?.into_owned(), part.size());
    options.allow(usize::try_from(claimed).unwrap_or(usize::MAX))?;
    let mut part = part.take(claimed.saturating_add(1));
    let (mut block, mut has_word) = (Vec::new(), false);
    while part.by_ref().take(64 << 10).read_to_end(&mut block).map_err(damaged)? > 0 {
        has_word |= WORDS.iter().any(|word| memmem::find(&block, word).is_some());
        block.drain(..block.len().saturating_sub(OVERLAP));
    }
    if part.limit() == 0 {
        return Err(damaged("a part is longer than it claims"));
    }
    Ok(has_word.then_some(name))
}

fn of_sheet(archive: &mut Archive<'_>, part: &str) -> Result<Appearance, Error> {
    let number = |element: &BytesStart<'_>, name| attribute(element, name)?.parse::<usize>().ok();
    let is_hidden = |element: &BytesStart<'_>| matches!(attribute(element, "hidden").as_deref(), Some("1" | "true"));
    let (mut appearance, mut row) = (Appearance::default(), 0_usize);
    each_element(archive, part, |name, element| match name {
        // `<row r="3" hidden="1">`; without a number, it is the next row.
        "row" => {
            row = number(element, "r").unwrap_or(row.saturating_add(1));
            if is_hidden(element) {
                appearance.hidden_rows.insert(row);
            }
        }
        // `<col min="2" max="4" hidden="1"/>`
        "col" if is_hidden(element) => {
            if let (Some(first), Some(last)) = (number(element, "min"), number(element, "max")) {
                appearance.hidden_cols.extend(first.saturating_sub(1)..last.min(MAX_COLS));
            }
        }
        // `<mergeCell ref="B2:B5"/>`
        "mergeCell" => appearance.merged.extend(attribute(element, "ref").and_then(|text| CellRange::parse(&text))),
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
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(archive.by_name(part).map_err(damaged)?));
    let mut buffer = Vec::new();
    loop {
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(element) | Event::Empty(element) => visit(element.local_name().as_ref(), &element),
            Event::Eof => return Ok(()),
            _ => {}
        }
        buffer.clear();
    }
}

fn attribute(element: &BytesStart<'_>, name: &str) -> Option<String> {
    let found = element.attributes().flatten().find(|attribute| attribute.key.local_name().as_ref() == name)?;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}
