//! The basic patterns that a chain of level 1 or more tries when its links run out.
//!
//! These are Sudoku Explainer's locked candidates, hidden pair, naked pair and X-Wing, in its
//! order. They run hundreds of times a step, so they start from the few groups that could matter
//! and not from every house.

use std::cmp::Ordering;

use super::Context;
use super::ranking::{Argument, Basic, Rank, Ranking, Support};
use crate::analysis::implication::{Graph, Group, GroupSet, Id, IdSet, Side, State};
use crate::board::{Board, Digit, House, HouseKind, SlotSet};
use crate::cpu::accelerated;
use crate::step::Truth;

/// Ranks the steps of the first rule that has one that relies on a candidate lost since `source`.
pub(super) fn search<const W: usize>(
    context: &Context<W>,
    source: &State<W>,
    state: &State<W>,
    ranking: &mut Ranking<W>,
) {
    accelerated!({
        let (graph, board) = (context.graph, context.search.board);
        let (lost, shrunk) = (source.live - state.live, state.shrunk_since(source));
        let mut scan = Scan { graph, board, state, lost, ranking };
        scan.locked_candidates(shrunk);
        let has_step = !scan.ranking.steps().is_empty();
        let pairs = if has_step { GroupSet::EMPTY } else { state.pairs() & shrunk };
        scan.hidden_pairs(pairs & Group::HOUSES);
        if scan.ranking.steps().is_empty() {
            scan.naked_pairs(pairs & Group::CELLS);
        }
        if scan.ranking.steps().is_empty() {
            scan.x_wings((pairs & Group::HOUSES) - Group::BOXES);
        }
        ranking.finish(
            |_, _| Ordering::Equal,
            |argument| match argument {
                Argument::Basic(basic) => {
                    Support { relies_on: basic.relies_on(graph), identity: 0 }
                }
                _ => Support::default(),
            },
        );
    });
}

impl Basic {
    #[inline]
    fn relies_on<const W: usize>(self, graph: &Graph<W>) -> IdSet<W> {
        match self {
            Self::Locked { base, cover } => graph.members(base) - graph.members(cover),
            Self::Twins([a, b]) => graph.members(a) | graph.members(b),
        }
    }
}

struct Scan<'a, const W: usize> {
    graph: &'a Graph<W>,
    /// Nothing is placed within a chain, so its counts of empty cells still hold.
    board: &'a Board,
    state: &'a State<W>,
    lost: IdSet<W>,
    ranking: &'a mut Ranking<W>,
}

/// Whether two or more slots all lie in one of three masks.
#[inline]
fn is_confined(slots: SlotSet, [a, b, c]: [u16; 3]) -> bool {
    let within = |mask| slots.is_subset(SlotSet::from_bits(mask));
    slots.has_several() & (within(a) | within(b) | within(c))
}

impl<const W: usize> Scan<'_, W> {
    #[inline(always)]
    fn locked_candidates(&mut self, shrunk: GroupSet) {
        let in_a_third = self
            .state
            .groups_where(Group::HOUSES, |slots| is_confined(slots, [0o007, 0o070, 0o700]));
        let in_a_column = self
            .state
            .groups_where(Group::BOXES, |slots| is_confined(slots, [0o111, 0o222, 0o444]));
        let scans = [
            (in_a_column, Side::Column),
            (in_a_third & Group::BOXES, Side::Row),
            (in_a_third - Group::BOXES, Side::Box),
        ];
        for (turn, (bases, side)) in scans.into_iter().enumerate() {
            for base in bases & shrunk {
                let Some(first) = self.graph.live_members(self.state, base).next() else {
                    continue;
                };
                let cover = self.graph.group(first, side);
                let (basic, targets) = (Basic::Locked { base, cover }, self.graph.members(cover));
                if let Truth::House(house, _) = base.truth()
                    && self.lost.intersects(basic.relies_on(self.graph))
                {
                    let order =
                        (turn * House::CLASSIC + house.index()) * Group::COUNT + cover.index();
                    self.offer(order, targets - self.graph.members(base), basic);
                }
            }
        }
    }

    #[inline(always)]
    fn hidden_pairs(&mut self, pairs: GroupSet) {
        for group in pairs {
            let Truth::House(house, digit) = group.truth() else { continue };
            for other in Digit::all() {
                let twin = Group::of_house(house, other);
                if self.are_twins(group, twin) && self.board.missing(house).len() > 4 {
                    let order = house.index() << 9 | 1 << digit.index() | 1 << other.index();
                    self.offer_twins(order, [group, twin], Side::Cell);
                }
            }
        }
    }

    #[inline(always)]
    fn naked_pairs(&mut self, pairs: GroupSet) {
        for group in pairs {
            let Truth::Cell(cell) = group.truth() else { continue };
            for (n, side) in [Side::Box, Side::Row, Side::Column].into_iter().enumerate() {
                let house = cell.houses()[n];
                for (slot, &other) in house.members().iter().enumerate() {
                    let twin = Group::of_cell(other);
                    if self.are_twins(group, twin) && self.board.missing(house).len() >= 4 {
                        let order = house.index() << 9 | 1 << cell.slots()[n].index() | 1 << slot;
                        self.offer_twins(order, [group, twin], side);
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn x_wings(&mut self, pairs: GroupSet) {
        for group in pairs {
            let Truth::House(line, digit) = group.truth() else { continue };
            let kind = line.kind();
            for other in (0..9).map(|ordinal| House::new(kind, ordinal)) {
                let twin = Group::of_house(other, digit);
                let lacks_digit = |&house: &House| self.board.missing(house).contains(digit);
                if self.are_twins(group, twin)
                    && kind.houses().iter().filter(lacks_digit).count() >= 4
                {
                    let lines = (kind as usize) << 9 | 1 << line.ordinal() | 1 << other.ordinal();
                    let side = if kind == HouseKind::Row { Side::Column } else { Side::Row };
                    self.offer_twins(lines << 4 | digit.index(), [group, twin], side);
                }
            }
        }
    }

    #[inline]
    fn are_twins(&self, a: Group, b: Group) -> bool {
        (a != b) & (self.state.slots(a) == self.state.slots(b))
    }

    /// The twins use up the two groups, on `side`, that their candidates lie in.
    #[inline]
    fn offer_twins(&mut self, order: usize, twins: [Group; 2], side: Side) {
        let basic = Basic::Twins([twins[0].min(twins[1]), twins[0].max(twins[1])]);
        let cover = |id: Id| self.graph.members(self.graph.group(id, side));
        let covered = self.graph.live_members(self.state, twins[0]).map(cover);
        let covered = covered.fold(IdSet::EMPTY, |all, members| all | members);
        self.offer(order, covered - basic.relies_on(self.graph), basic);
    }

    /// A basic pattern adds nothing to the complexity of the chain that uses it.
    #[inline]
    fn offer(&mut self, order: usize, targets: IdSet<W>, basic: Basic) {
        let removals = targets & self.state.live;
        if !removals.is_empty() {
            self.ranking.offer(Rank::new(0, 0, order), removals, Argument::Basic(basic));
        }
    }
}
