//! How much searching and how much work a record may ask for.

use super::Fault;
use crate::proof::{Lemma, Proof};

/// The most premises that may still be open when a lemma splits into cases. The widest pattern, a
/// double exocet, has up to 30; a search of the whole grid has one or more for each empty cell.
pub(super) const MAX_OPEN_PREMISES: usize = 32;

/// The most splits of one search within a lemma. The worst pattern is an almost locked set of
/// eight cells, which takes up to 7! to refute.
pub(super) const MAX_SPLITS: usize = 5_040;

/// The work that a proof is allowed for each fact and premise that it lists.
const WORK_PER_ITEM: usize = 50_000;

/// What it is allowed besides for each lemma by cases in a variant. A long sum may take thousands of
/// cases, each of which walks its whole automaton.
const WORK_PER_VARIANT_SEARCH: usize = 200_000_000;

/// The work that any one proof is allowed, which bounds its memory too.
const MAX_PROOF_WORK: usize = 1_000_000_000;

/// The work that counting the solutions of a position is allowed.
const POSITION_WORK: usize = 1_000_000_000;

/// The same for a variant. If this is not enough, ten times as much seldom is.
const VARIANT_WORK: usize = 20_000_000;

/// The work that is left, in facts looked at.
#[derive(Debug)]
pub(super) struct Budget(usize);

impl Budget {
    pub fn for_proof(proof: &Proof, is_classic: bool) -> Self {
        let is_search = |lemma: &&Lemma| !is_classic && matches!(lemma, Lemma::Cases(_));
        let searches = proof.lemmas.iter().filter(is_search).count();
        let work = proof.size().saturating_mul(WORK_PER_ITEM);
        let work = work.saturating_add(searches.saturating_mul(WORK_PER_VARIANT_SEARCH));
        Self(work.min(MAX_PROOF_WORK))
    }

    pub fn for_position(is_classic: bool) -> Self {
        Self(if is_classic { POSITION_WORK } else { VARIANT_WORK })
    }

    pub fn spend(&mut self, work: usize) -> Result<(), Fault> {
        self.0 = self.0.checked_sub(work).ok_or(Fault::TooMuchWork)?;
        Ok(())
    }
}
