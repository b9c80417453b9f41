//! The numbering of a board's candidates, and the groups that tie them together.

use super::memberships::{Memberships, SideSlots};
use super::{Assertion, Edge, Group, Id, IdSet, Side, State};
use crate::analysis::wide_set::Numbered;
use crate::board::{Board, Candidate, CandidateSet, Digit, Slot};

/// A numbering of candidates, and everything about them that stays true as some are removed.
pub(crate) struct Graph<const W: usize> {
    /// Changes with the numbering, so that what was computed under another is known as stale.
    edition: u64,
    numbered: CandidateSet,
    candidates: Vec<Candidate>,
    memberships: [Memberships; Id::TABLE],
    neighbourhoods: Vec<Neighbourhood<W>>,
    by_slot: [[Id; SLOTS]; Group::TABLE],
    members: [IdSet<W>; Group::TABLE],
    by_digit: [IdSet<W>; Digit::COUNT],
}

/// The slots of a group, rounded up like the other tables.
const SLOTS: usize = Slot::COUNT.next_power_of_two();

impl<const W: usize> Default for Graph<W> {
    fn default() -> Self {
        Self {
            edition: 0,
            numbered: CandidateSet::EMPTY,
            candidates: Vec::new(),
            memberships: [Memberships::default(); Id::TABLE],
            neighbourhoods: Vec::new(),
            by_slot: [[Id::default(); SLOTS]; Group::TABLE],
            members: [IdSet::EMPTY; Group::TABLE],
            by_digit: [IdSet::EMPTY; Digit::COUNT],
        }
    }
}

/// A candidate and its rivals.
struct Neighbourhood<const W: usize> {
    itself: IdSet<W>,
    rivals: IdSet<W>,
    rival_slots: SideSlots,
}

impl<const W: usize> Graph<W> {
    /// The state of `board`. The numbering is kept while it still fits well.
    #[inline(always)]
    pub fn state_of(&mut self, board: &Board) -> State<W> {
        let live = board.live();
        if !(*live - self.numbered).is_empty()
            || 4 * live.len() < 3 * self.len()
            || self.edition == 0
        {
            self.renumber(board);
        }
        let mut state = State::of(board, self.all());
        for digit in Digit::all() {
            for cell in self.numbered[digit] - live[digit] {
                state.live.remove(self.id(Candidate::new(cell, digit)));
            }
        }
        state
    }

    /// The state in which just `live` are left.
    pub fn state_with(&self, live: IdSet<W>) -> State<W> {
        let mut state = State::default();
        live.iter().for_each(|id| state.insert(self.memberships(id)));
        state.live = live;
        state
    }

    #[inline(always)]
    fn renumber(&mut self, board: &Board) {
        self.edition += 1;
        self.numbered = *board.live();
        self.candidates.clear();
        for cell in board.empty_cells() {
            for digit in board.candidates(cell) {
                self.candidates.push(Candidate::new(cell, digit));
            }
        }
        self.neighbourhoods.clear();
        self.members[..Group::COUNT].fill(IdSet::EMPTY);
        self.by_digit = [IdSet::EMPTY; Digit::COUNT];
        for (index, &candidate) in self.candidates.iter().enumerate() {
            let (id, memberships) = (Id::from_index(index), Memberships::of(candidate));
            let itself = IdSet::of(id);
            for (side, group) in memberships.groups.into_iter().enumerate() {
                self.by_slot[group.in_table()][memberships.slot(side).index() % SLOTS] = id;
                self.members[group.in_table()] |= itself;
            }
            self.by_digit[candidate.digit] |= itself;
            self.memberships[id.in_table()] = memberships;
            let rival_slots = memberships.of_rivals();
            self.neighbourhoods.push(Neighbourhood { itself, rivals: IdSet::EMPTY, rival_slots });
        }
        for (neighbourhood, memberships) in self.neighbourhoods.iter_mut().zip(&self.memberships) {
            let members = |side: usize| self.members[memberships.groups[side].in_table()];
            let all = members(0) | members(1) | members(2) | members(3);
            neighbourhood.rivals = all - neighbourhood.itself;
        }
    }

    #[inline]
    pub fn edition(&self) -> u64 {
        self.edition
    }

    /// How many candidates have a number.
    #[inline]
    pub fn len(&self) -> usize {
        self.candidates.len()
    }

    #[inline]
    fn all(&self) -> IdSet<W> {
        let low_bits = |count: usize| if count >= 64 { u64::MAX } else { (1 << count) - 1 };
        IdSet::from_words(std::array::from_fn(|word| {
            low_bits(self.len().saturating_sub(64 * word))
        }))
    }

    #[inline]
    pub fn candidate(&self, id: Id) -> Candidate {
        self.candidates[id.index()]
    }

    #[inline]
    pub fn candidates(&self, ids: IdSet<W>) -> CandidateSet {
        ids.iter().map(|id| self.candidate(id)).collect()
    }

    #[inline]
    fn id(&self, Candidate { cell, digit }: Candidate) -> Id {
        self.member_at(Group::of_cell(cell), Slot::from_index(digit.index()))
    }

    #[inline]
    pub(super) fn memberships(&self, id: Id) -> &Memberships {
        &self.memberships[id.in_table()]
    }

    /// The set of `id` alone: quicker to look up than to build.
    #[inline]
    pub fn only(&self, id: Id) -> IdSet<W> {
        self.neighbourhoods[id.index()].itself
    }

    /// The candidates of `digit`, live or not.
    #[inline]
    pub fn of_digit(&self, digit: Digit) -> IdSet<W> {
        self.by_digit[digit]
    }

    #[inline]
    pub fn group(&self, id: Id, side: Side) -> Group {
        self.memberships(id).groups[side as usize]
    }

    /// The candidate in a slot of a group. The slot must have had one when they were numbered.
    #[inline]
    pub fn member_at(&self, group: Group, slot: Slot) -> Id {
        self.by_slot[group.in_table()][slot.index() % SLOTS]
    }

    /// The live members of a group, in order.
    #[inline]
    pub fn live_members(&self, state: &State<W>, group: Group) -> impl Iterator<Item = Id> + Clone {
        state.slots(group).iter().map(move |slot| self.member_at(group, slot))
    }

    /// The same, less `member`.
    #[inline]
    pub fn live_members_but(
        &self,
        state: &State<W>,
        group: Group,
        member: Id,
    ) -> impl Iterator<Item = Id> {
        let others = state.slots(group) & self.memberships(member).others[group.side() as usize];
        others.iter().map(move |slot| self.member_at(group, slot))
    }

    /// The members of a group, live or not.
    #[inline]
    pub fn members(&self, group: Group) -> IdSet<W> {
        self.members[group.in_table()]
    }

    /// The candidates of the cell of `id`, itself among them.
    #[inline]
    pub fn cell_mates(&self, id: Id) -> IdSet<W> {
        self.members(self.group(id, Side::Cell))
    }

    /// The candidates that `id` turns off, live or not.
    #[inline]
    pub fn rivals(&self, id: Id) -> IdSet<W> {
        self.neighbourhoods[id.index()].rivals
    }

    /// Those of them that are in `state`, in the order in which they are turned off.
    #[inline(always)]
    pub fn rivals_in(&self, state: &State<W>, id: Id) -> impl Iterator<Item = Edge> + use<'_, W> {
        let memberships = self.memberships(id);
        let slots = state.around(memberships) & self.neighbourhoods[id.index()].rival_slots;
        slots.map(move |(side, slot)| Edge {
            side,
            node: Assertion::off(self.member_at(memberships.groups[side as usize], slot)),
        })
    }

    /// The first group that two rivals share.
    #[inline]
    pub fn side_between(&self, a: Id, b: Id) -> Side {
        let is_shared = |&side: &Side| self.group(a, side) == self.group(b, side);
        Side::ALL.into_iter().find(is_shared).unwrap_or(Side::Column)
    }

    /// What concluding `node` removes: its candidate, or if it is on the others of its cell.
    #[inline]
    pub fn removals(&self, state: &State<W>, node: Assertion) -> IdSet<W> {
        let itself = self.only(node.id);
        if node.is_on { (self.cell_mates(node.id) & state.live) - itself } else { itself }
    }
}
