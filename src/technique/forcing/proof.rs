//! Proves a forcing argument: one lemma a case, and one to join the cases.

use std::collections::HashMap;

use super::net::{Ground, Inference, Inner, Net, Reasoning};
use crate::proof::{Lemma, Premise, Proof};
use crate::technique::prelude::*;

pub(super) fn prove(board: &Board, reasoning: &Reasoning, effect: &Effect) -> Proof {
    let mut prover = Prover::new(board);
    prover.reasoning(reasoning, &[], &effect.facts().collect::<Vec<_>>());
    prover.proof
}

pub(super) fn prove_net(board: &Board, net: &Net) -> Proof {
    let mut prover = Prover::new(board);
    prover.net(net, &[]);
    prover.proof
}

struct Prover<'a> {
    board: &'a Board,
    proof: Proof,
    /// An inner step that several cases take is proved once.
    proved: HashMap<&'a Inner, Premise>,
}

impl<'a> Prover<'a> {
    fn new(board: &'a Board) -> Self {
        Self { board, proof: Proof::default(), proved: HashMap::new() }
    }

    /// Proves `shows` where the `premises` are ruled out.
    fn reasoning(
        &mut self,
        reasoning: &'a Reasoning,
        premises: &[Candidate],
        shows: &[Fact],
    ) -> Premise {
        let from = match reasoning {
            Reasoning::Net(net) => return self.net(net, premises),
            Reasoning::Locked { base, .. } => vec![(*base).into()],
            Reasoning::Twins { truths, .. } => truths.map(Into::into).to_vec(),
            Reasoning::Loop(links) => links.iter().map(|&(truth, _)| truth.into()).collect(),
            Reasoning::Clue(clue, _) => clue.cite_with_cells(self.board, &mut self.proof),
        };
        let assume = premises.iter().copied().map(Fact::off);
        self.proof.add(Lemma::Cases(prove::claim(assume, shows.iter().copied(), from)))
    }

    fn net(&mut self, net: &'a Net, premises: &[Candidate]) -> Premise {
        let given = || premises.iter().copied().map(Fact::off);
        let mut from = Vec::new();
        for case in &net.cases {
            let cited = self.citations(case);
            if net.refuted_case().is_some() {
                from = cited;
            } else if !cited.is_empty() {
                // With nothing to cite, the conclusion's opposite rules out the assumption unaided.
                let claim = prove::claim(given().chain([case[0].fact]), [net.conclusion], cited);
                from.push(self.proof.add(Lemma::Propagate(claim)));
            }
        }
        from.extend(net.truth.map(Premise::from));
        self.proof.add(Lemma::Propagate(prove::claim(given(), [net.conclusion], from)))
    }

    /// What forces each inference of a case. That rivals exclude each other needs no citing.
    fn citations(&mut self, case: &'a [Inference]) -> Vec<Premise> {
        let cite = |inference: &'a Inference| match &inference.ground {
            Ground::Assumed | Ground::Rival(_) => None,
            Ground::Last(truth) => Some(Premise::from(*truth)),
            Ground::Inner(inner) => Some(self.inner(inner)),
        };
        let mut cited: Vec<Premise> = case.iter().filter_map(cite).collect();
        cited.dedup();
        cited
    }

    fn inner(&mut self, inner: &'a Inner) -> Premise {
        if let Some(&lemma) = self.proved.get(inner) {
            return lemma;
        }
        let lemma = self.reasoning(&inner.reasoning, &inner.premises, &inner.shows);
        self.proved.insert(inner, lemma);
        lemma
    }
}
