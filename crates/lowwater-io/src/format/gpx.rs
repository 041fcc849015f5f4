//! The points of a GPX file's tracks or routes, in versions 1.0 and 1.1.

use lowwater_base::{Charset, Error, Note, Setting, counted, decode, message, quoted};
use lowwater_geo::ride::{Fix, LonLat};

use crate::Options;
use crate::format::unused::{InputKind, refuse_cropping};
use crate::format::xml::{Element, each_element, snippet};
use crate::input::Bytes;

/// The file, its text and its points together take at most this many times its size.
const COPIES_HELD: usize = 6;

/// The way that a GPX file describes.
#[derive(Clone, Debug)]
pub struct Recording {
    /// Its points, in order, through every segment.
    pub fixes: Vec<Fix>,
    /// What was joined or skipped.
    pub notes: Vec<Note>,
}

/// Whether these first bytes are those of XML, or of a device's own format that must be converted to GPX.
pub(super) fn may_open(head: &[u8]) -> bool {
    let text = decode(head);
    let openings = ["<?xml", "<!--", "<gpx"];
    is_fit(head)
        || openings
            .iter()
            .any(|tag| text.trim_start().starts_with(tag))
}

fn is_fit(head: &[u8]) -> bool {
    head.get(8..12) == Some(b".FIT")
}

pub(super) fn read(bytes: Bytes<'_>, options: &Options) -> Result<Recording, Error> {
    if is_fit(bytes.head()) {
        return Err(not_gpx("a FIT file"));
    }
    refuse_cropping(options)?;
    let file = bytes.hold(options)?;
    options.allow(file.len().saturating_mul(COPIES_HELD))?;
    let encoding = Charset::of(&file, options.encoding).encoding();
    let (xml, _) = encoding.decode_with_bom_removal(&file);

    let mut gathered = Gathered::default();
    let mut fault = None;
    each_element(&xml, |parents, element| {
        if fault.is_none()
            && let Err(error) = gathered.add(parents, element)
        {
            fault = Some(error.at(snippet(&xml, element.span.clone())));
        }
    })?;
    if let Some(error) = fault {
        return Err(error);
    }
    let mut recording = gathered.finish(options.pick.as_deref())?;
    recording
        .notes
        .extend(InputKind::Gpx.unused_settings(options));
    Ok(recording)
}

fn not_gpx(what: &str) -> Error {
    Error::bad(format!("this is {what}, and not GPX"))
        .help("export the ride as GPX, or convert it with GPSBabel")
}

/// A track or a route.
#[derive(Default)]
struct Way {
    name: Option<String>,
    fixes: Vec<Fix>,
}

/// What has been read so far. An element is met at its end, so after all that it holds.
#[derive(Default)]
struct Gathered {
    tracks: Vec<Way>,
    routes: Vec<Way>,
    way: Way,
    /// That of the point that is open.
    height: Option<f64>,
    /// The way on from the route's point that is open. Garmin's planners keep it in an extension.
    bends: Vec<Fix>,
}

impl Gathered {
    fn add(&mut self, parents: &[Element], element: &Element) -> Result<(), Error> {
        let parent = parents.last().map_or("", |parent| &parent.name);
        match (parent, element.name.as_str()) {
            ("", "gpx") => {}
            ("", root) => return Err(not_gpx(&format!("an XML document of {}", quoted(root)))),
            ("trkpt" | "rtept", "ele") => self.height = height(element)?,
            ("routepointextension", "rpt") => self.bends.push(Fix {
                position: position(element)?,
                height: None,
            }),
            ("trk" | "trkseg", "trkpt") | ("rte", "rtept") => {
                self.way.fixes.push(Fix {
                    position: position(element)?,
                    height: self.height.take(),
                });
                self.way.fixes.append(&mut self.bends);
            }
            ("trk" | "rte", "name") => self.way.name = element.text(),
            ("gpx", "trk") => self.tracks.extend(self.way.take()),
            ("gpx", "rte") => self.routes.extend(self.way.take()),
            _ => {}
        }
        Ok(())
    }

    fn finish(mut self, pick: Option<&str>) -> Result<Recording, Error> {
        if self.tracks.is_empty() && self.routes.is_empty() {
            return Err(Error::bad("the GPX file holds no track and no route")
                .help("waypoints alone do not say which way to ride"));
        }
        if let Some(pick) = pick {
            self.tracks.append(&mut self.routes);
            return Ok(Recording {
                fixes: picked(self.tracks, pick)?.fixes,
                notes: Vec::new(),
            });
        }
        // Planners save one ride both ways, and the track has the more detail.
        let mut done = Vec::new();
        let (ways, noun) = if self.tracks.is_empty() {
            (self.routes, "route")
        } else {
            if !self.routes.is_empty() {
                done.push(format!("skipped {}", counted(self.routes.len(), "route")));
            }
            (self.tracks, "track")
        };
        if ways.len() > 1 {
            done.push(format!("joined {} end to end", counted(ways.len(), noun)));
        }
        let note = (!done.is_empty()).then(|| {
            Note::OnRide(message![
                done.join(", and "),
                "; ",
                Setting::Pick,
                " chooses one track or route"
            ])
        });
        Ok(Recording {
            fixes: ways.into_iter().flat_map(|way| way.fixes).collect(),
            notes: Vec::from_iter(note),
        })
    }
}

impl Way {
    /// Leaves it empty. One with no points is as good as none.
    fn take(&mut self) -> Option<Self> {
        Some(std::mem::take(self)).filter(|way| !way.fixes.is_empty())
    }
}

/// The way with this number, counted from 1, or else with this name.
fn picked(mut ways: Vec<Way>, pick: &str) -> Result<Way, Error> {
    let by_number = (0..ways.len()).find(|index| pick.parse() == Ok(index + 1));
    let by_name = ways
        .iter()
        .position(|way| way.name.as_deref() == Some(pick));
    if let Some(index) = by_number.or(by_name) {
        return Ok(ways.swap_remove(index));
    }
    Err(
        Error::bad(format!("there is no track or route {}", quoted(pick))).help(message![
            Setting::Pick,
            format!(" takes a name, or a number from 1 to {}", ways.len())
        ]),
    )
}

fn position(point: &Element) -> Result<LonLat, Error> {
    let degrees = |name: &str| match point.attribute(name) {
        Some(text) => number(text),
        None => Err(Error::bad(format!("this point has no `{name}`"))),
    };
    LonLat::new(degrees("lon")?, degrees("lat")?)
}

fn height(element: &Element) -> Result<Option<f64>, Error> {
    element.text().map(|text| number(&text)).transpose()
}

fn number(text: &str) -> Result<f64, Error> {
    text.trim().parse().map_err(|_| {
        Error::bad(format!("{} is not a number", quoted(text)))
            .help("GPX has degrees and metres, with a decimal point and no unit")
    })
}
