//! Digits of a house that fit in only as many cells as there are digits.

use crate::analysis::subset::{each_locked, open_houses};
use crate::board::{Slot, SlotSet};
use crate::cpu::accelerated;
use crate::technique::prelude::*;

pub(crate) static HIDDEN_PAIR: Technique = Technique {
    id: "hidden-pair",
    family: Family::Subsets,
    rating: Rating::from_tenths(34),
    example: ":0000:x:.....85.+99..6.3.+1.......+3.6..17..+9..+59.8.4.7+287.9.2..338.....916..\
              ...4+3.7..3...+6.:112 115 723 725 227 132 135 549 185 195:::",
};

pub(crate) static HIDDEN_TRIPLE: Technique = Technique {
    id: "hidden-triple",
    family: Family::Subsets,
    rating: Rating::from_tenths(40),
    example: ":0000:x:...+2.7........524+772.+48..1.41..728.+68+6+2+15...39..+8..12....6.1....\
              3....96.....9....:812 313 813 918 323 333 394:::",
};

pub(crate) static HIDDEN_QUAD: Technique = Technique {
    id: "hidden-quad",
    family: Family::Subsets,
    rating: Rating::from_tenths(54),
    example: ":0000:x:.6...+13+2....2.5.69.2...4..1..8..62...4.1.9+685..........54.+1273.+2.1.\
              ......3..58..2:531 533:::",
};

pub(crate) struct HiddenSubset {
    pub house: House,
    pub cells: CellSet,
    pub digits: DigitSet,
}

pub(crate) fn find<const N: usize>(search: &Search, sink: &mut Sink) -> Flow {
    find_in_houses::<N>(search, sink, N + 1)
}

/// Looks only in the houses that have at least `fewest_empty` empty cells.
pub(crate) fn find_in_houses<const N: usize>(
    search: &Search,
    sink: &mut Sink,
    fewest_empty: usize,
) -> Flow {
    let technique = [&HIDDEN_PAIR, &HIDDEN_TRIPLE, &HIDDEN_QUAD][N - 2];
    each_subset::<N>(search, fewest_empty, |subset| {
        sink.offer(technique, search.board.select(subset.cells, !subset.digits), &subset)
    })
}

/// Visits the hidden subsets of the changed houses that have at least `fewest_empty` empty cells.
pub(crate) fn each_subset<const N: usize>(
    search: &Search,
    fewest_empty: usize,
    mut visit: impl FnMut(HiddenSubset) -> Flow,
) -> Flow {
    let board = search.board;
    if !board.is_classic() {
        return open_houses(board, search.changed().cells(), fewest_empty).try_for_each(
            |(house, open)| {
                let mut places = [SlotSet::EMPTY; Digit::COUNT];
                for (slot, &cell) in open.iter().enumerate() {
                    board
                        .candidates(cell)
                        .iter()
                        .for_each(|it| places[it].insert(Slot::from_index(slot)));
                }
                each_locked::<N, _, _, _>(&places, |digits, slots| {
                    let cells = slots.iter().map(|slot| open[slot.index()]).collect();
                    visit(HiddenSubset { house, cells, digits })
                })
            },
        );
    }
    accelerated!({
        for house in search.changed_houses() & board.houses_missing(fewest_empty) {
            each_locked::<N, _, _, _>(&board.slots_by_digit(house), |digits, slots| {
                visit(HiddenSubset { house, cells: house.cells_at(slots), digits })
            })?;
        }
        CONTINUE
    })
}

impl HiddenSubset {
    pub fn highlights(&self, board: &Board) -> Highlights {
        Highlights::new()
            .houses(Role::Primary, self.house)
            .group(Role::Primary, board.select(self.cells, self.digits))
            .label(Role::Primary, message!("hidden-subset-key", digits = self.digits))
    }
}

impl Pattern for HiddenSubset {
    fn explain(&self, board: &Board, effect: &Effect) -> Reason {
        let Self { house, cells, digits } = *self;
        let lost = effect.eliminations().digits();
        Reason::of(
            [message!("hidden-subset", house, digits, cells, count = digits.len(), lost)],
            prove::by_cases(effect, Truth::houses([house], digits)),
            self.highlights(board),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{effects, sketch, steps, truths};

    #[test]
    fn a_pair_clears_its_cells() {
        let pair = sketch("1r1:c14 2r1:c14 r1c1:123 r1c4:129");
        assert_eq!(effects(&HIDDEN_PAIR, &pair), ["r1c1-3 r1c4-9"]);
        assert!(effects(&HIDDEN_PAIR, &sketch("1r1:c14 2r1:c147")).is_empty());
    }

    #[test]
    fn a_triple_needs_no_digit_in_all_three_cells() {
        let triple = sketch("1r1:c14 2r1:c47 3r1:c17 r1c1:13 r1c4:12 r1c7:239");
        assert_eq!(effects(&HIDDEN_TRIPLE, &triple), ["r1c7-9"]);
        assert!(effects(&HIDDEN_TRIPLE, &sketch("1r1:c14 2r1:c47 3r1:c18")).is_empty());
    }

    #[test]
    fn a_quad_needs_exactly_four_cells() {
        let quad = sketch("1r1:c14 2r1:c47 3r1:c78 4r1:c18 r1c1:14 r1c4:12 r1c7:23 r1c8:349");
        assert_eq!(effects(&HIDDEN_QUAD, &quad), ["r1c8-9"]);
        assert!(effects(&HIDDEN_QUAD, &sketch("1r1:c14 2r1:c47 3r1:c78 4r1:c19")).is_empty());
    }

    #[test]
    fn the_proof_cites_the_digits_alone() {
        assert_eq!(truths(&steps(&HIDDEN_PAIR, &sketch("1r1:c14 2r1:c14"))[0]), ["1r1", "2r1"]);
        assert_eq!(
            truths(&steps(&HIDDEN_TRIPLE, &sketch("1r1:c14 2r1:c47 3r1:c17"))[0]),
            ["1r1", "2r1", "3r1"]
        );
        assert_eq!(
            truths(&steps(&HIDDEN_QUAD, &sketch("1r1:c14 2r1:c47 3r1:c78 4r1:c18"))[0]),
            ["1r1", "2r1", "3r1", "4r1"]
        );
    }
}
