//! The heights along each road of a network, from a raster.

use lowwater::Node;
use lowwater_base::{Error, Note, Setting, counted, message};

use super::junctions::Junctions;
use super::smooth::{Mesh, SHORTEST_LINK};
use super::voids::first_void;
use super::{Layout, Line, Surface};

/// A line may be longer than its road's stated length by this factor, through rounding and the Earth's shape.
const LENGTH_TOLERANCE: f64 = 1.02;
/// In metres. A road so short is carried level on any mark, since it can hide little.
const SHORT_STRUCTURE: f64 = 300.0;
/// In metres. A bridge or a tunnel that is longer is nearly straight.
const LONGEST_WINDING_STRUCTURE: f64 = 1000.0;
/// A line winds if it is longer than the distance between its ends by this factor.
const WINDING: f64 = 1.2;
/// A mean rise or fall over a length. A road does not follow ground that is so rugged.
const RUGGED: f64 = 0.15;

/// What is known of a road before it has heights.
#[derive(Clone, Copy, Debug)]
pub struct RoadOnGround {
    /// Where it begins.
    pub from: Node,
    /// Where it ends.
    pub to: Node,
    /// Its stated length in metres, or 0.
    pub length: f64,
    /// It is marked as a bridge or a tunnel.
    pub is_marked: bool,
}

/// The heights along a road in metres, evenly spaced from its beginning to its end. A road that is closed, since its
/// heights are unknown, has none.
pub type Profile = Vec<f64>;

/// What [`drape`] found. The lists have an item for each road.
#[derive(Clone, Debug)]
pub struct Draped {
    /// In metres. No road is shorter than its line.
    pub lengths: Vec<f64>,
    /// The smoothed heights.
    pub profiles: Vec<Profile>,
    /// What was closed or assumed.
    pub notes: Vec<Note>,
}

/// One road, with the ground under it.
struct Sampled<'l> {
    road: RoadOnGround,
    line: &'l Line,
    length: f64,
    /// Evenly spaced, and with both ends.
    ground: Vec<Option<f64>>,
}

/// How a road gets its heights.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Lie {
    OnGround,
    /// At one slope from end to end.
    Carried,
    Closed,
}

/// Lays roads on the ground. `admit` is told how many heights that takes, and may refuse.
///
/// # Errors
///
/// Most of the roads lie where the raster has no heights.
pub fn drape(
    roads: &[RoadOnGround],
    layout: &Layout,
    surface: &Surface<'_>,
    admit: impl FnOnce(usize) -> Result<(), Error>,
) -> Result<Draped, Error> {
    let with_lines = || roads.iter().zip(layout.lines());
    let counts = with_lines().map(|(_, line)| pieces_of(line, surface) + 1);
    admit(counts.fold(0, usize::saturating_add))?;
    let sampled: Vec<Sampled<'_>> = with_lines()
        .map(|(&road, line)| Sampled::new(road, line, surface))
        .collect();

    // OSMnx joins the ways between two junctions into one edge, and marks all of it if any part is a bridge.
    let marks_are_partial = sampled.iter().any(Sampled::cannot_be_one_structure);
    let mut lies: Vec<Lie> = sampled
        .iter()
        .map(|road| road.lie(marks_are_partial, surface))
        .collect();
    let ends = roads.iter().map(|road| (road.from, road.to));
    let junctions = Junctions::new(layout.node_count(), ends);
    let node_heights: Vec<Option<f64>> = junctions
        .nodes()
        .map(|node| surface.height(layout.position(node)?))
        .collect();
    close_blind_structures(&mut lies, &junctions, &node_heights);
    let mut notes = Vec::from_iter(check_closed(&sampled, &lies, surface)?);
    notes.extend(note_on_partial_marks(&sampled, &lies));
    Ok(Draped {
        profiles: profiles(&sampled, &lies, &junctions, &node_heights, surface),
        lengths: sampled.iter().map(|road| road.length).collect(),
        notes,
    })
}

fn pieces_of(line: &Line, surface: &Surface<'_>) -> usize {
    (line.length() / surface.spacing()).ceil().max(1.0) as usize
}

impl<'l> Sampled<'l> {
    fn new(road: RoadOnGround, line: &'l Line, surface: &Surface<'_>) -> Self {
        let is_understated = line.length() > road.length * LENGTH_TOLERANCE;
        let length = if is_understated {
            line.length()
        } else {
            road.length
        };
        let pieces = pieces_of(line, surface);
        let height = |point: usize| surface.height(line.at(point as f64 / pieces as f64));
        Self {
            road,
            line,
            length: length.max(SHORTEST_LINK),
            ground: (0..=pieces).map(height).collect(),
        }
    }

    fn pieces(&self) -> usize {
        self.ground.len() - 1
    }

    fn piece_length(&self) -> f64 {
        self.length / self.pieces() as f64
    }

    fn winds(&self) -> bool {
        self.line.length() > WINDING * self.line.start().distance_to(self.line.end())
    }

    fn cannot_be_one_structure(&self) -> bool {
        self.road.is_marked && self.length > LONGEST_WINDING_STRUCTURE && self.winds()
    }

    /// Where a mark may stand for a small part of a road, to carry all of it would hide its hills.
    fn is_surely_a_structure(&self) -> bool {
        let heights: Vec<f64> = self.ground.iter().flatten().copied().collect();
        let up_and_down: f64 = heights.windows(2).map(|h| (h[1] - h[0]).abs()).sum();
        self.length <= SHORT_STRUCTURE || (!self.winds() && up_and_down > RUGGED * self.length)
    }

    fn lie(&self, marks_are_partial: bool, surface: &Surface<'_>) -> Lie {
        let is_carried =
            self.road.is_marked && (!marks_are_partial || self.is_surely_a_structure());
        if is_carried && surface.covers(self.line.start()) && surface.covers(self.line.end()) {
            return Lie::Carried;
        }
        let distance = |point: usize| point as f64 * self.piece_length();
        let distances: Vec<f64> = (0..self.ground.len()).map(distance).collect();
        match first_void(&distances, &self.ground) {
            None => Lie::OnGround,
            Some(_) => Lie::Closed,
        }
    }
}

/// Closes the bridges and tunnels that lead to no known height, since their slope is unknown. One that is split over
/// water with no data has a known height at each end, and stays open.
fn close_blind_structures(lies: &mut [Lie], junctions: &Junctions, node_heights: &[Option<f64>]) {
    let mut unchecked: Vec<Node> = junctions.nodes().collect();
    while let Some(node) = unchecked.pop() {
        let is_blind = node_heights[node.0].is_none()
            && junctions.is_dead_end(node, |road| lies[road] != Lie::Closed);
        if !is_blind {
            continue;
        }
        for arm in junctions.arms(node) {
            if lies[arm.road] == Lie::Carried {
                lies[arm.road] = Lie::Closed;
                // Closing the last part of a tunnel may leave the part before it blind.
                unchecked.push(arm.far_end);
            }
        }
    }
}

/// Refuses a raster that misses most of the roads, and notes one that misses some.
fn check_closed(
    roads: &[Sampled<'_>],
    lies: &[Lie],
    surface: &Surface<'_>,
) -> Result<Option<Note>, Error> {
    let all = roads.iter().zip(lies);
    let closed: Vec<&Sampled<'_>> = all
        .filter_map(|(road, &lie)| (lie == Lie::Closed).then_some(road))
        .collect();
    let Some(first) = closed.first() else {
        return Ok(None);
    };
    let at = first.line.at(0.5);
    let found = format!(
        "the raster lacks heights for {} of {}, such as one at longitude {:.5} and latitude {:.5}",
        closed.len(),
        counted(roads.len(), "road"),
        at.longitude,
        at.latitude
    );
    if 2 * closed.len() <= roads.len() {
        return Ok(Some(Note::OnRide(message![found, "; those are closed"])));
    }
    let help = if at.swapped().is_some_and(|at| surface.covers(at)) {
        message![
            "their geometry seems to give the latitude first, and the longitude must come first"
        ]
    } else {
        message!["give ", Setting::Heights, " a raster that covers the roads"]
    };
    Err(Error::bad(found).help(help))
}

fn note_on_partial_marks(roads: &[Sampled<'_>], lies: &[Lie]) -> Option<Note> {
    let all = roads.iter().zip(lies);
    let count = all
        .filter(|&(sampled, &lie)| sampled.road.is_marked && lie == Lie::OnGround)
        .count();
    (count > 0).then(|| {
        Note::OnRide(message![format!(
            "the ground is followed on {} that may be a bridge or a tunnel only in part; \
             make each bridge and tunnel an edge of its own",
            counted(count, "long road")
        )])
    })
}

fn profiles(
    roads: &[Sampled<'_>],
    lies: &[Lie],
    junctions: &Junctions,
    node_heights: &[Option<f64>],
    surface: &Surface<'_>,
) -> Vec<Profile> {
    // The nodes are the mesh's first points, so each has the same number in both.
    let mut mesh = Mesh::new(surface.reach());
    for &height in node_heights {
        mesh.add_point(height);
    }
    let mut points_of_roads = Vec::new();
    for (road, &lie) in roads.iter().zip(lies) {
        points_of_roads.push(add_road(&mut mesh, road, lie));
    }
    for node in junctions.nodes() {
        if junctions.is_dead_end(node, |road| lies[road] != Lie::Closed) {
            mesh.pin(node.0);
        }
    }

    let heights = mesh.smoothed();
    let mut profiles = Vec::new();
    for ((road, &lie), points) in roads.iter().zip(lies).zip(points_of_roads) {
        let profile: Profile = points.into_iter().map(|point| heights[point]).collect();
        profiles.push(match lie {
            Lie::Carried => even_slope(profile[0], profile[1], road.pieces()),
            Lie::OnGround | Lie::Closed => profile,
        });
    }
    profiles
}

/// Returns the road's points in the mesh.
fn add_road(mesh: &mut Mesh, sampled: &Sampled<'_>, lie: Lie) -> Vec<usize> {
    let from = sampled.road.from.0;
    let to = sampled.road.to.0;
    match lie {
        Lie::Closed => Vec::new(),
        Lie::Carried => {
            mesh.span(from, to, sampled.length);
            vec![from, to]
        }
        Lie::OnGround => {
            let inner = &sampled.ground[1..sampled.pieces()];
            let mut points = vec![from];
            points.extend(inner.iter().map(|&height| mesh.add_point(height)));
            points.push(to);
            for pair in points.windows(2) {
                mesh.join(pair[0], pair[1], sampled.piece_length());
            }
            points
        }
    }
}

fn even_slope(from: f64, to: f64, pieces: usize) -> Profile {
    let height = |point: usize| from + (to - from) * point as f64 / pieces as f64;
    (0..pieces).map(height).chain([to]).collect()
}
