//! The elements of a small XML document, by `quick-xml`.

use lowwater_base::Error;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

/// GDAL's and ArcGIS's documents nest about six deep.
const MAX_DEPTH: usize = 64;

/// Names are in lower case, since GDAL ignores their case.
pub(super) struct Element {
    pub(super) name: String,
    attributes: Vec<(String, String)>,
    text: String,
}

impl Element {
    fn new(tag: &BytesStart<'_>) -> Result<Self, Error> {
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
            attributes,
            text: String::new(),
        })
    }

    pub(super) fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes
            .iter()
            .find(|(key, _)| key == name)
            .map(|(_, value)| value.as_str())
    }

    /// Its own text, unless that is blank.
    pub(super) fn text(&self) -> Option<String> {
        Some(self.text.trim())
            .filter(|text| !text.is_empty())
            .map(str::to_owned)
    }
}

/// Calls `visit` at the end of each element, with the elements that hold it, from the root down.
pub(super) fn each_element(
    xml: &str,
    mut visit: impl FnMut(&[Element], &Element),
) -> Result<(), Error> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut open: Vec<Element> = Vec::new();
    loop {
        match (reader.read_event().map_err(malformed)?, open.last_mut()) {
            (Event::Start(tag), _) => open.push(Element::new(&tag)?),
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
