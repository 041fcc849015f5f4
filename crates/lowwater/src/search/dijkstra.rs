//! Dijkstra's method, keyed on slack plus potential.
//!
//! Along a move, `slack(from) >= slack(to) - gain` and `potential(from) >= potential(to) + gain`.
//! So the key never falls, and each place is scanned once, with its final slack.

use super::queue::Queue;
use super::{Gate, Network, REPORT_EVERY, Search};
use crate::plan::{NO_ROUTE, before};
use crate::{Error, memory};

pub(super) fn slacks(network: &impl Network, search: &Search<'_>, only: Option<usize>) -> Result<Vec<u64>, Error> {
    let mut slacks = memory::filled(NO_ROUTE, network.len())?;
    let (mut queue, mut gate) = (Queue::new(), Gate::new(search));
    for &(end, slack) in &search.ends {
        if gate.admits(end, slack) {
            slacks[end] = slack;
            queue.push(slack + network.potential(end), end);
        }
    }
    let (mut batch, mut scanned) = (Vec::new(), 0_usize);
    while queue.pop(&mut batch) {
        for &(key, to) in &batch {
            let (to, after) = (to as usize, slacks[to as usize]);
            if after + network.potential(to) != key {
                continue;
            }
            if only == Some(to) {
                return Ok(slacks);
            }
            network.moves_into(
                to,
                #[inline(always)]
                |from, gain| {
                    let slack = before(after, gain);
                    if slack < slacks[from] && gate.admits(from, slack) {
                        slacks[from] = slack;
                        queue.push(slack + network.potential(from), from);
                    }
                },
            );
            scanned += 1;
            if scanned.is_multiple_of(REPORT_EVERY) {
                (search.report)(scanned, network.len())?;
            }
        }
    }
    gate.close(&slacks, search)?;
    Ok(slacks)
}
