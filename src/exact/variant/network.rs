//! All of a puzzle's constraints, and what follows from them without guessing.

use super::combinations::only_if;
use super::constraint::Constraint;
use super::domains::{Domains, Peers};
use super::implied;
use crate::board::rules::{Pair, Tables};
use crate::board::{Cell, CellSet, Digit, DigitSet};

/// Houses, the rules' relations, and implied sums. Each tier waits until those before it are done.
const TIERS: usize = 3;

/// The constraints of each tier, as bits. Beyond the 64th, constraints share a bit.
type Agenda = [u64; TIERS];

/// A puzzle's rules, ready for searching.
pub(super) struct Network {
    peers: Peers,
    /// The cells that are in some pair, and the pairs of each.
    paired: CellSet,
    pairs: [Vec<Pair>; Cell::COUNT],
    tiers: [Vec<Constraint>; TIERS],
    /// The constraints that each cell is in.
    watchers: [Agenda; Cell::COUNT],
}

impl Network {
    pub fn new(tables: &Tables) -> Self {
        let relations = tables.relations.iter();
        let tiers: [Vec<_>; TIERS] = [
            tables.full_groups().map(|group| Constraint::house(group.cells, tables)).collect(),
            relations.map(|it| Constraint::new(it.cells, &it.condition, tables)).collect(),
            implied::equations(tables).iter().map(|it| Constraint::sum(it, tables)).collect(),
        ];
        let mut watchers = [Agenda::default(); Cell::COUNT];
        for (tier, constraints) in tiers.iter().enumerate() {
            for (index, constraint) in constraints.iter().enumerate() {
                constraint.cells.iter().for_each(|&cell| watchers[cell][tier] |= 1 << (index % 64));
            }
        }
        let pairs = std::array::from_fn(|index| merged_pairs(Cell::from_index(index), tables));
        let paired = Cell::all().filter(|&cell| !tables.pairs[cell].is_empty()).collect();
        Self { peers: Peers::new(&tables.peers), paired, pairs, tiers, watchers }
    }

    /// The constraints that are not houses.
    pub fn relations(&self) -> impl Iterator<Item = &Constraint> {
        self.tiers[1..].iter().flatten()
    }

    /// False if the sums contradict each other whatever the digits, as when a cage's is mistyped.
    pub fn is_consistent(&self) -> bool {
        self.relations().all(|constraint| !constraint.cells.is_empty())
    }

    /// Narrows `domains` until nothing more follows. Nothing more followed from `settled`.
    ///
    /// # Errors
    ///
    /// At a contradiction, the cells where it came to light.
    #[inline(always)]
    pub fn propagate(&self, domains: &mut Domains, mut settled: Domains) -> Result<(), CellSet> {
        let mut agenda = Agenda::default();
        loop {
            let changed = settled.differences(domains);
            if changed.is_empty() {
                let Some(tier) = agenda.iter().position(|&due| due != 0) else { return Ok(()) };
                self.run_tier(tier, std::mem::take(&mut agenda[tier]), domains)?;
                continue;
            }
            settled = *domains;
            let emptied = changed - settled.cells_where(|digits| !digits.is_empty());
            if !emptied.is_empty() {
                return Err(emptied);
            }
            for cell in changed & settled.cells_where(DigitSet::is_single) {
                self.peers.strike(domains, cell, settled[cell]);
            }
            for cell in changed {
                (0..TIERS).for_each(|tier| agenda[tier] |= self.watchers[cell][tier]);
            }
            for cell in changed & self.paired {
                let digits = domains[cell];
                for pair in &self.pairs[cell] {
                    domains[pair.other] &= fitting(pair, digits);
                }
            }
        }
    }

    #[inline(always)]
    fn run_tier(&self, tier: usize, mut due: u64, domains: &mut Domains) -> Result<(), CellSet> {
        while due != 0 {
            let mut index = due.trailing_zeros() as usize;
            due &= due - 1;
            while let Some(constraint) = self.tiers[tier].get(index) {
                if constraint.narrow(domains, &self.peers).is_none() {
                    return Err(constraint.cells.iter().copied().collect());
                }
                index += 64;
            }
        }
        Ok(())
    }
}

/// One pair for each cell that `cell` is paired with, which knows all that ties the two.
fn merged_pairs(cell: Cell, tables: &Tables) -> Vec<Pair> {
    let mut merged = Vec::<Pair>::with_capacity(tables.pairs[cell].len());
    for mut pair in tables.pairs[cell].iter().copied() {
        if tables.peers[cell].contains(pair.other) {
            Digit::all().for_each(|digit| pair.fits[digit].remove(digit));
        }
        match merged.iter_mut().find(|it| it.other == pair.other) {
            Some(first) => Digit::all().for_each(|digit| first.fits[digit] &= pair.fits[digit]),
            None => merged.push(pair),
        }
    }
    merged
}

/// [`Pair::fitting`] without a branch.
#[inline(always)]
fn fitting(pair: &Pair, digits: DigitSet) -> DigitSet {
    let mut fitting = DigitSet::EMPTY;
    for index in 0..Digit::COUNT {
        fitting |= only_if(digits.bits() & 1 << index != 0, pair.fits[index]);
    }
    fitting
}
