//! Cells of a house that have only as many digits as there are cells.

use crate::analysis::subset::{digits_by_slot, each_locked, open_houses};
use crate::board::SlotSet;
use crate::cpu::accelerated;
use crate::technique::prelude::*;

pub(crate) static NAKED_PAIR: Technique = Technique {
    id: "naked-pair",
    family: Family::Subsets,
    rating: Rating::from_tenths(30),
    example: ":0000:x:..7.5.9..8......+5..5.3....1.....5....8.29..4.9.2.3..8...3..241....5....\
              64..6...7.:557 559:::",
};

pub(crate) static NAKED_TRIPLE: Technique = Technique {
    id: "naked-triple",
    family: Family::Subsets,
    rating: Rating::from_tenths(36),
    example: ":0000:x:.7...+2+1.+3..6..+1..21....+9.45+4+1+7+39+8..+62+386+7+5+4+1+956+912+43+\
              87+7..4.693+8.+9.2.3..+4...+9.7..1:515 815 822 525 825 835 292 293:::",
};

pub(crate) static NAKED_QUAD: Technique = Technique {
    id: "naked-quad",
    family: Family::Subsets,
    rating: Rating::from_tenths(50),
    example: ":0000:x:86..+3......7.28..+3..3.5.......+41+273+91+723+9+58+644+39...2+1+5..1.49\
              +35....+5.3+1.6+3..2.+1...:417 418 422 437 238 438 239 892 493 498:::",
};

pub(super) static LOCKED_PAIR: Subtype = Subtype {
    id: "locked-pair",
    techniques: &[&NAKED_PAIR],
    example: ":0000:x:+73+8...61.+2.51+6.7..1.+6..+7...9+2.+6.435.38.2..+1..+56..7......+374.9..\
              .72.3.4..+4.+9..6...::::",
};

pub(super) static LOCKED_TRIPLE: Subtype = Subtype {
    id: "locked-triple",
    techniques: &[&NAKED_TRIPLE],
    example: ":0000:x:.....+5.9..9...8..3...1+93..8.8.+5.21+4....7.+4..54.5..9...3.+925.6+846...\
              4.2.......+6...:615 625 664 195 795:::",
};

struct NakedSubset {
    house: House,
    cells: CellSet,
    digits: DigitSet,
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
    let technique = [&NAKED_PAIR, &NAKED_TRIPLE, &NAKED_QUAD][N - 2];
    let board = search.board;
    if !board.is_classic() {
        return open_houses(board, search.changed().cells(), fewest_empty).try_for_each(
            |(house, open)| {
                let marks =
                    |slot| open.get(slot).map_or(DigitSet::EMPTY, |&it| board.candidates(it));
                each_locked::<N, SlotSet, _, _>(&std::array::from_fn(marks), |slots, digits| {
                    let cells = slots.iter().map(|slot| open[slot.index()]).collect();
                    let targets = board.select(board.cells_of(house) - cells, digits);
                    sink.offer(technique, targets, &NakedSubset { house, cells, digits })
                })
            },
        );
    }
    accelerated!({
        for house in search.changed_houses() & board.houses_missing(fewest_empty) {
            each_locked::<N, _, _, _>(&digits_by_slot(board, house), |slots, digits| {
                let cells = house.cells_at(slots);
                let targets = board.select(house.cells() - cells, digits);
                sink.offer(technique, targets, &NakedSubset { house, cells, digits })
            })?;
        }
        CONTINUE
    })
}

impl Pattern for NakedSubset {
    fn explain(&self, board: &Board, effect: &Effect) -> Reason {
        let Self { house, cells, digits } = *self;
        Reason::of(
            [message!("naked-subset", cells, digits, count = cells.len(), house)],
            prove::by_cases(effect, Truth::cells(cells)),
            Highlights::new()
                .houses(Role::Primary, house)
                .group(Role::Primary, board.select(cells, digits))
                .label(Role::Primary, message!("naked-subset-key", digits)),
        )
    }

    fn subtype(&self, board: &Board, _: &Effect) -> Option<&'static Subtype> {
        let is_locked =
            self.cells.len() < 4 && board.tables().shared_houses(self.cells).has_several();
        is_locked.then(|| if self.cells.is_pair() { &LOCKED_PAIR } else { &LOCKED_TRIPLE })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{effects, sketch, steps, truths};

    #[test]
    fn a_pair_clears_its_house() {
        let cleared = "r1c9-1 r1c9-2";
        assert_eq!(effects(&NAKED_PAIR, &sketch(".34.5678. r1c1:12 r1c4:12")), [cleared]);
        assert!(effects(&NAKED_PAIR, &sketch(".34.5678. r1c1:12 r1c4:129")).is_empty());
    }

    #[test]
    fn a_triple_needs_no_cell_with_all_three_digits() {
        let triple = sketch(".45.67.8. r1c1:12 r1c4:23 r1c7:13");
        assert_eq!(effects(&NAKED_TRIPLE, &triple), ["r1c9-1 r1c9-2 r1c9-3"]);
        assert!(effects(&NAKED_TRIPLE, &sketch(".45.67.8. r1c1:12 r1c4:23 r1c7:39")).is_empty());
    }

    #[test]
    fn a_quad_needs_exactly_four_digits() {
        let quad = sketch("..5.67.8. r1c1:12 r1c2:23 r1c4:34 r1c7:14");
        assert_eq!(effects(&NAKED_QUAD, &quad), ["r1c9-1 r1c9-2 r1c9-3 r1c9-4"]);
        let five_digits = sketch("..5.67.8. r1c1:12 r1c2:23 r1c4:34 r1c7:49");
        assert!(effects(&NAKED_QUAD, &five_digits).is_empty());
    }

    #[test]
    fn a_subset_is_locked_where_it_lies_in_a_line_and_a_box() {
        let subtypes = |technique, words| -> Vec<_> {
            steps(technique, &sketch(words)).iter().map(|step| step.subtype()).collect()
        };
        assert_eq!(subtypes(&NAKED_PAIR, "r1c1:12 r1c2:12"), [Some(&LOCKED_PAIR); 2]);
        assert_eq!(subtypes(&NAKED_PAIR, "r1c1:12 r2c2:12"), [None]);
        assert_eq!(subtypes(&NAKED_TRIPLE, "r1c1:12 r2c1:23 r3c1:13"), [Some(&LOCKED_TRIPLE); 2]);
        assert_eq!(subtypes(&NAKED_TRIPLE, "r1c1:12 r2c1:23 r4c1:13"), [None]);
    }

    #[test]
    fn the_proof_cites_the_cells_alone() {
        assert_eq!(truths(&steps(&NAKED_PAIR, &sketch("r1c1:12 r1c4:12"))[0]), ["r1c1", "r1c4"]);
        assert_eq!(
            truths(&steps(&NAKED_TRIPLE, &sketch("r1c1:12 r1c4:23 r1c7:13"))[0]),
            ["r1c1", "r1c4", "r1c7"]
        );
        assert_eq!(
            truths(&steps(&NAKED_QUAD, &sketch("r1c1:12 r1c2:23 r1c4:34 r1c7:14"))[0]),
            ["r1c1", "r1c2", "r1c4", "r1c7"]
        );
    }
}
