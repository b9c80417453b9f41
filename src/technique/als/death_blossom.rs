//! Death Blossom: a cell each of whose digits locks an almost locked set.
//!
//! Say that the *stem* r1c1 is 1 or 2. One *petal* has 1, 3 and 9 in two cells, and another 2 and 9 in
//! one, and the stem sees all their 1s and 2s. Whichever the stem is, one petal must hold its 9.

use super::describe::lemma;
use super::smallest::Smallest;
use crate::analysis::almost_locked::AlsIndex;
use crate::analysis::links::Node;
use crate::cpu::accelerated;
use crate::proof::{Lemma, Proof};
use crate::technique::chains::clauses;
use crate::technique::prelude::*;

pub(crate) static DEATH_BLOSSOM: Technique = Technique {
    id: "death-blossom",
    family: Family::Als,
    rating: Rating::from_tenths(78),
    example: ":0000:x:.8..13..74.1.+87+39...359.+8+1..+4.1+3..+7...78..4+3+1+13..+7..682..+3..\
              7..........3+36.+75+812.:611 636 541 941 543 943 949 473 476 478 579 981 583 48\
              4 684 486 987:::",
};

pub(crate) fn find(search: &Search, sink: &mut Sink) -> Flow {
    let (board, index) = (search.board, search.derived::<AlsIndex>());
    let removals = &mut *search.scratch::<Removals>();
    accelerated!(removals.rebuild(board, &index));
    let mut best = Smallest::new(sink);
    for stem in board.empty_cells() {
        for target in removals.of_cell(board, stem).iter() {
            // Within one house it would be only a naked subset.
            if let Some(blossom) = Blossom::smallest(board, &index, stem, target)
                && blossom.petals.cells().with(stem).shared_houses().next().is_none()
            {
                best.add_sized(
                    &DEATH_BLOSSOM,
                    blossom.petals.len(),
                    blossom.targets(board),
                    blossom,
                );
            }
        }
    }
    best.bid();
    CONTINUE
}

/// For each candidate, what it removes by locking one set.
#[derive(Default)]
struct Removals(Vec<CandidateSet>);

impl Removals {
    #[inline(always)]
    fn rebuild(&mut self, board: &Board, index: &AlsIndex) {
        self.0.clear();
        self.0.resize(Candidate::COUNT, CandidateSet::EMPTY);
        for set in index.iter() {
            for digit in set.digits {
                let mut others = set.all_rivals(board);
                for cell in std::mem::take(&mut others[digit]) {
                    self.0[Candidate::new(cell, digit).index()] |= others;
                }
            }
        }
    }

    /// What goes whichever digit `stem` is.
    fn of_cell(&self, board: &Board, stem: Cell) -> CandidateSet {
        board.candidates(stem).iter().fold(*board.live(), |all, digit| {
            all & (self.0[Candidate::new(stem, digit).index()]
                | CandidateSet::of(stem.peers(), digit))
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Blossom {
    stem: Cell,
    /// The digit that is removed.
    digit: Digit,
    /// The cells of the petal of each other digit of the stem.
    petals: CandidateSet,
}

impl Blossom {
    /// The blossom of the smallest petals that removes `target`, if it has two or more.
    fn smallest(board: &Board, index: &AlsIndex, stem: Cell, target: Candidate) -> Option<Self> {
        let digits =
            Some(board.candidates(stem).without(target.digit)).filter(|d| d.has_several())?;
        let useful =
            index.iter().filter(|set| set.rivals(board, target.digit).contains(target.cell));
        let mut petals = CandidateSet::EMPTY;
        for digit in digits {
            let sets = useful.clone().filter(|set| set.rivals(board, digit).contains(stem));
            petals[digit] = sets.map(|set| set.cells).min_by_key(|cells| cells.len())?;
        }
        Some(Self { stem, digit: target.digit, petals })
    }

    /// The places of which one must hold the digit.
    fn holders(&self, board: &Board) -> Node {
        Node::within(board, self.petals.cells().with(self.stem), self.digit)
    }

    fn targets(&self, board: &Board) -> CandidateSet {
        board.select(self.holders(board).seen(), self.digit)
    }

    /// What follows if the stem is `choice`.
    fn case(&self, board: &Board, choice: Digit) -> Branch {
        let (stem, digit, cells) = (self.stem, self.digit, self.petals[choice]);
        let (left, places) =
            (board.candidates_in(cells).without(choice), cells & board.places(digit));
        let (assumed, lost) = (Candidate::new(stem, choice), board.select(cells, choice));
        Branch::new(
            message!("death-blossom-case", stem, choice, cells, left, digit, places),
            Highlights::new()
                .group(Role::Assumed, assumed)
                .cells(Role::Secondary, cells)
                .candidates(Role::Secondary, board.select(cells, digit))
                .label(Role::Secondary, message!("chains-key-petal"))
                .link(LinkKind::Weak, assumed, lost)
                .link(LinkKind::Strong, lost, board.select(cells, digit)),
        )
    }
}

impl Pattern for Blossom {
    fn explain(&self, board: &Board, effect: &Effect) -> Reason {
        let Self { stem, digit, petals } = *self;
        let options = board.candidates(stem);
        let mut highlights = Highlights::new()
            .group(Role::Primary, board.select(stem, options))
            .cells(Role::Secondary, petals.cells())
            .candidates(Role::Secondary, board.select(petals.cells(), digit))
            .label(Role::Primary, message!("chains-key-stem"))
            .label(Role::Secondary, message!("chains-key-petal"));
        let (mut proof, mut premises) = (Proof::default(), Vec::new());
        for choice in petals.digits() {
            let (cells, assumed) = (petals[choice], Candidate::new(stem, choice));
            premises.push(proof.add(lemma(cells, [Fact::on(assumed)], effect)));
            highlights = highlights.link(LinkKind::Weak, assumed, board.select(cells, choice));
        }
        premises.push(Truth::Cell(stem).into());
        proof.add(Lemma::Propagate(prove::claim([], effect.facts(), premises)));
        let sentences = [
            message!("death-blossom", stem, options, digit, has_digit = options.contains(digit)),
            clauses::verdict(self.holders(board), effect),
        ];
        Reason::of(sentences, proof, highlights)
            .with_branches(petals.digits().iter().map(|choice| self.case(board, choice)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{effects, sketch, steps, truths};

    const PETALS: &str = "r5c1:19 r1c5:28 r1c4:89";

    #[test]
    fn every_digit_of_the_stem_needs_a_petal() {
        let blossom = sketch("r5c5:123 r5c1:19 r5c2:27 r5c3:79 r4c4:39");
        assert_eq!(effects(&DEATH_BLOSSOM, &blossom), ["r4c1-9 r4c2-9 r4c3-9 r5c4-9 r5c6-9"]);
        assert_eq!(steps(&DEATH_BLOSSOM, &blossom)[0].reason.proof.lemmas.len(), 4);
        assert!(effects(&DEATH_BLOSSOM, &sketch(&format!("r5c5:123 {PETALS}"))).is_empty());
    }

    #[test]
    fn a_stem_with_the_digit_must_be_seen_too() {
        let found = steps(&DEATH_BLOSSOM, &sketch(&format!("r5c5:129 {PETALS}")));
        assert_eq!(truths(&found[0]), ["r1c4", "r1c5", "r5c1", "r5c5"]);
        assert_eq!(found[0].effect.eliminations().cells(), Cell::new(5, 4).unwrap().into());
        let step = &steps(&DEATH_BLOSSOM, &sketch("r5c5:1239 r5c1:19 r5c2:29 r4c4:39"))[0];
        assert!(step.text().contains("Unless it is 9 itself"), "{}", step.text());
        assert_eq!(step.branches().len(), 3);
    }
}
