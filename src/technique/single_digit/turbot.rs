//! Skyscraper, Two-String Kite and Turbot Fish: two conjugate pairs, joined at one end.

use arrayvec::ArrayVec;

use crate::analysis::links::{Node, StrongLink};
use crate::analysis::templates::Stranded;
use crate::technique::chains::{Chain, clauses};
use crate::technique::prelude::*;

pub(crate) static SKYSCRAPER: Technique = Technique {
    id: "skyscraper",
    family: Family::SingleDigit,
    rating: Rating::from_tenths(40),
    example: ":0000:x:97.4...+8+2..8.....4..2..+8.9.58+7...+9..1+3+4+879+2+56+26+9.5..7+87...+\
              86.2....2..8..+8+23.+41.+69::::",
};

pub(crate) static KITE: Technique = Technique {
    id: "two-string-kite",
    family: Family::SingleDigit,
    rating: Rating::from_tenths(41),
    example: ":0000:x:.72.4.+9..8...+7.2.....+2+3.+7.5..3+417.+292+948+63+5+7+17..+9+254.3...6\
              9...7+96+73+8.+15....7+5..9.:611 116 618 818 126 136 378:::",
};

pub(crate) static TURBOT_FISH: Technique = Technique {
    id: "turbot-fish",
    family: Family::SingleDigit,
    rating: Rating::from_tenths(42),
    example: ":0000:x:.9.........6+9.4....+7415..96+9..8.7....2+7+6+4+983.4..5..7.+9...+491..7\
              .4...+5+98.7.+92..5.4:118 218 128 228 148 248 648 672 692 892:::",
};

/// The only two places of a digit in a house: one by which it is joined to another such pair, and
/// one that is free.
#[derive(Clone, Copy)]
struct Arm {
    house: House,
    joint: Cell,
    tip: Cell,
}

/// Two arms whose joints see each other, so that one of their tips is `digit`.
struct Turbot {
    arms: [Arm; 2],
    digit: Digit,
}

pub(crate) fn find_skyscrapers(search: &Search, sink: &mut Sink) -> Flow {
    find(&SKYSCRAPER, search, sink)
}

pub(crate) fn find_kites(search: &Search, sink: &mut Sink) -> Flow {
    find(&KITE, search, sink)
}

pub(crate) fn find_turbot_fish(search: &Search, sink: &mut Sink) -> Flow {
    find(&TURBOT_FISH, search, sink)
}

/// Finds the instances of `technique`, one of the three of this file.
fn find(technique: &'static Technique, search: &Search, sink: &mut Sink) -> Flow {
    for (digit, stranded) in search.derived::<Stranded>().by_digit(search.changed()) {
        let arms = arms(search.board, digit, stranded);
        for (index, &first) in arms.iter().enumerate() {
            for &second in arms[index + 1..].iter().filter(|arm| arm.joint.sees(first.joint)) {
                let turbot = Turbot { arms: [first, second], digit };
                let targets = (stranded & first.tip.peers() & second.tip.peers()) - turbot.cells();
                if !targets.is_empty() && turbot.technique() == Some(technique) {
                    sink.offer(technique, CandidateSet::of(targets, digit), &turbot)?;
                }
            }
        }
    }
    CONTINUE
}

/// The arms of `digit` whose tip sees one of `targets`. A pair in both a line and a box is the
/// line's.
fn arms(board: &Board, digit: Digit, targets: CellSet) -> ArrayVec<Arm, { 2 * House::CLASSIC }> {
    let (mut arms, conjugate) = (ArrayVec::new(), board.conjugate_houses(digit));
    for house in conjugate {
        let Some([a, b]) = board.places_in(house, digit).pair() else { continue };
        let shared = HouseSet::from(a.houses()) & HouseSet::from(b.houses());
        if (shared & conjugate).after(house).is_empty() {
            let both_ways = [(a, b), (b, a)].map(|(joint, tip)| Arm { house, joint, tip });
            arms.extend(both_ways.into_iter().filter(|arm| arm.tip.peers().intersects(targets)));
        }
    }
    arms
}

impl Turbot {
    fn cells(&self) -> CellSet {
        self.arms.iter().flat_map(|arm| [arm.joint, arm.tip]).collect()
    }

    /// The name of the layout; none if the arms overlap or make an X-Wing.
    fn technique(&self) -> Option<&'static Technique> {
        let [first, second] = self.arms;
        if self.cells().len() < 4 {
            return None;
        }
        let (kind, other_kind) = (first.house.kind(), second.house.kind());
        let is_level = |a: Cell, b: Cell| a.house(kind.transposed()) == b.house(kind.transposed());
        if kind == HouseKind::Box || other_kind == HouseKind::Box {
            Some(&TURBOT_FISH)
        } else if kind != other_kind {
            Some(&KITE)
        } else if is_level(first.joint, second.joint) {
            (!is_level(first.tip, second.tip)).then_some(&SKYSCRAPER)
        } else {
            Some(&TURBOT_FISH)
        }
    }
}

impl Pattern for Turbot {
    fn explain(&self, board: &Board, effect: &Effect) -> Reason {
        let Self { arms: arms @ [first, second], digit } = *self;
        let houses = arms.map(|arm| arm.house);
        let joints = CellSet::from(arms.map(|arm| arm.joint));
        let tips = Node { cells: arms.map(|arm| arm.tip).into(), digit };
        let shared: HouseSet = joints.shared_houses().take(1).collect();
        let links = [(first.house, first.tip), (second.house, second.joint)]
            .map(|(house, from)| StrongLink::in_house(board, house, digit, from.into()));
        let chain = Chain::open(&links);
        let highlights = Highlights::new()
            .houses(Role::Primary, houses)
            .houses(Role::Secondary, shared)
            .group(Role::Primary, tips.candidates())
            .group(Role::Secondary, CandidateSet::of(joints, digit))
            .label(Role::Primary, message!("chains-key-one-is", digit))
            .label(Role::Secondary, message!("chains-key-not-both", digit));
        Reason::of(
            [
                clauses::places(board, houses, digit),
                message!("turbot-joint", joints, shared, digit),
                clauses::verdict(tips, effect),
            ],
            prove::by_propagation(effect, Truth::houses(houses, digit)),
            chain.draw_links(highlights),
        )
        .with_eureka(chain.eureka(board))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{effects, sketch, steps, truths};

    /// Checks that the sketch has this one step, from these two truths, under this name alone.
    fn assert_only(technique: &'static Technique, words: &str, effect: &str) {
        let position = sketch(words);
        assert_eq!(effects(technique, &position), [effect]);
        let houses: Vec<&str> = words.split(' ').map(|word| &word[..3]).collect();
        assert_eq!(truths(&steps(technique, &position)[0]), houses);
        for other in [&SKYSCRAPER, &KITE, &TURBOT_FISH] {
            assert_eq!(steps(other, &position).is_empty(), other != technique);
        }
    }

    #[test]
    fn parallel_lines_on_one_base_are_a_skyscraper() {
        assert_only(&SKYSCRAPER, "5r1:c14 5r5:c15", "r2c5-5 r3c5-5 r4c4-5 r6c4-5");
    }

    #[test]
    fn a_row_and_a_column_tied_in_a_box_are_a_kite() {
        assert_only(&KITE, "5c1:r27 5r1:c26", "r7c6-5");
    }

    #[test]
    fn a_pair_in_a_box_makes_a_turbot_fish() {
        assert_only(&TURBOT_FISH, "5b1:p15 5c6:r17", "r7c2-5");
    }

    #[test]
    fn an_x_wing_a_third_place_or_a_missing_joint_makes_none_of_them() {
        let near_misses =
            ["5r1:c14 5r5:c14", "5r1:c14 5r5:c159", "5c1:r47 5r1:c26", "5b1:p15 5c6:r37"];
        for words in near_misses {
            for technique in [&SKYSCRAPER, &KITE, &TURBOT_FISH] {
                assert!(effects(technique, &sketch(words)).is_empty(), "{words}");
            }
        }
    }
}
