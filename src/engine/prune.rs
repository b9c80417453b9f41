//! Cuts a path down to what a goal needs, and tells its steps again on the boards that are left.
//!
//! A step that loses eliminations, or the steps before it, no longer matches its own text. So its
//! pattern is found afresh, and explained for just what is used.

use super::needs::{Needed, PathStart, literals, mentioned};
use super::walk::PATTERN_CEILING;
use super::{Outcome, Walk, singles};
use crate::board::{Board, Candidate, CandidateSet};
use crate::check::Checker;
use crate::proof::{Lemma, Premise};
use crate::step::{Effect, Fact, Family, Rating, Step, prove};
use crate::technique::{Finding, Pattern};

/// Listing the steps of techniques rated from here on takes too long to do for a retelling.
const SLOW_TO_LIST: Rating = Rating::from_tenths(90);

/// The steps of `path` that `goal` needs, each with only the eliminations that are used and with
/// text to match. None is harder than the hardest of them was, or than a single.
///
/// The path must lead from `origin` to every fact of the goal. The walk is left on some board of it.
pub(super) fn prune(
    walk: &mut Walk<'_>,
    origin: &PathStart,
    mut path: Vec<Step>,
    goal: &[Fact],
) -> Result<Vec<Step>, Outcome> {
    let size = |path: &[Step]| path.iter().map(|step| step.effect.facts().count()).sum::<usize>();
    let mut last_size = None;
    // A step that is told again has a new proof, which may need less in its turn.
    loop {
        let needed = origin.needed(&path.iter().collect::<Vec<_>>(), goal);
        match retell_all(walk, origin, &path, &needed)? {
            Retold::Path(told) if last_size.is_some_and(|last| size(&told) >= last) => {
                return Ok(told);
            }
            Retold::Path(told) => (last_size, path) = (Some(size(&told)), told),
            Retold::Lost { index, relied_on } => {
                let claim = prove::claim([], relied_on, [] as [Premise; 0]);
                path[index].reason.proof.add(Lemma::Propagate(claim));
            }
        }
    }
}

enum Retold {
    Path(Vec<Step>),
    /// This step's proof passes without these facts, but its pattern is not there, nor any other
    /// that is easy enough. The text relies on them, so the proof must cite them too.
    Lost {
        index: usize,
        relied_on: Vec<Fact>,
    },
}

fn retell_all(
    walk: &mut Walk<'_>,
    origin: &PathStart,
    path: &[Step],
    needed: &[Needed],
) -> Result<Retold, Outcome> {
    let hardest = needed.iter().map(|it| path[it.index].rating).max().unwrap_or_default();
    let ceiling = hardest.plus(1).max(singles::CEILING);
    let (mut board, mut checker) = (origin.board.clone(), origin.checker.clone());
    let (mut found_on, mut played, mut told) = (origin.board.clone(), 0, Vec::new());
    for &Needed { index, effect } in needed {
        path[played..index].iter().for_each(|step| step.effect.apply(&mut found_on));
        played = index;
        let step = &path[index];
        // A single's text names the digits around it, and not only what its proof mentions.
        let is_single = step.technique.family == Family::Singles;
        let in_view = if is_single { CandidateSet::ALL } else { mentioned(step, board.tables()) };
        let restored = (*board.live() - *found_on.live()) & in_view;
        let mut retold = None;
        if is_single || !restored.is_empty() || effect != step.effect {
            walk.set_board(&board);
            retold = retell(walk, &checker, step, effect, ceiling, !restored.is_empty())?;
        }
        if retold.is_none() && !restored.is_empty() {
            let relied_on = restored.iter().map(|it| as_on(&found_on, it)).collect();
            return Ok(Retold::Lost { index, relied_on });
        }
        let step = retold.unwrap_or_else(|| step.clone());
        step.effect.apply(&mut board);
        checker.apply(&literals(&step.effect));
        told.push(step);
    }
    Ok(Retold::Path(told))
}

/// What `board` says of a candidate that it no longer has open.
fn as_on(board: &Board, candidate: Candidate) -> Fact {
    Fact { candidate, holds: board.digits()[candidate.cell] == Some(candidate.digit) }
}

/// The easiest step like `step` on the walk's board, rated below `ceiling`, told for just `effect`.
fn retell(
    walk: &mut Walk<'_>,
    checker: &Checker,
    step: &Step,
    effect: Effect,
    ceiling: Rating,
    may_change: bool,
) -> Result<Option<Step>, Outcome> {
    let mut best = Retelling { board: walk.board().clone(), checker, effect, step: None };
    if step.technique.family == Family::Singles {
        walk.each_finding(singles::CEILING, |finding, pattern| best.consider(finding, pattern))?;
        return Ok(best.step);
    }
    if step.technique.rating < SLOW_TO_LIST {
        walk.each_finding_of(step.technique, ceiling, |it, pattern| best.consider(it, pattern))?;
    }
    if best.step.is_none() && may_change {
        walk.each_finding(ceiling.min(PATTERN_CEILING), |it, pattern| best.consider(it, pattern))?;
    }
    Ok(best.step)
}

/// The easiest step so far that has some effect.
struct Retelling<'a> {
    board: Board,
    checker: &'a Checker,
    effect: Effect,
    step: Option<Step>,
}

impl Retelling<'_> {
    fn consider(&mut self, finding: &Finding, pattern: &dyn Pattern) {
        let has_effect = finding.effect.placement() == self.effect.placement()
            && (self.effect.eliminations() - finding.effect.eliminations()).is_empty();
        if has_effect && self.step.as_ref().is_none_or(|best| finding.rating < best.rating) {
            let step = Finding { effect: self.effect, ..*finding }.explained(pattern, &self.board);
            if self.checker.check(&literals(&self.effect), &step.reason.proof).is_ok() {
                self.step = Some(step);
            }
        }
    }
}
