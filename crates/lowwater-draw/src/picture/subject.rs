//! What a picture is of.

use lowwater::{Grid, Pos, Table, Terrain};
use lowwater_base::Error;
use lowwater_case::{Case, Journey};

pub(super) struct Picture<'a> {
    pub case: &'a Case<'a>,
    /// Gains, or a terrain's heights.
    pub cells: &'a Grid<'a>,
    /// The cells before any was closed.
    pub bare: &'a Grid<'a>,
    pub terrain: Option<Terrain<'a>>,
    pub fill: Fill<'a>,
    pub start: Option<Pos>,
    pub goals: Vec<Pos>,
    pub journey: Option<&'a Journey>,
}

/// What the cells are coloured by.
#[derive(Clone, Copy)]
pub(super) enum Fill<'a> {
    Gains,
    Heights,
    Needs(&'a Table<Pos>),
    /// A reach with no goal.
    Reserves(&'a Table<Pos>),
    /// A reach with goals. A cell that has a reserve and no margin is reached one way only.
    Margins {
        margins: &'a Table<Pos>,
        reserves: &'a Table<Pos>,
        is_there_and_back: bool,
    },
}

impl Fill<'_> {
    pub(super) fn is_reach(self) -> bool {
        matches!(self, Self::Reserves(_) | Self::Margins { .. })
    }
}

impl<'a> Picture<'a> {
    /// The map with nothing on it.
    pub(super) fn of_map(case: &'a Case<'a>) -> Result<Self, Error> {
        let (cells, _) = case.cells().ok_or_else(not_cells)?;
        let bare = case.bare_heights().unwrap_or(cells);
        let terrain = case.terrain();
        let fill = if terrain.is_some() {
            Fill::Heights
        } else {
            Fill::Gains
        };
        Ok(Self {
            case,
            cells,
            bare,
            terrain,
            fill,
            start: None,
            goals: Vec::new(),
            journey: None,
        })
    }

    /// Every cell, row after row.
    pub(super) fn positions(&self) -> impl Iterator<Item = Pos> + Clone {
        let cols = self.cells.cols();
        (0..self.cells.rows()).flat_map(move |row| (0..cols).map(move |col| Pos::new(row, col)))
    }

    /// The journey's stops on the way.
    pub(super) fn vias(&self) -> impl Iterator<Item = Pos> {
        let steps = self.journey.into_iter().flat_map(Journey::vias);
        steps.filter_map(|step| step.place.cell())
    }

    pub(super) fn chargers(&self) -> &'a [Pos] {
        self.terrain.map_or(&[], |terrain| terrain.chargers())
    }
}

pub(super) fn not_cells() -> Error {
    lowwater::Error::DoesNotApply {
        rule: "a picture",
        map: "a map that is not held as cells",
    }
    .into()
}
