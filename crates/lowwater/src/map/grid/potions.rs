//! Gains that are had only once. This is NP-hard, and is solved exactly for a few potions.
//!
//! Between potions there are only losses, so Dijkstra's method gives the least loss from each
//! potion to each other that passes no third one. A table over (potions drunk, potion stood on)
//! then holds the least slack to finish. Entering a potion drinks it, even if the cap spills it;
//! a cell already drunk can be crossed freely. It takes `2^k k^2` steps for `k` potions.

use super::network::GainCells;
use crate::error::Error;
use crate::grid::Cell;
use crate::memory;
use crate::rules::MAX_POTIONS;
use crate::search::network::Network;
use crate::search::query::{Extent, Search};
use crate::search::{dijkstra, direct};
use crate::slack::{MAX_SLACK, NO_ROUTE, before};

/// A set of potions, one bit for each.
type Set = usize;

/// The grid with no gains, on which only some potions' cells may be entered.
struct LossesOnly<'a, T> {
    cells: &'a GainCells<'a, T>,
    potions: &'a [usize],
    open: Set,
}

impl<T: Cell> LossesOnly<'_, T> {
    fn may_enter(&self, place: usize) -> bool {
        self.cells.lattice.value(place) <= 0
            || self
                .potions
                .binary_search(&place)
                .is_ok_and(|potion| self.open >> potion & 1 == 1)
    }
}

impl<T: Cell> Network for LossesOnly<'_, T> {
    fn len(&self) -> usize {
        self.cells.len()
    }

    #[inline]
    fn moves_into(&self, to: usize, visit: impl FnMut(usize, i64)) {
        if self.may_enter(to) {
            self.cells.moves_into(to, visit);
        }
    }

    fn moves_from(&self, from: usize, mut visit: impl FnMut(usize, i64)) {
        self.cells.moves_from(from, |to, gain| {
            if self.may_enter(to) {
                visit(to, gain);
            }
        });
    }

    fn has_potential(&self) -> bool {
        true
    }
}

pub(crate) struct Potions<'a, T> {
    cells: &'a GainCells<'a, T>,
    search: &'a Search<'a>,
    /// Sorted.
    places: &'a [usize],
    /// `loss[i][j]` is the least loss from potion `i` to potion `j`, and `loss[i][k]` the least
    /// slack to finish from there. Row `k` is for the start.
    loss: Vec<Vec<u64>>,
    /// At `set * k + i`: the least slack to finish from potion `i`, with `set` drunk.
    slacks: Vec<u64>,
}

impl<'a, T: Cell> Potions<'a, T> {
    /// `cells` must not count its gains, and `search` must be for `cells`. A potion that is not
    /// among `places` cannot be entered.
    pub(crate) fn new(
        cells: &'a GainCells<'a, T>,
        places: &'a [usize],
        search: &'a Search<'a>,
        start: Option<usize>,
    ) -> Result<Self, Error> {
        let k = places.len();
        let mut potions = Self {
            cells,
            search,
            places,
            loss: vec![vec![NO_ROUTE; k + 1]; k + 1],
            slacks: memory::zeroed(k << k)?,
        };
        for target in 0..=k {
            let (network, search) = potions.toward(target, 0);
            let slacks = dijkstra::slacks(&network, &search, Extent::All)?;
            for (row, &place) in places
                .iter()
                .enumerate()
                .chain(start.iter().map(|start| (k, start)))
            {
                potions.loss[row][target] = slacks[place];
            }
        }
        // A start on a potion drinks that one first.
        if let Some(first) = start.and_then(|start| places.binary_search(&start).ok()) {
            potions.loss[k] = (0..=k)
                .map(|target| if target == first { 0 } else { NO_ROUTE })
                .collect();
        }
        let mut progress = search.progress(1 << k);
        for set in (1..1 << k).rev() {
            potions.fill(set)?;
            progress.add(1)?;
        }
        Ok(potions)
    }

    /// The way to potion `target` or, if that is `k`, to a goal, with the potions in `drunk` gone.
    fn toward(&self, target: usize, drunk: Set) -> (LossesOnly<'a, T>, Search<'a>) {
        let ends = self
            .places
            .get(target)
            .map_or_else(|| self.search.ends.clone(), |&place| vec![(place, 0)]);
        (
            LossesOnly {
                cells: self.cells,
                potions: self.places,
                open: drunk | 1 << target,
            },
            Search {
                ends,
                ..self.search.clone()
            },
        )
    }

    fn gain(&self, potion: usize) -> i64 {
        self.cells.lattice.value(self.places[potion])
    }

    /// The slack needed on entering `potion`, with `set` drunk before it.
    #[inline]
    fn on_entering(&self, set: Set, potion: usize) -> u64 {
        match self.slacks[(set | 1 << potion) * self.places.len() + potion] {
            NO_ROUTE => NO_ROUTE,
            after => before(after, self.gain(potion)),
        }
    }

    fn within_cap(&self, slack: u64) -> Result<u64, Error> {
        if slack <= self.search.most() {
            Ok(slack)
        } else if slack == NO_ROUTE || self.search.cap.is_some() {
            Ok(NO_ROUTE)
        } else if self.search.saturates {
            Ok(MAX_SLACK)
        } else {
            Err(Error::Overflow { at: None })
        }
    }

    fn fill(&mut self, set: Set) -> Result<(), Error> {
        let k = self.places.len();
        let mut best = [NO_ROUTE; MAX_POTIONS];
        for here in members(set) {
            best[here] = self.loss[here][k];
        }
        for next in members(!set & ((1 << k) - 1)) {
            let slack = self.on_entering(set, next);
            for here in members(set) {
                best[here] = best[here].min(self.loss[here][next].saturating_add(slack));
            }
        }
        // Dijkstra's method among the cells already drunk.
        let mut unsettled = set;
        while let Some(next) = members(unsettled).min_by_key(|&potion| best[potion]) {
            unsettled ^= 1 << next;
            let slack = self.within_cap(best[next])?;
            self.slacks[set * k + next] = slack;
            for here in members(unsettled) {
                best[here] = best[here].min(self.loss[here][next].saturating_add(slack));
            }
        }
        Ok(())
    }

    /// Every place's slack: a route from it goes to a goal, or to a first potion.
    pub(crate) fn table(&self) -> Result<Vec<u64>, Error> {
        let mut ends = self.search.ends.clone();
        ends.retain(|(end, _)| self.places.binary_search(end).is_err());
        for (potion, &place) in self.places.iter().enumerate() {
            let slack = self.on_entering(0, potion);
            if slack <= MAX_SLACK {
                ends.push((place, slack));
            }
        }
        ends.sort_unstable();
        dijkstra::slacks(
            &ToFirstPotion(self.cells),
            &Search {
                ends,
                ..self.search.clone()
            },
            Extent::All,
        )
    }

    /// The least losses from `from` (a potion, or `k` for the start) to each potion and to the
    /// finish, crossing only the potions in `drunk`.
    fn losses(&self, from: usize, drunk: Set) -> Vec<u64> {
        let mut losses = self.loss[from].clone();
        for _ in members(drunk) {
            for via in members(drunk) {
                for to in 0..losses.len() {
                    losses[to] = losses[to].min(losses[via].saturating_add(self.loss[via][to]));
                }
            }
        }
        losses
    }

    /// The best next target from `from`, with the slack that it takes. Ending wins a tie, and then
    /// the nearer potion.
    fn choose(&self, from: usize, drunk: Set) -> (u64, usize) {
        let k = self.places.len();
        let losses = self.losses(from, drunk);
        // `None` is less than any loss.
        let mut best = (losses[k], None, k);
        for next in members(!drunk & ((1 << k) - 1)) {
            let slack = losses[next].saturating_add(self.on_entering(drunk, next));
            best = best.min((slack, Some(losses[next]), next));
        }
        let (slack, _, target) = best;
        (slack, target)
    }

    /// Whether `slack` is enough to drink just these potions in this order, and finish.
    fn survives(&self, order: &[usize], mut slack: u64) -> bool {
        let k = self.places.len();
        let mut here = k;
        let mut drunk = 0;
        for &next in order {
            let Some(left) = slack.checked_sub(self.losses(here, drunk)[next]) else {
                return false;
            };
            (slack, here, drunk) = (
                (left + self.gain(next) as u64).min(self.search.most()),
                next,
                drunk | 1 << next,
            );
        }
        self.losses(here, drunk)[k] <= slack
    }

    /// `order` less the last potion that `slack` can do without, if there is one.
    fn without_one(&self, order: &[usize], slack: u64) -> Option<Vec<usize>> {
        for skip in (0..order.len()).rev() {
            let mut shorter = order.to_vec();
            shorter.remove(skip);
            if self.survives(&shorter, slack) {
                return Some(shorter);
            }
        }
        None
    }

    /// The slack at the start.
    pub(crate) fn slack(&self) -> Result<u64, Error> {
        self.within_cap(self.choose(self.places.len(), 0).0)
    }

    /// The places of a route from the start, which must have one.
    pub(crate) fn path(&self, start: usize) -> Result<Vec<usize>, Error> {
        let k = self.places.len();
        let slack = self.slack()?;
        let mut order = Vec::new();
        let mut drunk = 0;
        while let (_, next) = self.choose(order.last().copied().unwrap_or(k), drunk)
            && next < k
        {
            order.push(next);
            drunk |= 1 << next;
        }
        // Those choices take every potion that lowers a need, even with reserve to spare.
        while let Some(shorter) = self.without_one(&order, slack) {
            order = shorter;
        }

        let mut path = vec![start];
        let mut drunk = 0;
        for target in order.into_iter().chain([k]) {
            let (network, mut search) = self.toward(target, drunk);
            search.ends.retain(|&(end, _)| network.may_enter(end));
            let slacks = dijkstra::slacks(&network, &search, Extent::All)?;
            let stretch = direct::path(&network, &search, &slacks, path[path.len() - 1])?;
            let stretch = stretch.expect("without gains, a direct path exists");
            memory::reserve(&mut path, stretch.len())?;
            path.extend(&stretch[1..]);
            drunk |= 1 << target;
        }
        Ok(path)
    }
}

/// The grid with no gains, on which a potion's slack is given, and no move may improve it.
struct ToFirstPotion<'a, T>(&'a GainCells<'a, T>);

impl<T: Cell> Network for ToFirstPotion<'_, T> {
    fn len(&self) -> usize {
        self.0.len()
    }

    #[inline]
    fn moves_into(&self, to: usize, mut visit: impl FnMut(usize, i64)) {
        self.0.moves_into(to, |from, gain| {
            if self.0.lattice.value(from) <= 0 {
                visit(from, gain);
            }
        });
    }

    fn moves_from(&self, from: usize, visit: impl FnMut(usize, i64)) {
        if self.0.lattice.value(from) <= 0 {
            self.0.moves_from(from, visit);
        }
    }

    fn has_potential(&self) -> bool {
        true
    }
}

fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}
