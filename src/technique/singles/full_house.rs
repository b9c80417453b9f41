//! The last empty cell of a house.

use crate::technique::prelude::*;

pub(crate) static FULL_HOUSE: Technique = Technique {
    id: "full-house",
    family: Family::Singles,
    rating: Rating::from_tenths(10),
    example: ":0000:x:.67..4.3...+9...2...+24..56..7.6...45...+1..9.6...28..1..2.53.1..7.+7.9.\
              .....13......::::",
};

struct FullHouse {
    house: House,
    last: Candidate,
}

pub(crate) fn find(search: &Search, sink: &mut Sink) -> Flow {
    let offer = |found: FullHouse| sink.offer(&FULL_HOUSE, Effect::Place(found.last), &found);
    if search.board.is_classic() {
        each(search.board).try_for_each(offer)
    } else {
        each_in_variant(search.board).try_for_each(offer)
    }
}

/// What [`find`] would offer first on a classic board.
#[inline(always)]
pub(super) fn first(board: &Board) -> Option<(&'static Technique, Rating, Candidate)> {
    Some((&FULL_HOUSE, FULL_HOUSE.rating, each(board).next()?.last))
}

#[inline(always)]
fn each(board: &Board) -> impl Iterator<Item = FullHouse> {
    board.nearly_full_houses().iter().filter_map(|house| {
        let cell = (house.cells() & board.empty_cells()).first()?;
        Some(FullHouse { house, last: Candidate::new(cell, board.missing(house).first()?) })
    })
}

fn each_in_variant(board: &Board) -> impl Iterator<Item = FullHouse> {
    board.tables().present.iter().filter_map(|house| {
        let cell = (board.cells_of(house) & board.empty_cells()).single()?;
        Some(FullHouse { house, last: Candidate::new(cell, board.candidates(cell).single()?) })
    })
}

impl Pattern for FullHouse {
    fn explain(&self, _: &Board, effect: &Effect) -> Reason {
        let Self { house, last: Candidate { cell, digit } } = *self;
        Reason::of(
            [message!("full-house", cell, house, digit)],
            prove::by_propagation(effect, [Truth::Cell(cell)]),
            Highlights::new()
                .houses(Role::Primary, house)
                .cells(Role::Primary, cell)
                .label(Role::Primary, message!("full-house-key")),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{effects, sketch, steps, truths};

    #[test]
    fn fills_the_ninth_cell_but_not_one_of_two() {
        assert_eq!(effects(&FULL_HOUSE, &sketch("1234.6789")), ["r1c5=5"]);
        assert!(effects(&FULL_HOUSE, &sketch("1234..789")).is_empty());
    }

    #[test]
    fn the_proof_cites_the_cell_alone() {
        assert_eq!(truths(&steps(&FULL_HOUSE, &sketch("1234.6789"))[0]), ["r1c5"]);
    }
}
