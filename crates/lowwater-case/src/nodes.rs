//! Finding a place on a graph: by its name, its longitude and latitude, or its kilometre along a track.

use lowwater::{Node, Rules};
use lowwater_base::{Error, Note, message, quoted};
use lowwater_geo::ride::{LonLat, Track};
use lowwater_io::NamedGraph;

use crate::place::Spot;
use crate::question::{Question, parse_spot};

/// In metres. The way between a place and its node is not counted, so it must be short.
const FURTHEST_FROM_NODE: f64 = 250.0;
/// In metres. A place that is nearer is taken to be the node itself.
const WORTH_A_NOTE: f64 = 25.0;

pub(crate) fn find_node(spot: &Spot, graph: &NamedGraph) -> Result<Node, Error> {
    match (spot, graph.track()) {
        (Spot::Node(node), _) => Ok(*node),
        (Spot::Text(text), Some(track)) => point_on_track(text, track),
        (_, Some(_)) => Err(Error::bad("a place on a track is a kilometre along it")),
        (Spot::Text(name), None) => match position_of(spot, graph) {
            Some(position) => Ok(nearest_node(position?, graph)?.0),
            None => graph
                .node(name)
                .map_err(|error| advise_on_position(error, name, graph)),
        },
        (_, None) => Err(Error::bad("a place on a graph is a node's name")),
    }
}

/// On roads that lie on the Earth, two bare numbers were meant as a position.
fn advise_on_position(error: Error, name: &str, graph: &NamedGraph) -> Error {
    let is_number = |text: &str| text.trim().parse::<f64>().is_ok();
    let is_pair = name
        .split_once(',')
        .is_some_and(|(first, second)| is_number(first) && is_number(second));
    if is_pair && graph.geography().is_some() {
        error.help("write a position as lonlat:LONGITUDE,LATITUDE")
    } else {
        error
    }
}

/// A note, if a place was given by its position and its node lies some way off.
pub(crate) fn note_on_place(spot: &Spot, graph: &NamedGraph) -> Option<Note> {
    let position = position_of(spot, graph)?.ok()?;
    let (_, distance) = nearest_node(position, graph).ok()?;
    (distance > WORTH_A_NOTE).then(|| {
        Note::OnRide(message![format!(
            "{} is {distance:.0} m from the nearest node, which is used; the way to it is not counted",
            in_words(position)
        )])
    })
}

/// That of `lonlat:LON,LAT`, unless a node has this very name.
fn position_of(spot: &Spot, graph: &NamedGraph) -> Option<Result<LonLat, Error>> {
    let Spot::Text(text) = spot else { return None };
    match parse_spot(text)? {
        Spot::LonLat(longitude, latitude) if graph.find(text).is_none() => {
            let position = LonLat::new(longitude, latitude);
            Some(position.map_err(|error| error.help("the longitude comes first")))
        }
        _ => None,
    }
}

/// With its distance in metres.
fn nearest_node(position: LonLat, graph: &NamedGraph) -> Result<(Node, f64), Error> {
    let layout = graph.layout()?;
    let within_reach = |position| {
        let nearest = layout.nearest_node(position);
        nearest.filter(|&(_, distance)| distance <= FURTHEST_FROM_NODE)
    };
    if let Some(found) = within_reach(position) {
        return Ok(found);
    }
    let nearest = layout.nearest_node(position);
    let nearest = nearest.and_then(|(node, distance)| Some((layout.position(node)?, distance)));
    let help = match nearest {
        _ if position.swapped().and_then(within_reach).is_some() => {
            "the longitude comes first".to_owned()
        }
        Some((node, distance)) => {
            format!(
                "a route begins and ends where roads meet; the nearest is {distance:.0} m away, at {}",
                in_words(node)
            )
        }
        None => "the graph has no roads".to_owned(),
    };
    let cause = format!(
        "no node lies within {FURTHEST_FROM_NODE} m of {}",
        in_words(position)
    );
    Err(Error::bad(cause).help(help))
}

/// As a place is written.
fn in_words(position: LonLat) -> String {
    format!("lonlat:{},{}", position.longitude, position.latitude)
}

/// `12.5`, `12.5km` or `km:12.5`. A position will not do, since a track may pass it twice.
fn point_on_track(text: &str, track: &Track) -> Result<Node, Error> {
    let number = text.trim().trim_start_matches("km").trim_start_matches(':');
    match number.trim_end_matches("km").trim().parse() {
        Ok(kilometre) => track.point_at(kilometre).map(Node),
        Err(_) => Err(
            Error::bad(format!("{} is not a place on a track", quoted(text)))
                .help("give the kilometres from its first point, such as 12.5"),
        ),
    }
}

/// A track is ridden from its first point to its last.
pub(crate) fn with_ends_of_track(
    mut rules: Rules<Node>,
    track: &Track,
    question: &Question,
) -> Rules<Node> {
    if question.rules.start.is_none() {
        rules = rules.start(Node(0));
    }
    if question.rules.goals.is_empty() && !question.returns {
        rules = rules.goal(last_point(track));
    }
    rules
}

pub(crate) fn last_point(track: &Track) -> Node {
    Node(track.points().len() - 1)
}
