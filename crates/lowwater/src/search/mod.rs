//! Free moves, graphs and terrain: searching backward from the goals with
//!
//! ```text
//! slack(from) = max(0, slack(to) - gain)        and no slack above the cap's
//! ```
//!
//! | Case | Method |
//! |---|---|
//! | a grid with no gains, or terrain | `tiles`, which leaves mazes to `dijkstra` |
//! | a graph with no gains, or gains that a known potential accounts for | `dijkstra` |
//! | a grid with gains | `chargers` |
//! | any other gains, gain loops included | `rounds`, with `potential` and `forest` |
//!
//! `direct` finds a route that needs no loop, and `labels` one that does.

mod chargers;
pub(crate) mod dijkstra;
pub(crate) mod direct;
mod forest;
mod labels;
mod limit;
pub(crate) mod network;
pub(crate) mod potential;
mod progress;
pub(crate) mod query;
mod queue;
mod rounds;
#[cfg(test)]
mod tests;
pub(crate) mod tiles;

use self::network::Network;
use self::query::{Extent, Search};
use self::tiles::surface::Surface;
use crate::backend::Backend;
use crate::error::Error;
use crate::place::Place;
use crate::route::Route;
use crate::rules::Moves;
use crate::slack::NO_ROUTE;
use crate::slack_table::SlackTable;

/// The slack at a start, and a route that succeeds with it.
pub(crate) type Found<P> = Option<(u64, Route<P>)>;

/// The slacks on any network.
pub(crate) fn slacks(
    network: &impl Network,
    search: &Search<'_>,
    extent: Extent,
) -> Result<Vec<u64>, Error> {
    if network.has_potential() {
        dijkstra::slacks(network, search, extent)
    } else {
        Ok(rounds::slacks(network, search, false)?.0)
    }
}

/// The slacks on a map of cells that has a potential. `network` and `surface` are two views of it.
pub(crate) fn slacks_on_cells(
    network: &impl Network,
    surface: &impl Surface,
    moves: Moves,
    search: &Search<'_>,
    extent: Extent,
) -> Result<SlackTable, Error> {
    let table = tiles::empty_table(surface)?;
    lower_on_cells(network, surface, moves, search, extent, table)
}

/// As `slacks_on_cells`, going on from a finished table with the search's ends as further goals.
pub(crate) fn lower_on_cells(
    network: &impl Network,
    surface: &impl Surface,
    moves: Moves,
    search: &Search<'_>,
    extent: Extent,
    mut table: SlackTable,
) -> Result<SlackTable, Error> {
    let mut unscanned = Vec::new();
    if tiles::applies(surface, moves, search) {
        unscanned = tiles::lower(Backend::best(), surface, moves, search, extent, &mut table)?;
        if unscanned.is_empty() {
            return Ok(table);
        }
    }
    Ok(dijkstra::lower(network, search, extent, table.into_wide(), unscanned)?.into())
}

/// A route on any network.
pub(crate) fn route<P: Place>(
    network: &impl Network,
    search: &Search<'_>,
    start: usize,
    cols: usize,
) -> Result<Found<P>, Error> {
    if network.has_potential() {
        return route_without_laps(
            network,
            search,
            &dijkstra::slacks(network, search, Extent::Route(start))?,
            start,
            cols,
        );
    }
    let (slacks, labels) = rounds::slacks(network, search, true)?;
    let slack = slacks[start];
    if slack == NO_ROUTE {
        return Ok(None);
    }
    let path = direct::path(network, search, &slacks, start)?;
    drop(slacks);
    let route = match path {
        Some(path) => Route::through_indices(&path, cols)?,
        None => labels
            .expect("labels were asked for")
            .route(network, search, start, cols)?,
    };
    Ok(Some((slack, route)))
}

/// A route by these slacks, on a network that has a potential.
pub(crate) fn route_without_laps<P: Place>(
    network: &impl Network,
    search: &Search<'_>,
    slacks: &[u64],
    start: usize,
    cols: usize,
) -> Result<Found<P>, Error> {
    if slacks[start] == NO_ROUTE {
        return Ok(None);
    }
    let path = direct::path(network, search, slacks, start)?
        .expect("without gain loops, a direct path exists");
    Ok(Some((slacks[start], Route::through_indices(&path, cols)?)))
}
