//! Rules with the map's defaults filled in, in the form that the solvers use.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use crate::error::{Error, Role};
use crate::place::{Place, Pos};
use crate::rules::{Gains, Moves, Rules};
use crate::slack::{Bounds, MAX_SLACK};

/// A function that is told now and then what fraction of the present pass over the map is done.
/// It may stop the work by returning `Break`.
pub type Watch<'a> = &'a (dyn Fn(f64) -> ControlFlow<()> + Sync);

/// What a kind of map assumes where the rules are silent.
pub struct Defaults<P> {
    pub(crate) floor: i64,
    pub(crate) moves: Moves,
    pub(crate) start: Option<P>,
    pub(crate) goal: Option<P>,
}

impl Defaults<Pos> {
    pub(crate) fn for_grid(rows: usize, cols: usize) -> Self {
        Self {
            floor: 1,
            moves: Moves::RightDown,
            start: Some(Pos::new(0, 0)),
            goal: Some(Pos::new(rows - 1, cols - 1)),
        }
    }
}

#[derive(Clone)]
pub struct Plan<'a, P> {
    pub(crate) start: Option<P>,
    /// Sorted, and never empty.
    pub(crate) goals: Vec<P>,
    /// The stops, in order. The maps ignore them: `vias` gives those a plan for each part.
    pub(crate) vias: Vec<P>,
    pub(crate) moves: Moves,
    /// The moves were stated, and are not the default.
    pub(crate) names_moves: bool,
    pub(crate) gains: Option<Gains>,
    pub(crate) bounds: Bounds,
    /// A slack that is too large to hold is lowered to `MAX_SLACK`, and not refused. The result is
    /// then only a lower bound.
    pub(crate) saturates: bool,
    /// All that is asked is whether some route succeeds. Any will do, and the least start that
    /// comes with it need only be a lower bound.
    pub(crate) is_cap_probe: bool,
    pub(crate) threads: Option<NonZeroUsize>,
    /// The most bytes that the tables may take.
    pub(crate) max_memory: Option<usize>,
    pub(crate) watch: Option<Watch<'a>>,
}

impl<P: Place> Plan<'_, P> {
    pub(crate) fn new(rules: &Rules<P>, defaults: Defaults<P>) -> Result<Self, Error> {
        let floor = rules.floor.unwrap_or(defaults.floor);
        if let Some(cap) = rules.cap.filter(|&cap| cap < floor) {
            return Err(Error::CapUnderFloor { cap, floor });
        }
        let bounds = Bounds {
            floor,
            cap: rules.cap,
            arrive: rules.arrive.map_or(floor, |arrive| arrive.max(floor)),
        };
        if bounds.arrive.abs_diff(floor) > MAX_SLACK {
            return Err(Error::Overflow { at: None });
        }
        let mut goals = rules.goals.clone();
        if rules.returns {
            goals.push(
                rules
                    .start
                    .or(defaults.start)
                    .ok_or(Error::Missing(Role::Start))?,
            );
        }
        if goals.is_empty() {
            goals.push(defaults.goal.ok_or(Error::Missing(Role::Goal))?);
        }
        goals.sort_unstable();
        goals.dedup();
        Ok(Self {
            start: rules.start.or(defaults.start),
            goals,
            vias: rules.vias.clone(),
            moves: rules.moves.unwrap_or(defaults.moves),
            names_moves: rules.moves.is_some(),
            gains: rules.gains,
            bounds,
            saturates: false,
            is_cap_probe: false,
            threads: None,
            max_memory: None,
            watch: None,
        })
    }

    pub(crate) fn start(&self) -> Result<P, Error> {
        self.start.ok_or(Error::Missing(Role::Start))
    }

    /// The most threads to use.
    pub(crate) fn thread_count(&self) -> usize {
        self.threads
            .or_else(|| std::thread::available_parallelism().ok())
            .map_or(1, usize::from)
    }

    /// Refuses tables of this many bytes, or gives what they leave of the limit.
    pub(crate) fn room_beside(&self, bytes: usize) -> Result<usize, Error> {
        self.max_memory.map_or(Ok(usize::MAX), |limit| {
            limit
                .checked_sub(bytes)
                .ok_or(Error::OverMemoryLimit { bytes })
        })
    }

    pub(crate) fn is_goal(&self, place: P) -> bool {
        self.goals.binary_search(&place).is_ok()
    }

    pub(crate) fn with_cap(&self, cap: Option<i64>) -> Self {
        Self {
            bounds: Bounds { cap, ..self.bounds },
            ..self.clone()
        }
    }

    /// Adds a cap, or lowers the one there is, so that no slack and no need can overflow.
    pub(crate) fn with_largest_cap(&self) -> Self {
        let largest = self.bounds.floor.saturating_add_unsigned(MAX_SLACK);
        self.with_cap(Some(
            self.bounds.cap.map_or(largest, |cap| cap.min(largest)),
        ))
    }

    pub(crate) fn saturating(&self) -> Self {
        Self {
            saturates: true,
            ..self.clone()
        }
    }

    /// Tells the watch, if there is one, that `done` of `total` units of work are done.
    pub(crate) fn report(&self, done: usize, total: usize) -> Result<(), Error> {
        match self
            .watch
            .map(|watch| watch((done as f64 / total as f64).min(1.0)))
        {
            Some(ControlFlow::Break(())) => Err(Error::Stopped),
            _ => Ok(()),
        }
    }
}
