//! What a device records, less what is no movement and no height.

use super::line::distances_along;
use super::{LonLat, POSSIBLE_HEIGHTS};

/// In metres. A fix that is nearer than this to the last one adds more jitter than shape.
const LEAST_STEP: f64 = 10.0;
/// In metres. While a device stands still, its fixes wander about this far.
const PAUSE_RADIUS: f64 = 20.0;
/// In metres. A hairpin bend within that radius is shorter, so this much wandering is a pause.
const PAUSE_WANDERING: f64 = 80.0;
/// In metres. Heights may jump by this much from noise alone.
const LARGEST_JITTER: f64 = 15.0;
/// A rise over a length.
const STEEPEST_WAY: f64 = 0.25;
/// In metres. Heights that jump away from the others for less than this are a fault of the device.
const LONGEST_SPIKE: f64 = 100.0;
/// In metres. Heights that come from a coarse raster stay the same for less than this, and then step.
const SHORTEST_FREEZE: f64 = 300.0;
/// What devices write in place of a height.
const MARKS: [f64; 2] = [0.0, -1.0];

/// One point of a recorded track or a planned route.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fix {
    /// Where it is.
    pub position: LonLat,
    /// In metres, if the file gives one.
    pub height: Option<f64>,
}

/// The fixes that mark the way.
pub(super) struct Thinned {
    pub(super) fixes: Vec<Fix>,
    /// The metres of wandering that were left out as pauses.
    pub(super) wandering: f64,
}

/// Leaves out repeated fixes, and those of pauses. There must be at least one.
pub(super) fn thinned(all: &[Fix]) -> Thinned {
    let positions: Vec<LonLat> = all.iter().map(|fix| fix.position).collect();
    let distances = distances_along(&positions);
    let last = all.len() - 1;
    let first_beyond = |from: usize, radius: f64| {
        let is_beyond = |&other: &usize| positions[from].distance_to(positions[other]) >= radius;
        (from + 1..last).find(is_beyond).unwrap_or(last)
    };
    let mut fixes = Vec::new();
    let mut wandering = 0.0;
    let mut here = 0;
    while here < last {
        let outside = first_beyond(here, PAUSE_RADIUS);
        let within = distances[outside - 1] - distances[here];
        let next = if within > PAUSE_WANDERING {
            wandering += within;
            outside
        } else {
            first_beyond(here, LEAST_STEP)
        };
        // Some devices give only every few fixes a height.
        fixes.push(Fix {
            position: positions[here],
            height: all[here..next].iter().find_map(|fix| fix.height),
        });
        here = next;
    }
    fixes.push(all[last]);
    Thinned { fixes, wandering }
}

/// Takes away the values that stand for no height: impossible ones, marks, spikes, and those of a stuck altimeter.
pub(super) fn drop_false_heights(fixes: &mut [Fix]) {
    for fix in fixes.iter_mut() {
        fix.height = fix.height.filter(|h| POSSIBLE_HEIGHTS.contains(h));
    }
    let positions: Vec<LonLat> = fixes.iter().map(|fix| fix.position).collect();
    let distances = distances_along(&positions);
    drop_marks(fixes);
    drop_spikes(fixes, &distances);
    drop_frozen(fixes, &distances);
}

fn with_heights(fixes: &[Fix]) -> Vec<usize> {
    (0..fixes.len())
        .filter(|&index| fixes[index].height.is_some())
        .collect()
}

/// A device's first fixes are often its worst, and smoothing would keep them, since it leaves the ends as they are.
fn drop_spikes(fixes: &mut [Fix], distances: &[f64]) {
    let heights: Vec<f64> = fixes.iter().map(|fix| fix.height.unwrap_or(0.0)).collect();
    // Not even a scramble rises by more than its length.
    let can_follow = |&earlier: &usize, &later: &usize| {
        let jump = (heights[later] - heights[earlier]).abs();
        jump <= LARGEST_JITTER + distances[later] - distances[earlier]
    };
    let known = with_heights(fixes);
    for run in known.chunk_by(can_follow) {
        let length = distances[run[run.len() - 1]] - distances[run[0]];
        if run.len() < known.len() && length < LONGEST_SPIKE {
            for &index in run {
                fixes[index].height = None;
            }
        }
    }
}

/// The runs of these fixes that have one height.
fn level_runs<'k>(fixes: &[Fix], known: &'k [usize]) -> Vec<&'k [usize]> {
    let is_same = |&a: &usize, &b: &usize| fixes[a].height == fixes[b].height;
    known.chunk_by(is_same).collect()
}

fn drop_marks(fixes: &mut [Fix]) {
    let known = with_heights(fixes);
    let runs = level_runs(fixes, &known);
    let mut marks: Vec<usize> = Vec::new();
    for (number, run) in runs.iter().enumerate() {
        if !MARKS.map(Some).contains(&fixes[run[0]].height) {
            continue;
        }
        // A true 0 is at the sea, and the way comes down to it.
        let follows_cliff = number > 0 && is_cliff(fixes, runs[number - 1], run);
        let leads_to_cliff = number + 1 < runs.len() && is_cliff(fixes, run, runs[number + 1]);
        if runs.len() == 1 || follows_cliff || leads_to_cliff {
            marks.extend(*run);
        }
    }
    for index in marks {
        fixes[index].height = None;
    }
}

/// An altimeter that is stuck repeats its last height, and jumps when it comes free.
fn drop_frozen(fixes: &mut [Fix], distances: &[f64]) {
    let known = with_heights(fixes);
    let mut repeated: Vec<usize> = Vec::new();
    for pair in level_runs(fixes, &known).windows(2) {
        let run = pair[0];
        let length = distances[run[run.len() - 1]] - distances[run[0]];
        if length > SHORTEST_FREEZE && is_cliff(fixes, run, pair[1]) {
            repeated.extend(&run[1..]);
        }
    }
    for index in repeated {
        fixes[index].height = None;
    }
}

/// Whether the height jumps between two runs of fixes by more than any way could.
fn is_cliff(fixes: &[Fix], earlier: &[usize], later: &[usize]) -> bool {
    let before = fixes[earlier[earlier.len() - 1]];
    let after = fixes[later[0]];
    let most = LARGEST_JITTER + STEEPEST_WAY * before.position.distance_to(after.position);
    let heights = before.height.zip(after.height);
    heights.is_some_and(|(before, after)| (after - before).abs() > most)
}
