//! The proof checker.
//!
//! It shares nothing with the techniques but the plain data of [`crate::proof`]: the geometry, the
//! state and the solution counter here are its own. A step that passes is true in every solution
//! of the position, whoever wrote it. `docs/proofs.md` states the rules.

mod deadly;
mod geometry;
mod lemmas;
mod limits;
mod refusal;
mod relation;
mod search;
mod start;
mod state;
#[cfg(test)]
mod tests;
mod variant;

use std::rc::Rc;

use crate::proof::{Lemma, Literal, Proof};
use geometry::{Fact, Geometry};
use lemmas::Lemmas;
use limits::Budget;
pub(crate) use refusal::{Fault, Refusal};
pub(crate) use start::{Solutions, Start};
use state::State;

/// A position, against which steps are checked and to which they are applied.
#[derive(Clone, Debug)]
pub(crate) struct Checker {
    /// Shared, so that copies count its solutions once between them.
    start: Rc<Start>,
    now: State,
}

impl Checker {
    /// The classic position with these `givens` (81 characters), the `placed` digits (81 characters, the
    /// givens among them) and, in its empty cells, these `candidates` (729 characters).
    pub fn new(
        givens: &str,
        placed: Option<&str>,
        candidates: Option<&str>,
    ) -> Result<Self, Refusal> {
        Self::on(Geometry::classic(), givens, placed, candidates)
    }

    /// The same for a variant of this `size`, whose `rules` are a JSON list. A grid has a character
    /// for each of its own cells, and the candidates nine.
    pub fn under(
        size: u8,
        rules: &serde_json::Value,
        givens: &str,
        placed: Option<&str>,
        candidates: Option<&str>,
    ) -> Result<Self, Refusal> {
        Self::on(Rc::new(variant::read(size, rules)?), givens, placed, candidates)
    }

    fn on(
        geometry: Rc<Geometry>,
        givens: &str,
        placed: Option<&str>,
        candidates: Option<&str>,
    ) -> Result<Self, Refusal> {
        let givens = State::blank(geometry).with_digits(givens)?;
        let mut now = givens.clone();
        if let Some(placed) = placed {
            now = now.with_digits(placed)?;
        }
        if let Some(candidates) = candidates {
            now = now.with_candidates(candidates)?;
        }
        Ok(Self { start: Rc::new(Start::new(givens, now.clone())), now })
    }

    /// The position before any step was applied.
    pub fn start(&self) -> &Start {
        &self.start
    }

    /// Checks that `proof` establishes each of `effects` in the present position.
    pub fn check(&self, effects: &[Literal], proof: &Proof) -> Result<(), Refusal> {
        if effects.is_empty() {
            return Err(Refusal::NoEffect);
        }
        if effects.iter().filter(|effect| effect.holds).count() > 1 {
            return Err(Refusal::SeveralPlacements);
        }
        let mut lemmas =
            Lemmas::new(&self.now, Budget::for_proof(proof, self.now.geometry().is_classic));
        for (number, lemma) in (1..).zip(&proof.lemmas) {
            let outcome = match lemma {
                Lemma::Propagate(claim) => lemmas.by_propagation(claim),
                Lemma::Cases(claim) => lemmas.by_cases(claim),
                Lemma::Count { claim, links } => lemmas.by_counting(claim, links),
                Lemma::Sum { add, subtract } => lemmas.by_adding(add, subtract),
                Lemma::Deadly { pattern } => (self.start.starting_candidates())
                    .and_then(|start| lemmas.by_uniqueness(pattern, start)),
            };
            outcome.map_err(|fault| Refusal::Lemma { number, fault })?;
        }
        effects.iter().try_for_each(|&effect| match Fact::try_from(effect) {
            Ok(fact) if self.now.value(fact).is_none() => {
                lemmas.show(fact).then_some(()).ok_or(Refusal::NotShown(effect))
            }
            _ => Err(Refusal::NotACandidate(effect)),
        })
    }

    /// Moves on to the position after `effects`, which should have been checked.
    pub fn apply(&mut self, effects: &[Literal]) {
        for fact in effects.iter().filter_map(|&effect| Fact::try_from(effect).ok()) {
            // Proved effects can clash only where there is no solution. Then a cell stays empty.
            let _ = self.now.record(fact);
        }
    }

    /// Whether `literal` is so in the present position, unless its candidate is still open.
    pub fn value(&self, literal: Literal) -> Option<bool> {
        self.now.value(literal.try_into().ok()?)
    }

    /// The placed digits, a character for each cell and `.` for an empty cell.
    pub fn digits(&self) -> String {
        self.now.written_digits()
    }

    /// The candidates as nine characters for each cell. A filled cell has its one digit.
    pub fn candidates(&self) -> String {
        self.now.written_candidates()
    }

    /// The candidates that are the last of a cell, or of a digit in a house, perhaps with repeats.
    pub fn singles(&self) -> impl Iterator<Item = Literal> {
        self.now.singles().map(Literal::from)
    }
}
