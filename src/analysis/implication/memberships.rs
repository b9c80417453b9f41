//! A candidate's four groups, and their slots side by side in one word.
//!
//! A *slot* is a member's place within its group. The 5 of r2c7 has the fifth slot of its cell, the
//! fourth of the 5s of box 3, the seventh of those of row 2, and the second of those of column 7.

use std::num::NonZeroU64;
use std::ops::BitAnd;

use super::{Group, Side};
use crate::board::{Candidate, Slot, SlotSet};

/// The group on each [`Side`] of a candidate, and the slots there that are not its own.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub(super) struct Memberships {
    pub groups: [Group; 4],
    pub others: [SlotSet; 4],
}

impl Memberships {
    #[inline]
    pub fn of(Candidate { cell, digit }: Candidate) -> Self {
        let [in_box, in_row, in_column] = cell.slots();
        let but = |slot| SlotSet::ALL.without(slot);
        let in_house = |n: usize| Group::of_house(cell.houses()[n], digit);
        Self {
            groups: [Group::of_cell(cell), in_house(0), in_house(1), in_house(2)],
            others: [
                but(Slot::from_index(digit.index())),
                but(in_box),
                but(in_row),
                but(in_column),
            ],
        }
    }

    /// The slots of the candidate's rivals, each once: one in its box is left out of its lines.
    #[inline]
    pub fn of_rivals(&self) -> SideSlots {
        let beyond_box = |side| !SlotSet::from_bits(0b111 << (self.slot(side).index() / 3 * 3));
        SideSlots::new([self.others[0], self.others[1], beyond_box(2), beyond_box(3)])
    }

    #[inline]
    pub fn slot(&self, side: usize) -> Slot {
        Slot::from_index(self.others[side].bits().trailing_ones() as usize)
    }
}

/// Some slots on each side of one candidate. It iterates over them by side, then by slot, which is
/// the order in which links are followed.
#[derive(Clone, Copy, Default)]
pub(super) struct SideSlots(u64);

impl SideSlots {
    const ONES: u64 = 0x0001_0001_0001_0001;
    /// A spare bit above each side's slots, which catches its borrow.
    const GUARDS: u64 = Self::ONES << 15;

    #[inline]
    pub fn new(sides: [SlotSet; 4]) -> Self {
        let at = |side: usize| u64::from(sides[side].bits()) << (16 * side);
        Self(at(0) | at(1) | at(2) | at(3))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The slots that are alone on their side.
    #[inline]
    pub fn singles(self) -> Self {
        let rests = self.0 & ((self.0 | Self::GUARDS) - Self::ONES);
        let without_rest = (Self::GUARDS - rests) & Self::GUARDS;
        Self(self.0 & (without_rest - (without_rest >> 15)))
    }
}

impl BitAnd for SideSlots {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Iterator for SideSlots {
    type Item = (Side, Slot);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let bit = NonZeroU64::new(self.0)?.trailing_zeros() as usize;
        self.0 &= self.0 - 1;
        Some((Side::from_index(bit / 16), Slot::from_index(bit % 16)))
    }
}
