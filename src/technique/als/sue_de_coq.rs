//! Sue de Coq: cells of a box and a line that use up their digits between them.
//!
//! Say that r1c1 and r1c2 have 1, 2, 3 and 4, that r1c7 is 1 or 2, and that r3c3 is 3 or 4. Among the
//! four cells, 1 and 2 lie in row 1 alone, and 3 and 4 in box 1 alone. No digit can repeat, so all
//! are used: the rest of the row loses 1 and 2, and the rest of the box 3 and 4.

use super::smallest::Smallest;
use crate::analysis::almost_locked::{CHOICES, parts};
use crate::analysis::subset::digits_by_slot;
use crate::board::SlotSet;
use crate::cpu::accelerated;
use crate::proof::Proof;
use crate::technique::prelude::*;

pub(crate) static SUE_DE_COQ: Technique = Technique {
    id: "sue-de-coq",
    family: Family::Als,
    rating: Rating::from_tenths(65),
    example: ":0000:x:9.+73.6+2..34.1.+7+6.+9+6...+95+3.7+5..8..+73.2.4+97+3+56.+7..5.1+9..8..\
              +61+94+7+5+4..+7+3+8+12+6+176.+5.8+93:812 418 818 119 449 465:::",
};

pub(crate) fn find(search: &Search, sink: &mut Sink) -> Flow {
    let (board, changed) = (search.board, search.changed_houses());
    let (mut best, mut sides) = (Smallest::new(sink), search.scratch::<[Side; 2]>());
    accelerated!({
        let [line, block] = &mut *sides;
        for house in HouseKind::Box.houses() {
            block.start(board, house);
            for house in HouseSet::meeting(house.cells()) - HouseKind::Box.houses() {
                if changed.contains(house) || changed.contains(block.house) {
                    line.start(board, house);
                    search_crossing(board, line, block, &mut best);
                }
            }
        }
    });
    best.bid();
    CONTINUE
}

#[inline(always)]
fn search_crossing(
    board: &Board,
    line: &mut Side,
    block: &mut Side,
    best: &mut Smallest<SueDeCoq>,
) {
    let crossing = line.house.cells() & block.house.cells() & board.empty_cells();
    let pairs = crossing.iter().map(|spare| crossing.without(spare));
    for cells in pairs.chain([crossing]).filter(|cells| cells.has_several()) {
        let core = Part { cells, digits: board.candidates_in(cells) };
        let surplus = core.digits.len().saturating_sub(cells.len());
        if surplus < 2 || !line.gather_wings(core) || !block.gather_wings(core) {
            continue;
        }
        for a in line.wings() {
            for b in block.wings() {
                let are_apart = !(a.digits & b.digits).intersects(core.digits);
                if (usize::from(a.relief + b.relief) == surplus) & are_apart {
                    let wings = [line.part(a), block.part(b)];
                    SueDeCoq { houses: [line.house, block.house], core, wings }.add(board, best);
                }
            }
        }
    }
}

/// Some cells, and the digits that they have between them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Part {
    cells: CellSet,
    digits: DigitSet,
}

/// Cells of a house outside the core.
#[derive(Clone, Copy, Default)]
struct Wing {
    slots: SlotSet,
    digits: DigitSet,
    /// The least number of the core's digits that they take.
    relief: u8,
}

/// The search for wings in one of the two houses.
struct Side {
    house: House,
    marks: [DigitSet; 9],
    /// The digits of each choice of slots.
    unions: [DigitSet; CHOICES],
    /// Whether a choice is a wing is hard to predict, so each is written, and then counted or not.
    wings: [Wing; CHOICES],
    count: usize,
}

impl Default for Side {
    fn default() -> Self {
        let (marks, unions) = ([DigitSet::EMPTY; 9], [DigitSet::EMPTY; CHOICES]);
        Self {
            house: House::from_index(0),
            marks,
            unions,
            wings: [Wing::default(); CHOICES],
            count: 0,
        }
    }
}

impl Side {
    #[inline]
    fn start(&mut self, board: &Board, house: House) {
        (self.house, self.marks) = (house, digits_by_slot(board, house));
    }

    /// Finds the wings that take some of the core's digits and leave two for the other wing, and
    /// says whether there are any. The whole rest of the house would leave the other nothing.
    #[inline(always)]
    fn gather_wings(&mut self, core: Part) -> bool {
        let members = self.house.members();
        let (mut free, mut fitting) = (SlotSet::EMPTY, SlotSet::EMPTY);
        for slot in SlotSet::ALL {
            let only_if = |holds: bool| SlotSet::from_bits(u16::from(holds) << slot.index());
            free |= only_if(!self.marks[slot].is_empty() & !core.cells.contains(members[slot]));
            fitting |= only_if((core.digits - self.marks[slot]).has_several());
        }
        let mut count = 0;
        for (slots, first) in parts(free & fitting) {
            let digits =
                self.unions[usize::from(slots.rest().bits()) % CHOICES] | self.marks[first];
            self.unions[usize::from(slots.bits()) % CHOICES] = digits;
            let relief = slots.len().saturating_sub((digits - core.digits).len()) as u8;
            self.wings[count % CHOICES] = Wing { slots, digits, relief };
            let leaves_two = (core.digits - digits).has_several();
            count += usize::from((relief > 0) & leaves_two & (slots != free));
        }
        self.count = count;
        count > 0
    }

    fn wings(&self) -> &[Wing] {
        &self.wings[..self.count]
    }

    fn part(&self, wing: &Wing) -> Part {
        Part { cells: self.house.cells_at(wing.slots), digits: wing.digits }
    }
}

/// A core where two houses cross, and a wing in each: first the line, then the box.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct SueDeCoq {
    houses: [House; 2],
    core: Part,
    wings: [Part; 2],
}

impl SueDeCoq {
    /// Adds the pattern to `best`, unless both wings use the crossing's third cell.
    fn add(self, board: &Board, best: &mut Smallest<Self>) {
        if !self.wings[0].cells.intersects(self.wings[1].cells) {
            let targets = self.targets(board, 0) | self.targets(board, 1);
            best.add_sized(&SUE_DE_COQ, self.cells().len(), targets, self);
        }
    }

    /// The digits that the pattern must put in the house of this side.
    fn confined(&self, side: usize) -> DigitSet {
        self.wings[side].digits | (self.core.digits - self.wings[1 - side].digits)
    }

    fn targets(&self, board: &Board, side: usize) -> CandidateSet {
        let rest = self.houses[side].cells() - self.core.cells - self.wings[side].cells;
        board.select(rest, self.confined(side))
    }

    fn cells(&self) -> CellSet {
        self.core.cells | self.wings[0].cells | self.wings[1].cells
    }

    /// The sides that lose some of `effect`, each with what it loses.
    fn losses(
        &self,
        board: &Board,
        effect: &Effect,
    ) -> impl Iterator<Item = (usize, CandidateSet)> {
        let in_line = effect.eliminations() & self.targets(board, 0);
        let losses = [in_line, effect.eliminations() - in_line].into_iter().enumerate();
        losses.filter(|(_, targets)| !targets.is_empty())
    }

    /// A lemma for each house that loses something, since a digit of the core alone is counted
    /// in that house.
    fn proof(&self, board: &Board, effect: &Effect) -> Proof {
        let lemmas = self.losses(board, effect).flat_map(|(side, targets)| {
            let near = Truth::houses([self.houses[side]], self.confined(side));
            let far = Truth::houses([self.houses[1 - side]], self.wings[1 - side].digits);
            prove::by_count(&targets.into(), Truth::cells(self.cells()), near.chain(far)).lemmas
        });
        Proof { lemmas: lemmas.collect() }
    }

    fn highlights(&self, board: &Board) -> Highlights {
        let Self { houses, core, wings } = *self;
        let mut highlights = Highlights::new()
            .cells(Role::Primary, core.cells)
            .candidates(
                Role::Primary,
                board.select(core.cells, !(wings[0].digits | wings[1].digits)),
            )
            .label(Role::Primary, message!("chains-key-crossing"));
        for (side, role) in [Role::Secondary, Role::Tertiary].into_iter().enumerate() {
            let (house, Part { cells, digits }) = (houses[side], wings[side]);
            highlights = highlights
                .houses(role, house)
                .cells(role, cells)
                .candidates(role, board.select(core.cells | cells, digits))
                .label(role, message!("chains-key-added-from", house));
        }
        highlights
    }
}

impl Pattern for SueDeCoq {
    fn explain(&self, board: &Board, effect: &Effect) -> Reason {
        let Self { houses: [line, block], core, wings: [a, b] } = *self;
        let addition = |house: House, Part { cells, digits }| {
            message!("sue-de-coq-addition", house, cells, digits)
        };
        let (count, twice) = (self.cells().len(), a.digits & b.digits);
        let once = (a.digits | b.digits | core.digits) - twice;
        let sentences = [
            message!("sue-de-coq", line, block, cells = core.cells, digits = core.digits),
            addition(line, a),
            addition(block, b),
            message!("sue-de-coq-count", count, once, twice),
        ];
        let gains = self.losses(board, effect).map(|(side, targets)| {
            let (house, digits) = (self.houses[side], targets.digits());
            message!("sue-de-coq-gain", house, digits, losses = Message::losses(targets))
        });
        let sentences = sentences.into_iter().chain(gains);
        Reason::of(sentences, self.proof(board, effect), self.highlights(board))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{effects, sketch, steps, truths};

    /// How many candidates the widest step removes.
    fn removals(words: &str) -> Option<usize> {
        steps(&SUE_DE_COQ, &sketch(words)).iter().map(|step| step.eliminations().count()).max()
    }

    #[test]
    fn each_house_loses_the_digits_of_its_wing() {
        let words = "r1c1:1234 r1c2:1234 r1c7:12 r2c1:34";
        assert_eq!(removals(words), Some(2 * 6 + 2 * 6));
        let found = steps(&SUE_DE_COQ, &sketch(words));
        assert_eq!(truths(&found[0]), ["r1c1", "r1c2", "r1c7", "r2c1"]);
    }

    #[test]
    fn a_digit_of_the_core_alone_leaves_both_houses() {
        assert_eq!(removals("r1c1:12345 r1c2:12345 r1c3:12345 r1c7:12 r2c1:34"), Some(2 * 3 * 5));
    }

    #[test]
    fn both_wings_may_bring_the_same_further_digit() {
        let words = "r1c1:1234 r1c2:1234 r1c7:129 r1c8:129 r2c1:349 r3c1:349";
        assert_eq!(removals(words), Some(2 * 3 * 5 - 1));
    }

    #[test]
    fn the_wings_must_not_share_a_digit_of_the_core() {
        assert!(effects(&SUE_DE_COQ, &sketch("r1c1:1234 r1c2:1234 r1c7:12 r2c1:23")).is_empty());
    }
}
