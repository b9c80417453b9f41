//! A plan: the moves beyond singles that solve a puzzle. Singles are played wherever they come up.
//!
//! A plan only ever loses moves or parts of them. So each move is made on a board that has at least
//! the candidates that it was found among, and lacks those that it needs gone: its text stays true.

use std::cmp::Reverse;
use std::rc::Rc;

use super::cost::{Priced, cost};
use super::repertoire::Repertoire;
use crate::board::{Board, CandidateSet};
use crate::engine::Outcome;
use crate::sort::CompactSort;
use crate::step::{Effect, Step};
use crate::technique::Finding;

pub(super) struct Plan(Vec<Rc<Priced>>);

/// A move, with as much of its effect as is to be made.
type Part<'a> = (&'a Rc<Priced>, Effect);

impl Plan {
    /// The `moves` that solve `start`, less those that can be spared, the dearest tried first.
    pub fn pruned(
        repertoire: &mut Repertoire,
        start: &Board,
        moves: Vec<Rc<Priced>>,
    ) -> Result<Self, Outcome> {
        let mut suspects: Vec<_> = moves.iter().collect();
        suspects.compact_sort_by_key(|suspect| Reverse(suspect.cost));
        let (start, mut kept) = (repertoire.after_singles(start)?, whole(&moves));
        for suspect in suspects {
            let is_other = |(other, _): &Part| !Rc::ptr_eq(other, suspect);
            if !kept.iter().all(is_other) {
                kept = solving(repertoire, &start, kept.iter().copied().filter(is_other))?
                    .unwrap_or(kept);
            }
        }
        Ok(Self(kept.into_iter().map(|(priced, _)| Rc::clone(priced)).collect()))
    }

    pub fn cost(&self) -> u32 {
        self.0.iter().map(|priced| priced.cost).sum()
    }

    pub fn or_cheaper(self, other: Self) -> Self {
        if other.cost() < self.cost() { other } else { self }
    }

    /// The plan in which a step makes only the eliminations that are used, if that shortens it.
    pub fn trimmed(self, repertoire: &mut Repertoire, start: &Board) -> Result<Self, Outcome> {
        let (mut board, mut parts) = (repertoire.after_singles(start)?, whole(&self.0));
        let mut moves = Vec::new();
        for index in 0..parts.len() {
            let (priced, effect) = parts[index];
            let used = used_part(repertoire, &board, &mut parts[index..])?;
            let shorter = match used == effect.eliminations() {
                true => None,
                false => cheaper_for(repertoire, &board, priced, used)?,
            };
            let next = shorter.map_or_else(|| Rc::clone(priced), Rc::new);
            next.play.step.effect.apply(&mut board);
            board = repertoire.after_singles(&board)?;
            moves.push(next);
        }
        Self::pruned(repertoire, start, moves)
    }

    /// The steps of the plan, with the singles between them.
    pub fn steps(&self, repertoire: &mut Repertoire, start: &Board) -> Result<Vec<Step>, Outcome> {
        let mut steps = Vec::new();
        let mut board = repertoire.tell_singles(start, &mut steps)?;
        for priced in &self.0 {
            priced.play.step.effect.apply(&mut board);
            steps.push(priced.play.step.clone());
            board = repertoire.tell_singles(&board, &mut steps)?;
        }
        Ok(steps)
    }
}

fn whole(moves: &[Rc<Priced>]) -> Vec<Part<'_>> {
    moves.iter().map(|priced| (priced, priced.play.step.effect)).collect()
}

/// Makes those of `parts` that hold when their turn comes, and returns them if they solve `start`.
fn solving<'a>(
    repertoire: &mut Repertoire,
    start: &Board,
    parts: impl Iterator<Item = Part<'a>>,
) -> Result<Option<Vec<Part<'a>>>, Outcome> {
    let (mut board, mut made) = (start.clone(), Vec::new());
    for (priced, effect) in parts {
        if priced.play.holds_on(&board) {
            effect.apply(&mut board);
            board = repertoire.after_singles(&board)?;
            made.push((priced, effect));
        }
    }
    Ok(board.is_solved().then_some(made))
}

/// The eliminations of the first of `parts` that the others need, in order to solve `board`.
fn used_part(
    repertoire: &mut Repertoire,
    board: &Board,
    parts: &mut [Part],
) -> Result<CandidateSet, Outcome> {
    let mut used = parts[0].1.eliminations();
    for spare in used.iter() {
        let fewer = used - spare.into();
        parts[0].1 = fewer.into();
        let made = solving(repertoire, board, parts.iter().copied())?;
        if !fewer.is_empty() && made.is_some_and(|made| made.len() == parts.len()) {
            used = fewer;
        }
    }
    Ok(used)
}

/// A step like `priced` that removes just the `used` candidates from `board`, and costs less.
fn cheaper_for(
    repertoire: &mut Repertoire,
    board: &Board,
    priced: &Priced,
    used: CandidateSet,
) -> Result<Option<Priced>, Outcome> {
    let (mut least, mut best) = (priced.cost, None);
    repertoire.each_like(&priced.play.step, board, &mut |finding, pattern| {
        if (used - finding.effect.eliminations()).is_empty() {
            let step = Finding { effect: used.into(), ..*finding }.explained(pattern, board);
            if cost(&step) < least {
                (least, best) = (cost(&step), Some(step));
            }
        }
    })?;
    Ok(best.map(|step| Priced::new(step, board)))
}
