//! A candidate that clashes with every place of a digit in a house.
//!
//! It is a locked candidate that needs no second house. Say that the 5 of row 1 is in r1c1 or r1c7, and
//! that digits may not repeat on the diagonals. Then r7c7 sees both places, and cannot be 5.

use crate::technique::naming;
use crate::technique::prelude::*;

pub(crate) static CROSSOVER: Technique = Technique {
    id: "crossover",
    family: Family::Regions,
    rating: Rating::from_tenths(29),
    example: "variant 9x9; givens 1....93.7/.7...26../.6......./..7..34../...2...../....8..../\
              ..1....5./.2...5..1/....9....; falling-diagonal; rising-diagonal; placed ........./\
              ...1...../.......1./....1..../.....7.../........./....2..../........./.....1...",
};

struct Crossover {
    house: House,
    digit: Digit,
}

pub(crate) fn find(search: &Search, sink: &mut Sink) -> Flow {
    let (board, changed) = (search.board, search.changed());
    for house in board.tables().present {
        let cells = board.cells_of(house);
        for digit in Digit::all().filter(|&digit| changed[digit].intersects(cells)) {
            let places = board.places_in(house, digit);
            if !places.has_several() {
                continue;
            }
            let mut targets = *board.live();
            for cell in places {
                targets &= board.excluded_by(Candidate::new(cell, digit));
                if targets.is_empty() {
                    break;
                }
            }
            sink.offer(&CROSSOVER, targets, &Crossover { house, digit })?;
        }
    }
    CONTINUE
}

impl Pattern for Crossover {
    fn explain(&self, board: &Board, effect: &Effect) -> Reason {
        let Self { house, digit } = *self;
        let (places, targets) = (board.places_in(house, digit), effect.eliminations());
        let holders = CandidateSet::of(places, digit);
        let sentence =
            message!("crossover", house, digit, places, losses = Message::losses(targets));
        Reason::of(
            [sentence].into_iter().chain(naming::reach(board, holders, targets)),
            prove::by_propagation(effect, [Truth::House(house, digit)]),
            Highlights::new()
                .houses(Role::Primary, house)
                .group(Role::Primary, holders)
                .label(Role::Primary, Truth::House(house, digit).into()),
        )
    }
}
