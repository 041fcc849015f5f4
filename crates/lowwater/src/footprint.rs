//! The memory that each method takes.
//!
//! A table's size is exact. A search's queue depends on the map, and gets an allowance.
//! `tests/memory.rs` holds these figures to what is really allocated.

/// A slack in a table.
pub(crate) const SLACK: usize = size_of::<u64>();
/// A step of a route: its place, the place's number and its gain.
const STEP: usize = 40;
/// The link by which a route is traced back through a place.
const LINK: usize = size_of::<u32>();
/// An entry in a search's queue, with the room that its list keeps to grow in.
const QUEUED: usize = 32;
/// For each place, what `search::rounds` keeps beside the slack.
const FOREST: usize = 40;
/// For each place, the labels by which a route with laps is found, while their list is growing.
const LABELS: usize = 64;

/// What is asked of a map. Each is the `Solvable` method of that name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Work {
    Slack,
    Solution,
    Table,
    OnwardSlacks,
    ReversedSlacks,
}

impl Work {
    /// The memory of a route from corner to corner, if one is wanted.
    pub(crate) fn route_across(self, rows: usize, cols: usize) -> usize {
        if self == Self::Solution {
            rows.saturating_add(cols).saturating_mul(STEP)
        } else {
            0
        }
    }
}

/// The memory of a search, by its method.
#[derive(Clone, Copy)]
pub(crate) struct Searched {
    pub(crate) places: usize,
    pub(crate) work: Work,
}

impl Searched {
    /// Cells with a potential. The queue holds only a front across the map, which is allowed a byte a cell.
    pub(crate) fn cells(self) -> usize {
        self.for_each_place(SLACK + 1, LINK)
    }

    /// Cells of which `count` are chargers. All of those may be queued at once.
    pub(crate) fn chargers(self, count: usize) -> usize {
        let laps = if self.work == Work::Solution {
            count.saturating_mul(LABELS)
        } else {
            0
        };
        sum([
            self.for_each_place(SLACK + 1, LINK + LABELS),
            count.saturating_mul(QUEUED),
            laps,
        ])
    }

    /// A graph, in which any node may be queued.
    pub(crate) fn graph(self, has_gains: bool) -> usize {
        if has_gains {
            self.for_each_place(SLACK + FOREST + QUEUED, LINK + LABELS)
        } else {
            self.for_each_place(SLACK + QUEUED, LINK)
        }
    }

    fn for_each_place(self, always: usize, for_a_route: usize) -> usize {
        self.places.saturating_mul(if self.work == Work::Solution {
            always + for_a_route
        } else {
            always
        })
    }
}

/// A sum that stays at the largest number, and so over any limit.
pub(crate) fn sum<const N: usize>(bytes: [usize; N]) -> usize {
    bytes.into_iter().fold(0, usize::saturating_add)
}

/// A trip's tables, in bytes for each place of the map, and then for each of the region that it is cut down to.
pub(crate) mod trip {
    use super::{FOREST, LINK, QUEUED, SLACK};

    /// The needs, the times with their search, and the links of a route or the numbers of the fronts.
    pub(crate) const AT_FIRST: usize = 2 * SLACK + 1 + LINK;
    /// Those, the most that can be held, the delays, and the region's lists while they grow.
    pub(crate) const FOR_A_REGION: usize = AT_FIRST + 2 * SLACK + 2 * LINK;

    /// The region's list and needs, a potential, the floors, a search among gain loops, and the links of a route.
    pub(crate) const TO_PRICE: usize = 2 * LINK + 3 * SLACK + FOREST + QUEUED + LINK;

    /// Its needs, and so many bounds.
    pub(crate) const fn for_a_target(bounds: usize) -> usize {
        (1 + bounds) * SLACK
    }
}
