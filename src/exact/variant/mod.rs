//! The exact search under the rules of a variant.
//!
//! Each cell has a set of digits ([`domains`]). The [`network`] of the puzzle's constraints narrows
//! them until nothing more follows, and then the search guesses: a cell has its lowest digit, or it
//! has not. It guesses where it has met the most contradictions, for the number of digits there, so
//! it soon turns to the knot of a hard puzzle and leaves the easy parts for last.

mod combinations;
mod constraint;
mod domains;
mod implied;
mod network;
mod sum;
#[cfg(test)]
mod tests;

use std::cell::LazyCell;

use arrayvec::ArrayVec;

use super::Budget;
use crate::board::rules::{Relation, Tables};
use crate::board::{Cell, CellSet, DigitSet, Grid, Marks, Rules};
use crate::cpu::accelerated;
use crate::stop::Stopped;
use constraint::Constraint;
use domains::{Domains, Peers};
use network::Network;

/// A search for the solutions of one set of rules. What it learns serves its later runs.
pub(crate) struct Search {
    network: Network,
    cells: CellSet,
    allowed: Domains,
    /// How much each cell has had to do with contradictions, the latest counting most.
    blame: [f32; Cell::COUNT],
    /// What the next contradiction adds to that.
    penalty: f32,
    /// In each cell, these digits are tried before the others.
    pub preferred: Marks,
}

impl Search {
    pub fn new(rules: &Rules) -> Self {
        let tables = rules.tables();
        let network = Network::new(tables);
        let mut allowed = Domains::new(&tables.allowed);
        allowed.update(&Domains::covering(tables.cells), |digits, grid| digits & grid);
        let mut blame = [1.0; Cell::COUNT];
        for constraint in network.relations() {
            let share = 2.0 / constraint.cells.len() as f32;
            constraint.cells.iter().for_each(|&cell| blame[cell] += share);
        }
        let preferred = [DigitSet::ALL; Cell::COUNT];
        Self { network, cells: tables.cells, allowed, blame, penalty: 1.0, preferred }
    }

    /// Two solutions that have one of `start` in each cell, or as many as there are.
    pub fn two_solutions(
        &mut self,
        start: &Marks,
        budget: &mut Budget,
    ) -> Result<ArrayVec<Grid, 2>, Stopped> {
        let mut found = ArrayVec::new();
        self.run(start, budget, &mut |&solution| {
            found.push(solution);
            !found.is_full()
        })?;
        Ok(found)
    }

    /// Shows `visit` each solution that has one of `start` in each cell, for as long as it returns true.
    pub fn run(
        &mut self,
        start: &Marks,
        budget: &mut Budget,
        visit: &mut dyn FnMut(&Grid) -> bool,
    ) -> Result<(), Stopped> {
        let mut domains = Domains::new(start);
        domains.update(&self.allowed, |digits, allowed| digits & allowed);
        if !self.network.is_consistent() || self.cells.iter().any(|it| domains[it].is_empty()) {
            return Ok(());
        }
        accelerated!(self.descend(domains, budget, visit))
    }

    #[inline(always)]
    fn descend(
        &mut self,
        mut domains: Domains,
        budget: &mut Budget,
        visit: &mut dyn FnMut(&Grid) -> bool,
    ) -> Result<(), Stopped> {
        // The guesses that led here, each with the digits that were left before it.
        let mut guesses = Vec::<(Domains, Cell, DigitSet)>::with_capacity(16);
        let (mut settled, mut latest) = (Domains::EMPTY, CellSet::EMPTY);
        loop {
            if let Err(culprits) = self.network.propagate(&mut domains, settled) {
                self.punish(culprits, latest);
            } else if let Some(cell) = self.choose(&domains) {
                budget.spend()?;
                let liked = domains[cell] & self.preferred[cell];
                let digits = if liked.is_empty() { domains[cell] } else { liked };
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

    /// The open cell with the most blame for each of its digits.
    #[inline(always)]
    fn choose(&self, domains: &Domains) -> Option<Cell> {
        let (mut best, mut best_score) = (None, -1.0);
        for cell in domains.cells_where(DigitSet::has_several) {
            let score = self.blame[cell] / domains[cell].len() as f32;
            if score > best_score {
                (best, best_score) = (Some(cell), score);
            }
        }
        best
    }

    #[inline(always)]
    fn punish(&mut self, culprits: CellSet, guessed: CellSet) {
        let share = self.penalty / culprits.len() as f32;
        culprits.iter().for_each(|cell| self.blame[cell] += share);
        guessed.iter().for_each(|cell| self.blame[cell] += self.penalty);
        self.penalty *= 1.001;
        if self.penalty > 1e12 {
            self.blame.iter_mut().for_each(|blame| *blame = *blame / 1e12 + f32::EPSILON);
            self.penalty /= 1e12;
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
