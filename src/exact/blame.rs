//! Choosing guesses from experience, when the quick choice keeps failing.
//!
//! A sparse grid can hide a small contradiction among countless harmless choices, and a search
//! that makes those first meets it again under every one of them. So each *truth* (a cell has a
//! digit, a house has a place for a digit) gains weight whenever it fails, and the search turns to
//! the truth with the fewest candidates for its weight. This is the dom/wdeg rule of constraint
//! solvers. It goes straight to the trouble, but costs several times as much for each guess.

use super::layout::Layers;
use crate::board::{Candidate, Cell, Digit, DigitSet, House, SlotSet};

/// The truths are numbered: the cells first, then each digit of each house.
const TRUTHS: usize = Cell::COUNT + House::CLASSIC * Digit::COUNT;

/// How often each truth has failed.
pub(super) struct Blame {
    failures: [u64; TRUTHS],
}

impl Default for Blame {
    fn default() -> Self {
        Self { failures: [0; TRUTHS] }
    }
}

impl Blame {
    /// Blames the truths that have no candidate left at a dead end.
    #[inline(never)]
    pub fn record(&mut self, dead_end: &Layers) {
        for (failures, members) in self.failures.iter_mut().zip(members(dead_end)) {
            *failures += u64::from(members == 0);
        }
    }

    /// The candidate to guess at; none if every cell is filled.
    #[inline(never)]
    pub fn choose(&self, layers: &Layers) -> Option<Candidate> {
        let members = members(layers);
        let (mut best, mut best_size, mut best_weight) = (None, 1, 0);
        for (truth, &failures) in self.failures.iter().enumerate() {
            let (size, weight) = (u64::from(members[truth].count_ones()), failures + 1);
            if (size > 1) & (size * best_weight < best_size * weight) {
                (best, best_size, best_weight) = (Some(truth), size, weight);
            }
        }
        best.and_then(|truth| first_member(truth, members[truth]))
    }
}

/// The candidates of each truth, as the bits of a set of digits or of slots.
fn members(layers: &Layers) -> [u16; TRUTHS] {
    let mut by_cell = [DigitSet::EMPTY; Cell::COUNT];
    layers.cells().for_each(|(cell, digits)| by_cell[cell] = digits);
    let mut members = [0; TRUTHS];
    let (cells, houses) = members.split_at_mut(Cell::COUNT);
    cells.copy_from_slice(&by_cell.map(DigitSet::bits));
    for (house, by_digit) in House::all().zip(houses.chunks_exact_mut(Digit::COUNT)) {
        for (slot, &cell) in house.members().iter().enumerate() {
            for (digit, slots) in by_digit.iter_mut().enumerate() {
                *slots |= (by_cell[cell].bits() >> digit & 1) << slot;
            }
        }
    }
    members
}

fn first_member(truth: usize, members: u16) -> Option<Candidate> {
    let Some(index) = truth.checked_sub(Cell::COUNT) else {
        let digit = DigitSet::from_bits(members).first()?;
        return Some(Candidate::new(Cell::from_index(truth), digit));
    };
    let cell = House::from_index(index / Digit::COUNT).cell(SlotSet::from_bits(members).first()?);
    Some(Candidate::new(cell, Digit::from_index(index % Digit::COUNT)))
}
