//! Free moves, graphs and terrain: searching backward from the goals with
//!
//! ```text
//! slack(from) = max(0, slack(to) - gain)        and no slack above the cap's
//! ```
//!
//! | Case | Method |
//! |---|---|
//! | a grid with no gains | `flood` |
//! | a graph with no gains, or gains that a known potential accounts for | `dijkstra` |
//! | a grid with gains | `chargers` |
//! | any other gains, gain loops included | `rounds`, with `potential` and `forest` |
//!
//! `direct` finds a route that needs no loop, and `labels` one that does.

mod chargers;
pub(crate) mod dijkstra;
pub(crate) mod direct;
mod flood;
mod forest;
mod labels;
mod limit;
pub(crate) mod network;
mod potential;
mod progress;
pub(crate) mod query;
mod queue;
mod rounds;

use self::network::Network;
use self::query::Search;
use crate::error::Error;
use crate::place::Place;
use crate::route::Route;
use crate::slack::NO_ROUTE;

/// Every place's slack. With `only`, just that place's is sure to be final.
pub(crate) fn slacks<N: Network>(network: &N, search: &Search<'_>, only: Option<usize>) -> Result<Vec<u64>, Error> {
    if !network.has_potential() {
        Ok(rounds::slacks(network, search, false)?.0)
    } else if N::SAME_GAIN_OUT {
        flood::slacks(network, search, only)
    } else {
        dijkstra::slacks(network, search, only)
    }
}

/// The slack at `start`, and a route that succeeds with it.
pub(crate) fn route<P: Place>(
    network: &impl Network,
    search: &Search<'_>,
    start: usize,
    cols: usize,
) -> Result<Option<(u64, Route<P>)>, Error> {
    let (slacks, labels) = if network.has_potential() {
        (slacks(network, search, None)?, None)
    } else {
        rounds::slacks(network, search, true)?
    };
    if slacks[start] == NO_ROUTE {
        return Ok(None);
    }
    let slack = slacks[start];
    let path = direct::path(network, search, &slacks, start)?;
    drop(slacks);
    let route = match path {
        Some(path) => Route::through_indices(&path, cols)?,
        None => labels.expect("without gain loops, a direct path exists").route(network, search, start, cols)?,
    };
    Ok(Some((slack, route)))
}
