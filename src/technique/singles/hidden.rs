//! The last place of a digit in a house.

use crate::technique::naming;
use crate::technique::prelude::*;

pub(crate) static HIDDEN_SINGLE: Technique = Technique {
    id: "hidden-single",
    family: Family::Singles,
    rating: Rating::from_tenths(12),
    example: ":0000:x:..8.4.....3....58....7....6.1....4...5.1...23....2..9..6.........749.1..\
              ..28.3..4::::",
};

pub(super) const IN_A_LINE: Rating = Rating::from_tenths(15);

struct HiddenSingle {
    house: House,
    only: Candidate,
}

pub(crate) fn find(search: &Search, sink: &mut Sink) -> Flow {
    if search.board.is_classic() {
        return each(search.board).try_for_each(|found| {
            sink.offer_rated(&HIDDEN_SINGLE, found.rating(), Effect::Place(found.only), &found)
        });
    }
    // The regions of a jigsaw come after the lines, but are easier.
    for found in search.board.hidden_singles().map(|(house, only)| HiddenSingle { house, only }) {
        sink.bid(&HIDDEN_SINGLE, found.rating(), Effect::Place(found.only), &found);
    }
    CONTINUE
}

/// What [`find`] would offer first on a classic board.
#[inline(always)]
pub(super) fn first(board: &Board) -> Option<(&'static Technique, Rating, Candidate)> {
    each(board).next().map(|found| (&HIDDEN_SINGLE, found.rating(), found.only))
}

#[inline(always)]
fn each(board: &Board) -> impl Iterator<Item = HiddenSingle> {
    board.lone_places().filter_map(|(house, digit)| {
        let cell = house.cell(board.slots(house, digit).first()?);
        Some(HiddenSingle { house, only: Candidate::new(cell, digit) })
    })
}

impl HiddenSingle {
    #[inline]
    fn rating(&self) -> Rating {
        if matches!(self.house.kind(), HouseKind::Box | HouseKind::Region) {
            HIDDEN_SINGLE.rating
        } else {
            IN_A_LINE
        }
    }

    /// Few placed copies of the digit that rule out the house's other cells, and the cells that
    /// no placed copy rules out.
    fn blockers(&self, board: &Board) -> (CellSet, CellSet) {
        let copies = board.digits().entries().filter(|entry| entry.digit == self.only.digit);
        let copies: CellSet = copies.map(|entry| entry.cell).collect();
        let mut open = (board.cells_of(self.house) & board.empty_cells()).without(self.only.cell);
        let mut blockers = CellSet::EMPTY;
        while let Some(copy) = copies.iter().max_by_key(|&copy| (board.peers(copy) & open).len())
            && board.peers(copy).intersects(open)
        {
            blockers.insert(copy);
            open -= board.peers(copy);
        }
        (blockers, open)
    }
}

impl Pattern for HiddenSingle {
    fn explain(&self, board: &Board, effect: &Effect) -> Reason {
        let Self { house, only: Candidate { cell, digit } } = *self;
        let (blockers, struck) = self.blockers(board);
        let rivals = (board.cells_of(house) & board.empty_cells()).without(cell) - struck;
        let text = match (rivals.is_empty(), struck.is_empty()) {
            (true, true) => message!("full-house", cell, house, digit),
            (true, false) => message!("hidden-single-struck", house, digit, cell, struck),
            (false, true) => match rivals.single() {
                Some(rival) => message!("hidden-single-rival", house, digit, cell, rival, blockers),
                None => message!("hidden-single", house, digit, cell, blockers),
            },
            (false, false) => {
                message!("hidden-single-mixed", house, digit, cell, struck, rivals, blockers)
            }
        };
        let mut highlights = Highlights::new()
            .houses(Role::Primary, house)
            .cells(Role::Primary, cell)
            .label(Role::Primary, message!("hidden-single-key"));
        if !blockers.is_empty() {
            highlights = highlights
                .cells(Role::Secondary, blockers)
                .label(Role::Secondary, message!("hidden-single-key-blockers"));
        }
        let reach = naming::reach(
            board,
            CandidateSet::of(blockers, digit),
            CandidateSet::of(
                rivals - blockers.iter().map(|it| board.plain_peers(it)).collect(),
                digit,
            ),
        );
        Reason::of(
            [text].into_iter().chain(reach),
            prove::by_propagation(effect, [Truth::House(house, digit)]),
            highlights,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{effects, sketch, steps, truths};

    #[test]
    fn places_a_digit_with_one_place_but_not_with_two() {
        assert_eq!(effects(&HIDDEN_SINGLE, &sketch("5r1:c3")), ["r1c3=5"]);
        assert!(effects(&HIDDEN_SINGLE, &sketch("5r1:c37")).is_empty());
    }

    #[test]
    fn the_proof_cites_the_house_alone() {
        assert_eq!(truths(&steps(&HIDDEN_SINGLE, &sketch("5r1:c3"))[0]), ["5r1"]);
    }

    #[test]
    fn a_lone_rival_is_named() {
        let found = steps(&HIDDEN_SINGLE, &sketch("1234.678. r4c9=5"));
        assert_eq!(found[0].text(), "In row 1, 5 fits only in r1c5: r1c9 sees the 5 in r4c9.");
    }

    #[test]
    fn a_place_that_an_earlier_step_struck_is_named() {
        let text = |words| steps(&HIDDEN_SINGLE, &sketch(words))[0].text();
        assert!(text("1234.678. 5r1:c5").ends_with("5 is already struck from r1c9."));
        let mixed = text("1234.67.. 5r1:c5 r4c9=5");
        assert!(mixed.ends_with("struck from r1c8, and r1c9 sees the 5 in r4c9."), "{mixed}");
    }
}
