//! The one search behind subsets and fish: `n` of nine sets that hold `n` elements between them.
//!
//! Each of the `n` sets must take an element of its own, so together they use up all `n`, and no
//! other set can have any. Cells and their digits give a naked subset, digits and their slots a
//! hidden subset, and lines and their slots for one digit a fish.

use std::array;
use std::ops::ControlFlow;

use arrayvec::ArrayVec;

use crate::board::{Board, Cell, CellSet, Digit, DigitSet, House, HouseKind, HouseSet, SlotSet};
use crate::sort::CompactSort;

/// A set with nine possible members.
pub(crate) trait NineSet: Copy {
    fn to_mask(self) -> u16;
    fn from_mask(mask: u16) -> Self;
}

impl NineSet for DigitSet {
    #[inline]
    fn to_mask(self) -> u16 {
        self.bits()
    }

    #[inline]
    fn from_mask(mask: u16) -> Self {
        Self::from_bits(mask)
    }
}

impl NineSet for SlotSet {
    #[inline]
    fn to_mask(self) -> u16 {
        self.bits()
    }

    #[inline]
    fn from_mask(mask: u16) -> Self {
        Self::from_bits(mask)
    }
}

/// The candidates of each slot of `house`: where naked subsets are found.
#[inline]
pub(crate) fn digits_by_slot(board: &Board, house: House) -> [DigitSet; 9] {
    let cells = house.members();
    array::from_fn(|slot| board.candidates(cells[slot]))
}

/// The open cells of each house of a variant that has at least `fewest` of them, some `changed`.
/// They take the place of the slots of a classic house.
pub(crate) fn open_houses(
    board: &Board,
    changed: CellSet,
    fewest: usize,
) -> impl Iterator<Item = (House, ArrayVec<Cell, 9>)> {
    board.tables().present.iter().filter_map(move |house| {
        let (cells, open) = (board.cells_of(house), board.cells_of(house) & board.empty_cells());
        (cells.intersects(changed) && open.len() >= fewest).then(|| (house, open.iter().collect()))
    })
}

/// Visits each choice of `N` sets, of two or more elements each, whose union has `N` elements.
/// The choices come in ascending order of their bit mask, each with its union.
#[inline(always)]
pub(crate) fn each_locked<const N: usize, Choice: NineSet, Union: NineSet, B>(
    sets: &[Union; 9],
    mut visit: impl FnMut(Choice, Union) -> ControlFlow<B>,
) -> ControlFlow<B> {
    const { assert!(2 <= N && N <= 4) };
    let fits = |union: u16| union.count_ones() as usize <= N;
    let mut small = 0_u16;
    for (index, set) in sets.iter().enumerate() {
        let size = set.to_mask().count_ones() as usize;
        small |= u16::from((2..=N).contains(&size)) << index;
    }
    if (small.count_ones() as usize) < N {
        return ControlFlow::Continue(());
    }
    // Each level picks a set below the last one picked, which is what makes the masks ascend.
    let extend = |chosen: u16, union: u16| {
        let below = small & (chosen & chosen.wrapping_neg()).wrapping_sub(1);
        let picks = SlotSet::from_bits(below).iter();
        picks.map(move |pick| (chosen | 1 << pick.index(), union | sets[pick].to_mask()))
    };
    let mut report = |chosen: u16, union: u16| match union.count_ones() as usize == N {
        true => visit(Choice::from_mask(chosen), Union::from_mask(union)),
        false => ControlFlow::Continue(()),
    };
    for (chosen, union) in extend(0, 0) {
        for (chosen, union) in extend(chosen, union) {
            if N == 2 {
                report(chosen, union)?;
            } else if fits(union) {
                for (chosen, union) in extend(chosen, union) {
                    if N == 3 {
                        report(chosen, union)?;
                    } else if fits(union) {
                        for (chosen, union) in extend(chosen, union) {
                            report(chosen, union)?;
                        }
                    }
                }
            }
        }
    }
    ControlFlow::Continue(())
}

/// Lines in which `digit` fits only in as many crossing lines.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BasicFish {
    pub base: HouseSet,
    pub cover: HouseSet,
    pub digit: Digit,
}

impl BasicFish {
    /// The cells that lose the digit.
    #[inline]
    pub fn targets(self, board: &Board) -> CellSet {
        (board.places(self.digit) & self.cover.cells()) - self.base.cells()
    }
}

/// Visits the fish of `N` lines that remove something, for those of `digits` that are missing from
/// at least `fewest_open` rows: bases of columns before bases of rows, then by base and digit.
#[inline(always)]
pub(crate) fn basic_fish<const N: usize, B>(
    board: &Board,
    digits: DigitSet,
    fewest_open: usize,
    mut visit: impl FnMut(BasicFish) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for kind in [HouseKind::Column, HouseKind::Row] {
        // A digit has at most as many fish as there are ways to choose four lines of nine.
        let mut found = ArrayVec::<BasicFish, { 126 * Digit::COUNT }>::new();
        for digit in digits {
            let lines: [SlotSet; 9] = array::from_fn(|n| board.slots(House::new(kind, n), digit));
            if lines.iter().filter(|slots| !slots.is_empty()).count() < fewest_open {
                continue;
            }
            each_locked::<N, SlotSet, _, B>(&lines, |base, cover| {
                let (base, cover) = (kind.houses_at(base), kind.transposed().houses_at(cover));
                let fish = BasicFish { base, cover, digit };
                if !fish.targets(board).is_empty() {
                    found.push(fish);
                }
                ControlFlow::Continue(())
            })?;
        }
        found.compact_sort_by_key(|fish| (fish.base, fish.digit));
        found.iter().copied().try_for_each(&mut visit)?;
    }
    ControlFlow::Continue(())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn found<const N: usize>(sets: [u16; 9]) -> Vec<u16> {
        let mut choices = Vec::new();
        let _ = each_locked::<N, SlotSet, _, ()>(&sets.map(DigitSet::from_bits), |choice, _| {
            choices.push(choice.bits());
            ControlFlow::Continue(())
        });
        choices
    }

    fn by_definition(size: u32, sets: [u16; 9]) -> Vec<u16> {
        let is_locked = |&choice: &u16| {
            let mut chosen = SlotSet::from_bits(choice).iter().map(|slot| sets[slot]);
            let union = chosen.clone().fold(0, |union, set| union | set);
            let balanced = choice.count_ones() == size && union.count_ones() == size;
            balanced && chosen.all(|set| set.count_ones() >= 2)
        };
        (0..512).filter(is_locked).collect()
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn finds_every_locked_choice_in_order(sets in prop::array::uniform9(0_u16..32)) {
            prop_assert_eq!(found::<2>(sets), by_definition(2, sets));
            prop_assert_eq!(found::<3>(sets), by_definition(3, sets));
            prop_assert_eq!(found::<4>(sets), by_definition(4, sets));
        }
    }
}
