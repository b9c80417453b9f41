//! Hidden singles, in any group that holds every digit.
//!
//! The places of all nine digits are counted in one `u64`, six bits to a digit, by adding a word from
//! a table for each cell. Each count starts at 32 less the number of places asked about, so its top bit
//! stays clear just if the digit has fewer.

use std::num::NonZeroU64;

use super::combinations::only_if;
use super::domains::Domains;
use crate::board::{Cell, CellSet, Digit, DigitSet};

/// Places are counted for all digits at once, in one word with this many bits for each.
const WIDTH: usize = 6;

/// A count of one for each digit.
const ONES: u64 = ((1 << (WIDTH * Digit::COUNT)) - 1) / ((1 << WIDTH) - 1);

/// The highest bit of a count.
const TOP: u64 = 1 << (WIDTH - 1);

/// A digit with this many places needs no thought.
const PLENTY: u64 = 3;

/// What a cell with these digits adds to the counts. A filled cell counts as [`PLENTY`].
static COUNTS: [u64; 1 << Digit::COUNT] = {
    let (mut counts, mut bits) = ([0; 1 << Digit::COUNT], 1usize);
    while bits < counts.len() {
        let mut index = 0;
        while index < Digit::COUNT {
            let count =
                (bits >> index & 1) as u64 * if bits.is_power_of_two() { PLENTY } else { 1 };
            counts[bits] |= count << (WIDTH * index);
            index += 1;
        }
        bits += 1;
    }
    counts
};

/// A group that holds every digit.
pub(super) struct FullGroup {
    pub cells: CellSet,
    /// The cells; in a small grid, then a cell outside it, which has no digits.
    members: [Cell; Digit::COUNT],
    /// Plenty of places for each digit that a small grid lacks.
    head_start: u64,
}

impl FullGroup {
    pub fn new(cells: CellSet) -> Self {
        let mut members = [Cell::from_index(Cell::COUNT - 1); Digit::COUNT];
        members.iter_mut().zip(cells).for_each(|(member, cell)| *member = cell);
        let used = WIDTH * cells.len();
        Self { cells, members, head_start: PLENTY * (ONES >> used << used) }
    }

    /// The digits with fewer than `places` places, each as the top bit of its count.
    #[inline(always)]
    fn scarce(&self, domains: &Domains, places: u64) -> u64 {
        let mut counts = self.head_start + ONES * (TOP - places);
        for cell in self.members {
            counts += COUNTS[usize::from(domains[cell].bits()) % COUNTS.len()];
        }
        !counts & (ONES * TOP)
    }

    /// Fills each cell that is a digit's only place. `None` if a digit has none.
    #[inline(always)]
    pub fn narrow(&self, domains: &mut Domains) -> Option<()> {
        let mut scarce = self.scarce(domains, 2);
        while let Some(digit) = take_first(&mut scarce) {
            let mut is_placed = false;
            for cell in self.members {
                let is_here = domains[cell].contains(digit);
                domains[cell] -= only_if(is_here, !DigitSet::of(digit));
                is_placed |= is_here;
            }
            is_placed.then_some(())?;
        }
        Some(())
    }

    /// Shows `visit` each digit that has just two places, with those. None may have fewer.
    #[inline(always)]
    pub fn each_conjugate_pair(&self, domains: &Domains, mut visit: impl FnMut(Digit, [Cell; 2])) {
        let mut scarce = self.scarce(domains, 3);
        while let Some(digit) = take_first(&mut scarce) {
            let mut slots = 0u32;
            for (slot, &cell) in self.members.iter().enumerate() {
                slots |= u32::from(domains[cell].contains(digit)) << slot;
            }
            visit(
                digit,
                [
                    self.members[slots.trailing_zeros() as usize],
                    self.members[slots.ilog2() as usize],
                ],
            );
        }
    }
}

#[inline(always)]
fn take_first(scarce: &mut u64) -> Option<Digit> {
    let first = NonZeroU64::new(*scarce)?.trailing_zeros();
    *scarce &= *scarce - 1;
    Some(Digit::from_index(first as usize / WIDTH))
}
