//! All of a puzzle's constraints, and what follows from them without guessing.

use super::combinations::only_if;
use super::constraint::Constraint;
use super::domains::{Domains, Peers};
use super::house::FullGroup;
use super::implied::{self, Balance};
use crate::board::rules::{Pair, Tables};
use crate::board::{Cell, CellSet, Digit, DigitSet};

// The work on the constraints goes by tiers, each of which waits until those before it are done.
const HOUSES: usize = 0;
const STATED: usize = 1;
const SHORT_IMPLIED: usize = 2;
const LONG_IMPLIED: usize = 3;
const TIERS: usize = 4;

/// An implied sum of more cells than this is long.
const SHORT: usize = 4;

/// The constraints of each tier, as bits. Beyond the 64th, constraints share a bit.
type Agenda = [u64; TIERS];

/// A puzzle's rules, ready for searching.
pub(super) struct Network {
    peers: Peers,
    /// The cells that are in some pair, and the pairs of each.
    paired: CellSet,
    pairs: [Vec<Pair>; Cell::COUNT],
    pub houses: Vec<FullGroup>,
    /// By tier; that of the houses has none.
    constraints: [Vec<Constraint>; TIERS],
    /// The houses and constraints that each cell is in.
    watchers: [Agenda; Cell::COUNT],
    /// The long implied sums, until they are [called in](Self::strengthen).
    reserve: Vec<Balance>,
}

impl Network {
    pub fn new(tables: &Tables) -> Self {
        let (short, reserve): (Vec<_>, _) =
            implied::balances(tables).into_iter().partition(|it| it.len() <= SHORT);
        let mut network = Self {
            peers: Peers::new(&tables.peers),
            paired: Cell::all().filter(|&cell| !tables.pairs[cell].is_empty()).collect(),
            pairs: std::array::from_fn(|index| merged_pairs(Cell::from_index(index), tables)),
            houses: tables.full_groups().map(|group| FullGroup::new(group.cells)).collect(),
            constraints: Default::default(),
            watchers: [Agenda::default(); Cell::COUNT],
            reserve,
        };
        for (index, house) in network.houses.iter().enumerate() {
            house.cells.iter().for_each(|cell| network.watchers[cell][HOUSES] |= 1 << (index % 64));
        }
        for relation in &tables.relations {
            network.add(STATED, Constraint::new(relation.cells, &relation.condition, tables));
        }
        for balance in short {
            network.add(SHORT_IMPLIED, Constraint::sum(&balance.equation(), tables));
        }
        network
    }

    /// Adds the long implied sums. An everyday puzzle is solved sooner than they are set up.
    #[cold]
    pub fn strengthen(&mut self, tables: &Tables) {
        for balance in std::mem::take(&mut self.reserve) {
            self.add(LONG_IMPLIED, Constraint::sum(&balance.equation(), tables));
        }
    }

    fn add(&mut self, tier: usize, constraint: Constraint) {
        let bit = 1 << (self.constraints[tier].len() % 64);
        constraint.cells.iter().for_each(|&cell| self.watchers[cell][tier] |= bit);
        self.constraints[tier].push(constraint);
    }

    /// The constraints that are not houses.
    pub fn relations(&self) -> impl Iterator<Item = &Constraint> {
        self.constraints.iter().flatten()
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
            while tier == HOUSES
                && let Some(house) = self.houses.get(index)
            {
                house.narrow(domains).ok_or(house.cells)?;
                index += 64;
            }
            while let Some(constraint) = self.constraints[tier].get(index) {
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
