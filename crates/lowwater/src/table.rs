//! The need of every place.

use std::marker::PhantomData;

use crate::backend::on_vectors;
use crate::error::Error;
use crate::place::{Node, Place, Pos};
use crate::slack::{Bounds, NO_ROUTE};
use crate::slack_table::SlackTable;

/// An amount for every place on a map: its need or, from [`Problem::reach`](crate::Problem::reach), the
/// most that can be held there or its margin.
///
/// ```
/// use lowwater::{Grid, Problem, Rules};
///
/// let grid = Grid::from_rows(&[[-2, -3], [-5, 9]])?;
/// let table = Problem::new(&grid, &Rules::new())?.table()?;
/// assert_eq!(table.iter().flatten().collect::<Vec<_>>(), [6, 4, 6, 1]);
/// # Ok::<(), lowwater::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table<P> {
    slacks: SlackTable,
    cols: usize,
    floor: i64,
    max: Option<i64>,
    place: PhantomData<P>,
}

impl<P: Place> Table<P> {
    pub(crate) fn new(
        slacks: impl Into<SlackTable>,
        cols: usize,
        bounds: Bounds,
    ) -> Result<Self, Error> {
        let slacks: SlackTable = slacks.into();
        // As a signed number `NO_ROUTE` is -1, so it is the largest only when no place has a route.
        let signed = slacks.iter().map(|slack| slack as i64);
        let largest = on_vectors(
            #[inline(always)]
            || signed.fold(NO_ROUTE as i64, i64::max),
        ) as u64;
        let max = match bounds.need(largest, P::from_index(0, cols)) {
            Ok(max) => max,
            Err(_) => {
                let index = slacks.iter().position(|slack| slack == largest);
                return Err(Error::Overflow {
                    at: index.and_then(|index| P::from_index(index, cols).as_pos()),
                });
            }
        };
        Ok(Self {
            slacks,
            cols,
            floor: bounds.floor,
            max,
            place: PhantomData,
        })
    }

    /// The place's need: `None` for a wall, a place with no route, or one that is off the map.
    pub fn get(&self, place: P) -> Option<i64> {
        self.need(self.slacks.get(place.index(self.cols)?)?)
    }

    /// Every need: row after row for cells, and in the order of their creation for nodes.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Option<i64>> + Clone {
        self.slacks.iter().map(|slack| self.need(slack))
    }

    /// The largest need, or `None` if no place has a route.
    pub fn max(&self) -> Option<i64> {
        self.max
    }

    pub(crate) fn into_slacks(self) -> Vec<u64> {
        self.slacks.into_wide()
    }

    pub(crate) fn slacks(&self) -> &SlackTable {
        &self.slacks
    }

    #[inline]
    fn need(&self, slack: u64) -> Option<i64> {
        (slack != NO_ROUTE).then(|| self.floor.wrapping_add_unsigned(slack))
    }
}

impl Table<Node> {
    /// The table of the first `count` nodes alone, for a graph whose later ones only serve to model something.
    #[must_use]
    pub fn of_first_nodes(&self, count: usize) -> Self {
        let slacks: Vec<u64> = self.slacks.iter().take(count).collect();
        Self {
            slacks: slacks.into(),
            max: self.iter().take(count).flatten().max(),
            ..*self
        }
    }
}

impl Table<Pos> {
    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.slacks.len() / self.cols
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }
}
