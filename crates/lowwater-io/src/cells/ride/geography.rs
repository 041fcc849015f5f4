//! Where a graph's roads run on the Earth, and the heights along them.

use std::sync::{Arc, OnceLock};

use lowwater::Node;
use lowwater_base::{Error, Note};
use lowwater_geo::ride::{Layout, Line, Profile, RoadOnGround, Surface, Track, drape};

use super::WrittenLines;
use crate::{NamedGraph, Options, Road, Roads};

/// What a piece of road takes while its heights are smoothed, or in the graph that is made of it.
const PIECE_BYTES: usize = 192;

/// Where some roads run, and perhaps how high.
#[derive(Debug)]
pub struct Geography {
    source: Source,
    layout: OnceLock<Layout>,
    /// One for each road, or none at all if each has only its rise.
    profiles: Vec<Profile>,
    /// One for each node, if there are profiles.
    node_heights: Vec<Option<f64>>,
}

#[derive(Clone, Debug)]
enum Source {
    EdgeList(Arc<WrittenLines>),
    Track(Track),
}

/// A part of a road that has one slope. A road with no profile is one piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// The road's position in the list.
    pub road: usize,
    /// How many of its pieces come before this one.
    pub index: usize,
    /// How many it has. They are equally long.
    pub count: usize,
}

impl Piece {
    /// Where it begins and ends, as shares of its road's length.
    pub fn shares(self) -> (f64, f64) {
        let share = |pieces: usize| pieces as f64 / self.count as f64;
        (share(self.index), share(self.index + 1))
    }
}

impl Geography {
    fn new(source: Source, roads: &[Road], nodes: usize, profiles: Vec<Profile>) -> Self {
        let mut node_heights = vec![None; if profiles.is_empty() { 0 } else { nodes }];
        for (road, profile) in roads.iter().zip(&profiles) {
            if let [first, .., last] = profile[..] {
                node_heights[road.from.0] = Some(first);
                node_heights[road.to.0] = Some(last);
            }
        }
        Self {
            source,
            layout: OnceLock::new(),
            profiles,
            node_heights,
        }
    }

    /// The heights along each road. There are none at all if each road has only its rise.
    pub fn profiles(&self) -> &[Profile] {
        &self.profiles
    }

    pub(crate) fn bytes(&self) -> usize {
        let text = match &self.source {
            Source::EdgeList(written) => written.bytes(),
            Source::Track(_) => 0,
        };
        text + self.profiles.iter().map(Vec::len).sum::<usize>() * PIECE_BYTES
    }
}

/// Pieces.
impl Roads {
    fn profile(&self, road: usize) -> Option<&Profile> {
        self.geography.as_ref()?.profiles.get(road)
    }

    /// A road that is closed has none.
    pub(crate) fn piece_count(&self, road: usize) -> usize {
        self.profile(road)
            .map_or(1, |profile| profile.len().saturating_sub(1))
    }

    /// The length, the rise and the time of a piece, between the ends of its whole road.
    pub fn part(&self, piece: Piece) -> Road {
        let road = self.list[piece.road];
        let Some(profile) = self.profile(piece.road) else {
            return road;
        };
        // The pieces' times add up to exactly the road's.
        let time_of = |whole: u64, pieces: usize| {
            (u128::from(whole) * pieces as u128 / piece.count as u128) as u64
        };
        let time = |whole| time_of(whole, piece.index + 1) - time_of(whole, piece.index);
        Road {
            length: road.length / piece.count as f64,
            rise: profile[piece.index + 1] - profile[piece.index],
            time: road.time.map(time),
            ..road
        }
    }
}

/// Roads on the Earth.
impl NamedGraph {
    /// A node for each point of a track, and a road each way between neighbours.
    ///
    /// # Errors
    ///
    /// There is no memory for it.
    pub fn of_track(track: Track, notes: Vec<Note>) -> Result<Self, Error> {
        let points = track.points();
        let mut roads = Vec::new();
        let mut profiles = Vec::new();
        for later in 1..points.len() {
            for (from, to) in [(later - 1, later), (later, later - 1)] {
                let length = (points[to].distance - points[from].distance).abs();
                let rise = points[to].height - points[from].height;
                roads.push(Road::new(Node(from), Node(to), length, rise));
                profiles.push(vec![points[from].height, points[to].height]);
            }
        }
        let mut graph = Self::of_roads(points.len(), roads.clone())?;
        graph.notes = notes;
        Ok(graph.placed(Source::Track(track), roads, profiles))
    }

    /// Gives these roads the lines of their rows and, unless `profiles` is empty, the heights along each.
    ///
    /// # Errors
    ///
    /// The arcs are not roads, or there is not a profile for each.
    pub fn with_lines(self, lines: WrittenLines, profiles: Vec<Profile>) -> Result<Self, Error> {
        let roads = self.roads().ok_or_else(no_lines)?.to_vec();
        if !profiles.is_empty() && profiles.len() != roads.len() {
            return Err(Error::bad("there must be a profile for each road"));
        }
        Ok(self.placed(Source::EdgeList(Arc::new(lines)), roads, profiles))
    }

    fn placed(mut self, source: Source, list: Vec<Road>, profiles: Vec<Profile>) -> Self {
        let geography = Geography::new(source, &list, self.graph().nodes(), profiles);
        let mut roads = Roads::new(list);
        roads.geography = Some(geography);
        self.roads = Some(Arc::new(roads));
        self
    }

    /// The same roads, following their lines over a raster, within the limit on memory in `options`. `notes` are
    /// those on the raster.
    ///
    /// # Errors
    ///
    /// As [`layout`](Self::layout), or the raster misses most of them.
    pub fn draped(
        mut self,
        surface: &Surface<'_>,
        notes: Vec<Note>,
        options: &Options,
    ) -> Result<Self, Error> {
        let source = self.geography().ok_or_else(no_lines)?.source.clone();
        let written = self.written_lines().ok_or_else(no_lines)?;
        let mut roads = self.roads().ok_or_else(no_lines)?.to_vec();
        let on_ground = |(arc, road): (usize, &Road)| RoadOnGround {
            from: road.from,
            to: road.to,
            length: road.length,
            is_marked: written.is_marked(self.row(arc)),
        };
        let on_ground: Vec<RoadOnGround> = roads.iter().enumerate().map(on_ground).collect();
        let admit = |heights: usize| {
            let bytes = heights.saturating_mul(PIECE_BYTES);
            options.allow(bytes.saturating_add(self.bytes()))
        };
        let layout = self.find_layout()?;
        let draped = drape(&on_ground, &layout, surface, admit)?;
        for (arc, road) in roads.iter_mut().enumerate() {
            road.length = draped.lengths[arc];
            if let [first, .., last] = draped.profiles[arc][..] {
                road.rise = last - first;
            }
        }
        self.notes.extend(notes);
        self.notes.extend(draped.notes);
        let graph = self.placed(source, roads, draped.profiles);
        if let Some(geography) = graph.geography() {
            geography.layout.get_or_init(|| layout);
        }
        Ok(graph)
    }

    /// Where its roads run, if it is a track or has a column of geometry.
    pub fn geography(&self) -> Option<&Geography> {
        self.roads.as_ref()?.geography.as_ref()
    }

    /// The track, if it is one. Each point is the node of the same number.
    pub fn track(&self) -> Option<&Track> {
        match &self.geography()?.source {
            Source::Track(track) => Some(track),
            Source::EdgeList(_) => None,
        }
    }

    /// The geometry of its rows, if it is an edge list that has any.
    pub fn written_lines(&self) -> Option<&WrittenLines> {
        match &self.geography()?.source {
            Source::EdgeList(written) => Some(written),
            Source::Track(_) => None,
        }
    }

    /// Whether the heights along its roads are known, and not only their rises.
    pub fn follows_heights(&self) -> bool {
        self.geography()
            .is_some_and(|geography| !geography.profiles.is_empty())
    }

    /// A node's height in metres, if that is known.
    pub fn height(&self, node: Node) -> Option<f64> {
        *self.geography()?.node_heights.get(node.0)?
    }

    /// Its nodes' positions and its roads' lines.
    ///
    /// # Errors
    ///
    /// A road has no line on WGS84, or the lines at a node do not meet.
    pub fn layout(&self) -> Result<&Layout, Error> {
        let kept = &self.geography().ok_or_else(no_lines)?.layout;
        if let Some(layout) = kept.get() {
            return Ok(layout);
        }
        let layout = self.find_layout()?;
        Ok(kept.get_or_init(|| layout))
    }

    fn find_layout(&self) -> Result<Layout, Error> {
        let source = &self.geography().ok_or_else(no_lines)?.source;
        let roads = self.roads().ok_or_else(no_lines)?;
        let in_road = |error: Error, arc| error.in_part(format!("road {}", self.row(arc) + 1));
        let mut lines = Vec::new();
        for (arc, road) in roads.iter().enumerate() {
            lines.push(match source {
                Source::EdgeList(written) => written
                    .line(self.row(arc))
                    .map_err(|error| in_road(error, arc))?,
                Source::Track(track) => {
                    let ends = [road.from, road.to].map(|node| track.points()[node.0].position);
                    Line::new(ends.to_vec()).expect("it has two points")
                }
            });
        }
        let ends: Vec<(Node, Node)> = roads.iter().map(|road| (road.from, road.to)).collect();
        Layout::new(self.graph().nodes(), &ends, lines).map_err(|misfit| {
            let cause = format!(
                "its geometry ends {:.0} m from that of another road at the same node",
                misfit.distance
            );
            let help = "each line must run between its road's two nodes, in either direction";
            in_road(Error::bad(cause).help(help), misfit.road)
        })
    }
}

fn no_lines() -> Error {
    Error::bad("this graph has no coordinates")
        .help("roads need a column `geometry`, with a line in well-known text on WGS84")
}
