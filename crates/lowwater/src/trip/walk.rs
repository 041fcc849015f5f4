//! A route as the moves that it takes, which tell parallel arcs apart.

use crate::error::Error;
use crate::memory;
use crate::place::Place;
use crate::route::Route;
use crate::slack::before;
use crate::timed::{Move, Timed};

#[derive(Clone, Default)]
pub(super) struct Walk {
    /// Each leg's moves, and how often it is walked.
    legs: Vec<(Vec<Move>, u64)>,
}

/// A route, with a gain for each of its places but the start, and on a graph an arc for each.
pub(super) struct Steps<P> {
    pub(super) route: Route<P>,
    pub(super) gains: Vec<i64>,
    pub(super) arcs: Vec<usize>,
}

impl Walk {
    /// Adds a leg through these places. Of parallel moves it takes the one that `rank` puts highest.
    pub(super) fn go_through<R: Ord>(
        &mut self,
        map: &dyn Timed,
        places: &[usize],
        laps: u64,
        rank: impl Fn(Move) -> R,
    ) -> Result<(), Error> {
        let mut moves = memory::with_capacity(places.len())?;
        for pair in places.windows(2) {
            let mut best: Option<Move> = None;
            map.moves_from(pair[0], &mut |next| {
                if next.other == pair[1] && best.is_none_or(|best| rank(next) > rank(best)) {
                    best = Some(next);
                }
            });
            moves.push(best.expect("a route follows moves"));
        }
        self.push(moves, laps)
    }

    /// Adds a leg. One that is the same as the leg before it adds to that one's laps.
    pub(super) fn push(&mut self, moves: Vec<Move>, laps: u64) -> Result<(), Error> {
        match self.legs.last_mut() {
            Some((last, last_laps)) if *last == moves => {
                *last_laps = last_laps.saturating_add(laps)
            }
            _ => memory::push(&mut self.legs, (moves, laps))?,
        }
        Ok(())
    }

    /// `u64::MAX` if it is that or more.
    pub(super) fn time(&self) -> u64 {
        let lap_time = |moves: &[Move]| {
            moves
                .iter()
                .fold(0_u64, |time, step| time.saturating_add(step.time))
        };
        self.legs.iter().fold(0, |time, (moves, laps)| {
            time.saturating_add(lap_time(moves).saturating_mul(*laps))
        })
    }

    /// The lesser of two margins, if it is to end with `arrive`: `held` over the slack that it needs at its start,
    /// and `most` over the greatest that it needs anywhere. That is negative if it does not survive.
    pub(super) fn spare(&self, held: u64, most: u64, arrive: u64) -> i128 {
        let (slack, peak) = self.slack_and_peak(arrive);
        let at_the_start = i128::from(held) - i128::from(slack);
        let under_the_cap = i128::from(most) - i128::from(peak);
        at_the_start.min(under_the_cap)
    }

    /// The same walk on a map that numbers its places otherwise.
    pub(super) fn renumbered(mut self, number: impl Fn(usize) -> usize) -> Self {
        for step in self.legs.iter_mut().flat_map(|(moves, _)| moves) {
            step.other = number(step.other);
        }
        self
    }

    /// A walk through the copies of a map with this many places, on the map itself.
    pub(super) fn without_copies(mut self, places: usize) -> Self {
        let mut copy = 0;
        for (moves, _) in &mut self.legs {
            moves.retain(|step| {
                let before = std::mem::replace(&mut copy, step.other / places);
                before == copy
            });
        }
        self.renumbered(|place| place % places)
    }

    /// The slack that it takes at its start to end with `arrive`, and the most that it takes anywhere.
    /// Its repeated legs must gain.
    fn slack_and_peak(&self, arrive: u64) -> (u64, u64) {
        let mut peak = arrive;
        let mut walk_back = |after: u64, moves: &[Move]| {
            moves.iter().rev().fold(after, |after, step| {
                // A slack that has passed 63 bits stays too large.
                let slack = if after > i64::MAX as u64 {
                    after
                } else {
                    before(after, step.gain)
                };
                peak = peak.max(slack);
                slack
            })
        };
        let mut slack = arrive;
        for (moves, laps) in self.legs.iter().rev() {
            slack = walk_back(slack, moves);
            if *laps > 1 {
                let lap_gain: i128 = moves.iter().map(|step| i128::from(step.gain)).sum();
                let before_first_lap =
                    i128::from(slack).saturating_sub(lap_gain.saturating_mul(i128::from(laps - 1)));
                slack = before_first_lap.max(walk_back(0, moves).into()) as u64;
            }
        }
        (slack, peak)
    }

    /// Leaves out the laps that take no time and are not needed, as long as `survives` holds.
    pub(super) fn drop_spare_laps(&mut self, survives: impl Fn(&Self) -> bool) {
        for leg in 0..self.legs.len() {
            let (moves, laps) = &self.legs[leg];
            if moves.iter().any(|step| step.time > 0) {
                continue;
            }
            // Bisect for the fewest laps that will do.
            let mut too_few = 0;
            let mut enough = *laps;
            while too_few + 1 < enough {
                let tried = too_few.midpoint(enough);
                self.legs[leg].1 = tried;
                if survives(self) {
                    enough = tried;
                } else {
                    too_few = tried;
                }
            }
            self.legs[leg].1 = enough;
        }
    }

    /// On a map whose places are numbered with `cols` to a row.
    pub(super) fn steps<P: Place>(&self, start: P, cols: usize) -> Result<Steps<P>, Error> {
        let mut steps = Steps {
            route: Route::new(start, []),
            gains: Vec::new(),
            arcs: Vec::new(),
        };
        for (moves, laps) in &self.legs {
            steps.route = steps.route.try_then(
                moves.iter().map(|step| P::from_index(step.other, cols)),
                *laps,
            )?;
            steps.gains.extend(moves.iter().map(|step| step.gain));
            steps.arcs.extend(
                moves
                    .iter()
                    .filter_map(|step| step.arc)
                    .map(|arc| arc as usize),
            );
        }
        Ok(steps)
    }
}
