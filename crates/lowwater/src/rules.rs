//! The rules of a journey, as the caller states them.

/// The steps that a traveller may take between cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Moves {
    /// Right or down.
    RightDown,
    /// Right, down, left or up.
    Four,
    /// Those four and the diagonals. A diagonal needs both cells beside it open.
    Eight,
}

impl Moves {
    /// All of them.
    pub const ALL: &[Self] = &[Self::RightDown, Self::Four, Self::Eight];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::RightDown => "right-down",
            Self::Four => "4",
            Self::Eight => "8",
        }
    }

    /// Each move as (rows down, columns right).
    pub(crate) fn offsets(self) -> &'static [(isize, isize)] {
        const OFFSETS: [(isize, isize); 8] = [
            (0, 1),
            (1, 0),
            (0, -1),
            (-1, 0),
            (1, 1),
            (1, -1),
            (-1, -1),
            (-1, 1),
        ];
        match self {
            Self::RightDown => &OFFSETS[..2],
            Self::Four => &OFFSETS[..4],
            Self::Eight => &OFFSETS,
        }
    }
}

/// The most potions whose order is searched, under free moves and [`Gains::Once`].
pub const MAX_POTIONS: usize = 20;

/// What a positive cell gives when it is entered again. Losses recur either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gains {
    /// Nothing: it is a potion, drunk on the first visit.
    Once,
    /// The same again: it is a charger.
    EveryVisit,
}

impl Gains {
    /// All of them.
    pub const ALL: &[Self] = &[Self::Once, Self::EveryVisit];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Once => "once",
            Self::EveryVisit => "every-visit",
        }
    }
}

/// The rules of a journey between places of type `P`. What is not set takes the map's default.
///
/// ```
/// use lowwater::{Pos, Rules};
///
/// let rules = Rules::new().start(Pos::new(0, 2)).goal(Pos::new(4, 4)).floor(0).cap(100);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Rules<P> {
    pub(crate) start: Option<P>,
    pub(crate) goals: Vec<P>,
    pub(crate) vias: Vec<P>,
    pub(crate) returns: bool,
    pub(crate) moves: Option<Moves>,
    pub(crate) floor: Option<i64>,
    pub(crate) cap: Option<i64>,
    pub(crate) arrive: Option<i64>,
    pub(crate) gains: Option<Gains>,
}

impl<P> Default for Rules<P> {
    fn default() -> Self {
        Self::new()
    }
}

impl<P> Rules<P> {
    /// The map's defaults throughout.
    pub const fn new() -> Self {
        Self {
            start: None,
            goals: Vec::new(),
            vias: Vec::new(),
            returns: false,
            moves: None,
            floor: None,
            cap: None,
            arrive: None,
            gains: None,
        }
    }

    /// Where the route begins.
    pub fn start(self, start: P) -> Self {
        Self {
            start: Some(start),
            ..self
        }
    }

    /// Adds a goal. Any one of the goals will do.
    pub fn goal(mut self, goal: P) -> Self {
        self.goals.push(goal);
        self
    }

    /// Adds a stop, which must be passed after those added before it, and before the route ends. A
    /// place's need is then that of one who has made no stop yet. Potions under free moves are refused.
    ///
    /// ```
    /// use lowwater::{Grid, Moves, Pos, Problem, Rules};
    ///
    /// let grid = Grid::from_rows(&[[0, -2, -3]])?;
    /// let rules = Rules::new().moves(Moves::Four).via(Pos::new(0, 2)).return_to_start();
    /// let solution = Problem::new(&grid, &rules)?.solve()?.solution().expect("there is no wall");
    /// assert_eq!(solution.least_start(), 8);
    /// assert_eq!(solution.vias()[0].reserve(), 3);
    /// # Ok::<(), lowwater::Error>(())
    /// ```
    pub fn via(mut self, via: P) -> Self {
        self.vias.push(via);
        self
    }

    /// Adds the start to the goals, wherever it is.
    pub fn return_to_start(self) -> Self {
        Self {
            returns: true,
            ..self
        }
    }

    /// The steps that may be taken between cells.
    pub fn moves(self, moves: Moves) -> Self {
        Self {
            moves: Some(moves),
            ..self
        }
    }

    /// The lowest reserve allowed, at the outset and after every step.
    pub fn floor(self, floor: i64) -> Self {
        Self {
            floor: Some(floor),
            ..self
        }
    }

    /// The most that can be held, at the outset too. The excess spills.
    pub fn cap(self, cap: i64) -> Self {
        Self {
            cap: Some(cap),
            ..self
        }
    }

    /// The reserve wanted at the goal; one under the floor means the floor. A route may pass a
    /// goal and come back to it.
    pub fn arrive(self, arrive: i64) -> Self {
        Self {
            arrive: Some(arrive),
            ..self
        }
    }

    /// Whether a positive cell is a potion or a charger. A grid that has free moves and a positive
    /// cell is refused without this.
    pub fn gains(self, gains: Gains) -> Self {
        Self {
            gains: Some(gains),
            ..self
        }
    }
}
