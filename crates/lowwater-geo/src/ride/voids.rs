//! Stretches of a line that have no heights, and are too long to be filled in.

use std::ops::Range;

/// In metres. Up to this far between two known heights, the slope is taken to be even.
const LONGEST_BETWEEN_HEIGHTS: f64 = 300.0;
/// In metres. Less is allowed at an end, where not even the net rise is known.
const LONGEST_AT_AN_END: f64 = 100.0;

/// The first such stretch, in metres along the line. Each of its points has a distance, and perhaps a height.
pub(super) fn first_void(distances: &[f64], heights: &[Option<f64>]) -> Option<Range<f64>> {
    let length = distances[distances.len() - 1];
    let known: Vec<usize> = (0..heights.len())
        .filter(|&point| heights[point].is_some())
        .collect();
    let (Some(&first), Some(&last)) = (known.first(), known.last()) else {
        return Some(0.0..length);
    };
    if distances[first] > LONGEST_AT_AN_END {
        return Some(0.0..distances[first]);
    }
    for pair in known.windows(2) {
        let between = distances[pair[0]]..distances[pair[1]];
        let lacks_heights = pair[1] > pair[0] + 1;
        if lacks_heights && between.end - between.start > LONGEST_BETWEEN_HEIGHTS {
            return Some(between);
        }
    }
    (length - distances[last] > LONGEST_AT_AN_END).then_some(distances[last]..length)
}
