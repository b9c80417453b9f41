//! Empty Rectangle: a box whose places for a digit lie on a cross, and a conjugate pair.

use crate::analysis::links::StrongLink;
use crate::analysis::templates::Stranded;
use crate::technique::chains::Chain;
use crate::technique::prelude::*;

pub(crate) static EMPTY_RECTANGLE: Technique = Technique {
    id: "empty-rectangle",
    family: Family::SingleDigit,
    rating: Rating::from_tenths(43),
    example: ":0000:x:+8...7425.....+8..96....+6.8....9+5.8.3.+31...65.+8528...+9+6...36...+8+\
              5.8..57......+83..79:931 972 281 283 284:::",
};

struct EmptyRectangle {
    block: House,
    /// The line of the cross that leads to `near`, then the one that leads to the target.
    cross: [House; 2],
    /// The line in which `near` and `far` are the digit's only places.
    line: House,
    near: Cell,
    far: Cell,
    digit: Digit,
}

pub(crate) fn find(search: &Search, sink: &mut Sink) -> Flow {
    let board = search.board;
    for (digit, stranded) in search.derived::<Stranded>().by_digit(search.changed()) {
        for line in board.conjugate_houses(digit) - HouseKind::Box.houses() {
            let Some([a, b]) = board.places_in(line, digit).pair() else { continue };
            for ends @ [_, far] in [[a, b], [b, a]] {
                for target in stranded & far.house(line.kind().transposed()).cells() {
                    if let Some(pattern) = EmptyRectangle::new(board, digit, line, ends, target) {
                        sink.offer(&EMPTY_RECTANGLE, CandidateSet::of(target, digit), &pattern)?;
                    }
                }
            }
        }
    }
    CONTINUE
}

impl EmptyRectangle {
    /// The pattern, if there is one, in the box of the fourth corner of `near`, `far` and `target`.
    fn new(
        board: &Board,
        digit: Digit,
        line: House,
        [near, far]: [Cell; 2],
        target: Cell,
    ) -> Option<Self> {
        let cross = [near.house(line.kind().transposed()), target.house(line.kind())];
        let [to_near, to_target] = cross.map(House::cells);
        let block = (to_near & to_target).first()?.block();
        let places = board.places_in(block, digit);
        let is_cross = places.is_subset(to_near | to_target)
            && !places.is_subset(to_near)
            && !places.is_subset(to_target);
        let is_apart = !block.cells().intersects([near, target].into());
        let pattern = Self { block, cross, line, near, far, digit };
        (is_cross && is_apart && places.len() > 2).then_some(pattern)
    }
}

impl Pattern for EmptyRectangle {
    fn explain(&self, board: &Board, effect: &Effect) -> Reason {
        let Self { block, cross: cross @ [_, onward], line, near, far, digit } = *self;
        let target = effect.eliminations().cells();
        let links = [(line, far.into()), (block, cross[0].cells())]
            .map(|(house, from)| StrongLink::in_house(board, house, digit, from));
        let chain = Chain::open(&links);
        let highlights = Highlights::new()
            .houses(Role::Primary, line)
            .houses(Role::Secondary, block)
            .group(Role::Primary, board.select(line.cells(), digit))
            .group(Role::Secondary, board.select(block.cells(), digit))
            .label(Role::Primary, Truth::House(line, digit).into())
            .label(Role::Secondary, Truth::House(block, digit).into());
        Reason::of(
            [message!("empty-rectangle", digit, block, cross, line, near, far, onward, target)],
            prove::by_propagation(effect, Truth::houses([line, block], digit)),
            chain.draw_links(highlights),
        )
        .with_eureka(chain.eureka(board))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{effects, sketch, steps, truths};

    #[test]
    fn a_cross_turns_the_pair_round_a_corner() {
        let by_column = sketch("5b1:p12347 5c6:r17");
        assert_eq!(effects(&EMPTY_RECTANGLE, &by_column), ["r7c1-5"]);
        assert_eq!(truths(&steps(&EMPTY_RECTANGLE, &by_column)[0]), ["5b1", "5c6"]);
        let eureka = "(5)r7c6 = (5)r1c6 - (5)r1c123 = (5)r23c1 => r7c1<>5";
        assert_eq!(steps(&EMPTY_RECTANGLE, &by_column)[0].eureka().as_deref(), Some(eureka));
        assert_eq!(effects(&EMPTY_RECTANGLE, &sketch("5b1:p246 5r8:c29")), ["r2c9-5"]);
    }

    #[test]
    fn a_place_off_the_cross_or_a_pair_that_misses_it_gives_nothing() {
        for words in ["5b1:p12345 5c6:r17", "5b1:p12347 5c6:r27", "5b1:p12347 5c6:r178"] {
            assert!(effects(&EMPTY_RECTANGLE, &sketch(words)).is_empty(), "{words}");
        }
    }
}
