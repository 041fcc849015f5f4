//! The search of a map of cells, one tile of 16×16 at a time.
//!
//! Dijkstra's method on a large grid waits on memory all along its front. This search takes the
//! tile with the least key, sweeps it on vectors until no move improves any of its cells, and queues
//! the neighbours whose shared cells improved. A tile may be visited again.
//!
//! **Invariant.** Every slack is that of some route. A move that could still improve its origin lies
//! in a waiting tile, whose key is no more than the slack plus potential at the move's end. So when
//! no tile waits the table is exact, whatever the order was.
//!
//! **Bound.** In a maze a pass reaches only a few cells. So `work` keeps count, and a search that is
//! not paying leaves the rest to Dijkstra's method. So does one whose slacks outgrow floats.
//!
//! Tiles of 32×32 are slower: they take more passes, and their costs no longer fit the nearest cache.

mod costs;
mod relax;
mod row;
pub(crate) mod surface;
mod tile;
mod tiling;
mod waiting;
mod work;

use fearless_simd::Simd;

use self::row::SIDE;
use self::surface::Surface;
use self::tile::{FLOAT_LIMIT, Tile};
use self::tiling::Tiling;
use self::waiting::Waiting;
use self::work::{Visit, Work};
use super::query::{Extent, Search};
use crate::backend::{Backend, Kernel};
use crate::error::Error;
use crate::memory;
use crate::place::{Indexed, Pos};
use crate::rules::Moves;
use crate::slack::NO_ROUTE;

/// Lowers a finished table, or an empty one, with the search's ends as goals. Returns the places
/// from which Dijkstra's method must go on, or `None` if this search does not apply.
pub(super) fn lower(
    backend: Backend,
    surface: &impl Surface,
    moves: Moves,
    search: &Search<'_>,
    extent: Extent,
    slacks: &mut [u64],
) -> Result<Option<Vec<usize>>, Error> {
    let is_small = slacks.len() < SIDE * SIDE;
    let fits_floats = surface.fits_floats() && search.ends.iter().all(|&(_, slack)| slack < FLOAT_LIMIT);
    if is_small || !fits_floats || moves == Moves::RightDown {
        return Ok(None);
    }
    backend.run(TileSearch { surface, moves, search, extent, slacks }).transpose()
}

struct TileSearch<'a, F> {
    surface: &'a F,
    moves: Moves,
    search: &'a Search<'a>,
    extent: Extent,
    slacks: &'a mut [u64],
}

impl<F: Surface> Kernel for TileSearch<'_, F> {
    type Output = Result<Vec<usize>, Error>;

    fn run<S: Simd>(self, simd: S) -> Self::Output {
        let Self { surface, moves, search, extent, slacks } = self;
        let (rows, cols) = (surface.grid().rows(), surface.grid().cols());
        let tiling = Tiling::new(rows, cols);
        let mut waiting = Waiting::new(tiling.len())?;
        for &(end, slack) in search.ends.iter().filter(|&&(_, slack)| slack <= search.most()) {
            slacks[end] = slacks[end].min(slack);
            for number in tiling.tiles_with(end) {
                waiting.push(key_at(surface, end, slacks[end]), number);
            }
        }

        let cap = search.cap.map(|cap| cap as f64);
        let (mut tile, mut progress) = (Box::<Tile>::default(), search.progress(rows * cols));
        let mut work = Work::new(tiling.len(), F::SAME_COST_OUT)?;
        while let Some((key, number)) = waiting.pop() {
            if extent.is_covered(key, |place| key_at(surface, place, slacks[place])) {
                return Ok(Vec::new());
            }
            let area = tiling.area(number);
            let visit = simd.vectorize(
                #[inline(always)]
                || {
                    tile.load(simd, surface, slacks, &area);
                    let rules = tile.find_costs(simd, surface, moves, cap);
                    let passes = tile.relax(simd, rules);
                    let improved = tile.store(slacks, &area)?;
                    for &offset in moves.offsets() {
                        let key = tile.least_shared_key(surface, offset);
                        if key < f64::INFINITY
                            && let Some(neighbour) = tiling.neighbour(number, offset)
                        {
                            waiting.push(key as u64, neighbour);
                        }
                    }
                    Some(Visit { diagonals: rules.diagonals, passes, improved })
                },
            );
            let Some(visit) = visit else {
                waiting.push(key, number);
                break;
            };
            progress.add(work.add(number, &visit))?;
            if work.is_spent() {
                break;
            }
        }

        let mut unscanned = Vec::new();
        while let Some((_, number)) = waiting.pop() {
            for place in tiling.area(number).places().flatten().filter(|&place| slacks[place] != NO_ROUTE) {
                memory::push(&mut unscanned, place)?;
            }
        }
        Ok(unscanned)
    }
}

/// Slack plus potential, or `NO_ROUTE`.
fn key_at(surface: &impl Surface, place: usize, slack: u64) -> u64 {
    let grid = surface.grid();
    let cell = grid.get(Pos::from_index(place, grid.cols())).unwrap_or_default();
    slack.saturating_add(surface.potential(cell.wrapping_sub(surface.datum()) as f64) as u64)
}
