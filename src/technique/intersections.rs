//! Pointing and claiming: a digit confined to where a box and a line cross.

use crate::analysis::locked::{Direction, Locked, each_in_variant, each_locked_candidate};
use crate::technique::prelude::*;

pub(crate) static POINTING: Technique = Technique {
    id: "pointing",
    family: Family::Intersections,
    rating: Rating::from_tenths(26),
    example: ":0000:x:.....+8.....853.6.9.....6..5.2..7.9.33.98....+6....2..54.9+3.+61...+647.\
              8..+9.......36.::::",
};

pub(crate) static CLAIMING: Technique = Technique {
    id: "claiming",
    family: Family::Intersections,
    rating: Rating::from_tenths(28),
    example: ":0000:x:..9...+8.4..8...7+9....389.1.+51.+8.......6..458..+8..5.....4+1..8.6.7.2\
              .3...+88.5..2..9:612 712 421 622 632 167:::",
};

pub(crate) fn find_pointing(search: &Search, sink: &mut Sink) -> Flow {
    find(search.board, sink, Direction::Pointing, &POINTING)
}

pub(crate) fn find_claiming(search: &Search, sink: &mut Sink) -> Flow {
    find(search.board, sink, Direction::Claiming, &CLAIMING)
}

#[inline(always)]
fn find(
    board: &Board,
    sink: &mut Sink,
    direction: Direction,
    technique: &'static Technique,
) -> Flow {
    let offer = |locked: Locked| {
        sink.offer(technique, CandidateSet::of(locked.targets(board), locked.digit), &locked)
    };
    if board.is_classic() {
        each_locked_candidate(board, direction, offer)
    } else {
        each_in_variant(board, direction, offer)
    }
}

impl Pattern for Locked {
    fn explain(&self, board: &Board, effect: &Effect) -> Reason {
        let Self { base, cover, digit } = *self;
        let places = board.places_in(base, digit);
        Reason::of(
            [message!("locked-candidates", base, digit, places, cover)],
            prove::by_propagation(effect, [Truth::House(base, digit)]),
            Highlights::new()
                .houses(Role::Primary, base)
                .houses(Role::Secondary, cover)
                .group(Role::Primary, CandidateSet::of(places, digit))
                .label(Role::Primary, Truth::House(base, digit).into())
                .label(Role::Secondary, message!("locked-candidates-key-cover", cover)),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{effects, hard_positions, puzzle, sketch, steps, truths, written};

    #[test]
    fn pointing_clears_the_line() {
        let cleared = "r1c4-5 r1c5-5 r1c6-5 r1c7-5 r1c8-5 r1c9-5";
        assert_eq!(effects(&POINTING, &sketch("5b1:p13")), [cleared]);
        assert!(effects(&POINTING, &sketch("5b1:p135")).is_empty());
    }

    #[test]
    fn claiming_clears_the_box() {
        let cleared = "r1c2-5 r1c3-5 r2c2-5 r2c3-5 r3c2-5 r3c3-5";
        assert_eq!(effects(&CLAIMING, &sketch("5c1:r12")), [cleared]);
        assert!(effects(&CLAIMING, &sketch("5c1:r124")).is_empty());
    }

    /// The effects of every two houses and digit that meet the definition.
    fn by_definition(board: &Board, is_pointing: bool) -> Vec<String> {
        let mut found = Vec::new();
        for base in House::all().filter(|base| (base.kind() == HouseKind::Box) == is_pointing) {
            for (cover, digit) in House::all().flat_map(|it| Digit::all().map(move |d| (it, d))) {
                let places = board.places_in(base, digit);
                let targets = board.select(cover.cells() - base.cells(), digit);
                if places.has_several() && places.is_subset(cover.cells()) && !targets.is_empty() {
                    found.push(written(&targets.into()));
                }
            }
        }
        found.sort();
        found.dedup();
        found
    }

    #[test]
    fn every_locked_candidate_is_found() {
        let mut met = [0; 2];
        for position in (0..12).flat_map(|seed| hard_positions(&puzzle(seed))) {
            for (technique, met) in [&POINTING, &CLAIMING].into_iter().zip(&mut met) {
                let wanted = by_definition(&position.board(), technique == &POINTING);
                assert_eq!(effects(technique, &position), wanted);
                *met += wanted.len();
            }
        }
        assert!(met.iter().all(|&count| count >= 5), "{met:?}");
    }

    #[test]
    fn the_proof_cites_the_confined_house_alone() {
        assert_eq!(truths(&steps(&POINTING, &sketch("5b1:p13"))[0]), ["5b1"]);
        assert_eq!(truths(&steps(&CLAIMING, &sketch("5c1:r12"))[0]), ["5c1"]);
    }
}
