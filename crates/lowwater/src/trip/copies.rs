//! Stops on the way, as one copy of the map for each number of stops made.
//!
//! A label's place then tells how many it has made. At the next stop a move that takes no time and no
//! reserve leads on to the next copy, and the goals lie in the last. So the searches and their bounds
//! need know nothing of stops.

use crate::timed::{Move, Timed};

/// The map's copies, numbered one after another. `vias` has the stops' numbers on the map.
pub(super) fn copies<'m>(map: Box<dyn Timed + 'm>, vias: Vec<usize>) -> Box<dyn Timed + 'm> {
    if vias.is_empty() {
        return map;
    }
    let size = map.places();
    Box::new(Copies { map, size, vias })
}

struct Copies<'m> {
    map: Box<dyn Timed + 'm>,
    /// The places in one copy.
    size: usize,
    vias: Vec<usize>,
}

impl Copies<'_> {
    fn in_copy(&self, made: usize, step: Move) -> Move {
        Move {
            other: made * self.size + step.other,
            ..step
        }
    }
}

fn stop(other: usize) -> Move {
    Move {
        other,
        gain: 0,
        time: 0,
        arc: None,
    }
}

impl Timed for Copies<'_> {
    fn places(&self) -> usize {
        self.size * (self.vias.len() + 1)
    }

    fn moves_from(&self, from: usize, visit: &mut dyn FnMut(Move)) {
        let made = from / self.size;
        let place = from % self.size;
        self.map
            .moves_from(place, &mut |step| visit(self.in_copy(made, step)));
        if self.vias.get(made) == Some(&place) {
            visit(stop(from + self.size));
        }
    }

    fn moves_into(&self, to: usize, visit: &mut dyn FnMut(Move)) {
        let made = to / self.size;
        let place = to % self.size;
        self.map
            .moves_into(place, &mut |step| visit(self.in_copy(made, step)));
        if self.vias[..made].last() == Some(&place) {
            visit(stop(to - self.size));
        }
    }

    /// A stop takes less. That costs a search a second scan of a few places, and changes no result.
    fn least_time(&self) -> u64 {
        self.map.least_time()
    }

    fn potential(&self, place: usize) -> Option<u64> {
        self.map.potential(place % self.size)
    }
}
