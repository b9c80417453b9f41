//! The last candidate of a cell.

use crate::technique::naming;
use crate::technique::prelude::*;

pub(crate) static NAKED_SINGLE: Technique = Technique {
    id: "naked-single",
    family: Family::Singles,
    rating: Rating::from_tenths(23),
    example: ":0000:x:....18.....6.......4.3...2.8.+3...5+17.1....96+3+6..13....9.2..+3..1.3..\
              6..4.+4.7.2+18+3.::::",
};

struct NakedSingle(Candidate);

pub(crate) fn find(search: &Search, sink: &mut Sink) -> Flow {
    for cell in search.board.cells_with(1) {
        for digit in search.board.candidates(cell) {
            let only = Candidate::new(cell, digit);
            sink.offer(&NAKED_SINGLE, Effect::Place(only), &NakedSingle(only))?;
        }
    }
    CONTINUE
}

impl Pattern for NakedSingle {
    fn explain(&self, board: &Board, effect: &Effect) -> Reason {
        let Candidate { cell, digit } = self.0;
        let seen = board.placed_in(board.peers(cell));
        let struck = (board.tables().digits - seen).without(digit);
        let text = match (seen.is_empty(), struck.is_empty()) {
            (_, true) => message!("naked-single", cell, digit, seen),
            (true, _) => message!("naked-single-struck", cell, digit),
            _ => message!("naked-single-mixed", cell, digit, seen, struck),
        };
        let by_rules = CandidateSet::of(cell, seen - board.placed_in(board.plain_peers(cell)));
        let is_seen = |it: &Candidate| by_rules[it.digit].intersects(board.peers(it.cell));
        let reach =
            (!by_rules.is_empty()).then(|| board.digits().entries().filter(is_seen).collect());
        let reach = reach.and_then(|holders| naming::reach(board, holders, by_rules));
        Reason::of(
            [text].into_iter().chain(reach),
            prove::by_propagation(effect, [Truth::Cell(cell)]),
            Highlights::new()
                .houses(Role::Secondary, board.houses_of(cell))
                .cells(Role::Primary, cell)
                .label(Role::Primary, message!("naked-single-key"))
                .label(Role::Secondary, message!("naked-single-key-houses")),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{effects, sketch, steps, truths};

    #[test]
    fn places_a_last_candidate_but_not_one_of_two() {
        assert_eq!(effects(&NAKED_SINGLE, &sketch("r4c7:5")), ["r4c7=5"]);
        assert!(effects(&NAKED_SINGLE, &sketch("r4c7:58")).is_empty());
    }

    #[test]
    fn digits_seen_and_digits_struck_are_told_apart() {
        let found = steps(&NAKED_SINGLE, &sketch("1234.678. r1c5:5"));
        let text = "r1c5 can only be 5: it sees 1, 2, 3, 4, 6, 7 and 8, and has already lost 9.";
        assert_eq!(found[0].text(), text);
    }

    #[test]
    fn the_proof_cites_the_cell_alone() {
        assert_eq!(truths(&steps(&NAKED_SINGLE, &sketch("r4c7:5"))[0]), ["r4c7"]);
    }
}
