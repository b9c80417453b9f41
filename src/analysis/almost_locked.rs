//! The index of almost locked sets.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::Derived;
use super::subset::digits_by_slot;
use crate::board::{
    Board, CandidateSet, CellSet, Digit, DigitSet, House, HouseKind, HouseSet, Slot, SlotSet,
};
use crate::cpu::accelerated;

/// The number of ways to choose slots of a house.
pub(crate) const CHOICES: usize = 1 << Slot::COUNT;

/// For each choice of a house's slots, the cells that see them all; none for no slot.
type Seen = [CellSet; CHOICES];

/// That of each house. It is made on first use, since it would add 200 kB to every program.
static SEEN: LazyLock<Vec<Seen>> = LazyLock::new(|| {
    let seen_in = |house: House| {
        let mut seen = [CellSet::EMPTY; CHOICES];
        for (slots, first) in parts(SlotSet::ALL) {
            let rest = usize::from(slots.rest().bits());
            let by_rest = if rest == 0 { CellSet::ALL } else { seen[rest] };
            seen[usize::from(slots.bits())] = house.cell(first).peers() & by_rest;
        }
        seen
    };
    House::all().map(seen_in).collect()
});

/// Cells of one house with one digit more than there are cells. If a digit is missing from them,
/// they hold each of the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Als {
    pub cells: CellSet,
    pub digits: DigitSet,
    /// For each of the digits, the cells that see all of its places in the set.
    seen: CandidateSet,
}

impl Als {
    #[inline(always)]
    fn new(board: &Board, house: House, slots: SlotSet, digits: DigitSet) -> Self {
        let (by_slots, mut seen) = (&SEEN[house.index()], CandidateSet::EMPTY);
        for digit in Digit::all() {
            seen[digit] = by_slots[usize::from((slots & board.slots(house, digit)).bits())];
        }
        Self { cells: house.cells_at(slots), digits, seen }
    }

    /// The cells where `digit` would take that digit from the set.
    #[inline]
    pub fn rivals(&self, board: &Board, digit: Digit) -> CellSet {
        self.seen[digit] & board.places(digit)
    }

    /// The [`rivals`](Self::rivals) of every digit.
    #[inline]
    pub fn all_rivals(&self, board: &Board) -> CandidateSet {
        self.seen & *board.live()
    }

    /// The digits that have rivals. Only through those can the set take part in a pattern.
    #[inline]
    pub fn exposed(&self, board: &Board) -> DigitSet {
        let bit = |digit: Digit| u16::from(!self.rivals(board, digit).is_empty()) << digit.index();
        DigitSet::from_bits(Digit::all().map(bit).sum())
    }
}

/// Every almost locked set of a board, once. A set that contains a locked set is left out, since
/// the rest of it is almost locked too and does the same work.
#[derive(Default)]
pub(crate) struct AlsIndex {
    by_house: [Vec<Als>; House::CLASSIC],
    indexed: CandidateSet,
}

impl AlsIndex {
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = &Als> + Clone {
        self.by_house.iter().flatten()
    }
}

impl Derived for AlsIndex {
    fn rebuild(&mut self, board: &Board) {
        let changed = (self.indexed ^ *board.live()).cells();
        self.indexed = *board.live();
        accelerated!({
            for house in HouseSet::meeting(changed) {
                index_house(board, house, &mut self.by_house[house]);
            }
        });
    }
}

/// Replaces `sets` by those of `house`. One that lies in a box and a line is left to the box.
#[inline(always)]
fn index_house(board: &Board, house: House, sets: &mut Vec<Als>) {
    sets.clear();
    let marks = digits_by_slot(board, house);
    let mut unions = [DigitSet::EMPTY; CHOICES];
    let mut locked = ArrayVec::<SlotSet, CHOICES>::new();
    // Whether a choice is nearly locked is hard to predict, so each is listed, and then kept or not.
    let (mut tight, mut count, open) = ([SlotSet::EMPTY; CHOICES], 0, open_slots(&marks));
    for (choice, first) in parts(open) {
        let digits = unions[usize::from(choice.rest().bits()) % CHOICES] | marks[first];
        unions[usize::from(choice.bits()) % CHOICES] = digits;
        tight[count % CHOICES] = choice;
        count += usize::from((digits.len() <= choice.len() + 1) & (choice != open));
    }
    for &choice in &tight[..count] {
        if locked.iter().any(|part| part.is_subset(choice)) {
            continue;
        }
        let digits = unions[usize::from(choice.bits())];
        let is_in_box = choice.bits() >> (choice.bits().trailing_zeros() / 3 * 3) < 1 << 3;
        if digits.len() <= choice.len() {
            locked.push(choice);
        } else if house.kind() == HouseKind::Box || !is_in_box {
            sets.push(Als::new(board, house, choice, digits));
        }
    }
}

/// The slots that have a candidate.
#[inline]
fn open_slots(marks: &[DigitSet; Slot::COUNT]) -> SlotSet {
    let bits = marks.iter().enumerate().map(|(slot, digits)| u16::from(!digits.is_empty()) << slot);
    SlotSet::from_bits(bits.sum())
}

/// The choices of some or all of `slots`, each with its first slot and after its subsets.
#[inline]
pub(crate) fn parts(slots: SlotSet) -> impl Iterator<Item = (SlotSet, Slot)> {
    let mut part = SlotSet::EMPTY;
    std::iter::from_fn(move || {
        part = SlotSet::from_bits(part.bits().wrapping_sub(slots.bits()) & slots.bits());
        Some((part, part.first()?))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{hard_positions, puzzle};

    fn by_definition(board: &Board) -> Vec<CellSet> {
        let mut sets = Vec::new();
        for house in House::all() {
            let choices = (1..512).map(|slots| house.cells_at(SlotSet::from_bits(slots)));
            let choices: Vec<_> = choices.filter(|c| c.is_subset(board.empty_cells())).collect();
            let spare = |cells: CellSet| board.candidates_in(cells).len() - cells.len();
            let has_locked_part =
                |cells| choices.iter().any(|&c| c.is_subset(cells) && spare(c) == 0);
            sets.extend(choices.iter().filter(|&&c| spare(c) == 1 && !has_locked_part(c)));
        }
        sets.sort();
        sets.dedup();
        sets
    }

    #[test]
    fn an_updated_index_has_each_set_once() {
        let mut index = AlsIndex::default();
        for position in (0..12).flat_map(|seed| hard_positions(&puzzle(seed))) {
            let board = position.board();
            index.rebuild(&board);
            let mut found: Vec<CellSet> = index.iter().map(|set| set.cells).collect();
            found.sort();
            assert_eq!(found, by_definition(&board));
            for set in index.iter() {
                assert_eq!(set.digits, board.candidates_in(set.cells));
                for digit in set.digits {
                    let seen = (set.cells & board.places(digit)).seen_by_all();
                    assert_eq!(set.rivals(&board, digit), seen & board.places(digit));
                }
            }
        }
    }
}
