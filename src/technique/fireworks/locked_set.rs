//! Firework triples and quadruples: as many firework digits as the cells that they must fill.

use super::firework::{Firework, Fireworks};
use crate::technique::prelude::*;

pub(crate) static TRIPLE: Technique = Technique {
    id: "firework-triple",
    family: Family::Fireworks,
    rating: Rating::from_tenths(59),
    example: ":0000:x:8+4.6251+7.......+48..7.4..+5+2.+4.....+765.....431+2..725.+9+4+8.\
              9....8+5...4.3.+69+118....23.:321 343 775 795:::",
};

pub(crate) static QUADRUPLE: Technique = Technique {
    id: "firework-quadruple",
    family: Family::Fireworks,
    rating: Rating::from_tenths(63),
    example: ":0000:x:.2..6.5..6.18.....9.7..1...5.2.....6..6...87.1..+6....324+95......\
              +1.246.9..6..984..:414 416 418 419 889:::",
};

struct Triple(Firework);

/// Two pairs, each with its stem in the other's corner.
struct Quadruple([Firework; 2]);

pub(crate) fn find_triples(search: &Search, sink: &mut Sink) -> Flow {
    let board = search.board;
    for &triple in &search.derived::<Fireworks>().triples {
        let others = board.select(triple.leaves().with(triple.stem), !triple.digits);
        sink.offer(&TRIPLE, others | triple.far_candidates(board), &Triple(triple))?;
    }
    CONTINUE
}

pub(crate) fn find_quadruples(search: &Search, sink: &mut Sink) -> Flow {
    let (board, fireworks) = (search.board, search.derived::<Fireworks>());
    for pairs @ [first, second] in fireworks.couples(|pair| pair.stem < pair.corner()) {
        let are_opposite = second.stem == first.corner() && second.corner() == first.stem;
        if are_opposite && !first.digits.intersects(second.digits) {
            let mut eliminations = board.select(first.leaves(), !(first.digits | second.digits));
            for pair in pairs {
                eliminations |= pair.stem_extras(board) | pair.far_candidates(board);
            }
            sink.offer(&QUADRUPLE, eliminations, &Quadruple(pairs))?;
        }
    }
    CONTINUE
}

impl Pattern for Triple {
    fn explain(&self, board: &Board, effect: &Effect) -> Reason {
        let (&Self(triple), targets) = (self, effect.eliminations());
        let (digits, cells) = (triple.digits, triple.leaves().with(triple.stem));
        let lost = targets & CandidateSet::of(cells, DigitSet::ALL);
        let crowded_out = (!lost.is_empty())
            .then(|| message!("firework-triple-full", losses = Message::losses(lost)));
        let far = triple.far_losses(board, targets).map(|branch| branch.message);
        let filled = [triple.described(), message!("firework-triple", digits, cells)];
        Reason::of(
            filled.into_iter().chain(crowded_out).chain(far),
            prove::by_cases(effect, triple.truths()),
            triple.highlight(board, Highlights::new()),
        )
    }
}

impl Pattern for Quadruple {
    fn explain(&self, board: &Board, effect: &Effect) -> Reason {
        let (&Self(pairs @ [first, second]), targets) = (self, effect.eliminations());
        let (leaves, digits) = (first.leaves(), first.digits | second.digits);
        let lost = targets & CandidateSet::of(leaves, DigitSet::ALL);
        let in_leaves = (!lost.is_empty()).then(|| {
            let highlights = Highlights::new()
                .group(Role::Secondary, board.select(leaves, digits))
                .label(Role::Secondary, message!("firework-key-leaves"));
            let losses = Message::losses(lost);
            Branch::new(message!("firework-quadruple-leaves", digits, losses), highlights)
        });
        let in_stems = pairs.map(|pair| pair.stem_losses(board, targets));
        let far = pairs.map(|pair| pair.far_losses(board, targets));
        let highlights = first.highlight(board, Highlights::new());
        Reason::of(
            [first.described(), second.described_briefly(), message!("firework-quadruple", leaves)],
            prove::by_cases(effect, first.truths().chain(second.truths())),
            second.highlight(board, highlights),
        )
        .with_branches(in_stems.into_iter().chain([in_leaves]).chain(far).flatten())
    }
}

#[cfg(test)]
mod tests {
    use super::super::firework::PAIR;
    use super::*;
    use crate::testing::{effects, sketch, steps, trimmed_steps, truths};

    const NARROW: &str = "r1c1:1239 r1c5:123 r5c1:123";

    #[test]
    fn a_triple_clears_its_cells_and_the_far_cells_but_not_the_arms() {
        let triple =
            sketch(&format!("{PAIR} 3r1:c1235 3c1:r1235 {NARROW} r2c3:45 r3c2:46 r3c3:47"));
        assert_eq!(effects(&TRIPLE, &triple), ["r1c1-9 r2c2-1 r2c2-2 r2c2-3"]);
        assert_eq!(truths(&steps(&TRIPLE, &triple)[0]), ["1c1", "1r1", "2c1", "2r1", "3c1", "3r1"]);
    }

    #[test]
    fn a_triple_gives_a_reason_for_each_kind_of_loss_that_it_is_asked_about() {
        let triple = sketch(&format!("{PAIR} 3r1:c1235 3c1:r1235 {NARROW}"));
        for part in trimmed_steps(&TRIPLE, &triple) {
            let is_in_stem = part.eliminations().all(|lost| lost.digit.get() == 9);
            assert_eq!(part.text().contains("no room for another digit"), is_in_stem);
            assert_eq!(part.text().contains("at most one"), !is_in_stem);
        }
    }

    #[test]
    fn a_digit_may_have_one_leaf_and_need_not_be_in_the_stem() {
        let triple = sketch(&format!("{PAIR} 3r1:c25 3c1:r23 {NARROW}"));
        assert_eq!(steps(&TRIPLE, &triple).len(), 1);
    }

    #[test]
    fn a_second_place_outside_the_box_or_a_placed_digit_is_no_firework() {
        for third in ["3r1:c1235 3c1:r12359", "3r1:c15", "3r1:c1235 r9c1=3"] {
            assert!(effects(&TRIPLE, &sketch(&format!("{PAIR} {third}"))).is_empty(), "{third}");
        }
    }

    #[test]
    fn a_quadruple_needs_both_pairs_on_the_same_leaves() {
        let opposite = "3r5:c1456 3c5:r1456 4r5:c1456";
        let quadruple = sketch(&format!("{PAIR} {opposite} 4c5:r1456"));
        let [step] = &steps(&QUADRUPLE, &quadruple)[..] else { panic!("one step") };
        // Seven digits from each stem, five from each leaf, and two from each of eight far cells.
        assert_eq!(step.eliminations().count(), 14 + 10 + 16);
        assert_eq!(step.branches().len(), 5);
        let parts = trimmed_steps(&QUADRUPLE, &quadruple);
        assert!(parts.iter().all(|part| part.branches().len() == 1));
        assert_eq!(truths(step), ["1c1", "1r1", "2c1", "2r1", "3c5", "3r5", "4c5", "4r5"]);
        assert!(effects(&QUADRUPLE, &sketch(&format!("{PAIR} {opposite} 4c5:r2456"))).is_empty());
    }
}
