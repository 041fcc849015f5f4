//! The zones of a reach along roads, as lines that end where the reserve does.

use std::collections::HashMap;

use lowwater::Node;
use lowwater_base::Error;
use lowwater_geo::ride::{Layout, LonLat};
use lowwater_io::Road;

use crate::reach::Reach;
use crate::whole::Case;

/// The roads that are in reach. A two-way road is there once, in the better of its two zones.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ZoneLines {
    /// Those from which a goal can still be reached or, if there is no goal, all.
    pub safe: Vec<Vec<LonLat>>,
    /// The others.
    pub one_way: Vec<Vec<LonLat>>,
}

/// From worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reached {
    Not,
    OneWay,
    Safely,
}

impl Case<'_> {
    /// The zones of a reach on roads or a track. A vehicle turns only at a node.
    ///
    /// # Errors
    ///
    /// As [`layout`](Self::layout).
    pub fn zone_lines(&self, reach: &Reach) -> Result<ZoneLines, Error> {
        let layout = self.layout()?;
        let roads = self.graph().and_then(|graph| graph.roads());
        let mut zones = self.zones_of_pieces(reach, layout.lines().len());
        join_ways_back(&mut zones, roads.unwrap_or_default(), layout);

        let mut lines = ZoneLines::default();
        for (pieces, line) in zones.iter().zip(layout.lines()) {
            let share = |count: usize| count as f64 / pieces.len() as f64;
            let mut done = 0;
            for run in pieces.chunk_by(|a, b| a == b) {
                let part = || line.part(share(done), share(done + run.len()));
                match run[0] {
                    Reached::Safely => append(&mut lines.safe, part()),
                    Reached::OneWay => append(&mut lines.one_way, part()),
                    Reached::Not => {}
                }
                done += run.len();
            }
        }
        Ok(lines)
    }

    /// For each road, how the end of each of its pieces is reached along it.
    fn zones_of_pieces(&self, reach: &Reach, roads: usize) -> Vec<Vec<Reached>> {
        let mut zones = vec![Vec::new(); roads];
        let Some((roads, network)) = self.road_network() else {
            return zones;
        };
        let (reserves, margins) = match &reach.whole {
            Some(whole) => (&whole.reserves, &whole.margins),
            None => (&reach.reserves, &reach.margins),
        };
        let floor = self.question.floor.and_then(|it| it.units(self.decimals));
        let reached = |(from, to, gain): (Node, Node, i64)| {
            let held = reserves.get(from.into())?.saturating_add(gain);
            if held < floor.unwrap_or(0) {
                return None;
            }
            let Some(margins) = margins else {
                return Some(Reached::Safely);
            };
            let most = reserves.get(to.into())?;
            let need = margins.get(to.into()).map(|margin| most - margin);
            Some(match need {
                Some(need) if held >= need => Reached::Safely,
                _ => Reached::OneWay,
            })
        };
        for (position, arc) in network.graph.numbered_arcs() {
            if let Some(piece) = network.piece(roads, position) {
                zones[piece.road].resize(piece.count, Reached::Not);
                zones[piece.road][piece.index] = reached(arc).unwrap_or(Reached::Not);
            }
        }
        zones
    }
}

/// Where two roads share a line, gives the first the better zone of each piece, and empties the second.
fn join_ways_back(zones: &mut [Vec<Reached>], roads: &[Road], layout: &Layout) {
    let mut earlier: HashMap<(Node, Node), Vec<usize>> = HashMap::new();
    for (road, &Road { from, to, .. }) in roads.iter().enumerate() {
        let backward = layout.lines()[road].points().iter().rev();
        let is_way_back = |&&other: &&usize| {
            zones[other].len() == zones[road].len()
                && layout.lines()[other].points().iter().eq(backward.clone())
        };
        let opposite = earlier.get(&(to, from)).into_iter().flatten();
        let Some(&first) = opposite.into_iter().find(is_way_back) else {
            earlier.entry((from, to)).or_default().push(road);
            continue;
        };
        let way_back = std::mem::take(&mut zones[road]);
        for (zone, &back) in zones[first].iter_mut().zip(way_back.iter().rev()) {
            *zone = back.max(*zone);
        }
    }
}

/// Lengthens the last line if this one goes on from it, so that a track stays whole.
fn append(lines: &mut Vec<Vec<LonLat>>, line: Vec<LonLat>) {
    match lines.last_mut() {
        Some(last) if last.last() == line.first() => last.extend(&line[1..]),
        _ => lines.push(line),
    }
}
