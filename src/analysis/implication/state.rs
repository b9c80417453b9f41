//! The candidates that are left, as one set and group by group.

use super::memberships::{Memberships, SideSlots};
use super::{Group, GroupSet, IdSet};
use crate::board::{Board, Cell, Digit, House, SlotSet};
use crate::cpu;

/// Which of the numbered candidates are left.
#[derive(Clone, Copy)]
pub(crate) struct State<const W: usize> {
    pub live: IdSet<W>,
    /// The same, group by group. A cell's slots are its digits.
    slots: [SlotSet; Group::TABLE],
}

impl<const W: usize> Default for State<W> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const W: usize> State<W> {
    pub(super) const EMPTY: Self =
        Self { live: IdSet::EMPTY, slots: [SlotSet::EMPTY; Group::TABLE] };

    /// The state whose groups are those of `board`.
    #[inline(always)]
    pub(super) fn of(board: &Board, live: IdSet<W>) -> Self {
        let mut state = Self { live, ..Self::default() };
        let (cells, houses) = state.slots.split_at_mut(Cell::COUNT);
        for (slots, marks) in cells.iter_mut().zip(board.marks()) {
            *slots = SlotSet::from_bits(marks.bits());
        }
        for (slots, house) in houses.chunks_exact_mut(Digit::COUNT).zip(House::all()) {
            slots.copy_from_slice(&board.slots_by_digit(house));
        }
        state
    }

    /// The same as an assignment, but for the padding.
    #[inline]
    pub(super) fn copy_from(&mut self, source: &Self) {
        const USED: usize = Group::COUNT.next_multiple_of(16);
        self.live = source.live;
        self.slots[..USED].copy_from_slice(&source.slots[..USED]);
    }

    #[inline]
    pub fn slots(&self, group: Group) -> SlotSet {
        self.slots[group.in_table()]
    }

    /// The slots that are taken in each group of a candidate.
    #[inline]
    pub(super) fn around(
        &self,
        Memberships { groups: [a, b, c, d], .. }: &Memberships,
    ) -> SideSlots {
        SideSlots::new([self.slots(*a), self.slots(*b), self.slots(*c), self.slots(*d)])
    }

    #[inline]
    pub(super) fn insert(&mut self, memberships: &Memberships) {
        for side in 0..4 {
            self.slots[memberships.groups[side].in_table()] |= !memberships.others[side];
        }
    }

    /// Takes a candidate from its groups, and returns the slots that its groups have left.
    #[inline]
    pub(super) fn remove(&mut self, memberships: &Memberships) -> SideSlots {
        let mut remove = |side: usize| {
            let slots = &mut self.slots[memberships.groups[side].in_table()];
            *slots &= memberships.others[side];
            *slots
        };
        SideSlots::new([remove(0), remove(1), remove(2), remove(3)])
    }

    /// Empties the groups of a true candidate, which can force nothing more.
    #[inline]
    pub(super) fn settle(&mut self, memberships: &Memberships) {
        for group in memberships.groups {
            self.clear(group);
        }
    }

    #[inline]
    pub(super) fn clear(&mut self, group: Group) {
        self.slots[group.in_table()] = SlotSet::EMPTY;
    }

    /// Empties the groups of cells, so that no link lies within one.
    #[inline]
    pub(super) fn clear_cells(&mut self) {
        self.slots[..Cell::COUNT].fill(SlotSet::EMPTY);
    }

    /// Those groups `among` whose slots pass `test`. It should have no branch, and `among` should be
    /// a constant, so that the rest of the table is passed over.
    #[inline(always)]
    pub fn groups_where(&self, among: GroupSet, test: impl Fn(SlotSet) -> bool + Copy) -> GroupSet {
        let (runs, _) = self.slots.as_chunks::<16>();
        scan(
            among,
            #[inline(always)]
            |run| cpu::passing(&runs[run], test),
        )
    }

    /// The groups that have lost a candidate since `earlier`.
    #[inline(always)]
    pub fn shrunk_since(&self, earlier: &Self) -> GroupSet {
        let (now, before) = (self.slots.as_chunks::<16>().0, earlier.slots.as_chunks::<16>().0);
        scan(
            Group::ALL,
            #[inline(always)]
            |run| {
                let mut lost = before[run];
                lost.iter_mut().zip(now[run]).for_each(|(slots, left)| *slots -= left);
                cpu::passing(&lost, |slots| !slots.is_empty())
            },
        )
    }

    /// The groups with exactly two candidates: the strong links.
    #[inline(always)]
    pub fn pairs(&self) -> GroupSet {
        self.groups_where(Group::ALL, SlotSet::is_pair)
    }
}

/// The groups `among` that pass, given which of each run of 16 do.
#[inline(always)]
fn scan(among: GroupSet, passing: impl Fn(usize) -> u16) -> GroupSet {
    let mut words = among.words();
    for (place, word) in words.iter_mut().enumerate() {
        let mut passed = 0;
        for run in 0..4 {
            if (*word >> (16 * run)) as u16 != 0 {
                passed |= u64::from(passing(4 * place + run)) << (16 * run);
            }
        }
        *word &= passed;
    }
    GroupSet::from_words(words)
}
