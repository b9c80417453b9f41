//! The steps of a record, one by one.

use super::Cause;
use super::claims::{ClaimedRecord, ClaimedStep, StepsKind};
use crate::check::Checker;
use crate::proof::{Lemma, Literal};

/// Checks each step, and leaves `checker` where a path ends.
pub(super) fn check(claims: &ClaimedRecord, checker: &mut Checker) -> Result<(), Cause> {
    for (number, step) in (1..).zip(&claims.steps) {
        let effects = effects(step, number)?;
        let proof = step.proof().map_err(|error| Cause::NotAProof { number, error })?;
        if claims.unfinished && proof.lemmas.iter().any(|it| matches!(it, Lemma::Deadly { .. })) {
            return Err(Cause::Disagrees("unfinished", "a step that assumes one solution"));
        }
        checker.check(&effects, &proof).map_err(|refusal| Cause::Step {
            number,
            technique: step.technique.clone().unwrap_or_default(),
            refusal,
        })?;
        if step.board.as_ref().is_some_and(|board| *board != checker.candidates()) {
            return Err(Cause::OtherBoard { number });
        }
        if step.narrow && !is_only_single(checker, &effects) {
            return Err(Cause::NotNarrow { number });
        }
        if claims.kind == StepsKind::Path {
            checker.apply(&effects);
        }
    }
    Ok(())
}

fn effects(step: &ClaimedStep, number: usize) -> Result<Vec<Literal>, Cause> {
    let lists =
        [(&step.placements, true, "placements"), (&step.eliminations, false, "eliminations")];
    for (literals, holds, list) in lists {
        if let Some(&literal) = literals.iter().find(|literal| literal.holds != holds) {
            return Err(Cause::Misfiled { number, literal, list });
        }
    }
    Ok([&step.placements[..], &step.eliminations].concat())
}

fn is_only_single(checker: &Checker, effects: &[Literal]) -> bool {
    let &[placed @ Literal { holds: true, .. }] = effects else { return false };
    let mut cells = checker.singles().map(|it| (it.row, it.column)).peekable();
    cells.peek().is_some() && cells.all(|cell| cell == (placed.row, placed.column))
}
