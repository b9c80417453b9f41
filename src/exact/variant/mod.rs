//! The exact search under the rules of a variant.
//!
//! Each cell has a set of digits ([`domains`]). The [`network`] of the puzzle's constraints narrows
//! them until nothing more follows, and then the search guesses: a cell has its lowest digit, or it
//! has not. It guesses where it has met the most contradictions, for the number of digits there, so
//! it soon turns to the knot of a hard puzzle and leaves the easy parts for last.

mod combinations;
mod constraint;
mod domains;
mod house;
mod implied;
mod network;
mod sum;
#[cfg(test)]
mod tests;

use std::cell::LazyCell;

use super::Budget;
use crate::board::rules::{Relation, Tables};
use crate::board::{Cell, CellSet, DigitSet, Grid, Marks, Rules};
use crate::cpu::accelerated;
use crate::stop::Stopped;
use constraint::Constraint;
use domains::{Domains, Peers};
use network::Network;

/// After this many guesses, a puzzle is hard enough for the long implied sums to pay.
const EASY_GUESSES: u64 = 30;

/// The blame that each constraint shares out among its cells before the first guess.
const STARTING_BLAME: f32 = 2.0;

/// Each contradiction counts this many times as much as the one before.
const RECENCY: f32 = 1.001;

/// Before the blame overflows, it is all divided by this.
const RESCALE: f32 = 1e12;

/// What a cell's blame counts for, by its number of digits: that number to the power of −2.5, which
/// gave the fewest guesses on the hardest published puzzles.
const APPEAL: [f32; 10] = [0.0, 0.0, 177.0, 64.0, 31.0, 18.0, 11.0, 7.7, 5.5, 4.1];

/// A search for the solutions of one set of rules. What it learns serves its later runs.
pub(super) struct VariantSearch {
    rules: Rules,
    network: Network,
    allowed: Domains,
    /// How much each cell has had to do with contradictions, the latest counting most.
    blame: [f32; Cell::COUNT],
    /// What the next contradiction adds to that.
    penalty: f32,
    guesses: u64,
}

impl VariantSearch {
    pub fn new(rules: &Rules) -> Self {
        let tables = rules.tables();
        let network = Network::new(tables);
        let mut allowed = Domains::new(&tables.allowed);
        allowed.update(&Domains::covering(tables.cells), |digits, grid| digits & grid);
        let mut blame = [1.0; Cell::COUNT];
        for constraint in network.relations() {
            let share = STARTING_BLAME / constraint.cells.len() as f32;
            constraint.cells.iter().for_each(|&cell| blame[cell] += share);
        }
        Self { rules: rules.clone(), network, allowed, blame, penalty: 1.0, guesses: 0 }
    }

    /// Shows `visit` each solution that has one of `start` in each cell, for as long as it returns
    /// true. In each cell, the `preferred` digits are tried before the others.
    pub fn run(
        &mut self,
        start: &Marks,
        preferred: &Marks,
        budget: &mut Budget,
        visit: &mut dyn FnMut(&Grid) -> bool,
    ) -> Result<(), Stopped> {
        let mut domains = Domains::new(start);
        domains.update(&self.allowed, |digits, allowed| digits & allowed);
        if !self.network.is_consistent() || self.rules.cells().any(|it| domains[it].is_empty()) {
            return Ok(());
        }
        accelerated!(self.descend(domains, preferred, budget, visit))
    }

    #[inline(always)]
    fn descend(
        &mut self,
        mut domains: Domains,
        preferred: &Marks,
        budget: &mut Budget,
        visit: &mut dyn FnMut(&Grid) -> bool,
    ) -> Result<(), Stopped> {
        // The guesses that led here, each with the digits that were left before it.
        let mut guesses = Vec::<(Domains, Cell, DigitSet)>::new();
        let (mut settled, mut latest) = (Domains::EMPTY, CellSet::EMPTY);
        loop {
            if let Err(culprits) = self.network.propagate(&mut domains, settled) {
                self.punish(culprits, latest);
            } else if let Some((cell, digits)) = self.choose(&domains, preferred) {
                budget.spend()?;
                self.guesses += 1;
                if self.guesses == EASY_GUESSES {
                    self.network.strengthen(self.rules.tables());
                }
                let digit = digits - digits.rest();
                guesses.push((domains, cell, digit));
                (settled, latest) = (domains, cell.into());
                domains[cell] = digit;
                continue;
            } else if !visit(&domains.grid()) {
                return Ok(());
            }
            let Some((before, cell, digit)) = guesses.pop() else { return Ok(()) };
            (domains, settled, latest) = (before, before, cell.into());
            domains[cell] -= digit;
        }
    }

    /// The open cell with the most blame for its number of digits, and the digits to try first. A
    /// digit with two places in a house is as good a guess as a cell with two digits.
    #[inline(always)]
    fn choose(&self, domains: &Domains, preferred: &Marks) -> Option<(Cell, DigitSet)> {
        let (mut best, mut best_score) = (None, -1.0);
        for cell in domains.cells_where(DigitSet::has_several) {
            let score = self.blame[cell] * APPEAL[domains[cell].len()];
            if score > best_score {
                (best, best_score) = (Some(cell), score);
            }
        }
        let cell = best?;
        let liked = domains[cell] & preferred[cell];
        let mut choice = (cell, if liked.is_empty() { domains[cell] } else { liked });
        for house in if domains[cell].len() > 2 { &self.network.houses[..] } else { &[] } {
            house.each_conjugate_pair(domains, |digit, [a, b]| {
                let score = (self.blame[a] + self.blame[b]) * (APPEAL[2] / 2.0);
                if score > best_score {
                    let place = if preferred[a].contains(digit) { a } else { b };
                    (choice, best_score) = ((place, digit.into()), score);
                }
            });
        }
        Some(choice)
    }

    /// Blames a contradiction on the cells where it came to light, and on the latest guess.
    #[inline(always)]
    fn punish(&mut self, culprits: CellSet, guessed: CellSet) {
        let share = self.penalty / culprits.len() as f32;
        culprits.iter().for_each(|cell| self.blame[cell] += share);
        guessed.iter().for_each(|cell| self.blame[cell] += self.penalty);
        self.penalty *= RECENCY;
        if self.penalty > RESCALE {
            self.blame.iter_mut().for_each(|blame| *blame = *blame / RESCALE + f32::EPSILON);
            self.penalty /= RESCALE;
        }
    }
}

/// A relation that, taken alone, plainly cannot be met with these digits in each cell.
pub(super) fn broken_relation<'a>(digits: &Marks, tables: &'a Tables) -> Option<&'a Relation> {
    let peers = LazyCell::new(|| Peers::new(&tables.peers));
    tables.relations.iter().find(|relation| {
        let constraint = Constraint::new(relation.cells, &relation.condition, tables);
        let mut domains = Domains::new(digits);
        constraint.narrow(&mut domains, &peers).is_none()
            || relation.cells.iter().any(|cell| domains[cell].is_empty())
    })
}
