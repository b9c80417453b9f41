//! The prose, proof and picture of a tridagon.

use super::reach::GuardianReaches;
use super::{Tridagon, cells_of};
use crate::analysis::links::{Basis, StrongLink};
use crate::proof::{Lemma, Proof};
use crate::technique::prelude::*;

impl Pattern for Tridagon {
    fn explain(&self, board: &Board, effect: &Effect) -> Reason {
        let (cells, cases) = (cells_of(&self.diagonals), self.cases(board, effect));
        let mut proof = Proof::default();
        let unguarded = self.guardians.iter().map(Fact::off);
        let some_guardian =
            proof.add(Lemma::Cases(prove::claim(unguarded, [], Truth::cells(cells))));
        let chains = cases.iter().filter(|case| !case.links.is_empty());
        let mut premises: Vec<_> = chains.map(|case| proof.add(case.lemma())).collect();
        premises.push(some_guardian);
        proof.add(Lemma::Propagate(prove::claim([], effect.facts(), premises)));

        let highlights = Highlights::new()
            .group(Role::Primary, board.select(cells, self.digits))
            .candidates(Role::Exception, self.guardians)
            .label(Role::Primary, message!("tridagon-key-diagonal"))
            .label(Role::Exception, message!("tridagon-key-guardian"));
        let highlights = cases.iter().fold(highlights, |all, case| case.linked_on(all));
        Reason::of([self.impossibility(), self.way_out(effect)], proof, highlights)
            .with_branches(cases.iter().map(Case::told))
    }
}

impl Tridagon {
    fn impossibility(&self) -> Message {
        let is_falling = self.diagonals.iter().filter(|diagonal| diagonal.falls).count() == 1;
        let odd = self.diagonals.iter().filter(|diagonal| diagonal.falls == is_falling);
        let block: HouseSet = odd.flat_map(|diagonal| diagonal.cells.shared_houses()).collect();
        let diagonals = self.diagonals.map(|diagonal| diagonal.cells);
        message!("tridagon", digits = self.digits, diagonals, block, is_falling)
    }

    fn way_out(&self, effect: &Effect) -> Message {
        match effect.placement() {
            Some(guardian) => message!("tridagon-lone-guardian", guardian),
            None => {
                let losses = Message::losses(effect.eliminations());
                message!("tridagon-guardians", guardians = self.guardians, losses)
            }
        }
    }

    /// A case for each guardian, unless all of them settle the effect at once.
    fn cases(&self, board: &Board, effect: &Effect) -> Vec<Case> {
        let direct = self.direct_effect(board).eliminations();
        let Some(target) = (effect.eliminations() - direct).iter().next() else {
            return Vec::new();
        };
        let mut reaches = GuardianReaches::default();
        let case =
            |guardian| Case { guardian, links: reaches.chain(board, guardian, target), target };
        self.guardians.iter().map(case).collect()
    }
}

/// The chain by which one guardian rules out the target.
struct Case {
    guardian: Candidate,
    links: Vec<StrongLink>,
    target: Candidate,
}

impl Case {
    fn told(&self) -> Branch {
        let (assumed, conclusion) = (Fact::on(self.guardian), Fact::off(self.target));
        let mut highlights = Highlights::new().candidates(Role::Assumed, self.guardian);
        if self.links.is_empty() {
            let message = message!("net-case-at-once", assumed, conclusion);
            return Branch::new(message, self.linked_on(highlights));
        }
        for StrongLink { from, to, .. } in &self.links {
            highlights = highlights
                .candidates(Role::Primary, to.candidates())
                .candidates(Role::Secondary, from.candidates());
        }
        let highlights = highlights
            .label(Role::Primary, message!("net-key-forced"))
            .label(Role::Secondary, message!("net-key-ruled-out"));
        let hops =
            Arg::list(self.links.iter().map(|&StrongLink { from, to, basis }| match basis {
                Basis::House(house) => {
                    let (digit, lost, cell) = (to.digit, from.cells, to.cells);
                    message!("tridagon-other-place", digit, house, lost, cell)
                }
                _ => message!(
                    "tridagon-other-digit",
                    cell = to.cells,
                    lost = from.digit,
                    digit = to.digit
                ),
            }));
        Branch::new(
            message!("tridagon-chain", assumed, hops, conclusion),
            self.linked_on(highlights),
        )
    }

    fn lemma(&self) -> Lemma {
        let truths = self.links.iter().flat_map(|link| match link.basis {
            Basis::House(house) => Some(Truth::House(house, link.to.digit)),
            _ => link.to.cells.first().map(Truth::Cell),
        });
        Lemma::Propagate(prove::claim([Fact::on(self.guardian)], [Fact::off(self.target)], truths))
    }

    fn linked_on(&self, mut highlights: Highlights) -> Highlights {
        let mut last = CandidateSet::from(self.guardian);
        for link in &self.links {
            let [lost, left] = [link.from, link.to].map(|node| node.candidates());
            highlights =
                highlights.link(LinkKind::Weak, last, lost).link(LinkKind::Strong, lost, left);
            last = left;
        }
        highlights.link(LinkKind::Weak, last, self.target)
    }
}
