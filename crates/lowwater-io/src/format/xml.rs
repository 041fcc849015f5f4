//! The elements of an XML document, by `quick-xml`.

use std::ops::Range;

use lowwater_base::{Error, Snippet};
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

/// GDAL's and ArcGIS's documents nest about six deep.
const MAX_DEPTH: usize = 64;

/// Names are in lower case, since GDAL ignores their case.
pub(crate) struct Element {
    pub(crate) name: String,
    /// Where its opening tag lies in the document.
    pub(crate) span: Range<usize>,
    attributes: Vec<(String, String)>,
    text: String,
}

impl Element {
    fn new(tag: &BytesStart<'_>, span: Range<usize>) -> Result<Self, Error> {
        let mut attributes = Vec::new();
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute.map_err(malformed)?;
            let value = attribute
                .normalized_value(XmlVersion::Implicit1_0)
                .map_err(malformed)?;
            attributes.push((
                attribute.key.local_name().as_ref().to_ascii_lowercase(),
                value.into_owned(),
            ));
        }
        Ok(Self {
            name: tag.local_name().as_ref().to_ascii_lowercase(),
            span,
            attributes,
            text: String::new(),
        })
    }

    pub(crate) fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes
            .iter()
            .find(|(key, _)| key == name)
            .map(|(_, value)| value.as_str())
    }

    /// Its own text, unless that is blank.
    pub(crate) fn text(&self) -> Option<String> {
        Some(self.text.trim())
            .filter(|text| !text.is_empty())
            .map(str::to_owned)
    }
}

/// Calls `visit` at the end of each element, with the elements that hold it, from the root down.
pub(crate) fn each_element(
    xml: &str,
    visit: impl FnMut(&[Element], &Element),
) -> Result<(), Error> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    walk(&mut reader, visit).map_err(|error| {
        let offset = reader.buffer_position() as usize;
        error.at(snippet(xml, offset..offset))
    })
}

/// The line on which a part of a document begins.
pub(crate) fn snippet(xml: &str, span: Range<usize>) -> Snippet {
    let start = xml.floor_char_boundary(span.start);
    let line_start = xml[..start].rfind('\n').map_or(0, |end| end + 1);
    let line = xml[line_start..].lines().next().unwrap_or_default();
    let number = xml[..start].matches('\n').count() + 1;
    Snippet::new(number, 0, line, start - line_start..span.end - line_start)
}

fn walk(
    reader: &mut Reader<&[u8]>,
    mut visit: impl FnMut(&[Element], &Element),
) -> Result<(), Error> {
    let mut open: Vec<Element> = Vec::new();
    loop {
        let start = reader.buffer_position() as usize;
        match (reader.read_event().map_err(malformed)?, open.last_mut()) {
            (Event::Start(tag), _) => {
                let end = reader.buffer_position() as usize;
                open.push(Element::new(&tag, start..end)?);
            }
            (Event::Text(text), Some(element)) => element.text += &text.xml10_content(),
            (Event::CData(text), Some(element)) => element.text += &text.xml10_content(),
            (Event::GeneralRef(name), Some(element)) => {
                element.text +=
                    &unescape(&format!("&{};", name.xml10_content())).map_err(malformed)?;
            }
            (Event::End(_), _) => {
                if let Some(element) = open.pop() {
                    visit(&open, &element);
                }
            }
            (Event::Eof, Some(_)) => return Err(malformed("it is cut short")),
            (Event::Eof, None) => return Ok(()),
            _ => {}
        }
        if open.len() > MAX_DEPTH {
            return Err(malformed("it is nested too deeply"));
        }
    }
}

fn malformed(cause: impl ToString) -> Error {
    Error::bad(format!("the XML is damaged ({})", cause.to_string()))
}
